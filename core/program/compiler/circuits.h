#pragma once

#include "core/program/compiler/expression_compiler.h"
#include "core/program/wiring.h"

namespace troupe {

/// Gathers the gates of the expressions whose scope points to it.
class CircuitBuilder {
public:
    /// Every gate is given so many locals, which are a motor's parameters.
    explicit CircuitBuilder(std::size_t locals = 0) : locals_(locals) {}

    /// Returns what reads the gate's wire.
    Fragment add(Context& context, ExpressionCompiler& expressions, const Gate& gate, TextRange range);
    /// Gives the value a gate of its own, so that it is worked out once a tick however often it is read.
    Fragment hold(Context& context, ExpressionCompiler& expressions, Fragment value);

    [[nodiscard]] const Circuit& circuit() const { return circuit_; }
    [[nodiscard]] std::size_t locals() const { return locals_; }
    [[nodiscard]] bool isFull() const;

private:
    Circuit circuit_;
    std::size_t locals_;
};

/// Nothing unless the call is to a filter or to `key_down`.
std::optional<Fragment> compileSignalCall(Context& context, ExpressionCompiler& expressions, const Node& call);

/// A call to a function that uses filters, written out with filters of its own.
Fragment expandFunction(Context& context, ExpressionCompiler& caller, const Declaration& function,
                        std::vector<Fragment> arguments, TextRange range);

} // namespace troupe
