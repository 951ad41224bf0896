#pragma once

#include "core/program/compiler/circuits.h"

namespace troupe {

/// A `signal` or `derived` clause, with the role in which it stands if it is not a motor's.
struct SignalSource {
    FileId file;
    const Node* clause = nullptr;
    RoleId owner;

    [[nodiscard]] const std::string& name() const { return (*clause)["name"].text; }
};

/// The program's wiring while it is being compiled.
struct WiringSources {
    Wiring wiring;
    std::vector<std::pair<RoleId, std::vector<SignalSource>>> signalsByRole;
};

/// Makes it if it is not there yet.
Wiring& wiringOf(Context& context);

struct SortedSignals {
    /// Each after those that it reads.
    std::vector<SignalSource> inOrder;
    /// Those that are in a cycle, which has been reported.
    std::vector<SignalSource> cyclic;
};

SortedSignals sortSignals(Context& context, const std::vector<SignalSource>& sources);

/// Puts each role's signals in order. It must come before any metric's type is asked for.
void orderSignals(Context& context);
void defineSignals(Context& context);
/// For a camera that has a `driven` clause.
void driveCamera(Context& context, const Declaration& declaration, const Node& clause);
/// Hands the wiring over to the program.
void finishWiring(Context& context);

} // namespace troupe
