#include "editors/calendar/appointment_form.h"

#include "core/authoring/rules.h"
#include "editors/calendar/calendar_text.h"
#include "editors/calendar/people_field.h"
#include "editors/calendar/repeat_fields.h"
#include "editors/common/dialog_form.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/sentence/steps_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace troupe {
namespace {

using std::chrono::hours;

QTimeEdit* makeTimeField(LocalTime time, const QString& name) {
    auto* field = new QTimeEdit(timeOfDayOf(time));
    field->setDisplayFormat(timeOfDayOf(time).second() == 0 ? "HH:mm" : "HH:mm:ss");
    field->setAccessibleName(name);
    field->setWrapping(true);
    return field;
}

QComboBox* makeChoiceField(const QString& name, const QString& hint) {
    auto* field = new QComboBox;
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setAccessibleName(name);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMaxVisibleItems(16);
    field->lineEdit()->setPlaceholderText(hint);
    return field;
}

QStringList choicesOf(const Agenda& agenda, std::string AppointmentDetails::* steps, const Roster& roster) {
    QStringList choices;
    for (const AgendaEntry& entry : agenda.entries) {
        if (const QString text = toQt(entry.appointment.*steps); !text.isEmpty() && !text.contains('\n')) {
            choices << text;
        }
    }
    std::ranges::transform(roster.activities, std::back_inserter(choices), toQt);
    choices.removeDuplicates();
    return choices;
}

/// A list of ready steps, and a button that composes others. Returns what reads it.
std::function<std::string()>
addStepsField(QFormLayout& form, const QString& label, const QString& hint, const std::string& steps,
              const QStringList& choices,
              std::function<std::optional<std::string>(const QString&, const std::string&)> compose) {
    QComboBox* field = makeChoiceField(label, hint);
    field->addItems(choices);
    field->setCurrentIndex(-1);
    // The field has one line, so steps of several are kept beside it for as long as it is not typed in.
    const auto whole = std::make_shared<std::string>();
    const auto show = [field, whole](const std::string& text) {
        *whole = text;
        field->setEditText(toQt(text).simplified());
    };
    auto read = [field, whole] {
        return field->currentText() == toQt(*whole).simplified() ? *whole
                                                                 : field->currentText().trimmed().toStdString();
    };
    show(steps);
    QPushButton* button = makeCommand(AppointmentForm::tr("Steps…"), "", [=, compose = std::move(compose)] {
        if (const std::optional<std::string> composed = compose(label, read())) {
            show(*composed);
        }
    });
    button->setAutoDefault(false);
    button->setObjectName("composeSteps");
    button->setToolTip(AppointmentForm::tr("Composes the steps as a numbered list."));
    form.addRow(label, makeStrip({field, button}, 0));
    return read;
}

/// A series of whole days is shown with its last day, and with the hours that it would get if the tick were cleared.
Period shownPeriod(const Series& series) {
    return series.allDay ? Period{series.first.start + hours(9), series.first.end - kOneDay + hours(10)} : series.first;
}

} // namespace

AppointmentForm::AppointmentForm(AppointmentDetails appointment, const Roster& roster, const Agenda& agenda,
                                 Checker checker, QWidget* parent)
    : QDialog(parent),
      original_(std::move(appointment)),
      roster_(roster),
      checker_(std::move(checker)),
      title_(new QLineEdit(toQt(original_.title))),
      who_(new PeopleField(roster, original_.who)),
      where_(makeChoiceField(tr("Where"), tr("Wherever they are"))),
      startDate_(makeDateField(shownPeriod(original_.series).start, tr("Start date"))),
      startTime_(makeTimeField(shownPeriod(original_.series).start, tr("Start time"))),
      endDate_(makeDateField(shownPeriod(original_.series).end, tr("End date"))),
      endTime_(makeTimeField(shownPeriod(original_.series).end, tr("End time"))),
      allDay_(new QCheckBox(tr("All day"))),
      repeats_(new RepeatFields(original_.series, original_.hasNoFirstDay)),
      problem_(makeLabel({}, "problem")),
      start_(shownPeriod(original_.series).start) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 16);
    form->setSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);
    title_->setMinimumWidth(440);
    title_->setAccessibleName(tr("Title"));
    title_->selectAll();
    who_->setAccessibleName(tr("Who"));
    form->addRow(tr("Title"), title_);
    form->addRow(tr("Who"), who_);
    addPlace(*form);
    const auto compose = [this, &agenda](const QString& title, const std::string& steps) {
        const auto vocabulary = std::make_shared<const authoring::Vocabulary>(agenda.tree.source);
        const AppointmentDetails now = this->appointment();
        return composeSteps(this, title, vocabulary, authoring::viewpointOfAppointment(*vocabulary, now.who, now.where),
                            steps);
    };
    arrivalSteps_ = addStepsField(*form, tr("On arriving"), tr("Stand and wait for the start"), original_.arrivalSteps,
                                  choicesOf(agenda, &AppointmentDetails::arrivalSteps, roster), compose);
    steps_ = addStepsField(*form, tr("What to do"), tr("Stay until the end"), original_.steps,
                           choicesOf(agenda, &AppointmentDetails::steps, roster), compose);
    addTimes(*form);
    form->addRow(tr("Repeats"), repeats_);
    problem_->setObjectName("problem");
    problem_->setWordWrap(true);
    form->addRow(problem_);
    problem_->hide();
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setDefault(true);
    form->addRow(buttons);
}

AppointmentDetails AppointmentForm::appointment() const {
    AppointmentDetails result = original_;
    if (title_->text() != toQt(original_.title)) {
        result.title = title_->text().trimmed().toStdString();
    }
    result.who = who_->terms();
    if (where_->currentText() != toQt(shownTerm(original_.where))) {
        result.where = roster_.termFor(where_->currentText().trimmed().toStdString());
    }
    result.arrivalSteps = arrivalSteps_();
    result.steps = steps_();

    // Exceptions follow a change of the time of day, but not one of the first day.
    const Period wanted = period();
    const Period was = original_.series.first;
    const LocalTime sameDay = midnightBefore(was.start) + (wanted.start - midnightBefore(wanted.start));
    Series series = moved(original_.series, was, {sameDay, sameDay + (was.end - was.start)}).value_or(original_.series);
    series.first = wanted;
    series.allDay = allDay_->isChecked();
    result.series = repeats_->appliedTo(std::move(series));
    result.hasNoFirstDay = repeats_->hasNoFirstDay();
    return result;
}

void AppointmentForm::accept() {
    const bool isBackwards = allDay_->isChecked() ? period().end <= period().start : period().end < period().start;
    QString problem = isBackwards ? tr("The appointment ends before it starts.") : repeats_->problem();
    problem = problem.isEmpty() ? checker_(appointment()) : problem;
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    if (problem.isEmpty()) {
        QDialog::accept();
    }
}

void AppointmentForm::addPlace(QFormLayout& form) {
    for (const std::string& term : termsOfKind(roster_, {Party::Kind::Room, Party::Kind::KindOfRoom})) {
        const Party& party = roster_.parties.at(term);
        const bool isOne = party.kind == Party::Kind::Room;
        where_->addItem(isOne ? QIcon() : theme::icon("dice"), toQt(shownTerm(term)));
        where_->setItemData(where_->count() - 1,
                            isOne ? wordedCapacity(roster_.rooms[party.rooms.front().index()])
                                  : tr("Whichever of these is free"),
                            Qt::ToolTipRole);
    }
    where_->setCurrentIndex(-1);
    where_->setEditText(toQt(shownTerm(original_.where)));
    form.addRow(tr("Where"), where_);
}

void AppointmentForm::addTimes(QFormLayout& form) {
    const auto addLine = [&](const QString& label, std::initializer_list<QWidget*> parts) {
        QBoxLayout* row = makeRow();
        row->setSpacing(8);
        std::ranges::for_each(parts, [&](QWidget* part) { row->addWidget(part); });
        row->addStretch(1);
        form.addRow(label, row);
    };
    const Series& series = original_.series;
    addLine(tr("Start"), {startDate_, startTime_, allDay_});
    addLine(tr("End"), {endDate_, endTime_, makeLabel(series.zone ? toQt(series.zone->name()) : QString(), "muted")});
    connect(allDay_, &QCheckBox::toggled, startTime_, &QWidget::setHidden);
    connect(allDay_, &QCheckBox::toggled, endTime_, &QWidget::setHidden);
    allDay_->setChecked(series.allDay);
    connect(startDate_, &QDateEdit::dateChanged, this, &AppointmentForm::followStart);
    connect(startTime_, &QTimeEdit::timeChanged, this, &AppointmentForm::followStart);
}

/// The appointment keeps its length.
void AppointmentForm::followStart() {
    const LocalTime start = localTimeOf(startDate_->date(), startTime_->time());
    const LocalTime end = localTimeOf(endDate_->date(), endTime_->time()) + (start - std::exchange(start_, start));
    endDate_->setDate(dateOf(end));
    endTime_->setTime(timeOfDayOf(end));
    repeats_->setFirstDay(start);
}

Period AppointmentForm::period() const {
    if (allDay_->isChecked()) {
        return {localTimeOf(startDate_->date()), localTimeOf(endDate_->date()) + kOneDay};
    }
    return {localTimeOf(startDate_->date(), startTime_->time()), localTimeOf(endDate_->date(), endTime_->time())};
}

} // namespace troupe
