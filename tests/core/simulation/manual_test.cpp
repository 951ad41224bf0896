#include "core/scenario/bundle.h"
#include "tests/core/simulation/rehearsal.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>

namespace troupe {
namespace {

using testing::IsEmpty;

std::vector<std::string> scriptsIn(const std::string& page) {
    std::ifstream file(std::string(TROUPE_SOURCE_FOLDER) + "/" + page);
    std::vector<std::string> scripts;
    bool isInScript = false;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("```")) {
            isInScript = line == "```trp";
            scripts.resize(scripts.size() + (isInScript ? 1 : 0));
        } else if (isInScript) {
            scripts.back() += line + "\n";
        }
    }
    return scripts;
}

TEST(Manual, EveryScriptInItRunsWithoutAProblem) {
    std::vector<std::string> pages{"README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(TROUPE_SOURCE_FOLDER "/docs")) {
        if (entry.path().extension() == ".md") {
            pages.push_back("docs/" + entry.path().filename().string());
        }
    }
    std::size_t count = 0;
    for (const std::string& page : pages) {
        for (const std::string& script : scriptsIn(page)) {
            EXPECT_THAT(rehearse(script).problems, IsEmpty()) << page << "\n" << script;
            ++count;
        }
    }
    EXPECT_GT(count, 30);
}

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
