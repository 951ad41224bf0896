#include "core/body/dynamics/grips.h"

#include "core/body/dynamics/joints.h"

namespace troupe::dynamics {
namespace {

using enum BodyPart;

/// In metres: how near to its target a limb takes hold, and how far it is torn away before it loses that.
constexpr double kGrasp = 0.07;
constexpr double kTorn = 0.3;
/// In kilograms. Whatever is heavier can be held, and stays where it is.
constexpr double kHeaviestLoad = 40;

std::optional<std::size_t> armOf(BodyPart part) {
    return part == LeftHand    ? std::optional<std::size_t>(0)
           : part == RightHand ? std::optional<std::size_t>(1)
                               : std::nullopt;
}

Point3 placeOf(const Grip& grip, const Puppet& other) {
    return other.at[grip.on.part] + (grip.offset == Point3{} ? Point3{} : other.chestAxes().toStage(grip.offset));
}

bool reachesFor(const Puppet& puppet, std::size_t limb, Handhold hold) {
    return puppet.controls.limbs[limb].target && puppet.controls.limbs[limb].hold == hold;
}

/// Two hands that hold each other hang midway between their shoulders, as low as the arms let them.
Point3 claspOf(const Puppet& first, std::size_t firstArm, const Puppet& second, std::size_t secondArm) {
    const Point3 near = first.at[kArms[firstArm].root];
    const Point3 far = second.at[kArms[secondArm].root];
    const Point3 middle = mixed(near, far, 0.5);
    const double half = length(inPlan(far - near)) / 2;
    const double slack = mixed(0.96, 0.84, eased(0.15, 0.3, half));
    const auto lowest = [&](const Puppet& puppet, Point3 shoulder) {
        const double reach = slack * puppet.figure.armReach();
        return shoulder.z - std::sqrt(std::max(reach * reach - half * half, 0.3 * reach * reach));
    };
    return raised(inPlan(middle), std::max(lowest(first, near), lowest(second, far)));
}

/// A hand that is bound for the far side of somebody goes round them.
Point3 roundTrunk(const Puppet& puppet, std::size_t limb, Point3 target, const Puppet& other) {
    const Axes axes = Axes::facing(puppet.ahead);
    const double beyond = dot(target - other.at[Chest], axes.ahead);
    const double before = dot(other.at[Chest] - puppet.at[chainOf(limb).end], axes.ahead);
    const double out = outwards(limb % 2) * dot(target - other.at[Chest], axes.left);
    const double detour =
        std::max(0.0, 0.36 * other.figure.tall - out) * eased(0, 0.06, beyond) * eased(-0.07, 0.03, before);
    return target + axes.left * (outwards(limb % 2) * detour);
}

Point3 aimAtPuppet(Puppet& puppet, std::size_t limb, const Puppet& other) {
    const LimbControl& control = puppet.controls.limbs[limb];
    std::optional<Grip>& grip = puppet.limbs[limb].grip;
    const BodyPart end = chainOf(limb).end;
    const Point3 part = other.at[control.hold->part];
    const Point3 hand = puppet.at[end];
    const auto arm = limb < 2 ? armOf(control.hold->part) : std::nullopt;
    puppet.limbs[limb].helped = arm || !other.upright() || control.hold->part >= LeftHip;
    // A hand that is sent to the middle of a chest gets no farther than the skin.
    const double skin =
        length(*control.target - part) < kRadii[control.hold->part] ? kRadii[control.hold->part] + 0.03 : 0;
    if (grip && length(placeOf(*grip, other) - hand) > kTorn) {
        grip.reset();
    } else if (!grip && length((arm ? part : *control.target) - hand) < kGrasp + (arm ? 0 : skin)) {
        grip = {*control.hold, arm ? Point3{} : other.chestAxes().toOwn(hand - part)};
    }
    if (arm && (grip || reachesFor(other, *arm, {puppet.actor, end}))) {
        return claspOf(puppet, limb, other, *arm) + (*control.target - part);
    }
    return grip ? placeOf(*grip, other) : arm ? *control.target : roundTrunk(puppet, limb, *control.target, other);
}

/// The hands that carry a prop bring it before the waist, and their targets then move it about from there.
Point3 aimAtProp(Puppet& puppet, std::size_t limb, LooseProp& prop) {
    const LimbControl& control = puppet.controls.limbs[limb];
    std::optional<Grip>& grip = puppet.limbs[limb].grip;
    const Axes axes = Axes::facing(puppet.ahead);
    const Point3 hand = puppet.at[chainOf(limb).end];
    Point3 offset = *control.target - prop.centre;
    if (limb < 2) {
        // Hands take a prop by its sides, whatever its size.
        const Point3 out = axes.left * outwards(limb);
        offset += out * std::max(0.0, prop.radius + 0.02 - dot(offset, out));
    }
    const bool justSent = prop.sender == puppet.actor && prop.leaving > 0;
    if (grip && length(hand - prop.centre) > length(grip->offset) + kTorn) {
        grip.reset();
    } else if (!grip && !justSent && length(prop.centre + offset - hand) < kGrasp + (limb < 2 ? 0 : prop.radius)) {
        grip = {*control.hold, axes.toOwn(hand - prop.centre)};
    }
    if (grip && limb < 2 && !prop.carrier.valid() && prop.mass <= kHeaviestLoad) {
        const bool waitsForOther = reachesFor(puppet, 1 - limb, *control.hold) && !puppet.limbs[1 - limb].grip;
        prop.carrier = waitsForOther ? ActorId{} : puppet.actor;
    }
    if (!grip || prop.carrier != puppet.actor) {
        return prop.centre + offset;
    }
    const double tall = puppet.figure.tall;
    return raised(puppet.base(), puppet.footing.elevation) +
           axes.toStage({0.22 * tall + prop.radius, 0, 0.87 * tall + std::min(prop.rise, 0.3)}) + offset;
}

std::optional<Point3> aimOf(Puppet& puppet, std::size_t limb, Bodies& bodies) {
    const LimbControl& control = puppet.controls.limbs[limb];
    std::optional<Grip>& grip = puppet.limbs[limb].grip;
    puppet.limbs[limb].helped = true;
    const bool able = control.target && puppet.controls.posture.limp < 0.9;
    if (grip && (!able || control.hold != grip->on)) {
        grip.reset();
    }
    if (able && control.hold && control.hold->body != puppet.actor) {
        if (const Puppet* other = findIn(bodies.puppets, control.hold->body)) {
            return aimAtPuppet(puppet, limb, *other);
        }
        if (LooseProp* prop = findIn(bodies.props, control.hold->body)) {
            return aimAtProp(puppet, limb, *prop);
        }
    }
    grip.reset();
    return able ? control.target : std::nullopt;
}

template <typename Visit>
void forEachGripOnPuppet(Bodies& bodies, Visit visit) {
    for (Puppet& puppet : bodies.puppets) {
        for (std::size_t limb = 0; limb < kLimbs; ++limb) {
            const std::optional<Grip>& grip = puppet.limbs[limb].grip;
            if (Puppet* other = grip ? findIn(bodies.puppets, grip->on.body) : nullptr) {
                visit(puppet, limb, *grip, *other);
            }
        }
    }
}

Point3 withinReach(const Puppet& puppet, std::size_t arm, Point3 point) {
    const Point3 shoulder = puppet.at[kArms[arm].root];
    return shoulder + atMost(point - shoulder, puppet.figure.armReach());
}

/// An arm at full stretch drags both bodies along.
void tug(Puppet& puppet, std::size_t arm, Puppet& other) {
    const Point3 hand = puppet.at[kArms[arm].end];
    const Point3 excess = level(atMost(inPlan(hand - withinReach(puppet, arm, hand)), 0.02)) * 0.25;
    shoveBody(puppet, excess);
    shoveBody(other, excess * -1);
}

void wake(Puppet& puppet) {
    puppet.asleep = false;
    puppet.tumble.stillFor = 0;
}

} // namespace

void aimLimbs(Bodies& bodies) {
    for (Puppet& puppet : bodies.puppets) {
        for (std::size_t limb = 0; limb < kLimbs; ++limb) {
            const std::optional<Point3> aim = aimOf(puppet, limb, bodies);
            LimbState& state = puppet.limbs[limb];
            const bool glides = aim && state.aim && length(*aim - *state.aim) < 0.2;
            state.aimVelocity = glides ? (*aim - *state.aim) * kTicksPerSecond : puppet.velocityOf(Pelvis);
            state.aim = aim;
            if (state.grip) {
                bodies.touch(puppet.actor, state.grip->on.body);
            }
        }
    }
}

void relaxGrips(Bodies& bodies) {
    forEachGripOnPuppet(bodies, [](Puppet& puppet, std::size_t limb, const Grip& grip, Puppet& other) {
        const BodyPart end = chainOf(limb).end;
        const Point3 gap = atMost(placeOf(grip, other) - puppet.at[end], 0.05);
        const double share = kMasses[grip.on.part] / (kMasses[grip.on.part] + kMasses[end]);
        puppet.at[end] += gap * share;
        other.at[grip.on.part] -= gap * (1 - share);
        wake(other);
        if (limb < 2) {
            tug(puppet, limb, other);
        }
    });
}

void closeGrips(Bodies& bodies) {
    forEachGripOnPuppet(bodies, [](Puppet& puppet, std::size_t limb, const Grip& grip, Puppet& other) {
        if (limb >= 2) {
            return;
        }
        Point3 place = placeOf(grip, other);
        if (const auto arm = armOf(grip.on.part)) {
            place = mixed(place, puppet.at[kArms[limb].end], 0.5);
            for (int round = 0; round < 3; ++round) {
                place = withinReach(other, *arm, withinReach(puppet, limb, place));
            }
            other.at[grip.on.part] = place;
        }
        puppet.at[kArms[limb].end] = place;
    });
}

void carryProps(Bodies& bodies) {
    for (LooseProp& prop : bodies.props) {
        if (!prop.carrier.valid()) {
            continue;
        }
        const Puppet* puppet = findIn(bodies.puppets, prop.carrier);
        Point3 way;
        double hands = 0;
        for (const std::size_t side : kSides) {
            if (puppet && puppet->limbs[side].grip && puppet->limbs[side].grip->on.body == prop.actor) {
                way += puppet->at[kArms[side].end] -
                       Axes::facing(puppet->ahead).toStage(puppet->limbs[side].grip->offset) - prop.centre;
                ++hands;
            }
        }
        if (hands == 0) {
            send(prop, prop.carrier, prop.velocity);
            continue;
        }
        prop.centre += way * (1 / hands);
        prop.velocity = (prop.centre - prop.lastCentre) * kTicksPerSecond;
        prop.spin = {};
        prop.wake();
    }
}

void strikeProps(Bodies& bodies) {
    for (Puppet& puppet : bodies.puppets) {
        const std::optional<Strike>& strike = puppet.controls.strike;
        LooseProp* prop = strike ? findIn(bodies.props, strike->prop) : nullptr;
        if (!prop || (prop->sender == puppet.actor && prop->leaving > 0)) {
            continue;
        }
        for (std::size_t limb = 0; limb < kLimbs; ++limb) {
            const Point3 end = puppet.at[chainOf(limb).end];
            const Point3 tip = limb < 2 ? end : puppet.at[kToes[limb - 2]];
            const auto [onLimb, onPath] = nearestShares(end, tip, prop->lastCentre, prop->centre);
            Point3 gap = mixed(end, tip, onLimb) - mixed(prop->lastCentre, prop->centre, onPath);
            gap.z = movedTowards(gap.z, 0, std::max(0.0, prop->rise - prop->radius));
            if (puppet.limbs[limb].aim && length(gap) < prop->radius + kGrasp + 0.02) {
                send(*prop, puppet.actor, strike->velocity);
                bodies.touch(puppet.actor, prop->actor);
                puppet.limbs[0].grip.reset();
                puppet.limbs[1].grip.reset();
            }
        }
    }
}

} // namespace troupe::dynamics
