#pragma once

#include "core/scenery/levels.h"
#include "core/take/measures/heat_scale.h"

#include <QImage>

namespace troupe {

/// A heat map that is ready to be laid on the floors. It never changes, and can be made on any thread.
struct HeatLayer {
    /// One level's part of the atlas.
    struct Sheet {
        Level level = Level::Ground;
        Box covers;
        QRect pixels;
    };

    /// `time` says in the legend which part of the take the map is of.
    HeatLayer(std::shared_ptr<const HeatMap> shown, const HeatScale& colours, QString time);

    /// Where a point of a sheet lies in the atlas, from 0 to 1 across and down.
    [[nodiscard]] Point placeInAtlas(const Sheet& sheet, Point point) const;
    /// The value on the floor or the flight that the ray meets first, if there is one.
    [[nodiscard]] std::optional<double> valueAlong(const Ray& ray, const Cutaway& stage) const;

    std::shared_ptr<const HeatMap> map;
    HeatScale scale;
    QString when;
    /// The pictures of all levels, one below the other.
    QImage atlas;
    /// From the lowest up.
    std::vector<Sheet> sheets;
};

} // namespace troupe
