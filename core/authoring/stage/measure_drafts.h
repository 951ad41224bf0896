#pragma once

#include "core/authoring/stage/stage_pieces.h"
#include "core/take/measures/measure_records.h"

// The script of new measures. Each passes the checker as it is, and has a name that is free.

namespace troupe::authoring {

inline constexpr auto kMeasureKeyword = "measure";

struct MeasureDraft {
    MeasureKind kind = MeasureKind::Expression;
    std::string name;
    std::string clauses;

    /// All that follows the name.
    [[nodiscard]] std::string block() const;
    [[nodiscard]] std::string text() const { return kMeasureKeyword + (" " + spellName(name)) + block(); }
};

/// What can be measured at a door, a flight, a place or a service point, apart from travel times.
std::vector<MeasureDraft> draftsAt(const Script& script, const Piece& piece);
/// The places to which the time from a place can be measured, the exits first.
std::vector<const Piece*> goalsFrom(const Script& script, const std::vector<Piece>& pieces, const Piece& start);
MeasureDraft travelDraft(const Script& script, const Piece& start, const Piece& goal);
/// Across a line for a flow, and otherwise within the outline. `level` is empty for the ground.
MeasureDraft drawnDraft(const Script& script, MeasureKind kind, const std::vector<Point>& points,
                        const std::string& level);
/// `self`, if it is not empty, is how the script speaks of the actor within whom the expression is read.
MeasureDraft expressionDraft(const Script& script, const std::string& expression, const std::string& self = {});
/// At the likeliest spot that the scenario has for that kind.
MeasureDraft usualDraft(const Script& script, MeasureKind kind);

} // namespace troupe::authoring
