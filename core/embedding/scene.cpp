#include "core/base/spelling.h"
#include "core/embedding/state.h"
#include "core/program/value_text.h"
#include "core/world/bodies.h"
#include "core/world/truth.h"

#include <algorithm>

namespace Troupe {
namespace {

[[noreturn]] void refuse(const std::string& complaint, const std::string& typed,
                         const std::vector<std::string>& known) {
    const std::optional<std::string> closest = engine::closestName(typed, known);
    throw Error(complaint + " '" + typed + "'" + (closest ? "; did you mean '" + *closest + "'?" : ""));
}

engine::ThingId idOf(const detail::State& state, const std::string& name) {
    const engine::ThingId thing = state.playbill().find(name);
    if (thing == engine::kNobody) {
        throw Error(engine::word(state.playbill().absenceOf(name)));
    }
    return thing;
}

/// More than one, where the scenario replaces a role of the library.
std::vector<engine::RoleId> rolesNamed(const engine::Program& program, const std::string& name) {
    std::vector<engine::RoleId> roles;
    for (std::size_t index = 0; index < program.roles.size(); ++index) {
        if (program.roles[index].name == name) {
            roles.emplace_back(index);
        }
    }
    if (roles.empty()) {
        std::vector<std::string> names(program.roles.size());
        std::ranges::transform(program.roles, names.begin(), &engine::Role::name);
        refuse("there is no role called", name, names);
    }
    return roles;
}

std::vector<engine::MetricId> metricsOf(const engine::World& world, engine::ThingId thing) {
    const engine::Role& role = (*world.program)[world[thing].role];
    std::vector<engine::MetricId> metrics = role.stored;
    metrics.insert(metrics.end(), role.derived.begin(), role.derived.end());
    return metrics;
}

struct Reading {
    engine::Value value;
    engine::Type type;
};

Reading read(const detail::State& state, const Thing& owner, const std::string& name) {
    const engine::World& world = state.world();
    const engine::Program& program = *world.program;
    const engine::ThingId thing = idOf(state, owner.name());
    const std::vector<engine::MetricId> metrics = metricsOf(world, thing);
    const auto found = std::ranges::find(metrics, name, [&](engine::MetricId id) { return program[id].name; });
    if (found == metrics.end()) {
        refuse(owner.name() + " has no metric", name, owner.metrics());
    }
    const engine::Metric& metric = program[*found];
    if (!metric.derived) {
        return {world.currentMetric(thing, *found), metric.type};
    }
    const engine::Truth truth(world);
    engine::RandomStream random(world.seed(), world[thing].key, engine::keyOf("derived"));
    try {
        const engine::CodeId code = program[world[thing].role].derivations[metric.slot];
        return {engine::Evaluator(program, &truth, random, thing).evaluate(code), metric.type};
    } catch (const engine::Fault& fault) {
        throw Error("'" + name + "' of " + owner.name() + " has no value just now: " + engine::word(fault.message));
    }
}

template <typename Wanted>
Wanted readAs(const detail::State& state, const Thing& owner, const std::string& name, const std::string& kind) {
    const Reading reading = read(state, owner, name);
    if (const auto* value = std::get_if<Wanted>(&reading.value)) {
        return *value;
    }
    throw Error("'" + name + "' of " + owner.name() + " is not " + kind + "; it is " + owner.text(name));
}

std::string sourceOf(const engine::Event& event) {
    return event.source ? std::string(engine::nameOf(*event.source)) : std::string();
}

std::string statusOf(engine::StoryProgress::Phase phase) {
    using Phase = engine::StoryProgress::Phase;
    switch (phase) {
    case Phase::Open: return "open";
    case Phase::Met: return "met";
    case Phase::Missed: return "missed";
    case Phase::Unasked:
    case Phase::Dropped: break;
    }
    return "not asked";
}

} // namespace

Thing::Thing(std::shared_ptr<const detail::State> state, std::string name)
    : state_(std::move(state)), name_(std::move(name)) {}

const std::string& Thing::name() const {
    return name_;
}

bool Thing::onStage() const {
    return state_->playbill().find(name_) != engine::kNobody;
}

std::string Thing::role() const {
    const engine::World& world = state_->world();
    return (*world.program)[world[idOf(*state_, name_)].role].name;
}

bool Thing::isA(const std::string& role) const {
    const engine::World& world = state_->world();
    return world.program->isAnyOf(world[idOf(*state_, name_)].role, rolesNamed(*world.program, role));
}

std::optional<Point> Thing::position() const {
    const engine::World& world = state_->world();
    const engine::ThingId thing = idOf(*state_, name_);
    if (const std::optional<engine::Placement> placement = engine::placementOf(world, thing)) {
        return Point{placement->position.point.x, placement->position.point.y, placement->elevation.value};
    }
    if (const std::optional<engine::Position> position = engine::Truth(world).positionOf(thing)) {
        return Point{position->point.x, position->point.y,
                     world.program->header.layout.elevationOf(position->level).value};
    }
    return std::nullopt;
}

double Thing::heading() const {
    return engine::headingOf(state_->world(), idOf(*state_, name_)).value;
}

double Thing::speed() const {
    return engine::paceOf(state_->world(), idOf(*state_, name_)).value;
}

std::optional<Point> Thing::bodyPart(const std::string& part) const {
    constexpr auto kNames = namesOf(engine::BodyPart{});
    const auto* const named = std::ranges::find(kNames, part);
    if (named == kNames.end()) {
        refuse("a body has no part called", part, {kNames.begin(), kNames.end()});
    }
    const engine::World& world = state_->world();
    const engine::PuppetPose* pose = state_->witness.puppet(world[idOf(*state_, name_)].actor, world.now);
    if (pose == nullptr) {
        return std::nullopt;
    }
    const engine::Point3 point = pose->parts[static_cast<std::size_t>(named - kNames.begin())];
    return Point{point.x, point.y, point.z};
}

std::vector<std::string> Thing::metrics() const {
    const engine::World& world = state_->world();
    const std::vector<engine::MetricId> ids = metricsOf(world, idOf(*state_, name_));
    std::vector<std::string> names(ids.size());
    std::ranges::transform(ids, names.begin(), [&](engine::MetricId id) { return (*world.program)[id].name; });
    return names;
}

double Thing::number(const std::string& metric) const {
    return readAs<double>(*state_, *this, metric, "a number");
}

bool Thing::truth(const std::string& metric) const {
    return readAs<bool>(*state_, *this, metric, "true or false");
}

std::string Thing::text(const std::string& metric) const {
    const Reading reading = read(*state_, *this, metric);
    const engine::Truth view(state_->world());
    return engine::formatValue(*state_->world().program, &view, reading.value, reading.type);
}

std::vector<Activity> Thing::activities() const {
    const std::vector<engine::Event> starts = state_->witness.running(state_->world()[idOf(*state_, name_)].actor);
    std::vector<Activity> activities;
    activities.reserve(starts.size());
    for (const engine::Event& start : starts) {
        activities.push_back({start.action, start.target, start.label, sourceOf(start), engine::word(start.reason),
                              start.priority, engine::toSeconds(start.time)});
    }
    return activities;
}

Scene::Scene(std::shared_ptr<const detail::State> state) : state_(std::move(state)) {}

double Scene::time() const {
    return engine::toSeconds(state_->world().now);
}

std::vector<Thing> Scene::actors() const {
    const engine::Program& program = *state_->world().program;
    return things(program[program.core.actor].name);
}

std::vector<Thing> Scene::things(const std::string& role) const {
    const engine::World& world = state_->world();
    const std::vector<engine::RoleId> roles = rolesNamed(*world.program, role);
    std::vector<std::pair<engine::ActorId, engine::ThingId>> found;
    for (std::uint32_t slot = 0; slot < world.things.size(); ++slot) {
        const engine::ThingId thing = world.idAt(slot);
        if (world.present(thing) && world.program->isAnyOf(world[thing].role, roles)) {
            found.emplace_back(world[thing].actor, thing);
        }
    }
    std::ranges::sort(found);
    std::vector<Thing> things;
    things.reserve(found.size());
    for (const auto& [entrance, thing] : found) {
        things.push_back(Thing(state_, world.nameOf(thing)));
    }
    return things;
}

std::optional<Thing> Scene::find(const std::string& name) const {
    Thing thing(state_, name);
    return thing.onStage() ? std::optional(std::move(thing)) : std::nullopt;
}

Thing Scene::operator[](const std::string& name) const {
    return {state_, state_->world().nameOf(idOf(*state_, name))};
}

std::vector<Event> Scene::events() const {
    std::vector<Event> events;
    events.reserve(state_->witness.events().size());
    for (const auto& [event, actor] : state_->witness.events()) {
        events.push_back({engine::toSeconds(event.time), actor, std::string(engine::nameOf(event.kind)), event.action,
                          event.target, sourceOf(event), engine::word(event.reason)});
    }
    return events;
}

std::vector<Diagnostic> Scene::problems() const {
    std::vector<Diagnostic> problems(state_->witness.problems().size());
    std::ranges::transform(state_->witness.problems(), problems.begin(), detail::published);
    return problems;
}

std::vector<Story> Scene::stories() const {
    using Phase = engine::StoryProgress::Phase;
    const std::vector<engine::Story>& declared = state_->world().program->stories;
    std::vector<Story> stories;
    stories.reserve(declared.size());
    for (const engine::Story& story : declared) {
        const engine::StoryProgress& progress = state_->simulation.stories()[engine::StoryId(stories.size())];
        const bool isOver = progress.phase == Phase::Met || progress.phase == Phase::Missed;
        stories.push_back({story.name, statusOf(progress.phase),
                           isOver ? std::optional(engine::toSeconds(progress.settledAt)) : std::nullopt});
    }
    return stories;
}

} // namespace Troupe
