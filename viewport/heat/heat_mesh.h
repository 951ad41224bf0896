#pragma once

#include "core/scenery/mesh/mesh.h"
#include "viewport/heat/heat_layer.h"

namespace troupe {

/// The floors and flights that are on show, as far as the map covers them. Each vertex has its place in the atlas as
/// its `detail`.
TriangleMesh heatMeshOf(const HeatLayer& layer, const Cutaway& stage);

} // namespace troupe
