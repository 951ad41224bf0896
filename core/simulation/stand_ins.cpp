#include "core/simulation/stand_ins.h"

#include "core/mind/effects.h"
#include "core/program/evaluator.h"
#include "core/world/bodies.h"
#include "core/world/polyline.h"
#include "core/world/road_users.h"
#include "core/world/truth.h"

#include <algorithm>

namespace troupe {
namespace {

bool isPerson(const World& world, ThingId actor) {
    return (*world.program)[world[actor].role].body == BodyKind::Person;
}

/// The parameter whose value an event gives as its target.
const Parameter* targetParameter(const std::vector<Parameter>& parameters) {
    const auto found = std::ranges::find_if(parameters, [](const Parameter& each) {
        return each.type.kind == TypeKind::Thing || each.type == kDestinationType || each.type == kPointType;
    });
    return found == parameters.end() ? nullptr : &*found;
}

void followWithoutWalking(World& world, ThingId actor, const ActorPose& pose) {
    Thing& thing = world.things[actor.slot];
    // Live vehicles keep their distance by these, and people get on and off by the speed.
    const Metres stride = thing.position ? distance(thing.position->point, pose.position.point) : Metres{};
    const MetresPerSecond speed{stride.value / toSeconds(kMotionStep)};
    if (thing.drive) {
        thing.drive = {thing.drive->path, nearestAlong(*lineOf(world, thing.drive->path), pose.position.point), speed};
    } else if (thing.road) {
        leaveTraffic(world, actor);
        thing.road = {{}, speed, pose.elevation};
    }
    thing.position = pose.position;
    thing.heading = pose.heading;
    updateBlock(world, actor);
}

std::optional<Value> valueFor(const World& world, const MetricValue& recorded, Type type) {
    if (const auto* truth = std::get_if<bool>(&recorded)) {
        return type == kTruthType ? std::optional<Value>(*truth) : std::nullopt;
    }
    if (const auto* quantity = std::get_if<Quantity>(&recorded)) {
        return type == numberType(quantity->dimension) ? std::optional<Value>(quantity->value) : std::nullopt;
    }
    const auto& text = std::get<std::string>(recorded);
    if (type.is(TypeKind::Thing)) {
        const ThingId thing = thingNamed(world, text);
        return thing == kNobody || world.program->isA(world[thing].role, type.role) ? thing : kNobody;
    }
    const std::vector<std::string>& texts = world.program->constants.texts;
    const auto known = std::ranges::find(texts, text);
    if (type == kTextType && known != texts.end()) {
        return TextId(static_cast<std::size_t>(known - texts.begin()));
    }
    return std::nullopt;
}

} // namespace

std::optional<Ticks> keptEntrance(const World& world, ThingId actor) {
    const Keeping& keeping = world.program->keeping;
    const ActorId kept = keeping.keptAs(world[actor].key);
    if (!kept.valid()) {
        return std::nullopt;
    }
    const Ticks entrance = keeping.take->stayOf(kept).begin;
    return entrance <= Ticks{} && world.now < Ticks{} ? std::nullopt : std::optional(std::max(entrance, world.now));
}

void enterAsKept(World& world, ThingId actor) {
    const Program& program = *world.program;
    Thing& thing = world.things[actor.slot];
    const Casting& casting = program[thing.casting];
    if (program.isOnRoads(casting)) {
        thing.road.emplace();
        world.movers.push_back(actor);
    } else if (program[thing.role].body == BodyKind::Vehicle) {
        const Truth truth(world);
        RandomStream random(world.seed(), thing.key, keyOf("start"));
        thing.drive = {Evaluator(program, &truth, random, actor).somebody(casting.carrier, {})};
        world.movers.push_back(actor);
    }
    thing.rules = {bodyWidth(world, actor)};
    const auto pose = program.keeping.take->poseOf(program.keeping.keptAs(thing.key), world.now);
    thing.position = pose ? pose->position : Position{};
    followPose(world, actor, pose ? &*pose : nullptr);
}

void followPose(World& world, ThingId actor, const ActorPose* pose) {
    if (world[actor].carrier != kNobody) {
        return;
    }
    if (pose == nullptr) {
        leaveCrowd(world, actor);
    } else if (!isPerson(world, actor)) {
        followWithoutWalking(world, actor, *pose);
    } else if (world[actor].walker.valid()) {
        world.crowd.place(world[actor].walker, pose->position, pose->heading);
    } else {
        joinCrowd(world, actor, pose->position, pose->heading);
    }
}

void applyMetric(World& world, ThingId actor, const MetricChange& change, Recorder& recorder) {
    const Program& program = *world.program;
    for (const MetricId id : program[world[actor].role].stored) {
        if (program[id].name == change.metric) {
            if (const std::optional<Value> value = valueFor(world, change.value, program[id].type)) {
                world.setMetric(actor, id, *value, recorder);
                return;
            }
        }
    }
    // A derived metric, or a value that cannot be read back from its words, is only shown.
    recorder.recordChange(world.now, world[actor].actor, change);
}

void applyCarrier(World& world, ThingId actor, ThingId carrier, Recorder& recorder) {
    if (world[actor].carrier == carrier) {
        return;
    }
    if (world[actor].carrier != kNobody) {
        const Keeping& keeping = world.program->keeping;
        const auto pose = keeping.take->poseOf(keeping.keptAs(world[actor].key), world.now + kMotionStep - Ticks{1});
        dismount(world, actor, pose ? pose->position : *positionOf(world, actor), recorder);
    }
    if (carrier != kNobody && world[carrier].carrier != actor) {
        mount(world, actor, carrier, recorder);
    }
}

ThingId thingNamed(const World& world, std::string_view name) {
    for (std::uint32_t slot = 0; slot < world.things.size(); ++slot) {
        const Thing& thing = world.things[slot];
        if (thing.present && (thing.persona.valid() || name.starts_with((*world.program)[thing.casting].name)) &&
            world.nameOf(world.idAt(slot)) == name) {
            return world.idAt(slot);
        }
    }
    return kNobody;
}

ActionId actionNamed(const Program& program, std::string_view name) {
    const auto found = std::ranges::find(program.actions, name, &Action::name);
    return found == program.actions.end() ? ActionId()
                                          : ActionId(static_cast<std::size_t>(found - program.actions.begin()));
}

std::vector<std::string> claimsOf(const Program& program, const Event& start) {
    std::vector<std::string> names;
    const ActionId action = actionNamed(program, start.action);
    if (!action.valid()) {
        return names;
    }
    const Parameter* target = targetParameter(program[action].parameters);
    for (const Step& step : program[action].steps) {
        if (const auto* claim = std::get_if<steps::Claim>(&step.what)) {
            for (const CodeId thing : claim->things) {
                const std::string_view spelling = program.spelling(program[thing].origin);
                names.emplace_back(target != nullptr && spelling == target->name ? start.target : spelling);
            }
        }
    }
    return names;
}

bool announceAgain(World& world, ThingId actor, const Event& recorded, Recorder& recorder) {
    const std::vector<NamedEvent>& events = world.program->events;
    const auto event = std::ranges::find(events, recorded.action, &NamedEvent::name);
    if (event == events.end()) {
        return false;
    }
    std::vector<Value> arguments;
    for (const Parameter& parameter : event->parameters) {
        std::optional<Value> value;
        if (parameter.type == kPointType || parameter.type == kDestinationType) {
            value = positionOf(world, actor).value_or(Position{});
        } else if (&parameter == targetParameter(event->parameters)) {
            value = valueFor(world, recorded.target, parameter.type);
        }
        arguments.push_back(value.value_or(blankValue(parameter.type)));
    }
    announce(world, EventId(static_cast<std::size_t>(event - events.begin())), std::move(arguments), actor,
             recorded.source.value_or(IntentSource::Routine), recorded.reason, recorder);
    return true;
}

} // namespace troupe
