#pragma once

#include "core/exchange/model/model_import.h"

#include <QWidget>

#include <memory>

namespace troupe {

/// A model on its footprint, beside a person for scale and with an arrow to its front. Dragging turns the view.
class ModelPreview final : public QWidget {
public:
    ModelPreview();

    /// Null shows nothing.
    void display(std::shared_ptr<const FittedModel> model, bool hasFront);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    std::shared_ptr<const FittedModel> model_;
    Meshes placed_;
    bool hasFront_ = true;
    Radians bearing_ = fromDegrees(-55);
    double draggedFrom_ = 0;
};

} // namespace troupe
