#include "app/studio/window/imports/import_plan_dialog.h"

#include "app/studio/window/dialogs.h"
#include "core/base/files.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace troupe {
namespace {

constexpr auto kBetweenPaths = "; ";

} // namespace

ImportPlanDialog::ImportPlanDialog(QString folder, const PlanPaths& paths, std::optional<std::string> openText,
                                   QWidget* parent)
    : QDialog(parent),
      folder_(std::move(folder)),
      openText_(std::move(openText)),
      adds_(new QCheckBox(tr("Add to the open scenario"))),
      problems_(new QPlainTextEdit) {
    setWindowTitle(tr("Import floor plan"));
    setMinimumWidth(720);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 16);
    form->setSpacing(10);
    form->addRow(makeLabel(
        tr("Only the area is needed. People, if there are any, walk to an exit. Lengths are in metres."), "muted"));
    const QString shapes = tr("Well-known text (*.wkt *.txt);;All files (*)");
    area_ = addFileRow(*form, tr("Walkable area"), tr("A polygon as well-known text (WKT)"), shapes, false);
    exits_ = addFileRow(*form, tr("Exits"), tr("One WKT file for each exit"), shapes, true);
    people_ = addFileRow(*form, tr("People"), tr("CSV with the columns x and y, and perhaps name, t and exit"),
                         tr("Tables (*.csv *.txt);;All files (*)"), false);
    adds_->setObjectName("addToScenario");
    adds_->setToolTip(tr("Otherwise the plan becomes a new scenario"));
    form->addRow(adds_);
    adds_->setVisible(openText_.has_value());
    problems_->setReadOnly(true);
    problems_->setAccessibleName(tr("Problems"));
    form->addRow(problems_);
    problems_->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    importButton_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    importButton_->setDefault(true);
    importButton_->setEnabled(false);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportPlanDialog::startImport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    area_->setText(paths.area);
    exits_->setText(paths.exits.join(kBetweenPaths));
    people_->setText(paths.people);
}

bool ImportPlanDialog::addsToScenario() const {
    return adds_->isChecked();
}

QLineEdit* ImportPlanDialog::addFileRow(QFormLayout& form, const QString& label, const QString& hint,
                                        const QString& filter, bool several) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(hint);
    field->setAccessibleName(label);
    QPushButton* choose = makeButton(tr("Choose…"));
    choose->setAutoDefault(false);
    QBoxLayout* row = makeRow();
    row->setSpacing(8);
    row->addWidget(field, 1);
    row->addWidget(choose);
    form.addRow(label, row);
    connect(choose, &QPushButton::clicked, this, [=, this] {
        QFileDialog dialog(this, label, folder_, filter);
        dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
        if (dialog.exec() == QDialog::Accepted) {
            field->setText(dialog.selectedFiles().join(kBetweenPaths));
            folder_ = dialog.directory().path();
        }
    });
    connect(field, &QLineEdit::textChanged, this, [this] {
        importButton_->setEnabled(!area_->text().isEmpty() && (!exits_->text().isEmpty() || people_->text().isEmpty()));
    });
    return field;
}

void ImportPlanDialog::startImport() {
    const auto imported = std::make_shared<ImportedScenario>();
    const auto work = [imported, area = area_->text(), exits = exits_->text().split(kBetweenPaths, Qt::SkipEmptyParts),
                       people = people_->text(),
                       existing = addsToScenario() ? openText_ : std::nullopt](const ProgressSink& /*progress*/) {
        PlanFiles files{
            readTextFile(area.toStdString()), {}, people.isEmpty() ? SourceFile() : readTextFile(people.toStdString())};
        for (const QString& exit : exits) {
            files.exits.push_back(readTextFile(exit.toStdString()));
        }
        *imported = importPlan(files, existing);
    };
    runInBackground(this, tr("Reading the plan…"), work,
                    [this, imported](const QString& problem) { finishImport(*imported, problem); });
}

void ImportPlanDialog::finishImport(const ImportedScenario& imported, const QString& problem) {
    QStringList lines;
    for (const Diagnostic& diagnostic : imported.diagnostics) {
        lines << worded(diagnostic);
    }
    if (!imported.text) {
        problems_->setPlainText(problem.isEmpty() ? lines.join('\n') : problem);
        problems_->show();
        return;
    }
    scenario_ = {area_->text().toStdString(), *imported.text};
    warnings_ = imported.diagnostics;
    accept();
}

} // namespace troupe
