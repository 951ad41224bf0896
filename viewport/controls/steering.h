#pragma once

#include "viewport/camera/camera_rig.h"

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;

namespace troupe {

/// Turns the mouse and the keys, as used on one widget, into moves of the camera.
class CameraSteering : public QObject {
    Q_OBJECT

public:
    CameraSteering(QWidget* view, CameraRig& rig);

    /// Nothing while it is outside the widget.
    [[nodiscard]] std::optional<Point> pointer() const { return pointer_; }

signals:
    void moved();
    /// Pressed and let go without dragging.
    void clicked(troupe::Point pixel);
    /// The same with Ctrl or Shift held.
    void clickedToAdd(troupe::Point pixel);
    /// The same with the right button, or the menu key.
    void menuAsked(troupe::Point pixel);
    /// A double click, or the F key.
    void centringAsked();
    void pointerMoved();
    /// Shift with Page Up or Page Down: 1 for a floor more, -1 for a floor less.
    void floorsStepped(int step);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void drag(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    /// Returns whether the key is one of ours.
    bool press(const QKeyEvent& event);
    [[nodiscard]] PictureSize size() const;

    QWidget* view_;
    CameraRig& rig_;
    /// Set while a button is down.
    std::optional<Point> held_;
    std::optional<Point> pointer_;
    bool dragged_ = false;
};

} // namespace troupe
