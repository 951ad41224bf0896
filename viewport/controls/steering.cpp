#include "viewport/controls/steering.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace troupe {
namespace {

constexpr double kRadiansAPixel = 0.005;
constexpr double kZoomANotch = 0.85;
constexpr double kPixelsAKey = 40;
constexpr Radians kTurnAKey = fromDegrees(5);

Point pixelOf(const QEvent* event) {
    const QPointF position = static_cast<const QSinglePointEvent*>(event)->position();
    return {position.x(), position.y()};
}

} // namespace

CameraSteering::CameraSteering(QWidget* view, CameraRig& rig) : QObject(view), view_(view), rig_(rig) {
    view->installEventFilter(this);
    view->setMouseTracking(true);
    view->setFocusPolicy(Qt::StrongFocus);
    view->setContextMenuPolicy(Qt::PreventContextMenu);
}

PictureSize CameraSteering::size() const {
    return {view_->width(), view_->height()};
}

bool CameraSteering::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        held_ = pixelOf(event);
        dragged_ = false;
        return true;
    case QEvent::MouseMove:
        pointer_ = pixelOf(event);
        drag(*static_cast<QMouseEvent*>(event));
        emit pointerMoved();
        return true;
    case QEvent::Leave:
        pointer_.reset();
        emit pointerMoved();
        return false;
    case QEvent::MouseButtonRelease: release(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::MouseButtonDblClick: emit centringAsked(); return true;
    case QEvent::Wheel:
        rig_.zoom(std::pow(kZoomANotch, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0), pixelOf(event),
                  size());
        emit moved();
        return true;
    case QEvent::KeyPress: return press(*static_cast<QKeyEvent*>(event));
    default: return false;
    }
}

void CameraSteering::drag(const QMouseEvent& event) {
    const Point pixel = pixelOf(&event);
    if (!held_ || (!dragged_ && length(pixel - *held_) < QApplication::startDragDistance() / 2.0)) {
        return;
    }
    const bool turning = event.buttons() == Qt::LeftButton && !event.modifiers().testFlag(Qt::ShiftModifier);
    if (turning && rig_.mode() != CameraMode::Map) {
        // In both cases the picture goes with the mouse: a head turns one way, and a camera circles the other.
        const Point angles = (pixel - *held_) * (rig_.looksThroughEyes() ? -0.4 * kRadiansAPixel : kRadiansAPixel);
        rig_.turn({-angles.x}, {angles.y});
    } else {
        rig_.pan(*held_, pixel, size());
    }
    held_ = pixel;
    dragged_ = true;
    emit moved();
}

void CameraSteering::release(const QMouseEvent& event) {
    if (!std::exchange(held_, std::nullopt) || dragged_) {
        return;
    }
    if (event.button() == Qt::RightButton) {
        emit menuAsked(pixelOf(&event));
    } else if (event.button() == Qt::LeftButton &&
               event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        emit clickedToAdd(pixelOf(&event));
    } else if (event.button() == Qt::LeftButton) {
        emit clicked(pixelOf(&event));
    }
}

bool CameraSteering::press(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    if (event.modifiers().testFlag(Qt::ShiftModifier) &&
        (event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown)) {
        emit floorsStepped(event.key() == Qt::Key_PageUp ? 1 : -1);
        return true;
    }
    const Point middle{size().width / 2.0, size().height / 2.0};
    const auto slide = [&](Point step) { rig_.pan(middle, middle + step * kPixelsAKey, size()); };
    switch (event.key()) {
    case Qt::Key_W:
    case Qt::Key_Up: slide({0, 1}); break;
    case Qt::Key_S:
    case Qt::Key_Down: slide({0, -1}); break;
    case Qt::Key_A:
    case Qt::Key_Left: slide({1, 0}); break;
    case Qt::Key_D:
    case Qt::Key_Right: slide({-1, 0}); break;
    case Qt::Key_Q: rig_.turn(kTurnAKey, {}); break;
    case Qt::Key_E: rig_.turn(-kTurnAKey, {}); break;
    case Qt::Key_PageUp: rig_.turn({}, kTurnAKey); break;
    case Qt::Key_PageDown: rig_.turn({}, -kTurnAKey); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: rig_.zoom(kZoomANotch, middle, size()); break;
    case Qt::Key_Minus: rig_.zoom(1 / kZoomANotch, middle, size()); break;
    case Qt::Key_Menu: emit menuAsked(pointer_.value_or(middle)); return true;
    case Qt::Key_F: emit centringAsked(); break;
    default: return false;
    }
    emit moved();
    return true;
}

} // namespace troupe
