#pragma once

#include "core/take/take.h"

namespace troupe {

/// Where an actor is in one of its machines or trees, and what led there. A take keeps it as a remark.
struct DiagramTrace {
    RemarkKind kind = RemarkKind::Machine;
    std::string diagram;
    Ticks since;
    /// The state, or the path to what is running.
    Message position;
    Message cause;
    /// These hold the keys of nodes, as `DiagramPart` has them. Of a machine, the transition that was last taken is
    /// among those that have succeeded.
    std::vector<std::string> active;
    std::vector<std::string> succeeded;
    std::vector<std::string> failed;

    friend bool operator==(const DiagramTrace&, const DiagramTrace&) = default;
};

Remark toRemark(const DiagramTrace& trace);
/// Nothing for a remark of another kind, or one that says that the actor no longer follows the diagram.
std::optional<DiagramTrace> toTrace(const RecordedRemark& recorded);

/// One for each diagram that the actor follows at that time.
std::vector<DiagramTrace> tracesOf(const Take& take, ActorId actor, Ticks time);

} // namespace troupe
