#include "core/take/deliberation_text.h"

#include "core/base/spelling.h"
#include "core/take/deliberation_messages.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace troupe {
namespace {

/// In whole percents, the likeliest first, and without the states that round to nothing.
Messages sharesOf(const ConsideredNode& node, const std::vector<double>& weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::vector<std::pair<long, std::size_t>> shares;
    for (std::size_t state = 0; state < weights.size(); ++state) {
        if (const double percent = 100 * weights[state] / total; percent >= 0.5) {
            shares.emplace_back(-std::lround(std::min(percent, 100.0)), state);
        }
    }
    std::ranges::sort(shares);
    Messages words;
    for (const auto& [negated, state] : shares) {
        words.push_back(messages::kStateShare(node.states[state], -negated));
    }
    return words;
}

} // namespace

Message decidedBy(Message occasion, const std::string& network, const std::string& option) {
    return messages::kDecided(std::move(occasion), network, option);
}

std::string deciderOf(const Message& reason) {
    if (reason.id == messages::kDecided.id && reason.arguments.size() > 1) {
        const auto* name = std::get_if<std::string>(&reason.arguments[1]);
        return name == nullptr ? "" : *name;
    }
    // A choice by chance or cost within the option adds to the reason.
    const auto* inner = reason.arguments.empty() ? nullptr : std::get_if<Messages>(&reason.arguments.front());
    return inner == nullptr || inner->empty() ? "" : deciderOf(inner->front());
}

Message headingOf(const Deliberation& deliberation) {
    return deliberation.arguments.empty()
               ? messages::kNetworkAlone(deliberation.caption())
               : messages::kNetworkAbout(deliberation.caption(), listOf(deliberation.arguments));
}

Message findingOf(const ConsideredNode& node) {
    if (!node.observed.empty()) {
        return messages::kFindingObserved(node.observed);
    }
    Messages belief = sharesOf(node, node.belief);
    if (!node.likelihood.empty()) {
        return messages::kFindingWeighed(std::move(belief), sharesOf(node, node.likelihood));
    }
    if (!node.prior.empty()) {
        Messages prior = sharesOf(node, node.prior);
        return prior == belief ? messages::kFindingGiven(std::move(belief))
                               : messages::kFindingRevised(std::move(belief), std::move(prior));
    }
    return (node.unperceived ? messages::kFindingUnseen : messages::kFindingInferred)(std::move(belief));
}

} // namespace troupe
