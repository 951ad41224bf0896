#include "core/exchange/results/measure_tables.h"

#include "core/exchange/csv.h"
#include "core/take/measures/figures.h"

#include <fmt/core.h>

namespace troupe {
namespace {

std::string timeCell(Ticks time) {
    return formatNumber(toSeconds(time), 3);
}

std::string actorCell(ActorId actor, std::span<const ActorRecord> actors) {
    return actor.valid() && actor.index() < actors.size() ? csvCell(actors[actor.index()].name) : "";
}

void appendSamples(const MeasureResult& result, std::string& text) {
    const std::string name = csvCell(result.record.name);
    const Dimension dimension = result.record.dimension;
    const std::string unit = unitOf(dimension);
    for (const MeasureSample& sample : result.samples) {
        const auto summed = [&](double value) { return sample.summary.weight > 0 ? valueCell(value, dimension) : ""; };
        text +=
            fmt::format("{},{},{},{},{},{},{}\n", name, timeCell(sample.time), valueCell(sample.value, dimension), unit,
                        summed(sample.summary.mean), summed(sample.summary.least), summed(sample.summary.peak));
    }
}

void appendObservations(const MeasureResult& result, std::span<const ActorRecord> actors, std::string& text) {
    const std::string name = csvCell(result.record.name);
    const Dimension dimension = result.record.kind == MeasureKind::Flow ? Dimension{} : kDuration;
    const auto append = [&](Ticks time, ActorId actor, std::optional<double> value) {
        text += fmt::format("{},{},{},{},{}\n", name, timeCell(time), actorCell(actor, actors),
                            valueCell(value, dimension), unitOf(dimension));
    };
    auto shortfall = result.shortfalls.begin();
    const auto appendShortfallsBefore = [&](Ticks time) {
        for (; shortfall != result.shortfalls.end() && shortfall->time < time; ++shortfall) {
            append(shortfall->time, shortfall->actor, std::nullopt);
        }
    };
    for (const Observation& observation : result.observations) {
        appendShortfallsBefore(observation.time);
        append(observation.time, observation.actor, observation.value);
    }
    appendShortfallsBefore(kNever);
}

void appendFigures(const MeasureResult& result, std::span<const ActorRecord> actors, std::string& text) {
    for (const MeasureFigure& figure : figuresOf(result).figures) {
        text += fmt::format("{},{},{},{},{},{}\n", csvCell(result.record.name), nameOf(result.record.kind), figure.name,
                            valueCell(figure.value, figure.dimension), unitOf(figure.dimension),
                            actorCell(figure.actor, actors));
    }
}

} // namespace

std::string valueCell(std::optional<double> value, Dimension dimension) {
    constexpr int kDecimals = 6;
    return value ? formatNumber(inUnit(*value, dimension), kDecimals) : "";
}

std::string measureCsv(MeasureTable table, std::span<const MeasureResult> results,
                       std::span<const ActorRecord> actors) {
    constexpr std::array kHeaders{"measure,time,value,unit,mean,least,peak\n", "measure,time,actor,value,unit\n",
                                  "measure,kind,figure,value,unit,actor\n"};
    std::string text = kHeaders[static_cast<std::size_t>(table)];
    for (const MeasureResult& result : results) {
        switch (table) {
        case MeasureTable::Samples: appendSamples(result, text); break;
        case MeasureTable::Observations: appendObservations(result, actors, text); break;
        case MeasureTable::Figures: appendFigures(result, actors, text); break;
        }
    }
    return text;
}

} // namespace troupe
