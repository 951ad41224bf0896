#include "core/authoring/library_items.h"

#include "core/authoring/clipping.h"
#include "core/authoring/form_edits.h"
#include "core/authoring/messages.h"
#include "core/scenario/bundle.h"

#include <algorithm>
#include <set>

namespace troupe::authoring {
namespace {

constexpr std::string_view kLibraryPrefix = "library.";

void gatherNames(const Node& node, std::set<std::string>& names) {
    if (node.kind == NodeKind::Name || (node.kind == NodeKind::Text && spellName(node.text) != node.text)) {
        names.insert(node.text);
    }
    const bool isProse = node.kind == NodeKind::Form && (node.text == "about" || node.text == "label" ||
                                                         node.text == "title" || node.text == "formerly");
    for (std::size_t index = 0; index < node.children.size() && !isProse; ++index) {
        gatherNames(node.children[index], names);
    }
}

Declarations ownDeclarations(const Script& script) {
    Declarations found;
    for (const Node& each : script.tree().declarations) {
        if (const Declared* declared = script.find(handleOf(script, each));
            declared != nullptr && declared->node == &each) {
            found.push_back(declared);
        }
    }
    return found;
}

bool belongsTo(const Declared& declared, const Declared& role) {
    const Node* who = declared.node->find("who");
    return role.keyword() == "role" && who != nullptr && who->text == role.name();
}

/// Those of the item that the scenario has just as they are, with all that they name.
std::set<Handle> sharedWith(const Script& script, const Script& item) {
    std::set<Handle> shared;
    for (const Declared* each : ownDeclarations(item)) {
        const Declared* there = script.find(each->handle());
        if (there != nullptr && there->home == Home::Scenario && sameMeaning(*there->node, *each->node)) {
            shared.insert(each->handle());
        }
    }
    const auto restsOnOthers = [&](const Handle& handle) {
        return std::ranges::any_of(namedBy(item, *item.find(handle)), [&](const Declared* named) {
            return named->home == Home::Scenario && !shared.contains(named->handle());
        });
    };
    for (auto found = shared.begin(); found != shared.end();) {
        if (restsOnOthers(*found)) {
            shared.erase(found);
            found = shared.begin();
        } else {
            ++found;
        }
    }
    return shared;
}

} // namespace

Declarations namedBy(const Script& script, const Declared& declared) {
    std::set<std::string> names;
    gatherNames(*declared.node, names);
    Declarations found;
    for (const std::string& name : names) {
        for (const Form& form : formsOf(kDeclarationGroup)) {
            const Declared* named = script.find({std::string(form.id), name});
            if (named != nullptr && named != &declared &&
                (named->home == Home::Scenario || named->home == Home::Library) &&
                std::ranges::count(found, named) == 0) {
                found.push_back(named);
            }
        }
    }
    return found;
}

std::vector<Handle> withDependencies(const Script& script, const Handle& declaration) {
    const Declarations own = ownDeclarations(script);
    std::vector<Handle> found{declaration};
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Declared& current = *script.find(found[index]);
        Declarations needed = namedBy(script, current);
        if (index == 0) {
            std::ranges::copy_if(own, std::back_inserter(needed),
                                 [&](const Declared* each) { return belongsTo(*each, current); });
        }
        for (const Declared* each : needed) {
            if (each->home == Home::Scenario && std::ranges::count(found, each->handle()) == 0) {
                found.push_back(each->handle());
            }
        }
    }
    return found;
}

std::string spellItem(const Script& script, const Handle& declaration) {
    const std::vector<Handle> handles = withDependencies(script, declaration);
    std::set<std::string> libraries;
    std::string body;
    for (const Handle& handle : handles) {
        for (const Declared* named : namedBy(script, *script.find(handle))) {
            libraries.insert(named->library());
        }
        body.append(body.empty() ? "" : "\n").append(clip(script, {handle}));
    }
    libraries.erase(std::string());
    std::string uses;
    for (const std::string& library : libraries) {
        uses.append(uses.empty() ? "use " : ", ").append(library);
    }
    return uses.empty() ? body : uses + "\n\n" + body;
}

Handle checkItem(const SourceFile& file) {
    const Script script(file);
    const SyntaxTree& tree = script.tree();
    if (!tree.diagnostics.empty()) {
        throw Failure(tree.diagnostics.front().location, tree.diagnostics.front().message);
    }
    for (const Node& each : tree.declarations) {
        if (each.text == "scenario" || each.text == "keep" || each.text == "reroll" || each.text == "steer") {
            throw Failure(tree.locate(each.range), messages::kItemIsScene());
        }
        for (const Node& path : each.items("libraries")) {
            if (!path.text.starts_with(kLibraryPrefix) || !libraryFile(path.text.substr(kLibraryPrefix.size()))) {
                throw Failure(tree.locate(path.range), messages::kItemNeedsLibrary(path.text));
            }
        }
    }
    const Declarations own = ownDeclarations(script);
    if (own.empty()) {
        throw Failure(SourceLocation{file.name}, messages::kItemDeclaresNothing());
    }
    return own.front()->handle();
}

AddedItem addItem(const Script& script, const SourceFile& item) {
    const Script parts(item);
    Script draft = script;
    const auto apply = [&draft](const TextEdits& edits) {
        draft = Script({draft.tree().source.name, applyEdits(draft.tree().source.text, edits)});
    };
    for (const Node& each : parts.tree().declarations) {
        for (const Node& path : each.items("libraries")) {
            apply(setLibraryUsed(draft, path.text, true));
        }
    }
    const std::set<Handle> shared = sharedWith(draft, parts);
    std::vector<Handle> missing;
    for (const Declared* each : ownDeclarations(parts)) {
        if (!shared.contains(each->handle())) {
            missing.push_back(each->handle());
        }
    }
    const Pasted pasted = paste(draft, clip(parts, missing));
    apply(pasted.edits);
    const Handle main = checkItem(item);
    return {draft.tree().source.text, shared.contains(main) ? main : pasted.declarations.front()};
}

} // namespace troupe::authoring
