#include "viewport/render/lettering.h"

#include <QFont>
#include <QPainterPath>

namespace troupe {
namespace {

constexpr int kMostLetters = 32;

} // namespace

std::vector<Triangle> letteringOf(const std::string& text, Point room) {
    QFont font(QStringLiteral("Inter"));
    // Small, because curves are cut into more pieces the larger they are.
    font.setPixelSize(16);
    font.setBold(true);
    font.setLetterSpacing(QFont::PercentageSpacing, 118);
    QPainterPath path;
    path.addText(0, 0, font, QString::fromStdString(text).left(kMostLetters).toUpper());
    const QRectF bounds = path.boundingRect();
    if (bounds.isEmpty()) {
        return {};
    }
    const double scale = std::min(room.x / bounds.width(), room.y / bounds.height());

    // Strokes run one way round and the holes in them the other. Which is which depends on the font.
    std::array<Area, 2> byDirection;
    double balance = 0;
    for (const QPolygonF& contour : path.toSubpathPolygons()) {
        Ring ring;
        for (const QPointF& corner : contour.first(contour.size() - 1)) {
            ring.push_back(Point{corner.x() - bounds.center().x(), bounds.center().y() - corner.y()} * scale);
        }
        balance += signedArea(ring);
        byDirection[signedArea(ring) > 0 ? 0 : 1].push_back({ring, {}});
    }
    return triangulate(difference(byDirection[balance > 0 ? 0 : 1], byDirection[balance > 0 ? 1 : 0]));
}

} // namespace troupe
