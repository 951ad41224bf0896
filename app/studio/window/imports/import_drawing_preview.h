#pragma once

#include "core/exchange/dxf/drawing_import.h"

#include <QWidget>

#include <memory>

namespace troupe {

/// The colour in which the preview draws what a layer of this kind becomes.
QColor colourOf(LayerKind kind);

/// The stage that a drawing gives, over the faint lines of the drawing itself.
class DrawingPreview final : public QWidget {
public:
    explicit DrawingPreview(std::shared_ptr<const Drawing> drawing) : drawing_(std::move(drawing)) {}

    /// Without a stage, it shows the whole drawing.
    void display(std::shared_ptr<const DrawnStage> stage, DrawingUnit unit);
    /// Draws the lines of one layer on top.
    void highlight(std::optional<std::size_t> layer);

private:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] QTransform viewOf(Box bounds) const;
    void paintLayer(QPainter& painter, const QTransform& view, const DrawingLayer& layer) const;

    std::shared_ptr<const Drawing> drawing_;
    std::shared_ptr<const DrawnStage> stage_;
    double scale_ = 1;
    std::optional<std::size_t> highlighted_;
};

} // namespace troupe
