#include "core/scenario/bundle.h"
#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::IsEmpty;

TEST(Examples, RunWithoutAProblem) {
    ASSERT_FALSE(bundledExamples().empty());
    for (const Example& example : bundledExamples()) {
        Rehearsal run = rehearse(bundledExample(example.name)->text, {.duration = fromSeconds(70)}, 0);
        // A whole day is cut short here, so its later cues are not reached.
        std::erase_if(run.problems,
                      [](const std::string& problem) { return problem.ends_with("the run ended at 70 s"); });
        EXPECT_THAT(run.problems, IsEmpty()) << example.name;
        EXPECT_THAT(run.find(EventKind::Stuck), IsEmpty()) << example.name;
        EXPECT_FALSE(run.find(EventKind::End).empty()) << example.name;
        for (const Event& start : run.find(EventKind::Start)) {
            ASSERT_TRUE(start.source && !start.reason.empty()) << example.name << ": " << start.action;
        }
    }
}

} // namespace
} // namespace troupe
