#include "core/take/measures/heat_scale.h"

#include "core/base/round_step.h"
#include "core/take/measures/heat_messages.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr std::size_t kBands = 6;
constexpr std::size_t kShades = 256;
constexpr double kSquareMetresInASquareFoot = 0.3048 * 0.3048;
/// Time spent runs from a stride to a working day, so its scale is of powers of ten, from one step on.
constexpr double kShortestStay = 0.1;

/// Blue, cyan, green, yellow, orange and red, as planners know them.
constexpr std::array<Colour, kBands> kBandColours{{{0x2f, 0x62, 0xd9},
                                                   {0x35, 0xc3, 0xe0},
                                                   {0x3f, 0xb9, 0x50},
                                                   {0xf5, 0xe0, 0x3a},
                                                   {0xf7, 0x8c, 0x1e},
                                                   {0xd7, 0x26, 0x26}}};

/// The densities at which B to F begin. Fruin gave them as square feet for each person.
std::array<double, kBands - 1> limitsOf(HeatColours colours) {
    using Limits = std::array<double, kBands - 1>;
    Limits limits = colours == HeatColours::Walkways ? Limits{35, 25, 15, 10, 5}
                    : colours == HeatColours::Stairs ? Limits{20, 15, 10, 7, 4}
                                                     : Limits{13, 10, 7, 3, 2};
    for (double& limit : limits) {
        limit = 1 / (limit * kSquareMetresInASquareFoot);
    }
    return limits;
}

std::size_t bandAt(double share) {
    return std::min(static_cast<std::size_t>(std::max(share, 0.0) * kBands), kBands - 1);
}

double middleOfBand(std::size_t band) {
    return (static_cast<double>(band) + 0.5) / kBands;
}

std::string letterOfBand(std::size_t band) {
    return {static_cast<char>('A' + band)};
}

std::uint8_t toSrgb(double light) {
    const double held = std::clamp(light, 0.0, 1.0);
    const double encoded = held <= 0.0031308 ? 12.92 * held : 1.055 * std::pow(held, 1 / 2.4) - 0.055;
    return static_cast<std::uint8_t>(std::lround(255 * encoded));
}

Colour fromOklab(double lightness, Point tint) {
    const double longCones = std::pow(lightness + 0.3963377774 * tint.x + 0.2158037573 * tint.y, 3);
    const double middleCones = std::pow(lightness - 0.1055613458 * tint.x - 0.0638541728 * tint.y, 3);
    const double shortCones = std::pow(lightness - 0.0894841775 * tint.x - 1.2914855480 * tint.y, 3);
    return {toSrgb(4.0767416621 * longCones - 3.3077115913 * middleCones + 0.2309699292 * shortCones),
            toSrgb(-1.2684380046 * longCones + 2.6097574011 * middleCones - 0.3413193965 * shortCones),
            toSrgb(-0.0041960863 * longCones - 0.7034186147 * middleCones + 1.7076147010 * shortCones)};
}

/// From pale yellow through orange and red to deep purple. In Oklab its lightness falls and its hue turns at a steady
/// rate, so equal steps look equal, and it keeps its order in grey and for the colour-blind.
const std::array<Colour, kShades>& evenShades() {
    static const std::array<Colour, kShades> shades = [] {
        std::array<Colour, kShades> made;
        for (std::size_t shade = 0; shade < kShades; ++shade) {
            const double share = static_cast<double>(shade) / (kShades - 1);
            const double chroma = 0.115 + 0.065 * std::sin(kPi * share);
            made[shade] = fromOklab(0.96 - 0.68 * share, direction(fromDegrees(108 - 168 * share)) * chroma);
        }
        return made;
    }();
    return shades;
}

double tickStepFor(double top) {
    return roundStep(top / 6);
}

/// A few cells far above the rest would leave the rest pale. Where the worst spot is the point, it is not cut off.
double typicalTopOf(const HeatMap& map) {
    std::vector<double> values(map.cells.size());
    std::ranges::transform(map.cells, values.begin(), &HeatCell::value);
    if (values.empty()) {
        return 1;
    }
    const bool spiky = map.kind == HeatKind::MeanDensity || map.kind == HeatKind::Use || map.kind == HeatKind::Speed;
    const auto chosen = values.end() - 1 - static_cast<std::ptrdiff_t>(spiky ? values.size() / 200 : 0);
    std::ranges::nth_element(values, chosen);
    return *chosen > 0 ? *chosen : 1;
}

double roundTopOf(const HeatMap& map) {
    const double typical = typicalTopOf(map);
    if (map.kind == HeatKind::TimeSpent) {
        return std::pow(10, std::max(0.0, std::ceil(std::log10(typical))));
    }
    const double step = std::max(tickStepFor(typical), map.kind == HeatKind::Use ? 1.0 : 0.0);
    return step * std::ceil(typical / step - 1e-9);
}

} // namespace

Message titleOf(HeatColours colours) {
    switch (colours) {
    case HeatColours::Even: return messages::kHeatEvenColours();
    case HeatColours::Walkways: return messages::kHeatFruinWalkways();
    case HeatColours::Stairs: return messages::kHeatFruinStairs();
    case HeatColours::Queues: return messages::kHeatFruinQueues();
    }
    return {};
}

HeatScale::HeatScale(const HeatMap& map, HeatColours colours, std::optional<double> top)
    : kind_(map.kind),
      colours_(isDensity(map.kind) ? colours : HeatColours::Even),
      top_(top && *top > 0 ? *top : roundTopOf(map)) {
    top_ = kind_ == HeatKind::TimeSpent ? std::max(top_, 10 * kShortestStay) : top_;
    exceeded_ = map.highest() != nullptr && map.highest()->value > top_ * (1 + 1e-9);
}

double HeatScale::shareOf(double value) const {
    if (colours_ != HeatColours::Even) {
        const auto limits = limitsOf(colours_);
        return middleOfBand(static_cast<std::size_t>(std::ranges::upper_bound(limits, value) - limits.begin()));
    }
    if (kind_ == HeatKind::TimeSpent) {
        return std::log(std::clamp(value, kShortestStay, top_) / kShortestStay) / std::log(top_ / kShortestStay);
    }
    return std::clamp(value / top_, 0.0, 1.0);
}

Colour HeatScale::colourAt(double share) const {
    if (colours_ != HeatColours::Even) {
        return kBandColours[bandAt(share)];
    }
    // Dark is trouble on every map, and so for a speed it is slow.
    const double darkness = std::clamp(kind_ == HeatKind::Speed ? 1 - share : share, 0.0, 1.0);
    return evenShades()[std::lround(darkness * (kShades - 1))];
}

std::vector<HeatTick> HeatScale::ticks() const {
    std::vector<HeatTick> found;
    if (colours_ != HeatColours::Even) {
        for (const double limit : limitsOf(colours_)) {
            found.push_back({static_cast<double>(found.size() + 1) / kBands, formatNumber(limit)});
        }
        return found;
    }
    const double step = std::max(tickStepFor(top_), kind_ == HeatKind::Use ? 1.0 : 0.0);
    const auto valueOf = [&](std::size_t tick) {
        return kind_ == HeatKind::TimeSpent ? kShortestStay * std::pow(10, tick) : step * static_cast<double>(tick);
    };
    // One that is too near to the end would run into its number.
    while (shareOf(valueOf(found.size())) < 0.88) {
        const double value = valueOf(found.size());
        found.push_back({shareOf(value), formatNumber(value, 6)});
    }
    found.push_back({1, (exceeded_ ? "≥ " : "") + formatNumber(top_, 6)});
    return found;
}

std::vector<HeatTick> HeatScale::letters() const {
    std::vector<HeatTick> found;
    for (std::size_t band = 0; colours_ != HeatColours::Even && band < kBands; ++band) {
        found.push_back({middleOfBand(band), letterOfBand(band)});
    }
    return found;
}

std::string HeatScale::letterOf(double value) const {
    return colours_ == HeatColours::Even ? std::string() : letterOfBand(bandAt(shareOf(value)));
}

HeatPicture pictureOf(const HeatMap& map, Level level, const HeatScale& scale, int mostPixels) {
    const std::span<const HeatCell> cells = map.cellsOn(level);
    if (cells.empty()) {
        return {};
    }
    const auto [west, east] = std::ranges::minmax(cells, {}, &HeatCell::column);
    const int columns = east.column - west.column + 1;
    const int rows = cells.back().row - cells.front().row + 1;
    const int perPixel = (std::max(columns, rows) + mostPixels - 1) / mostPixels;
    HeatPicture picture{{}, (columns + perPixel - 1) / perPixel, (rows + perPixel - 1) / perPixel};
    picture.covers.low = map.boxOf({level, cells.front().row, west.column}).low;
    picture.covers.high =
        picture.covers.low + Point{1.0 * picture.width, 1.0 * picture.height} * (perPixel * map.cell.value);

    std::vector<const HeatCell*> shown(static_cast<std::size_t>(picture.width) * picture.height);
    for (const HeatCell& cell : cells) {
        const std::size_t fromTop = picture.height - 1 - (cell.row - cells.front().row) / perPixel;
        const HeatCell*& rival = shown[fromTop * picture.width + (cell.column - west.column) / perPixel];
        rival = rival == nullptr || cell.value > rival->value ? &cell : rival;
    }
    picture.bytes.resize(4 * shown.size());
    for (std::size_t pixel = 0; pixel < shown.size(); ++pixel) {
        if (shown[pixel] != nullptr) {
            const Colour colour = scale.colourOf(shown[pixel]->value);
            std::ranges::copy(std::array<std::uint8_t, 4>{colour.red, colour.green, colour.blue, 255},
                              &picture.bytes[4 * pixel]);
        }
    }
    return picture;
}

} // namespace troupe
