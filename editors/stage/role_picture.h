#pragma once

#include "core/authoring/stage/stage_pieces.h"

#include <QColor>

class QIcon;
class QPainter;

namespace troupe {

inline QColor toQt(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

/// The painter counts in metres from the thing's middle, with +x ahead and +y to its left.
void paintFromAbove(QPainter& painter, const authoring::RoleLook& look, Colour own);
/// From the front and a little above.
QIcon pictureOf(const authoring::RoleLook& look, int side);

} // namespace troupe
