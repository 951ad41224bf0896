#include "viewport/camera/framing.h"

#include "core/scenery/levels.h"
#include "core/scenery/mesh/outlines.h"

namespace troupe {
namespace {

constexpr double kFilledShare = 0.88;

Area rectangleOf(Box box) {
    if (box.empty()) {
        box = {{-10, -10}, {10, 10}};
    }
    return {{{box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}, {}}};
}

void add(Extent& extent, const Extent& more) {
    const Metres top = more.base + more.height;
    const Metres base = extent.plan.empty() ? more.base : std::min(extent.base, more.base);
    extent.height = (extent.plan.empty() ? top : std::max(extent.base + extent.height, top)) - base;
    extent.base = base;
    extent.plan.insert(extent.plan.end(), more.plan.begin(), more.plan.end());
}

Area planOf(const Road& road) {
    return stripsAlong(road.line,
                       (road.lanesAlong + road.lanesAgainst) * road.laneWidth.value + 2 * road.sidewalk.value);
}

Extent extentOfProp(const Layout& layout, const Prop& prop) {
    const ModelReach reach = prop.model.valid() ? reachOf(layout.models[prop.model.index()]) : ModelReach{};
    const Ring plan =
        prop.footprint.empty() ? circleRing(prop.point, std::max(0.4, reach.radius * prop.scale), 24) : prop.footprint;
    return {{{plan, {}}}, {reach.height * prop.scale}};
}

template <typename Wanted>
Extent extentOfPieces(const Layout& layout, Wanted wanted) {
    Extent extent;
    const auto gather = [&](const auto& pieces, auto extentOf) {
        for (const auto& piece : pieces) {
            if (wanted(piece)) {
                Extent own = extentOf(piece);
                own.base = layout.elevationOf(piece.level);
                add(extent, own);
            }
        }
    };
    gather(layout.grounds, [](const Ground& ground) { return Extent{ground.area, ground.wallHeight}; });
    gather(layout.buildings, [](const Building& building) { return Extent{building.area, building.height}; });
    gather(layout.places, [](const Place& place) { return Extent{place.area, {}}; });
    gather(layout.props, [&](const Prop& prop) { return extentOfProp(layout, prop); });
    gather(layout.doors, [](const Door& door) { return Extent{{{stripRing(door.from, door.to, 0.6), {}}}, {2}}; });
    gather(layout.walls,
           [](const Wall& wall) { return Extent{stripsAlong(wall.line, wall.thickness.value + 0.2), wall.height}; });
    gather(layout.paths, [](const DrawnPath& path) { return Extent{stripsAlong(path.line, 0.5), {}}; });
    gather(layout.flights, [&](const Flight& flight) {
        return Extent{{{planOf(flight), {}}}, layout.elevationOf(flight.upper) - layout.elevationOf(flight.level)};
    });
    gather(layout.roads,
           [](const Road& road) { return Extent{planOf(road), {road.grade == Grade::Bridge ? 7.0 : 0}}; });
    gather(layout.crossings,
           [](const Crossing& crossing) { return Extent{{{circleRing(crossing.point, 5, 24), {}}}}; });
    gather(layout.lights, [](const LightSite& light) { return Extent{{{circleRing(light.point, 12, 32), {}}}, {6}}; });
    return extent;
}

/// The box, in pixels, that the extent covers. Empty if part of it is behind the camera.
Box coverage(const Projection& view, const Extent& extent) {
    Box covered;
    for (const Polygon& polygon : extent.plan) {
        for (const Point corner : polygon.outline) {
            for (const double height : {0.0, extent.height.value}) {
                const auto pixel = view.pixelOf(raised(corner, extent.base.value + height));
                if (!pixel) {
                    return {};
                }
                covered.include(*pixel);
            }
        }
    }
    return covered;
}

} // namespace

Extent actingExtent(const Layout& layout) {
    Extent extent;
    for (const Ground& ground : layout.grounds) {
        add(extent, {ground.area, ground.wallHeight + std::max(layout.elevationOf(ground.level), Metres{})});
    }
    for (const Road& road : layout.roads) {
        add(extent, {planOf(road)});
    }
    return extent.plan.empty() ? wholeExtent(layout) : extent;
}

Extent wholeExtent(const Layout& layout) {
    const Extent all = extentOfPieces(layout, [](const StagePiece&) { return true; });
    return {rectangleOf(boundsOf(all.plan)), all.height};
}

Extent extentOfPiece(const Layout& layout, const std::string& name) {
    return extentOfPieces(layout, [&](const StagePiece& piece) { return !name.empty() && piece.name == name; });
}

Camera framed(Camera camera, const Extent& extent, PictureSize size) {
    const Box bounds = boundsOf(extent.plan);
    if (bounds.empty()) {
        return camera;
    }
    const double closest = 8 * camera.focalLength.value / 0.035;
    camera.floor = extent.base;
    camera.focus = raised(bounds.centre(), extent.base.value);
    camera.range = {closest * (1 + (length(bounds.size()) + extent.height.value) / 4)};

    // Perspective makes the near side the larger, so centre and distance are found together, a step at a time.
    for (int step = 0; step < 16; ++step) {
        const Projection view(camera, size);
        const Box covered = coverage(view, extent);
        if (covered.empty()) {
            camera.range = camera.range * 1.5;
            continue;
        }
        const double filled = std::max(covered.size().x / view.size().width, covered.size().y / view.size().height);
        camera.focus = raised(view.groundAt(covered.centre()).value_or(inPlan(camera.focus)), extent.base.value);
        camera.range = {std::max(closest, camera.range.value * mixed(1.0, filled / kFilledShare, 0.6))};
    }
    return camera;
}

Camera openingCamera(const Layout& layout, PictureSize size) {
    if (!layout.cameras.empty()) {
        return cameraOf(layout.cameras.front(), layout);
    }
    const Extent extent = actingExtent(layout);
    const Point sides = boundsOf(extent.plan).size();
    // Steep enough to see over walls, and a little askew, so that they show two faces.
    const Camera askew{.heading = fromDegrees(sides.y > 1.3 * sides.x ? 160 : 70),
                       .tilt = fromDegrees(extent.height.value > 0 && layout.storeys.empty() ? 52 : 38),
                       .focalLength = {0.045}};
    return framed(askew, extent, size);
}

Camera mapCamera(const Extent& extent, PictureSize size) {
    return framed({.tilt = {kPi / 2}, .focalLength = {0.5}}, extent, size);
}

Camera openingMap(const Layout& layout, PictureSize size) {
    const Camera whole = mapCamera(actingExtent(layout), size);
    if (layout.cameras.empty()) {
        return whole;
    }
    const Camera first = cameraOf(layout.cameras.front());
    const Camera near =
        mapCamera({{{circleRing(inPlan(first.focus), std::max(first.range.value, 15.0), 4), {}}}}, size);
    return near.range < whole.range ? near : whole;
}

} // namespace troupe
