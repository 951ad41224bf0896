#pragma once

#include "core/base/space.h"
#include "core/take/body_records.h"

namespace troupe {

/// The worst that a run of poses of one person shows.
class PoseGauge {
public:
    /// In metres: how far an ankle or a toe moved while its foot was planted, and how far a toe moved on the ground.
    double slide = 0;
    double toeSlide = 0;
    /// As a share of the bone's first length.
    double stretch = 0;
    int footfalls = 0;
    bool allNumbers = true;

    void add(const PuppetPose& pose) {
        for (const Point3 point : pose.parts) {
            allNumbers = allNumbers && std::isfinite(length(point) + length(pose.gaze));
        }
        first_ = first_ ? first_ : pose;
        for (const auto& [from, to] : kBones) {
            stretch = std::max(stretch,
                               std::abs(length(pose[from] - pose[to]) / length((*first_)[from] - (*first_)[to]) - 1));
        }
        addFoot(pose, 0, BodyPart::LeftFoot, BodyPart::LeftToe);
        addFoot(pose, 1, BodyPart::RightFoot, BodyPart::RightToe);
    }

private:
    using enum BodyPart;

    static constexpr std::array<std::pair<BodyPart, BodyPart>, 14> kBones{{{Pelvis, Chest},
                                                                           {Chest, Head},
                                                                           {LeftShoulder, RightShoulder},
                                                                           {LeftHip, RightHip},
                                                                           {LeftShoulder, LeftElbow},
                                                                           {LeftElbow, LeftHand},
                                                                           {RightShoulder, RightElbow},
                                                                           {RightElbow, RightHand},
                                                                           {LeftHip, LeftKnee},
                                                                           {LeftKnee, LeftFoot},
                                                                           {LeftFoot, LeftToe},
                                                                           {RightHip, RightKnee},
                                                                           {RightKnee, RightFoot},
                                                                           {RightFoot, RightToe}}};

    void addFoot(const PuppetPose& pose, std::size_t side, BodyPart ankle, BodyPart toe) {
        std::optional<PuppetPose>& planted = planted_[side];
        std::optional<Point3>& touching = touching_[side];
        if (!pose.planted[side]) {
            planted.reset();
        } else if (!planted) {
            planted = pose;
            touching = pose[toe];
            ++footfalls;
        } else {
            slide = std::max({slide, length(pose[ankle] - (*planted)[ankle]), length(pose[toe] - (*planted)[toe])});
        }
        // The heel has risen, and the toe has yet to.
        if (touching && pose[toe].z < touching->z + 0.002) {
            toeSlide = std::max(toeSlide, length(inPlan(pose[toe] - *touching)));
            touching->z = std::min(touching->z, pose[toe].z);
        } else {
            touching.reset();
        }
    }

    std::optional<PuppetPose> first_;
    std::array<std::optional<PuppetPose>, 2> planted_;
    std::array<std::optional<Point3>, 2> touching_;
};

} // namespace troupe
