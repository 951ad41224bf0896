#pragma once

#include "core/base/random.h"
#include "core/stage/layout.h"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace troupe {

/// Counts the actors of one take from 0, in the order in which they appear. Never reused.
using ActorId = Id<struct ActorTag>;
/// Counts the performances of actions in one take from 0, in the order in which they start.
using ActivityId = Id<struct ActivityTag>;

/// An actor with `None` (an alarm, the weather) has no track. `Prop` is a prop that moves, and so needs one.
enum class BodyKind : std::uint8_t { None, Person, Vehicle, Prop };

constexpr std::array<std::string_view, 4> namesOf(BodyKind /*tag*/) {
    return {"none", "person", "vehicle", "prop"};
}

enum class Hairstyle : std::uint8_t { Short, Long, Bun, Bald };

constexpr std::array<std::string_view, 4> namesOf(Hairstyle /*tag*/) {
    return {"short", "long", "bun", "bald"};
}

enum class Outfit : std::uint8_t { Trousers, TShirt, Shorts, Skirt, Dress, Coat };

constexpr std::array<std::string_view, 6> namesOf(Outfit /*tag*/) {
    return {"trousers", "t-shirt", "shorts", "skirt", "dress", "coat"};
}

enum class Accessory : std::uint8_t { None, Bag, Backpack, Hat, Cap, Helmet };

constexpr std::array<std::string_view, 6> namesOf(Accessory /*tag*/) {
    return {"none", "bag", "backpack", "hat", "cap", "helmet"};
}

struct Appearance {
    Metres height{1.72};
    Metres width{0.4};
    Colour skin;
    Colour hair;
    Colour top;
    Colour bottom;
    Hairstyle hairstyle = Hairstyle::Short;
    Outfit outfit = Outfit::Trousers;
    Accessory accessory = Accessory::None;

    friend bool operator==(const Appearance&, const Appearance&) = default;
};

struct ActorRecord {
    ActorId id;
    Key key{};
    std::string name;
    std::string role;
    /// Empty for an actor that was declared alone.
    std::string cast;
    BodyKind body = BodyKind::Person;
    /// Which prop of the layout this is, if the body is `Prop`.
    PropId prop;
    Appearance appearance;
    std::vector<std::string> traits;
    /// What binds the actor, one phrase each: "Never enters Lawn (KeepsOffGrass)".
    Messages constraints;
    SourceLocation declared;
    /// When it was recorded: `prop` and `model` belong to the layout in force then.
    Ticks since;

    // How a `Vehicle` or a `Prop` looks. Its width is that of `appearance`.
    ModelId model;
    double scale = 1;
    Colour colour;
    Metres length;

    /// The earlier take from which the actor is replayed. Empty if it is simulated.
    std::string keptFrom;

    friend bool operator==(const ActorRecord&, const ActorRecord&) = default;
};

enum class Gesture : std::uint8_t {
    None,
    Wave,
    Talk,
    Phone,
    Point,
    Look,
    Sit,
    Lie,
    Fall,
    Cycle,
    Carry,
    Push,
    Type,
    Eat,
    Drink,
    Read,
    Clean,
    Handshake,
    Spray,
    Reach,
    Seize,
    Surrender,
    Stagger,
    Slump,
    Faint,
    Kneel,
    Examine,
    Radio,
    Stoop,
    Offer,
    Cheer
};

constexpr std::array<std::string_view, 31> namesOf(Gesture /*tag*/) {
    return {"none",  "wave",      "talk",    "phone", "point", "look",      "sit",     "lie",
            "fall",  "cycle",     "carry",   "push",  "type",  "eat",       "drink",   "read",
            "clean", "handshake", "spray",   "reach", "seize", "surrender", "stagger", "slump",
            "faint", "kneel",     "examine", "radio", "stoop", "offer",     "cheer"};
}

/// Whether the body lies on the ground, along its heading.
constexpr bool isProstrate(Gesture gesture) {
    return gesture == Gesture::Fall || gesture == Gesture::Faint;
}

/// Where one actor is at one motion step.
struct Placement {
    ActorId actor;
    Position position;
    /// Of the ground under the actor.
    Metres elevation;
    Radians heading;

    /// How its seat holds it, whatever its hands do.
    Gesture posture = Gesture::None;
    /// How far its gaze is turned to the left of its heading.
    Radians gaze;

    friend bool operator==(const Placement&, const Placement&) = default;
};

enum class EventKind : std::uint8_t { Start, End, Fail, Suspend, Resume, Touch, Say, Enter, Leave, Stuck, Named };

constexpr std::array<std::string_view, 11> namesOf(EventKind /*tag*/) {
    return {"start", "end", "fail", "suspend", "resume", "touch", "say", "enter", "leave", "stuck", "event"};
}

enum class IntentSource : std::uint8_t { Author, Plan, Schedule, Need, Reaction, Network, Machine, Tree, Routine };

constexpr std::array<std::string_view, 9> namesOf(IntentSource /*tag*/) {
    return {"author", "plan", "schedule", "need", "reaction", "network", "machine", "tree", "routine"};
}

/// Gives an activity its colour on the timeline.
enum class ActivityKind : std::uint8_t { Move, Wait, Talk, Trade, Work, Alarm };

constexpr std::array<std::string_view, 6> namesOf(ActivityKind /*tag*/) {
    return {"move", "wait", "talk", "trade", "work", "alarm"};
}

struct CostShare {
    std::string cost;
    double amount = 0;

    friend bool operator==(const CostShare&, const CostShare&) = default;
};

/// One of the things that an actor could have done: a rival intent, or a branch of a choice.
struct Alternative {
    std::string label;
    bool chosen = false;
    /// Why it won or lost: "a 30% chance", "ruled out by Cautious", "priority 20 is below 90".
    Message verdict;
    /// Already weighted. Empty unless the choice was made on cost.
    std::vector<CostShare> costs;

    friend bool operator==(const Alternative&, const Alternative&) = default;
};

/// Every `Start` is followed, unless the run ends first, by one `End` or `Fail` with the same activity, and by any
/// number of `Suspend` and `Resume` pairs between. All of these repeat its action, target and source.
struct Event {
    Ticks time;
    /// Not valid for a named event that nobody caused.
    ActorId actor;
    EventKind kind = EventKind::Start;
    std::string action;
    /// For `Say`, the words.
    std::string target;
    std::optional<IntentSource> source;
    Message reason;
    ActivityId activity;

    // The rest is given only with `Start`.
    /// The activity that this one is a step of, if any.
    ActivityId parent;
    /// In the author's words: "Walking to the fountain".
    std::string label;
    ActivityKind activityKind = ActivityKind::Work;
    int priority = 0;
    std::vector<Alternative> alternatives;

    friend bool operator==(const Event&, const Event&) = default;
};

using MetricValue = std::variant<bool, Quantity, std::string>;

struct MetricChange {
    std::string metric;
    MetricValue value;

    friend bool operator==(const MetricChange&, const MetricChange&) = default;
};

/// The actor now rides on, or is held by, `carrier`; or is free again, if that is not valid.
struct CarrierChange {
    ActorId carrier;

    friend bool operator==(CarrierChange, CarrierChange) = default;
};

enum class RemarkKind : std::uint8_t { Need, Belief, PassedOver, Machine, Tree, Motor };

constexpr std::array<std::string_view, 6> namesOf(RemarkKind /*tag*/) {
    return {"need", "belief", "passed over", "machine", "tree", "motor"};
}

/// Something on an actor's mind that no action shows. It holds until the next of its kind on the same topic.
struct Remark {
    RemarkKind kind = RemarkKind::Need;
    /// The need, the thing that the belief is about, what was not done, or the machine, tree or motor.
    std::string topic;
    /// Why nothing is done about it, or what is believed. Empty if there is no more to say.
    Message text;
    /// Of a need: from 0 to 1, and what each second adds.
    double level = 0;
    double rise = 0;

    friend bool operator==(const Remark&, const Remark&) = default;
};

/// A new value on one of an actor's channels, which holds until the next.
using ActorChange = std::variant<MetricChange, Gesture, CarrierChange, Remark>;

struct SettingValue {
    std::string name;
    /// As the author would type it.
    std::string text;

    friend bool operator==(const SettingValue&, const SettingValue&) = default;
};

/// Another version of the scenario, which takes over a running scene.
struct Swap {
    Ticks time;
    SourceFile scenario;
    Layout layout;

    friend bool operator==(const Swap&, const Swap&) = default;
};

/// A key that goes down or comes up while somebody steers from the keyboard.
struct KeyChange {
    Ticks time;
    /// The name of the one who feels it. Everybody does if this is empty.
    std::string actor;
    /// As `key_down` spells it: "up", "space", "a".
    std::string key;
    bool down = true;

    friend bool operator==(const KeyChange&, const KeyChange&) = default;
};

/// An intent from a program that embeds the engine.
struct OutsideIntent {
    Ticks time;
    std::string actor;
    std::string action;
    /// As the author would type them.
    std::vector<std::string> arguments;
    /// The name of the source that proposed it, and why it did.
    std::string source;
    std::string reason;
    int priority = 0;
    /// Whether what the actor was doing is given up rather than suspended.
    bool replaces = false;

    friend bool operator==(const OutsideIntent&, const OutsideIntent&) = default;
};

/// What reached a run from outside while it ran, each in order of time.
struct Inputs {
    std::vector<KeyChange> keys;
    std::vector<OutsideIntent> intents;

    friend bool operator==(const Inputs&, const Inputs&) = default;
};

/// Earlier takes from which actors are kept, by the name that `keep` gives them, as `extractForKeeping` made them.
using KeptTakes = std::map<std::string, std::string>;
/// The bytes of the files that a scenario names, such as models, by their paths within the project.
using Assets = std::map<std::string, std::string>;

/// What is known of a take before it runs, which is all that is needed to make it again.
struct TakeHeader {
    std::string title;
    std::string credit;
    SourceFile scenario;
    std::vector<SourceFile> library;
    Seed seed{};
    /// Only those given for this run, over the scenario's own values.
    std::vector<SettingValue> settings;
    /// The run may end sooner.
    Ticks duration;
    /// Simulated before time zero and not recorded, except for what is still under way at zero.
    Ticks warmUp;
    /// The wall clock at time zero, as "2026-05-04T08:00:00". Empty if the author gave none.
    std::string startsAt;
    Layout layout;
    /// In order of time.
    std::vector<Swap> swaps;
    KeptTakes kept;
    /// Only those that the run needed.
    Assets assets;
    Inputs inputs;

    /// Door and model ids belong to the layout in force when they were recorded, so a swap records every door anew.
    [[nodiscard]] const Layout& layoutAt(Ticks time) const;
    /// The latest swap at or before `time`, or null.
    [[nodiscard]] const Swap* swapAt(Ticks time) const;
};

} // namespace troupe
