#include "core/calendar/series.h"

#include "core/calendar/ical_time.h"
#include "core/calendar/limits.h"
#include "core/calendar/messages.h"

#include <algorithm>

namespace troupe {
namespace {

/// A rule that names a calendar holds a copy of that name.
struct Rule {
    explicit Rule(const std::string& text) : parsed(icalrecurrencetype_from_string(text.c_str())) {}
    Rule(const Rule&) = delete;
    Rule& operator=(const Rule&) = delete;
    ~Rule() { std::free(parsed.rscale); }

    icalrecurrencetype parsed;
};

/// A start from which the rule gives the same repeats after `wanted`, without going through the years before it.
LocalTime shortcutTo(LocalTime wanted, const Series& series, const icalrecurrencetype& rule) {
    if (rule.count > 0 || (rule.freq != ICAL_WEEKLY_RECURRENCE && rule.freq != ICAL_DAILY_RECURRENCE)) {
        return series.first.start;
    }
    const std::chrono::seconds cycle = std::chrono::weeks(rule.interval);
    return series.first.start + cycle * std::max<std::int64_t>(0, (wanted - series.first.end) / cycle - 1);
}

/// libical goes through an hourly rule hour by hour, even if none of them is a repeat.
LocalTime horizonOf(const icalrecurrencetype& rule, LocalTime from) {
    using namespace std::chrono;
    const LocalTime lastOfAll = local_days(year(kLastYearOfRepeats) / December / 31);
    const hours followed(static_cast<std::int64_t>(kMostRepeats) * rule.interval);
    return rule.freq == ICAL_HOURLY_RECURRENCE ? std::min<LocalTime>(from + followed, lastOfAll) : lastOfAll;
}

/// Up to `last`, and at least those that end after `first`.
std::variant<std::vector<LocalTime>, Message> repeatsOf(const Series& series, LocalTime first, LocalTime last) {
    Rule rule(series.rule);
    const LocalTime from = shortcutTo(std::min(first, last), series, rule.parsed);
    const LocalTime horizon = horizonOf(rule.parsed, from);
    // Otherwise libical would search centuries for a rule that never holds, such as one for 30 February.
    rule.parsed.until = toIcal(std::min(last, horizon));
    const std::unique_ptr<icalrecur_iterator, void (*)(icalrecur_iterator*)> repeats(
        icalrecur_iterator_new(rule.parsed, toIcal(from, series.allDay)), icalrecur_iterator_free);
    std::vector<LocalTime> starts;
    while (repeats != nullptr) {
        const std::optional<LocalTime> start = fromIcal(icalrecur_iterator_next(repeats.get()));
        if (!start || *start > last) {
            break;
        }
        if (starts.size() == kMostRepeats) {
            return messages::kTooManyRepeats(kMostRepeats, formatDate(*start));
        }
        starts.push_back(*start);
    }
    const bool hasRunOut = rule.parsed.count > 0 && std::ssize(starts) >= rule.parsed.count;
    if (last > horizon && !hasRunOut) {
        return messages::kRuleFollowedTooFar(formatDate(horizon));
    }
    return starts;
}

} // namespace

bool isValidRule(const std::string& rule) {
    const Rule parsed(rule);
    return parsed.parsed.freq != ICAL_NO_RECURRENCE && parsed.parsed.freq >= ICAL_HOURLY_RECURRENCE &&
           parsed.parsed.interval > 0 && icaltime_is_null_time(parsed.parsed.until) != 0;
}

std::variant<std::vector<Period>, Message> occurrencesOf(const Series& series, Period window,
                                                         const std::optional<Zone>& viewer) {
    // No two clocks differ by more.
    constexpr std::chrono::hours kSlack{27};
    std::vector<Period> periods = series.also;
    periods.push_back(series.first);
    if (!series.rule.empty()) {
        const auto starts = repeatsOf(series, window.start - kSlack,
                                      std::min(window.end + kSlack, series.until.value_or(LocalTime::max())));
        if (const auto* problem = std::get_if<Message>(&starts)) {
            return *problem;
        }
        for (const LocalTime start : std::get<std::vector<LocalTime>>(starts)) {
            periods.push_back({start, start + (series.first.end - series.first.start)});
        }
    }
    std::erase_if(periods, [&](const Period& period) {
        const auto holds = [&](const Period& exception) {
            return period.start >= exception.start && period.start < exception.end;
        };
        return period.end + kSlack < window.start || std::ranges::any_of(series.except, holds);
    });
    std::ranges::stable_sort(periods, {}, &Period::start);
    periods.erase(std::ranges::unique(periods, {}, &Period::start).begin(), periods.end());
    if (series.zone && viewer && !series.allDay) {
        for (Period& period : periods) {
            period = {viewer->toLocal(series.zone->toUtc(period.start)),
                      viewer->toLocal(series.zone->toUtc(period.end))};
        }
    }
    std::erase_if(periods, [&](const Period& period) {
        return period.start >= window.end || (period.end <= window.start && period.start < window.start);
    });
    return periods;
}

} // namespace troupe
