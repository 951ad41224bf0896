#include "core/calendar/limits.h"
#include "core/calendar/messages.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/step_compiler.h"
#include "core/scenario/schedule_text.h"

#include <algorithm>

namespace troupe {
namespace {

/// Turns the clock of the scenario into the time of the run.
struct RunClock {
    LocalTime start;
    std::optional<Zone> zone;

    [[nodiscard]] Ticks ticksAt(LocalTime time) const {
        const auto seconds = zone ? zone->toUtc(time) - zone->toUtc(start) : time - start;
        return {seconds.count() * kTicksPerSecond};
    }
};

/// Nothing if the scenario does not say on which day it starts.
std::optional<RunClock> readClock(Context& context) {
    for (const Node& node : context.program.files.front()->declarations) {
        if (node.text != "scenario") {
            continue;
        }
        const Node* name = valueOf(node, "zone");
        const std::optional<Zone> zone = name == nullptr ? std::nullopt : Zone::named(name->text);
        if (name != nullptr && !zone) {
            context.error({kScenarioFile, name->range}, messages::kUnknownZone(name->text));
        }
        const Node* starts = valueOf(node, "starts");
        const std::optional<LocalTime> start = starts == nullptr ? std::nullopt : parseLocalTime(starts->text);
        return start ? std::optional(RunClock{*start, zone}) : std::nullopt;
    }
    return std::nullopt;
}

/// It reaches an hour beyond the run, since people set off early.
Period windowOf(const Program& program, const RunClock& clock) {
    const auto seconds = [](Ticks time) { return std::chrono::seconds(time.value / kTicksPerSecond); };
    return {clock.start - seconds(program.header.warmUp),
            clock.start + seconds(program.header.duration) + std::chrono::hours(1)};
}

std::vector<Session> sessionsOf(Context& context, const Declaration& declaration, const Series& series,
                                const RunClock& clock) {
    const auto found = occurrencesOf(series, windowOf(context.program, clock), clock.zone);
    std::vector<Session> sessions;
    if (const auto* problem = std::get_if<Message>(&found)) {
        context.error(declaration.origin(), *problem);
        return sessions;
    }
    for (const Period& period : std::get<std::vector<Period>>(found)) {
        sessions.push_back({clock.ticksAt(period.start), clock.ticksAt(period.end), formatTimeOfDay(period.start)});
    }
    return sessions;
}

/// Returns the most particular role that all of them have, which is not valid after an error.
RoleId readWho(Context& context, FileId file, const Node& who, Schedule& schedule) {
    const Program& program = context.program;
    const bool walks = schedule.where.valid();
    ExpressionCompiler expressions(context, {file});
    RoleId common;
    for (const Node& member : who.items("members")) {
        Fragment things = expressions.things(member, walks ? program.core.person : program.core.actor);
        if (!things.type.role.valid()) {
            return {};
        }
        common = commonRole(program, common, things.type.role);
        schedule.who.push_back(expressions.finish(std::move(things)));
    }
    return common;
}

// The locals of a schedule's steps.
constexpr std::uint32_t kPlace = 0;
constexpr std::uint32_t kStart = 1;
constexpr std::uint32_t kEnd = 2;
constexpr std::uint32_t kSpot = 3;

Fragment localOf(const Scope& scope, std::uint32_t index) {
    return ExpressionCompiler::local(index, scope.locals[index].type);
}

/// Whoever is called away from the place returns to it.
void addComeback(Context& context, const Scope& scope, const Node& where, Action& action) {
    constexpr double kNear = 1;
    ExpressionCompiler expressions(context, scope);
    const auto metres = [](double length) { return ExpressionCompiler::known(length, numberType(kLength)); };
    const Fragment self = expressions.apply(primitives::self, {}, thingType(scope.self), {.world = true}, where.range);
    const bool isArea = context.program.isA(scope.locals[kPlace].type.role, context.program.core.place);
    action.preparedWhen = {expressions.finish(
        expressions.builtin("within", {self, metres(isArea ? 0 : 2 * kNear), localOf(scope, kPlace)}, where.range))};
    Action comeback = blankComeback(action);
    StepCompiler(context, scope, comeback)
        .emit(steps::Perform{context.program.core.goTo,
                             {expressions.finish(localOf(scope, kSpot)), expressions.finish(metres(kNear))}},
              where);
    comeback.localCount = action.localCount;
    action.comeback = ActionId(context.program.actions.size());
    context.program.actions.push_back(std::move(comeback));
}

/// Getting there in time, and then the author's steps or else staying to the end.
ActionId defineAttendance(Context& context, const Declaration& declaration, RoleId performer, RoleId placeRole) {
    const CoreNames& core = context.program.core;
    const Node& node = *declaration.node;
    const Node* steps = node.clause("do");
    const Node* arriving = node.clause("arriving");
    const Type time = numberType(kDuration);
    const Scope scope{declaration.file,
                      performer,
                      {{placeRole.valid() ? "place" : "", thingType(placeRole.valid() ? placeRole : core.place)},
                       {"starts", time},
                       {"ends", time},
                       {"", kPointType}}};
    Action action{.performer = performer, .anonymous = true};
    StepCompiler compiler(context, scope, action);
    ExpressionCompiler expressions(context, scope);
    const Fragment now = expressions.builtin("now", {}, node["name"].range);
    const auto stay = [&](ActionId waiting, std::uint32_t until) {
        const Fragment left = expressions.builtin("-", {localOf(scope, until), now}, node["name"].range);
        const Fragment none = ExpressionCompiler::known(0.0, time);
        compiler.emit(
            steps::Perform{waiting, {expressions.finish(expressions.builtin("max", {left, none}, node["name"].range))}},
            node["name"]);
    };
    if (placeRole.valid()) {
        compiler.emit(steps::Perform{core.beAt,
                                     {expressions.finish(localOf(scope, kSpot)),
                                      expressions.finish(arriving == nullptr ? localOf(scope, kStart) : now)}},
                      *node.clause("where"));
        if (arriving != nullptr) {
            compiler.add((*arriving)["steps"]);
            stay(core.wait, kStart);
        }
    } else if (arriving != nullptr) {
        context.error({declaration.file, arriving->range}, messages::kArrivingNeedsPlace());
    }
    if (steps == nullptr) {
        // A wait like any other, but for its name on the timeline.
        Action presence = context.program[core.wait];
        presence.name = "Stay";
        presence.label = {{{titleOfSchedule(node)}}};
        presence.activityKind = ActivityKind::Work;
        context.program.actions.push_back(std::move(presence));
        stay(ActionId(context.program.actions.size() - 1), kEnd);
    }
    if (steps != nullptr) {
        compiler.add((*steps)["steps"]);
    }
    if (placeRole.valid()) {
        addComeback(context, scope, *node.clause("where"), action);
    }
    context.program.actions.push_back(std::move(action));
    return ActionId(context.program.actions.size() - 1);
}

void defineSchedule(Context& context, const Declaration& declaration, const std::optional<RunClock>& clock) {
    Program& program = context.program;
    const Node& node = *declaration.node;
    // If a clause could not be read, that is the error, and what then seems to be missing would only mislead.
    Diagnostics unheard;
    const std::optional<Series> series =
        readSeries(*program.files[declaration.file.index()], node,
                   context.doubtfulNames.contains(declaration.name) ? unheard : context.diagnostics);
    Schedule schedule{declaration.name, titleOfSchedule(node), declaration.origin()};
    RoleId placeRole;
    if (const Node* where = valueOf(node, "where")) {
        ExpressionCompiler expressions(context, {declaration.file});
        Fragment places = expressions.things(*where, program.core.thing);
        placeRole = places.type.role;
        schedule.where = expressions.finish(std::move(places));
    }
    const Node* who = node.clause("who");
    if (who == nullptr) {
        if (const Node* steps = node.clause("do")) {
            context.warn({declaration.file, steps->range}, messages::kScheduleNeedsWho());
        }
        return;
    }
    const RoleId performer = readWho(context, declaration.file, *who, schedule);
    if (!clock) {
        context.error(declaration.origin(), messages::kScheduleNeedsStart());
    }
    if (!performer.valid() || !series || !clock || (schedule.where.valid() && !placeRole.valid())) {
        return;
    }
    schedule.order = orderOf(context, declaration, IntentSource::Schedule,
                             defineAttendance(context, declaration, performer, placeRole));
    schedule.sessions = sessionsOf(context, declaration, *series, *clock);
    program.schedules.push_back(std::move(schedule));
}

} // namespace

void defineSchedules(Context& context) {
    const std::optional<RunClock> clock = readClock(context);
    const Program& program = context.program;
    std::size_t sessions = 0;
    for (const Declaration* declaration : context.symbols.all("schedule")) {
        const std::size_t index = program.schedules.size();
        defineSchedule(context, *declaration, clock);
        sessions += index < program.schedules.size() ? program.schedules[index].sessions.size() : 0;
        if (sessions > kMostOccurrences) {
            context.error(declaration->origin(),
                          messages::kTooManyOccurrences(kMostOccurrences, formatDate(windowOf(program, *clock).end)));
            return;
        }
    }
    if (!program.schedules.empty() &&
        std::ranges::all_of(program.schedules, [](const Schedule& schedule) { return schedule.sessions.empty(); })) {
        const auto spell = [](LocalTime time) { return formatDate(time) + " " + formatTimeOfDay(time); };
        context.warn(program.schedules.front().origin,
                     messages::kNoScheduleInRun(spell(clock->start),
                                                spell(windowOf(program, *clock).end - std::chrono::hours(1))));
    }
}

} // namespace troupe
