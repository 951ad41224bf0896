#pragma once

#include "core/base/colour.h"
#include "core/base/geometry.h"

#include <QColor>
#include <QFont>
#include <QPainterPath>

namespace troupe {

inline QColor toQt(Colour colour, int alpha = 255) {
    return {colour.red, colour.green, colour.blue, alpha};
}

inline QPointF toQt(Point point) {
    return {point.x, point.y};
}

inline QFont captionFont(int pixelSize, QFont::Weight weight) {
    QFont font(QStringLiteral("Inter"));
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    return font;
}

/// With every corner passed through `toPixel`. The polygons must not overlap.
template <typename Mapping>
QPainterPath pathOf(const Area& area, Mapping toPixel) {
    QPainterPath path;
    const auto add = [&](const Ring& ring) {
        QPolygonF corners;
        for (const Point corner : ring) {
            corners.append(toQt(toPixel(corner)));
        }
        path.addPolygon(corners);
        path.closeSubpath();
    };
    for (const Polygon& polygon : area) {
        add(polygon.outline);
        for (const Ring& hole : polygon.holes) {
            add(hole);
        }
    }
    return path;
}

} // namespace troupe
