#pragma once

#include "core/take/deliberation.h"
#include "core/take/story_records.h"

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace troupe {

struct BodyFrame;
struct MeasureResult;
struct SignalFrame;

/// An actor at one moment of playback, between two recorded steps if need be.
struct ActorPose {
    ActorId actor;
    Position position;
    Metres elevation;
    Radians heading;
    /// Blended over two steps, and measured before rounding to centimetres, so that it does not flicker.
    MetresPerSecond speed;
    /// Since the actor came on stage. The gait follows from it, so a pose is the same however the playhead got there.
    Metres walked;
    /// The same as `posture` while the actor makes none of its own.
    Gesture gesture = Gesture::None;
    /// See `Placement`.
    Gesture posture = Gesture::None;
    Radians gaze;
};

enum class ActivityOutcome : std::uint8_t { UnderWay, Completed, Failed };

struct TimeSpan {
    Ticks begin;
    Ticks end;
};

/// One performance of an action, gathered from its events.
struct Activity {
    Event start;
    /// Zero unless it is a step of another activity.
    int depth = 0;
    /// When it ran: several spans if it was suspended. One still under way ends with what is recorded.
    std::vector<TimeSpan> spans;
    ActivityOutcome outcome = ActivityOutcome::UnderWay;
    /// Why it failed.
    Message failure;
    /// When it was completed or failed, which may have been while it was suspended.
    std::optional<Ticks> ended;
};

struct RecordedProblem {
    Ticks time;
    ActorId actor;
    Diagnostic diagnostic;
};

/// A new value of a metric, or a new carrier.
struct RecordedChange {
    Ticks time;
    ActorId actor;
    ActorChange change;
};

struct RecordedRemark {
    Ticks time;
    Remark remark;
};

/// A recorded run, which may still be being written. It never simulates. One thread at a time may use it, and its
/// members throw `Failure` if the file turns out to be damaged.
class Take {
public:
    explicit Take(const std::filesystem::path& path);
    /// A kept take, which errors call by `name`.
    Take(const std::string& name, std::string_view bytes);
    ~Take();

    /// Catches up with the writer. Returns whether there was anything new.
    bool refresh();

    [[nodiscard]] const TakeHeader& header() const;
    /// The last moment that can be played.
    [[nodiscard]] Ticks recordedUntil() const;
    [[nodiscard]] bool complete() const;
    /// Indexed by `ActorId`.
    [[nodiscard]] const std::vector<ActorRecord>& actors() const;

    /// Fills `poses` with everybody on stage, in order of id. The time is in seconds and need not be a whole tick.
    void posesAt(double seconds, std::vector<ActorPose>& poses) const;
    [[nodiscard]] std::optional<ActorPose> poseOf(ActorId actor, double seconds) const;
    /// The actor's positions at each motion step of the span at which it is on stage.
    [[nodiscard]] std::vector<Point> pathOf(ActorId actor, TimeSpan span) const;
    [[nodiscard]] bool doorIsOpen(DoorId door, Ticks time) const;
    /// What the actor rides on or is held by. Not valid if it is free.
    [[nodiscard]] ActorId carrierOf(ActorId actor, Ticks time) const;
    /// The simulated bodies at that moment, between two recorded frames if need be. It is empty if there are none.
    [[nodiscard]] BodyFrame bodiesAt(double seconds) const;
    /// As of the last motion step at or before the time.
    [[nodiscard]] SignalFrame signalsAt(Ticks time) const;
    /// All that is recorded so far, in the order in which the measures began.
    [[nodiscard]] std::vector<MeasureResult> measures() const;

    /// In order of their start.
    [[nodiscard]] std::vector<Activity> activitiesOf(ActorId actor) const;
    /// In order of time.
    [[nodiscard]] std::vector<Event> eventsOf(ActorId actor) const;
    [[nodiscard]] std::vector<Event> events(TimeSpan span) const;
    /// Those of the given kinds within the span, ends included, in order of time.
    [[nodiscard]] std::vector<Event> events(TimeSpan span, const std::vector<EventKind>& kinds) const;
    [[nodiscard]] std::vector<MetricChange> metricsOf(ActorId actor, Ticks time) const;
    /// The latest on each topic, in order of kind and topic.
    [[nodiscard]] std::vector<RecordedRemark> remarksOf(ActorId actor, Ticks time) const;
    /// Everybody's, in order of time. Gestures are in the poses instead.
    [[nodiscard]] std::vector<RecordedChange> changes() const;
    [[nodiscard]] std::vector<RecordedProblem> problems() const;
    /// In order of time. They are there from the first frame on.
    [[nodiscard]] std::vector<StoryRecord> stories() const;
    /// In order of time.
    [[nodiscard]] std::vector<Grouping> groupings() const;
    /// The decisions that the actor took by networks within the span, ends included, in order of time.
    [[nodiscard]] std::vector<Deliberation> deliberationsOf(ActorId actor, TimeSpan span) const;
    /// The latest of those at or before the time. Given a name, the latest time that the actor consulted that network,
    /// whether to decide or to feed another.
    [[nodiscard]] std::optional<Deliberation> latestDeliberation(ActorId actor, Ticks time,
                                                                 std::string_view network = {}) const;

private:
    struct Reader;
    std::unique_ptr<Reader> reader_;
};

/// The bytes of a take, less the kept takes within it: whatever it replayed from those is among its own tracks.
/// Throws `Failure` if the take is still being written.
std::string extractForKeeping(const std::filesystem::path& take);

/// How a finished run went.
struct TakeSummary {
    Ticks recordedUntil;
    std::size_t actors = 0;
    std::size_t people = 0;
    std::size_t peopleWhoLeft = 0;
    std::size_t stuck = 0;
    std::vector<RecordedProblem> problems;
    std::vector<StoryRecord> stories;
};

/// Unlike opening the take, this needs no memory for each actor. Throws `Failure`.
TakeSummary summariseTake(const std::filesystem::path& take);

} // namespace troupe
