#include "core/authoring/network/network_trial.h"

#include "core/authoring/network/network_messages.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

using namespace decision;
using Weights = std::map<std::string, double>;

Weights byName(const std::vector<std::string>& states, const std::vector<double>& weights) {
    Weights named;
    for (std::size_t state = 0; state < weights.size(); ++state) {
        named.emplace(states[state], weights[state]);
    }
    return named;
}

std::vector<double> inOrder(const NetworkNode& node, const Weights& weights, double unlisted) {
    std::vector<double> ordered;
    for (const std::string& state : weights.empty() ? std::vector<std::string>() : node.states) {
        ordered.push_back(weights.contains(state) ? weights.at(state) : unlisted);
    }
    return ordered;
}

bool takesPrior(const NetworkNode& node) {
    return node.type == NodeType::Chance && node.parents.empty();
}

Findings findingsOf(const Network& network, const NamedFindings& named) {
    Findings findings;
    for (const auto& [name, finding] : named) {
        const NodeId id = findNode(network, name);
        if (!id.valid() || network[id].type == NodeType::Utility) {
            continue;
        }
        const NetworkNode& node = network[id];
        Finding& entry = findings[id];
        entry.observed = finding.observed ? findState(node, *finding.observed) : StateId();
        entry.likelihood = inOrder(node, node.type == NodeType::Decision ? Weights() : finding.likelihood, 1);
        entry.prior = inOrder(node, takesPrior(node) ? finding.prior : Weights(), 0);
    }
    return findings;
}

void gatherEvidence(const Deliberation& deliberation, TrialEvidence& evidence) {
    if (evidence.contains(deliberation.network)) {
        return;
    }
    NamedFindings& findings = evidence[deliberation.network];
    for (const ConsideredNode& node : deliberation.nodes) {
        const NamedFinding finding{node.observed.empty() ? std::nullopt : std::optional(node.observed),
                                   byName(node.states, node.likelihood), byName(node.states, node.prior)};
        if (finding != NamedFinding()) {
            findings.emplace(node.name, finding);
        }
    }
    for (const Deliberation& input : deliberation.inputs) {
        gatherEvidence(input, evidence);
    }
}

NamedFinding withStatesRenamed(const NamedFinding& finding, const NetworkNode& before, const NetworkNode& after,
                               const std::vector<StateId>& origins) {
    NamedFinding renamed;
    for (std::size_t state = 0; state < origins.size(); ++state) {
        if (!origins[state].valid()) {
            continue;
        }
        const std::string& earlier = before.states[origins[state].index()];
        renamed.observed = finding.observed == earlier ? after.states[state] : renamed.observed;
        for (const auto weights : {&NamedFinding::likelihood, &NamedFinding::prior}) {
            if ((finding.*weights).contains(earlier)) {
                (renamed.*weights)[after.states[state]] = (finding.*weights).at(earlier);
            }
        }
    }
    return renamed;
}

std::vector<double> copied(std::span<const double> numbers) {
    return {numbers.begin(), numbers.end()};
}

void readOut(const Network& network, Query& query, Readout& readout) {
    for (std::size_t index = 0; index < network.nodes.size(); ++index) {
        NodeReadout& shown = readout.nodes[network.nodes[index].name];
        if (network.nodes[index].type == NodeType::Utility) {
            shown.expectedUtility = query.expectedUtility(NodeId(index));
        } else {
            shown.unweighed = shown.belief = copied(query.belief(NodeId(index)));
        }
    }
    if (const NodeId next = query.nextDecision(); next.valid()) {
        readout.nodes[network[next].name].optionUtilities = copied(query.optionUtilities());
        readout.nodes[network[next].name].best = query.bestOption();
    }
}

void readUnweighed(const Network& network, const Findings& findings, Query& query, Readout& readout) {
    for (const auto& [node, finding] : findings) {
        if (finding.observed.valid() || !finding.likelihood.empty()) {
            Findings others = findings;
            others[node] = Finding{.prior = finding.prior};
            enter(others, query);
            if (query.solve()) {
                readout.nodes[network[node].name].unweighed = copied(query.belief(node));
            }
        }
    }
}

void gatherFamily(const Script& script, const std::string& name, NetworkFamily& family) {
    const Declared* declared = script.find(networkHandle(name));
    if (declared == nullptr || family.contains(name)) {
        return;
    }
    OpenedNetwork opened = openNetwork(script, *declared);
    if (opened.broken || !opened.problems.empty()) {
        return;
    }
    for (const NodeNotes& notes : family.emplace(name, std::move(opened.draft)).first->second.notes) {
        for (const std::optional<Feed>& feed : {notes.prior.feed, notes.likelihood.feed}) {
            if (feed) {
                gatherFamily(script, feed->network, family);
            }
        }
    }
}

/// By the names of the states if they are the same, and otherwise in their order. Empty if there is no such belief.
std::vector<double> beliefFor(const NetworkNode& node, const Feed& feed, const Readout& source) {
    const NodeId fed = source.situation ? findNode(source.situation->network, feed.node) : NodeId();
    if (!fed.valid() || source.situation->network[fed].states.size() != node.states.size()) {
        return {};
    }
    const std::vector<std::string>& states = source.situation->network[fed].states;
    const std::vector<double>& belief = source.nodes.at(feed.node).belief;
    return std::ranges::is_permutation(states, node.states) ? inOrder(node, byName(states, belief), 0) : belief;
}

} // namespace

TrialEvidence evidenceOf(const Deliberation& deliberation) {
    TrialEvidence evidence;
    gatherEvidence(deliberation, evidence);
    return evidence;
}

NamedFindings carriedOver(const NamedFindings& findings, const NetworkDraft& before, const NetworkDraft& after) {
    NamedFindings carried;
    for (std::size_t node = 0; node < after.notes.size(); ++node) {
        const NodeNotes& notes = after.notes[node];
        const auto found = notes.origin.valid() ? findings.find(before.network[notes.origin].name) : findings.end();
        if (found != findings.end()) {
            carried[after.network.nodes[node].name] = withStatesRenamed(found->second, before.network[notes.origin],
                                                                        after.network.nodes[node], notes.stateOrigins);
        }
    }
    std::erase_if(carried, [](const auto& each) { return each.second == NamedFinding(); });
    return carried;
}

Weights likelihoodFor(const NetworkNode& node, std::span<const double> unweighed, const NamedFinding& present,
                      StateId state, double target) {
    const auto massOfOthers = [&](const std::vector<double>& weights) {
        double mass = 0;
        for (std::size_t other = 0; other < weights.size(); ++other) {
            mass += other == state.index() ? 0 : weights[other] * unweighed[other];
        }
        return mass;
    };
    std::vector<double> weights = inOrder(node, present.likelihood, 1);
    if (massOfOthers(weights) <= 0) {
        weights.assign(node.states.size(), 1);
    }
    const double others = massOfOthers(weights);
    const double own = unweighed[state.index()];
    if (others <= 0 || own <= 0) {
        return {};
    }
    std::ranges::for_each(weights, [&](double& weight) { weight *= (1 - target) / others; });
    weights[state.index()] = target / own;
    const double greatest = std::ranges::max(weights);
    std::ranges::for_each(weights, [&](double& weight) { weight /= greatest; });
    return byName(node.states, weights);
}

void overlay(Readout& readout, const Network& network, const Deliberation& deliberation) {
    for (const ConsideredNode& considered : deliberation.nodes) {
        const NodeId node = findNode(network, considered.name);
        if (node.valid() && network[node].states == considered.states) {
            readout.nodes[considered.name].belief = considered.belief;
            readout.nodes[considered.name].unperceived = considered.unperceived;
        }
    }
    const NodeId decision = findNode(network, deliberation.decision);
    if (decision.valid() &&
        std::ranges::equal(network[decision].states, deliberation.options, {}, {}, &ConsideredOption::name)) {
        NodeReadout& shown = readout.nodes[deliberation.decision];
        shown.optionUtilities.clear();
        std::ranges::transform(deliberation.options, std::back_inserter(shown.optionUtilities),
                               &ConsideredOption::expectedUtility);
        shown.best = findState(network[decision], deliberation.choice);
    }
}

NetworkFamily familyOf(const Script& script, const std::string& network) {
    NetworkFamily family;
    gatherFamily(script, network, family);
    return family;
}

Readout TrialSolver::solve(const NetworkFamily& family, const std::string& network, const TrialEvidence& evidence) {
    std::erase_if(compiled_, [&](const auto& each) { return !family.contains(each.first); });
    solved_.clear();
    return solveOnce(family, network, evidence);
}

const Readout& TrialSolver::solveOnce(const NetworkFamily& family, const std::string& network,
                                      const TrialEvidence& evidence) {
    const auto [entry, isNew] = solved_.try_emplace(network);
    Readout& readout = entry->second;
    if (!isNew || !family.contains(network) || family.at(network).notes.empty()) {
        return readout;
    }
    const NetworkDraft& draft = family.at(network);
    Findings findings = evidence.contains(network) ? findingsOf(draft.network, evidence.at(network)) : Findings();
    enterFeeds(family, draft, evidence, findings, readout);
    for (const auto& [node, finding] : findings) {
        readout.nodes[draft.network[node].name].finding = finding;
    }
    const Compilation& compilation = compiled(draft.network);
    for (const Flaw& flaw : compilation.flaws) {
        readout.problems.push_back({flaw.node, flaw.message});
    }
    if (!compilation.compiled) {
        return readout;
    }
    Query query(compilation.compiled);
    enter(findings, query);
    if (!query.solve()) {
        const NodeId node = query.contradiction();
        readout.problems.push_back(
            {node, messages::kTrialImpossible(node.valid() ? draft.network[node].name : draft.network.name)});
        return readout;
    }
    readOut(draft.network, query, readout);
    readUnweighed(draft.network, findings, query, readout);
    readout.situation = std::make_shared<Situation>(Situation{draft.network, compilation.compiled, findings});
    return readout;
}

const Compilation& TrialSolver::compiled(Network network) {
    std::ranges::for_each(network.nodes, [](NetworkNode& node) { node.position.reset(); });
    Compiled& entry = compiled_[network.name];
    if (entry.network != network) {
        entry.compilation = compileNetwork(network);
        entry.network = std::move(network);
    }
    return entry.compilation;
}

void TrialSolver::enterFeeds(const NetworkFamily& family, const NetworkDraft& draft, const TrialEvidence& evidence,
                             Findings& findings, Readout& readout) {
    const auto enterFeed = [&](NodeId node, const Feed& feed, std::vector<double>& weights) {
        if (weights.empty()) {
            weights = beliefFor(draft.network[node], feed, solveOnce(family, feed.network, evidence));
        }
        if (weights.empty()) {
            readout.problems.push_back(
                {node, messages::kFeedMissing(draft.network[node].name, feed.node, feed.network)});
        }
    };
    for (std::size_t index = 0; index < draft.notes.size(); ++index) {
        const NodeId node(index);
        if (const std::optional<Feed>& feed = draft.notes[index].prior.feed; feed && takesPrior(draft.network[node])) {
            enterFeed(node, *feed, findings[node].prior);
        }
        if (const std::optional<Feed>& feed = draft.notes[index].likelihood.feed) {
            enterFeed(node, *feed, findings[node].likelihood);
        }
    }
}

} // namespace troupe::authoring
