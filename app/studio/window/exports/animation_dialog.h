#pragma once

#include "app/studio/window/exports/span_fields.h"
#include "core/exchange/animation/animation_export.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace troupe {

class Playback;

/// Asks whom and what span of the take on show to export.
class AnimationDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be a take.
    AnimationDialog(AnimationFormat format, const Playback& playback, QWidget* parent);

    [[nodiscard]] AnimationRequest request() const;

private:
    void listActors(AnimationFormat format, const Playback& playback);

    QComboBox* who_;
    SpanFields span_;
    QDoubleSpinBox* rate_;
    QSpinBox* size_;
};

} // namespace troupe
