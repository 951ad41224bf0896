#pragma once

#include "editors/stage/drawing_surface.h"
#include "editors/stage/stage_board.h"

#include <QRectF>

namespace troupe {

/// Everything on show under the pointer, the topmost first.
authoring::Pieces piecesAt(const StageBoard& board, const Pointer& pointer);
/// Those on show that lie wholly within the pixels.
StageBoard::Handles piecesWithin(const StageBoard& board, const DrawingSurface& surface, const QRectF& pixels);

/// What a prop, a person or a vehicle covers when it stands at `spot`.
Ring bodyAt(const authoring::Piece& piece, Point spot);
/// A crowd is shown as a tag, such as "12 Car", or from afar just "12". A measure has one with its name.
QString tagText(const authoring::Piece& crowd, const DrawingSurface& surface);
std::optional<QRectF> tagOf(const authoring::Piece& crowd, const DrawingSurface& surface);

} // namespace troupe
