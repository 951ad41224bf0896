#pragma once

#include "core/program/evaluator.h"
#include "core/program/wiring.h"

namespace troupe {

struct GateState {
    /// What the filter needs of the past beside its own output: an input, or the time that it has left.
    double memory = 0;
    bool wasHigh = false;
    bool begun = false;
};

/// Both lists are indexed like the gates.
struct CircuitState {
    CircuitState() = default;
    explicit CircuitState(const Circuit& circuit);

    std::vector<Value> wires;
    std::vector<GateState> gates;
    /// It has run into a limit of the evaluator, and would do so again at every tick.
    bool stopped = false;
};

/// Works out each gate once. One that has a fault keeps its value. `elapsed` is zero for a first look.
void runCircuit(const Circuit& circuit, CircuitState& state, Evaluator& evaluator, std::span<const Value> locals,
                Ticks elapsed, std::vector<Fault>& faults);

/// Whether trying again would only take as long to fail again.
bool isEndless(const Fault& fault);

/// Gives each filter of `after` the past of the one that had its place among those of its kind.
void carryFilters(const Circuit& before, const CircuitState& earlier, const Circuit& after, CircuitState& later);

} // namespace troupe
