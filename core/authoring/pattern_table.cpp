#include "core/authoring/calls.h"
#include "core/authoring/messages.h"
#include "core/authoring/pattern_list.h"
#include "core/authoring/signal_phrases.h"
#include "core/authoring/signal_sorts.h"
#include "core/program/chance_messages.h"

// Every phrase of the language that the sentence builder offers, in the order of its drop-downs.

namespace troupe::authoring {
namespace {

using namespace messages;
using Tie = Gap::Tie;

const Sort kTruth{Kind::Truth};
const Sort kAnyNumber{Kind::Number};
const Sort kStep{Kind::Step};
const Gap kCondition{kTruth};
const Gap kActor{oneOf("Actor"), Tie::None, "self"};
const Gap kSubject{oneOf("Thing"), Tie::None, "self"};
const Gap kSpot{{Kind::Destination}};
const Gap kCrowd{severalOf("Thing")};
const Gap kPlaces{{Kind::Places, {}, "Place"}};
const Gap kReach{numberOf(kLength)};
const Gap kTime{numberOf(kDuration)};
const Gap kLikeFirst{{}, Tie::LikeFirst};
const Gap kLikeWhole{kAnyNumber, Tie::LikeWhole};
const Gap kAboutIt{kTruth, Tie::AboutFirst};
const Gap kMemberName{{Kind::MemberName}};
const Gap kAboutNamed{kTruth, Tie::AboutNamed};
const Gap kEvent{{Kind::EventName}};

// clang-format off
void addConditions(PatternList& list) {
    const auto test = [&](std::string script, const Wording& wording, std::vector<Gap> gaps) {
        list.add(Section::Tests, kTruth, std::move(script), wording, std::move(gaps));
    };
    test("%1 > %2", kPhraseAbove, {{kAnyNumber}, kLikeFirst});
    test("%1 < %2", kPhraseBelow, {{kAnyNumber}, kLikeFirst});
    test("%1 >= %2", kPhraseAtLeast, {{kAnyNumber}, kLikeFirst});
    test("%1 <= %2", kPhraseAtMost, {{kAnyNumber}, kLikeFirst});
    test("%1 is %2", kPhraseIs, {{}, kLikeFirst});
    test("%1 is not %2", kPhraseIsNot, {{}, kLikeFirst});
    test("%1 is within %2 of %3", kPhraseWithin, {kSubject, kReach, kSpot});
    test("%1 is not within %2 of %3", kPhraseNotWithin, {kSubject, kReach, kSpot});
    test("%1 is in %2", kPhraseAmong, {kSubject, kCrowd});
    test("%1 is not in %2", kPhraseNotAmong, {kSubject, kCrowd});
    test("%1 is in %2", kPhraseIn, {kSubject, kPlaces});
    test("%1 is not in %2", kPhraseNotIn, {kSubject, kPlaces});
    test("sees(%1, %2)", kPhraseSees, {kActor, {oneOf("Thing")}});
    test("hears(%1, %2)", kPhraseHears, {kActor, {oneOf("Thing")}});
    test("has_news(%1, %2)", kPhraseHasNews, {kActor, {oneOf("Person")}});
    test("%1 is doing %2", kPhraseDoing, {kActor, {doingSort()}});
    test("%1 is not doing %2", kPhraseNotDoing, {kActor, {{Kind::ActionName}}});
    test("%1 is free", kPhraseFree, {kSubject});
    test("%1 is not free", kPhraseNotFree, {kSubject});
    test("%1 has %2", kPhraseHas, {kActor, {{Kind::TraitName}}});
    test("%1 has happened", kPhraseHappened, {kEvent});
    test("%1 has not happened", kPhraseNotHappened, {kEvent});
    test("some %1 within %2", kPhraseSomeNear, {kCrowd, kReach});
    test("no %1 within %2", kPhraseNoneNear, {kCrowd, kReach});
    test("some %1 within %2 of %3", kPhraseSomeAround, {kCrowd, kReach, kSpot});
    test("no %1 within %2 of %3", kPhraseNoneAround, {kCrowd, kReach, kSpot});
    test("some %1 where %2", kPhraseSomeWhere, {kCrowd, kAboutIt});
    test("no %1 where %2", kPhraseNoneWhere, {kCrowd, kAboutIt});
    test("every %1: %2", kPhraseEvery, {kCrowd, kAboutIt});
    test("some %2 in %1 where %3", kPhraseSomeCalled, {kCrowd, kMemberName, kAboutNamed});
    test("no %2 in %1 where %3", kPhraseNoneCalled, {kCrowd, kMemberName, kAboutNamed});
    test("every %2 in %1: %3", kPhraseEveryCalled, {kCrowd, kMemberName, kAboutNamed});
    test("every %2 in %1 where %3: %4", kPhraseEveryCalledWhere, {kCrowd, kMemberName, kAboutNamed, kAboutNamed});
    test("most of %2 in %1: %3", kPhraseMostCalled, {kCrowd, kMemberName, kAboutNamed});
    const Gap actors{severalOf("Actor")};
    test("%1 touches %2", kPhraseTouches, {kActor, {oneOf("Actor")}});
    test("some %1 touches %2", kPhraseSomeTouches, {actors, {oneOf("Actor")}});
    test("no %1 touches %2", kPhraseNoneTouches, {actors, {oneOf("Actor")}});
    test("%1 touches some %2", kPhraseTouchesSome, {kActor, actors});
    test("some %1 touches another %2", kPhraseSomeTouchesAnother, {actors, actors});
    test("no %1 touches another %2", kPhraseNoneTouchesAnother, {actors, actors});
    test("chance(%1)", kPhraseChance, {{numberOf(), Tie::None, "50%"}});
    list.add(Section::Logic, kTruth, "not %1", kPhraseNot, {kCondition});
    list.add(Section::Logic, kTruth, "%1 and %2", kPhraseAnd, {kCondition, kCondition});
    list.add(Section::Logic, kTruth, "%1 or %2", kPhraseOr, {kCondition, kCondition});
}

void addValues(PatternList& list) {
    const Gap factor{numberOf(), Tie::None, "2"};
    list.add(Section::Sums, kAnyNumber, "%1 to %2", kPhraseBetween, {kLikeWhole, kLikeFirst});
    list.add(Section::Sums, kAnyNumber, "%1 + %2", kPhrasePlus, {kLikeWhole, kLikeFirst});
    list.add(Section::Sums, kAnyNumber, "%1 - %2", kPhraseMinus, {kLikeWhole, kLikeFirst});
    list.add(Section::Sums, kAnyNumber, "%1 * %2", kPhraseTimes, {kLikeWhole, factor});
    list.add(Section::Sums, kAnyNumber, "%1 / %2", kPhraseDivided, {kLikeWhole, factor});
    list.add(Section::Sums, kAnyNumber, "min(%1, %2)", kPhraseLeast, {kLikeWhole, kLikeFirst});
    list.add(Section::Sums, kAnyNumber, "max(%1, %2)", kPhraseGreatest, {kLikeWhole, kLikeFirst});
    list.add(Section::Searches, numberOf(kLength), "distance(%1, %2)", kPhraseDistance, {{kSpot.sort, Tie::None, "self"}, kSpot});
    list.add(Section::Searches, numberOf(kDuration), "time since %1", kPhraseSince, {kEvent});
    list.add(Section::Searches, numberOf(), "number of %1 within %2", kPhraseNumberNear, {kCrowd, kReach});
    list.add(Section::Searches, numberOf(), "number of %1 where %2", kPhraseNumberWhere, {kCrowd, kAboutIt});
    list.add(Section::Searches, numberOf(), "number of %2 in %1 where %3", kPhraseNumberCalled, {kCrowd, kMemberName, kAboutNamed});
    list.add(Section::Searches, numberOf(), "sum of %2 in %1: %3", kPhraseSumCalled, {kCrowd, kMemberName, {numberOf(), Tie::AboutNamed}});
    const Gap branch{{}, Tie::SameAsWhole};
    list.add(Section::Logic, {}, "if %1 then %2 otherwise %3", kPhraseIfOtherwise, {kCondition, branch, branch});
    const Gap among{severalOf("Thing"), Tie::SeveralOfWhole};
    list.add(Section::Searches, oneOf({}), "any %1", kPhraseAny, {among});
    list.add(Section::Searches, oneOf({}), "any %1 where %2", kPhraseAnyWhere, {among, kAboutIt});
    list.add(Section::Searches, oneOf({}), "any free %1", kPhraseAnyFree, {among});
    list.add(Section::Searches, oneOf({}), "another %1", kPhraseAnother, {among});
    list.add(Section::Searches, oneOf({}), "nearest %1", kPhraseNearest, {among});
    list.add(Section::Searches, oneOf({}), "nearest free %1", kPhraseNearestFree, {among});
    list.add(Section::Searches, oneOf({}), "nearest %1 where %2", kPhraseNearestWhere, {among, kAboutIt});
    list.add(Section::Searches, oneOf({}), "nearest %1 within %2", kPhraseNearestNear, {among, kReach});
    list.add(Section::Searches, {Kind::Point}, "somewhere in %1", kPhraseSomewhere, {{oneOf("Place")}});
}

void addSearches(PatternList& list) {
    const Gap among{severalOf("Thing"), Tie::SeveralOfWhole};
    list.add(Section::Tests, kTruth, "some free %1", kPhraseSomeFree, {kCrowd});
    list.add(Section::Tests, kTruth, "no free %1", kPhraseNoneFree, {kCrowd});
    list.add(Section::Tests, kTruth, "some free %1 where %2", kPhraseSomeFreeWhere, {kCrowd, kAboutIt});
    list.add(Section::Tests, kTruth, "some free %1 within %2", kPhraseSomeFreeNear, {kCrowd, kReach});
    list.add(Section::Tests, kTruth, "some %1 within %2 where %3", kPhraseSomeNearWhere, {kCrowd, kReach, kAboutIt});
    list.add(Section::Tests, kTruth, "no %1 within %2 where %3", kPhraseNoneNearWhere, {kCrowd, kReach, kAboutIt});
    list.add(Section::Tests, kTruth, "some %2 in %1 within %3 of %4", kPhraseSomeCalledAround, {kCrowd, kMemberName, kReach, kSpot});
    list.add(Section::Tests, kTruth, "no %2 in %1 within %3 of %4", kPhraseNoneCalledAround, {kCrowd, kMemberName, kReach, kSpot});
    list.add(Section::Tests, kTruth, "some %2 in %1 within %3 where %4", kPhraseSomeCalledNear, {kCrowd, kMemberName, kReach, kAboutNamed});
    list.add(Section::Tests, kTruth, "some %2 in %1 within %3 of %4 where %5", kPhraseSomeCalledAroundWhere, {kCrowd, kMemberName, kReach, kSpot, kAboutNamed});
    list.add(Section::Tests, kTruth, "no %2 in %1 within %3 of %4 where %5", kPhraseNoneCalledAroundWhere, {kCrowd, kMemberName, kReach, kSpot, kAboutNamed});
    list.add(Section::Tests, kTruth, "looks_at(%1, %2)", kPhraseLooksAt, {kActor, {oneOf("Thing")}});
    list.add(Section::Searches, numberOf(), "number of %1", kPhraseNumber, {kCrowd});
    list.add(Section::Searches, numberOf(), "number of %1 within %2 of %3", kPhraseNumberAround, {kCrowd, kReach, kSpot});
    list.add(Section::Searches, numberOf(), "number of %2 in %1 within %3 of %4 where %5", kPhraseNumberCalledAroundWhere, {kCrowd, kMemberName, kReach, kSpot, kAboutNamed});
    list.add(Section::Searches, oneOf({}), "any free %1 where %2", kPhraseAnyFreeWhere, {among, kAboutIt});
    list.add(Section::Searches, oneOf({}), "any %2 in %1 where %3", kPhraseAnyCalled, {among, kMemberName, kAboutNamed});
    list.add(Section::Searches, oneOf({}), "any free %2 in %1 where %3", kPhraseAnyFreeCalled, {among, kMemberName, kAboutNamed});
    list.add(Section::Searches, oneOf({}), "nearest %2 in %1 where %3", kPhraseNearestCalled, {among, kMemberName, kAboutNamed});
    list.add(Section::Searches, oneOf({}), "nearest %2 in %1 within %3 where %4", kPhraseNearestCalledNear, {among, kMemberName, kReach, kAboutNamed});
    list.add(Section::Searches, oneOf({}), "nearest free %2 in %1 where %3", kPhraseNearestFreeCalled, {among, kMemberName, kAboutNamed});
}

void addFunctions(PatternList& list) {
    list.add(Section::Sums, kAnyNumber, "normal(%1, %2)", kPhraseNormal, {kLikeWhole, kLikeFirst});
    list.add(Section::Sums, kAnyNumber, "exponential(%1)", kPhraseExponential, {kLikeWhole});
    list.add(Section::Sums, kAnyNumber, "lognormal(%1, %2)", kPhraseLogNormal, {kLikeWhole, kLikeFirst});
    list.add(Section::Sums, kAnyNumber, "triangular(%1, %2, %3)", kPhraseTriangular, {kLikeWhole, kLikeFirst, kLikeFirst});
    list.add(Section::Sums, kAnyNumber, "clamp(%1, %2, %3)", kPhraseClamp, {kLikeWhole, kLikeFirst, kLikeFirst});
    list.add(Section::Sums, kAnyNumber, "abs(%1)", kPhraseSize, {kLikeWhole});
    list.add(Section::Sums, kAnyNumber, "-%1", kPhraseNegative, {kLikeWhole});
    list.add(Section::Sums, numberOf(), "round(%1)", kPhraseRound, {{numberOf()}});
    list.add(Section::Sums, numberOf(), "floor(%1)", kPhraseFloor, {{numberOf()}});
    list.add(Section::Sums, numberOf(), "sqrt(%1)", kPhraseRoot, {{numberOf()}});
    list.add(Section::Sums, numberOf(), "%1 ^ %2", kPhrasePower, {{numberOf()}, {numberOf(), Tie::None, "2"}});
    list.add(Section::Sums, numberOf(), "sin(%1)", kPhraseSine, {{numberOf(kAngle)}});
    list.add(Section::Sums, numberOf(), "cos(%1)", kPhraseCosine, {{numberOf(kAngle)}});
    list.add(Section::Searches, numberOf(kLength), "route_length(%1, %2)", kPhraseRouteLength, {kActor, kSpot});
    list.add(Section::Searches, numberOf(kLength), "floor_height(%1)", kPhraseFloorHeight, {kSpot});
    const Gap point{{Kind::Point}};
    list.add(Section::Sums, {Kind::Point}, "(%1, %2)", kPhraseCoordinates, {kReach, kReach});
    list.add(Section::Sums, {Kind::Point}, "towards(%1, %2)", kPhraseTowards, {{numberOf(kAngle)}, kReach});
    list.add(Section::Sums, {Kind::Point}, "way_into(%1, %2)", kPhraseWayInto, {{oneOf("Thing")}, kSpot});
    list.add(Section::Values, outline(), "rectangle(%1, %2)", kPhraseRectangle, {point, {point.sort, Tie::None, "(10, 10)"}});
    list.add(Section::Values, outline(), "circle(%1, %2)", kPhraseCircle, {point, kReach});
    Pattern oneOfSeveral{.section = Section::Sums, .gaps = {Gap{{}, Tie::SameAsWhole}}};
    std::string items = "%1";
    std::string marks = markOf(0);
    for (std::size_t gap = 1; gap < kMostGaps; ++gap) {
        items.append(", %").append(std::to_string(gap + 1));
        marks.append(" ").append(markOf(gap));
        oneOfSeveral.script.assign("any of [").append(items).append("]");
        oneOfSeveral.wording = kPhraseOneOf(marks);
        oneOfSeveral.gaps.push_back({{}, Tie::SameAsWhole});
        list.add(oneOfSeveral);
    }
}

void addSignals(PatternList& list) {
    const Gap whileAgo{kTime.sort, Tie::None, "1 s"};
    const Gap person{oneOf("Person"), Tie::None, "self"};
    Gap key{{.kind = Kind::Text, .words = {"up", "down", "left", "right", "space", "shift", "control", "enter"}}};
    for (const char letter : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789")) {
        key.sort.words.emplace_back(1, letter);
    }
    list.add(Section::Sums, kAnyNumber, "low_pass(%1, %2)", kPhraseLowPass, {kLikeWhole, whileAgo});
    list.add(Section::Sums, kAnyNumber, "leaky(%1, %2)", kPhraseLeaky, {{kAnyNumber}, kTime});
    list.add(Section::Sums, kAnyNumber, "rate_of_change(%1)", kPhraseRateOfChange, {{kAnyNumber}});
    list.add(Section::Sums, kAnyNumber, "saturate(%1, %2)", kPhraseSaturate, {kLikeWhole, kLikeFirst});
    list.add(Section::Sums, numberOf(), "count(%1)", kPhraseTimesTrue, {kCondition});
    list.add(Section::Sums, numberOf(kDuration), "time_held(%1)", kPhraseTimeHeld, {kCondition});
    list.add(Section::Tests, kTruth, "flip_flop(%1, %2)", kPhraseFlipFlop, {kCondition, {kTruth, Tie::None, "false"}});
    list.add(Section::Tests, kTruth, "one_shot(%1, %2)", kPhraseOneShot, {kCondition, whileAgo});
    list.add(Section::Tests, kTruth, "key_down(%1)", kPhraseKeyDown, {key});
    list.add(Section::Tests, kTruth, "is_down(%1)", kPhraseIsDown, {person});
    list.add(Section::Tests, kTruth, "is_holding(%1, %2)", kPhraseIsHolding, {person, {oneOf("Thing")}});
    list.add(Section::Searches, {Kind::Point}, "where_in(%1, %2)", kPhraseWhereIn, {{oneOf("Thing")}, whileAgo});
    list.add(Section::Searches, numberOf(kAngle), "heading_from(%1, %2)", kPhraseHeadingFrom, {{kSpot.sort, Tie::None, "self"}, kSpot});
    const Gap motor{motorCall()};
    list.add(Section::Steps, kStep, "start %1", kPhraseStartMotor, {motor});
    list.add(Section::Steps, kStep, "run %1 for %2", kPhraseRunMotorFor, {motor, {kTime.sort, Tie::None, "2 s"}});
    list.add(Section::Steps, kStep, "run %1 until %2", kPhraseRunMotorUntil, {motor, kCondition});
    list.add(Section::Steps, kStep, "run %1 until %2, at most %3", kPhraseRunMotorAtMost, {motor, kCondition, kTime});
}

void addMovements(PatternList& list) {
    const Gap thing{oneOf("Thing")};
    const Gap path{oneOf("Path")};
    const Gap prop{oneOf("Prop")};
    const Gap abreast{numberOf(), Tie::None, "4"};
    list.add(Section::Steps, kStep, "drive to %1", kPhraseDrive, {kSpot});
    list.add(Section::Steps, kStep, "drive off", kPhraseDriveOff, {});
    list.add(Section::Steps, kStep, "drive off by %1", kPhraseDriveOffBy, {kSpot});
    list.add(Section::Steps, kStep, "run into %1 at %2 by %3", kPhraseRunInto, {{oneOf("Vehicle")}, {{Kind::Point}}, kTime});
    list.add(Section::Steps, kStep, "pass through %1", kPhrasePass, {{oneOf("ServicePoint")}});
    list.add(Section::Steps, kStep, "keep up with %1", kPhraseKeepUp, {{oneOf("Person")}});
    list.add(Section::Steps, kStep, "keep up with %1 until %2", kPhraseKeepUpUntil, {{oneOf("Person")}, kCondition});
    list.add(Section::Steps, kStep, "march along %1", kPhraseMarch, {path});
    list.add(Section::Steps, kStep, "march along %1 until %2", kPhraseMarchUntil, {path, kCondition});
    list.add(Section::Steps, kStep, "march along %1 in rows of %2", kPhraseMarchRows, {path, abreast});
    list.add(Section::Steps, kStep, "march along %1 in rows of %2 until %3", kPhraseMarchRowsUntil, {path, abreast, kCondition});
    list.add(Section::Steps, kStep, "line up along %1", kPhraseLineUp, {path});
    list.add(Section::Steps, kStep, "line up along %1 until %2", kPhraseLineUpUntil, {path, kCondition});
    list.add(Section::Steps, kStep, "get on %1", kPhraseGetOn, {thing});
    list.add(Section::Steps, kStep, "get off", kPhraseGetOff, {});
    list.add(Section::Steps, kStep, "fall off", kPhraseFallOff, {});
    list.add(Section::Steps, kStep, "pick up %1", kPhrasePickUp, {prop});
    list.add(Section::Steps, kStep, "put down", kPhrasePutDown, {});
    list.add(Section::Steps, kStep, "grip %1", kPhraseGrip, {prop});
}

void addBlocks(PatternList& list) {
    const Gap deed{kStep};
    const Gap weight{numberOf(), Tie::None, "50%"};
    const Gap limit{kTime.sort, Tie::None, "1 min"};
    list.add(Section::Steps, kStep, "wait until %1, at most %2", kPhraseWaitUntilAtMost, {kCondition, limit});
    list.add(Section::Steps, kStep, "wait until %1, at most %2 otherwise %3", kPhraseWaitUntilOtherwise, {kCondition, limit, deed});
    list.add(Section::Steps, kStep, "wait for %1, at most %2", kPhraseWaitForAtMost, {kEvent, limit});
    list.add(Section::Steps, kStep, "wait for %1, at most %2 otherwise %3", kPhraseWaitForOtherwise, {kEvent, limit, deed});
    list.add(Section::Steps, kStep, "announce %1", kPhraseAnnounce, {{eventCall()}});
    list.add(Section::Steps, kStep, "let %1 = %2", kPhraseLet, {kMemberName, {{}, Tie::None, "0"}});
    list.add(Section::Steps, kStep, "repeat until %1: %2", kPhraseRepeatUntil, {kCondition, deed});
    list.add(Section::Steps, kStep, "for each %2 in %1: %3", kPhraseForEach, {kCrowd, kMemberName, {kStep, Tie::AboutNamed}});
    list.add(Section::Steps, kStep, "choose { %1: %2  %3: %4 }", kPhraseChoose, {weight, deed, weight, deed});
    list.add(Section::Steps, kStep, "choose cheapest { %1  %2 }", kPhraseCheapest, {{{Kind::Call}}, {{Kind::Call}}});
}

void addSteps(PatternList& list) {
    const Gap number{{Kind::ChangeableNumber}};
    list.add(Section::Effects, {Kind::Effect}, "%1 = %2", kPhraseBecomes, {{{Kind::Changeable}}, kLikeFirst});
    list.add(Section::Effects, {Kind::Effect}, "%1 += %2", kPhraseRises, {number, kLikeFirst});
    list.add(Section::Effects, {Kind::Effect}, "%1 -= %2", kPhraseFalls, {number, kLikeFirst});
    const auto step = [&](std::string script, const Wording& wording, std::vector<Gap> gaps) {
        list.add(Section::Steps, kStep, std::move(script), wording, std::move(gaps));
    };
    const Gap goal{{.kind = Kind::Destination, .several = true}};
    step("walk to %1", kPhraseWalk, {goal});
    step("walk to %1 within %2", kPhraseWalkNear, {goal, kReach});
    step("wait %1", kPhraseWait, {kTime});
    step("wait until %1", kPhraseWaitUntil, {kCondition});
    step("wait for %1", kPhraseWaitFor, {kEvent});
    step("face %1", kPhraseFace, {kSpot});
    step("look at %1", kPhraseLook, {kSpot});
    step("look at %1 for %2", kPhraseLookFor, {kSpot, kTime});
    step("say %1", kPhraseSay, {{{Kind::Text}}});
    step("tell %1", kPhraseTellNews, {{oneOf("Person")}});
    step("tell %1 about %2", kPhraseTell, {{oneOf("Person")}, {oneOf("Thing")}});
    step("learn %1", kPhraseLearn, {{{Kind::Fact}}});
    step("forget %1", kPhraseForget, {{{Kind::Fact}}});
    step("leave", kPhraseLeave, {});
    step("%1 for %2", kPhraseFor, {{{Kind::Call}}, kTime});
    step("if %1 then %2", kPhraseIf, {kCondition, {kStep}});
    step("if %1 then %2 otherwise %3", kPhraseIfOtherwise, {kCondition, {kStep}, {kStep}});
    step("repeat %1", kPhraseRepeat, {{kStep}});
    step("repeat %1 times %2", kPhraseRepeatTimes, {{numberOf(), Tie::None, "3"}, {kStep}});
}
// clang-format on

} // namespace

const PatternList& patternsOfLanguage() {
    static const PatternList kList = [] {
        PatternList list;
        for (const auto add :
             {addConditions, addValues, addSearches, addFunctions, addSteps, addBlocks, addSignals, addMovements}) {
            add(list);
        }
        return list;
    }();
    return kList;
}

} // namespace troupe::authoring
