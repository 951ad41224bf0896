#pragma once

#include "core/stage/layout.h"

namespace troupe {

/// The cameras of a layout, and the cuts between them.
struct Film {
    std::vector<NamedCamera> cameras;
    std::vector<Cut> cuts;

    /// Null if there is none of that name.
    [[nodiscard]] const NamedCamera* find(std::string_view name) const;
    /// The first camera, until the first cut. Null if there is no camera.
    [[nodiscard]] const NamedCamera* cameraAt(Ticks time) const;

    friend bool operator==(const Film&, const Film&) = default;
};

/// The one in force at that time, of looks that are in order of time. Before the first, pictures are shaded.
RenderLook lookAt(const std::vector<RenderLook>& looks, Ticks time);

/// On a smooth way through the keys, of which there is at least one, in order of time.
CameraKey viewAmong(const std::vector<CameraKey>& keys, double seconds);

/// Where its keys have the camera at that time, whomever it follows. It starts as it is declared, unless it has a key
/// at zero. It eases out of the first view and into the last, and never overshoots a key.
CameraKey keyedView(const NamedCamera& camera, double seconds);

} // namespace troupe
