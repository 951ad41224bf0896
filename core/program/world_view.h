#pragma once

#include "core/base/function_ref.h"
#include "core/base/random.h"
#include "core/program/value.h"

#include <optional>
#include <span>
#include <string>

namespace troupe {

class BodyView;

/// What an onlooker can tell of where somebody is looking, and of the last moments of their walk.
struct Demeanour {
    /// How far the head is turned to the left of the heading.
    Radians gaze;
    /// To the left.
    Radians turned;
    MetresPerSecond slowed;
};

/// What expressions read through: the truth, one actor's belief, or a planner's sketch. Apart from `present`, the
/// members are asked only about things that are present.
class WorldView {
public:
    virtual ~WorldView() = default;

    [[nodiscard]] virtual Ticks now() const = 0;
    [[nodiscard]] virtual bool present(ThingId thing) const = 0;
    [[nodiscard]] virtual std::string nameOf(ThingId thing) const = 0;
    [[nodiscard]] virtual Key keyOf(ThingId thing) const = 0;
    [[nodiscard]] virtual RoleId roleOf(ThingId thing) const = 0;
    [[nodiscard]] virtual CastingId castingOf(ThingId thing) const = 0;
    [[nodiscard]] virtual Value metric(ThingId thing, std::uint32_t slot) const = 0;
    [[nodiscard]] virtual bool hasTrait(ThingId thing, TraitId trait) const = 0;
    [[nodiscard]] virtual bool isDoing(ThingId thing, ActionId action) const = 0;

    /// Whether there is room to claim it or ride on it and, for a person, nothing but its routine to break off.
    [[nodiscard]] virtual bool isFree(ThingId thing) const = 0;
    /// The one for whom this member of a dependent cast was made.
    [[nodiscard]] virtual ThingId hostOf(ThingId thing) const = 0;
    [[nodiscard]] virtual ThingId carrierOf(ThingId thing) const = 0;
    [[nodiscard]] virtual std::size_t countAboard(ThingId thing) const = 0;
    /// Where to stand to get on, coming from `from`.
    [[nodiscard]] virtual Position wayInto(ThingId carrier, Position from) const = 0;
    [[nodiscard]] virtual std::uint32_t timesHappened(EventId event) const = 0;
    [[nodiscard]] virtual Ticks lastHappened(EventId event) const = 0;

    [[nodiscard]] virtual double levelOf(ThingId actor, NeedId need) const = 0;
    [[nodiscard]] virtual bool sees(ThingId observer, ThingId thing) const = 0;
    [[nodiscard]] virtual bool hears(ThingId listener, ThingId speaker) const = 0;
    [[nodiscard]] virtual bool touches(ThingId first, ThingId second) const = 0;
    /// Whether the teller knows better than the listener about anything.
    [[nodiscard]] virtual bool hasNews(ThingId teller, ThingId listener) const = 0;
    /// Nothing unless the actor has learnt or forgotten it during the run.
    [[nodiscard]] virtual std::optional<bool> recalls(ThingId actor, FactId fact,
                                                      std::span<const Value> members) const = 0;
    /// When the actor last saw the thing, or when whoever told it did. Nothing if it has no memory of that.
    [[nodiscard]] virtual std::optional<Ticks> lastSeen(ThingId actor, ThingId thing) const = 0;
    /// What the actor would believe of each state of a node, if it consulted the network now. Throws `Fault`.
    [[nodiscard]] virtual std::vector<double> consult(ThingId actor, NetworkId network, std::size_t node,
                                                      std::span<const Value> arguments, RandomStream& random) const = 0;

    /// Nothing for an actor without a body. For a place, a point in or near its middle.
    [[nodiscard]] virtual std::optional<Position> positionOf(ThingId thing) const = 0;
    [[nodiscard]] virtual Radians headingOf(ThingId thing) const = 0;
    [[nodiscard]] virtual MetresPerSecond paceOf(ThingId thing) const = 0;
    [[nodiscard]] virtual Demeanour demeanourOf(ThingId thing) const = 0;
    /// Asks what simulated bodies feel.
    virtual Value askBodies(FunctionRef<Value(const BodyView&)> question) const = 0;
    /// With every door open. Nothing if there is no way that the walker may take.
    [[nodiscard]] virtual std::optional<Metres> routeLength(ThingId walker, Position from, Position to) const = 0;
    /// Null unless the thing is a place.
    [[nodiscard]] virtual const Area* areaOf(ThingId thing) const = 0;
    /// A spot in the place at which `walker` could stand.
    [[nodiscard]] virtual std::optional<Position> spotIn(ThingId place, ThingId walker, RandomStream& random) const = 0;

    /// Visits those of the role and of the roles that inherit from it, until `visit` returns false.
    virtual void forEach(RoleId role, FunctionRef<bool(ThingId)> visit) const = 0;
    /// Visits the actors with a body whose centre is within the radius.
    virtual void forEachActorNear(Position centre, Metres radius, FunctionRef<void(ThingId)> visit) const = 0;
};

} // namespace troupe
