#include "core/simulation/bodies/effectors.h"

#include "core/base/space.h"
#include "core/world/bodies.h"

#include <algorithm>

namespace troupe {
namespace {

/// Whatever is asked for, these keep a body within what the physics can follow.
constexpr double kHardestPush = 200;
constexpr double kGreatestEffort = 10;
constexpr double kFarthestOffset = 100;
constexpr double kFastestProp = 60;

bool isOnTheRight(BodyPart part) {
    return nameOf(part).starts_with("right");
}

std::size_t limbOf(BodyPart part) {
    const bool isLeg = part >= BodyPart::LeftHip;
    const Limb limb =
        isOnTheRight(part) ? (isLeg ? Limb::RightLeg : Limb::RightArm) : (isLeg ? Limb::LeftLeg : Limb::LeftArm);
    return static_cast<std::size_t>(limb);
}

Point3 heldTo(Point3 vector, double limit) {
    const double size = length(vector);
    return size > limit ? vector * (limit / size) : vector;
}

/// For somebody who is not simulated: how high the part is, as a share of their height.
double shareOfHeight(BodyPart part) {
    constexpr std::array<double, kBodyParts> kShares{0.53, 0.81, 0.93, 0.81, 0.65, 0.55, 0.81, 0.65, 0.55,
                                                     0.53, 0.29, 0.05, 0.02, 0.53, 0.29, 0.05, 0.02};
    return kShares[static_cast<std::size_t>(part)];
}

} // namespace

Effectors::Effectors(const World& world, Puppeteer& puppeteer, ThingId actor, Evaluator& evaluator)
    : world_(world),
      puppeteer_(puppeteer),
      actor_(actor),
      evaluator_(evaluator),
      stance_(simulatedState(world, actor).value_or(BodyState()).stance) {
    for (LimbControl& limb : sum_.controls.limbs) {
        limb.effort = 0;
    }
}

void Effectors::add(const MotorDrive& drive, double weight, std::span<const Value> arguments) {
    arguments_ = arguments;
    weight_ = weight;
    std::visit([this](const auto& what) { add(what); }, drive.what);
}

Point3 Effectors::offsetOf(const OwnOffset& offset, BodyPart part) {
    const Point own{number(offset.ahead), number(offset.out) * (isOnTheRight(part) ? -1 : 1)};
    return raised(rotated(own, stance_.heading), number(offset.up));
}

Point3 Effectors::pointOn(const Value& target, BodyPart part) {
    if (const auto* spot = std::get_if<Position>(&target)) {
        const bool isOnOwnLevel = spot->level == stance_.position.level;
        return raised(
            spot->point,
            (isOnOwnLevel ? stance_.elevation : world_.program->header.layout.elevationOf(spot->level)).value);
    }
    const ThingId thing = evaluator_.somebody(target);
    if (simulatedState(world_, thing)) {
        return world_.puppetry.find()->physics.whereIs(world_[thing].actor, part);
    }
    const Point point = evaluator_.positionOf(target).point;
    const std::optional<Placement> placement = placementOf(world_, thing);
    double height = (placement ? placement->elevation : elevationOf(world_, thing)).value;
    if ((*world_.program)[world_[thing].role].body == BodyKind::Person) {
        // The elevation of one who rides is that of the seat, on which the pelvis rests.
        const bool lies = isProstrate(world_.minds[thing.slot].gesture) || postureOf(world_, thing) == Gesture::Lie;
        const double sunk = postureOf(world_, thing) == Gesture::Sit ? shareOfHeight(BodyPart::Pelvis) - 0.05 : 0;
        height += (lies ? 0.08 : shareOfHeight(part) - sunk) *
                  std::get<double>(world_.metric(thing, world_.program->core.height));
    }
    return raised(point, height);
}

Value Effectors::targetOf(CodeId code) {
    const bool isThing = (*world_.program)[code].type.is(TypeKind::Thing);
    return isThing ? evaluator_.somebody(code, arguments_) : evaluator_.evaluate(code, arguments_);
}

Point Effectors::wayTo(CodeId target) {
    return evaluator_.positionOf(targetOf(target)).point - stance_.position.point;
}

void Effectors::add(const drives::Move& move) {
    const std::size_t index = limbOf(move.end);
    LimbControl& limb = sum_.controls.limbs[index];
    Point3 base = raised(stance_.position.point, stance_.elevation.value);
    if (move.where.valid()) {
        const Value target = targetOf(move.where);
        const BodyPart part = move.part.value_or(BodyPart::Chest);
        const auto* thing = std::get_if<ThingId>(&target);
        // Whoever is reached for must have a body that can feel it.
        const bool isSimulated =
            thing != nullptr && (puppeteer_.want(evaluator_.somebody(target)) || simulatedState(world_, *thing));
        base = pointOn(target, part);
        if (move.holdsOn && isSimulated && *thing != actor_ && weight_ > holdWeights_[index]) {
            holdWeights_[index] = weight_;
            limb.hold = {world_[*thing].actor, part};
        }
    }
    const Point3 point = base + heldTo(offsetOf(move.offset, move.end), kFarthestOffset);
    const double effort = std::clamp(number(move.effort, 1), 0.0, kGreatestEffort);
    limb.target = limb.target.value_or(Point3{}) + point * weight_;
    limb.effort += effort * weight_;
    targetWeights_[index] += weight_;
}

void Effectors::add(const drives::Push& push) {
    using enum BodyPart;
    PostureControl& posture = sum_.controls.posture;
    LimbControl& limb = sum_.controls.limbs[limbOf(push.part)];
    const bool isJoint =
        push.part == LeftElbow || push.part == RightElbow || push.part == LeftKnee || push.part == RightKnee;
    Point3& sum = push.part == Chest ? posture.shoulderPush
                                     : (push.part == Pelvis ? posture.hipPush : (isJoint ? limb.jointPush : limb.push));
    sum = sum + heldTo(offsetOf(push.acceleration, push.part), kHardestPush) * weight_;
}

void Effectors::add(const drives::Bear& bear) {
    PostureControl& posture = sum_.controls.posture;
    const double amount = number(bear.amount, 1);
    const auto within = [&](double lowest, double highest) { return std::clamp(amount, lowest, highest) * weight_; };
    switch (bear.bearing) {
    case drives::Bearing::Crouch: posture.crouch.value += within(0, 2); break;
    case drives::Bearing::Stretch: posture.stretch.value += within(0, 1); break;
    case drives::Bearing::Lean: posture.lean.value += within(-kPi / 2, kPi / 2); break;
    case drives::Bearing::Tilt: posture.tilt.value += within(-kPi / 2, kPi / 2); break;
    case drives::Bearing::Twist: posture.twist.value += within(-kPi / 2, kPi / 2); break;
    case drives::Bearing::Jump: posture.jump.value += within(0, kSprint.value); break;
    case drives::Bearing::Limp: posture.limp += within(0, 1); break;
    case drives::Bearing::Turn:
        posture.turn += within(-4 * kPi, 4 * kPi);
        sum_.turns = true;
        break;
    }
}

void Effectors::add(const drives::Gaze& gaze) {
    const Point3 point = pointOn(targetOf(gaze.target), BodyPart::Head) + kUp * number(gaze.up);
    sum_.controls.gaze = sum_.controls.gaze.value_or(Point3{}) + point * weight_;
    gazeWeight_ += weight_;
}

void Effectors::add(const drives::Face& face) {
    facing_ = facing_ + unit(wayTo(face.target)) * weight_;
    sum_.turns = true;
}

void Effectors::add(const drives::Go& go) {
    // Nearer than so many seconds from its goal, a body slows down, so that it does not overshoot and come back.
    constexpr double kBraking = 0.25;
    constexpr double kArmsLength = 0.6;
    const Point way = go.target.valid() ? wayTo(go.target) : direction(stance_.heading);
    double speed = std::clamp(number(go.speed, walkingSpeed(world_, actor_).value), -kSprint.value, kSprint.value);
    switch (go.course) {
    case drives::Course::Still: speed = 0; break;
    case drives::Course::Away: speed = -speed; break;
    case drives::Course::Towards: speed = std::min(speed, length(way) / kBraking); break;
    case drives::Course::Approach:
        speed = std::min(speed, std::max(length(way) - number(go.reach, kArmsLength), 0.0) / kBraking);
        break;
    case drives::Course::Ahead: break;
    }
    sum_.controls.velocity = sum_.controls.velocity + unit(way) * (speed * weight_);
    sum_.walks = true;
    sum_.keepsHeading = sum_.keepsHeading || go.course == drives::Course::Ahead;
}

void Effectors::send(const Sending& sending, std::span<const Value> arguments) {
    arguments_ = arguments;
    const ThingId prop = evaluator_.somebody(sending.prop, arguments);
    const Point way = evaluator_.positionOf(evaluator_.evaluate(sending.towards, arguments)).point -
                      evaluator_.positionOf(prop).point;
    const Point rise = direction({number(sending.rising)}) * std::clamp(number(sending.speed), 0.0, kFastestProp);
    if (simulatedState(world_, prop)) {
        sum_.controls.strike = {world_[prop].actor, raised(unit(way) * rise.x, rise.y)};
    }
}

BodyOrders Effectors::orders() const {
    BodyOrders orders = sum_;
    Controls& controls = orders.controls;
    for (std::size_t index = 0; index < kLimbs; ++index) {
        LimbControl& limb = controls.limbs[index];
        const double weight = targetWeights_[index];
        limb.target = limb.target ? std::optional(*limb.target * (1 / weight)) : std::nullopt;
        limb.effort = limb.target ? limb.effort / weight : 1;
    }
    if (controls.gaze) {
        controls.gaze = *controls.gaze * (1 / gazeWeight_);
    }
    if (facing_ != Point{}) {
        controls.facing = headingOf(facing_);
    } else if (orders.keepsHeading && controls.posture.turn == 0) {
        // Or one who goes backwards would turn round to face the way that it goes.
        controls.facing = stance_.heading;
    }
    return orders;
}

} // namespace troupe
