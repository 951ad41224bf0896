#include "editors/calendar/calendar_editor.h"

#include "editors/calendar/appointment_commands.h"
#include "editors/calendar/calendar_list.h"
#include "editors/calendar/calendar_text.h"
#include "editors/calendar/calendar_view.h"
#include "editors/calendar/repeat_fields.h"
#include "editors/common/notice_bar.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCalendarWidget>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>
#include <QWidgetAction>

namespace troupe {
namespace {

using Span = CalendarModel::Span;

constexpr int kListWidth = 176;

QBoxLayout* makeBar(QWidget* bar, int margin) {
    QBoxLayout* row = makeRow(bar);
    row->setContentsMargins(8, margin, 8, margin);
    row->setSpacing(4);
    // A narrow calendar loses the end of its bars, and does not keep the stage from having room.
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return row;
}

} // namespace

CalendarEditor::CalendarEditor(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      model_(new CalendarModel(workspace, this)),
      view_(new CalendarView(*model_)),
      commands_(new AppointmentCommands(workspace, *model_, this)),
      notice_(new NoticeBar),
      heading_(new QToolButton),
      spans_(new QButtonGroup(this)),
      warnings_(new QListWidget),
      run_(makeLabel({}, "muted")),
      goToRun_(makeButton(tr("Go there"), "link")),
      simulateDay_(makeButton({}, "link")) {
    warnings_->setObjectName("calendarWarnings");
    warnings_->setAccessibleName(tr("Warnings"));
    warnings_->setUniformItemSizes(true);
    warnings_->setIconSize({14, 14});
    warnings_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QSplitter* sides = makeSplitter(Qt::Horizontal, {new CalendarList(*model_), view_}, 1);
    sides->setCollapsible(0, true);
    sides->setSizes({kListWidth, 1000});
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeToolRow());
    column->addWidget(sides, 1);
    column->addWidget(notice_);
    column->addWidget(warnings_);
    column->addWidget(makeFooter());
    setMinimumWidth(600);
    setFocusProxy(view_);
    connectView();
    connect(model_, &CalendarModel::changed, this, &CalendarEditor::showState);
    connect(&workspace.document, &Document::edited, notice_, &QWidget::hide);
    connect(commands_, &AppointmentCommands::sourceRequested, this, &CalendarEditor::sourceRequested);
    connect(commands_, &AppointmentCommands::refused, this, [this](const QString& reason) {
        notice_->post(reason, {{tr("Show in the script"), [this] { commands_->showInScript(); }}, {tr("Close"), {}}});
    });
    const auto goTo = [this](const QListWidgetItem* item) { goToWarning(warnings_->row(item)); };
    connect(warnings_, &QListWidget::itemClicked, this, goTo);
    connect(warnings_, &QListWidget::itemActivated, this, goTo);
}

void CalendarEditor::showEvent(QShowEvent* /*event*/) {
    model_->setActive(true);
}

void CalendarEditor::hideEvent(QHideEvent* /*event*/) {
    model_->setActive(false);
}

QWidget* CalendarEditor::makeToolRow() {
    auto* bar = new QFrame;
    bar->setObjectName("viewBar");
    QBoxLayout* row = makeBar(bar, 5);
    QPushButton* create = makeButton(tr("New appointment"));
    connect(create, &QPushButton::clicked, this, [this] { commands_->create(view_->draftForNew()); });
    row->addWidget(create);
    row->addSpacing(4);
    for (const int pages : {-1, 1}) {
        auto* turn =
            new QAction(theme::icon(pages < 0 ? "left" : "right"), pages < 0 ? tr("Earlier") : tr("Later"), this);
        connect(turn, &QAction::triggered, this, [this, pages] { model_->turn(pages); });
        row->addWidget(makeToolButton(turn));
    }
    heading_->setObjectName("calendarHeading");
    heading_->setFont(theme::font(14, QFont::DemiBold));
    heading_->setToolTip(tr("Go to a date"));
    heading_->setFocusPolicy(Qt::TabFocus);
    connect(heading_, &QToolButton::clicked, this, &CalendarEditor::pickDay);
    row->addWidget(heading_);
    row->addStretch(1);
    for (const QString& name : {tr("Day"), tr("Work week"), tr("Week"), tr("Month")}) {
        auto* button = new QToolButton;
        button->setText(name);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        spans_->addButton(button, static_cast<int>(spans_->buttons().size()));
        row->addWidget(button);
    }
    connect(spans_, &QButtonGroup::idClicked, this, [this](int span) { model_->setSpan(static_cast<Span>(span)); });
    return bar;
}

QWidget* CalendarEditor::makeFooter() {
    auto* bar = new QFrame;
    bar->setObjectName("calendarFooter");
    bar->setFixedHeight(30);
    QBoxLayout* row = makeBar(bar, 0);
    auto* history = new QCheckBox(tr("What happened"));
    history->setToolTip(tr("Shows the take beside each calendar. A click there moves the playhead."));
    history->setChecked(model_->showsHistory());
    history->setFocusPolicy(Qt::TabFocus);
    connect(history, &QCheckBox::toggled, model_, &CalendarModel::setShowsHistory);
    connect(simulateDay_, &QPushButton::clicked, commands_, &AppointmentCommands::simulateDay);
    connect(goToRun_, &QPushButton::clicked, this, [this] {
        model_->showDay(model_->run()->start);
        view_->frameRun();
    });
    run_->setMinimumWidth(1);
    row->addWidget(run_);
    row->addWidget(goToRun_);
    row->addWidget(simulateDay_);
    row->addStretch(1);
    row->addWidget(history);
    return bar;
}

void CalendarEditor::connectView() {
    connect(view_, &CalendarView::createRequested, commands_, &AppointmentCommands::create);
    connect(view_, &CalendarView::moveRequested, commands_, &AppointmentCommands::move);
    connect(view_, &CalendarView::copyRequested, commands_, &AppointmentCommands::copy);
    connect(view_, &CalendarView::nudgeRequested, commands_, &AppointmentCommands::nudge);
    connect(view_, &CalendarView::openRequested, commands_, &AppointmentCommands::open);
    connect(view_, &CalendarView::deleteRequested, commands_, &AppointmentCommands::remove);
    connect(view_, &CalendarView::seekRequested, this, [this](LocalTime time, std::size_t calendar) {
        const std::optional<Period> run = model_->run();
        if (!run || !fallsOn(*run, midnightBefore(time))) {
            return;
        }
        workspace_.playback.seek(toSeconds(model_->agenda()->runTimeAt(std::clamp(time, run->start, run->end))));
        if (const ShownCalendar& shown = model_->calendars()[calendar];
            shown.isOfOnePerson() && model_->history() != nullptr) {
            workspace_.playback.select(model_->history()->actorOf(shown.party.people.front()));
        }
    });
    connect(&workspace_.playback, &Playback::timeChanged, view_, &CalendarView::followPlayhead);
    const auto add = [this](const QString& text, const QKeySequence& key, const auto& act) {
        QAction* action = view_->addAction(text, key, commands_, act);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
    };
    add(tr("Cu&t"), QKeySequence::Cut, [this] {
        commands_->clip();
        commands_->remove();
    });
    add(tr("&Copy"), QKeySequence::Copy, &AppointmentCommands::clip);
    add(tr("D&uplicate"), Qt::CTRL | Qt::Key_D, &AppointmentCommands::duplicate);
    add(tr("P&aste"), QKeySequence::Paste, &AppointmentCommands::paste);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view_, &QWidget::customContextMenuRequested, this, &CalendarEditor::offerMenu);
}

void CalendarEditor::pickDay() {
    QMenu menu(this);
    auto* month = new QCalendarWidget;
    restyle(*month);
    month->setSelectedDate(dateOf(model_->day()));
    auto* holder = new QWidgetAction(&menu);
    holder->setDefaultWidget(month);
    menu.addAction(holder);
    const auto choose = [&](QDate date) {
        model_->showDay(localTimeOf(date));
        menu.close();
    };
    connect(month, &QCalendarWidget::clicked, &menu, choose);
    connect(month, &QCalendarWidget::activated, &menu, choose);
    month->setFocus();
    menu.exec(heading_->mapToGlobal(heading_->rect().bottomLeft()));
}

void CalendarEditor::offerMenu(QPoint point) {
    QMenu menu(this);
    if (const ShownItem* item = model_->selected()) {
        menu.addAction(tr("&Open…"), commands_, &AppointmentCommands::open);
        menu.addActions(view_->actions());
        menu.addAction(tr("&Delete"), commands_, &AppointmentCommands::remove);
        menu.addAction(tr("Show in the &script"), commands_, &AppointmentCommands::showInScript);
        const std::optional<Period> run = model_->run();
        const Period period = item->occurrence.period;
        menu.addAction(tr("Move the &playhead here"), this,
                       [this, period] { emit view_->seekRequested(period.start, 0); })
            ->setEnabled(run && period.start <= run->end && period.end >= run->start);
        menu.addSeparator();
    } else {
        menu.addAction(view_->actions().constLast());
    }
    menu.addAction(tr("&New appointment…"), this, [this] { commands_->create(view_->draftForNew()); });
    menu.exec(view_->viewport()->mapToGlobal(point));
}

void CalendarEditor::goToWarning(int row) {
    const CalendarWarning warning = model_->warnings().at(static_cast<std::size_t>(row));
    if (warning.location) {
        emit sourceRequested(*warning.location);
    } else if (!warning.items.empty()) {
        model_->select(warning.items.front());
        view_->revealSelection();
    }
}

void CalendarEditor::showState() {
    const Period window = model_->window();
    const LocalTime day = model_->day();
    if (model_->span() == Span::Day || model_->span() == Span::Month) {
        heading_->setText(wordedDay(day, model_->span() == Span::Day ? tr("ddd d MMMM yyyy") : tr("MMMM yyyy")));
    } else {
        heading_->setText(wordedDay(window.start, tr("d MMM")) + " – " +
                          wordedDay(window.end - kOneDay, tr("d MMM yyyy")));
    }
    spans_->button(static_cast<int>(model_->span()))->setChecked(true);

    const std::optional<Period> run = model_->run();
    const auto isLeftOut = [&](const ShownItem& item) {
        const Period period = item.occurrence.period;
        return midnightBefore(period.start) == day && !(*model_)[item].series.allDay &&
               (period.start < run->start || period.end > run->end);
    };
    const bool runsThatDay = run && fallsOn(*run, day);
    run_->setText(run ? tr("Simulated: %1").arg(wordedPeriod(*run, false))
                      : tr("The scenario has no date yet. Drag over some hours to make its first appointment."));
    goToRun_->setVisible(run && !runsThatDay);
    simulateDay_->setText(runsThatDay ? tr("Simulate all of the day's appointments")
                                      : tr("Simulate %1 instead").arg(wordedDay(day)));
    simulateDay_->setVisible(
        run && (!runsThatDay || (run->end - run->start < kOneDay && std::ranges::any_of(model_->items(), isLeftOut))));
    listWarnings();
}

void CalendarEditor::listWarnings() {
    constexpr int kRowsShown = 3;
    constexpr std::size_t kMostListed = 500;
    const std::vector<CalendarWarning>& warnings = model_->warnings();
    const auto count = static_cast<int>(std::min(warnings.size(), kMostListed));
    const QIcon caution = count > 0 ? theme::icon("warning") : QIcon();
    while (warnings_->count() > count) {
        delete warnings_->takeItem(count);
    }
    for (int row = 0; row < count; ++row) {
        const CalendarWarning& warning = warnings[static_cast<std::size_t>(row)];
        QListWidgetItem* item = row < warnings_->count() ? warnings_->item(row) : new QListWidgetItem(warnings_);
        const LocalTime start = warning.items.empty() ? LocalTime() : warning.items.front().start;
        item->setText(warning.items.empty() ? warning.text
                                            : wordedPeriod({start, start}, false) + "   " + warning.text);
        item->setToolTip(plainToolTip(item->text()));
        item->setIcon(warning.severity == Severity::Error ? theme::icon("error") : caution);
    }
    warnings_->setVisible(count > 0);
    warnings_->setFixedHeight(std::min(count, kRowsShown) * std::max(warnings_->sizeHintForRow(0), 0) + 9);
}

} // namespace troupe
