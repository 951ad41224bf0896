#include "core/exchange/dxf/figures.h"
#include "core/scenario/parser.h"
#include "core/stage/stage.h"
#include "tests/support/failure_of.h"
#include "tests/support/tiny_drawing.h"

#include <gmock/gmock.h>

#include <random>

namespace troupe {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

MATCHER_P2(isAt, x, y, "") {
    *result_listener << formatPoint(arg);
    return length(arg - Point{static_cast<double>(x), static_cast<double>(y)}) < 0.011;
}

TinyDrawing inMetres() {
    return TinyDrawing(1, 6);
}

Drawing read(const TinyDrawing& drawing) {
    return readDrawing("plan.dxf", drawing.dxf());
}

std::vector<Point> pointsOf(const TinyDrawing& drawing) {
    return read(drawing).layers.at(0).strokes.at(0).points;
}

DrawnStage guessedStage(const TinyDrawing& tiny) {
    Drawing drawing = read(tiny);
    DrawingChoices choices{guessKinds(drawing)};
    choices.unit = guessUnit(drawing, choices.kinds, drawing.warnings);
    return stageOf(drawing, choices);
}

std::vector<std::string> namesOf(const std::vector<Place>& places) {
    std::vector<std::string> names;
    std::ranges::transform(places, std::back_inserter(names),
                           [](const Place& place) { return place.role + ":" + place.name; });
    return names;
}

TEST(Dxf, BulgesTurnAnticlockwiseAlsoOnTheClosingSide) {
    const auto points = pointsOf(inMetres().raw("0|LWPOLYLINE|8|a|90|2|70|1|10|0|20|0|42|1|10|2|20|0|42|1"));
    EXPECT_THAT(points[points.size() / 4], isAt(1, -1));
    EXPECT_THAT(points[3 * points.size() / 4], isAt(1, 1));
    EXPECT_EQ(points,
              pointsOf(inMetres().raw("0|POLYLINE|8|a|70|1|0|VERTEX|10|0|20|0|42|1|0|VERTEX|10|2|20|0|42|1|0|SEQEND")));
}

TEST(Dxf, ReadsEllipsesAndSplines) {
    const auto half = pointsOf(inMetres().raw("0|ELLIPSE|8|a|10|1|20|1|11|4|21|0|40|0.5|41|0|42|3.14159265"));
    EXPECT_THAT(half[half.size() / 2], isAt(1, 3));
    const auto curve =
        pointsOf(inMetres().raw("0|SPLINE|8|a|71|2|40|0|40|0|40|0|40|1|40|1|40|1|10|0|20|0|10|1|20|2|10|2|20|0"));
    EXPECT_THAT(curve[curve.size() / 2], isAt(1, 1));
    EXPECT_THAT(curve.back(), isAt(2, 0));
}

TEST(Dxf, ABlockIsScaledTurnedAndMirroredAboutItsBase) {
    const auto inserted = [](const std::string& groups) {
        TinyDrawing drawing = inMetres().beginBlock("b").raw("10|1").line("0", {1, 0}, {2, 0}).endBlock();
        return drawing.raw("0|INSERT|8|a|2|B|10|5|20|5" + groups);
    };
    EXPECT_THAT(pointsOf(inserted("|41|3|50|90")), ElementsAre(isAt(5, 5), isAt(5, 8)));
    EXPECT_THAT(pointsOf(inserted("|230|-1")), ElementsAre(isAt(-5, 5), isAt(-6, 5)));
    const Drawing array = read(inserted("|70|3|44|10"));
    EXPECT_EQ(array.layers.at(0).name, "a");
    EXPECT_THAT(array.layers.at(0).strokes.at(2).points.front(), isAt(25, 5));
    EXPECT_THAT(pointsOf(inMetres().arc("a", {3, 0}, 1, 0, 90).raw("230|-1")).front(), isAt(-4, 0));
}

TEST(Dxf, GuessesLayersByNameAndLeavesOutHiddenOnes) {
    using enum LayerKind;
    for (const auto& [name, kind] : {std::pair{"A-WALL-FULL", Walls},
                                     {"01_Außenwände", Walls},
                                     {"Innentüren", Doors},
                                     {"A-DOOR", Doors},
                                     {"Outdoor", Ignored},
                                     {"A-WALL-PATT", Ignored},
                                     {"Möbel", Props},
                                     {"A-AREA", Rooms},
                                     {"Notausgang", Exits},
                                     {"Gebäude", Buildings},
                                     {"A-FLOR", Ground},
                                     {"frozen wall", Ignored},
                                     {"Off Wall", Ignored}}) {
        const Drawing drawing = read(inMetres()
                                         .layer("FROZEN WALL", 1, 7)
                                         .layer("off wall", 0, -7)
                                         .line("!wall", {0, 0}, {9, 0})
                                         .line(name, {0, 0}, {1, 1}));
        EXPECT_EQ(guessKinds(drawing).at(1), kind) << name;
    }
}

TEST(Dxf, DecodesItsCodePage) {
    const std::string bytes = inMetres().line("\xD1\xF2\xE5\xED\xFB", {0, 0}, {1, 1}).dxf("ANSI_1251");
    EXPECT_EQ(readDrawing("plan.dxf", bytes).layers.at(0).name, "Стены");
    EXPECT_EQ(read(inMetres().line("T\xFCr", {0, 0}, {1, 1})).layers.at(0).name, "Tür");
}

TEST(Dxf, DoorsTellTheUnitIfTheHeaderIsSilentOrWrong) {
    for (const auto& [perMetre, code, unit, warned] : {std::tuple{1000.0, 4, DrawingUnit::Millimetre, false},
                                                       {100.0, 0, DrawingUnit::Centimetre, true},
                                                       {1.0, 4, DrawingUnit::Metre, true},
                                                       {1 / 0.0254, 1, DrawingUnit::Inch, false}}) {
        const Drawing drawing = read(officeDrawing(TinyDrawing(perMetre, code)));
        Diagnostics warnings;
        EXPECT_EQ(guessUnit(drawing, guessKinds(drawing), warnings), unit);
        EXPECT_EQ(!warnings.empty(), warned);
    }
}

TEST(Dxf, AnArchitectsPlanGivesTheSameStageAtAnyAngle) {
    for (const double degrees : {0.0, 17.0, 45.0, 90.0, 163.0, 200.5}) {
        SCOPED_TRACE(degrees);
        const Radians turn = fromDegrees(degrees);
        const DrawnStage drawn = guessedStage(officeDrawing(TinyDrawing(1000, 4, turn)));
        EXPECT_THAT(drawn.warnings, testing::IsEmpty());
        EXPECT_THAT(namesOf(drawn.layout.places),
                    UnorderedElementsAre("Room:Studio", "Room:Küche", "Room:Lobby", "Exit:"));
        std::vector<Point> doors;
        doors.reserve(drawn.layout.doors.size());
        for (const Door& door : drawn.layout.doors) {
            doors.push_back(rotated((door.from + door.to) / 2, -turn));
        }
        EXPECT_THAT(doors, UnorderedElementsAre(isAt(0.15, 1.5), isAt(0.85, 3.075), isAt(9.45, 3.075)));
        EXPECT_LE(drawn.layout.walls.size(), 8U);
        ASSERT_EQ(drawn.layout.props.size(), 2U);
        EXPECT_EQ(drawn.layout.props[1].role, "Desk");

        Diagnostics faults;
        const auto stage = Stage::build(drawn.layout, faults);
        ASSERT_THAT(faults, testing::IsEmpty());
        for (const Point inWall : {Point{6.07, 5}, {3, 7.85}, {11.85, 7.85}, {6.07, 7.85}, {5, 3.07}}) {
            EXPECT_TRUE(stage->obstructionAt({rotated(inWall, turn)})) << formatPoint(inWall);
        }
        EXPECT_FALSE(stage->obstructionAt({rotated({0.85, 3.07}, turn)}));
    }
}

TEST(Dxf, ASketchOnOneLayerHasItsGapsClosedAndItsDoorFound) {
    TinyDrawing sketch = inMetres()
                             .lines("0", {{3, 0}, {0, 0}, {0, 5}, {7.9, 5}})
                             .lines("0", {{8, 5}, {8, 0}, {4, 0}})
                             .line("0", {5, 0.15}, {5, 4.8});
    const DrawnStage drawn =
        guessedStage(sketch.line("0", {3, 0}, {3, 1}).arc("0", {3, 0}, 1, 0, 90).text("0", {2, 3}, "Shop"));
    EXPECT_EQ(drawn.layout.walls.size(), 5U);
    EXPECT_EQ(drawn.layout.doors.size(), 1U);
    EXPECT_THAT(namesOf(drawn.layout.places), UnorderedElementsAre("Room:Shop", "Room:", "Exit:"));
}

TEST(Dxf, LooseLinesCloseIntoBuildingsAndOutlinesBecomePlaces) {
    TinyDrawing site =
        inMetres().lines("Buildings", {{0, 0}, {10, 0}, {10, 8}, {0, 8}, {0, 0.05}}).box("Exits", {20, 0}, {22, 2});
    const DrawnStage drawn = guessedStage(site.box("Site", {-5, -5}, {25, 15}).text("Exits", {21, 1}, "Gate"));
    ASSERT_EQ(drawn.layout.buildings.size(), 1U);
    EXPECT_NEAR(signedArea(drawn.layout.buildings[0].area.at(0).outline), 80, 0.1);
    EXPECT_EQ(drawn.layout.grounds.size(), 1U);
    EXPECT_THAT(namesOf(drawn.layout.places), ElementsAre("Exit:Gate"));
}

TEST(Dxf, SaysWhatIsWrongWithAFile) {
    const std::string whole = officeDrawing().dxf();
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {"AC1027", "DWG"},
             {"AutoCAD Binary DXF\r\n", "binary"},
             {"name,x\nAnn,3\n", "not a DXF"},
             {"", "not a DXF"},
             {whole.substr(0, whole.size() / 2), "cut short"},
             {inMetres().dxf(), "no lines"},
             {inMetres().raw("0|LINE|10|nan").dxf(), "plan.dxf:40: the drawing is damaged: 'nan'"},
             {inMetres().raw("0|MLINE|8|a").dxf(), "MLINE"},
             {inMetres().insert("a", "xref", {}).dxf(), "bind external"},
             {inMetres().beginBlock("b").insert("0", "b", {}).endBlock().insert("a", "b", {}).dxf(), "into itself"},
             {inMetres().beginBlock("b").endBlock().insert("a", "b", {}).raw("70|30000|71|30000").dxf(),
              "more than"}}) {
        EXPECT_THAT(failureOf([&content = bytes] { readDrawing("plan.dxf", content); }), HasSubstr(cause));
    }
}

TEST(Dxf, TrustsNeitherCountsNorTheLengthOfALine) {
    TinyDrawing drawing =
        inMetres().raw("0|LWPOLYLINE|8|a|90|2000000000|10|0|20|0|10|1|20|0").text("a", {}, std::string(5000, 'x'));
    EXPECT_THAT(pointsOf(drawing), ElementsAre(isAt(0, 0), isAt(1, 0)));
}

TEST(Dxf, ADamagedPlanIsRefusedOrGivesAScriptThatParses) {
    const std::string whole = officeDrawing().dxf();
    std::mt19937 random(1);
    int imported = 0;
    for (int round = 0; round < 150; ++round) {
        std::string bytes = whole;
        for (int change = 0; change < 6; ++change) {
            char& letter = bytes[random() % bytes.size()];
            letter = letter >= '0' && letter <= '9' ? "0123456789"[random() % 10] : letter;
        }
        try {
            const Drawing drawing = readDrawing("plan.dxf", bytes);
            const DrawingChoices choices{guessKinds(drawing), DrawingUnit::Millimetre};
            EXPECT_THAT(parse({"", spellStage(stageOf(drawing, choices), choices, "Plan", {})}).diagnostics,
                        testing::IsEmpty());
            ++imported;
        } catch (const Failure& failure) {
            EXPECT_EQ(failure.diagnostic().location.file, "plan.dxf") << failure.what();
        }
    }
    EXPECT_GT(imported, 50);
}

} // namespace
} // namespace troupe
