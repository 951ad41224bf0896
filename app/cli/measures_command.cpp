#include "app/cli/measures_command.h"

#include "app/cli/measure_messages.h"
#include "app/cli/messages.h"
#include "core/base/spelling.h"
#include "core/exchange/results/measure_tables.h"
#include "core/take/measures/figures.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace troupe {
namespace {

using Json = nlohmann::ordered_json;

std::string spanOf(const MeasureResult& result) {
    if (result.samples.empty()) {
        return "never began";
    }
    return fmt::format("from {} to {}", formatQuantity(toQuantity(result.samples.front().time)),
                       formatQuantity(toQuantity(result.samples.back().time)));
}

/// Those whom a measure left waiting, on their way or inside.
std::string listActors(const std::vector<Shortfall>& shortfalls, const Take& take) {
    constexpr std::size_t kMostNamed = 5;
    std::string names;
    for (const Shortfall& each : std::span(shortfalls).first(std::min(shortfalls.size(), kMostNamed))) {
        names.append(names.empty() ? "" : ", ").append(take.actors()[each.actor.index()].name);
    }
    return shortfalls.size() > kMostNamed ? names + ", ..." : names;
}

void printFigures(const MeasureResult& result, const Take& take, std::ostream& out) {
    out << fmt::format("{}: {} ({})\n", result.record.name, word(result.record.definition), spanOf(result));
    if (result.samples.empty()) {
        return;
    }
    for (const MeasureFigure& figure : figuresOf(result).figures) {
        const std::string who = figure.name == "remaining" ? listActors(result.shortfalls, take)
                                : figure.actor.valid()     ? take.actors()[figure.actor.index()].name
                                                           : std::string();
        out << fmt::format("  {:<14}{:<36}{}{}\n", figure.name, word(figure.label()), formatFigure(figure),
                           who.empty() ? "" : " (" + who + ")");
    }
}

Json jsonOf(const MeasureFigure& figure, const Take& take) {
    // The same number as in a table, and a count as a whole number.
    Json json{{"value", figure.value ? Json::parse(valueCell(figure.value, figure.dimension), nullptr, false) : Json()},
              {"unit", unitOf(figure.dimension)}};
    if (json["value"].is_discarded()) {
        json["value"] = nullptr;
    }
    if (figure.actor.valid()) {
        json["actor"] = take.actors()[figure.actor.index()].name;
    }
    return json;
}

Json jsonOf(const MeasureResult& result, const Take& take) {
    const MeasureFigures all = figuresOf(result);
    Json figures = Json::object();
    for (const MeasureFigure& figure : all.figures) {
        figures[std::string(figure.name)] = jsonOf(figure, take);
    }
    const bool began = !result.samples.empty();
    return {{"kind", nameOf(result.record.kind)},
            {"definition", word(result.record.definition)},
            {"since", began ? Json(toSeconds(result.samples.front().time)) : Json()},
            {"until", began ? Json(toSeconds(result.samples.back().time)) : Json()},
            {"headline", all.headline().name},
            {"figures", figures}};
}

std::string headlineOf(const MeasureResult& result) {
    const MeasureFigures all = figuresOf(result);
    if (result.samples.empty()) {
        return spanOf(result);
    }
    if (result.record.kind == MeasureKind::Clearing && !result.shortfalls.empty()) {
        return fmt::format("never cleared; {} still inside", result.shortfalls.size());
    }
    return fmt::format("{} {}", lowerCase(word(all.headline().label())), formatFigure(all.headline()));
}

} // namespace

std::vector<MeasureResult> measuresNamed(const std::vector<std::string>& names, const Take& take,
                                         const std::string& takeFile) {
    std::vector<MeasureResult> results = take.measures();
    if (results.empty()) {
        throw Failure({takeFile}, messages::kTakeHasNoMeasures());
    }
    std::vector<std::string> known(results.size());
    std::ranges::transform(results, known.begin(), [](const MeasureResult& each) { return each.record.name; });
    for (const std::string& name : names) {
        if (std::ranges::count(known, name) == 0) {
            throw Failure({takeFile}, withSuggestion(messages::kTakeLacksMeasure(name, listOf(known)), name, known));
        }
    }
    std::erase_if(results, [&](const MeasureResult& each) {
        return !names.empty() && std::ranges::count(names, each.record.name) == 0;
    });
    return results;
}

void listHeadlines(const Take& take, const Console& console) {
    for (const MeasureResult& result : take.measures()) {
        console.out << fmt::format("Measure {}: {}\n", result.record.name, headlineOf(result));
    }
}

ExitStatus perform(const MeasuresCommand& command, const Console& console) {
    const Take take(command.take);
    if (!take.complete()) {
        console.report({{Severity::Warning, {command.take}, messages::kUnfinishedTake(take.recordedUntil())}});
    }
    const std::vector<MeasureResult> results = measuresNamed(command.measures, take, command.take);
    if (!command.json) {
        for (const MeasureResult& result : results) {
            console.out << (&result == &results.front() ? "" : "\n");
            printFigures(result, take, console.out);
        }
        return ExitStatus::Done;
    }
    Json measures = Json::object();
    for (const MeasureResult& result : results) {
        measures[result.record.name] = jsonOf(result, take);
    }
    console.out << Json{{"measures", measures}}.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
    return ExitStatus::Done;
}

} // namespace troupe
