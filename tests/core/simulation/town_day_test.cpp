// The example in which all the ways of deciding meet.
#include "core/program/program.h"
#include "core/scenario/bundle.h"
#include "tests/core/simulation/body_rehearsal.h"
#include "tests/core/simulation/story_support.h"

namespace troupe {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// Reads through one actor's events, only ever forwards.
class Follower {
public:
    Follower(const Rehearsal& run, std::string_view name) {
        std::ranges::copy_if(run.events, std::back_inserter(events_),
                             [id = run.actor(name).id](const Event& event) { return event.actor == id; });
    }

    /// Any action will do if none is named.
    const Event& next(EventKind kind, IntentSource source, std::string_view action = {}) {
        for (; read_ < events_.size(); ++read_) {
            const Event& event = events_[read_];
            if (event.kind == kind && event.source == source && (action.empty() || event.action == action)) {
                return event;
            }
        }
        throw std::out_of_range("no later " + std::string(nameOf(kind)) + " of '" + std::string(action) + "' by " +
                                std::string(nameOf(source)));
    }

    std::string reasonOfNext(EventKind kind, IntentSource source, std::string_view action = {}) {
        return word(next(kind, source, action).reason);
    }

private:
    std::vector<Event> events_;
    std::size_t read_ = 0;
};

TEST(TownDay, OneStudentDecidesInAllFiveWaysAndThenGoesBackToHerLecture) {
    using enum EventKind;
    using enum IntentSource;
    const BodyRehearsal filmed = rehearseBodies(bundledExample("town-day")->text, {.duration = fromSeconds(420)}, 0);
    const Rehearsal& run = filmed.run;
    EXPECT_THAT(run.problems, IsEmpty());
    EXPECT_GE(std::ranges::count(run.actors, BodyKind::Person, &ActorRecord::body), 1000);
    ASSERT_FALSE(storyOf(run, "Accident").missed());
    const Ticks crash = run.find(Touch).at(0).time;
    EXPECT_NEAR(toSeconds(crash), 120, 5);

    Follower ann(run, "Ann");
    const ActivityId errand = ann.next(Start, Schedule, "BeAt").activity;
    EXPECT_THAT(ann.reasonOfNext(Start, Schedule, "BeAt"), HasSubstr("The calendar has Logic"));
    EXPECT_THAT(ann.reasonOfNext(Suspend, Schedule, "BeAt"), HasSubstr("Hunger is more important"));
    EXPECT_THAT(ann.reasonOfNext(Start, Need, "HaveHotDog"), HasSubstr("Hunger is 90%, which is urgent"));

    EXPECT_THAT(ann.reasonOfNext(Start, Plan), HasSubstr("TakeCover"));
    EXPECT_NEAR(toSeconds(ann.next(Start, Plan).time - crash), 0, 2);
    EXPECT_THAT(ann.reasonOfNext(Start, Network), HasSubstr("the network WhatNow chose"));
    const auto thought = std::ranges::find(run.deliberations, run.actor("Ann").id, &Deliberation::actor);
    ASSERT_NE(thought, run.deliberations.end());
    EXPECT_EQ(thought->options.size(), 2U);
    EXPECT_EQ(std::ranges::find(thought->nodes, "Flames", &ConsideredNode::name)->observed, "yes");

    const Event& hug = ann.next(Start, Reaction, "Hug");
    EXPECT_EQ(hug.target, "Ben");
    EXPECT_THAT(word(hug.reason), testing::AnyOf(HasSubstr("Seeing Ben"), HasSubstr("Ben asks")));
    const Ticks embrace = ann.next(Start, Reaction, "Embrace").time + fromSeconds(3);
    const Ticks parted = ann.next(End, Reaction, "Hug").time;
    for (const char* name : {"Ann", "Ben"}) {
        const std::map<Ticks, PuppetPose> poses = filmed.posesOf(name);
        ASSERT_FALSE(poses.empty()) << name;
        EXPECT_TRUE(poses.begin()->first < embrace && poses.rbegin()->first > embrace) << name;
    }
    const Ticks frame = kMotionStep * (embrace.value / kMotionStep.value);
    EXPECT_LT(distance(whereIs(run, "Ann", frame), whereIs(run, "Ben", frame)).value, 0.45);

    const Event& back = ann.next(Resume, Schedule, "BeAt");
    EXPECT_EQ(back.activity, errand);
    EXPECT_GE(back.time, parted);
    EXPECT_THAT(word(back.reason), HasSubstr("Nothing more important"));
    EXPECT_THAT(ann.reasonOfNext(Start, Schedule, "Attend"), HasSubstr("The calendar has Logic"));

    EXPECT_FALSE(run.find(End, "Extinguish").empty());
    EXPECT_FALSE(run.find(Start, "StayWith").empty());
    EXPECT_THAT(run.find(Stuck), IsEmpty());
    EXPECT_TRUE(std::ranges::none_of(run.find(Start), [](const Event& start) { return start.reason.empty(); }));
}

TEST(TownDay, HasNoCueThatOrdersAnybodyAbout) {
    const Production production = prepare(*bundledExample("town-day"), {});
    ASSERT_TRUE(production.ready());
    EXPECT_TRUE(std::ranges::all_of(production.program->cues, [](const Cue& cue) { return cue.parts.empty(); }));
}

} // namespace
} // namespace troupe
