#pragma once

#include "core/take/take.h"

namespace troupe {

struct DoorClosure {
    std::string door;
    Ticks from;
    /// Nothing if it was not opened again.
    std::optional<Ticks> until;

    friend bool operator==(const DoorClosure&, const DoorClosure&) = default;
};

/// What a take's file says of the whole run, and playback never asks.
struct TakeHistory {
    /// Of the Troupe that made it.
    std::string version;
    /// In order of their beginning.
    std::vector<DoorClosure> closures;
};

/// `take` is the one in that file. Throws `Failure`.
TakeHistory readHistory(const std::filesystem::path& file, const Take& take);

} // namespace troupe
