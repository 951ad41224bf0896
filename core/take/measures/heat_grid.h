#pragma once

#include "core/take/measures/heat_map.h"
#include "core/take/measures/heat_messages.h"

#include <unordered_map>

namespace troupe {

/// A position as a take stores it, in whole centimetres, so that the cell it lies in does not hang on rounding.
struct TrackSpot {
    std::int64_t x = 0;
    std::int64_t y = 0;
    Level level = Level::Ground;

    static TrackSpot of(Position position) {
        return {std::llround(position.point.x * 100), std::llround(position.point.y * 100), position.level};
    }

    [[nodiscard]] Point point() const { return Point{static_cast<double>(x), static_cast<double>(y)} / 100; }
};

/// How the plan is cut into cells.
struct HeatGrid {
    std::int64_t centimetres = 50;

    [[nodiscard]] Metres cell() const { return {static_cast<double>(centimetres) / 100}; }

    /// The column or the row of a coordinate in centimetres.
    [[nodiscard]] std::int32_t indexOf(std::int64_t coordinate) const {
        return static_cast<std::int32_t>(coordinate / centimetres - (coordinate % centimetres < 0 ? 1 : 0));
    }

    [[nodiscard]] HeatCell cellOf(TrackSpot spot) const { return {spot.level, indexOf(spot.y), indexOf(spot.x)}; }

    [[nodiscard]] Point centreOf(const HeatCell& square) const {
        return Point{square.column + 0.5, square.row + 0.5} * cell().value;
    }

    /// The radius in centimetres over which a density is taken: that of 4 m², or enough to cover the cell.
    [[nodiscard]] std::int64_t reach() const { return std::max<std::int64_t>(113, (3 * centimetres + 3) / 4); }

    [[nodiscard]] Metres reachInMetres() const { return {static_cast<double>(reach()) / 100}; }
};

/// A value for each cell, kept in tiles that are made as they are needed, so that memory follows the ground that people
/// cover and not the size of the stage. References stay valid.
template <typename Value>
class HeatTiles {
public:
    explicit HeatTiles(HeatGrid grid) : grid_(grid) {}

    Value& operator[](const HeatCell& square) {
        const HeatCell corner{square.level, square.row & ~(kSide - 1), square.column & ~(kSide - 1)};
        if (latest_ == nullptr || latest_->corner != corner) {
            latest_ = &tileAt(corner);
        }
        return latest_->values[(square.row - corner.row) * kSide + square.column - corner.column];
    }

    /// In no particular order, and also those of a tile that were never asked for.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (const auto& [key, tile] : tiles_) {
            for (std::int32_t index = 0; index < kSide * kSide; ++index) {
                visit(HeatCell{tile.corner.level, tile.corner.row + index / kSide, tile.corner.column + index % kSide},
                      tile.values[index]);
            }
        }
    }

    [[nodiscard]] bool halfFull() const { return tiles_.size() > kMostTiles / 2; }

private:
    static constexpr std::int32_t kSide = 8;
    /// Some six million cells.
    static constexpr std::size_t kMostTiles = 100'000;

    struct Tile {
        HeatCell corner;
        std::array<Value, static_cast<std::size_t>(kSide) * kSide> values{};
    };

    Tile& tileAt(const HeatCell& corner) {
        const auto bits = [](std::int32_t index) { return static_cast<std::uint64_t>(index / kSide) & 0xffffffU; };
        const std::uint64_t level = static_cast<std::uint16_t>(corner.level);
        const auto [found, isNew] = tiles_.try_emplace(level << 48U | bits(corner.row) << 24U | bits(corner.column));
        if (isNew && tiles_.size() > kMostTiles) {
            throw Failure({}, messages::kHeatTooManyCells(grid_.cell()));
        }
        found->second.corner = corner;
        return found->second;
    }

    HeatGrid grid_;
    std::unordered_map<std::uint64_t, Tile> tiles_;
    Tile* latest_ = nullptr;
};

} // namespace troupe
