#include "editors/network/trial.h"

#include "core/authoring/network/network_cells.h"
#include "editors/network/network_session.h"

namespace troupe {

using namespace authoring;
using namespace decision;

Trial::Trial(NetworkSession& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session.forms(), &FormSession::replaced, this, [this] {
        evidence_.clear();
        deliberation_.reset();
    });
    connect(&session, &NetworkSession::navigated, this, [this] { readout_ = {}; });
    connect(&session, &NetworkSession::aboutToBecome, this, [this](const NetworkDraft& draft) {
        NamedFindings& findings = evidence_[session_.name()];
        findings = carriedOver(findings, session_.draft(), draft);
    });
    connect(&session, &NetworkSession::changed, this, [this] {
        family_ = std::make_shared<NetworkFamily>(
            session_.trail().empty() ? NetworkFamily() : familyOf(session_.forms().script(), session_.name()));
        solve();
    });
}

bool Trial::hasEvidence() const {
    return watched() != nullptr || std::ranges::any_of(evidence_, [this](const auto& each) {
               return family_->contains(each.first) && !each.second.empty();
           });
}

NamedFinding Trial::findingOn(NodeId node) const {
    const TrialEvidence seen = watched() != nullptr ? evidenceOf(*watched()) : TrialEvidence();
    const TrialEvidence& evidence = watched() != nullptr ? seen : evidence_;
    const std::string& name = session_.network()[node].name;
    const auto findings = evidence.find(session_.name());
    return findings != evidence.end() && findings->second.contains(name) ? findings->second.at(name) : NamedFinding();
}

const Deliberation* Trial::watched() const {
    return deliberation_ ? partFor(*deliberation_, session_.name()) : nullptr;
}

void Trial::toggle(NodeState state) {
    const std::string& name = session_.network()[state.node].states[state.state.index()];
    const NamedFinding present = findingOn(state.node);
    enter(state.node, {present.observed == name ? std::nullopt : std::optional(name), {}, present.prior});
}

void Trial::ruleOut(NodeState state) {
    const std::string& name = session_.network()[state.node].states[state.state.index()];
    NamedFinding finding = findingOn(state.node);
    finding.observed.reset();
    if (const auto weight = finding.likelihood.find(name); weight != finding.likelihood.end() && weight->second == 0) {
        finding.likelihood.erase(weight);
    } else {
        finding.likelihood[name] = 0;
    }
    enter(state.node, finding);
}

void Trial::weigh(NodeState state, double belief) {
    const NetworkNode& node = session_.network()[state.node];
    const auto shown = readout_.nodes.find(node.name);
    if (shown != readout_.nodes.end() && shown->second.unweighed.size() == node.states.size()) {
        const NamedFinding present = findingOn(state.node);
        enter(state.node,
              {{}, likelihoodFor(node, shown->second.unweighed, present, state.state, belief), present.prior});
    }
}

void Trial::assume(NodeState state, double probability) {
    const NetworkNode& node = session_.network()[state.node];
    if (node.type != NodeType::Chance || !node.parents.empty()) {
        weigh(state, probability);
        return;
    }
    Sheet row{node.table, node.states.size()};
    row.slide({0, state.state.index()}, probability);
    NamedFinding finding;
    for (std::size_t each = 0; each < node.states.size(); ++each) {
        finding.prior[node.states[each]] = row.numbers[each];
    }
    enter(state.node, finding);
}

void Trial::retract(NodeId node) {
    enter(node, {});
}

void Trial::clear() {
    takeOver();
    evidence_.clear();
    solve();
}

void Trial::watch(std::optional<Deliberation> deliberation) {
    if (deliberation != deliberation_) {
        deliberation_ = std::move(deliberation);
        solve();
    }
}

void Trial::enter(NodeId node, const NamedFinding& finding) {
    takeOver();
    NamedFindings& findings = evidence_[session_.name()];
    findings[session_.network()[node].name] = finding;
    std::erase_if(findings, [](const auto& each) { return each.second == NamedFinding(); });
    solve();
}

void Trial::takeOver() {
    if (watched() == nullptr) {
        return;
    }
    evidence_ = evidenceOf(*std::exchange(deliberation_, {}));
    // What was fed is left to the feeds again, so that evidence on a sub-network has its effect.
    for (auto& [name, findings] : evidence_) {
        const NetworkFamily family = familyOf(session_.forms().script(), name);
        for (auto& [nodeName, finding] : findings) {
            const NodeId node = family.contains(name) ? findNode(family.at(name).network, nodeName) : NodeId();
            if (node.valid() && family.at(name).notes[node.index()].prior.feed) {
                finding.prior.clear();
            }
            if (node.valid() && family.at(name).notes[node.index()].likelihood.feed) {
                finding.likelihood.clear();
            }
        }
    }
    emit tookOver();
}

void Trial::solve() {
    solving_ = true;
    const std::optional<Deliberation> seen = watched() != nullptr ? std::optional(*watched()) : std::nullopt;
    job_.start(
        [solver = &solver_, family = family_, name = session_.name(), seen,
         evidence = seen ? evidenceOf(*seen) : evidence_](const auto& /*isWanted*/) {
            Readout readout = solver->solve(*family, name, evidence);
            if (seen && family->contains(name)) {
                overlay(readout, family->at(name).network, *seen);
            }
            return readout;
        },
        [this](const Readout& readout) {
            readout_ = readout;
            solving_ = false;
            emit solved();
        });
    emit solvingStarted();
}

const Deliberation* partFor(const Deliberation& deliberation, const std::string& network) {
    const Deliberation* found = deliberation.network == network ? &deliberation : nullptr;
    for (auto input = deliberation.inputs.begin(); found == nullptr && input != deliberation.inputs.end(); ++input) {
        found = partFor(*input, network);
    }
    return found;
}

} // namespace troupe
