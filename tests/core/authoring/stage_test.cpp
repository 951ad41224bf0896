#include "core/authoring/clipping.h"
#include "core/authoring/stage/stage_edits.h"
#include "core/program/compile.h"
#include "core/program/program.h"
#include "core/scenario/bundle.h"

#include <gmock/gmock.h>

namespace troupe::authoring {
namespace {

using testing::HasSubstr;

Script scriptOf(std::string text) {
    return Script(SourceFile{"test.trp", std::move(text)});
}

const Piece& named(const std::vector<Piece>& pieces, const std::string& name) {
    return *std::ranges::find(pieces, name, [](const Piece& each) { return each.handle.name; });
}

/// The text after the pieces of those names, with what is attached to them, have been reshaped.
std::string after(const std::string& text, const std::vector<std::string>& names, const Reshaping& reshaping) {
    const Script script = scriptOf(text);
    const std::vector<Piece> all = piecesOf(script, nullptr);
    Pieces chosen;
    std::ranges::transform(names, std::back_inserter(chosen),
                           [&](const std::string& name) { return &named(all, name); });
    chosen = withAttached(script, all, chosen);
    return applyEdits(text, rewrite(script, chosen, reshaped(chosen, reshaping)));
}

TEST(StageEdits, ChangeOnlyTheNumbersThatMove) {
    EXPECT_EQ(after("wall W { along [(0,0),  # west\n (-4 m, 2.50)] }", {"W"}, shifting({1.5, 0})),
              "wall W { along [(1.5,0),  # west\n (-2.5 m, 2.50)] }");
}

TEST(StageEdits, KeepACoordinateTiedToItsSetting) {
    const std::string settings = "setting gap = 2 m  setting n = 3\n";
    EXPECT_EQ(after(settings + "door D { from (17 m + gap, n) to (gap, n - 1) }", {"D"}, shifting({1, -2})),
              settings + "door D { from (18 m + gap, n - 2) to (gap + 1 m, n - 3) }");
}

TEST(StageEdits, MoveWhatIsPlacedFromAPropOnlyOnce) {
    const std::string text = "prop P: Prop at (1, 1)\nactor A: Person at P.position + (1, 0)";
    EXPECT_EQ(after(text, {"P", "A"}, shifting({2, 0})),
              "prop P: Prop at (3, 1)\nactor A: Person at P.position + (1, 0)");
    EXPECT_EQ(after(text, {"A"}, shifting({2, 0})), "prop P: Prop at (1, 1)\nactor A: Person at P.position + (3, 0)");
}

TEST(StageEdits, TurnARectangleIntoAPolygonOnlyWhenItIsAskew) {
    const std::string text = "place P { area rectangle((0, 0), (4, 2)) }";
    EXPECT_EQ(after(text, {"P"}, turning({}, fromDegrees(90))), "place P { area rectangle((0, 0), (-2, 4)) }");
    EXPECT_THAT(after(text, {"P"}, turning({}, fromDegrees(30))),
                HasSubstr("area [(0, 0), (3.464, 2), (2.464, 3.732), (-1, 1.732)]"));
}

TEST(StageEdits, TurnThePropWithItsPlace) {
    EXPECT_EQ(after("prop P: Prop at (2, 0) { scale = 2 }", {"P"}, turning({}, fromDegrees(90))),
              "prop P: Prop at (0, 2) facing 90 deg { scale = 2 }");
}

TEST(StageEdits, TakeARoomsWallsAndDoorsAlong) {
    const std::string room =
        "place R { area rectangle((0, 0), (4, 3)) }\nwall W { along [(0, 0), (4, 0), (4, 3), (0, 3), (0, 0)] }\n"
        "door D { from (4, 1) to (4, 2) }\ndoor Far { from (9, 1) to (9, 2) }";
    EXPECT_EQ(after(room, {"R"}, stretching({{0, 0}, {4, 3}}, {{0, 0}, {8, 6}})),
              "place R { area rectangle((0, 0), (8, 6)) }\nwall W { along [(0, 0), (8, 0), (8, 6), (0, 6), (0, 0)] }\n"
              "door D { from (8, 2.5) to (8, 3.5) }\ndoor Far { from (9, 1) to (9, 2) }");
}

TEST(StagePieces, ShowADoorAsWideAsTheCompilerMakesIt) {
    for (const std::string width : {"gap", "max(gap, 1 m)"}) {
        const std::string text = "setting gap = 10 m\ndoor D { from (0, 0) to (3, 4)  width " + width + " }";
        const auto program = compile({"test.trp", text}).program;
        ASSERT_NE(program, nullptr);
        const Door& door = program->header.layout.doors.at(0);
        EXPECT_LT(length(door.from - Point{-1.5, -2}) + length(door.to - Point{4.5, 6}), 1e-9);
        const Script script = scriptOf(text);
        EXPECT_THAT(piecesOf(script, &program->header.layout).at(0).figures.at(0).points,
                    testing::ElementsAre(door.from, door.to));
    }
}

TEST(StageEdits, KeepTheWidthOfADoorThatIsMovedOrTurned) {
    const std::string text = "setting gap = 3 m\ndoor D { from (1, 0) to (2, 0)  width gap }";
    EXPECT_EQ(after(text, {"D"}, shifting({1, 2})), "setting gap = 3 m\ndoor D { from (2, 2) to (3, 2)  width gap }");
    EXPECT_EQ(after(text, {"D"}, turning({}, fromDegrees(90))),
              "setting gap = 3 m\ndoor D { from (0, 1) to (0, 2)  width gap }");
}

TEST(StageEdits, ResizeADoorWhereItsWidthIsWritten) {
    const auto widened = [](const std::string& width) {
        return after("setting gap = 3 m { from 1 m to 4 m }\ndoor D { from (1, 0) to (2, 0)  width " + width + " }",
                     {"D"}, movingCorner({.points = {{3, 0}}}, 0, {5, 0}));
    };
    EXPECT_EQ(widened("gap"), "setting gap = 5 m { from 1 m to 5 m }\ndoor D { from (2, 0) to (3, 0)  width gap }");
    EXPECT_EQ(widened("3 m"), "setting gap = 3 m { from 1 m to 4 m }\ndoor D { from (2, 0) to (3, 0)  width 5 m }");
    EXPECT_THAT(widened("gap / 3 + 2 m"), HasSubstr("width gap / 3 + 4 m }"));
}

TEST(StageEdits, ChangeASettingThatTwoDoorsShareOnlyOnce) {
    EXPECT_THAT(after("setting gap = 1 m\ndoor A { from (0, 0) to (1, 0)  width gap }\ndoor B { from (0, 1) to (1, 1)  "
                      "width gap }",
                      {"A", "B"}, stretching({{0, 0}, {1, 1}}, {{0, 0}, {2, 1}})),
                testing::StartsWith("setting gap = 2 m\n"));
}

TEST(StagePieces, AreOnTheLevelThatFollowsOn) {
    const Script script = scriptOf(R"(level First { height 3 m }
        prop Desk: Table at (1, 1) on First
        props Seats: 4 Chair from (0, 0) to (3, 0) on First
        prop Bin: Bin at (5, 5))");
    const std::vector<Piece> all = piecesOf(script, nullptr);
    EXPECT_EQ(named(all, "Desk").level, "First");
    EXPECT_EQ(named(all, "Seats").level, "First");
    EXPECT_EQ(named(all, "Bin").level, "");
}

TEST(StageEdits, AddAndRemoveCorners) {
    const std::string text = "path P { along [(0, 0), (4, 0), (4, 4)] }";
    const Script script = scriptOf(text);
    const Piece path = piecesOf(script, nullptr).front();
    EXPECT_THAT(applyEdits(text, rewrite(script, {&path}, {withCorner(path, 0, 0, {2, 1})})),
                HasSubstr("[(0, 0), (2, 1), (4, 0), (4, 4)]"));
    const Piece shorter = withoutCorner(path, 0, 0).value_or(path);
    EXPECT_THAT(applyEdits(text, rewrite(script, {&path}, {shorter})), HasSubstr("[(4, 0), (4, 4)]"));
    EXPECT_FALSE(withoutCorner(shorter, 0, 0));
}

TEST(StagePieces, TakeAComputedShapeFromTheCompilerAndLeaveItAlone) {
    const std::string text = "function twice(x: Length) = 2 * x\nground G { area rectangle((0, 0), (twice(3 m), 4)) }";
    const Compilation compiled = compile({"test.trp", text});
    const Script script = scriptOf(text);
    const Piece ground = piecesOf(script, &compiled.program->header.layout).front();
    EXPECT_EQ(ground.bounds().size(), (Point{6, 4}));
    EXPECT_TRUE(rewrite(script, {&ground}, reshaped({&ground}, shifting({1, 1}))).empty());
}

TEST(StagePieces, SurviveSettingsThatAreDefinedByEachOther) {
    const Script script = scriptOf("setting a = b  setting b = a\nprop P: Prop at (a, 0)\nprop Q: Prop at Q.position");
    EXPECT_TRUE(std::ranges::all_of(piecesOf(script, nullptr), &Piece::computed));
}

std::vector<Point> spotsIn(const Layout& layout) {
    std::vector<Point> spots;
    std::ranges::transform(layout.props, std::back_inserter(spots), &Prop::point);
    std::ranges::transform(layout.doors, std::back_inserter(spots), &Door::from);
    std::ranges::transform(layout.walls, std::back_inserter(spots), [](const Wall& wall) { return wall.line.back(); });
    std::ranges::transform(layout.places, std::back_inserter(spots),
                           [](const Place& place) { return boundsOf(place.area).low; });
    return spots;
}

TEST(StageEdits, MoveEveryExampleAsTheCompilerSeesIt) {
    constexpr Point kOffset{100.5, -40};
    for (const Example& example : bundledExamples()) {
        const SourceFile source = bundledExample(example.name).value_or(SourceFile{});
        const Layout before = compile(source).program->header.layout;
        const Script script(source);
        const std::vector<Piece> all = piecesOf(script, &before);
        if (example.name == "plaza") {
            continue; // Its size follows from the number of people.
        }
        Pieces every;
        std::ranges::transform(all, std::back_inserter(every), [](const Piece& each) { return &each; });
        const Compilation moved =
            compile({source.name, applyEdits(source.text, rewrite(script, every, reshaped(every, shifting(kOffset))))});
        ASSERT_NE(moved.program, nullptr) << example.name;
        const std::vector<Point> from = spotsIn(before);
        const std::vector<Point> to = spotsIn(moved.program->header.layout);
        ASSERT_EQ(from.size(), to.size());
        for (std::size_t index = 0; index < from.size(); ++index) {
            EXPECT_LT(length(to[index] - from[index] - kOffset), 0.01) << example.name << " " << index;
        }
    }
}

TEST(Clipping, RenamesWhatIsTakenWhereverTheClippingUsesIt) {
    const std::string text = "place Hall { area rectangle((0, 0), (4, 4)) }\ncast Guests: 2 Person in Hall {\n  # "
                             "early\n  formerly Old  about \"Hall\"\n}\n";
    const Script script = scriptOf(text);
    const Pasted pasted = paste(script, clip(script, {{"place", "Hall"}, {"cast", "Guests"}}));
    EXPECT_THAT(pasted.declarations, testing::ElementsAre(Handle{"place", "Hall1"}, Handle{"cast", "Guests1"}));
    EXPECT_THAT(applyEdits(text, pasted.edits),
                HasSubstr("cast Guests1: 2 Person in Hall1 {\n  # early\n    about \"Hall\"\n}"));
}

TEST(Clipping, BringsInTheLibraryAndIgnoresOtherText) {
    const Script script = scriptOf("");
    EXPECT_EQ(applyEdits("", paste(script, "prop P: Bench at (0, 0)").edits),
              "use library.street\nprop P: Bench at (0, 0)\n");
    EXPECT_TRUE(paste(script, "Dear Ann, see you at {nine").edits.empty());
}

} // namespace
} // namespace troupe::authoring
