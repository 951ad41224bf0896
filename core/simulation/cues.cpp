#include "core/simulation/cues.h"

#include "core/mind/effects.h"
#include "core/mind/messages.h"
#include "core/mind/source.h"
#include "core/simulation/attempt.h"
#include "core/simulation/messages.h"
#include "core/simulation/road_traffic.h"
#include "core/simulation/summons.h"
#include "core/world/contacts.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

Attempt termsFor(const World& world, const Cue& cue, std::string_view purpose) {
    const std::uint32_t given = world.eventHistories[cue.event.index()].count;
    return {kNobody, cue.key, subkey(keyOf(purpose), given), (*world.program)[cue.event].origin};
}

void queueAt(World& world, std::uint32_t index, Ticks time) {
    world.cues.add(time, index);
    world.cueStates[index].due = time;
}

Message reasonFor(const Program& program, const Cue& cue) {
    if (cue.timing && cue.timing->after.valid()) {
        return messages::kTimedFrom(program[cue.timing->after].name);
    }
    if (cue.contact) {
        return messages::kTheyTouch();
    }
    return cue.timing || cue.interval.valid() ? messages::kTimeHasCome()
                                              : messages::kConditionCameTrue(cue.conditionSpelling);
}

/// Returns the first who was given the order.
ThingId giveOrder(World& world, const Cue& cue, const Cue::Part& part, std::span<const Value> locals,
                  Evaluator& evaluator, Recorder& recorder) {
    const Program& program = *world.program;
    const NamedEvent& event = program[cue.event];
    ThingId first = kNobody;
    evaluator.forEachIn(evaluator.evaluate(part.who, locals), [&](const Value& actor) {
        first = first == kNobody ? std::get<ThingId>(actor) : first;
        post(world, std::get<ThingId>(actor), proposalFor(program, cue, part.order, {locals.begin(), locals.end()}),
             world.now);
        return true;
    });
    if (first == kNobody && !cue.repeats) {
        world.reportProblem(kNobody, event.origin,
                            messages::kCueFindsNobody(event.name, program.spelling(program[part.who].origin)),
                            recorder);
    }
    return first;
}

void give(World& world, const Cue& cue, std::span<const Value> locals, Recorder& recorder) {
    const Program& program = *world.program;
    attempt(world, termsFor(world, cue, "giving"), recorder, [&](Evaluator& evaluator) {
        commit(world, evaluator, [&](auto visit) { std::ranges::for_each(cue.effects, visit); }, locals, recorder);
        std::vector<Value> subjects(locals.begin(), locals.end());
        for (const Cue::Part& part : cue.parts) {
            if (!part.destination.valid()) {
                subjects.emplace_back(giveOrder(world, cue, part, locals, evaluator, recorder));
            }
        }
        subjects.resize(program[cue.event].parameters.size());
        announce(world, cue.event, std::move(subjects), kNobody, IntentSource::Author, reasonFor(program, cue),
                 recorder);
        for (const steps::Announce& step : cue.announcements) {
            announce(world, step.event, evaluateAll(step.arguments, locals, evaluator), kNobody, IntentSource::Author,
                     messages::kCueGiven(program[cue.event].name), recorder);
        }
    });
}

bool conditionHolds(World& world, const Cue& cue, std::span<const Value> locals, Recorder& recorder) {
    bool holds = false;
    Attempt terms = termsFor(world, cue, "condition");
    terms.purpose = subkey(terms.purpose, static_cast<std::uint64_t>(world.now.value));
    attempt(world, terms, recorder, [&](Evaluator& evaluator) { holds = evaluator.holds(cue.condition, locals); });
    return holds;
}

bool isSpent(const World& world, const Cue& cue) {
    return !cue.repeats && world.eventHistories[cue.event.index()].count > 0;
}

void queueNextInterval(World& world, std::uint32_t index, Recorder& recorder) {
    const Cue& cue = world.program->cues[index];
    Attempt terms = termsFor(world, cue, "interval");
    terms.purpose = subkey(terms.purpose, static_cast<std::uint64_t>(world.now.value));
    attempt(world, terms, recorder, [&](Evaluator& evaluator) {
        queueAt(world, index, world.now + std::max(fromSeconds(evaluator.number(cue.interval)), kMotionStep));
    });
}

void watchContacts(World& world, std::uint32_t index, Recorder& recorder) {
    const Cue& cue = world.program->cues[index];
    Contacts contacts;
    attempt(world, termsFor(world, cue, "contact"), recorder, [&](Evaluator& evaluator) {
        contacts = findContacts(world, *cue.contact, world.cueStates[index].contacts, evaluator);
    });
    const Contacts before = std::exchange(world.cueStates[index].contacts, contacts);
    for (const auto& pair : contacts) {
        const std::array<Value, 2> locals{pair.first, pair.second};
        if (!std::ranges::binary_search(before, pair) && conditionHolds(world, cue, locals, recorder)) {
            if (!isCollision(world, pair.first, pair.second)) {
                recorder.recordEvent({world.now, world[pair.first].actor, EventKind::Touch,
                                      (*world.program)[cue.event].name, world.nameOf(pair.second)});
            }
            give(world, cue, locals, recorder);
        }
    }
}

Message whyNotGiven(const World& world, const Cue& cue, const CueState& state) {
    if (!state.passedOver.empty()) {
        return state.passedOver;
    }
    if (state.due != kNever) {
        return messages::kDueAfterEnd(state.due, world.now);
    }
    return cue.timing && cue.timing->after.valid() ? messages::kEventNeverCame((*world.program)[cue.timing->after].name)
                                                   : messages::kNeverTrue(cue.conditionSpelling);
}

} // namespace

void queueCue(World& world, std::uint32_t index, Recorder& recorder) {
    const Cue& cue = world.program->cues[index];
    if (cue.timing && !cue.timing->after.valid() && !isSpent(world, cue)) {
        attempt(world, termsFor(world, cue, "time"), recorder,
                [&](Evaluator& evaluator) { queueAt(world, index, momentOf(world, *cue.timing, evaluator)); });
    } else if (!cue.timing && cue.interval.valid()) {
        queueNextInterval(world, index, recorder);
    }
}

std::optional<Ticks> fixedTimeOf(const Program& program, const Cue& cue) {
    if (!cue.timing || cue.timing->after.valid() || !cue.timing->offset.valid()) {
        return std::nullopt;
    }
    const std::vector<Instruction>& instructions = program[cue.timing->offset].instructions;
    const bool isKnown = instructions.size() == 1 && instructions.front().operation == Operation::Constant;
    return isKnown ? std::optional(fromSeconds(std::get<double>(instructions.front().constant))) : std::nullopt;
}

void retimeCues(World& world, const Program& other) {
    for (const EventQueue::Entry& entry : world.cues.takeDue(kNever - Ticks{1})) {
        const Cue& cue = other.cues[entry.subject];
        const std::optional<Ticks> time = fixedTimeOf(other, cue);
        if (time && *time > world.now) {
            queueAt(world, entry.subject, *time);
        } else {
            world.cues.add(entry.time, entry.subject);
        }
    }
}

void queueCuesAfter(World& world, EventId event, Recorder& recorder) {
    for (std::uint32_t index = 0; index < world.program->cues.size(); ++index) {
        const Cue& cue = world.program->cues[index];
        const bool isTheFirstTime = world.cueStates[index].due == kNever && !isSpent(world, cue);
        if (cue.timing && cue.timing->after == event && (isTheFirstTime || (cue.repeats && !cue.interval.valid()))) {
            attempt(world, termsFor(world, cue, "time"), recorder,
                    [&](Evaluator& evaluator) { queueAt(world, index, momentOf(world, *cue.timing, evaluator)); });
        }
    }
}

void giveCuesDue(World& world, Recorder& recorder) {
    for (const EventQueue::Entry& entry : world.cues.takeDue(world.now)) {
        const Cue& cue = world.program->cues[entry.subject];
        CueState& state = world.cueStates[entry.subject];
        state.due = kNever;
        if (cue.contact) {
            continue;
        }
        reportLatecomers(world, cue, std::exchange(state.summoned, {}), recorder);
        if (conditionHolds(world, cue, {}, recorder)) {
            give(world, cue, {}, recorder);
        } else {
            state.passedOver = messages::kFalseAtItsTime(cue.conditionSpelling, world.now);
        }
        if (cue.interval.valid()) {
            queueNextInterval(world, entry.subject, recorder);
        }
    }
}

void watchCues(World& world, Recorder& recorder) {
    for (std::uint32_t index = 0; index < world.program->cues.size(); ++index) {
        const Cue& cue = world.program->cues[index];
        CueState& state = world.cueStates[index];
        if (cue.contact) {
            watchContacts(world, index, recorder);
        } else if (cue.timing || cue.interval.valid()) {
            summonInTime(world, cue, state, recorder);
        } else if (!isSpent(world, cue)) {
            const bool holds = conditionHolds(world, cue, {}, recorder);
            if (!std::exchange(state.conditionHeld, holds) && holds) {
                give(world, cue, {}, recorder);
            }
        }
    }
}

void reportCuesNotGiven(World& world, Recorder& recorder) {
    for (std::size_t index = 0; index < world.program->cues.size(); ++index) {
        const Cue& cue = world.program->cues[index];
        if (!cue.repeats && !isSpent(world, cue)) {
            const NamedEvent& event = (*world.program)[cue.event];
            world.reportProblem(kNobody, event.origin,
                                messages::kCueNotGiven(event.name, whyNotGiven(world, cue, world.cueStates[index])),
                                recorder);
        }
    }
}

} // namespace troupe
