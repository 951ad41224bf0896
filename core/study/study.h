#pragma once

#include "core/simulation/production.h"
#include "core/store/project.h"
#include "core/study/study_design.h"

// A study is planned (here), set up in a folder (study_folder.h), run (study_running.h), read (study_results.h) and
// summed up (study_summary.h). All of these throw `Failure` for what the user can mend.

namespace troupe {

/// A study as the user types it.
struct StudyRequest {
    /// As `SeedList` reads them. Empty for the scenario's own seed.
    std::string seeds;
    /// Each with its values as `readVariation` reads them.
    std::vector<SettingValue> variations;
    std::vector<SettingValue> settings;
    std::optional<Ticks> duration;
};

/// All that is needed to make any of a study's runs.
struct Study {
    /// Its scenario is named without a folder.
    Project project;
    std::vector<SourceFile> library;
    StudyDesign design;
    std::string title;
    /// Of Troupe.
    std::string version;
};

/// Checks all that can be checked before the first run. Those in `library` take the place of the bundled files.
Study planStudy(Project project, const StudyRequest& request, const std::vector<SourceFile>& library = {});

/// What would ask for this design again.
StudyRequest requestFor(const StudyDesign& design);

/// Not ready if that row's variant has errors.
Production prepareRow(const Study& study, std::size_t row, const std::shared_ptr<const Stage>& earlierStage = nullptr);

/// Refuses a name that `StudyResults::figureNamed` could not find, however the runs turn out.
void checkFigureName(const Study& study, const std::string& name);

/// Makes a row's run again, as a take with the same figures. If it is cancelled or fails, the file stays as it was.
RunOutcome recordRow(const Study& study, std::size_t row, const std::filesystem::path& take,
                     const RunControl& control = {});

} // namespace troupe
