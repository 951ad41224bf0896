#include "core/scenario/keep_text.h"

#include "core/base/among.h"
#include "core/scenario/parser.h"

#include <algorithm>

namespace troupe {
namespace {

/// "Shoppers" for "Shoppers[7]", and the name itself for any other.
std::string_view castOf(std::string_view name) {
    const std::size_t open = name.rfind('[');
    const bool isMember = open != std::string_view::npos && open > 0 && open + 2 < name.size() && name.back() == ']' &&
                          name[open + 1] != '0' && name.find_first_not_of("0123456789", open + 1) == name.size() - 1;
    return isMember ? name.substr(0, open) : name;
}

std::string spellKeep(const Keep& keep) {
    std::string text = "keep " + spellActors(keep.who) + " from " + spellText(keep.take);
    text += keep.except.empty() ? "" : " except " + spellActors(keep.except);
    if (!keep.exceptReactingTo.empty()) {
        text +=
            (keep.except.empty() ? " except" : " and") + (" those who react to " + spellActors(keep.exceptReactingTo));
    }
    return text;
}

std::vector<std::string> namesIn(const Node& declaration, std::string_view slot) {
    std::vector<std::string> names;
    for (const Node& item : declaration.items(slot)) {
        if (std::optional<std::string> name = keptName(item)) {
            names.push_back(std::move(*name));
        }
    }
    return names;
}

} // namespace

void Keep::add(const std::string& actor) {
    std::erase(except, actor);
    // Naming somebody is also how they are kept although they react.
    if (!isAmong(actor, who) && (!isAmong(kEveryone, who) || !exceptReactingTo.empty() || !except.empty())) {
        who.push_back(actor);
    }
}

void Keep::release(const std::string& actor) {
    std::erase(who, actor);
    if (!isAmong(actor, except) && !who.empty()) {
        except.push_back(actor);
    }
}

std::optional<std::string> keptName(const Node& item) {
    if (item.kind == NodeKind::Name || item.kind == NodeKind::Text) {
        return item.text;
    }
    if (item.kind == NodeKind::Operation && item.text == "[]" && item.children.back().kind == NodeKind::Number) {
        const std::optional<std::string> cast = keptName(item.children.front());
        return cast ? std::optional(*cast + "[" + formatQuantity(item.children.back().quantity) + "]") : std::nullopt;
    }
    return std::nullopt;
}

std::string spellActors(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) {
        const std::string_view cast = castOf(name);
        text += (text.empty() ? "" : ", ") + spellName(cast) + name.substr(cast.size());
    }
    return text;
}

std::optional<Keep> findKeep(std::string_view text) {
    const SyntaxTree tree = parse({"", std::string(text)});
    const auto keep = std::ranges::find(tree.declarations, "keep", &Node::text);
    if (keep == tree.declarations.end()) {
        return std::nullopt;
    }
    return Keep{(*keep)["take"].text, namesIn(*keep, "who"), namesIn(*keep, "except"), namesIn(*keep, "events")};
}

std::vector<TextEdit> editKeep(std::string_view text, const std::optional<Keep>& keep) {
    const std::string spelling = keep && !keep->who.empty() ? spellKeep(*keep) : "";
    std::vector<TextEdit> edits;
    for (const Node& declaration : parse({"", std::string(text)}).declarations) {
        if (declaration.text == "keep") {
            TextEdit edit{declaration.range, edits.empty() ? spelling : ""};
            const bool fillsLine = (edit.range.begin == 0 || text[edit.range.begin - 1] == '\n') &&
                                   text.substr(edit.range.end).starts_with('\n');
            edit.range.end += edit.replacement.empty() && fillsLine ? 1 : 0;
            edits.push_back(std::move(edit));
        }
    }
    if (edits.empty() && !spelling.empty()) {
        const auto end = static_cast<std::uint32_t>(text.size());
        edits.push_back({{end, end}, (text.empty() || text.ends_with('\n') ? "" : "\n") + spelling + "\n"});
    }
    return edits;
}

TextEdit editReroll(std::string_view text, const std::vector<std::string>& names) {
    const auto end = static_cast<std::uint32_t>(text.size());
    std::optional<TextRange> overruled;
    double highest = 0;
    for (const Node& declaration : parse({"", std::string(text)}).declarations) {
        if (declaration.text != "reroll") {
            continue;
        }
        highest = std::max(highest, declaration["draw"].quantity.value);
        if (std::ranges::all_of(namesIn(declaration, "who"),
                                [&](const std::string& each) { return isAmong(each, names); })) {
            overruled = declaration.range;
        }
    }
    const std::string spelling = "reroll " + spellActors(names) + " with draw " + formatNumber(highest + 1, 0);
    return overruled ? TextEdit{*overruled, spelling}
                     : TextEdit{{end, end}, (text.empty() || text.ends_with('\n') ? "" : "\n") + spelling + "\n"};
}

} // namespace troupe
