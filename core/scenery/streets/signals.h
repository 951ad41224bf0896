#pragma once

#include "core/scenery/streets/streets.h"
#include "core/take/take.h"

namespace troupe {

enum class Aspect : std::uint8_t { Red, Amber, Green };

Aspect aspectOf(const SignalPole& pole, LightState state);
Colour colourOf(Aspect aspect);

/// The pole and its heads, with every lamp dark.
void addSignalPole(TriangleMesh& mesh, const SignalPole& pole);
/// The lamps that are lit, no less than `leastSize` across.
void addLitLamps(TriangleMesh& mesh, const SignalPole& pole, Aspect aspect, double leastSize);

/// Reads what the lights of a layout show from the metrics of the actors who work them.
class LightReader {
public:
    LightReader(const Take& take, const Layout& layout);

    /// Red for everybody if the take has no such actor.
    LightState stateOf(LightId light, Ticks time);

private:
    struct Reading {
        ActorId actor;
        std::optional<Ticks> time;
        LightState state;
    };

    const Take* take_;
    /// Indexed by `LightId`.
    std::vector<Reading> readings_;
};

} // namespace troupe
