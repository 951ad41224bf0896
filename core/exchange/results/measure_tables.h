#pragma once

#include "core/take/measures/measure_records.h"

#include <span>

namespace troupe {

/// | table        | columns                                                |
/// |--------------|--------------------------------------------------------|
/// | Samples      | measure,time,value,unit,mean,least,peak                |
/// | Observations | measure,time,actor,value,unit; no value for a shortfall |
/// | Figures      | measure,kind,figure,value,unit,actor                   |
enum class MeasureTable : std::uint8_t { Samples, Observations, Figures };

constexpr std::array<std::string_view, 3> namesOf(MeasureTable /*tag*/) {
    return {"measures", "observations", "figures"};
}

/// Tidy CSV with a header, in English, one measure after the other. `actors` are the take's.
std::string measureCsv(MeasureTable table, std::span<const MeasureResult> results, std::span<const ActorRecord> actors);

/// A value in the `unitOf` its dimension, with up to six decimals. It is empty if there is none.
std::string valueCell(std::optional<double> value, Dimension dimension);

} // namespace troupe
