#pragma once

#include "core/take/body_records.h"
#include "core/take/signal_records.h"
#include "tests/core/simulation/rehearsal.h"

namespace troupe {

/// A run with its simulated bodies and its signals.
struct BodyRehearsal {
    Rehearsal run;
    std::vector<BodyFrame> bodies;
    std::vector<SignalFrame> signals;

    /// Nothing if the actor has no such signal or motor at that time.
    [[nodiscard]] std::optional<SignalReading> reading(std::string_view actor, std::string_view name,
                                                       double seconds) const;
    /// Throws if there is no such reading.
    [[nodiscard]] double value(std::string_view actor, std::string_view name, double seconds) const {
        return reading(actor, name, seconds).value().value.value;
    }
    /// Each time at which the actor is simulated, with its pose.
    [[nodiscard]] std::map<Ticks, PuppetPose> posesOf(std::string_view actor) const;
};

BodyRehearsal rehearseBodies(const std::string& script, const RunOptions& options = {}, int threads = 1);

} // namespace troupe
