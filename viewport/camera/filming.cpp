#include "viewport/camera/filming.h"

#include "core/scenery/filming.h"

namespace troupe {

Camera cameraAt(const NamedCamera& named, const Take& take, double seconds) {
    const CameraKey view = filmedView(named, take, seconds);
    return cameraOf({named.name, view.eye, view.target, view.focalLength},
                    take.header().layoutAt(fromSeconds(seconds)));
}

} // namespace troupe
