#include "core/world/circuits.h"

#include "core/base/space.h"
#include "core/program/messages.h"
#include "core/scenario/unit_names.h"

#include <utility>

namespace troupe {
namespace {

/// The share of the way to its input that a filter with this time constant goes.
double settling(double seconds, double timeConstant) {
    return timeConstant > 0 ? -std::expm1(-seconds / timeConstant) : 1;
}

/// An angle changes the short way round, or a heading would swing right back on passing due west.
double change(double from, double to, const Gate& gate) {
    const Dimension input =
        gate.filter == Filter::RateOfChange ? combine(gate.type.dimension, kDuration, 1) : gate.type.dimension;
    return input == kAngle ? std::remainder(to - from, 2 * kPi) : to - from;
}

Value lowPass(const Gate& gate, const Value& output, const Value& input, double share) {
    if (const auto* spot = std::get_if<Position>(&input)) {
        return Position{mixed(std::get<Position>(output).point, spot->point, share), spot->level};
    }
    const double before = std::get<double>(output);
    return before + change(before, std::get<double>(input), gate) * share;
}

bool hasRisen(GateState& state, bool isHigh) {
    return !std::exchange(state.wasHigh, isHigh) && isHigh;
}

bool oneShot(GateState& state, bool isHigh, double duration, Ticks elapsed) {
    state.memory = hasRisen(state, isHigh) ? static_cast<double>(fromSeconds(duration).value)
                                           : state.memory - static_cast<double>(elapsed.value);
    return state.memory > 0;
}

Value filtered(const Gate& gate, GateState& state, const Value& output, const std::array<Value, 2>& inputs,
               Ticks elapsed) {
    const double seconds = toSeconds(elapsed);
    const auto number = [&](std::size_t index) { return std::get<double>(inputs[index]); };
    const auto truth = [&](std::size_t index) { return std::get<bool>(inputs[index]); };
    const bool hasPast = std::exchange(state.begun, true);
    switch (gate.filter) {
    case Filter::LowPass: return hasPast ? lowPass(gate, output, inputs[0], settling(seconds, number(1))) : inputs[0];
    case Filter::Leaky:
        return mixed(std::get<double>(output), number(0) * std::max(number(1), 0.0), settling(seconds, number(1)));
    case Filter::FlipFlop: return !truth(1) && (truth(0) || std::get<bool>(output));
    case Filter::OneShot: return oneShot(state, truth(0), number(1), elapsed);
    case Filter::Count: return std::get<double>(output) + (hasRisen(state, truth(0)) ? 1 : 0);
    case Filter::RateOfChange: {
        if (hasPast && elapsed == Ticks{}) {
            return output;
        }
        const double before = std::exchange(state.memory, number(0));
        return hasPast ? Value(change(before, number(0), gate) / seconds) : output;
    }
    case Filter::TimeHeld: return hasRisen(state, truth(0)) || !truth(0) ? 0 : std::get<double>(output) + seconds;
    case Filter::None: break;
    }
    return inputs[0];
}

} // namespace

CircuitState::CircuitState(const Circuit& circuit) : gates(circuit.size()) {
    wires.reserve(circuit.size());
    for (const Gate& gate : circuit) {
        wires.push_back(blankValue(gate.type));
    }
}

bool isEndless(const Fault& fault) {
    return fault.message.id == messages::kTooMuchWork.id || fault.message.id == messages::kCallsTooDeep.id;
}

void runCircuit(const Circuit& circuit, CircuitState& state, Evaluator& evaluator, std::span<const Value> locals,
                Ticks elapsed, std::vector<Fault>& faults) {
    evaluator.readWiresFrom(state.wires);
    for (std::size_t index = 0; index < circuit.size() && !state.stopped; ++index) {
        const Gate& gate = circuit[index];
        try {
            const Value first = evaluator.evaluate(gate.inputs[0], locals);
            const Value second = gate.inputs[1].valid() ? evaluator.evaluate(gate.inputs[1], locals) : Value();
            state.wires[index] = filtered(gate, state.gates[index], state.wires[index], {first, second}, elapsed);
        } catch (const Fault& fault) {
            state.stopped = isEndless(fault);
            faults.push_back(fault);
        }
    }
}

void carryFilters(const Circuit& before, const CircuitState& earlier, const Circuit& after, CircuitState& later) {
    std::vector<bool> isTaken(before.size());
    for (std::size_t index = 0; index < after.size(); ++index) {
        for (std::size_t old = 0; old < before.size() && after[index].filter != Filter::None; ++old) {
            if (!isTaken[old] && before[old].filter == after[index].filter && before[old].type == after[index].type) {
                isTaken[old] = true;
                later.wires[index] = earlier.wires[old];
                later.gates[index] = earlier.gates[old];
                break;
            }
        }
    }
}

} // namespace troupe
