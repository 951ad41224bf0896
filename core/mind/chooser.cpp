#include "core/mind/chooser.h"

#include "core/mind/effects.h"
#include "core/mind/messages.h"
#include "core/mind/narration.h"

#include <algorithm>

namespace troupe {
namespace {

struct Candidate {
    Alternative alternative;
    std::optional<std::vector<Value>> arguments;
    bool open = false;
    /// Its weight in a choice by chance, or its total cost.
    double score = 0;
};

class Weigher {
public:
    Weigher(const World& world, const Performance& chooser, const Bindings& bindings, Evaluator& evaluator)
        : world_(world), program_(*world.program), chooser_(chooser), bindings_(bindings), evaluator_(evaluator) {}

    Candidate weigh(const steps::Choose::Option& option, bool byCost) {
        Candidate candidate{{option.spelling}};
        if (!evaluator_.holds(option.condition, chooser_.locals)) {
            candidate.alternative.verdict = messages::kConditionFalse(option.conditionSpelling);
            return candidate;
        }
        const auto* first = std::get_if<steps::Perform>(&program_[chooser_.action].steps[option.first.index()].what);
        if (first != nullptr) {
            candidate.arguments = evaluateAll(first->arguments, chooser_.locals, evaluator_);
            candidate.alternative.label = labelOf(world_, first->action, evaluator_, *candidate.arguments);
            candidate.alternative.verdict = objection(*first, *candidate.arguments);
        }
        candidate.open = candidate.alternative.verdict.empty();
        if (candidate.open && byCost) {
            price(first->action, candidate);
        } else if (candidate.open) {
            candidate.score = std::max(0.0, evaluator_.number(option.weight, chooser_.locals));
        }
        return candidate;
    }

private:
    Message objection(const steps::Perform& step, const std::vector<Value>& arguments) {
        const Action& action = program_[step.action];
        for (std::size_t index = 0; index < action.parameters.size(); ++index) {
            if (step.arguments[index] != action.parameters[index].fallback &&
                evaluator_.equal(arguments[index], kNobody)) {
                return messages::kFindsNobody(program_.spelling(program_[step.arguments[index]].origin));
            }
        }
        if (const Trait* forbidding = bindings_.veto(step.action, arguments)) {
            return messages::kRuledOut(forbidding->name);
        }
        for (const steps::Require& requirement : action.requirements) {
            if (!evaluator_.holds(requirement.condition, arguments)) {
                return messages::kConditionFalse(requirement.spelling);
            }
        }
        return {};
    }

    void price(ActionId action, Candidate& candidate) {
        for (const Charge& charge : bindings_.charges(action, *candidate.arguments)) {
            if (charge.payer != kNobody) {
                continue;
            }
            const double weighted = charge.amount * *program_[charge.cost].costWeight;
            candidate.alternative.costs.push_back({program_[charge.cost].name, weighted});
            candidate.score += weighted;
        }
        candidate.alternative.verdict = messages::kTotalCost(candidate.score);
    }

    const World& world_;
    const Program& program_;
    const Performance& chooser_;
    const Bindings& bindings_;
    Evaluator& evaluator_;
};

Candidate* cheapest(std::vector<Candidate>& candidates) {
    const auto best = std::ranges::min_element(candidates, {},
                                               [](const Candidate& each) { return std::pair(!each.open, each.score); });
    return best->open ? &*best : nullptr;
}

Candidate* drawn(std::vector<Candidate>& candidates, RandomStream& random) {
    double total = 0;
    for (const Candidate& candidate : candidates) {
        total += candidate.score;
    }
    double lot = random.uniform() * total;
    Candidate* winner = nullptr;
    for (Candidate& candidate : candidates) {
        if (candidate.open) {
            candidate.alternative.verdict =
                messages::kChance(total > 0 ? std::round(100 * candidate.score / total) : 0.0);
            winner = lot >= 0 && candidate.score > 0 ? &candidate : winner;
            lot -= candidate.score;
        }
    }
    return winner;
}

} // namespace

ChosenOption choose(const World& world, const steps::Choose& step, const Performance& chooser, const Bindings& bindings,
                    Evaluator& evaluator) {
    Weigher weigher(world, chooser, bindings, evaluator);
    std::vector<Candidate> candidates;
    candidates.reserve(step.options.size());
    for (const steps::Choose::Option& option : step.options) {
        candidates.push_back(weigher.weigh(option, step.cheapest));
    }
    ChosenOption choice;
    if (Candidate* winner = step.cheapest ? cheapest(candidates) : drawn(candidates, evaluator.random())) {
        winner->alternative.chosen = true;
        choice.step = step.options[static_cast<std::size_t>(winner - candidates.data())].first;
        choice.arguments = std::move(winner->arguments);
    }
    for (Candidate& candidate : candidates) {
        choice.alternatives.push_back(std::move(candidate.alternative));
    }
    return choice;
}

} // namespace troupe
