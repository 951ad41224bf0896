#pragma once

#include "core/base/random.h"
#include "core/take/records.h"

#include <optional>
#include <string_view>
#include <vector>

namespace troupe {

/// From `time` on, the run goes on under another version of the scenario.
struct SwapRequest {
    Ticks time;
    SourceFile scenario;
};

/// An expression to be compiled along with the scenario, which changes nothing about the run.
struct Probe {
    /// The role of `self`. Empty if there is none.
    std::string role;
    std::string text;
};

/// What one run changes about a scenario without editing it.
struct RunOptions {
    std::optional<Seed> seed;
    std::optional<Ticks> duration;
    /// What a `keep` can refer to: the project's kept tracks.
    KeptTakes kept;
    Assets assets;
    std::vector<SettingValue> settings;
    std::vector<SwapRequest> swaps;
    Inputs inputs;
    std::vector<Probe> probes;
    /// Whether every action can be ordered from outside.
    bool takesOutsideIntents = false;
};

/// Reads a time as people type one on a command line: "95s", "1.5 min", "2h", "1:30" or "42", which is in seconds.
std::optional<Ticks> parseTime(std::string_view text);

} // namespace troupe
