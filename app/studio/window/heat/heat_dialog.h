#pragma once

#include "app/studio/window/heat/heat_choice.h"

#include <QDialog>

class QDoubleSpinBox;

namespace troupe {

/// The numbers behind a heat map.
class HeatDialog : public QDialog {
    Q_OBJECT

public:
    HeatDialog(HeatChoice choice, QWidget* parent);

    [[nodiscard]] HeatChoice choice() const;

private:
    HeatChoice given_;
    QDoubleSpinBox* window_;
    QDoubleSpinBox* cell_;
    QDoubleSpinBox* congestion_;
    QDoubleSpinBox* top_;
};

} // namespace troupe
