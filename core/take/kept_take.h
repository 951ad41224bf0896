#pragma once

#include "core/take/take.h"

#include <mutex>
#include <span>
#include <unordered_map>

namespace troupe {

/// An earlier take as the input of a run. It never changes, so any number of threads and checkpoints can share it.
class KeptTake {
public:
    /// Throws `Failure` if the bytes are not a sound take.
    KeptTake(std::string name, std::string_view bytes);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] Ticks end() const { return take_.recordedUntil(); }
    [[nodiscard]] const std::vector<ActorRecord>& actors() const { return take_.actors(); }
    [[nodiscard]] const Layout& layout() const { return take_.header().layout; }
    /// Not valid if the take has nobody with that key.
    [[nodiscard]] ActorId actorWith(Key key) const;
    /// From its entrance until it left, or `kNever` if it stayed.
    [[nodiscard]] TimeSpan stayOf(ActorId actor) const { return stays_[actor.index()]; }

    // In order of time, and with the ends of the span included.
    [[nodiscard]] std::span<const Event> events(TimeSpan span = {-kNever, kNever}) const;
    [[nodiscard]] std::span<const RecordedChange> changes(TimeSpan span = {-kNever, kNever}) const;

    void posesAt(Ticks time, std::vector<ActorPose>& poses) const;
    [[nodiscard]] std::optional<ActorPose> poseOf(ActorId actor, Ticks time) const;
    [[nodiscard]] BodyFrame bodiesAt(Ticks time) const;

private:
    std::string name_;
    /// Tracks are unpacked as they are needed, which changes `take_` within.
    mutable std::mutex unpacking_;
    Take take_;
    std::vector<Event> events_;
    std::vector<RecordedChange> changes_;
    std::vector<TimeSpan> stays_;
    std::unordered_map<Key, ActorId> actorsByKey_;
};

} // namespace troupe
