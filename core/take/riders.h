#pragma once

#include "core/take/take.h"

namespace troupe {

/// Riders have poses so that they can be drawn, but tables and maps are only of those who move by themselves.
class Riders {
public:
    explicit Riders(const Take& take);

    /// It is quickest while the time goes forward.
    void leaveOut(std::vector<ActorPose>& poses, Ticks time);

private:
    struct Ride {
        Ticks time;
        ActorId actor;
        bool begins = false;
    };

    std::vector<Ride> rides_;
    std::size_t next_ = 0;
    std::vector<bool> riding_;
    std::size_t ridingCount_ = 0;
};

} // namespace troupe
