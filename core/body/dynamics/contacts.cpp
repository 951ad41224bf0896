#include "core/body/dynamics/contacts.h"

#include "core/body/dynamics/joints.h"

namespace troupe::dynamics {
namespace {

using enum BodyPart;

/// Bodies that are no more than this many metres apart touch.
constexpr double kTouching = 0.02;
/// In metres a second. Bodies that find themselves inside each other part no faster, so that they do not fly apart.
constexpr double kParting = 0.4;

enum class Flesh : std::uint8_t { Trunk, Arm, Leg };

struct Bone {
    BodyPart from;
    BodyPart to;
    double radius;
    Flesh flesh;
};

constexpr std::array kBones{Bone{Pelvis, Chest, 0.125, Flesh::Trunk},
                            Bone{LeftShoulder, RightShoulder, 0.045, Flesh::Trunk},
                            Bone{Head, Head, 0.1, Flesh::Trunk},
                            Bone{LeftShoulder, LeftElbow, 0.04, Flesh::Arm},
                            Bone{LeftElbow, LeftHand, 0.035, Flesh::Arm},
                            Bone{RightShoulder, RightElbow, 0.04, Flesh::Arm},
                            Bone{RightElbow, RightHand, 0.035, Flesh::Arm},
                            Bone{LeftHip, LeftKnee, 0.075, Flesh::Leg},
                            Bone{LeftKnee, LeftFoot, 0.06, Flesh::Leg},
                            Bone{RightHip, RightKnee, 0.075, Flesh::Leg},
                            Bone{RightKnee, RightFoot, 0.06, Flesh::Leg}};

struct Capsule {
    Point3 from;
    Point3 to;
    double radius = 0;
};

struct Overlap {
    /// From the second capsule to the first.
    Point3 normal;
    /// Negative if they only touch.
    double depth = 0;
    double alongFirst = 0;
    double alongSecond = 0;
};

std::optional<Overlap> overlapOf(const Capsule& first, const Capsule& second) {
    const double reach = first.radius + second.radius + kTouching;
    for (const auto axis : {&Point3::z, &Point3::x, &Point3::y}) {
        if (std::min(first.from.*axis, first.to.*axis) - std::max(second.from.*axis, second.to.*axis) > reach ||
            std::min(second.from.*axis, second.to.*axis) - std::max(first.from.*axis, first.to.*axis) > reach) {
            return std::nullopt;
        }
    }
    const auto [alongFirst, alongSecond] = nearestShares(first.from, first.to, second.from, second.to);
    const Point3 apart = mixed(first.from, first.to, alongFirst) - mixed(second.from, second.to, alongSecond);
    if (dot(apart, apart) > reach * reach) {
        return std::nullopt;
    }
    return Overlap{unitOr(apart, {1, 0, 0}), reach - kTouching - length(apart), alongFirst, alongSecond};
}

Capsule capsuleOf(const Puppet& puppet, const Bone& bone) {
    return {puppet.at[bone.from], puppet.at[bone.to], bone.radius * puppet.figure.tall};
}

/// A ball is swept along the whole of its last move, so that a fast one misses nothing.
Capsule capsuleOf(const LooseProp& prop) {
    const Point3 half = kUp * std::max(0.0, prop.rise - prop.radius / 2);
    const bool fast = length(prop.centre - prop.lastCentre) > prop.radius / 2;
    return prop.rolls ? Capsule{fast ? prop.lastCentre : prop.centre, prop.centre, prop.radius}
                      : Capsule{prop.centre - half, prop.centre + half, prop.radius};
}

Capsule capsuleOf(const Bystander& bystander) {
    const double radius = std::min(bystander.radius.value, 0.17);
    const Point3 feet = raised(bystander.stance.position.point, bystander.stance.elevation.value);
    return {feet + kUp * (radius / 2), feet + kUp * (bystander.height.value - radius), radius};
}

/// A point on a bone of a puppet. The gait has the legs of one who stands, so a blow to those moves the whole body.
struct Spot {
    Puppet& puppet;
    const Bone& bone;
    double along;

    [[nodiscard]] bool movesAll() const { return puppet.upright() && bone.flesh != Flesh::Arm; }
    [[nodiscard]] double mass() const {
        return movesAll() ? kPuppetMass : mixed(kMasses[bone.from], kMasses[bone.to], along);
    }
    [[nodiscard]] Point3 velocity() const {
        return puppet.upright() && bone.flesh == Flesh::Leg
                   ? level(puppet.velocity())
                   : mixed(puppet.velocityOf(bone.from), puppet.velocityOf(bone.to), along);
    }
    void move(Point3 way) const {
        if (movesAll()) {
            shoveBody(puppet, level(inPlan(way)) * 0.75);
            way = way * (bone.flesh == Flesh::Trunk ? 0.25 : 0);
        }
        const double scale = bone.from == bone.to ? 1 : 1 / (along * along + (1 - along) * (1 - along));
        puppet.at[bone.from] += way * ((1 - along) * scale);
        puppet.at[bone.to] += way * (along * scale);
        if (dot(way, way) > 1e-5) {
            puppet.asleep = false;
            puppet.tumble.stillFor = 0;
        }
    }
};

double partingOf(const Overlap& overlap, Point3 relativeVelocity) {
    return std::clamp((kParting - dot(relativeVelocity, overlap.normal)) * kTick, 0.0, std::max(overlap.depth, 0.0));
}

/// Arms slip past arms, so that hands can meet and hugs do not tangle, and those who stand step over what lies.
bool collide(const Spot& first, const Spot& second) {
    const auto steps = [](const Spot& spot) { return spot.puppet.upright() && spot.bone.flesh == Flesh::Leg; };
    return !(first.bone.flesh == Flesh::Arm && second.bone.flesh == Flesh::Arm) && !steps(first) && !steps(second);
}

bool meetPuppets(Puppet& first, Puppet& second, const Capsule& aroundSecond) {
    bool touched = false;
    for (const Bone& bone : kBones) {
        const Capsule capsule = capsuleOf(first, bone);
        if (!overlapOf(capsule, aroundSecond)) {
            continue;
        }
        for (const Bone& otherBone : kBones) {
            const auto overlap = overlapOf(capsule, capsuleOf(second, otherBone));
            if (!overlap) {
                continue;
            }
            touched = true;
            const Spot own{first, bone, overlap->alongFirst};
            const Spot other{second, otherBone, overlap->alongSecond};
            if (collide(own, other)) {
                const Point3 way = overlap->normal * partingOf(*overlap, own.velocity() - other.velocity());
                const double share = other.mass() / (own.mass() + other.mass());
                own.move(way * share);
                other.move(way * (share - 1));
            }
        }
    }
    return touched;
}

bool meetBystander(Puppet& puppet, const Bystander& bystander) {
    bool touched = false;
    for (const Bone& bone : kBones) {
        if (const auto overlap = overlapOf(capsuleOf(puppet, bone), capsuleOf(bystander))) {
            touched = true;
            const Spot spot{puppet, bone, overlap->alongFirst};
            // Somebody who stands by a body on the ground does not push it along.
            if (puppet.upright() && bone.flesh != Flesh::Leg) {
                spot.move(overlap->normal * partingOf(*overlap, spot.velocity()));
            }
        }
    }
    return touched;
}

/// Nothing presses a prop into the ground, and a drum is only ever pushed sideways.
Point3 pushOn(const LooseProp& prop, Point3 normal) {
    const bool grounded = prop.centre.z - prop.rise - prop.footing.elevation < kTouching;
    return prop.rolls && !grounded ? normal : level(unitOr(inPlan(normal), {1, 0}));
}

/// Gives the prop its share of a collision, and returns the whole change in their relative velocity.
Point3 knock(LooseProp& prop, const Overlap& overlap, Point3 otherVelocity, double share, double bounce) {
    const Point3 normal = pushOn(prop, overlap.normal);
    const double closing = std::max(0.0, dot(otherVelocity - prop.velocity, normal));
    const Point3 change = normal * (closing * (closing > 0.3 ? 1 + bounce : 1));
    if (overlap.depth < 0) {
        return {};
    }
    if (const Capsule swept = capsuleOf(prop); prop.rolls && closing > 0) {
        prop.centre = mixed(swept.from, swept.to, overlap.alongFirst);
    }
    prop.centre += normal * (std::min(overlap.depth, (closing + 2 * kParting) * kTick) * share);
    prop.velocity += change * share;
    if (closing > 0.02 || overlap.depth > 0.002) {
        prop.wake();
    }
    return change;
}

/// The way that a fast ball meets a capsule is from where it first touched, not from where it came nearest.
std::optional<Overlap> overlapOf(const LooseProp& prop, const Capsule& other) {
    const Capsule swept = capsuleOf(prop);
    auto overlap = overlapOf(swept, other);
    if (overlap && prop.rolls && overlap->depth > 0 && swept.from != swept.to) {
        const double reach = swept.radius + other.radius;
        const double gap = reach - overlap->depth;
        const double back = std::sqrt(std::max(0.0, reach * reach - gap * gap)) / length(swept.to - swept.from);
        overlap->alongFirst = std::max(0.0, overlap->alongFirst - back);
        const Point3 apart =
            mixed(swept.from, swept.to, overlap->alongFirst) - mixed(other.from, other.to, overlap->alongSecond);
        overlap->normal = unitOr(apart, overlap->normal);
        overlap->depth = std::max(0.0, reach - length(apart));
    }
    return overlap;
}

bool meetProp(Puppet& puppet, LooseProp& prop) {
    if (prop.carrier.valid() || (prop.sender == puppet.actor && prop.leaving > 0)) {
        return false;
    }
    const auto wantsIt = [&](const LimbControl& limb) { return limb.hold && limb.hold->body == prop.actor; };
    if (std::ranges::any_of(puppet.controls.limbs, wantsIt)) {
        return false; // It is not knocked away by whoever reaches for it, and their grip is their contact.
    }
    // The foot that is put down beside a ball must not take it away from the one that kicks.
    const bool kicks = puppet.limbs[legLimb(0)].aim || puppet.limbs[legLimb(1)].aim;
    bool touched = false;
    for (const Bone& bone : kBones) {
        if (const auto overlap = overlapOf(prop, capsuleOf(puppet, bone))) {
            touched = true;
            if (kicks && bone.flesh == Flesh::Leg) {
                continue;
            }
            const Spot spot{puppet, bone, overlap->alongSecond};
            const double share = spot.mass() / (spot.mass() + prop.mass);
            const Point3 change = knock(prop, *overlap, spot.velocity(), share, prop.bounce / 2);
            spot.move((change * kTick + overlap->normal * std::clamp(overlap->depth, 0.0, kParting * kTick)) *
                      (share - 1));
        }
    }
    return touched;
}

bool meetProps(LooseProp& first, LooseProp& second) {
    const auto overlap =
        first.carrier.valid() || second.carrier.valid() ? std::nullopt : overlapOf(first, capsuleOf(second));
    if (overlap) {
        const double share = second.mass / (first.mass + second.mass);
        const double bounce = (first.bounce + second.bounce) / 2;
        const Point3 velocity = first.velocity;
        knock(first, *overlap, second.velocity, share, bounce);
        knock(second, {overlap->normal * -1, overlap->depth, 1}, velocity, 1 - share, bounce);
    }
    return overlap.has_value();
}

bool meetBystander(LooseProp& prop, const Bystander& bystander) {
    const auto overlap = prop.carrier.valid() ? std::nullopt : overlapOf(prop, capsuleOf(bystander));
    if (overlap) {
        knock(prop, *overlap, {}, 1, prop.bounce / 2);
    }
    return overlap.has_value();
}

} // namespace

void Contacts::measure(const Bodies& bodies) {
    extents_.clear();
    const auto add = [&](Kind kind, std::size_t index, bool moves, std::span<const Point3> points, double margin) {
        Point3 low = points.front();
        Point3 high = low;
        for (const Point3 point : points) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
        }
        const Point3 room = Point3{1, 1, 1} * (margin + kTouching / 2);
        extents_.push_back({low - room, high + room, kind, moves, static_cast<std::uint32_t>(index)});
    };
    for (std::size_t index = 0; index < bodies.puppets.size(); ++index) {
        const Puppet& puppet = bodies.puppets[index];
        add(Kind::Puppet, index, true, puppet.at, kBones.front().radius * puppet.figure.tall);
    }
    for (std::size_t index = 0; index < bodies.props.size(); ++index) {
        const Capsule capsule = capsuleOf(bodies.props[index]);
        add(Kind::Prop, index, !bodies.props[index].asleep(), std::array{capsule.from, capsule.to}, capsule.radius);
    }
    for (std::size_t index = 0; index < bodies.bystanders.size(); ++index) {
        const Capsule capsule = capsuleOf(bodies.bystanders[index]);
        add(Kind::Bystander, index, true, std::array{capsule.from, capsule.to}, capsule.radius);
    }
    // No two compare equal, so the order of the contacts does not depend on how the library sorts.
    std::ranges::sort(extents_, {},
                      [](const Extent& extent) { return std::tuple(extent.low.x, extent.kind, extent.index); });
}

void Contacts::meet(Bodies& bodies, const Extent& first, const Extent& second) {
    const auto note = [&](bool touched, const auto& one, const auto& other) {
        if (touched && one.actor != other.actor) {
            bodies.touch(one.actor, other.actor);
        }
    };
    if (first.kind == Kind::Puppet) {
        Puppet& puppet = bodies.puppets[first.index];
        if (second.kind == Kind::Puppet) {
            const Point middle = inPlan(mixed(second.low, second.high, 0.5));
            const Capsule around{raised(middle, second.low.z), raised(middle, second.high.z),
                                 length(inPlan(second.high) - middle)};
            note(meetPuppets(puppet, bodies.puppets[second.index], around), puppet, bodies.puppets[second.index]);
        } else if (second.kind == Kind::Prop) {
            note(meetProp(puppet, bodies.props[second.index]), puppet, bodies.props[second.index]);
        } else if (const Bystander& bystander = bodies.bystanders[second.index]; bystander.actor != puppet.actor) {
            note(meetBystander(puppet, bystander), puppet, bystander);
        }
    } else if (first.kind == Kind::Prop) {
        LooseProp& prop = bodies.props[first.index];
        if (second.kind == Kind::Prop) {
            note(meetProps(prop, bodies.props[second.index]), prop, bodies.props[second.index]);
        } else {
            note(meetBystander(prop, bodies.bystanders[second.index]), prop, bodies.bystanders[second.index]);
        }
    }
}

void Contacts::resolve(Bodies& bodies) {
    measure(bodies);
    for (auto first = extents_.begin(); first != extents_.end(); ++first) {
        for (auto second = first + 1; second != extents_.end() && second->low.x <= first->high.x; ++second) {
            if (second->low.y <= first->high.y && first->low.y <= second->high.y && (first->moves || second->moves) &&
                second->low.z <= first->high.z && first->low.z <= second->high.z) {
                const bool inOrder = first->kind <= second->kind;
                meet(bodies, inOrder ? *first : *second, inOrder ? *second : *first);
            }
        }
    }
}

} // namespace troupe::dynamics
