#pragma once

#include "core/study/run_figures.h"
#include "core/study/study.h"

// The texts in a study's folder: study.json, and the lines of its journals.

namespace troupe {

/// What study.json holds.
struct StudyManifest {
    std::string version;
    std::string title;
    std::string scenarioName;
    /// Of the scenario with its assets and kept tracks, and of the library.
    std::string scenarioFingerprint;
    std::string libraryFingerprint;
    std::vector<std::string> libraryNames;
    StudyDesign design;

    friend bool operator==(const StudyManifest&, const StudyManifest&) = default;
};

StudyManifest manifestOf(const Study& study);
std::string encodeManifest(const StudyManifest& manifest);
/// Throws `Failure`.
StudyManifest decodeManifest(const SourceFile& file);

/// A finished run. It is known by its seed and values, and not by its row, so that a study can grow.
struct JournalRun {
    Seed seed{};
    /// The `identity` of each varied setting's value.
    std::map<std::string, std::string> values;
    std::map<std::string, std::optional<double>> figures;
    std::optional<Diagnostic> cause;
};

/// Nothing stands for a line that is damaged.
using JournalLine = std::variant<std::monostate, StudyFigure, JournalRun>;

JournalLine decodeJournalLine(std::string_view line);

/// Makes the lines for runs, with a line that describes each figure before its first use.
class JournalEncoder {
public:
    std::string encode(const StudyDesign& design, std::size_t row, const RowResult& result);

private:
    std::set<std::string> described_;
};

} // namespace troupe
