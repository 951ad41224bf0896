#include "app/studio/window/imports/assignment_dialog.h"

#include "editors/common/dialog_form.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStringListModel>

namespace troupe {

AssignmentDialog::AssignmentDialog(const ImportedLives& imported, const QString& otherwise, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Assign names"));
    auto* rows = new QWidget;
    auto* form = new QFormLayout(rows);
    form->setContentsMargins(0, 0, 8, 0);
    addSection(*form, tr("People"), imported.people, otherwise);
    addSection(*form, tr("Locations"), imported.places, tr("Only note it in the script"));
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addWidget(makeLabel(tr("The scenario has nothing of these names. Choose what each one means."), "muted"));
    column->addWidget(scroller, 1);
    column->addWidget(buttons);
    resize(560, std::min(rows->sizeHint().height() + 120, 600));
}

Assignments AssignmentDialog::assignments() const {
    Assignments assigned;
    for (const auto& [name, choice] : choices_) {
        if (choice->currentIndex() > 0) {
            assigned[name] = choice->currentText().toStdString();
        }
    }
    return assigned;
}

void AssignmentDialog::addSection(QFormLayout& form, const QString& heading, const Directory& directory,
                                  const QString& otherwise) {
    constexpr int kWidestName = 260;
    if (directory.unmatched().empty()) {
        return;
    }
    QStringList declared{otherwise};
    std::ranges::transform(directory.declared(), std::back_inserter(declared), toQt);
    auto* shared = new QStringListModel(declared, this);
    form.addRow(makeLabel(heading, "heading"));
    for (const std::string& name : directory.unmatched()) {
        auto* choice = new QComboBox;
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setModel(shared);
        choice->setAccessibleName(toQt(name));
        QLabel* label = makeLabel(fontMetrics().elidedText(toQt(name).simplified(), Qt::ElideMiddle, kWidestName));
        label->setToolTip(plainToolTip(toQt(name)));
        form.addRow(label, choice);
        choices_.emplace_back(name, choice);
    }
}

} // namespace troupe
