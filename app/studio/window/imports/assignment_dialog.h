#pragma once

#include "core/exchange/import_target.h"

#include <QDialog>

class QComboBox;
class QFormLayout;

namespace troupe {

/// Asks whom and where the names of an import mean, if the scenario has nothing of those names.
class AssignmentDialog : public QDialog {
    Q_OBJECT

public:
    /// `otherwise` says what becomes of a person who is not assigned.
    AssignmentDialog(const ImportedLives& imported, const QString& otherwise, QWidget* parent);

    [[nodiscard]] Assignments assignments() const;

private:
    void addSection(QFormLayout& form, const QString& heading, const Directory& directory, const QString& otherwise);

    std::vector<std::pair<std::string, QComboBox*>> choices_;
};

} // namespace troupe
