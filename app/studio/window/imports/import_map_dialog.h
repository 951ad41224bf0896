#pragma once

#include "core/exchange/map/map_import.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace troupe {

/// Asks who fills the streets of a map.
class ImportMapDialog : public QDialog {
    Q_OBJECT

public:
    /// `canAdd` is whether there is an open scenario that the map could be added to.
    ImportMapDialog(bool canAdd, QWidget* parent);

    [[nodiscard]] MapOptions options() const;
    [[nodiscard]] bool addsToScenario() const;

private:
    QSpinBox* people_;
    QSpinBox* cars_;
    QComboBox* side_;
    QCheckBox* adds_;
};

} // namespace troupe
