#pragma once

#include "core/authoring/network/network_trial.h"
#include "editors/common/latest_job.h"

namespace troupe {

class NetworkSession;

/// The evidence that is being tried on the networks, or else what an actor had, and what follows from it for the
/// network on show. That is worked out on a thread of its own.
class Trial : public QObject {
    Q_OBJECT

public:
    explicit Trial(NetworkSession& session, QObject* parent = nullptr);

    /// It lags behind while `solving`.
    [[nodiscard]] const authoring::Readout& readout() const { return readout_; }
    [[nodiscard]] bool solving() const { return solving_; }
    [[nodiscard]] bool hasEvidence() const;
    [[nodiscard]] authoring::NamedFinding findingOn(decision::NodeId node) const;
    /// The actor's deliberation on the network on show. Null while evidence is being tried.
    [[nodiscard]] const Deliberation* watched() const;

    /// While an actor is watched, these go on from what he or she had. The first two take back what they have set.
    void toggle(decision::NodeState state);
    void ruleOut(decision::NodeState state);
    /// Enters the likelihood that brings the belief in the state there.
    void weigh(decision::NodeState state, double belief);
    /// As the prior of a node that can have one, and otherwise by `weigh`.
    void assume(decision::NodeState state, double probability);
    void retract(decision::NodeId node);
    void clear();
    void watch(std::optional<Deliberation> deliberation);

signals:
    void solvingStarted();
    void solved();
    /// The author has changed the evidence of an actor who was being watched.
    void tookOver();

private:
    void enter(decision::NodeId node, const authoring::NamedFinding& finding);
    void takeOver();
    void solve();

    NetworkSession& session_;
    authoring::TrialEvidence evidence_;
    std::optional<Deliberation> deliberation_;
    std::shared_ptr<const authoring::NetworkFamily> family_ = std::make_shared<authoring::NetworkFamily>();
    authoring::Readout readout_;
    bool solving_ = false;
    /// Only the job's thread uses it.
    authoring::TrialSolver solver_;
    LatestJob job_;
};

/// The deliberation itself, or the one of those that fed it, that is of that network. Null if there is none.
const Deliberation* partFor(const Deliberation& deliberation, const std::string& network);

} // namespace troupe
