#include "core/scenario/diagram_text.h"

#include "core/scenario/text_tools.h"

#include <algorithm>
#include <array>
#include <map>

namespace troupe {
namespace {

bool isPart(const Node& owner, const Node& clause) {
    constexpr auto kLeaves = std::to_array<std::string_view>({"do", "check", "wait until", "wait", "subtree"});
    if (owner.text == kMachineKeyword) {
        return clause.text == "state" || clause.text == "anywhere";
    }
    return isComposite(owner) ? isComposite(clause) || std::ranges::count(kLeaves, clause.text) > 0
                              : isTransition(clause);
}

} // namespace

DiagramPart wholeDiagram(const Node& declaration) {
    return {&declaration, spellName(declaration["name"].text)};
}

std::vector<DiagramPart> partsOf(const DiagramPart& owner) {
    std::vector<DiagramPart> parts;
    std::map<std::string, int> seen;
    for (const Node& clause : owner.node->items("block")) {
        if (!isPart(*owner.node, clause)) {
            continue;
        }
        const Node* name = clause.find("name");
        const std::string stem = name != nullptr ? spellName(name->text) : clause.text + " ";
        const int earlier = seen[stem]++;
        parts.push_back({&clause, owner.key});
        parts.back().key.append("/").append(stem).append(
            name != nullptr && earlier == 0 ? "" : "#" + std::to_string(earlier));
    }
    return parts;
}

bool isTransition(const Node& clause) {
    return clause.text.starts_with("go ");
}

bool isComposite(const Node& node) {
    constexpr auto kComposites =
        std::to_array<std::string_view>({kTreeKeyword, "selector", "sequence", "random", "parallel"});
    return std::ranges::count(kComposites, node.text) > 0;
}

} // namespace troupe
