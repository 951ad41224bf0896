#include "core/simulation/actor_record.h"

#include "core/base/spelling.h"
#include "core/program/value_text.h"
#include "core/simulation/messages.h"
#include "core/take/sense_ranges.h"
#include "core/world/belief.h"
#include "core/world/bindings.h"
#include "core/world/bodies.h"
#include "core/world/needs.h"
#include "core/world/truth.h"

#include <algorithm>

namespace troupe {
namespace {

template <typename Look>
Look lookOf(World& world, ThingId actor, MetricId metric, Recorder& recorder) {
    const Program& program = *world.program;
    const std::string& text = program[std::get<TextId>(world.metric(actor, metric))];
    const std::optional<Look> look = enumNamed<Look>(text);
    if (!look) {
        const auto spellings = namesOf(Look{});
        const Message problem =
            messages::kUnknownLook(text, program[metric].name, listOf({spellings.begin(), spellings.end()}));
        world.reportProblem(kNobody, program[world[actor].casting].origin, problem, recorder);
    }
    return look.value_or(Look{});
}

Appearance appearanceOf(World& world, ThingId actor, Recorder& recorder) {
    const CoreNames& core = world.program->core;
    const auto colour = [&](MetricId metric) { return std::get<Colour>(world.metric(actor, metric)); };
    return {bodyHeight(world, actor),
            bodyWidth(world, actor),
            colour(core.skin),
            colour(core.hair),
            colour(core.top),
            colour(core.bottom),
            lookOf<Hairstyle>(world, actor, core.hairstyle, recorder),
            lookOf<Outfit>(world, actor, core.outfit, recorder),
            lookOf<Accessory>(world, actor, core.accessory, recorder)};
}

void describeModel(const World& world, ThingId thing, ActorRecord& record) {
    const Program& program = *world.program;
    const bool isProp = program[world[thing].casting].kind == ThingKind::Prop;
    record.model = program[world[thing].role].model;
    record.length = footprintOf(world, thing).length;
    record.appearance.width = footprintOf(world, thing).width;
    record.colour = std::get<Colour>(world.metric(thing, isProp ? program.core.colour : program.core.vehicleColour));
    if (isProp) {
        record.body = BodyKind::Prop;
        record.prop = PropId(world.pieceOf(thing));
        record.scale = program.header.layout.props[record.prop.index()].scale;
    }
}

Messages constraintsOn(const World& world, ThingId actor) {
    const Truth truth(world);
    RandomStream random;
    Evaluator evaluator(*world.program, &truth, random, actor);
    try {
        return Bindings(world, actor, evaluator).phrases();
    } catch (const Fault&) {
        return {}; // The actor's first action meets the same fault, and reports it.
    }
}

bool isUsualSense(const Metric& metric, const Value& value) {
    constexpr double kRounding = 1e-9;
    SenseRanges usual;
    const double* range = usual.named(metric.name);
    const double* number = std::get_if<double>(&value);
    return range != nullptr && number != nullptr && std::abs(*number - *range) < kRounding;
}

/// The looks are in the actor's record already, and the usual senses and costs say little until they change.
void recordMetrics(const World& world, ThingId actor, Recorder& recorder) {
    const Program& program = *world.program;
    const CoreNames& core = program.core;
    const std::array looks{core.scale, core.colour, core.vehicleColour, core.width,     core.height, core.skin,
                           core.hair,  core.top,    core.bottom,        core.hairstyle, core.outfit, core.accessory};
    const Truth truth(world);
    for (const MetricId id : program[world[actor].role].stored) {
        const Metric& metric = program[id];
        const Value& value = world.metric(actor, id);
        if (std::ranges::count(looks, id) == 0 && !isUsualSense(metric, value) && !metric.need.valid() &&
            metric.upkeep != Upkeep::Signal && !(metric.costWeight && value == Value(0.0))) {
            recorder.recordChange(world.now, world[actor].actor,
                                  MetricChange{metric.name, toMetricValue(program, &truth, value, metric.type)});
        }
    }
}

} // namespace

void recordCarrier(const World& world, ThingId actor, Recorder& recorder) {
    if (const ThingId carrier = world[actor].carrier; carrier != kNobody && world[carrier].actor.valid()) {
        recorder.recordChange(world.now, world[actor].actor, CarrierChange{world[carrier].actor});
    }
}

void recordEntrance(World& world, ThingId actor, Recorder& recorder) {
    const Program& program = *world.program;
    Thing& thing = world.things[actor.slot];
    thing.actor = ActorId(world.actorCount++);
    const Casting& casting = program[thing.persona.valid() ? thing.persona : thing.casting];
    const Role& role = program[thing.role];
    ActorRecord record{
        thing.actor, thing.key, world.nameOf(actor), role.name, casting.members.valid() ? casting.name : "", role.body};
    if (role.body == BodyKind::Person) {
        record.appearance = appearanceOf(world, actor, recorder);
    } else if (role.body == BodyKind::Vehicle || role.portable) {
        describeModel(world, actor, record);
    }
    for (const TraitId trait : thing.traits) {
        record.traits.push_back(program[trait].name);
    }
    record.constraints = constraintsOn(world, actor);
    record.declared = program.locate(casting.origin);
    record.since = world.now;
    record.keptFrom = world.isKept(actor) ? program.keeping.take->name() : "";
    recorder.recordActor(record);
    recorder.recordEvent({world.now, thing.actor, EventKind::Enter});
    recordMetrics(world, actor, recorder);
    for (const NeedState& need : world.minds[actor.slot].memory.needs) {
        recorder.recordChange(world.now, thing.actor, remarkOn(world, actor, need));
    }
    keepOriginal(world, actor);
}

} // namespace troupe
