#pragma once

#include "core/body/posing/bones.h"
#include "core/take/take.h"

#include <span>

namespace troupe {

struct GaitProgress;

/// How much work goes into a posture. Only the finest eases from one gesture into the next.
enum class Polish : std::uint8_t { Rough, Plain, Fine };

/// Poses the people of one moment of a take, for pictures and exports alike. A pose depends only on the take and the
/// time. In each member, `ground` is the height of the surface under the person, who may be seated above it.
class Poser {
public:
    /// `poses` are the take's at that time. Both must outlive this.
    Poser(const Take& take, double seconds, std::span<const ActorPose> poses);

    /// The bones of a person who is posed, simulated, or passing from one to the other.
    [[nodiscard]] SkeletonPose skeletonOf(const ActorPose& pose, double ground) const;

    /// What the person's track and gestures make of them, whether or not they are simulated.
    [[nodiscard]] skeleton::Posture postureOf(const ActorPose& pose, const Physique& physique, double ground,
                                              Polish polish) const;
    [[nodiscard]] const BodyFrame& bodies() const { return bodies_; }

private:
    /// Midway to the nearest other who shakes hands, in the skeleton's own frame and metres. Nothing if nobody is in
    /// reach.
    [[nodiscard]] std::optional<Point3> claspOf(const ActorPose& pose, Build build) const;
    /// In the same frame, the shoulders of the nearest in front who is not seizing somebody too.
    [[nodiscard]] std::optional<Point3> quarryOf(const ActorPose& pose, Build build) const;
    void addEasedGestures(skeleton::Posture& posture, const ActorPose& pose, const GaitProgress& progress) const;

    const Take& take_;
    double seconds_;
    std::span<const ActorPose> poses_;
    BodyFrame bodies_;
    /// Found when the first of them is posed.
    mutable std::vector<const ActorPose*> greeters_;
};

/// Null if the frame has none for the actor.
const PuppetPose* puppetIn(const BodyFrame& frame, ActorId actor);
const PropPose* propIn(const BodyFrame& frame, ActorId actor);

} // namespace troupe
