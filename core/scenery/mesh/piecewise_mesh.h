#pragma once

#include "core/scenery/mesh/mesh.h"

namespace troupe {

/// A run of triangles that is drawn, or left out, as one.
struct MeshPiece {
    Sphere bounds;
    /// In metres. The piece is left out of a picture in which this would be too small to see.
    double grain = 0;
    std::size_t firstIndex = 0;
    std::size_t endIndex = 0;
};

class PiecewiseMesh : public TriangleMesh {
public:
    using TriangleMesh::TriangleMesh;

    /// Makes a piece of the triangles added since the last one.
    void endPiece(double grain = std::numeric_limits<double>::infinity()) {
        const std::size_t first = pieces_.empty() ? 0 : pieces_.back().endIndex;
        if (first < indices().size()) {
            pieces_.push_back({boundsFrom(first), grain, first, indices().size()});
        }
    }

    [[nodiscard]] const std::vector<MeshPiece>& pieces() const { return pieces_; }

private:
    std::vector<MeshPiece> pieces_;
};

} // namespace troupe
