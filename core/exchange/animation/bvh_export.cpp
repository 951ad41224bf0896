#include "core/body/posing/skeleton_pose.h"
#include "core/exchange/animation/axes.h"
#include "core/exchange/animation/messages.h"
#include "core/exchange/animation/rig.h"
#include "core/exchange/animation/shooting.h"

#include <fmt/core.h>

namespace troupe {
namespace {

constexpr double kCentimetres = 100;

/// In radians about z, x and y. The matrix is their product in that order.
using Angles = std::array<double, 3>;

/// Of all the angles that make the turn, those nearest to the last, so that curves never jump.
Angles anglesOf(Rotation turn, const Angles& last) {
    const Point3 xAxis = turn * Point3{1, 0, 0};
    const Point3 yAxis = turn * Point3{0, 1, 0};
    // With y along z, only the sum of the outer two matters, so the first stays as it was.
    const bool isLocked = std::hypot(yAxis.x, yAxis.y) < 1e-4;
    const double first = isLocked ? last[0] : std::atan2(-yAxis.x, yAxis.y);
    const double second = std::asin(std::clamp(yAxis.z, -1.0, 1.0));
    const Point3 rest = (Rotation::about({0, 0, 1}, first) * Rotation::about({1, 0, 0}, second)).inverse() * xAxis;
    const double third = std::atan2(-rest.z, rest.x);

    std::array<Angles, 2> ways{Angles{first, second, third}, Angles{first + kPi, kPi - second, third + kPi}};
    std::array<double, 2> distances{};
    for (std::size_t way = 0; way < ways.size(); ++way) {
        for (std::size_t axis = 0; axis < last.size(); ++axis) {
            const double change = std::remainder(ways[way][axis] - last[axis], 2 * kPi);
            ways[way][axis] = last[axis] + change;
            distances[way] += std::abs(change);
        }
    }
    return ways[distances[1] < distances[0] ? 1 : 0];
}

/// Angles lose their meaning where the middle one is a right angle. A leg bends that far about x, so its order is z, y,
/// x.
bool isInLeg(const RigJoint& joint) {
    return joint.bone >= Bone::LeftThigh && joint.bone <= Bone::RightFoot;
}

/// The same about z, y and x: in a mirror that swaps x and y, every turn goes the other way.
Angles legAnglesOf(Rotation turn, const Angles& last) {
    const Angles mirrored = anglesOf({-turn.y, -turn.x, -turn.z, turn.w}, {-last[0], -last[1], -last[2]});
    return {-mirrored[0], -mirrored[1], -mirrored[2]};
}

std::string spelled(Point3 metres) {
    const Point3 point = metres * kCentimetres;
    return formatNumber(point.x, 3) + " " + formatNumber(point.y, 3) + " " + formatNumber(point.z, 3);
}

/// The hips have no offset, since programs disagree on whether their position adds to it.
void writeJoint(const Rig& rig, std::size_t joint, const std::string& indent, std::string& text) {
    const bool isRoot = joint == 0;
    text += fmt::format("{0}{1} {2}\n{0}{{\n{0}\tOFFSET {3}\n{0}\tCHANNELS {4} Zrotation {5}\n", indent,
                        isRoot ? "ROOT" : "JOINT", rig[joint].name, spelled(isRoot ? Point3{} : offsetOf(rig, joint)),
                        isRoot ? "6 Xposition Yposition Zposition" : "3",
                        isInLeg(rig[joint]) ? "Yrotation Xrotation" : "Xrotation Yrotation");
    const std::string deeper = indent + "\t";
    for (std::size_t child = joint + 1; child < rig.size(); ++child) {
        if (rig[child].parent == joint) {
            writeJoint(rig, child, deeper, text);
        }
    }
    if (const std::optional<Point3> end = rig[joint].end) {
        text +=
            fmt::format("{0}End Site\n{0}{{\n{0}\tOFFSET {1}\n{0}}}\n", deeper, spelled(*end - rig[joint].position));
    }
    text += indent + "}\n";
}

/// The lines of the frames, from the first at which the actor is seen to the last.
class MotionLines {
public:
    MotionLines(const Shooting& shooting, const Rig& rig) : shooting_(shooting), rig_(rig), angles_(rig.size()) {}

    /// One who is out of sight, as in a car, stays as they were.
    void skip() { skipped_ += frames_ > 0 ? 1 : 0; }

    void add(const SkeletonPose& pose, double seconds) {
        shooting_.requireRoom(text_.size() + skipped_ * line_.size(), seconds);
        for (; skipped_ > 0; --skipped_, ++frames_) {
            text_ += line_;
        }
        line_ = spelled(shooting_.place(pose.root));
        for (std::size_t joint = 0; joint < rig_.size(); ++joint) {
            if (const std::optional<Bone> bone = rig_[joint].bone) {
                const Rotation turn = joint == 0 ? axes::ofPlacing(pose.rotations[*bone]) : turnOf(*bone, pose);
                angles_[joint] = (isInLeg(rig_[joint]) ? legAnglesOf : anglesOf)(turn, angles_[joint]);
            }
            for (const double angle : angles_[joint]) {
                line_.append(" ").append(formatNumber(toDegrees({angle}), 3));
            }
        }
        line_ += '\n';
        text_ += line_;
        ++frames_;
    }

    [[nodiscard]] std::size_t frames() const { return frames_; }
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    const Shooting& shooting_;
    const Rig& rig_;
    std::vector<Angles> angles_;
    std::string line_;
    std::string text_;
    std::size_t frames_ = 0;
    std::size_t skipped_ = 0;
};

} // namespace

ExportedAnimation exportBvh(const Take& take, const AnimationRequest& request, AnimationProgress progress) {
    const ActorRecord& actor = take.actors()[request.actor.value().index()];
    if (actor.body != BodyKind::Person) {
        throw Failure({request.takeName}, messages::kHasNoSkeleton(actor.name));
    }
    const Shooting shooting(take, request);
    const Rig rig = rigOf(buildOf(actor.appearance), Hems::Without);
    MotionLines lines(shooting, rig);
    ExportedAnimation exported{.actors = 1, .origin = shooting.origin()};
    shooting.forEachFrame(progress, [&](const ShotFrame& frame) {
        const auto pose = std::ranges::lower_bound(frame.poses, actor.id, {}, &ActorPose::actor);
        if (pose == frame.poses.end() || pose->actor != actor.id) {
            lines.skip();
            return;
        }
        exported.firstFrame = lines.frames() == 0 ? frame.seconds : exported.firstFrame;
        exported.lastFrame = frame.seconds;
        const double ground = shooting.stages()[frame.stage].relief.under(*pose).height;
        lines.add(Poser(take, frame.seconds, frame.poses).skeletonOf(*pose, ground), frame.seconds);
    });
    if (lines.frames() == 0) {
        shooting.failAsUnseen();
    }
    exported.bytes = "HIERARCHY\n";
    writeJoint(rig, 0, "", exported.bytes);
    exported.bytes +=
        fmt::format("MOTION\nFrames: {}\nFrame Time: {:.9f}\n", lines.frames(), 1 / request.framesPerSecond);
    exported.bytes += lines.text();
    return exported;
}

} // namespace troupe
