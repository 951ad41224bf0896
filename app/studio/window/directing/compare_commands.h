#pragma once

#include "app/studio/window/window_parts.h"

#include <QObject>
#include <QPointer>

class QAction;

namespace troupe {

class ComparePanel;
class HeldTake;
class SidePanel;
class Viewport;

/// Holding a take, and showing it beside the one on show, with one playhead and one camera.
class CompareCommands : public QObject {
    Q_OBJECT

public:
    CompareCommands(const WindowParts& parts, SidePanel& side);

signals:
    void comparingChanged(bool comparing);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void openFile();
    void enable();
    void setComparing(bool comparing);
    void makeSecondView();
    void showHeldTake();
    void showSelection();

    WindowParts parts_;
    SidePanel& side_;
    HeldTake& held_;
    ComparePanel* panel_;
    QAction* hold_ = nullptr;
    QAction* compare_ = nullptr;
    /// Null unless comparing, since it holds a stage of its own.
    QPointer<Viewport> second_;
};

} // namespace troupe
