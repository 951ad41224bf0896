#include "viewport/film/viewpoint.h"

#include "core/scenery/levels.h"
#include "core/stage/film.h"
#include "viewport/camera/filming.h"
#include "viewport/camera/picking.h"

namespace troupe {
namespace {

const QString kGround = QStringLiteral("Ground");

/// The one in force at `from`, and then those that take over by `to`.
std::vector<const Layout*> layoutsOf(const TakeHeader& header, Ticks from, Ticks to) {
    std::vector<const Layout*> layouts{&header.layoutAt(from)};
    for (const Swap& swap : header.swaps) {
        if (swap.time > from && swap.time <= to) {
            layouts.push_back(&swap.layout);
        }
    }
    return layouts;
}

template <typename Named>
QStringList namesIn(const std::vector<const Layout*>& layouts, std::vector<Named> Layout::* list, QStringList names) {
    for (const Layout* layout : layouts) {
        for (const Named& named : layout->*list) {
            names.append(QString::fromStdString(named.name));
        }
    }
    names.removeDuplicates();
    return names;
}

const NamedCamera* cameraIn(const Layout& layout, const std::string& name) {
    const auto found = std::ranges::find(layout.cameras, name, &NamedCamera::name);
    return found == layout.cameras.end() ? nullptr : &*found;
}

Level levelIn(const Layout& layout, const QString& name) {
    const auto found = std::ranges::find(layout.storeys, name.toStdString(), &Storey::name);
    return found != layout.storeys.end() ? found->level : name == kGround ? Level::Ground : kEveryLevel;
}

} // namespace

QStringList cameraNames(const TakeHeader& header, Ticks from, Ticks to) {
    return namesIn(layoutsOf(header, from, to), &Layout::cameras, {});
}

QStringList levelNames(const TakeHeader& header, Ticks from, Ticks to) {
    return namesIn(layoutsOf(header, from, to), &Layout::storeys, {kGround});
}

QString nameOfLevel(const Layout& layout, Level level) {
    const auto found = std::ranges::find(layout.storeys, level, &Storey::level);
    return found != layout.storeys.end() ? QString::fromStdString(found->name)
           : level == Level::Ground      ? kGround
                                         : QString();
}

CameraOperator::CameraOperator(const Take& take, Viewpoint viewpoint, PictureSize size)
    : take_(take), viewpoint_(std::move(viewpoint)), size_(size) {
    const auto actor = std::ranges::find(take.actors(), viewpoint_.name.toStdString(), &ActorRecord::name);
    subject_ = actor == take.actors().end() ? ActorId() : actor->id;
}

const NamedCamera* CameraOperator::namedCameraAt(Ticks time) const {
    const TakeHeader& header = take_.header();
    if (viewpoint_.kind == Viewpoint::Kind::Cuts) {
        const Layout& layout = header.layoutAt(time);
        const Film film{layout.cameras, layout.cuts};
        const NamedCamera* camera = film.cameraAt(time);
        return camera == nullptr ? nullptr : cameraIn(layout, camera->name);
    }
    if (viewpoint_.kind != Viewpoint::Kind::Named) {
        return nullptr;
    }
    // Where a swap has taken it away it is as it last was, and before one brings it, as it will be.
    std::vector<const Layout*> layouts = layoutsOf(header, -kNever, time);
    std::ranges::reverse(layouts);
    std::ranges::copy(layoutsOf(header, time, kNever), std::back_inserter(layouts));
    for (const Layout* layout : layouts) {
        if (const NamedCamera* camera = cameraIn(*layout, viewpoint_.name.toStdString())) {
            return camera;
        }
    }
    return nullptr;
}

Vantage CameraOperator::throughRig(double seconds, Level top) {
    CameraRig& rig = viewpoint_.rig;
    if (rig.mode() != CameraMode::Follow && rig.mode() != CameraMode::Eyes) {
        return {rig.camera(), top};
    }
    const std::optional<Subject> subject = subjectOf(take_, subject_, seconds);
    rig.track(subject);
    if (rig.looksThroughEyes()) {
        return {rig.camera(), kEveryLevel, subject_};
    }
    const Layout& layout = take_.header().layoutAt(fromSeconds(seconds));
    top = subject ? subject->level : rig.tracking() ? levelAt(layout, rig.camera().floor.value) : top;
    return {clearOfBuildings({layout, top}, rig.camera()), top};
}

CameraOperator::Setup CameraOperator::setupAt(double seconds) {
    const Layout& layout = take_.header().layoutAt(fromSeconds(seconds));
    const Level top = levelIn(layout, viewpoint_.level);
    if (const NamedCamera* camera = namedCameraAt(fromSeconds(seconds))) {
        return {{cameraAt(*camera, take_, seconds), top}, QString::fromStdString(camera->name)};
    }
    if (viewpoint_.kind == Viewpoint::Kind::Rig) {
        return {throughRig(seconds, top), {}};
    }
    if (viewpoint_.kind == Viewpoint::Kind::Map) {
        return {{onFloor(mapCamera(actingExtent(layout), size_), layout.elevationOf(top)), top}, {}};
    }
    const Camera opening = openingCamera(layout, size_);
    return {{top == kEveryLevel ? opening : onFloor(opening, layout.elevationOf(top)), top}, {}};
}

} // namespace troupe
