#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "core/agenda/conflicts.h"
#include "core/agenda/messages.h"
#include "core/base/file_limits.h"
#include "core/base/files.h"
#include "core/calendar/limits.h"
#include "core/calendar/messages.h"
#include "core/exchange/calendar/calendar_file.h"
#include "core/exchange/calendar/icalendar.h"
#include "core/exchange/calendar/schedules.h"
#include "core/store/project.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace troupe {
namespace {

struct Listed {
    Period period;
    std::string title;
};

std::vector<CalendarEntry> entriesIn(const CalendarCommand& command, Diagnostics& diagnostics) {
    const std::string& file = command.file;
    const std::string ending = endingOf(file);
    const bool isScenario = command.conflicts || ending == ".trp" || ending == ".troupe" ||
                            (ending.empty() && !std::filesystem::exists(file));
    return isScenario ? readSchedules(loadProject(file).scenario, diagnostics)
                      : readCalendar(file, readFileUpTo(kLargestText, file), command.dates, diagnostics);
}

Diagnostics conflictsIn(const Project& project, Period window) {
    const Production production = prepare(project.scenario, {.kept = project.keptTracks, .assets = project.assets});
    if (!production.ready()) {
        return production.diagnostics;
    }
    const Agenda agenda = readAgenda(project.scenario);
    Diagnostics warnings;
    for (const Conflict& conflict : findConflicts(agenda, makeRoster(production), window)) {
        const auto [entry, period] = conflict.occurrences.front();
        warnings.push_back(
            {Severity::Warning, agenda.tree.locate(agenda.entries[entry].range),
             messages::kConflictAt(formatDate(period.start), formatTimeOfDay(period.start), conflict.message)});
    }
    return warnings;
}

std::vector<Listed> listOf(const std::vector<CalendarEntry>& entries, const CalendarCommand& command) {
    std::vector<Listed> list;
    for (const CalendarEntry& entry : entries) {
        const auto found = occurrencesOf(entry.series, {*command.from, *command.to}, command.zone);
        if (const auto* problem = std::get_if<Message>(&found)) {
            throw Failure(entry.declared, *problem);
        }
        for (const Period& period : std::get<std::vector<Period>>(found)) {
            list.push_back({period, entry.title});
        }
        if (list.size() > kMostOccurrences) {
            throw Failure(entry.declared, messages::kTooManyOccurrences(kMostOccurrences, formatDate(*command.to)));
        }
    }
    std::ranges::sort(list, {},
                      [](const Listed& each) { return std::tie(each.period.start, each.title, each.period.end); });
    return list;
}

void print(const std::vector<Listed>& list, bool asJson, std::ostream& out) {
    auto rows = nlohmann::ordered_json::array();
    for (auto [period, title] : list) {
        if (asJson) {
            rows.push_back({{"start", formatIso(period.start)}, {"end", formatIso(period.end)}, {"title", title}});
            continue;
        }
        std::ranges::replace_if(title, [](unsigned char letter) { return letter < ' '; }, ' ');
        const bool isOneDay = midnightBefore(period.start) == midnightBefore(period.end);
        out << fmt::format("{} {} to {}{}  {}\n", formatDate(period.start), formatTimeOfDay(period.start),
                           isOneDay ? "" : formatDate(period.end) + " ", formatTimeOfDay(period.end), title);
    }
    if (asJson) {
        out << rows.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    }
}

} // namespace

ExitStatus perform(const CalendarCommand& command, const Console& console) {
    Diagnostics diagnostics;
    const std::vector<CalendarEntry> entries = entriesIn(command, diagnostics);
    // First, since this refuses a time with more appointments than could be searched for conflicts.
    const std::vector<Listed> list =
        command.from && !hasErrors(diagnostics) ? listOf(entries, command) : std::vector<Listed>();
    if (command.conflicts && !hasErrors(diagnostics)) {
        diagnostics = conflictsIn(loadProject(command.file), {*command.from, *command.to});
    }
    console.report(diagnostics);
    if (hasErrors(diagnostics)) {
        return ExitStatus::BadInput;
    }
    if (command.from) {
        print(list, command.json, console.out);
    }
    if (!command.output.empty()) {
        protectInputs(command.output, {command.file});
        protectOtherKinds(command.output, ".ics");
        replaceFile(command.output, writeIcalendar(entries));
    }
    return ExitStatus::Done;
}

} // namespace troupe
