#pragma once

#include "core/program/world_view.h"

namespace troupe {

struct World;

/// The world as it really is.
class Truth : public WorldView {
public:
    explicit Truth(const World& world) : world_(world) {}

    [[nodiscard]] Ticks now() const override;
    [[nodiscard]] bool present(ThingId thing) const override;
    [[nodiscard]] std::string nameOf(ThingId thing) const override;
    [[nodiscard]] Key keyOf(ThingId thing) const override;
    [[nodiscard]] RoleId roleOf(ThingId thing) const override;
    [[nodiscard]] CastingId castingOf(ThingId thing) const override;
    [[nodiscard]] Value metric(ThingId thing, std::uint32_t slot) const override;
    [[nodiscard]] bool hasTrait(ThingId thing, TraitId trait) const override;
    [[nodiscard]] bool isDoing(ThingId thing, ActionId action) const override;
    [[nodiscard]] bool isFree(ThingId thing) const override;
    [[nodiscard]] ThingId hostOf(ThingId thing) const override;
    [[nodiscard]] ThingId carrierOf(ThingId thing) const override;
    [[nodiscard]] std::size_t countAboard(ThingId thing) const override;
    [[nodiscard]] Position wayInto(ThingId carrier, Position from) const override;
    [[nodiscard]] std::uint32_t timesHappened(EventId event) const override;
    [[nodiscard]] Ticks lastHappened(EventId event) const override;
    [[nodiscard]] double levelOf(ThingId actor, NeedId need) const override;
    [[nodiscard]] bool sees(ThingId observer, ThingId thing) const override;
    [[nodiscard]] bool hears(ThingId listener, ThingId speaker) const override;
    [[nodiscard]] bool touches(ThingId first, ThingId second) const override;
    [[nodiscard]] bool hasNews(ThingId teller, ThingId listener) const override;
    [[nodiscard]] std::optional<bool> recalls(ThingId actor, FactId fact,
                                              std::span<const Value> members) const override;
    [[nodiscard]] std::optional<Ticks> lastSeen(ThingId actor, ThingId thing) const override;
    [[nodiscard]] std::vector<double> consult(ThingId actor, NetworkId network, std::size_t node,
                                              std::span<const Value> arguments, RandomStream& random) const override;
    [[nodiscard]] std::optional<Position> positionOf(ThingId thing) const override;
    [[nodiscard]] Radians headingOf(ThingId thing) const override;
    [[nodiscard]] MetresPerSecond paceOf(ThingId thing) const override;
    [[nodiscard]] Demeanour demeanourOf(ThingId thing) const override;
    Value askBodies(FunctionRef<Value(const BodyView&)> question) const override;
    [[nodiscard]] std::optional<Metres> routeLength(ThingId walker, Position from, Position to) const override;
    [[nodiscard]] const Area* areaOf(ThingId thing) const override;
    [[nodiscard]] std::optional<Position> spotIn(ThingId place, ThingId walker, RandomStream& random) const override;
    void forEach(RoleId role, FunctionRef<bool(ThingId)> visit) const override;
    void forEachActorNear(Position centre, Metres radius, FunctionRef<void(ThingId)> visit) const override;

protected:
    [[nodiscard]] const World& world() const { return world_; }

private:
    const World& world_;
};

} // namespace troupe
