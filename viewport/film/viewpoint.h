#pragma once

#include "viewport/camera/camera_rig.h"
#include "viewport/still.h"

#include <QStringList>

namespace troupe {

/// What a still or a film is seen through. It goes by names, since ids change with a swap and from take to take.
struct Viewpoint {
    enum class Kind : std::uint8_t {
        /// The camera that the cuts give or, in a scenario without cameras, the opening view.
        Cuts,
        Named,
        /// The whole stage from above.
        Map,
        /// A view of the studio's.
        Rig,
    };

    Kind kind = Kind::Cuts;
    /// Of the named camera, or of the actor that the rig goes with.
    QString name;
    /// The floors above it are cut away. Empty for none.
    QString level;
    CameraRig rig;

    friend bool operator==(const Viewpoint& left, const Viewpoint& right) {
        return left.kind == right.kind && left.name == right.name && left.level == right.level &&
               left.rig.mode() == right.rig.mode() && left.rig.camera() == right.rig.camera();
    }
};

/// Of the cameras in force at any time from `from` to `to`, each once.
QStringList cameraNames(const TakeHeader& header, Ticks from, Ticks to);
/// The same for levels, beginning with "Ground".
QStringList levelNames(const TakeHeader& header, Ticks from, Ticks to);
/// Empty if the layout has no such level.
QString nameOfLevel(const Layout& layout, Level level);

/// Works a viewpoint through a take.
class CameraOperator {
public:
    struct Setup {
        Vantage vantage;
        /// Empty unless the scenario names the camera.
        QString camera;
    };

    /// The take must outlive it.
    CameraOperator(const Take& take, Viewpoint viewpoint, PictureSize size);

    Setup setupAt(double seconds);

private:
    [[nodiscard]] const NamedCamera* namedCameraAt(Ticks time) const;
    Vantage throughRig(double seconds, Level top);

    const Take& take_;
    Viewpoint viewpoint_;
    PictureSize size_;
    ActorId subject_;
};

} // namespace troupe
