#include "core/take/riders.h"

namespace troupe {

Riders::Riders(const Take& take) : riding_(take.actors().size()) {
    for (const auto& [time, actor, change] : take.changes()) {
        if (const auto* ride = std::get_if<CarrierChange>(&change)) {
            rides_.push_back({time, actor, ride->carrier.valid()});
        }
    }
}

void Riders::leaveOut(std::vector<ActorPose>& poses, Ticks time) {
    if (next_ > 0 && rides_[next_ - 1].time > time) {
        riding_.assign(riding_.size(), false);
        next_ = ridingCount_ = 0;
    }
    for (; next_ < rides_.size() && rides_[next_].time <= time; ++next_) {
        const Ride& ride = rides_[next_];
        ridingCount_ -= riding_[ride.actor.index()] ? 1 : 0;
        ridingCount_ += ride.begins ? 1 : 0;
        riding_[ride.actor.index()] = ride.begins;
    }
    if (ridingCount_ > 0) {
        std::erase_if(poses, [&](const ActorPose& pose) { return riding_[pose.actor.index()]; });
    }
}

} // namespace troupe
