#include "core/base/function_ref.h"
#include "core/base/spelling.h"
#include "core/base/text_encoding.h"
#include "core/base/trimming.h"
#include "core/exchange/calendar/ical_zones.h"
#include "core/exchange/calendar/icalendar.h"
#include "core/exchange/calendar/messages.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr std::chrono::days kDay{1};

/// A time as the file gives it.
struct Stamp {
    LocalTime time;
    bool isDate = false;
    std::optional<Zone> zone;

    /// On the clock of a series.
    [[nodiscard]] LocalTime in(const Series& series) const {
        const LocalTime local =
            zone && series.zone && zone->name() != series.zone->name() ? series.zone->toLocal(zone->toUtc(time)) : time;
        return series.allDay ? midnightBefore(local) : local;
    }

    /// What it names among the occurrences of a series.
    [[nodiscard]] Period among(const Series& series) const {
        return {in(series), in(series) + (isDate || series.allDay ? kDay : std::chrono::seconds(1))};
    }
};

/// An event of the file, which may be a change to one occurrence of another.
struct Version {
    CalendarEntry entry;
    std::string id;
    std::optional<Stamp> replaces;
    bool replacesTheRest = false;
    bool cancelled = false;
    int sequence = 0;
};

std::string trimmed(const char* text) {
    return std::string(withoutOuter(text == nullptr ? "" : text));
}

/// A line may be folded in the middle of a character, so this comes before decoding.
std::string unfolded(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] == '\n' && at + 1 < bytes.size() && (bytes[at + 1] == ' ' || bytes[at + 1] == '\t')) {
            text.resize(text.size() - (text.ends_with('\r') ? 1 : 0));
            ++at;
        } else {
            text += bytes[at];
        }
    }
    return text;
}

std::vector<icalproperty*> propertiesOf(icalcomponent* component, icalproperty_kind kind) {
    std::vector<icalproperty*> found;
    for (icalproperty* each = icalcomponent_get_first_property(component, kind); each != nullptr;
         each = icalcomponent_get_next_property(component, kind)) {
        found.push_back(each);
    }
    return found;
}

std::vector<icalcomponent*> componentsOf(icalcomponent* parent, icalcomponent_kind kind) {
    std::vector<icalcomponent*> found;
    for (icalcomponent* each = icalcomponent_get_first_component(parent, kind); each != nullptr;
         each = icalcomponent_get_next_component(parent, kind)) {
        found.push_back(each);
    }
    return found;
}

class EventReader {
public:
    EventReader(icalcomponent* event, IcalZones& zones, SourceLocation location)
        : event_(event),
          zones_(zones),
          version_{{.title = trimmed(icalcomponent_get_summary(event)), .declared = std::move(location)}} {}

    /// Nothing if it has no start.
    std::optional<Version> read() {
        refuseIfMisread();
        const std::optional<Stamp> start = stampOf(ICAL_DTSTART_PROPERTY);
        if (!start) {
            return std::nullopt;
        }
        series_ = {{start->time, start->time}, start->isDate, start->zone};
        readEnd();
        readRepeats();
        readPeople();
        version_.id = trimmed(icalcomponent_get_uid(event_));
        version_.replaces = stampOf(ICAL_RECURRENCEID_PROPERTY);
        version_.replacesTheRest =
            version_.replaces &&
            icalproperty_get_first_parameter(first(ICAL_RECURRENCEID_PROPERTY), ICAL_RANGE_PARAMETER) != nullptr;
        version_.cancelled = icalcomponent_get_status(event_) == ICAL_STATUS_CANCELLED;
        version_.sequence = icalcomponent_get_sequence(event_);
        return version_;
    }

    [[nodiscard]] const std::string& title() const { return version_.entry.title; }

private:
    [[nodiscard]] icalproperty* first(icalproperty_kind kind) const {
        return icalcomponent_get_first_property(event_, kind);
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw Failure(version_.entry.declared, messages::kEventUnreadable(title(), cause));
    }

    /// libical drops what it cannot read, and leaves a note. Only an empty value is harmless.
    void refuseIfMisread() const {
        for (icalproperty* error : propertiesOf(event_, ICAL_XLICERROR_PROPERTY)) {
            const std::string note = trimmed(icalproperty_get_xlicerror(error));
            const auto isAbout = [&](const char* name) { return note.find(name) != std::string::npos; };
            if (!isAbout("No value for") &&
                std::ranges::any_of(
                    std::array{"DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID"}, isAbout)) {
                fail(note);
            }
        }
    }

    Stamp stampOf(icalproperty* property, const icaltimetype& time) {
        const std::optional<LocalTime> local = fromIcal(time);
        if (!local) {
            fail(trimmed(icalproperty_as_ical_string(property)));
        }
        icalparameter* id = icalproperty_get_first_parameter(property, ICAL_TZID_PARAMETER);
        if (time.is_date != 0 || (id == nullptr && icaltime_is_utc(time) == 0)) {
            return {*local, time.is_date != 0};
        }
        return {*local, false,
                icaltime_is_utc(time) != 0 ? Zone::utc() : zones_.find(trimmed(icalparameter_get_tzid(id)), *local)};
    }

    std::optional<Stamp> stampOf(icalproperty_kind kind) {
        icalproperty* property = first(kind);
        return property == nullptr
                   ? std::nullopt
                   : std::optional(stampOf(property, icalvalue_get_datetime(icalproperty_get_value(property))));
    }

    // Some programs give a zero DURATION beside the real DTEND.
    void readEnd() {
        Period& period = series_.first;
        if (const std::optional<Stamp> end = stampOf(ICAL_DTEND_PROPERTY)) {
            period.end = end->in(series_);
        } else if (icalproperty* duration = first(ICAL_DURATION_PROPERTY)) {
            period.end += std::chrono::seconds(icaldurationtype_as_int(icalproperty_get_duration(duration)));
        }
        period.end = series_.allDay ? std::max(midnightBefore(period.end), period.start + kDay)
                                    : std::max(period.end, period.start);
    }

    void readRule(icalrecurrencetype rule) {
        if (const std::optional<LocalTime> until = fromIcal(rule.until)) {
            const Stamp last{*until, rule.until.is_date != 0,
                             icaltime_is_utc(rule.until) != 0 ? std::optional(Zone::utc()) : std::nullopt};
            series_.until = last.among(series_).end - std::chrono::seconds(1);
        }
        rule.until = icaltime_null_time();
        // The day on which a week starts matters only if weeks are skipped or counted.
        rule.week_start =
            rule.interval == 1 && rule.freq != ICAL_YEARLY_RECURRENCE ? ICAL_MONDAY_WEEKDAY : rule.week_start;
        series_.rule = trimmed(icalrecurrencetype_as_string(&rule));
        if (!isValidRule(series_.rule)) {
            fail(series_.rule);
        }
    }

    void readRepeats() {
        if (icalproperty* rule = first(ICAL_RRULE_PROPERTY)) {
            readRule(icalproperty_get_rrule(rule));
        }
        for (icalproperty* property : propertiesOf(event_, ICAL_EXDATE_PROPERTY)) {
            series_.except.push_back(stampOf(property, icalproperty_get_exdate(property)).among(series_));
        }
        for (icalproperty* property : propertiesOf(event_, ICAL_RDATE_PROPERTY)) {
            const icaldatetimeperiodtype extra = icalproperty_get_rdate(property);
            const bool isPeriod = icaltime_is_null_time(extra.time) != 0;
            const Stamp stamp = stampOf(property, isPeriod ? extra.period.start : extra.time);
            const LocalTime start =
                stamp.in(series_) +
                (stamp.isDate ? series_.first.start - midnightBefore(series_.first.start) : std::chrono::seconds());
            LocalTime end = start + (isPeriod ? std::chrono::seconds(icaldurationtype_as_int(extra.period.duration))
                                              : series_.first.end - series_.first.start);
            end = isPeriod && icaltime_is_null_time(extra.period.end) == 0
                      ? stampOf(property, extra.period.end).in(series_)
                      : end;
            series_.also.push_back({start, std::max(start, end)});
        }
    }

    void readPeople() {
        version_.entry.location = trimmed(icalcomponent_get_location(event_));
        for (const icalproperty_kind kind : {ICAL_ORGANIZER_PROPERTY, ICAL_ATTENDEE_PROPERTY}) {
            for (icalproperty* person : propertiesOf(event_, kind)) {
                icalparameter* answer = icalproperty_get_first_parameter(person, ICAL_PARTSTAT_PARAMETER);
                icalparameter* common = icalproperty_get_first_parameter(person, ICAL_CN_PARAMETER);
                std::string name = trimmed(common != nullptr ? icalparameter_get_cn(common)
                                                             : icalproperty_get_value_as_string(person));
                name.erase(0, lowerCase(name).starts_with("mailto:") ? name.find(':') + 1 : 0);
                const bool declines = answer != nullptr && icalparameter_get_partstat(answer) == ICAL_PARTSTAT_DECLINED;
                if (!declines && !name.empty() && std::ranges::count(version_.entry.attendees, name) == 0) {
                    version_.entry.attendees.push_back(std::move(name));
                }
            }
        }
    }

    icalcomponent* event_;
    IcalZones& zones_;
    Version version_;
    Series& series_ = version_.entry.series;
};

/// The change takes over the rest of the series, moved by as much as it moves its own occurrence.
void splitAt(Version& change, Series& series) {
    const LocalTime from = change.replaces->in(series);
    Series rest = series;
    const LocalTime start = Stamp{change.entry.series.first.start, false, change.entry.series.zone}.in(series);
    rest.first = {start, start + (change.entry.series.first.end - change.entry.series.first.start)};
    rest.also.clear();
    if (const std::size_t count = rest.rule.find(";COUNT="); count != std::string::npos) {
        const auto all =
            occurrencesOf(series, {series.first.start, series.first.start + std::chrono::years(100)}, std::nullopt);
        const auto* periods = std::get_if<std::vector<Period>>(&all);
        rest.until = periods == nullptr || periods->empty() ? from : periods->back().start;
        rest.rule.erase(count, rest.rule.find(';', count + 1) - count);
    }
    rest.until = rest.until ? std::optional(*rest.until + (start - from)) : std::nullopt;
    for (Period& exception : rest.except) {
        exception = {exception.start + (start - from), exception.end + (start - from)};
    }
    series.until = from - std::chrono::seconds(1);
    change.entry.series = std::move(rest);
}

std::vector<CalendarEntry> reconciled(std::vector<Version> versions) {
    std::map<std::pair<std::string, LocalTime>, Version*> latest;
    for (Version& version : versions) {
        Version*& known = latest[{version.id, version.replaces ? version.replaces->time : LocalTime::min()}];
        // Some feeds give many events one id. Only a higher sequence number makes one a newer version of another.
        if (known != nullptr && !version.id.empty() && (known->sequence != version.sequence || version.replaces)) {
            (known->sequence > version.sequence ? version : *known).id = "";
            (known->sequence > version.sequence ? version : *known).cancelled = true;
        }
        known = known == nullptr || known->sequence <= version.sequence ? &version : known;
    }
    for (Version& change : versions) {
        const auto whole = latest.find({change.id, LocalTime::min()});
        if (change.replaces && !change.id.empty() && whole != latest.end()) {
            Series& series = whole->second->entry.series;
            change.entry.series.rule.clear();
            if (change.replacesTheRest) {
                splitAt(change, series);
            }
            series.except.push_back(change.replaces->among(series));
        }
    }
    std::vector<CalendarEntry> entries;
    for (Version& version : versions) {
        if (!version.cancelled) {
            entries.push_back(std::move(version.entry));
        }
    }
    return entries;
}

/// For a text whose lines have not been unfolded.
std::vector<int> linesThatStartWith(std::string_view start, const std::string& text) {
    std::vector<int> lines;
    int line = 1;
    for (std::size_t at = 0; at < text.size(); at = std::min(text.find('\n', at), text.size()) + 1, ++line) {
        if (text.compare(at, start.size(), start) == 0) {
            lines.push_back(line);
        }
    }
    return lines;
}

/// libical lets any END close whatever is open. One too many would close the calendar and lose the events after it,
/// with no more than a line on standard error.
std::string withoutStrayEnds(std::string_view text, FunctionRef<void(std::size_t ordinal)> warn) {
    std::string kept;
    std::size_t depth = 0;
    bool isInCalendar = false;
    for (std::size_t ends = 0; !text.empty();) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());
        std::string words = lowerCase(line);
        std::erase(words, ' ');
        const bool isEnd = words.starts_with("end:");
        const bool endsCalendar = words.starts_with("end:vcalendar");
        if (!isEnd || depth > (endsCalendar || !isInCalendar ? 0U : 1U)) {
            kept += line;
            isInCalendar = depth == 0 ? words.starts_with("begin:vcalendar") : isInCalendar;
            depth = depth + (words.starts_with("begin:") ? 1 : 0) - (isEnd ? 1 : 0);
        } else if (!endsCalendar) {
            warn(ends);
        }
        ends += isEnd ? 1 : 0;
    }
    return kept;
}

} // namespace

std::vector<CalendarEntry> readIcalendar(const std::string& file, std::string_view bytes, Diagnostics& diagnostics) {
    const DecodedText folded = decodeText(bytes);
    const bool isWide = folded.format.encoding == Encoding::Utf16Little || folded.format.encoding == Encoding::Utf16Big;
    std::string text =
        decodeText(unfolded(isWide || folded.format.lineEnding == LineEnding::Cr ? folded.text : bytes)).text;
    std::erase(text, '\0');
    const std::string lowered = lowerCase(text);
    const std::size_t begin = lowered.find("begin:vcalendar");
    if (begin == std::string::npos || lowered.find("end:vcalendar", lowered.rfind("begin:v")) == std::string::npos) {
        throw Failure({file}, begin == std::string::npos ? messages::kNotACalendar() : messages::kCalendarCutShort());
    }
    const std::vector<int> ends = linesThatStartWith("end:", lowerCase(folded.text));
    text = withoutStrayEnds(std::string_view(text).substr(begin), [&](std::size_t ordinal) {
        diagnostics.push_back(
            {Severity::Warning, {file, ordinal < ends.size() ? ends[ordinal] : 0}, messages::kEndWithoutBegin()});
    });
    const std::unique_ptr<icalcomponent, void (*)(icalcomponent*)> root(icalparser_parse_string(text.c_str()),
                                                                        icalcomponent_free);
    if (root == nullptr) {
        throw Failure({file}, messages::kNotACalendar());
    }
    const std::vector<int> lines = linesThatStartWith("BEGIN:VEVENT", folded.text);
    std::vector<Version> versions;
    std::size_t ordinal = 0;
    const bool isOne = icalcomponent_isa(root.get()) == ICAL_VCALENDAR_COMPONENT;
    for (icalcomponent* calendar :
         isOne ? std::vector{root.get()} : componentsOf(root.get(), ICAL_VCALENDAR_COMPONENT)) {
        IcalZones zones(calendar, file, diagnostics);
        for (icalcomponent* event : componentsOf(calendar, ICAL_VEVENT_COMPONENT)) {
            const SourceLocation location{file, ordinal < lines.size() ? lines[ordinal++] : 0};
            EventReader reader(event, zones, location);
            if (std::optional<Version> version = reader.read()) {
                versions.push_back(std::move(*version));
            } else {
                diagnostics.push_back({Severity::Warning, location, messages::kEventWithoutStart(reader.title())});
            }
        }
    }
    return reconciled(std::move(versions));
}

} // namespace troupe
