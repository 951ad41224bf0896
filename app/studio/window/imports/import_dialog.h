#pragma once

#include "core/base/diagnostic.h"

#include <QDialog>

class QBoxLayout;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace troupe {

/// Choices on the left, and on the right what they would give, which is worked out in the background.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& file, QWidget* preview, QWidget* parent);

    /// Waits for the latest choices to be worked out, and does nothing if they give no result.
    void accept() override;

protected:
    [[nodiscard]] QBoxLayout& side() const { return *side_; }
    /// Adds a form to the side.
    QFormLayout& addForm();
    /// The control takes its accessible name from the label.
    static void addField(QFormLayout& form, const QString& label, QWidget* control, const char* name,
                         const QString& tip);
    static QDoubleSpinBox* makeLengthField(double least, double most);

    void beginWork();
    void showResult(const QString& summary, const Diagnostics& warnings);
    void showProblem(const QString& problem);

private:
    void finishWork(bool hasResult, const QString& summary, const QString& notes);

    QBoxLayout* side_;
    QLabel* summary_;
    QLabel* notes_;
    QPushButton* import_ = nullptr;
    bool working_ = false;
    bool acceptWhenDone_ = false;
};

/// As sentences, without the name of the file.
QString causeOf(const std::exception& problem);

} // namespace troupe
