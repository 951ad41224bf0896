#pragma once

#include "app/studio/window/exports/span_fields.h"
#include "core/exchange/crowd/trajectories.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;

namespace troupe {

class Playback;

/// Asks which people, floor and time are to go to PedPy or JuPedSim.
class TrajectoryDialog : public QDialog {
    Q_OBJECT

public:
    /// There must be a take.
    TrajectoryDialog(TrajectoryFormat format, const Playback& playback, QWidget* parent);

    [[nodiscard]] TrajectoryRequest request() const;

private:
    QComboBox* who_;
    QComboBox* level_;
    SpanFields span_;
    QDoubleSpinBox* every_;
};

} // namespace troupe
