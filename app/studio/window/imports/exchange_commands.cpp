#include "app/studio/window/imports/exchange_commands.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/imports/assignment_dialog.h"
#include "core/base/file_limits.h"
#include "core/base/files.h"
#include "core/exchange/calendar/calendar_file.h"
#include "core/exchange/calendar/icalendar.h"
#include "core/exchange/calendar/schedules.h"
#include "core/exchange/cast/cast_import.h"
#include "core/exchange/date_messages.h"
#include "core/exchange/pddl/pddl_import.h"
#include "editors/calendar/calendar_text.h"
#include "editors/common/wording.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace troupe {

ExchangeCommands::ExchangeCommands(Workspace& workspace, FileCommands& files, QWidget* window)
    : QObject(window), workspace_(workspace), files_(files), window_(window) {}

std::optional<DateOrder> ExchangeCommands::askDateOrder(const Message& ambiguity) const {
    const auto argument = [&](std::size_t index) { return std::get<std::string>(ambiguity.arguments.at(index)); };
    const auto day = [&](std::size_t index) { return wordedDay(*parseLocalTime(argument(index)), tr("d MMMM yyyy")); };
    QMessageBox box(QMessageBox::Question, tr("Order of dates"),
                    tr("Which day is %1? The file's other dates will be read in the same way.").arg(toQt(argument(0))),
                    QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* dayFirst = box.addButton(day(1), QMessageBox::YesRole);
    const QPushButton* monthFirst = box.addButton(day(2), QMessageBox::NoRole);
    box.exec();
    if (box.clickedButton() == dayFirst) {
        return DateOrder::DayFirst;
    }
    return box.clickedButton() == monthFirst ? std::optional(DateOrder::MonthFirst) : std::nullopt;
}

void ExchangeCommands::importCalendar(const QString& file) {
    addToScenario(file, tr("Only note it in the script"),
                  [this](const std::string& path, auto dates, const Assignments& assigned, Diagnostics& diagnostics) {
                      return importSchedules(readCalendar(path, readFileUpTo(kLargestText, path), dates, diagnostics),
                                             path, workspace_.document.text(), assigned, diagnostics);
                  });
}

void ExchangeCommands::importCast(const QString& file) {
    addToScenario(file, tr("Add as a new person"),
                  [this](const std::string& path, auto dates, const Assignments& assigned, Diagnostics& diagnostics) {
                      return troupe::importCast(readCastList(readTextFile(path), dates, diagnostics),
                                                workspace_.document.text(), assigned, diagnostics);
                  });
}

void ExchangeCommands::importPddl(const QString& domain, const QString& problem) {
    try {
        const SourceFile rules = readTextFile(domain.toStdString());
        const ImportedTask task = troupe::importPddl(rules, readTextFile(problem.toStdString()));
        files_.startWith({QFileInfo(problem).baseName().toStdString() + ".trp", task.text}, task.warnings);
    } catch (const Failure& failure) {
        showError(window_, tr("The task could not be imported."), worded(failure));
    }
}

void ExchangeCommands::exportCalendar() {
    Diagnostics diagnostics;
    const std::vector<CalendarEntry> entries = readSchedules(workspace_.document.source(), diagnostics);
    if (refuses(diagnostics, tr("The calendar cannot be exported while the script has mistakes."))) {
        return;
    }
    if (entries.empty()) {
        showError(window_, tr("There is nothing to export."), tr("The scenario has no appointments."));
        return;
    }
    const QString path =
        askWhereToSave(window_, tr("Export calendar"), files_.suggestedPath(".ics"), {tr("iCalendar (*.ics)")});
    try {
        if (!path.isEmpty()) {
            replaceFile(path.toStdString(), writeIcalendar(entries));
            emit noted(tr("Wrote %1").arg(path));
        }
    } catch (const Failure& failure) {
        showError(window_, tr("The file could not be written."), worded(failure));
    }
}

void ExchangeCommands::addToScenario(const QString& path, const QString& forUnassigned, const Importer& importer,
                                     std::optional<DateOrder> dates) {
    const QString name = QFileInfo(path).fileName();
    const QString unreadable = tr("%1 could not be imported.").arg(name);
    Diagnostics diagnostics;
    ImportedLives imported;
    try {
        imported = importer(path.toStdString(), dates, {}, diagnostics);
        if (!hasErrors(diagnostics) && (!imported.people.unmatched().empty() || !imported.places.unmatched().empty())) {
            AssignmentDialog dialog(imported, forUnassigned, window_);
            if (dialog.exec() != QDialog::Accepted) {
                return;
            }
            diagnostics.clear();
            imported = importer(path.toStdString(), dates, dialog.assignments(), diagnostics);
        }
    } catch (const Failure& failure) {
        if (failure.diagnostic().message.id != messages::kDateAmbiguous.id) {
            showError(window_, unreadable, worded(failure));
        } else if (const std::optional<DateOrder> order = askDateOrder(failure.diagnostic().message)) {
            addToScenario(path, forUnassigned, importer, order);
        }
        return;
    }
    if (!refuses(diagnostics, unreadable)) {
        workspace_.document.replaceText(tr("Import %1").arg(name), imported.text);
        files_.report(tr("Imported %1. New people: %2, schedules: %3, routines: %4.")
                          .arg(name, QString::number(imported.newPeople), QString::number(imported.newSchedules),
                               QString::number(imported.newRoutines)) +
                      (diagnostics.empty() ? QString() : "\n" + wordedFew(diagnostics)));
    }
}

bool ExchangeCommands::refuses(const Diagnostics& diagnostics, const QString& heading) {
    Diagnostics errors = diagnostics;
    std::erase_if(errors, [](const Diagnostic& each) { return each.severity != Severity::Error; });
    if (!errors.empty()) {
        showError(window_, heading, wordedFew(errors));
    }
    return !errors.empty();
}

} // namespace troupe
