#pragma once

#include <troupe/scene.h>

#include <functional>
#include <type_traits>

namespace Troupe {

/// A value for one parameter of an action.
class Argument {
public:
    /// A name, or one value as the author would type it: "Fountain", "2 s", "(3, 4, Upstairs)".
    Argument(std::string text);
    Argument(const char* text);
    Argument(const Thing& thing);
    /// A spot on the ground level, whatever its z.
    Argument(Point point);
    Argument(bool truth);
    Argument(double number);
    template <typename Whole, typename = std::enable_if_t<std::is_integral_v<Whole>>>
    Argument(Whole number) : Argument(static_cast<double>(number)) {}

    [[nodiscard]] const std::string& text() const;

private:
    std::string text_;
};

/// Something that a source wants an actor to do. It stands until it is done or has failed, or until that source
/// proposes something else for that actor. To propose the same again meanwhile changes nothing.
struct Intent {
    std::string actor;
    /// Empty to take back the source's last intent for this actor.
    std::string action{};
    /// In the order of the action's parameters, and then its other performers. Those with a usual value may be left
    /// out.
    std::vector<Argument> arguments{};
    /// Shown by Why, after the name of the source.
    std::string reason{};
    /// From 0 to 1000. Unless the author changes them, a routine has 30, an urgent need 60, a reaction 70 and a cue 90.
    int priority = 50;
    /// Whether what it outranks is given up, rather than suspended.
    bool replaces = false;
};

/// A way of deciding. It is asked before each step, on the thread that calls `Run::step`.
using Source = std::function<std::vector<Intent>(const Scene&)>;

/// A scenario being played. One thread at a time may use it and what it has handed out.
///
/// A copy is a checkpoint, with copies of the sources, and goes on as the original does. To assign a checkpoint to a
/// run winds that back, along with its `Scene` and `Thing`s.
class Run {
public:
    /// Works out the stories, plays any warm-up and stops at time zero. Throws `Error` if the scenario has errors.
    explicit Run(const Scenario& scenario);
    Run(const Run& other);
    Run& operator=(const Run& other);
    ~Run();

    [[nodiscard]] Scene scene() const;
    [[nodiscard]] bool finished() const;

    /// Asks the sources and plays 0.1 s. Returns false, having done nothing, if the run had finished. If a source
    /// throws or proposes what makes no sense, the run stays as it was.
    bool step();

    /// Replaces any source of that name. An empty function removes it, though what it has proposed stands.
    void setSource(const std::string& name, Source source);
    /// Proposes one intent for the next step, in the name of a source. Throws `Error` if it makes no sense.
    void propose(const std::string& source, const Intent& intent);
    /// From the next step on. The key is spelled as for `key_down`, and is felt by that actor or else by everybody.
    void setKey(const std::string& key, bool down, const std::string& actor = {});

    /// Writes the run so far as a take, with its keys and intents. It plays the run again to do so, and asks no source.
    /// Throws `Error`, and leaves any earlier file whole.
    void writeTake(const std::filesystem::path& file) const;

private:
    std::shared_ptr<detail::State> state_;
};

} // namespace Troupe
