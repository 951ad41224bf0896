#include "core/authoring/network/network_reading.h"

#include "core/authoring/clause_edits.h"
#include "core/authoring/shelf.h"
#include "core/decision/inference.h"
#include "core/scenario/network_text.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

using decision::NodeId;

std::string spellingOf(const Declared& declared, const Node& expression) {
    return std::string(declared.tree->spelling(withBrackets(*declared.tree, expression.range)));
}

Feed feedOf(const Declared& declared, const Node& source) {
    if (source.kind != NodeKind::Member) {
        return {};
    }
    const Node& call = source.children.front();
    const bool hasArguments = call.kind == NodeKind::Call;
    Feed feed{.network = (hasArguments ? call.children.front() : call).text, .node = source.children.back().text};
    for (std::size_t index = 1; hasArguments && index < call.children.size(); ++index) {
        feed.arguments.push_back(declared.spelling(call.children[index]));
    }
    return feed;
}

Weighing weighingOf(const Declared& declared, const Node& clause) {
    Weighing weighing;
    if (const Node* source = clause.find("source")) {
        weighing.feed = feedOf(declared, *source);
    }
    for (const Node& value : clause.items("values")) {
        weighing.values.push_back(spellingOf(declared, value));
    }
    return weighing;
}

void readNotes(const Script& script, const Declared& declared, const Node& syntax, NodeNotes& notes) {
    std::size_t option = 0;
    for (const Node& clause : syntax.items("block")) {
        if (clause.text == "about") {
            notes.about = clause["value"].text;
        } else if (clause.text == "prior" || clause.text == "likelihood") {
            (clause.text == "prior" ? notes.prior : notes.likelihood) = weighingOf(declared, clause);
        } else if (clause.text == "observe") {
            notes.observe = spellingOf(declared, clause["value"]);
            notes.observesTruth = sortOf(script, viewpointOfNetwork(declared), clause["value"]).kind == Kind::Truth;
        } else if (clause.text == "option") {
            const Node* steps = clause.find("steps");
            notes.steps[option++] = steps == nullptr ? std::string() : declared.spelling(*steps);
        }
    }
}

bool consults(const Node& node, const std::string& network) {
    const bool calls = node.kind == NodeKind::Form && (node.text == "decide" || node.find("source") != nullptr);
    return calls ? mentions(node, network)
                 : std::ranges::any_of(node.children, [&](const Node& child) { return consults(child, network); });
}

} // namespace

NodeId OpenedNetwork::nodeAt(std::uint32_t offset) const {
    const auto holder = std::ranges::find_if(
        syntax, [offset](const Node* node) { return node->range.begin <= offset && offset < node->range.end; });
    return holder == syntax.end() ? NodeId() : NodeId(static_cast<std::size_t>(holder - syntax.begin()));
}

OpenedNetwork openNetwork(const Script& script, const Declared& declared) {
    NetworkReading reading = readNetwork(*declared.tree, *declared.node);
    const std::vector<decision::Flaw> flaws =
        reading.diagnostics.empty() ? std::vector<decision::Flaw>() : decision::findFlaws(reading.network);
    OpenedNetwork opened{.draft = NetworkDraft(std::move(reading.network)),
                         .syntax = std::move(reading.syntax),
                         .broken = declared.broken};
    for (std::size_t node = 0; node < opened.syntax.size(); ++node) {
        readNotes(script, declared, *opened.syntax[node], opened.draft.notes[node]);
    }
    const TextRange range = declared.node->range;
    for (const Diagnostic& each : declared.tree->diagnostics) {
        if (each.location.range.begin >= range.begin && each.location.range.begin <= range.end && declared.broken) {
            opened.problems.push_back({opened.nodeAt(each.location.range.begin), each.message});
        }
    }
    // What follows from a mistake in syntax would only distract from it.
    for (const Diagnostic& each : opened.problems.empty() ? reading.diagnostics : Diagnostics()) {
        if (each.severity == Severity::Error) {
            opened.problems.push_back({opened.nodeAt(each.location.range.begin), each.message});
            opened.broken |= std::ranges::count(flaws, each.message, &decision::Flaw::message) == 0;
        }
    }
    return opened;
}

Declarations allNetworks(const Script& script) {
    return withShelf(script, kNetworkKeyword);
}

std::vector<Handle> usersOfNetwork(const Script& script, const std::string& network) {
    std::vector<Handle> users;
    for (const Declared* each : script.all({kNetworkKeyword, "reaction", "action", "goal", "need", "role", "cast",
                                            "actor", "arrivals", "cue", "trigger", "schedule", "trait"})) {
        if (consults(*each->node, network)) {
            users.push_back(each->handle());
        }
    }
    return users;
}

Viewpoint viewpointOfNetwork(const Declared& declared) {
    const Node* who = declared.node->find("who");
    return {who == nullptr ? "Person" : who->text, parametersOf(declared)};
}

} // namespace troupe::authoring
