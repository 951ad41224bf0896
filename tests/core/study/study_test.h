#pragma once

#include "core/base/files.h"
#include "core/study/study_folder.h"
#include "core/study/study_running.h"
#include "tests/support/failure_of.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace troupe {

/// Three people leave a hall when a bell rings. A post that is moved to 1 m stands where Ann does, which is an error.
inline constexpr const char* kStudiedHall = R"trp(scenario "Hall" { starts 08:00  lasts 40 s  ends when empty }
use library.people
setting length = 8 m { from 4 m to 30 m }
setting bell = 1 s
setting pace = 1.2 m/s
setting opens = 9:00 am { from 8:00 am to 6:00 pm }
setting share = 10%
setting guests = 2 { from 0 to 50 }
setting wet = false
setting mood = "calm" { one of "calm", "cross, very", "=SUM(A1)" }
setting post = 3 m
event Bell

ground Floor { area rectangle((0, 0), (length, 4 m)) }
wall Post { along [(post, 0.5 m), (post, 1.5 m)] }
place Room { area rectangle((0, 2), (2, 4)) }
place East: Exit { area rectangle((length - 1 m, 0 m), (length, 4 m)) }
actor Ann: Pedestrian at (1, 1)
cast Guests: guests Pedestrian in Room { routine LeaveBy(East) }
cue Ring { at bell  Ann does announce Bell then LeaveBy(East) }
)trp";

class StudyTest : public testing::Test {
protected:
    static Study plan(const StudyRequest& request, const std::string& more = "") {
        return planStudy({SourceFile{"hall.trp", kStudiedHall + more}}, request);
    }

    /// Sets the study up in a folder of that name and runs it.
    std::filesystem::path conduct(const std::string& name, const Study& study, const StudyControl& control = {}) {
        setUpStudy(study, scratch / name);
        runStudy(scratch / name, control);
        return scratch / name;
    }

    static std::string tablesIn(const std::filesystem::path& folder) {
        return readFile(folder / kStudyRunsTable) + readFile(folder / kStudySummaryTable);
    }

    ScratchFolder scratch;
};

} // namespace troupe
