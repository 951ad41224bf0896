#pragma once

#include <troupe/scenario.h>

namespace Troupe {

namespace detail {
struct State;
}

/// In the author's own coordinates, with z up.
struct Point {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// A row of the table of events. Its `kind` and `source` are spelled as they are there, and there may be more to come.
struct Event {
    double time = 0;
    /// Empty for a named event that nobody caused.
    std::string actor;
    /// "start", "end", "fail", "suspend", "resume", "touch", "say", "enter", "leave", "stuck" or "event".
    std::string kind;
    std::string action;
    /// For "say", the words.
    std::string target;
    std::string source;
    std::string reason;
};

/// An action under way.
struct Activity {
    std::string action;
    std::string target;
    /// In the author's words: "Walking to the fountain".
    std::string label;
    std::string source;
    std::string reason;
    int priority = 0;
    double since = 0;
};

struct Story {
    std::string name;
    /// "not asked", "open", "met" or "missed".
    std::string status;
    /// When it was met or missed.
    std::optional<double> time;
};

/// An actor, a prop, a place or a door. It follows its run, and so always tells how things are now. While it is off
/// stage, all but `name` and `onStage` throw `Error`.
class Thing {
public:
    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] bool onStage() const;
    [[nodiscard]] std::string role() const;
    /// Whether it has that role, or one that inherits from it.
    [[nodiscard]] bool isA(const std::string& role) const;

    /// The middle of its footprint, on what it stands on. Nothing for an actor without a body.
    [[nodiscard]] std::optional<Point> position() const;
    /// Anticlockwise from +x.
    [[nodiscard]] double heading() const;
    [[nodiscard]] double speed() const;
    /// "pelvis", "chest", "head", or "left" or "right" and "shoulder", "elbow", "hand", "hip", "knee", "foot" or "toe".
    /// Nothing unless the body is being simulated.
    [[nodiscard]] std::optional<Point> bodyPart(const std::string& part) const;

    /// The names of its metrics, signals and adverbs.
    [[nodiscard]] std::vector<std::string> metrics() const;
    /// These two throw `Error` if the metric is of another type.
    [[nodiscard]] double number(const std::string& metric) const;
    [[nodiscard]] bool truth(const std::string& metric) const;
    /// Any metric, as people read it. One that holds a thing gives its name.
    [[nodiscard]] std::string text(const std::string& metric) const;

    /// What it is doing, and then the step of that, and so on. Empty if it is idle.
    [[nodiscard]] std::vector<Activity> activities() const;

private:
    friend class Scene;
    Thing(std::shared_ptr<const detail::State> state, std::string name);

    std::shared_ptr<const detail::State> state_;
    std::string name_;
};

/// The truth about a run, as it is now. Like a `Thing` it follows its run, which it keeps alive.
class Scene {
public:
    [[nodiscard]] double time() const;

    /// Those on stage, in order of their entrance.
    [[nodiscard]] std::vector<Thing> actors() const;
    /// Those on stage that have the role or one that inherits from it. Throws `Error` if there is no such role.
    [[nodiscard]] std::vector<Thing> things(const std::string& role) const;
    /// Nothing unless it is on stage.
    [[nodiscard]] std::optional<Thing> find(const std::string& name) const;
    /// Throws `Error` unless it is on stage.
    [[nodiscard]] Thing operator[](const std::string& name) const;

    /// These two are of the last step only.
    [[nodiscard]] std::vector<Event> events() const;
    [[nodiscard]] std::vector<Diagnostic> problems() const;
    [[nodiscard]] std::vector<Story> stories() const;

private:
    friend class Run;
    explicit Scene(std::shared_ptr<const detail::State> state);

    std::shared_ptr<const detail::State> state_;
};

} // namespace Troupe
