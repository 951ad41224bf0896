#include "core/program/attributes.h"

#include "core/program/limit_messages.h"
#include "core/program/limits.h"
#include "core/program/messages.h"

#include <algorithm>

namespace troupe {
namespace {

/// Stepping round a circle by an irrational amount spreads the members evenly, so 25% of 80 is 20 give or take one, and
/// yet no member's lot depends on how many there are. Each share has its own stride, which keeps them independent.
bool fallsInShare(const Casting& casting, std::size_t share, std::uint32_t ordinal, Seed seed) {
    constexpr std::array kSquares{2.0, 3.0, 7.0, 13.0, 19.0, 29.0, 31.0, 43.0};
    RandomStream random(seed, casting.key, subkey(keyOf("share"), share));
    const double turns = random.uniform() + std::sqrt(kSquares[share % kSquares.size()]) * ordinal;
    return turns - std::floor(turns) < casting.shares[share].fraction;
}

} // namespace

std::vector<TraitId> traitsOfMember(const Program& program, const Casting& casting, std::uint32_t ordinal, Seed seed) {
    std::vector<TraitId> traits;
    const auto add = [&](const std::vector<TraitId>& more) {
        for (const TraitId trait : more) {
            if (std::ranges::find(traits, trait) == traits.end()) {
                traits.push_back(trait);
            }
        }
    };
    add(program[casting.role].traits);
    add(casting.traits);
    for (std::size_t share = 0; share < casting.shares.size(); ++share) {
        if (fallsInShare(casting, share, ordinal, seed)) {
            add(casting.shares[share].traits);
        }
    }
    return traits;
}

AttributeDraw::AttributeDraw(const Program& program, const WorldView* view, Seed seed, const Subject& subject)
    : program_(program), view_(view), seed_(seed), subject_(subject) {
    for (const MetricId metric : program[subject.casting.role].stored) {
        values_.push_back(blankValue(program[metric].type));
    }
    progress_.resize(values_.size(), Progress::Waiting);
}

Value AttributeDraw::valueOf(std::uint32_t slot) {
    if (progress_[slot] != Progress::Waiting) {
        return values_[slot];
    }
    const Role& role = program_[subject_.casting.role];
    const MetricId metric = role.stored[slot];
    RandomStream random(seed_, subject_.key, program_[metric].key);
    Evaluator evaluator(program_, view_, random, subject_.thing);
    // A metric may build on its own earlier value, as in `speed = speed * 0.8`, but not on one that waits for it.
    const auto read = [&](std::uint32_t other) {
        if (other != slot && progress_[other] == Progress::Drawing) {
            evaluator.fault(messages::kStartsFromItself(program_[role.stored[other]].name));
        }
        if (progress_[other] == Progress::Waiting &&
            std::ranges::count(progress_, Progress::Drawing) > kMostValuesWaiting) {
            evaluator.fault(messages::kTooManyValuesWaiting(kMostValuesWaiting, program_[role.stored[other]].name));
        }
        return valueOf(other);
    };
    const FunctionRef<Value(std::uint32_t)> ownMetrics(read);
    evaluator.readOwnMetricsFrom(ownMetrics);

    progress_[slot] = Progress::Drawing;
    try {
        // What is said of one actor outranks its traits, which in turn adjust what is said of a whole cast.
        const bool isOneOfMany = subject_.casting.members.valid();
        apply(role.initial, metric, evaluator);
        if (isOneOfMany) {
            apply(subject_.casting.initial, metric, evaluator);
        }
        for (const TraitId trait : subject_.traits) {
            apply(program_[trait].initial, metric, evaluator);
        }
        if (const Casting* own = isOneOfMany ? subject_.persona : &subject_.casting) {
            apply(own->initial, metric, evaluator);
        }
    } catch (const Fault&) {
        progress_[slot] = Progress::Done;
        throw;
    }
    progress_[slot] = Progress::Done;
    return values_[slot];
}

void AttributeDraw::apply(const std::vector<Change>& changes, MetricId metric, Evaluator& evaluator) {
    Value& value = values_[program_[metric].slot];
    for (const Change& change : changes) {
        if (change.metric == metric) {
            const Value given = evaluator.evaluate(change.value);
            value = changed(value, change.kind, given);
        }
    }
}

} // namespace troupe
