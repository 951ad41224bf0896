// Each limit of docs/limits.md that a command can meet, from both sides where that is quick.
#include "core/base/file_limits.h"
#include "core/exchange/csv.h"
#include "core/exchange/table_limits.h"
#include "core/program/limits.h"
#include "core/program/messages.h"
#include "core/scenario/parser.h"
#include "core/scenario/script_length.h"
#include "core/simulation/production.h"
#include "core/stage/layout_size.h"
#include "core/take/tape.h"
#include "core/world/world.h"
#include "tests/app/command_test.h"

#include <fmt/core.h>

namespace troupe {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The line for each number from 0, with that number as `{0}` and the next as `{1}`. They sort as they count.
std::string lines(std::size_t count, std::string_view line) {
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        text += fmt::format(fmt::runtime(line), fmt::format("{:06}", index), fmt::format("{:06}", index + 1)) + "\n";
    }
    return text;
}

std::string times(std::size_t count, std::string_view piece) {
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        text += piece;
    }
    return text;
}

std::string refusalOf(const std::function<void()>& work) try {
    work();
    return {};
} catch (const Failure& failure) {
    return failure.what();
}

auto refuses(const std::string& place, const std::string& cause) {
    return testing::FieldsAre(1, testing::_, AllOf(testing::StartsWith(place), HasSubstr(cause)));
}

class Limits : public CommandTest {
protected:
    using ScriptOfSize = std::function<std::string(std::size_t)>;

    CommandResult check(const std::string& script) {
        replaceFile("a.trp", script);
        return troupe("check a.trp");
    }

    CommandResult run(const std::string& script) {
        replaceFile("a.trp", script);
        return troupe("run a.trp -o a.take --threads 1");
    }

    void expectLimit(std::size_t limit, const std::string& cause, const ScriptOfSize& scriptOf) {
        EXPECT_THAT(check(scriptOf(limit)), testing::Field(&CommandResult::status, 0)) << cause;
        EXPECT_THAT(check(scriptOf(limit + 1)), refuses("a.trp:", cause));
    }

    CommandResult listRule(const std::string& rule, const std::string& until) {
        replaceFile("a.ics", "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nSUMMARY:Tea\nDTSTART:20260101T090000\nRRULE:" +
                                 rule + "\nEND:VEVENT\nEND:VCALENDAR\n");
        return troupe("calendar a.ics --from 2026-01-01 --to " + until);
    }

    static void makeHollow(const std::string& name, std::size_t size) {
        replaceFile(name, "");
        std::filesystem::resize_file(name, size);
    }
};

TEST_F(Limits, EveryReaderRefusesALargeFileUnread) {
    for (const char* name : {"a.trp", "a.csv", "a.ics", "a.xdsl", "a.pddl", "a.wkt"}) {
        makeHollow(name, kLargestText + 1);
    }
    for (const char* command :
         {"check a.trp", "import cast a.csv -o b.trp", "import calendar a.ics -o b.trp", "calendar a.ics -o b.ics",
          "network a.xdsl", "import network a.xdsl -o b.trp", "import pddl a.pddl a.pddl -o b.trp",
          "import plan a.wkt --exit a.wkt --people a.csv -o b.trp"}) {
        EXPECT_THAT(troupe(command), refuses("a.", "larger than 100 MB")) << command;
    }
    makeHollow("a.dxf", kLargestFile + 1);
    makeHollow("a.glb", kLargestFile + 1);
    EXPECT_THAT(troupe("import dxf a.dxf -o b.trp"), refuses("a.dxf", "larger than 1000 MB"));
    EXPECT_THAT(troupe("import model a.glb -o b.trp"), refuses("a.glb", "larger than 1000 MB"));
}

TEST_F(Limits, AFileIsReadUpToItsLimitAndAStreamNoFurther) {
    makeHollow("a.bin", kMegabyte);
    EXPECT_EQ(readFileUpTo(kMegabyte, "a.bin").size(), kMegabyte);
    EXPECT_THAT(refusalOf([] { readFileUpTo(kMegabyte - 1, "a.bin"); }), HasSubstr("larger than"));
    EXPECT_THAT(refusalOf([] { readFileUpTo(kMegabyte, "/dev/zero"); }), HasSubstr("larger than 1 MB"));
}

TEST_F(Limits, AScriptThatIsTooLongIsRefusedAndKeptWhole) {
    const std::string longest = times(kMostTokens, "#\n");
    EXPECT_FALSE(isTooLong(tokenise(longest)));
    const std::string tooLong = longest + "actor   Ann: Actor\n";
    EXPECT_THAT(check(tooLong), refuses("a.trp:5000001:1", "at most 5000000 words"));
    troupe("tidy a.trp");
    EXPECT_TRUE(readFile("a.trp").starts_with(tooLong));
}

TEST_F(Limits, DeepNestingIsNamedAsTheCauseWhateverElseTheWordsCouldMean) {
    for (const char* opener : {"repeat ", "if true then wait 1 s otherwise "}) {
        const auto routine = [&](std::size_t depth) {
            return "actor A: Actor { routine " + times(depth, opener) + "wait 1 s }";
        };
        EXPECT_THAT(check(routine(kDeepestNesting / 4)), succeeds());
        EXPECT_THAT(check(routine(kDeepestNesting + 1)), refuses("a.trp:1:", "nested more than 200 deep"));
    }
}

TEST_F(Limits, ActorsAndPropsAreCountedOverAllDeclarations) {
    expectLimit(kMostActors, "more than 250000 actors", [](std::size_t count) {
        return fmt::format("actor A: Actor\ncast B: 100000 Actor\ncast C: {} Actor", count - 100'001);
    });
    EXPECT_THAT(check("cast A: 2000000000 Actor"), refuses("a.trp:1:9", "more than 250000 actors"));
    EXPECT_THAT(check(fmt::format("prop A: Prop at (0, 0)\nprops B: {} Prop from (0, 0) to (9, 9)", kMostProps)),
                refuses("a.trp:2:", "more than 250000 props"));
}

TEST_F(Limits, NamesMetricsAndDeclarationsOfCostlyKindsAreCounted) {
    expectLimit(kLongestName, "at most 1000 bytes", [](std::size_t size) { return "role " + std::string(size, 'A'); });
    expectLimit(kMostMetrics, "R would have more than 1000 metrics",
                [](std::size_t count) { return "role R: Thing {\n" + lines(count, "metric m{0} = 1") + "}"; });
    EXPECT_THAT(check("role R {\n" + lines(kMostMetrics + 1, "signal s{0} = 1") + "}"),
                refuses("a.trp:", "1000 metrics"));
    expectLimit(500, "at most 500 declarations of the kind 'level'", [](std::size_t count) {
        return lines(count, "level L{0} {{ height {1} m }}") + "watch W { shows now }";
    });
    expectLimit(1000, "of the kind 'rule'",
                [](std::size_t count) { return lines(count, "rule r{0}(a: Actor) when true"); });
    expectLimit(5000, "of the kind 'grammar'",
                [](std::size_t count) { return lines(count, "grammar G{0} {{ phrase \"Hi\" }}"); });
    expectLimit(2000, "of the kind 'tree'",
                [](std::size_t count) { return lines(count, "tree T{0} by Actor {{ do wait 1 s }}"); });
    expectLimit(kMostDependentCasts, "at most 500 casts", [](std::size_t count) {
        return "cast H: 1 Actor\n" + lines(count, "cast C{0}: 1 Actor for each h in H");
    });
}

TEST_F(Limits, AChainOfAncestorsIsLimitedInEitherOrder) {
    const std::string cause = "at most 100 others";
    expectLimit(kMostAncestors, cause,
                [](std::size_t count) { return "role R000000: Thing\n" + lines(count - 1, "role R{1}: R{0}"); });
    expectLimit(kMostAncestors, cause, [](std::size_t count) {
        return lines(count - 1, "role R{0}: R{1}") + fmt::format("role R{:06}: Thing", count - 1);
    });
    expectLimit(kMostAncestors, cause,
                [](std::size_t count) { return "action A000000\n" + lines(count, "action A{1}: A{0}"); });
    expectLimit(kMostAncestors, cause, [](std::size_t count) {
        return lines(count, "action A{0}: A{1}") + fmt::format("action A{:06}", count);
    });
}

TEST_F(Limits, GroupsAndSubtreesAreLimitedAsIfWrittenOut) {
    const std::string first = "actor A: Actor\ngroup G000000: A\n";
    expectLimit(kDeepestInclusion, "at most 32 deep",
                [&](std::size_t count) { return first + lines(count, "group G{1}: G{0}"); });
    expectLimit(kMostInnerGroups, "at most 10000 others",
                [&](std::size_t count) { return first + "group All: A" + times(count, ", G000000"); });
    EXPECT_THAT(check(first + lines(20, "group G{1}: G{0}, G{0}")), refuses("a.trp:", "at most 10000 others"));
    const std::string leaf = "tree T000000 by Actor { do wait 1 s }\n";
    expectLimit(kDeepestInclusion, "subtrees can be at most 32 deep",
                [&](std::size_t count) { return leaf + lines(count, "tree T{1} by Actor {{ subtree T{0} }}"); });
    const std::string large = "tree Large by Actor {\n" + times(990, "check true\n") + "}\n";
    EXPECT_THAT(check(large + lines(kMostDiagramNodes / 990, "tree T{0} by Actor {{ subtree Large }}")),
                refuses("a.trp:", "more than 100000 nodes in all"));
}

TEST_F(Limits, StartingValuesWaitForEachOtherOnlySoDeep) {
    const auto script = [](std::size_t count) {
        return "scenario \"\" { lasts 1 s }\nrole R {\n" + lines(count, "metric m{0}: Number = m{1}") +
               fmt::format("metric m{:06} = 1 }}\nactor A: R", count);
    };
    EXPECT_THAT(run(script(kMostValuesWaiting)), succeeds());
    EXPECT_THAT(run(script(kMostValuesWaiting + 1)).errors, HasSubstr("more than 25 starting values wait"));
}

TEST_F(Limits, ARunWhoseArrivalsHaveNoEndStopsAndLeavesTheEarlierTake) {
    replaceFile("a.take", "earlier");
    EXPECT_THAT(run("arrivals Flood: Actor { every 1 s  in batches of 1000000 }"),
                refuses("a.trp:1:10", "with Flood, more than 250000 actors have come"));
    EXPECT_EQ(readFile("a.take"), "earlier");
}

TEST_F(Limits, ABacklogOfArrivalsStopsTheRun) {
    const auto script = [](std::size_t count) {
        return fmt::format("scenario \"\" {{ lasts 11 s }}\nground G {{ area rectangle((0, 0), (4, 4)) }}\n"
                           "arrivals Queue: Person at (2, 2) {{ at 0 s  in batches of {} }}",
                           count + 1);
    };
    EXPECT_EQ(run(script(kLongestBacklog)).status, 0);
    EXPECT_THAT(run(script(kLongestBacklog + 1)), refuses("a.trp:3:10", "more than 20000 arrivals"));
}

TEST_F(Limits, RepeatsAreCountedForEachRuleAndForAll) {
    EXPECT_THAT(listRule("FREQ=SECONDLY", "2026-01-02"), refuses("a.ics:2", "FREQ=SECONDLY"));
    EXPECT_THAT(listRule("FREQ=HOURLY;COUNT=2", "9999-01-01"), succeeds("10:00"));
    EXPECT_THAT(listRule("FREQ=YEARLY", "2582-06-01"), succeeds("2582-01-01"));
    EXPECT_THAT(listRule("FREQ=YEARLY", "2583-06-01"), refuses("a.ics:2", "only up to 2582-12-31"));
    EXPECT_THAT(listRule("FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30", "9999-01-01"), refuses("a.ics:2", "only up to 2060-"));
}

TEST_F(Limits, ModelsAndPlanningTasksAreLimited) {
    const auto importNested = [&](std::size_t depth) {
        replaceFile("a.gltf", R"({"asset": {"version": "2.0", "generator": "\"[["}, "extras": )" +
                                  times(depth - 1, "[") + times(depth - 1, "]") + "}");
        return troupe("import model a.gltf -o b.trp");
    };
    EXPECT_THAT(importNested(100), refuses("a.gltf", "no surfaces"));
    EXPECT_THAT(importNested(101), refuses("a.gltf", "nested more than 100 deep"));

    replaceFile("p.pddl", "(define (problem p) (:domain d) (:objects a - t000000) (:init) (:goal (and)))");
    const auto importTypes = [&](std::size_t count) {
        replaceFile("d.pddl", "(define (domain d) (:types\n" + lines(count, "t{0}") + "))");
        return troupe("import pddl d.pddl p.pddl -o b.trp");
    };
    EXPECT_EQ(importTypes(1000).status, 0);
    EXPECT_THAT(importTypes(1001), refuses("d.pddl:1002:1", "at most 1000 types"));
}

TEST(RunLimits, AnExpressionMayRunOutOfOperationsOnlySoOften) {
    const Production production = prepare({"a.trp", "actor Ann: Actor"}, {});
    World world(production.program, production.stage);
    Tape tape;
    const auto report = [&](const Message& problem) {
        return refusalOf(
            [&] { world.reportProblem(kNobody, production.program->castings.back().origin, problem, tape); });
    };
    for (int time = 0; time < kMostOverruns; ++time) {
        EXPECT_EQ(report(messages::kTooMuchWork(9)), "");
        EXPECT_EQ(report(messages::kCallsTooDeep(9)), "");
    }
    EXPECT_EQ(report(messages::kCallsTooDeep(9)), "");
    EXPECT_THAT(report(messages::kTooMuchWork(9)),
                HasSubstr("a.trp:1:7: at 0 s the run cannot go on, having met this 21 times"));
}

TEST(TableLimits, RowsColumnsAndCellsAreCounted) {
    const auto read = [](const std::string& text) {
        return readTable({"a.csv", text}, [](const TableRow& row) { return row.cells.front() == "name"; });
    };
    const auto refusal = [&](const std::string& text) { return refusalOf([&] { read(text); }); };
    EXPECT_EQ(read("name\n" + times(kMostTableRows, "a\n"))->rows.size(), kMostTableRows);
    EXPECT_THAT(refusal("name\n" + times(kMostTableRows + 1, "a\n")),
                HasSubstr("a.csv:500002: a table can have at most 500000 rows"));
    const std::string widest = "name" + times(kMostTableColumns - 1, ",") + "\n";
    EXPECT_EQ(refusal(widest + "a\n"), "");
    EXPECT_THAT(refusal("name\na" + times(kMostTableColumns, ",")),
                HasSubstr("a.csv:2: a table can have at most 16384 columns"));
    EXPECT_THAT(refusal(widest + times(kMostTableCells / kMostTableColumns + 1, "a\n")), HasSubstr("10000000 cells"));
    EXPECT_TRUE(read(times(kLatestTableHeader - 1, "title\n") + "name\n"));
    EXPECT_FALSE(read(times(kLatestTableHeader, "title\n") + "name\n"));
    EXPECT_TRUE(read("name," + std::string(kLongestHeading, 'a')));
    EXPECT_FALSE(read("name," + std::string(kLongestHeading + 1, 'a')));
}

/// So many lines each way, of which each crosses all that run the other way.
template <typename Piece>
std::vector<Piece> lattice(int across, int along) {
    std::vector<Piece> pieces(static_cast<std::size_t>(across + along));
    for (int index = 0; index < across + along; ++index) {
        const double at = index < across ? index : index - across;
        Piece& piece = pieces[static_cast<std::size_t>(index)];
        piece.name = std::to_string(index);
        piece.line =
            index < across ? std::vector<Point>{{at, -1}, {at, 1000}} : std::vector<Point>{{-1, at}, {1000, at}};
    }
    return pieces;
}

TEST(StageLimits, CrossingsAndCornersAreCounted) {
    Layout layout;
    const auto refusal = [&] { return refusalOf([&] { requireBuildableSize(layout); }); };
    layout.walls = lattice<Wall>(500, 500);
    layout.roads = lattice<Road>(100, 200);
    EXPECT_EQ(refusal(), "");
    layout.roads = lattice<Road>(100, 201);
    EXPECT_THAT(refusal(), HasSubstr("with '300', the roads cross each other more than 20000 times"));
    layout.walls = lattice<Wall>(500, 501);
    EXPECT_THAT(refusal(), HasSubstr("more than 250000 times"));

    layout = {};
    layout.props.emplace_back().footprint.resize(kMostCorners);
    EXPECT_EQ(refusal(), "");
    layout.props.back().footprint.emplace_back();
    EXPECT_THAT(refusal(), HasSubstr("more than 2000000 corners"));
}

} // namespace
} // namespace troupe
