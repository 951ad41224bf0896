#include "core/simulation/bodies/blending.h"

#include <algorithm>

namespace troupe {

std::span<const double> Blend::weigh(const Wiring& wiring, std::span<const RunningMotor> motors, Effector effector) {
    bids_.clear();
    weights_.assign(motors.size(), 0);
    bidOf_.resize(motors.size());
    for (std::size_t index = 0; index < motors.size(); ++index) {
        const Motor& motor = wiring[motors[index].motor];
        bidOf_[index] = index;
        if (motors[index].activation > 0 && motor.bids[static_cast<std::size_t>(effector)]) {
            bids_.push_back({motor.membership, motors[index].activation, index});
            weights_[index] = 1;
        }
    }
    if (bids_.size() > 1) {
        for (const BlenderId id : wiring.blendingOrder) {
            merge(id, wiring[id].blending, wiring[id].membership);
        }
        merge({}, Blending::Activation, {});
    }
    return weights_;
}

void Blend::merge(BlenderId id, Blending blending, Membership above) {
    const auto isMember = [id](const Bid& bid) { return bid.membership.blender == id; };
    // Of equal activations the latest wins, so that an action's motors take over from those that always run.
    const auto strength = [blending](const Bid& bid) {
        return std::pair(blending == Blending::Priority ? -static_cast<double>(bid.membership.rank) : bid.activation,
                         bid.motor);
    };
    std::optional<Bid> best;
    double total = 0;
    for (const Bid& bid : bids_) {
        if (isMember(bid)) {
            total += bid.activation;
            best = !best || strength(bid) > strength(*best) ? bid : *best;
        }
    }
    if (!best) {
        return;
    }
    for (std::size_t motor = 0; motor < weights_.size(); ++motor) {
        const auto bid = std::ranges::find(bids_, bidOf_[motor], &Bid::motor);
        if (bid != bids_.end() && isMember(*bid)) {
            weights_[motor] *=
                blending == Blending::Average ? bid->activation / total : (bid->motor == best->motor ? 1 : 0);
            bidOf_[motor] = best->motor;
        }
    }
    std::erase_if(bids_, isMember);
    bids_.push_back({above, best->activation, best->motor});
}

} // namespace troupe
