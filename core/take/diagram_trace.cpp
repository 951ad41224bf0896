#include "core/take/diagram_trace.h"

#include "core/take/diagram_messages.h"

#include <algorithm>
#include <sstream>

namespace troupe {
namespace {

constexpr std::size_t kTraceArguments = 5;

std::string asLines(const std::vector<std::string>& keys) {
    std::string lines;
    for (const std::string& key : keys) {
        lines.append(key).append("\n");
    }
    return lines;
}

std::vector<std::string> keysIn(const Argument& argument) {
    const auto* text = std::get_if<std::string>(&argument);
    std::istringstream lines(text == nullptr ? std::string() : *text);
    std::vector<std::string> keys;
    for (std::string key; std::getline(lines, key);) {
        keys.push_back(key);
    }
    return keys;
}

Message messageIn(const Argument& argument) {
    const auto* inner = std::get_if<Messages>(&argument);
    return inner == nullptr || inner->empty() ? Message() : inner->front();
}

} // namespace

Remark toRemark(const DiagramTrace& trace) {
    return {trace.kind, trace.diagram,
            messages::kDiagramTrace(trace.position, trace.cause, asLines(trace.active), asLines(trace.succeeded),
                                    asLines(trace.failed))};
}

std::optional<DiagramTrace> toTrace(const RecordedRemark& recorded) {
    const Remark& remark = recorded.remark;
    const std::vector<Argument>& parts = remark.text.arguments;
    if (remark.text.id != messages::kDiagramTrace.id || parts.size() < kTraceArguments) {
        return std::nullopt;
    }
    return DiagramTrace{remark.kind,         remark.topic,     recorded.time,    messageIn(parts[0]),
                        messageIn(parts[1]), keysIn(parts[2]), keysIn(parts[3]), keysIn(parts[4])};
}

std::vector<DiagramTrace> tracesOf(const Take& take, ActorId actor, Ticks time) {
    std::vector<DiagramTrace> traces;
    for (const RecordedRemark& each : take.remarksOf(actor, time)) {
        if (std::optional<DiagramTrace> trace = toTrace(each)) {
            traces.push_back(std::move(*trace));
        }
    }
    return traces;
}

} // namespace troupe
