#include "core/authoring/directing/camera_edits.h"
#include "core/authoring/directing/errands.h"
#include "core/authoring/directing/take_difference.h"
#include "core/authoring/stage/measure_drafts.h"
#include "core/authoring/typed_values.h"
#include "core/program/compile.h"
#include "core/scenario/keep_text.h"
#include "core/simulation/production.h"
#include "core/stage/film.h"
#include "core/take/take_writer.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <unistd.h>

namespace troupe::authoring {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using When = Happening::When;

const std::string kHall = R"(scenario "Hall" { lasts 30 s }  # A comment.
use library.people
ground Floor { area rectangle((-20, -10), (20, 10)) }
place West { area rectangle((-19, -9), (-5, 9)) }
place Room { area rectangle((12, -4), (19, 4)) }
cast Guests: 5 Pedestrian in West { routine repeat Stroll(West) }
actor Ann: Pedestrian at (0, 0)
event Bell
cue Ring { at 2 s  announce Bell }
)";

const std::string kJunction = R"(scenario "Junction" { lasts 32 s }
use library.traffic
road Main { along [(-70, 0), (70, 0)] }
road Side { along [(0, -70), (0, 70)] }
place Kerb { area rectangle((5, 3.8), (30, 5.5)) }
cast People: 8 Pedestrian in Kerb { routine repeat Stroll(Kerb) }
cast Cars: 10 Car on Road { replaced }
)";

const std::string kWayOut = R"(wall Middle { along [(10, -10), (10, 10)] }
door Gap { from (10, 4.2) to (10, 5.4) }
place Out: Exit { area rectangle((18, 5), (20, 10)) }
)";

class Directing : public testing::Test {
protected:
    Directing() { std::filesystem::create_directories(folder); }
    ~Directing() override { std::filesystem::remove_all(folder); }

    std::unique_ptr<Take> play(const std::string& text, const RunOptions& options = {}) {
        const Production production = prepare({"scene.trp", text}, options);
        if (!production.ready()) {
            throw std::runtime_error(describe(production.diagnostics.front()) + "\n" + text);
        }
        latest = folder / (std::to_string(++takes) + ".take");
        {
            TakeWriter writer(latest, *production.header);
            run(production, writer, {.threads = 1});
            writer.finish();
        }
        return std::make_unique<Take>(latest);
    }

    static Arrangement arranged(const std::string& text, const Happening& happening) {
        return arrange(Script({{}, text}), happening);
    }

    static ActorId idOf(const Take& take, std::string_view name) {
        return std::ranges::find(take.actors(), name, &ActorRecord::name)->id;
    }

    static Point whereIs(const Take& take, std::string_view name, double seconds) {
        return take.poseOf(idOf(take, name), seconds).value().position.point;
    }

    static std::vector<std::string> deedsOf(const Take& take, std::string_view name) {
        std::vector<std::string> deeds;
        for (const Activity& activity : take.activitiesOf(idOf(take, name))) {
            deeds.push_back(activity.start.action);
        }
        return deeds;
    }

    static const Recipe* recipe(std::string_view title) {
        return &*std::ranges::find(bundledRecipes(), title, &Recipe::title);
    }

    static std::vector<std::string> errorsIn(const std::string& text) {
        std::vector<std::string> ids;
        std::ranges::transform(compile({"scene.trp", text}).diagnostics, std::back_inserter(ids),
                               [](const Diagnostic& each) { return each.message.id; });
        return ids;
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("troupe-directing-" + std::to_string(getpid()));
    std::filesystem::path latest;
    int takes = 0;
};

TEST_F(Directing, ADeedAtAMomentIsACueAndTheActorIsThereInTime) {
    const Arrangement made = arranged(kHall, {.who = "Guests[2]",
                                              .words = "WaveTo(Ann)",
                                              .where = "(3, 4)",
                                              .time = fromSeconds(25),
                                              .arrivesInTime = true});
    EXPECT_EQ(made.declaration, (Handle{"cue", "Guests2WaveTo"}));
    EXPECT_THAT(made.text, HasSubstr("# A comment."));
    const auto take = play(made.text);
    EXPECT_LT(distance(whereIs(*take, "Guests[2]", 25), {3, 4}).value, 1);
    EXPECT_THAT(deedsOf(*take, "Guests[2]"), Contains("WaveTo"));
}

TEST_F(Directing, ACueBeyondTheEndLengthensTheRunUnlessToldNotTo) {
    Happening late{.who = "Ann", .words = "wait 1 s", .time = fromSeconds(50)};
    EXPECT_THAT(arranged(kHall, late).text, HasSubstr("lasts 70 s"));
    late.fitsRun = false;
    EXPECT_THAT(arranged(kHall, late).text, HasSubstr("lasts 30 s"));
    EXPECT_EQ(arranged(kHall, late).remarks.at(0).id, "outside-the-run");
}

TEST_F(Directing, ATimeOfDayIsStoredAsOneAndGivesOrMovesTheStart) {
    const Happening alarm{.who = "Ann", .words = "wait 1 s", .timeOfDay = 8h + 30min};
    const auto startingAt = [&](const std::string& start) {
        return arranged("scenario \"Desk\" { " + start + " }\nactor Ann: Actor\n", alarm);
    };
    EXPECT_THAT(startingAt("starts 08:15").text, testing::AllOf(HasSubstr("at 8:30 am"), HasSubstr("starts 08:15")));
    EXPECT_EQ(startingAt("starts 2026-03-02 8:15").moment, fromSeconds(900));
    EXPECT_THAT(startingAt("lasts 1 min").text, HasSubstr("starts 08:29"));
    EXPECT_THAT(startingAt("starts 2026-03-02 09:00").text, HasSubstr("starts 2026-03-02 08:29"));
    EXPECT_THAT(errorsIn(startingAt("seed 2").text), IsEmpty());
}

TEST(TypedValues, TimesOfDayAndDecimalCommasBecomeScript) {
    const Script morning({{}, "scenario \"\" { starts 08:15 }"});
    EXPECT_EQ(asMoment(morning, "8:30"), "8:30 am");
    EXPECT_EQ(asMoment(morning, "12:05:30"), "12:05:30 pm");
    EXPECT_EQ(asMoment(morning, "1:30"), "1:30");
    EXPECT_EQ(asMoment(Script({{}, ""}), "8:30"), "8:30");
    EXPECT_EQ(readTimeOfDay("12 AM"), 0s);
    EXPECT_EQ(readTimeOfDay("8:75"), std::nullopt);
    EXPECT_EQ(withDecimalPoints("1,5 to 2,25 m"), "1.5 to 2.25 m");
    for (const std::string same : {"max(1,5)", "1,500 m", "1, 5", ","}) {
        EXPECT_EQ(withDecimalPoints(same), same);
    }
}

TEST_F(Directing, TheAlarmIsTheOneThatTheLibraryReactsToAndThatATimeToClearCountsFrom) {
    const Happening alarm{.what = Happening::What::Outcome,
                          .recipe = recipe("An alarm sounds and everybody leaves"),
                          .time = fromSeconds(40)};
    const Arrangement made = arranged(kHall + kWayOut, alarm);
    EXPECT_EQ(made.declaration, (Handle{"cue", "Alarm"}));
    EXPECT_THAT(made.text, HasSubstr("library.egress"));
    EXPECT_EQ(arranged(made.text, alarm).lack.id, "has-that-cue");
    const auto take = play(made.text);
    std::vector<ActorPose> poses;
    take->posesAt(39, poses);
    EXPECT_EQ(poses.size(), 6U);
    poses.clear();
    take->posesAt(240, poses);
    EXPECT_THAT(poses, IsEmpty());

    const auto clearingIn = [](const std::string& text) {
        return usualDraft(Script({{}, text}), MeasureKind::Clearing).clauses;
    };
    EXPECT_EQ(clearingIn(kHall), "time to clear the stage");
    EXPECT_EQ(clearingIn(made.text + "place Wing: Indoors { area rectangle((0, 0), (2, 2)) }"),
              "time to clear Indoors  since Alarm");
}

TEST_F(Directing, ADismissalClearsTheStageInSpiteOfAppointmentsAndLatecomers) {
    Happening alarm{.what = Happening::What::Outcome,
                    .recipe = recipe("Some people are told to leave"),
                    .who = "Person",
                    .where = "Exit",
                    .timeOfDay = 8h + 30min};
    EXPECT_EQ(arranged(kHall, alarm).lack.id, "stage-lacks");
    const std::string scene = kHall + kWayOut + R"(event Dismissal
actor Late: Pedestrian at (-15, 0) { enters at 2 min }
schedule Talk { who Guests  where West  every day 8:00 to 9:00 }
)";
    const Arrangement made =
        arranged(applyEdits(scene, {editScenarioClause(scene, "starts", "2026-03-02 08:29")}), alarm);
    EXPECT_EQ(made.declaration, (Handle{"cue", "Dismissal2"}));
    EXPECT_THAT(made.text, HasSubstr("lasts 6 min"));
    const auto take = play(made.text);
    std::vector<ActorPose> poses;
    take->posesAt(64, poses);
    EXPECT_EQ(poses.size(), 6U);
    poses.clear();
    take->posesAt(240, poses);
    EXPECT_THAT(poses, IsEmpty());
    EXPECT_THAT(deedsOf(*take, "Late"), Contains("LeaveBy"));
    EXPECT_THAT(take->problems(), IsEmpty());
}

TEST_F(Directing, ADoorClosesAndOpensAgain) {
    Happening change{.what = Happening::What::Outcome, .recipe = recipe("A door closes"), .time = fromSeconds(5)};
    EXPECT_EQ(arranged(kHall, change).lack.id, "stage-lacks");
    EXPECT_EQ(arranged(kHall + kWayOut, change).lack.id, "say-which");
    change.where = "Gap";
    const std::string closed = arranged(kHall + kWayOut, change).text;
    change.recipe = recipe("A door opens");
    change.when = When::After;
    change.cause = "DoorCloses";
    const auto take = play(arranged(closed, change).text);
    EXPECT_FALSE(take->doorIsOpen(DoorId(0), fromSeconds(7)));
    EXPECT_TRUE(take->doorIsOpen(DoorId(0), fromSeconds(12)));
}

TEST_F(Directing, ACrowdThatIsToldToLeaveGetsMinutesToDoSo) {
    Happening order{.who = "Guests", .words = "LeaveBy", .time = fromSeconds(20)};
    EXPECT_THAT(arranged(kHall + kWayOut, order).text, HasSubstr("lasts 320 s"));
    order.fitsRun = false;
    EXPECT_EQ(arranged(kHall + kWayOut, order).remarks.at(0).id, "ends-too-soon");
}

TEST_F(Directing, AWeeklyMeetingIsAnAppointmentAndGivesTheScenarioItsStart) {
    const Arrangement made = arranged(kHall, {.who = "Guests, Ann",
                                              .where = "Room",
                                              .when = When::Weekly,
                                              .from = 9h,
                                              .until = 9h + 2min,
                                              .days = "Wed",
                                              .date = *parseLocalTime("2026-03-02")});
    EXPECT_EQ(made.declaration.keyword, "schedule");
    EXPECT_THAT(made.text, HasSubstr("starts 2026-03-04 08:55"));
    ASSERT_EQ(made.moment, fromSeconds(300));
    const auto take = play(made.text);
    EXPECT_LT(whereIs(*take, "Guests[4]", 120).x, 0);
    EXPECT_GT(whereIs(*take, "Guests[4]", 330).x, 11.5);
    EXPECT_THAT(take->problems(), IsEmpty());
}

TEST_F(Directing, AScenarioThatStartsAtATimeOfDayKeepsItAndGainsADate) {
    const Arrangement made =
        arranged("scenario \"Desk\" { starts 8:50 }\nactor Ann: Actor\n", {.who = "Ann",
                                                                           .words = "wait 1 s",
                                                                           .when = When::Weekly,
                                                                           .from = 9h,
                                                                           .until = 10h,
                                                                           .days = "Tue",
                                                                           .date = *parseLocalTime("2026-03-02")});
    EXPECT_THAT(made.text, HasSubstr("starts 2026-03-03 8:50"));
    EXPECT_EQ(made.moment, fromSeconds(600));
}

TEST_F(Directing, AnAppointmentAtAPointGetsAPlace) {
    const Arrangement made = arranged(kHall, {.who = "Ann",
                                              .words = "MakeCall",
                                              .where = "(3, -4)",
                                              .when = When::Once,
                                              .from = 14h,
                                              .until = 14h + 1min,
                                              .date = *parseLocalTime("2026-03-02")});
    const auto take = play(made.text);
    EXPECT_LT(distance(whereIs(*take, "Ann", 320), {3, -4}).value, 3.2);
    EXPECT_THAT(deedsOf(*take, "Ann"), Contains("MakeCall"));
}

TEST_F(Directing, WhateverHasACauseIsAReaction) {
    for (const auto& [when, cause] : {std::pair{When::EachTime, "Bell"},
                                      {When::Whenever, "now > 3 s"},
                                      {When::Seeing, "Guests[1], Guests[2], Ann"}}) {
        const Arrangement made =
            arranged(kHall, {.who = "Guests[3]", .words = "MakeCall(1 s)", .when = when, .cause = cause});
        EXPECT_EQ(made.declaration.keyword, "reaction");
        const auto take = play(made.text);
        EXPECT_THAT(deedsOf(*take, "Guests[3]"), Contains("MakeCall")) << made.text;
        EXPECT_THAT(deedsOf(*take, "Guests[4]"), Not(Contains("MakeCall")));
    }
}

TEST_F(Directing, WhatIsMissingOrWrongIsSaidBeforeAnythingChanges) {
    EXPECT_EQ(arranged(kHall, {}).lack.id, "say-who");
    EXPECT_EQ(arranged(kHall, {.who = "Ann"}).lack.id, "say-what");
    EXPECT_EQ(arranged(kHall, {.who = "Ann", .where = "Room", .when = When::Once, .from = 9h, .until = 8h}).lack.id,
              "ends-as-it-starts");
    EXPECT_EQ(arranged(kHall, {.what = Happening::What::Outcome, .recipe = recipe("Two cars collide")}).lack.id,
              "nobody-has-role");
    const std::string faulty = kHall + "actor Bob: Nobody\n";
    EXPECT_THAT(errorsGained(faulty, arranged(faulty, {.who = "Ann", .where = "Room"}).text), IsEmpty());
    const Messages errors = errorsGained(faulty, arranged(faulty, {.who = "Ann", .words = "Juggle"}).text);
    ASSERT_EQ(errors.size(), 1U);
    EXPECT_THAT(word(errors.front()), HasSubstr("Juggle"));
}

TEST_F(Directing, EveryRecipeChecksWithAnyOfItsGapsFilled) {
    const std::string scene = kJunction + "use library.city\nactor Sam: Thief at (9, 5)\n" + kWayOut;
    const std::map<std::string, std::string> examples{{"Car", "Cars[%]"}, {"Person", "People[%]"}, {"Thief", "Sam"},
                                                      {"Place", "Kerb"},  {"Door", "Gap"},         {"", "(1, 2)"}};
    for (const Recipe& each : bundledRecipes()) {
        const std::vector<Variable> gaps = each.gaps();
        for (unsigned filled = 0; filled < 1U << gaps.size(); ++filled) {
            Happening outcome{.what = Happening::What::Outcome, .recipe = &each, .time = fromSeconds(20)};
            bool isWhole = true;
            for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
                std::string text = (filled >> gap & 1U) != 0 ? examples.at(gaps[gap].sort.role) : "";
                std::ranges::replace(text, '%', static_cast<char>('1' + gap));
                isWhole = isWhole && !(text.empty() && each.needs(gaps[gap].name));
                (gaps[gap].name == "who"    ? outcome.who
                 : gaps[gap].name == "whom" ? outcome.whom
                                            : outcome.where) = text;
            }
            const Arrangement made = arranged(scene, outcome);
            ASSERT_EQ(made.lack.empty(), isWhole) << each.title();
            EXPECT_THAT(isWhole ? errorsGained(scene, made.text) : Messages(), IsEmpty()) << made.text;
        }
    }
}

TEST_F(Directing, TwoCarsCollideWhereAndWhenAskedWithAnAftermath) {
    for (const std::string lights : {"", "actor Lights: TrafficLight at (0, 0)\n"}) {
        const Arrangement made = arranged(kJunction + lights, {.what = Happening::What::Outcome,
                                                               .recipe = recipe("Two cars collide"),
                                                               .where = "(1, 2)",
                                                               .time = fromSeconds(20)});
        for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}}) {
            const auto take = play(made.text, {.seed = seed});
            const StoryRecord story = take->stories().at(0);
            ASSERT_FALSE(story.missed()) << word(story.explanation);
            EXPECT_NEAR(toSeconds(*story.time), 20, 1);
            EXPECT_LT(length(whereIs(*take, story.steered.at(0), 32)), 13);
            EXPECT_GE(std::ranges::count_if(take->actors(),
                                            [&](const ActorRecord& each) {
                                                return std::ranges::count(deedsOf(*take, each.name), "WatchWreck") > 0;
                                            }),
                      5);
            std::vector<ActorPose> poses;
            take->posesAt(32, poses);
            for (const ActorPose& pose : poses) {
                const bool isNearCar =
                    take->actors()[pose.actor.index()].body == BodyKind::Vehicle && length(pose.position.point) < 15;
                EXPECT_LT(isNearCar ? pose.speed.value : 0, 0.1);
            }
            EXPECT_THAT(take->events({{}, kNever}, {EventKind::Stuck}), IsEmpty());
        }
    }
}

TEST_F(Directing, AwayFromAJunctionOneCarRunsIntoTheBackOfAnother) {
    const auto take = play(arranged(kJunction, {.what = Happening::What::Outcome,
                                                .recipe = recipe("Two cars collide"),
                                                .where = "(35, 1)",
                                                .time = fromSeconds(20)})
                               .text);
    const StoryRecord story = take->stories().at(0);
    ASSERT_FALSE(story.missed()) << word(story.explanation);
    EXPECT_LT(distance(whereIs(*take, story.steered.at(0), 30), {35, 1}).value, 15);
}

TEST_F(Directing, AVehicleWithNoNameInTheScriptIsCuedByWhereItIs) {
    const auto before = play(kJunction);
    const auto successor = std::ranges::find_if(
        before->actors(), [](const ActorRecord& each) { return each.name.find('.') != std::string::npos; });
    ASSERT_NE(successor, before->actors().end());
    const Vocabulary vocabulary(SourceFile{{}, kJunction});
    Happening errand = errandFor(vocabulary, *before, successor->id, successor->since + fromSeconds(1), {});
    errand.words = "wait 1 min";
    const auto after = play(arrange(vocabulary.script(), errand).text);
    EXPECT_EQ(std::ranges::count(after->activitiesOf(idOf(*after, successor->name)), IntentSource::Author,
                                 [](const Activity& each) { return each.start.source; }),
              1);
}

TEST_F(Directing, AVehicleSetsOffEarlyToBeSomewhereInTime) {
    const std::string scene =
        "use library.traffic\nroad Main { along [(-90, 0), (90, 0)] }\nactor Taxi: Car at (-80, -1.6) on Main\n";
    const Vocabulary vocabulary(SourceFile{{}, scene});
    const auto before = play(scene);
    const auto after = play(arrange(vocabulary.script(), errandFor(vocabulary, *before, idOf(*before, "Taxi"),
                                                                   fromSeconds(30), "(20, -2)", Point{20, -2}))
                                .text);
    EXPECT_LT(distance(whereIs(*after, "Taxi", 30), {20, -2}).value, 3);
}

TEST_F(Directing, AThingOffersTheActionsThatTakeIt) {
    const Vocabulary vocabulary(SourceFile{{}, kHall});
    std::vector<std::string> calls;
    std::ranges::transform(actionsWith(vocabulary, "Pedestrian", "Ann"), std::back_inserter(calls), &Offer::text);
    EXPECT_THAT(calls, testing::IsSupersetOf({"WaveTo(Ann)", "Handshake(Ann)", "GoTo(Ann)"}));
    EXPECT_THAT(calls, Not(Contains(testing::AnyOf("Stroll(Ann)", "Drive(Ann)", "PickUp(Ann)"))));
}

TEST_F(Directing, APropOffersOnlyWhatItLendsItselfTo) {
    const Vocabulary vocabulary(SourceFile{{}, R"(use library.bodies, library.furniture
        prop Ball: Football at (1, 1)
        prop Stool: Chair at (3, 3))"});
    const auto callsFor = [&](const std::string& thing) {
        std::vector<std::string> calls;
        std::ranges::transform(actionsWith(vocabulary, "Pedestrian", thing), std::back_inserter(calls), &Offer::text);
        std::ranges::transform(actionsTakingSomewhere(vocabulary, "Pedestrian", thing), std::back_inserter(calls),
                               [&](const Pattern& pattern) { return pattern.filled({thing, "There"}); });
        return calls;
    };
    EXPECT_THAT(callsFor("Ball"), testing::IsSupersetOf({"KickTo(Ball, There)", "Carry(Ball, There)", "Lift(Ball)"}));
    EXPECT_THAT(callsFor("Ball"), Not(Contains(testing::AnyOf("Board(Ball)", "LeaveBy(Ball)", "HoldHands(Ball)"))));
    EXPECT_THAT(callsFor("Stool"), Contains("Board(Stool)"));
    EXPECT_THAT(callsFor("Stool"), Not(Contains(testing::AnyOf("KickTo(Stool, There)", "Lift(Stool)"))));
}

TEST_F(Directing, ARerollChangesOnlyThoseWhoAreRerolledAndStaysWithThem) {
    std::string text = kHall;
    auto before = play(text);
    for (const std::string name : {"Guests[2]", "Guests[2]", "Guests[4]"}) {
        const RunOptions options{.kept = {{"Take", extractForKeeping(latest)}}};
        text = applyEdits(text, editKeep(text, Keep{.take = "Take", .except = {name}}));
        text = applyEdits(text, {editReroll(text, {name})});
        auto after = play(text, options);
        const std::vector<Parting> partings = partingsBetween(*before, *after, [] { return true; });
        ASSERT_EQ(partings.size(), 1U);
        EXPECT_EQ(partings.front().actor, name);
        for (const ActorRecord& actor : before->actors()) {
            EXPECT_EQ(actor.appearance.height == after->actors()[idOf(*after, actor.name).index()].appearance.height,
                      actor.name != name);
        }
        before = std::move(after);
    }
    EXPECT_THAT(text, testing::EndsWith("reroll Guests[2] with draw 2\nreroll Guests[4] with draw 3\n"));
    EXPECT_THAT(errorsIn(kHall + "reroll West with draw 0.5"), ElementsAre("reroll-nobody", "draw-not-whole"));
}

TEST_F(Directing, TwoTakesAreToldApartByTheirEditsAndByWhoPartsWhen) {
    const std::string scene = kHall + "setting pause = 4 s\n";
    const auto before = play(scene);
    const auto after = play(scene + "cue Go { at 10 s  Ann does walk to Room }\n", {.settings = {{"pause", "6 s"}}});
    EXPECT_THAT(alterationsBetween(before->header(), after->header()),
                ElementsAre(Alteration{Alteration::Change::Value, Handle{"setting", "pause"}, "4 s", "6 s"},
                            Alteration{Alteration::Change::Added, Handle{"cue", "Go"}}));
    const std::vector<Parting> partings = partingsBetween(*before, *after, [] { return true; });
    ASSERT_EQ(partings.size(), 1U);
    EXPECT_EQ(partings.front().actor, "Ann");
    EXPECT_NEAR(toSeconds(partings.front().time), 10.7, 0.7);
}

const std::string kCameras = R"(camera Wide { at (0, -20) height 9 m  looks at (0, 0)  cut at 8 s }
camera Close {
  at (0, -4)  looks at (0, 0) height 1 m
  key at 6 s from (8, -4) looking at (8, 0) with lens 85 mm  # Late.
  key at 2 s from (2, -4) height 3 m looking at (2, 0)
  lens 50 mm
  travels with Guests[2]
  cut at 3 s
}
)";

TEST_F(Directing, KeysAndCutsReachTheTakeInOrderAndDisturbNobody) {
    const auto plain = play(kHall);
    const auto filmed = play(kHall + kCameras);
    EXPECT_THAT(partingsBetween(*plain, *filmed, [] { return true; }), IsEmpty());
    EXPECT_TRUE(differOnlyInCameras(kHall, kHall + kCameras));
    EXPECT_FALSE(differOnlyInCameras(kHall, kHall + "event Gong"));
    const Film film{filmed->header().layout.cameras, filmed->header().layout.cuts};
    const NamedCamera& close = *film.find("Close");
    EXPECT_THAT(close.keys, ElementsAre(CameraKey{fromSeconds(2), {2, -4, 3}, {2, 0, 1}, close.focalLength},
                                        testing::Field(&CameraKey::eye, Point3{8, -4, 1.6})));
    EXPECT_EQ(close.follows, "Guests[2]");
    EXPECT_EQ(close.following, Following::Travelling);
    EXPECT_EQ(film.cameraAt(fromSeconds(2.9))->name, "Wide");
    EXPECT_EQ(film.cameraAt(fromSeconds(3))->name, "Close");
    EXPECT_EQ(film.cameraAt(fromSeconds(9))->name, "Wide");
}

TEST_F(Directing, MistakesInCamerasAreNamedAndARenameReachesThem) {
    const std::string camera = kHall + kCameras + "camera Odd { at (0, -9)  looks at (0, 0)  ";
    EXPECT_THAT(errorsIn(camera + "cut at 3 s }"), ElementsAre("cut-twice"));
    EXPECT_THAT(errorsIn(camera + "follows Guests }"), ElementsAre("follows-no-actor"));
    EXPECT_THAT(errorsIn(camera + "follows Room }"), ElementsAre("follows-no-actor"));
    EXPECT_THAT(errorsIn(camera + "follows Ann  travels with Ann }"), ElementsAre("follows-twice"));
    EXPECT_THAT(
        errorsIn(camera + "key at 1 s from (1, 1) looking at (2, 2)  key at 1 s from (1, 1) looking at (2, 2) }"),
        ElementsAre("key-twice"));
    const std::string text = kHall + kCameras + "reroll Guests[1] with draw 1\n";
    const std::string renamed = applyEdits(text, renameEdits({"scene.trp", text}, "Guests", "Visitors"));
    EXPECT_THAT(renamed, HasSubstr("travels with Visitors[2]"));
    EXPECT_THAT(renamed, HasSubstr("reroll Visitors[1]"));
}

TEST_F(Directing, MovingAKeyChangesOnlyItsTime) {
    const std::string moved = applyEdits(
        kCameras, moveCameraClause(Script({{}, kCameras}), "Close", "key", fromSeconds(6), fromSeconds(7.25)));
    EXPECT_THAT(moved, HasSubstr("key at 7.25 s from (8, -4) looking at (8, 0) with lens 85 mm  # Late."));
}

RC_GTEST_PROP(KeyedView, PassesThroughEveryKeyAndNeverOvershoots, ()) {
    NamedCamera camera;
    Ticks time;
    for (const int x : *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(-50, 50)))) {
        camera.keys.push_back({time += Ticks{*rc::gen::inRange(1, 600)}, {static_cast<double>(x), 0, 0}});
    }
    CameraKey before;
    for (const CameraKey& key : camera.keys) {
        RC_ASSERT(keyedView(camera, toSeconds(key.time)).eye.x == key.eye.x);
        for (const double share : {0.1, 0.5, 0.9}) {
            const double x =
                keyedView(camera, toSeconds(before.time) + share * toSeconds(key.time - before.time)).eye.x;
            RC_ASSERT(x >= std::min(before.eye.x, key.eye.x) - 1e-9 && x <= std::max(before.eye.x, key.eye.x) + 1e-9);
        }
        before = key;
    }
}

} // namespace
} // namespace troupe::authoring
