#include "core/program/compiler/expression_compiler.h"
#include "core/program/compiler/grammar_messages.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/probing.h"

namespace troupe {
namespace {

/// One who arrives during the run has no name in the script, and is quoted as the take names it: "Callers[3]".
RoleId roleOfWatched(Context& context, FileId file, const Node& who) {
    const std::size_t bracket = who.kind == NodeKind::Text ? who.text.find('[') : std::string::npos;
    ExpressionCompiler expressions(context, {file});
    const RoleId actor = context.program.core.actor;
    if (bracket == std::string::npos || context.symbols.find(NameSpace::Values, who.text, file) != nullptr) {
        const Fragment one = expressions.compileAs(who, thingType(actor));
        return expressions.constantOf(one) ? one.type.role : RoleId();
    }
    // Only the cast's name within the quotes is a use of that name.
    const std::uint32_t begin = who.range.begin + 1;
    const TextRange range{begin, begin + static_cast<std::uint32_t>(bracket)};
    return expressions.things({.kind = NodeKind::Name, .text = who.text.substr(0, bracket), .range = range}, actor)
        .type.role;
}

void checkWatch(Context& context, const Declaration& declaration) {
    const Node& node = *declaration.node;
    const Node* who = node.find("who");
    const Node* shows = node.clause("shows");
    const Node* reads = node.clause("reads");
    const Node* breaks = node.clause("breaks");
    if (shows == nullptr && reads == nullptr && breaks == nullptr) {
        context.error(declaration.origin(), messages::kWatchShowsNothing());
    } else if (shows != nullptr && reads != nullptr) {
        context.error({declaration.file, reads->range}, messages::kWatchShowsTwo());
    }
    for (const Node* clause : {reads, node.clause("believed")}) {
        if (clause != nullptr && who == nullptr) {
            context.error({declaration.file, clause->range}, messages::kWatchNeedsActor());
        }
    }
    const RoleId self = who == nullptr ? RoleId() : roleOfWatched(context, declaration.file, *who);
    if (who != nullptr && !self.valid()) {
        return;
    }
    ExpressionCompiler expressions(context, {declaration.file, self});
    if (shows != nullptr) {
        expressions.finish(expressions.compile((*shows)["value"]));
    }
    if (breaks != nullptr) {
        expressions.code((*breaks)["condition"], kTruthType);
    }
}

} // namespace

void checkWatches(Context& context) {
    if (!context.program.core.thing.valid()) {
        return; // The scenario was refused before anything was defined.
    }
    const std::size_t reported = context.diagnostics.size();
    std::map<std::string, int> lines;
    for (const Node& node : context.program.files.front()->declarations) {
        if (node.text != "watch") {
            continue;
        }
        const Declaration watch{&node, kScenarioFile, node["name"].text, context.addEntry(kScenarioFile, node)};
        if (const auto [earlier, isNew] = lines.emplace(watch.name, context.program.locate(watch.origin()).line);
            !isNew) {
            context.error(watch.origin(), messages::kDeclaredTwice(watch.name, earlier->second));
        }
        checkWatch(context, watch);
    }
    for (Diagnostic& each : std::span(context.diagnostics).subspan(reported)) {
        each.severity = Severity::Warning;
    }
}

} // namespace troupe
