#pragma once

#include "core/study/study.h"

// docs/studies.md describes the folder.

namespace troupe {

inline constexpr std::string_view kStudyRunsTable = "runs.csv";
inline constexpr std::string_view kStudySummaryTable = "summary.csv";

bool isStudyFolder(const std::filesystem::path& folder);

/// Throws what `setUpStudy` would, and changes nothing: for a folder of other files, or one whose study has another
/// scenario, version, duration or settings. Other seeds and other values of the same settings are welcome.
void checkStudyFolder(const Study& study, const std::filesystem::path& folder);

/// Makes the folder, or gives the study in it these seeds and values. Finished runs are never thrown away.
void setUpStudy(const Study& study, const std::filesystem::path& folder);

Study readStudy(const std::filesystem::path& folder);

/// Copies the finished runs of other folders of the same study into one, which may be new, and writes its tables. It
/// then has the seeds and the values of them all.
void gatherStudies(const std::vector<std::filesystem::path>& sources, const std::filesystem::path& folder);

} // namespace troupe
