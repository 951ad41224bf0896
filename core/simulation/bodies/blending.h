#pragma once

#include "core/world/circuitry.h"

namespace troupe {

/// Shares out the effectors among one actor's motors. It keeps its lists between uses, so that a tick allocates
/// nothing.
class Blend {
public:
    /// Each motor's say on the effector, from 0 to 1. They add up to 1 unless no active motor bids for it.
    std::span<const double> weigh(const Wiring& wiring, std::span<const RunningMotor> motors, Effector effector);

private:
    /// An active motor, or a blender that stands for those within it.
    struct Bid {
        Membership membership;
        double activation = 0;
        /// The strongest of its motors, which also names the bid.
        std::size_t motor = 0;
    };

    /// Makes one bid of all that belong to the blender.
    void merge(BlenderId id, Blending blending, Membership above);

    std::vector<Bid> bids_;
    std::vector<double> weights_;
    /// For each motor, the bid that it is now a part of.
    std::vector<std::size_t> bidOf_;
};

} // namespace troupe
