#pragma once

#include "core/exchange/plan_import.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace troupe {

/// Any of them may be empty.
struct PlanPaths {
    QString area;
    QStringList exits;
    QString people;
};

/// Asks for the files of a floor plan. It is accepted once they have made a scenario, and until then says what is wrong
/// with them.
class ImportPlanDialog : public QDialog {
    Q_OBJECT

public:
    /// `openText` is the scenario that the plan could be added to.
    ImportPlanDialog(QString folder, const PlanPaths& paths, std::optional<std::string> openText, QWidget* parent);

    [[nodiscard]] bool addsToScenario() const;
    /// It is named as the file of the area is.
    [[nodiscard]] const SourceFile& scenario() const { return scenario_; }
    /// The first few, one a line.
    [[nodiscard]] const Diagnostics& warnings() const { return warnings_; }

private:
    QLineEdit* addFileRow(QFormLayout& form, const QString& label, const QString& hint, const QString& filter,
                          bool several);
    void startImport();
    void finishImport(const ImportedScenario& imported, const QString& problem);

    QString folder_;
    std::optional<std::string> openText_;
    QCheckBox* adds_;
    QLineEdit* area_ = nullptr;
    QLineEdit* exits_ = nullptr;
    QLineEdit* people_ = nullptr;
    QPlainTextEdit* problems_;
    QPushButton* importButton_ = nullptr;
    SourceFile scenario_;
    Diagnostics warnings_;
};

} // namespace troupe
