#pragma once

#include "tests/app/command_test.h"

#include <pugixml.hpp>

namespace troupe {

/// A report as a parser of XML sees it.
class ParsedPage {
public:
    explicit ParsedPage(const std::string& source) {
        const pugi::xml_parse_result result =
            document_.load_string(source.c_str(), pugi::parse_default | pugi::parse_ws_pcdata);
        EXPECT_TRUE(result) << result.description() << " at " << result.offset;
    }

    /// The text of each element or attribute that the XPath finds, with ordinary spaces for those that do not break.
    [[nodiscard]] std::vector<std::string> all(const std::string& path) const {
        constexpr std::string_view kNoBreak = "\u00a0";
        const pugi::xpath_query plain("string(.)");
        std::vector<std::string> texts;
        for (const pugi::xpath_node& found : document_.select_nodes(path.c_str())) {
            std::string& text = texts.emplace_back(plain.evaluate_string(found));
            for (std::size_t at = text.find(kNoBreak); at != std::string::npos; at = text.find(kNoBreak, at)) {
                text.replace(at, kNoBreak.size(), " ");
            }
        }
        return texts;
    }

    /// Of the first.
    [[nodiscard]] std::string text(const std::string& path) const {
        const std::vector<std::string> texts = all(path);
        return texts.empty() ? "(nothing at " + path + ")" : texts.front();
    }

    /// The cells of the first row in that section to begin with that one.
    [[nodiscard]] std::vector<std::string> row(const std::string& section, const std::string& first) const {
        return all("(//section[@id='" + section + "']//tr[td[1]='" + first + "'])[1]/td");
    }

    /// The value of the first card of that title.
    [[nodiscard]] std::string card(const std::string& title) const { return text("//div[dt='" + title + "']/dd"); }

    [[nodiscard]] pugi::xpath_node_set nodes(const char* path) const { return document_.select_nodes(path); }

private:
    pugi::xml_document document_;
};

class ReportTest : public CommandTest {
protected:
    /// Leaves the page in "report.html".
    ParsedPage report(const std::string& arguments) {
        EXPECT_THAT(troupe("report " + arguments + " -o report.html"), succeeds("Wrote report.html"));
        return ParsedPage(readFile("report.html"));
    }

    /// Leaves the take in "run.take".
    ParsedPage reportOn(const std::string& scenario, const std::string& runOptions = "") {
        replaceFile("run.trp", scenario);
        const CommandResult run = troupe("run run.trp -o run.take " + runOptions);
        EXPECT_THAT(run.status, testing::AnyOf(0, 3)) << run.errors;
        return report("run.take");
    }
};

/// Six people leave a room by one door after an alarm.
inline constexpr const char* kDrill = R"(scenario "Drill" {
  about "One room is emptied."  credit "Drawn by the office"
  starts 2026-05-04 09:00  lasts 90 s  ends when empty
}
use library.people
setting alarm_at = 20 s { about "When the bell rings." }
setting gap = 1 m
setting weather = "dry"
ground Floor { area rectangle((0, 0), (20, 10))  surface floor  walls 2.6 m }
wall Middle { along [(10, 0), (10, 10)] }
door Gap { from (10, 4) to (10 m, 4 m + gap) }
door Spare { from (10, 8) to (10, 9) }
place Room { area rectangle((0, 0), (10, 10)) }
role Gate: Exit
place Street: Gate { area rectangle((18, 0), (20, 10)) }
cast Guests: 6 Pedestrian in Room { 50% with Hurried }
cue Lock { at 5 s  effect Spare.open = false }
cue Alarm { at alarm_at  Guests does LeaveBy(Street) }
)";

inline constexpr const char* kDrillMeasures = R"(
measure Clear { time to clear Room  since Alarm }
measure Doorway { flow across Gap  since Alarm }
measure Crush { density in Room  since Alarm }
)";

} // namespace troupe
