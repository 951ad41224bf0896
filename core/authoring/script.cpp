#include "core/authoring/script.h"

#include "core/authoring/syntax_search.h"
#include "core/base/free_name.h"
#include "core/scenario/bundle.h"
#include "core/scenario/parser.h"

#include <algorithm>
#include <array>

namespace troupe::authoring {
namespace {

constexpr auto kValueKeywords =
    std::to_array<std::string_view>({"setting", "function", "role", "cast", "actor", "group", "place", "door", "prop",
                                     "props", "arrivals", "path", "level", "road", "need", "fact", "rule"});

const std::map<std::string, SyntaxTree>& libraryTrees() {
    static const std::map<std::string, SyntaxTree> kTrees = [] {
        std::map<std::string, SyntaxTree> trees;
        for (const std::string& name : libraryNames()) {
            trees.emplace("library." + name, parse(*libraryFile(name)));
        }
        return trees;
    }();
    return kTrees;
}

void gatherUsed(const SyntaxTree& user, std::vector<const SyntaxTree*>& used) {
    for (const Node& declaration : user.declarations) {
        for (const Node& path : declaration.items("libraries")) {
            const auto found = libraryTrees().find(path.text);
            if (found != libraryTrees().end() && std::ranges::count(used, &found->second) == 0) {
                used.push_back(&found->second);
                gatherUsed(found->second, used);
            }
        }
    }
}

/// For a declaration that names none.
std::string_view usualRole(const Declared& declared) {
    static const std::map<std::string_view, std::string_view> kRoles{{"role", "Actor"}, {"place", "Place"},
                                                                     {"door", "Door"},  {"path", "Path"},
                                                                     {"road", "Road"},  {"level", "Level"}};
    const auto found = kRoles.find(declared.keyword());
    return found == kRoles.end() || declared.name() == "Thing" ? std::string_view() : found->second;
}

/// Of `Guests[3]`, the cast.
const Node& withoutIndex(const Node& node) {
    return node.kind == NodeKind::Operation && node.text == "[]" ? node.children.front() : node;
}

} // namespace

bool mentions(const Node& node, std::string_view name) {
    return anyNodeIn(node, [&](const Node& each) { return isName(each) && each.text == name; });
}

bool isName(const Node& node) {
    return node.kind == NodeKind::Name || node.kind == NodeKind::Text;
}

std::string Declared::about() const {
    const Node* clause = node->clause("about");
    return clause == nullptr ? std::string() : (*clause)["value"].text;
}

std::vector<const Node*> Declared::clauses(std::string_view form) const {
    std::vector<const Node*> found;
    for (const Node& clause : node->items("block")) {
        if (clause.text == form) {
            found.push_back(&clause);
        }
    }
    return found;
}

std::string Declared::library() const {
    const auto found = std::ranges::find_if(libraryTrees(), [this](const auto& each) { return &each.second == tree; });
    return found == libraryTrees().end() ? std::string() : found->first;
}

Script::Script(SourceFile scenario) : tree_(std::make_shared<const SyntaxTree>(parse(std::move(scenario)))) {
    const SyntaxTree* core = &libraryTrees().at("library.core");
    std::vector<const SyntaxTree*> used{core};
    gatherUsed(*tree_, used);
    add(*tree_, Home::Scenario);
    for (const SyntaxTree* file : used) {
        add(*file, file == core ? Home::Core : Home::Library);
    }
    for (const auto& [name, file] : libraryTrees()) {
        if (std::ranges::count(used, &file) == 0) {
            add(file, Home::Shelf);
        }
    }
}

void Script::add(const SyntaxTree& file, Home home) {
    for (const Node& node : file.declarations) {
        if (node.find("name") == nullptr || find({node.text, node["name"].text}) != nullptr) {
            continue;
        }
        const bool broken = std::ranges::any_of(
            file.broken, [&](TextRange range) { return range.begin < node.range.end && node.range.begin < range.end; });
        byName_.emplace(node["name"].text, declared_.size());
        declared_.push_back({&file, &node, home, broken});
    }
}

Declarations Script::all(std::initializer_list<std::string_view> keywords) const {
    Declarations found;
    for (const Declared& each : declared_) {
        if (each.home != Home::Shelf && std::ranges::count(keywords, each.keyword()) > 0) {
            found.push_back(&each);
        }
    }
    return found;
}

Declarations Script::onShelf(std::string_view keyword) const {
    Declarations found;
    for (const Declared& each : declared_) {
        if (each.home == Home::Shelf && each.keyword() == keyword) {
            found.push_back(&each);
        }
    }
    return found;
}

const Declared* Script::find(const Handle& handle) const {
    for (auto [entry, end] = byName_.equal_range(handle.name); entry != end; ++entry) {
        if (declared_[entry->second].keyword() == handle.keyword) {
            return &declared_[entry->second];
        }
    }
    return nullptr;
}

const Declared* Script::value(std::string_view name) const {
    for (auto [entry, end] = byName_.equal_range(name); entry != end; ++entry) {
        const Declared& each = declared_[entry->second];
        if (each.home != Home::Shelf && std::ranges::count(kValueKeywords, each.keyword()) > 0) {
            return &each;
        }
    }
    return nullptr;
}

std::string Script::freshName(const std::string& wish) const {
    return firstFreeName(wish, [&](const std::string& name) { return byName_.contains(name) || isLibraryName(name); });
}

const Declared* Script::parentOf(const Declared& declared) const {
    if (const Node* parent = declared.node->find("parent")) {
        return find({declared.keyword(), parent->text});
    }
    if (const Node* member = declared.node->find("member")) {
        return value(withoutIndex(*member).text);
    }
    const Node* named = declared.node->find("role");
    return find({"role", named != nullptr ? named->text : std::string(usualRole(declared))});
}

Declarations Script::lineage(const Declared& declared) const {
    Declarations line{&declared};
    for (const Declared* next = parentOf(declared); next != nullptr && std::ranges::count(line, next) == 0;
         next = parentOf(*next)) {
        line.push_back(next);
    }
    return line;
}

Declarations Script::membersOf(const Declared& group, bool onlyIfCertain) const {
    Declarations found{&group};
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Node& node = *found[index]->node;
        if (node.text != "group" || (onlyIfCertain && node.find("condition") != nullptr)) {
            continue;
        }
        for (const Node& item : node.items("members")) {
            const Node& named = onlyIfCertain ? item : withoutIndex(item);
            const Declared* member = isName(named) ? value(named.text) : nullptr;
            if (member != nullptr && std::ranges::count(found, member) == 0) {
                found.push_back(member);
            }
        }
    }
    return found;
}

std::string Script::roleOf(const Declared& declared) const {
    return roleOfAll(membersOf(declared, false));
}

std::string Script::commonRole(const std::vector<std::string>& names) const {
    Declarations members;
    for (const std::string& name : names) {
        if (const Declared* declared = value(name)) {
            std::ranges::copy(membersOf(*declared, false), std::back_inserter(members));
        }
    }
    return roleOfAll(members);
}

std::string Script::roleOfAll(const Declarations& members) const {
    Declarations common;
    for (const Declared* member : members) {
        if (member->keyword() == "group") {
            continue;
        }
        const Declarations line = lineage(*member);
        common = common.empty() ? line : common;
        std::erase_if(common, [&](const Declared* each) {
            return each->keyword() != "role" || std::ranges::count(line, each) == 0;
        });
    }
    return common.empty() ? std::string() : common.front()->name();
}

bool Script::isA(std::string_view role, std::string_view ancestor) const {
    const Declared* declared = find({"role", std::string(role)});
    return declared != nullptr &&
           std::ranges::any_of(lineage(*declared), [&](const Declared* each) { return each->name() == ancestor; });
}

bool Script::takesIn(std::string_view name, const Declared& subject) const {
    const Declared* whole = value(name);
    if (whole == nullptr) {
        return false;
    }
    const Declarations line = lineage(subject);
    return (whole->keyword() == "role" && isA(roleOf(subject), name)) ||
           std::ranges::any_of(membersOf(*whole, true),
                               [&](const Declared* member) { return std::ranges::count(line, member) > 0; });
}

const Declared& Script::holderOf(const Declared& action, std::string_view slot) const {
    const Declarations line = lineage(action);
    return **std::find_if(line.begin(), line.end() - 1,
                          [&](const Declared* each) { return !each->node->items(slot).empty(); });
}

std::vector<Handle> Script::mentionsOf(const Declared& declared) const {
    std::vector<Handle> found;
    for (const Declared& each : declared_) {
        if (each.home == Home::Scenario && &each != &declared && mentions(*each.node, declared.name())) {
            found.push_back(each.handle());
        }
    }
    return found;
}

} // namespace troupe::authoring
