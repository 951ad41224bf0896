#include "editors/calendar/calendar_model.h"

#include "core/agenda/conflicts.h"
#include "editors/calendar/calendar_text.h"
#include "editors/common/theme.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"

#include <QLocale>

namespace troupe {
namespace {

constexpr int kDaysInWeek = 7;
/// Far more than can be told apart on a screen. Each is laid out again at every edit.
constexpr std::size_t kMostShown = 20'000;

QDate weekStartOf(QDate date, Qt::DayOfWeek first) {
    return date.addDays(-((date.dayOfWeek() - first + kDaysInWeek) % kDaysInWeek));
}

ItemKey keyOf(const Agenda& agenda, const AgendaItem& occurrence) {
    return {agenda.entries[occurrence.entry].name, occurrence.period.start};
}

std::vector<CalendarWarning> conflictsIn(const Agenda& agenda, const Roster& roster, Period window) {
    std::vector<CalendarWarning> warnings;
    for (const Conflict& conflict : findConflicts(agenda, roster, window)) {
        CalendarWarning& warning = warnings.emplace_back(worded(conflict.message));
        for (const AgendaItem& occurrence : conflict.occurrences) {
            warning.items.push_back(keyOf(agenda, occurrence));
        }
    }
    return warnings;
}

/// Appointments for the same people share one. Red is kept for what is wrong.
std::vector<QColor> coloursOf(const Agenda& agenda) {
    const std::array choices{theme::colours().accent, theme::colours().violet, theme::colours().green,
                             theme::colours().pink, theme::colours().teal};
    std::map<std::string, std::size_t> order;
    std::vector<QColor> colours;
    for (const AgendaEntry& entry : agenda.entries) {
        const std::vector<std::string>& who = entry.appointment.who;
        colours.push_back(who.empty() || entry.broken
                              ? theme::colours().slate
                              : choices[order.emplace(who.front(), order.size()).first->second % choices.size()]);
    }
    return colours;
}

bool belongsIn(const ShownCalendar& calendar, const ShownItem& item, const AppointmentDetails& appointment) {
    if (calendar.term.empty() || appointment.where == calendar.term ||
        std::ranges::count(appointment.who, calendar.term) > 0) {
        return true;
    }
    return std::ranges::binary_search(calendar.party.rooms, item.room) ||
           std::ranges::any_of(calendar.party.people,
                               [&](PersonId person) { return std::ranges::binary_search(item.people, person); });
}

} // namespace

CalendarModel::CalendarModel(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), day_(localTimeOf(QDate::currentDate())) {
    connect(&workspace.document, &Document::edited, this, &CalendarModel::readText);
    connect(&workspace.document, &Document::replaced, this, [this] {
        isFresh_ = true;
        terms_.clear();
        selection_.reset();
        roomsGiven_.clear();
        conflicts_.clear();
        readText();
    });
    connect(&workspace.simulator, &Simulator::checked, this, &CalendarModel::followSimulator);
    connect(&workspace.simulator, &Simulator::stateChanged, this, &CalendarModel::lookAtTake);
}

void CalendarModel::setActive(bool active) {
    active_ = active;
    readText();
    followSimulator();
}

void CalendarModel::showDay(LocalTime day) {
    day_ = std::clamp(midnightBefore(day), localTimeOf(QDate(1800, 1, 1)), localTimeOf(QDate(9998, 12, 31)));
    lookForConflicts();
    arrange();
}

void CalendarModel::setSpan(Span span) {
    span_ = span;
    showDay(day_);
}

void CalendarModel::turn(int pages) {
    showDay(span_ == Span::Month ? localTimeOf(dateOf(day_).addMonths(pages))
                                 : day_ + kOneDay * pages * (span_ == Span::Day ? 1 : kDaysInWeek));
}

void CalendarModel::setCalendars(std::vector<std::string> terms) {
    terms_ = std::move(terms);
    arrange();
}

void CalendarModel::setShowsHistory(bool shown) {
    showsHistory_ = shown;
    emit changed();
}

void CalendarModel::select(std::optional<ItemKey> key) {
    selection_ = std::move(key);
    if (selection_ && selected() == nullptr &&
        (selection_->start < window().start || selection_->start >= window().end)) {
        showDay(selection_->start);
        return;
    }
    if (selection_ && selection_->start >= window().start && span_ != Span::Month) {
        day_ = midnightBefore(selection_->start);
    }
    emit changed();
}

Period CalendarModel::window() const {
    const QDate date = dateOf(day_);
    const auto days = [](QDate first, qint64 count) {
        return Period{localTimeOf(first), localTimeOf(first.addDays(count))};
    };
    const Qt::DayOfWeek firstDay = QLocale().firstDayOfWeek();
    switch (span_) {
    case Span::Day: return days(date, 1);
    case Span::WorkWeek: return days(weekStartOf(date, Qt::Monday), 5);
    case Span::Week: return days(weekStartOf(date, firstDay), kDaysInWeek);
    case Span::Month: break;
    }
    const QDate first = weekStartOf(date.addDays(1 - date.day()), firstDay);
    return days(first,
                first.daysTo(weekStartOf(date.addDays(date.daysInMonth() - date.day()), firstDay)) + kDaysInWeek);
}

const ShownItem* CalendarModel::selected() const {
    const auto found = std::ranges::find(items_, selection_, &ShownItem::key);
    return found == items_.end() ? nullptr : &*found;
}

std::chrono::seconds CalendarModel::runLength() const {
    const Production& production = workspace_.simulator.production();
    return std::chrono::seconds(production.ready() ? production.header->duration.value / kTicksPerSecond : 0);
}

std::optional<Period> CalendarModel::run() const {
    return agenda_->starts
               ? std::optional(Period{*agenda_->starts, agenda_->clockAt({runLength().count() * kTicksPerSecond})})
               : std::nullopt;
}

std::optional<LocalTime> CalendarModel::playhead() const {
    return agenda_->starts ? std::optional(agenda_->clockAt(fromSeconds(workspace_.playback.time()))) : std::nullopt;
}

const std::vector<ActivityBar>& CalendarModel::activitiesOf(PersonId person) const {
    const auto [known, isNew] = activities_.try_emplace(person);
    if (const ActorId actor = whereabouts_->actorOf(person); isNew && actor.valid()) {
        workspace_.playback.read(
            [&, &bars = known->second](const Take& take) { bars = barsOf(take.activitiesOf(actor)); });
    }
    return known->second;
}

void CalendarModel::readText() {
    if (!active_ || (!isFresh_ && agenda_->tree.source.text == workspace_.document.text())) {
        return;
    }
    const std::optional<LocalTime> earlierStart = agenda_->starts;
    agenda_ = std::make_shared<Agenda>(readAgenda(workspace_.document.source()));
    const bool followsRun = isFresh_ || !earlierStart || midnightBefore(*earlierStart) == day_;
    const bool startsElsewhere = agenda_->starts && (isFresh_ || agenda_->starts != earlierStart);
    showDay(followsRun && startsElsewhere ? *agenda_->starts : day_);
    if (std::exchange(isFresh_, false)) {
        emit restarted();
    }
}

void CalendarModel::followSimulator() {
    if (!active_) {
        return;
    }
    if (const Production& production = workspace_.simulator.production(); production.program != program_) {
        program_ = production.program;
        rosterIsCurrent_ = false;
        rosterJob_.start(
            [production](const auto& /*isWanted*/) { return std::make_shared<Roster>(makeRoster(production)); },
            [this](const std::shared_ptr<Roster>& roster) {
                roster_ = roster;
                rosterIsCurrent_ = true;
                emit rosterChanged();
                lookAtTake();
                showDay(day_);
            });
    }
    lookAtTake();
    arrange();
}

void CalendarModel::lookAtTake() {
    const Simulator& simulator = workspace_.simulator;
    const bool isSettled = rosterIsCurrent_ && program_ == simulator.production().program && !simulator.busy() &&
                           simulator.takeIsCurrent() && agenda_->starts;
    const std::shared_ptr<Take> take = isSettled ? workspace_.playback.take() : nullptr;
    if (take != nullptr && take == lookedAt_.lock()) {
        return;
    }
    takeJob_.cancel();
    lookedAt_.reset();
    activities_.clear();
    if (std::exchange(whereabouts_, nullptr) != nullptr && active_) {
        arrange();
    }
    if (take == nullptr || !active_) {
        return;
    }
    lookedAt_ = take;
    // The take is held for the sake of its file. This thread goes on using it, so the other opens its own.
    const auto look = [take, file = simulator.takeFile(), roster = roster_](const auto& isWanted) {
        try {
            return std::make_shared<Whereabouts>(Take(file), *roster, isWanted);
        } catch (const Failure&) {
            // Playback reports a damaged take.
            return std::shared_ptr<Whereabouts>();
        }
    };
    takeJob_.start(look, [this](const std::shared_ptr<Whereabouts>& whereabouts) {
        whereabouts_ = whereabouts;
        arrange();
    });
}

void CalendarModel::lookForConflicts() {
    conflictJob_.start([agenda = agenda_, roster = roster_,
                        days = window()](const auto& /*isWanted*/) { return conflictsIn(*agenda, *roster, days); },
                       [this](const std::vector<CalendarWarning>& conflicts) {
                           conflicts_ = conflicts;
                           arrange();
                       });
}

void CalendarModel::gatherWarnings() {
    warnings_.clear();
    const Check& check = workspace_.simulator.check();
    for (const Diagnostic& diagnostic : check.diagnostics) {
        const SourceLocation location = workspace_.document.locate(diagnostic.location, check.source);
        const auto holdsIt = [&](const Node& node) {
            return node.text == "schedule" && node.range.begin <= location.range.begin &&
                   location.range.begin < node.range.end;
        };
        const auto schedule = std::ranges::find_if(agenda_->tree.declarations, holdsIt);
        if (location.file == workspace_.document.source().name && schedule != agenda_->tree.declarations.end() &&
            diagnostic.severity == Severity::Error) {
            warnings_.push_back(
                {toQt((*schedule)["name"].text) + ": " + worded(diagnostic.message), {}, location, Severity::Error});
        }
    }
    warnings_.insert(warnings_.end(), conflicts_.begin(), conflicts_.end());
}

ShownItem CalendarModel::itemFor(const AgendaItem& occurrence, const QColor& colour) {
    const AppointmentDetails& appointment = (*agenda_)[occurrence];
    ShownItem item{occurrence, keyOf(*agenda_, occurrence), colour, roster_->peopleAt(appointment)};
    const std::vector<PlaceId> rooms = roster_->roomsFor(appointment);
    const ItemKey onItsDay{item.key.schedule, midnightBefore(item.key.start)};
    if (whereabouts_ && agenda_->starts && !rooms.empty() && !item.people.empty()) {
        const TimeSpan span{agenda_->runTimeAt(occurrence.period.start), agenda_->runTimeAt(occurrence.period.end)};
        if (span.end > Ticks{} && span.begin < whereabouts_->end()) {
            item.turnout = whereabouts_->turnoutOf(item.people, rooms, span);
            roomsGiven_[onItsDay] = item.turnout->room.valid() ? roster_->rooms[item.turnout->room.index()].name : "";
        }
    }
    const auto given = roomsGiven_.find(onItsDay);
    for (const PlaceId room : rooms) {
        if (rooms.size() == 1 || (given != roomsGiven_.end() && roster_->rooms[room.index()].name == given->second)) {
            item.room = room;
        }
    }
    return item;
}

void CalendarModel::arrange() {
    gatherWarnings();
    std::map<ItemKey, QStringList> warningsAbout;
    for (const CalendarWarning& warning : conflicts_) {
        for (const ItemKey& key : warning.items) {
            warningsAbout[key] << warning.text;
        }
    }
    const std::vector<QColor> colours = coloursOf(*agenda_);
    items_.clear();
    std::vector<AgendaItem> occurrences = agenda_->occurrencesIn(window());
    if (occurrences.size() > kMostShown) {
        const QString count = QLocale().toString(static_cast<qulonglong>(kMostShown));
        warnings_.insert(
            warnings_.begin(),
            {tr("Only the first %1 appointments are shown. Look at fewer days to see the rest.").arg(count)});
        occurrences.resize(kMostShown);
    }
    for (const AgendaItem& occurrence : occurrences) {
        ShownItem& item = items_.emplace_back(itemFor(occurrence, colours[occurrence.entry]));
        item.warnings = warningsAbout[item.key];
    }
    calendars_.clear();
    for (const std::string& term : terms_.empty() ? std::vector<std::string>(1) : terms_) {
        const auto party = roster_->parties.find(term);
        ShownCalendar& calendar =
            calendars_.emplace_back(term, party == roster_->parties.end() ? Party() : party->second);
        for (std::size_t index = 0; index < items_.size(); ++index) {
            if (belongsIn(calendar, items_[index], (*this)[items_[index]])) {
                calendar.items.push_back(index);
            }
        }
    }
    emit changed();
}

} // namespace troupe
