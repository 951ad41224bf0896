#pragma once

#include "core/authoring/preview/line_up.h"

#include <QThreadPool>
#include <QWidget>

#include <functional>
#include <span>

namespace troupe {

/// Draws people side by side, turned so far from facing the viewer, on a clear background.
using Portraitist = std::function<QImage(std::span<const Appearance>, Radians turn, QSize pixels)>;

/// Shows how the selected actors look. Dragging turns them.
class ActorPreview : public QWidget {
    Q_OBJECT

public:
    explicit ActorPreview(Portraitist portraitist, QWidget* parent = nullptr);
    ~ActorPreview() override;

    /// Works them out on another thread. While the scenario has errors, the same subjects keep their last looks.
    void display(SourceFile scenario, KeptTakes kept, std::vector<authoring::Handle> subjects);
    [[nodiscard]] const std::vector<Appearance>& people() const { return people_; }

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    Portraitist portraitist_;
    std::vector<authoring::Handle> subjects_;
    std::vector<Appearance> people_;
    QString note_;
    Radians turn_{0.35};
    double heldAt_ = 0;
    QThreadPool dresser_;
};

} // namespace troupe
