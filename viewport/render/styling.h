#pragma once

#include "viewport/camera/camera.h"

namespace troupe {

class FrameGraph;

/// Compiles every shader anew for the style, so that none pays for the others.
void useStyle(FrameGraph& graph, RenderStyle style);
void useColoursOf(FrameGraph& graph, const RenderLook& look);

enum class InkedLayer : std::uint8_t { Stage, Live };

/// Sets the lines for a layer that has `texels` for a picture of `size`.
void useLinesOf(FrameGraph& graph, const RenderLook& look, InkedLayer layer, PictureSize texels, PictureSize size);

} // namespace troupe
