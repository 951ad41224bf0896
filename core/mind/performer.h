#pragma once

#include "core/world/belief.h"
#include "core/world/bindings.h"
#include "core/world/formations.h"

namespace troupe {

/// Carries out one actor's intents and records what comes of them. It lives for one turn of thought; whatever must last
/// is in the actor's mind. performer.cpp starts and ends actions, and the other performer_*.cpp take their steps.
class Performer {
public:
    Performer(World& world, Recorder& recorder, ThingId actor);

    /// Takes steps until one has to wait, and returns when the actor should next think.
    Ticks advance();
    /// Breaks off the running intent, which later resumes at the step it had reached.
    void suspend(const Message& reason);
    /// Fails whatever the running intent has under way, and drops it.
    void abandon(const Message& reason);
    /// Fails all but the outermost `kept` performances of an intent. The last of those takes its step again.
    void cutBack(std::size_t index, std::size_t kept, const Message& reason);
    /// Drops an intent, running or not. Its actions end as completed if it `isDone`, though without their effects.
    void withdraw(std::size_t index, bool isDone, const Message& reason);
    /// Lists a problem at the cue that the proposal comes from, if it comes from one.
    void reportOnCue(const Proposal& proposal, Message problem);
    /// Puts on record that the proposal lost to the running intent.
    void passOver(const Proposal& proposal);
    /// Takes the proposal's steps, none of which takes time, without breaking off what is running.
    void doInPassing(const Proposal& proposal);
    /// Has a walk that is broken off in this turn run on into the next one, if one follows at once. Networks steer
    /// and greet often, and would otherwise bring people up short each time.
    void keepStride() { keepsStride_ = true; }
    /// Gives up everything and goes, with whoever is aboard. The event says how.
    void leave(Event event);

private:
    /// When to think again, or nothing to go straight on.
    using Pause = std::optional<Ticks>;

    /// How often a walk is steered again if its target moves or the rules that bind it can change.
    static constexpr Ticks kSteeringInterval = kMotionStep * 3;

    static constexpr MetresPerSecond kRunning{2.3};

    Pause takeStep();
    void start(const steps::Perform& step, std::vector<Value> arguments);
    void complete();

    /// Fails the innermost action and those that it is a step of. A routine rests, and then goes on.
    void fail(const Message& reason);
    void failActions(Message reason);
    /// The same, for a failure that the author should hear of.
    void failAloud(const Message& reason);
    void handleFault(const Fault& fault);
    void engage(Performance& performance);
    void disengage(Performance& performance);
    /// Gives back what the performance holds: changed metrics, claims, a load, and its place in a joint action.
    void letGo(Performance& performance, const Message& reason, bool keepingClaims = false);
    void record(EventKind kind, const Performance& performance, Message reason);
    void recordOutwardState();
    void recordDerivedMetrics();
    [[nodiscard]] Message reasonFor(const steps::Perform& step) const;
    [[nodiscard]] Message reasonForStep() const;
    [[nodiscard]] IntentSource sourceOf(const Performance& performance) const;
    /// The nearest line of the author's own that led to the current step.
    [[nodiscard]] Origin authorsLine() const;

    // performer_interruptions.cpp
    Pause resume();
    /// Takes back the claims that were let go.
    void reclaim();
    /// Restores the next preparation that has been undone, or else goes on where it left off.
    void getBack();
    void takeOverFrom(Performance comeback);
    [[nodiscard]] bool isPrepared(const Performance& performance);
    [[nodiscard]] bool isGettingBack() const;
    /// Ends whatever has run out of time or purpose, and returns whether there was any.
    bool endWhatIsOver();
    /// Ends the running intent, whose time is up.
    void windUp();
    /// Ends all but the outermost `kept` performances as completed, though without their effects.
    void breakOff(std::size_t kept, const Message& reason);
    /// For an action whose steps have run out before its time.
    Pause fillTime();
    [[nodiscard]] Ticks nextDeadline() const;

    // performer_knowing.cpp
    Pause take(const steps::Use& step);
    Pause take(const steps::Look& step);
    Pause take(const steps::Tell& step);
    Pause take(const steps::Learn& step);
    /// Takes in how the things that the action is about really are.
    void findOut();
    void alertListeners();

    // performer_deciding.cpp
    Pause take(const steps::Decide& step);
    /// Makes the stop that was put off, unless the step may yet lead straight to a walk.
    void stopCoasting(const Step* step = nullptr);

    // performer_steps.cpp
    Pause take(const steps::Perform& step);
    Pause take(const steps::Walk& step);
    Pause take(const steps::Wait& step);
    Pause take(const steps::Face& step);
    Pause take(const steps::Say& step);
    Pause take(const steps::Speak& step);
    Pause take(const steps::Switch& step);
    Pause take(const steps::Leave& step);
    Pause take(const steps::Let& step);
    Pause take(const steps::Apply& step);
    Pause take(const steps::Jump& step);
    Pause take(const steps::CountDown& step);
    Pause take(const steps::NextMember& step);
    Pause take(const steps::Choose& step);
    Pause take(const steps::Require& step);
    Pause take(const steps::Engage& step);
    Pause goOn();
    Pause goTo(StepIndex step);
    Pause steer(const steps::Walk& step);
    std::vector<PlaceId> placesIn(const Value& collection);
    void reportStuck(const Message& cause);
    void failForWantOfRoute(const Message& cause);
    void applyRouteRules(const Bindings& bound, ThingId mover);
    void stopWalking();

    // performer_together.cpp
    Pause take(const steps::Announce& step);
    Pause take(const steps::Claim& step);
    Pause take(const steps::Together& step);
    /// These two return false if the action has failed instead.
    bool openJoint();
    bool takeUpInvitation();
    /// Why a joint action that the running intent has a part in has failed, or null.
    [[nodiscard]] const Message* jointFailure() const;
    [[nodiscard]] bool cannotBeResumed() const;

    // performer_handling.cpp
    Pause take(const steps::Handle& step);
    [[nodiscard]] std::optional<Message> objectionTo(steps::Handling handling, ThingId thing) const;
    Pause getOff(steps::Handling how);
    /// Returns false if it has to wait for room, or has failed.
    bool stepDown();
    [[nodiscard]] bool mustGetUpFor(const Step& step) const;
    void putDown();

    // performer_driving.cpp
    Pause drive(const steps::Handle& step);
    Pause take(const steps::RunInto& step);
    Pause followPath(const Value& target, bool leaves);
    Pause driveInTraffic(const Value& target, bool leaves);

    // performer_gathering.cpp
    Pause take(const steps::Form& step);
    Pause take(const steps::Queue& step);
    std::vector<ThingId> servicePointsOf(const steps::Queue& step);
    Pause stepUpTo(ThingId point);
    Pause pass(const steps::Handle& step);
    MetresPerSecond ownPace();
    /// Takes note of what the crowd has reported. False if the action has failed.
    bool canApproach();
    /// Returns whether the actor is there.
    bool approach(const Station& station);

    Intent& intent() { return mind_.intents.back(); }
    Performance& current() { return intent().performances.back(); }
    Bindings bindings() { return {world_, actor_, evaluator_}; }

    World& world_;
    const Program& program_;
    Recorder& recorder_;
    ThingId actor_;
    Mind& mind_;
    Truth truth_;
    Belief belief_;
    /// The actor chooses by what it believes, but requirements and effects go by the truth.
    Evaluator evaluator_;
    Evaluator judge_;
    bool keepsStride_ = false;
    bool isCoasting_ = false;
};

} // namespace troupe
