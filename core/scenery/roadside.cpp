#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "core/scenery/streets/signals.h"

#include <utility>

namespace troupe {
namespace {

/// A longer kerb is laid in pieces, so that those out of view can be left out.
constexpr double kLongestKerb = 60;

enum class Kerb : std::uint8_t { None, Raised, Dropped };

Area crosswalkMouths(const RoadNetwork& network) {
    Area mouths;
    for (const Crosswalk& crosswalk : network.crosswalks) {
        const Point beyond = unit(crosswalk.to - crosswalk.from);
        mouths.push_back({stripRing(crosswalk.from - beyond, crosswalk.to + beyond, crosswalk.width.value), {}});
    }
    return mouths;
}

/// The border has the road on its right. There is no kerb without a sidewalk, as across the end of a road.
void addKerbs(Scenery& scenery, const Ring& border, const AreaIndex& paved, const AreaIndex& mouths) {
    std::vector<Point> line;
    Kerb current = Kerb::None;
    const auto lay = [&](Point end, Kerb next) {
        line.push_back(end);
        if (const Kerb kerb = std::exchange(current, next); kerb != Kerb::None) {
            addKerb(scenery, line, kerb == Kerb::Dropped);
        }
        line = {end};
    };
    forEachSide(border, [&](Point from, Point to) {
        const Point aside = rightOf(unit(from - to)) * 0.15;
        const int steps = std::clamp(static_cast<int>(length(to - from) / 0.4), 1, 5000);
        for (int step = 0; step < steps; ++step) {
            const Point start = mixed(from, to, static_cast<double>(step) / steps);
            const Point middle = mixed(from, to, (step + 0.5) / steps);
            const Kerb edge = mouths.contains(middle) ? Kerb::Dropped : Kerb::Raised;
            const Kerb kerb = paved.contains(middle + aside) ? edge : Kerb::None;
            if (line.empty() || kerb != current || length(start - line.front()) > kLongestKerb) {
                lay(start, kerb);
            } else if (step == 0) {
                line.push_back(start);
            }
        }
    });
    lay(border.front(), Kerb::None);
}

} // namespace

void addStreets(Scenery& scenery, const Streetscape& streets) {
    const AreaIndex paved(streets.network.paved);
    const AreaIndex mouths(crosswalkMouths(streets.network));
    for (Ring& border : ringsOf(streets.network.carriageway)) {
        std::ranges::reverse(border);
        addKerbs(scenery, border, paved, mouths);
    }
    for (const std::vector<Marking>& group : streets.markings) {
        for (const Marking& marking : group) {
            scenery.paint.addFace(marking, {kRoadWhite, 235});
        }
        scenery.paint.endPiece(0.8);
    }
    for (const SignalPole& pole : streets.signalPoles) {
        addSignalPole(scenery.solids, pole);
        scenery.solids.endPiece(0.5);
    }
}

} // namespace troupe
