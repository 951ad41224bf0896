#include "app/studio/window/imports/import_dialog.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace troupe {
namespace {

constexpr std::size_t kMostNotes = 4;

} // namespace

QString causeOf(const std::exception& problem) {
    const auto* failure = dynamic_cast<const Failure*>(&problem);
    return failure == nullptr ? worded(problem) : asSentence(failure->diagnostic().message);
}

ImportDialog::ImportDialog(const QString& file, QWidget* preview, QWidget* parent)
    : QDialog(parent), side_(makeColumn()), summary_(makeLabel({}, "heading")), notes_(makeLabel({})) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(file).fileName()));
    summary_->setObjectName("importSummary");
    notes_->setObjectName("importNotes");
    summary_->setWordWrap(true);
    notes_->setWordWrap(true);
    preview->setAccessibleName(tr("Preview"));
    preview->setMinimumSize(420, 300);
    side_->setSpacing(12);
    QBoxLayout* result = makeColumn();
    result->setSpacing(8);
    result->addWidget(preview, 1);
    result->addWidget(summary_);
    result->addWidget(notes_);
    QBoxLayout* row = makeRow();
    row->setSpacing(18);
    row->addLayout(side_, 2);
    row->addLayout(result, 3);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addLayout(row, 1);
    column->addWidget(buttons);
    import_->setDefault(true);
}

void ImportDialog::accept() {
    acceptWhenDone_ = working_;
    if (!working_ && import_->isEnabled()) {
        QDialog::accept();
    }
}

QFormLayout& ImportDialog::addForm() {
    auto* form = new QFormLayout;
    form->setSpacing(10);
    side_->addLayout(form);
    return *form;
}

void ImportDialog::addField(QFormLayout& form, const QString& label, QWidget* control, const char* name,
                            const QString& tip) {
    control->setObjectName(name);
    control->setToolTip(tip);
    if (label.isEmpty()) {
        form.addRow(control);
    } else {
        control->setAccessibleName(label);
        form.addRow(label, control);
    }
}

QDoubleSpinBox* ImportDialog::makeLengthField(double least, double most) {
    auto* field = new QDoubleSpinBox;
    field->setRange(least, most);
    field->setSingleStep(0.1);
    field->setSuffix(" m");
    field->setKeyboardTracking(false);
    return field;
}

void ImportDialog::beginWork() {
    working_ = true;
    import_->setEnabled(true);
    summary_->setText(tr("Working…"));
}

void ImportDialog::showResult(const QString& summary, const Diagnostics& warnings) {
    QStringList lines;
    for (std::size_t index = 0; index < std::min(warnings.size(), kMostNotes); ++index) {
        lines << asSentence(warnings[index].message);
    }
    if (warnings.size() > kMostNotes) {
        lines << tr("and %n more", nullptr, static_cast<int>(warnings.size() - kMostNotes));
    }
    finishWork(true, summary, lines.join('\n'));
}

void ImportDialog::showProblem(const QString& problem) {
    finishWork(false, tr("Nothing can be imported like this."), problem);
}

void ImportDialog::finishWork(bool hasResult, const QString& summary, const QString& notes) {
    working_ = false;
    import_->setEnabled(hasResult);
    summary_->setText(summary);
    notes_->setText(notes);
    notes_->setVisible(!notes.isEmpty());
    notes_->setStyleSheet("color: " + (hasResult ? theme::colours().amber : theme::colours().red).name());
    if (acceptWhenDone_) {
        accept();
    }
}

} // namespace troupe
