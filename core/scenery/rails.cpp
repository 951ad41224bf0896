#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"

namespace troupe {
namespace {

constexpr double kSleeperSpacing = 0.65;
/// Keeps a line of many kilometres within memory.
constexpr int kMostSleepersOnAStretch = 5000;

void addSleepers(TriangleMesh& paint, Point from, Point to) {
    const int count =
        static_cast<int>(std::clamp<double>(length(to - from) / kSleeperSpacing, 1, kMostSleepersOnAStretch));
    const Point across = rightOf(unit(to - from)) * 1.2;
    for (int sleeper = 0; sleeper < count; ++sleeper) {
        const Point middle = mixed(from, to, (sleeper + 0.5) / count);
        paint.addFlat(stripRing(middle - across, middle + across, 0.26), 0, {rgb(0x5b4c42)});
    }
}

} // namespace

void addRails(Scenery& scenery, const Layout& layout) {
    for (const DrawnPath& path : layout.paths) {
        if (!path.rails) {
            continue;
        }
        scenery.paint.addSweep(path.line, false, {{kTrackBedWidth / 2, 0}, {-kTrackBedWidth / 2, 0}}, {kBallastColour});
        for (std::size_t end = 1; end < path.line.size(); ++end) {
            addSleepers(scenery.paint, path.line[end - 1], path.line[end]);
        }
        for (const double rail : {kGauge / 2, -kGauge / 2}) {
            scenery.solids.addSweep(path.line, false,
                                    {{rail + 0.05, 0}, {rail + 0.035, 0.08}, {rail - 0.035, 0.08}, {rail - 0.05, 0}},
                                    solidCoat(rgb(0xa9adb5), Finish::Gloss));
        }
        scenery.solids.endPiece();
        scenery.paint.endPiece();
    }
}

} // namespace troupe
