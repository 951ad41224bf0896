#include "core/program/compiler/signals.h"

#include "core/base/spelling.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/signal_messages.h"

#include <algorithm>
#include <deque>

namespace troupe {
namespace {

using Indices = std::map<std::string_view, std::size_t>;

/// Another actor's signal is read as it was a tick ago, so only an actor's own count.
void findReads(const Node& node, const Indices& indices, std::vector<std::size_t>& reads) {
    const bool isMember = node.kind == NodeKind::Member;
    const bool isOwn = isMember && node.children[0].kind == NodeKind::Operation && node.children[0].text == "self";
    const Node& named = isOwn ? node.children[1] : node;
    if (const auto found = indices.find(named.text); found != indices.end() && named.kind == NodeKind::Name) {
        reads.push_back(found->second);
    }
    const std::span<const Node> children(node.children);
    for (const Node& child : isMember ? children.first(1) : children.subspan(node.kind == NodeKind::Call ? 1 : 0)) {
        findReads(child, indices, reads);
    }
}

/// Follows what is left unsorted until it comes round.
void reportCycle(Context& context, const std::vector<SignalSource>& sources,
                 const std::vector<std::vector<std::size_t>>& reads, const std::vector<std::size_t>& waitingFor) {
    const auto isLeft = [&](std::size_t index) { return waitingFor[index] > 0; };
    std::vector<std::size_t> path;
    auto next = static_cast<std::size_t>(std::ranges::find_if(waitingFor, [](std::size_t count) { return count > 0; }) -
                                         waitingFor.begin());
    for (std::vector<bool> seen(sources.size()); !seen[next]; next = *std::ranges::find_if(reads[next], isLeft)) {
        seen[next] = true;
        path.push_back(next);
    }
    path.erase(path.begin(), std::ranges::find(path, next));
    path.push_back(next);
    std::vector<std::string> names;
    std::ranges::transform(path, std::back_inserter(names), [&](std::size_t index) { return sources[index].name(); });
    // The author can mend only a line of the scenario's own.
    const auto own = std::ranges::find(path, kScenarioFile, [&](std::size_t index) { return sources[index].file; });
    const SignalSource& blamed = sources[own == path.end() ? next : *own];
    context.error({blamed.file, (*blamed.clause)["name"].range}, messages::kSignalCycle(listOf(names)));
}

/// Its own and those that it inherits, unless it declares them again.
std::vector<SignalSource> sourcesOf(const Program& program, RoleId role,
                                    const std::vector<const Declaration*>& declarations) {
    std::vector<SignalSource> sources;
    std::set<std::string_view> names;
    for (RoleId owner = role; owner.valid(); owner = program[owner].parent) {
        const Declaration& declaration = *declarations[owner.index()];
        for (const Node& clause : declaration.node->items("block")) {
            if ((clause.text == "signal" || clause.text == "derived") && names.insert(clause["name"].text).second) {
                sources.push_back({declaration.file, &clause, owner});
            }
        }
    }
    return sources;
}

SignalId defineSignal(Context& context, const SignalSource& source) {
    const MetricId metric = context.findMetric(source.owner, source.name());
    CircuitBuilder builder;
    ExpressionCompiler expressions(context, {.file = source.file, .self = source.owner, .circuit = &builder});
    builder.hold(context, expressions, expressions.compileAs((*source.clause)["value"], typeOfMetric(context, metric)));
    std::vector<Signal>& signals = wiringOf(context).signals;
    signals.push_back({metric, builder.circuit()});
    return SignalId(signals.size() - 1);
}

} // namespace

Wiring& wiringOf(Context& context) {
    if (context.wiring == nullptr) {
        context.wiring = std::make_shared<WiringSources>();
    }
    return context.wiring->wiring;
}

SortedSignals sortSignals(Context& context, const std::vector<SignalSource>& sources) {
    Indices indices;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        indices.emplace(sources[index].name(), index);
    }
    std::vector<std::vector<std::size_t>> reads(sources.size());
    std::vector<std::vector<std::size_t>> readers(sources.size());
    std::vector<std::size_t> waitingFor(sources.size());
    std::deque<std::size_t> ready;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        findReads((*sources[index].clause)["value"], indices, reads[index]);
        std::ranges::for_each(reads[index], [&](std::size_t read) { readers[read].push_back(index); });
        waitingFor[index] = reads[index].size();
        if (waitingFor[index] == 0) {
            ready.push_back(index);
        }
    }
    SortedSignals sorted;
    for (; !ready.empty(); ready.pop_front()) {
        sorted.inOrder.push_back(sources[ready.front()]);
        for (const std::size_t reader : readers[ready.front()]) {
            if (--waitingFor[reader] == 0) {
                ready.push_back(reader);
            }
        }
    }
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (waitingFor[index] > 0) {
            sorted.cyclic.push_back(sources[index]);
        }
    }
    if (!sorted.cyclic.empty()) {
        reportCycle(context, sources, reads, waitingFor);
    }
    return sorted;
}

void orderSignals(Context& context) {
    const Program& program = context.program;
    std::vector<const Declaration*> declarations(program.roles.size());
    for (const Declaration* declaration : context.symbols.all("role")) {
        declarations[declaration->index] = declaration;
    }
    const auto isSignal = [&](MetricId metric) { return program[metric].upkeep == Upkeep::Signal; };
    for (std::size_t index = 0; index < program.roles.size(); ++index) {
        if (std::ranges::none_of(program.roles[index].stored, isSignal)) {
            continue;
        }
        SortedSignals sorted = sortSignals(context, sourcesOf(program, RoleId(index), declarations));
        // Their types stay unknown, so that the cycle is not reported again in other words.
        for (const SignalSource& source : sorted.cyclic) {
            context.metricSources[context.findMetric(source.owner, source.name()).index()].progress = Progress::Done;
        }
        std::erase_if(sorted.inOrder, [](const SignalSource& source) { return source.clause->text != "signal"; });
        wiringOf(context);
        context.wiring->signalsByRole.emplace_back(RoleId(index), std::move(sorted.inOrder));
    }
}

void defineSignals(Context& context) {
    if (context.wiring == nullptr) {
        return;
    }
    std::map<const Node*, SignalId> defined;
    for (const auto& [role, sources] : context.wiring->signalsByRole) {
        RoleSignals signals{role};
        for (const SignalSource& source : sources) {
            SignalId& id = defined[source.clause];
            id = id.valid() ? id : defineSignal(context, source);
            signals.signals.push_back(id);
        }
        wiringOf(context).roles.push_back(std::move(signals));
    }
}

void driveCamera(Context& context, const Declaration& declaration, const Node& clause) {
    CircuitBuilder builder;
    ExpressionCompiler expressions(context, {.file = declaration.file, .circuit = &builder});
    const auto length = [&](std::string_view slot) {
        return expressions.optionalCode(clause.find(slot), numberType(kLength));
    };
    DrivenCamera camera{.name = declaration.name,
                        .eye = expressions.code(clause["point"], kPointType),
                        .eyeHeight = length("height"),
                        .target = expressions.code(clause["target"], kPointType),
                        .targetHeight = length("targetHeight"),
                        .lens = length("lens")};
    camera.circuit = builder.circuit();
    wiringOf(context).cameras.push_back(std::move(camera));
}

void finishWiring(Context& context) {
    if (context.wiring != nullptr) {
        context.program.wiring = std::make_shared<const Wiring>(std::move(context.wiring->wiring));
    }
}

} // namespace troupe
