#include "core/authoring/clipping.h"

#include "core/authoring/network/network_block.h"
#include "core/scenario/parser.h"

#include <algorithm>
#include <set>

namespace troupe::authoring {
namespace {

using Renaming = std::map<std::string, std::string>;

bool isAmong(const std::vector<Handle>& handles, const std::string& name) {
    return std::ranges::count(handles, name, &Handle::name) > 0;
}

/// Quoted text is a name only where the name could not have been written bare.
bool standsForName(const Node& node) {
    return node.kind == NodeKind::Name || (node.kind == NodeKind::Text && spellName(node.text) != node.text);
}

void renameWithin(const Node& node, const Renaming& renaming, TextEdits& edits) {
    if (const auto found = renaming.find(node.text); found != renaming.end() && standsForName(node)) {
        edits.push_back({node.range, spellName(found->second)});
    }
    if (node.kind == NodeKind::Form && (node.text == "about" || node.text == "title" || node.text == "label")) {
        return;
    }
    for (const Node& child : node.children) {
        renameWithin(child, renaming, edits);
    }
}

std::string spellRenamed(const SyntaxTree& tree, const Node& declaration, const Renaming& renaming) {
    TextEdits edits;
    renameWithin(declaration, renaming, edits);
    // A copy that kept the original's former name would share its key.
    if (const Node* former = declaration.clause("formerly"); former && renaming.contains(declaration["name"].text)) {
        std::erase_if(edits, [&](const TextEdit& each) {
            return each.range.begin >= former->range.begin && each.range.end <= former->range.end;
        });
        edits.push_back({former->range, {}});
    }
    for (TextEdit& edit : edits) {
        edit.range = {edit.range.begin - declaration.range.begin, edit.range.end - declaration.range.begin};
    }
    std::string spelling = applyEdits(tree.spelling(declaration.range), std::move(edits));
    std::erase(spelling, '\r');
    return spelling;
}

void gatherLibraries(const Script& script, const Node& node, const std::vector<Handle>& own,
                     std::set<std::string>& libraries) {
    if (node.kind == NodeKind::Name && script.value(node.text) == nullptr && !isAmong(own, node.text)) {
        for (const char* keyword :
             {"role", "action", "trait", "need", "event", "network", "constraint", "function", "fact", "tree"}) {
            const Declared* declared = script.find({keyword, node.text});
            if (declared != nullptr && declared->home == Home::Shelf) {
                libraries.insert(declared->library());
            }
        }
    }
    for (const Node& child : node.children) {
        gatherLibraries(script, child, own, libraries);
    }
}

} // namespace

std::string clip(const Script& script, const std::vector<Handle>& declarations) {
    std::string text;
    for (const Handle& handle : declarations) {
        if (const Declared* declared = script.find(handle); declared != nullptr && !declared->broken) {
            text.append(declared->spelling(*declared->node)).append("\n");
        }
    }
    return text;
}

std::string numberedName(const Script& script, std::string_view stem, const std::vector<Handle>& alsoTaken) {
    const std::string letters(stem.substr(0, stem.find_last_not_of("0123456789") + 1));
    std::set<std::string_view> declared;
    for (const Node& declaration : script.tree().declarations) {
        if (const Node* name = declaration.find("name"); name != nullptr && name->text.starts_with(letters)) {
            declared.insert(name->text);
        }
    }
    for (int number = 1;; ++number) {
        std::string name = letters + std::to_string(number);
        if (!declared.contains(name) && !isAmong(alsoTaken, name) && !isLibraryName(name)) {
            return name;
        }
    }
}

Pasted paste(const Script& script, std::string_view text) {
    const SyntaxTree tree = parse({{}, std::string(text)});
    Pasted pasted;
    if (hasErrors(tree.diagnostics)) {
        return pasted;
    }
    std::vector<const Node*> named;
    std::vector<Handle> taken;
    for (const Node& declaration : tree.declarations) {
        if (declaration.find("name") != nullptr) {
            named.push_back(&declaration);
            taken.push_back({declaration.text, declaration["name"].text});
        }
    }
    Renaming renaming;
    for (const Node* declaration : named) {
        std::string name = (*declaration)["name"].text;
        if (!renaming.contains(name) && script.freshName(name) != name) {
            taken.push_back({{}, renaming[name] = numberedName(script, name, taken)});
        }
        pasted.declarations.push_back({declaration->text, renaming.contains(name) ? renaming[name] : name});
    }
    std::set<std::string> libraries;
    for (const Node* declaration : named) {
        gatherLibraries(script, *declaration, taken, libraries);
    }
    std::string list;
    for (const std::string& library : libraries) {
        list.append(list.empty() ? "" : ", ").append(library);
    }
    if (!list.empty()) {
        pasted.edits.push_back(useLibrary(script.tree(), list));
    }
    for (const Node* declaration : named) {
        pasted.edits.push_back(
            appendDeclaration(script.tree(), declaration->text, spellRenamed(tree, *declaration, renaming)));
    }
    pasted.edits = joined(std::move(pasted.edits));
    return pasted;
}

} // namespace troupe::authoring
