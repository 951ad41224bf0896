#pragma once

#include "core/authoring/script.h"

#include <optional>

// A preview is a scenario of its own: the author's declarations that one action or motor needs, on an empty floor with
// stand-ins for whatever it acts on. Whatever can be tried out is a setting of that scenario.

namespace troupe::authoring {

/// These two stand for walking and running, which no declaration describes.
inline const Handle kPosedGait{"gait", "posed"};
inline const Handle kSimulatedGait{"gait", "simulated"};

struct PreviewOrder {
    Handle subject = kPosedGait;
    /// The role of the body. A fitting one is found if this is empty or does not fit, and likewise for the others.
    std::string body;
    /// From a parameter or a part to the role of its stand-in.
    std::map<std::string, std::string> standIns;
};

/// A role that can be chosen.
struct RoleChoice {
    /// Of the parameter or the part. Empty for the body.
    std::string name;
    std::string role;
    std::vector<std::string> candidates;

    friend bool operator==(const RoleChoice&, const RoleChoice&) = default;
};

/// A value that can be tried out.
struct Knob {
    enum class Purpose : std::uint8_t { Height, Speed, Distance, Time, Forced, Parameter, Adverb, Setting };

    Purpose purpose = Purpose::Setting;
    /// As the author knows it. Empty for the first five purposes.
    std::string name;
    /// Of the setting in the preview's text, and the value that it has there.
    std::string setting;
    std::string usual;
    /// Where the author's own text gives that value, if it does.
    std::optional<TextRange> source;
};

struct PreviewScene {
    /// Empty if the subject is not one that `canBePreviewed`.
    std::string text;
    /// The name of the actor who performs.
    std::string performer;
    /// The body first.
    std::vector<RoleChoice> roles;
    std::vector<Knob> knobs;
};

/// Whether it is an action or a motor for a person.
bool canBePreviewed(const Script& script, const Declared& declared);
PreviewScene previewOf(const Script& script, const PreviewOrder& order);

} // namespace troupe::authoring
