#pragma once

#include "core/authoring/script.h"

namespace troupe::authoring {

/// The trait of library.piloting, whose motors read the keyboard.
inline constexpr const char* kPilotTrait = "Piloted";

/// A motor or a signal that reads keys.
struct KeyUse {
    std::string name;
    std::string about;
    std::vector<std::string> keys;

    friend bool operator==(const KeyUse&, const KeyUse&) = default;
};

/// Those of an actor, a cast or arrivals, and of the motors that steps have started. Each key is listed once, with the
/// first that reads it.
std::vector<KeyUse> keyUsesOf(const Script& script, const Declared& subject,
                              const std::vector<std::string>& runningMotors = {});

} // namespace troupe::authoring
