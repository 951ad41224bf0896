#pragma once

#include "core/authoring/directing/key_uses.h"
#include "core/authoring/directing/steering_edits.h"
#include "editors/playback/simulator.h"
#include "editors/steering/live_run.h"

namespace troupe {

struct Workspace;

/// Steers one actor from the keyboard. Meanwhile the take on show is one that grows as the playhead moves. At the end
/// the keys are written into the script, and the simulator makes the whole take with them.
class Pilot : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, CatchingUp, Steering };

    explicit Pilot(Workspace& workspace, QObject* parent = nullptr);
    ~Pilot() override;

    /// From the playhead on. Says why through `noted` if it cannot.
    void steer(ActorId actor);
    /// Keeps what has been steered so far.
    void stop();
    void clear(const authoring::SteeredStretch& stretch);

    void setKey(const std::string& key, bool down);
    void releaseKeys();

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool active() const { return state_ != State::Idle; }
    /// Of catching up, from 0 to 1.
    [[nodiscard]] double progress() const { return progress_; }
    /// What has been steered so far.
    [[nodiscard]] const authoring::SteeredStretch& stretch() const { return stretch_; }
    [[nodiscard]] const std::vector<authoring::KeyUse>& keyUses() const { return keyUses_; }
    [[nodiscard]] bool uses(const std::string& key) const;
    [[nodiscard]] const std::set<std::string>& keysDown() const { return keysDown_; }

signals:
    void stateChanged();
    /// A key has gone down or come up, the stretch has grown, or catching up has got further.
    void progressed();
    void noted(const QString& news);

private:
    struct Shown;

    [[nodiscard]] QString obstacleTo(const ActorRecord& actor) const;
    void readKeyUses();
    void givePilot();
    /// With the script as it is now taking over at that time.
    void runFrom(Ticks start);
    /// On the runner's thread.
    void perform(const std::shared_ptr<LiveRun>& run);
    void fail(const QString& problem);
    void follow(const LiveRun::Report& report);
    void keepAheadOf(double seconds);
    void swapInEdit();
    /// Lets the simulator take over again.
    void letGo();
    void writeKeys();

    Workspace& workspace_;
    State state_ = State::Idle;
    double progress_ = 0;
    ActorRecord actor_;
    authoring::SteeredStretch stretch_;
    std::vector<authoring::KeyUse> keyUses_;
    std::set<std::string> keysDown_;

    std::shared_ptr<LiveRun> run_;
    Ticks reached_;
    double playhead_ = 0;
    QElapsedTimer sinceFrame_;
    Simulator::Response usualResponse_ = Simulator::Response::Regenerate;
    /// The simulator still names its file, which goes when nobody holds the take.
    std::shared_ptr<Take> simulatorsTake_;
    QThreadPool runner_;
};

} // namespace troupe
