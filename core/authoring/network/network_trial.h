#pragma once

#include "core/authoring/network/network_reading.h"
#include "core/decision/analysis.h"
#include "core/take/deliberation.h"

// Trying networks out: evidence that is no part of the document, and what follows from it.

namespace troupe::authoring {

/// A finding that outlasts edits, because it names states and does not count them.
struct NamedFinding {
    std::optional<std::string> observed;
    /// A state that is not listed weighs 1 in a likelihood, and 0 in a prior.
    std::map<std::string, double> likelihood;
    std::map<std::string, double> prior;

    friend bool operator==(const NamedFinding&, const NamedFinding&) = default;
};

/// By the name of the node.
using NamedFindings = std::map<std::string, NamedFinding>;
/// By the name of the network.
using TrialEvidence = std::map<std::string, NamedFindings>;

/// What the actor entered, in that network and in those that fed it.
TrialEvidence evidenceOf(const Deliberation& deliberation);
/// Takes the evidence along with nodes and states that are renamed.
NamedFindings carriedOver(const NamedFindings& findings, const NetworkDraft& before, const NetworkDraft& after);

/// The likelihood that brings the belief in one state to `target`, given the beliefs without any evidence on the node.
/// The other states keep the proportions that `present` gives them.
std::map<std::string, double> likelihoodFor(const decision::NetworkNode& node, std::span<const double> unweighed,
                                            const NamedFinding& present, decision::StateId state, double target);

/// What the editor shows in a node.
struct NodeReadout {
    /// Empty if it is not known.
    std::vector<double> belief;
    /// The same, were there no evidence on this node.
    std::vector<double> unweighed;
    /// Of the decision that is to be taken.
    std::vector<double> optionUtilities;
    decision::StateId best;
    /// Of a utility.
    std::optional<double> expectedUtility;
    decision::Finding finding;
    /// The actor could not enter something, for not having perceived it.
    bool unperceived = false;
};

struct Readout {
    /// By name, so that they can stay on show while the next are worked out.
    std::map<std::string, NodeReadout> nodes;
    std::vector<NodeProblem> problems;
    /// Null unless the network could be solved.
    std::shared_ptr<const decision::Situation> situation;
};

/// Puts what the take recorded in place of what was worked out, wherever the nodes still match.
void overlay(Readout& readout, const decision::Network& network, const Deliberation& deliberation);

/// By name: a network, and all that feed it.
using NetworkFamily = std::map<std::string, NetworkDraft>;

/// Those whose text has problems are left out.
NetworkFamily familyOf(const Script& script, const std::string& network);

/// Solves networks, and compiles each again only when it has changed. For one thread at a time.
class TrialSolver {
public:
    /// A feed counts unless the node has a prior or a likelihood of the trial's in its place.
    Readout solve(const NetworkFamily& family, const std::string& network, const TrialEvidence& evidence);

private:
    struct Compiled {
        decision::Network network;
        decision::Compilation compilation;
    };

    const decision::Compilation& compiled(decision::Network network);
    void enterFeeds(const NetworkFamily& family, const NetworkDraft& draft, const TrialEvidence& evidence,
                    decision::Findings& findings, Readout& readout);
    const Readout& solveOnce(const NetworkFamily& family, const std::string& network, const TrialEvidence& evidence);

    std::map<std::string, Compiled> compiled_;
    /// Within one call of `solve`. A network that feeds itself finds its own entry still empty.
    std::map<std::string, Readout> solved_;
};

} // namespace troupe::authoring
