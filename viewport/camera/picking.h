#pragma once

#include "core/scenery/levels.h"
#include "core/take/body_records.h"
#include "core/take/take.h"
#include "viewport/camera/camera.h"

#include <span>

namespace troupe {

struct Bulk;

/// Where the ray leaves the box, so that a patient on a bed comes before the bed. Infinite if it misses.
double distanceThrough(const Ray& ray, const Bulk& bulk);
/// How far along the ray the first building or upper floor stands. Infinite if there is none.
double distanceToBuildings(const Cutaway& stage, const Ray& ray);
/// Whether a building or a floor stands between the camera and the point.
bool hiddenByBuildings(const Cutaway& stage, const Projection& view, Point3 point);
/// Moved in towards its focus as far as it takes to see it.
Camera clearOfBuildings(const Cutaway& stage, Camera camera);

/// The nearest actor under the pixel or, failing that, the closest within a few pixels of it, so that a distant
/// figure can be hit. Nobody is picked through a building or a floor. `poses` are the take's.
ActorId pickActor(const Cutaway& stage, const Take& take, std::span<const ActorPose> poses, const Projection& view,
                  Point pixel, const BodyFrame& bodies = {});
/// Whoever is nearest to what the camera looks at, and in view if anybody is.
ActorId mostCentralActor(std::span<const ActorPose> poses, const Projection& view);

} // namespace troupe
