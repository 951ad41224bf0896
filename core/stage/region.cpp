#include "core/stage/region.h"

#include "core/base/diagnostic.h"
#include "core/stage/messages.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <algorithm>

namespace troupe {
namespace {

constexpr int kSegmentsPerQuarter = 4;
constexpr double kMitreLimit = 3;

/// GEOS wants one context for each thread.
struct Context {
    Context() {
        const auto keep = [](const char* text, void* target) { *static_cast<std::string*>(target) = text; };
        GEOSContext_setErrorMessageHandler_r(handle, keep, &lastError);
    }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context() { GEOS_finish_r(handle); }

    GEOSContextHandle_t handle = GEOS_init_r();
    std::string lastError;
};

Context& context() {
    thread_local Context current;
    return current;
}

GEOSContextHandle_t geos() {
    return context().handle;
}

bool allFinite(const std::vector<Point>& points) {
    return std::ranges::all_of(points, [](Point point) { return std::isfinite(point.x) && std::isfinite(point.y); });
}

GEOSCoordSequence* sequenceOf(const std::vector<Point>& points, std::size_t count) {
    GEOSCoordSequence* sequence = GEOSCoordSeq_create_r(geos(), static_cast<unsigned>(count), 2);
    for (unsigned index = 0; index < count; ++index) {
        const Point point = points[index % points.size()];
        GEOSCoordSeq_setXY_r(geos(), sequence, index, point.x, point.y);
    }
    return sequence;
}

GEOSGeometry* polygonOf(const Ring& outline, const std::vector<Ring>& holes = {}) {
    const auto usable = [](const Ring& ring) { return ring.size() >= 3 && allFinite(ring); };
    const auto closed = [](const Ring& ring) {
        return GEOSGeom_createLinearRing_r(geos(), sequenceOf(ring, ring.size() + 1));
    };
    if (!usable(outline)) {
        return GEOSGeom_createEmptyPolygon_r(geos());
    }
    std::vector<GEOSGeometry*> inner;
    for (const Ring& hole : holes) {
        if (usable(hole)) {
            inner.push_back(closed(hole));
        }
    }
    return GEOSGeom_createPolygon_r(geos(), closed(outline), inner.data(), static_cast<unsigned>(inner.size()));
}

GEOSGeometry* collectionOf(int type, std::vector<GEOSGeometry*> parts) {
    return GEOSGeom_createCollection_r(geos(), type, parts.data(), static_cast<unsigned>(parts.size()));
}

Ring ringOf(const GEOSGeometry* geometry, bool anticlockwise) {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(geos(), geometry);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(geos(), sequence, &count);
    Ring ring(count);
    for (unsigned index = 0; index < count; ++index) {
        GEOSCoordSeq_getXY_r(geos(), sequence, index, &ring[index].x, &ring[index].y);
    }
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    ring.pop_back();
    if ((signedArea(ring) > 0) != anticlockwise) {
        std::ranges::reverse(ring);
    }
    return ring;
}

void collectPolygons(const GEOSGeometry* geometry, Area& area) {
    const int type = GEOSGeomTypeId_r(geos(), geometry);
    if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int index = 0; index < GEOSGetNumGeometries_r(geos(), geometry); ++index) {
            collectPolygons(GEOSGetGeometryN_r(geos(), geometry, index), area);
        }
    } else if (type == GEOS_POLYGON && GEOSisEmpty_r(geos(), geometry) == 0) {
        Polygon& polygon = area.emplace_back(Polygon{ringOf(GEOSGetExteriorRing_r(geos(), geometry), true)});
        for (int index = 0; index < GEOSGetNumInteriorRings_r(geos(), geometry); ++index) {
            polygon.holes.push_back(ringOf(GEOSGetInteriorRingN_r(geos(), geometry, index), false));
        }
    }
}

Region repaired(const Polygon& polygon) {
    std::vector<Region> holes(polygon.holes.begin(), polygon.holes.end());
    Region outline(polygon.outline);
    return holes.empty() ? std::move(outline) : outline.minus(Region::unionOf(std::move(holes)));
}

} // namespace

void Region::Release::operator()(GEOSGeom_t* geometry) const {
    GEOSGeom_destroy_r(geos(), geometry);
}

Region::Region(GEOSGeom_t* geometry) : geometry_(geometry) {
    if (!geometry_ && context().lastError == std::bad_alloc().what()) {
        throw std::bad_alloc();
    }
    if (!geometry_) {
        throw Failure({}, messages::kGeometryFailed(context().lastError));
    }
}

Region::Region(const Ring& ring) : Region(polygonOf(ring)) {
    if (GEOSisValid_r(geos(), geometry_.get()) != 1) {
        *this = Region(GEOSMakeValid_r(geos(), geometry_.get())).polygonsOnly();
    }
}

Region::Region(const Area& area) : Region(ofValid(area)) {
    if (GEOSisValid_r(geos(), geometry_.get()) != 1) {
        std::vector<Region> parts;
        std::ranges::transform(area, std::back_inserter(parts), repaired);
        *this = unionOf(std::move(parts));
    }
}

Region Region::ofValid(const Area& area) {
    std::vector<GEOSGeometry*> parts;
    for (const Polygon& polygon : area) {
        parts.push_back(polygonOf(polygon.outline, polygon.holes));
    }
    return Region(collectionOf(GEOS_MULTIPOLYGON, std::move(parts)));
}

Region Region::along(const std::vector<Point>& line, Metres thickness) {
    if (line.size() < 2 || !allFinite(line) || !std::isfinite(thickness.value)) {
        return Region();
    }
    const Region centre(GEOSGeom_createLineString_r(geos(), sequenceOf(line, line.size())));
    return Region(GEOSBufferWithStyle_r(geos(), centre.geometry_.get(), thickness.value / 2, kSegmentsPerQuarter,
                                        GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, kMitreLimit));
}

Region Region::unionOf(std::vector<Region> regions) {
    std::vector<GEOSGeometry*> parts;
    for (Region& region : regions) {
        if (!region.empty()) {
            parts.push_back(region.geometry_.release());
        }
    }
    const Region all(collectionOf(GEOS_GEOMETRYCOLLECTION, std::move(parts)));
    return Region(GEOSUnaryUnion_r(geos(), all.geometry_.get())).polygonsOnly();
}

Region Region::plus(const Region& other) const {
    return Region(GEOSUnion_r(geos(), geometry_.get(), other.geometry_.get())).polygonsOnly();
}

Region Region::minus(const Region& other) const {
    return Region(GEOSDifference_r(geos(), geometry_.get(), other.geometry_.get())).polygonsOnly();
}

Region Region::within(const Region& other) const {
    return Region(GEOSIntersection_r(geos(), geometry_.get(), other.geometry_.get())).polygonsOnly();
}

Region Region::clippedTo(const Box& box) const {
    const Region clipped(GEOSClipByRect_r(geos(), geometry_.get(), box.low.x, box.low.y, box.high.x, box.high.y));
    // GEOS does not promise that the result is valid.
    return Region(clipped.area());
}

Region Region::grown(Metres margin, Corners corners) const {
    const int join = corners == Corners::Round ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE;
    return Region(GEOSBufferWithStyle_r(geos(), geometry_.get(), margin.value, kSegmentsPerQuarter, GEOSBUF_CAP_FLAT,
                                        join, kMitreLimit));
}

Region Region::simplified(Metres tolerance) const {
    return Region(GEOSTopologyPreserveSimplify_r(geos(), geometry_.get(), tolerance.value));
}

double Region::squareMetres() const {
    double size = 0;
    GEOSArea_r(geos(), geometry_.get(), &size);
    return size;
}

Area Region::area() const {
    Area polygons;
    collectPolygons(geometry_.get(), polygons);
    return polygons;
}

std::optional<Point> Region::selfContactOf(const Ring& ring) {
    const Region raw(polygonOf(ring));
    char* reason = nullptr;
    GEOSGeometry* location = nullptr;
    GEOSisValidDetail_r(geos(), raw.geometry_.get(), 0, &reason, &location);
    GEOSFree_r(geos(), reason);
    if (location == nullptr) {
        return std::nullopt;
    }
    const Region owner(location);
    Point point;
    GEOSGeomGetX_r(geos(), location, &point.x);
    GEOSGeomGetY_r(geos(), location, &point.y);
    return point;
}

// Where two shapes merely touch, GEOS adds lines and points, which its own set operations then refuse.
Region Region::polygonsOnly() && {
    const int type = GEOSGeomTypeId_r(geos(), geometry_.get());
    return type == GEOS_POLYGON || type == GEOS_MULTIPOLYGON ? std::move(*this) : ofValid(area());
}

} // namespace troupe
