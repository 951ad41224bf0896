#include "core/authoring/composing.h"
#include "core/authoring/preview/preview_scene.h"
#include "core/authoring/rules.h"
#include "core/authoring/signal_sorts.h"
#include "core/base/space.h"
#include "core/scenario/bundle.h"
#include "core/simulation/production.h"
#include "core/take/body_records.h"
#include "core/take/take.h"
#include "core/take/take_writer.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace troupe::authoring {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char* kScene = R"(
use library.people
setting depth = 20 cm { from 0 m to 50 cm }
setting crowd = 900
role Dancer: Person { adverb lift = 1.6 m  signal near = distance(self, Coach) < 3 m  routine LeaveBy(Gate) }
actor Coach: Pedestrian at (500, 500) { routine Stroll(Gate) }
place Gate: Exit { area rectangle((490, 490), (510, 510)) }
cast Others: crowd Pedestrian
motor Raise(out: Length = 30 cm) by Dancer { moves right hand out out up lift  crouches depth }
motor Lean for Coach { leans 30 deg  activation now > 1 min }
action Meet by host: Dancer, guest: Person { meet within 90 cm  body handshake  takes 1 s }
action Mistaken { do Nothing(1, 2) }
)";

std::vector<std::string> errorsOf(const PreviewScene& scene) {
    std::vector<std::string> errors;
    for (const Diagnostic& each : prepare({"preview", scene.text}).diagnostics) {
        if (each.severity == Severity::Error) {
            errors.push_back(describe(each));
        }
    }
    return errors;
}

class Previewing : public testing::Test {
protected:
    const Take& play(const PreviewOrder& order, std::vector<SettingValue> values = {}) {
        scene = previewOf(script, order);
        const Production production = prepare({"preview", scene.text}, {.settings = std::move(values)});
        if (!production.ready()) {
            throw std::runtime_error(testing::PrintToString(errorsOf(scene)) + scene.text);
        }
        take_.reset();
        TakeWriter writer(folder_ / "take", *production.header);
        run(production, writer);
        writer.finish();
        return take_.emplace(folder_ / "take");
    }

    [[nodiscard]] ActorId performer() const {
        return std::ranges::find(take_->actors(), scene.performer, &ActorRecord::name)->id;
    }

    [[nodiscard]] ActivityOutcome outcome() const {
        const std::vector<Activity> all = take_->activitiesOf(performer());
        const auto ordered =
            std::ranges::find(all, IntentSource::Author, [](const Activity& each) { return each.start.source; });
        return ordered == all.end() ? ActivityOutcome::UnderWay : ordered->outcome;
    }

    [[nodiscard]] std::string settingOf(Knob::Purpose purpose) const {
        return std::ranges::find(scene.knobs, purpose, &Knob::purpose)->setting;
    }

    Script script{{"scene", kScene}};
    PreviewScene scene;

private:
    ScratchFolder folder_;
    std::optional<Take> take_;
};

TEST_F(Previewing, AMotorRunsOnItsOwnWhateverElseIsWrongWithTheScene) {
    const Take& take = play({{"motor", "Raise"}});
    EXPECT_EQ(take.actors().size(), 2U) << "the dancer, and the coach whom its signal names";
    EXPECT_NEAR(take.bodiesAt(3).puppets.at(0)[BodyPart::RightHand].z, 1.6, 0.15);
    EXPECT_THAT(errorsOf(previewOf(script, {{"action", "Mistaken"}})), ElementsAre(HasSubstr("Nothing")));
}

TEST_F(Previewing, ParametersAdverbsAndSettingsThatMatterCanBeTriedOut) {
    play({{"motor", "Raise"}});
    std::vector<std::string> own;
    own.reserve(scene.knobs.size());
    for (const Knob& knob : scene.knobs) {
        own.push_back(knob.source ? knob.name + " " + std::string(script.tree().spelling(*knob.source)) : "");
    }
    std::erase(own, "");
    EXPECT_THAT(own, ElementsAre("out 30 cm", "lift 1.6 m", "depth 20 cm"));
    const Take& take = play({{"motor", "Raise"}},
                            {{settingOf(Knob::Purpose::Adverb), "1.1 m"}, {settingOf(Knob::Purpose::Height), "1.9 m"}});
    EXPECT_NEAR(take.bodiesAt(3).puppets.at(0)[BodyPart::RightHand].z, 1.1, 0.15);
    EXPECT_EQ(take.actors()[performer().index()].appearance.height, Metres{1.9});
}

TEST_F(Previewing, AMotorThatAlwaysRunsIsShownOnTheOneItIsFor) {
    const PuppetPose puppet = play({{"motor", "Lean"}}).bodiesAt(2).puppets.at(0);
    EXPECT_EQ(scene.performer, "Coach");
    EXPECT_GT((puppet[BodyPart::Chest] - puppet[BodyPart::Pelvis]).x, 0.15);
    EXPECT_THAT(play({{"motor", "Lean"}}, {{settingOf(Knob::Purpose::Forced), "false"}}).bodiesAt(2).puppets,
                IsEmpty());
}

TEST_F(Previewing, PartnersAndPropsAreFoundAndCanBeChosen) {
    const Take& take = play({{"action", "Meet"}, "Child", {{"guest", "Child"}}});
    EXPECT_THAT(take.actors(), testing::UnorderedElementsAre(testing::Field(&ActorRecord::role, "Dancer"),
                                                             testing::Field(&ActorRecord::role, "Child"), testing::_));
    EXPECT_EQ(outcome(), ActivityOutcome::Completed);
    for (const char* action : {"PickUp", "Push",     "TakeSeat",  "Handshake", "Point",    "SitDown", "Lie",
                               "Kneel",  "Wave",     "Cheer",     "Hug",       "Kick",     "KickTo",  "Lift",
                               "Carry",  "HandOver", "HoldHands", "Reach",     "FallDown", "BeServed"}) {
        play({{"action", action}});
        EXPECT_EQ(outcome(), ActivityOutcome::Completed) << scene.text;
    }
}

TEST_F(Previewing, AKickIsGivenABallThatFlies) {
    const Take& take = play({{"action", "KickTo"}});
    EXPECT_GT(length(inPlan(take.bodiesAt(15).props.at(0).centre)), 6);
}

TEST(Previews, OfAKickPreferWhatRollsToTheScenesOwnCrate) {
    const Script script({"a.trp", R"(use library.bodies, library.furniture
        role Box: Prop { footprint 40 cm by 40 cm  loose weighing 4 kg  part box at (0, 0, 0.2) size (0.4, 0.4, 0.4) })"});
    EXPECT_EQ(previewOf(script, {{"action", "Kick"}}).roles.back().role, "Football");
}

TEST_F(Previewing, AGaitGoesAtTheChosenSpeedPosedOrSimulated) {
    for (const Handle& gait : {kPosedGait, kSimulatedGait}) {
        play({gait});
        for (const double speed : {0.0, 1.2, 4.0}) {
            const Take& take = play({gait}, {{settingOf(Knob::Purpose::Speed), formatNumber(speed) + " m/s"}});
            EXPECT_NEAR((take.poseOf(performer(), 8)->position.point - take.poseOf(performer(), 4)->position.point).x /
                            4,
                        speed, 0.15)
                << gait.name;
            EXPECT_EQ(take.bodiesAt(5).puppets.size(), gait == kSimulatedGait ? 1U : 0U);
        }
    }
}

TEST(Previews, OfEveryActionAndMotorInTheLibraryAndTheExamplesHaveNoErrors) {
    const auto expectSound = [](const Script& script, const Declarations& declarations, Home home) {
        for (const Declared* each : declarations) {
            if ((each->home == Home::Scenario) == (home == Home::Scenario) && canBePreviewed(script, *each)) {
                EXPECT_THAT(errorsOf(previewOf(script, {each->handle()})), IsEmpty())
                    << script.tree().source.name << ": " << each->name();
            }
        }
    };
    const Script empty({"library", ""});
    for (const Declarations& some : {empty.all({"action"}), empty.onShelf("action"), empty.onShelf("motor")}) {
        expectSound(empty, some, Home::Shelf);
    }
    for (const Example& example : bundledExamples()) {
        const Script script(*bundledExample(example.name));
        expectSound(script, script.all({"action", "motor"}), Home::Scenario);
    }
}

TEST(SignalForms, FiltersAreOfferedOnlyWhereTheyCanBeUsed) {
    const Vocabulary vocabulary({"scene", kScene});
    const auto offers = [&](const authoring::Field& field) {
        const Pattern& filter = *std::ranges::find(vocabulary.patterns(), "low_pass(%1, %2)", &Pattern::script);
        return vocabulary.suits(filter, {}, viewpointAt(vocabulary.script(), field));
    };
    EXPECT_TRUE(offers({{"role", "Dancer"}, "signal"}));
    EXPECT_TRUE(offers({{"motor", "Raise"}, "crouches"}));
    EXPECT_FALSE(offers({{"role", "Dancer"}, "routine"}));
    const Viewpoint motor = viewpointAt(vocabulary.script(), {{"motor", "Raise"}, "notes"});
    EXPECT_THAT(vocabulary.namesFor({Kind::Changeable}, motor), ElementsAre(testing::Field(&Offer::text, "lift")));
    EXPECT_THAT(vocabulary.namesFor({Kind::Truth}, motor), Contains(testing::Field(&Offer::text, "near")));
    EXPECT_THAT(vocabulary.namesFor({}, motor), Not(Contains(testing::Field(&Offer::text, "\"\""))));
}

TEST(SignalForms, UsesElsewhereFollowARenamedSignal) {
    const std::string text = "role A { signal x = 1 }\nmotor M by A { activation x + Bo.x }\nfunction f(x: Number) = x";
    EXPECT_EQ(applyEdits(text, renameSignal(Script({"", text}), {{"role", "A"}, "signal", "name"}, "y")),
              "role A { signal y = 1 }\nmotor M by A { activation y + Bo.y }\nfunction f(x: Number) = x");
}

} // namespace
} // namespace troupe::authoring
