#pragma once

#include "core/authoring/script.h"
#include "core/base/geometry.h"

#include <QWidget>

#include <optional>

namespace troupe {

class Preview;
class Viewport;
struct WindowParts;
struct Workspace;

/// A small window that loops one action, motor or gait, and can stay open beside the form in which that is edited.
class PreviewWindow : public QWidget {
    Q_OBJECT

public:
    PreviewWindow(Workspace& workspace, QWidget* parent);
    ~PreviewWindow() override;

    void open(const authoring::Handle& subject);
    [[nodiscard]] Preview& preview() const { return *preview_; }

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    void aim();
    void keepUp();

    Preview* preview_;
    Viewport* viewport_;
    /// Whether the camera has been set up for the subject. From then on it is the author's.
    bool aimed_ = false;
    /// Where the performer was, if it goes so far that the camera goes with it.
    std::optional<Point> followed_;
};

/// Adds the menu command, and answers the buttons of the Actions tab and the Library. The window is made on first use.
void addPreview(const WindowParts& parts);

} // namespace troupe
