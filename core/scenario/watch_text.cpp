#include "core/scenario/watch_text.h"

#include "core/scenario/parser.h"
#include "core/scenario/text_tools.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr std::string_view kKeyword = "watch";

bool mayHaveWatches(const std::string& text) {
    return text.starts_with(kKeyword) || text.find("\nwatch ") != std::string::npos;
}

/// Every token outside the watches, comments included.
std::vector<std::string_view> restOf(const SyntaxTree& tree) {
    std::vector<TextRange> watches;
    for (const Node& declaration : tree.declarations) {
        if (declaration.text == kKeyword) {
            watches.push_back(declaration.range);
        }
    }
    std::vector<std::string_view> words;
    for (const Token& token : tree.tokens) {
        const auto holds = [&](TextRange range) {
            return token.range.begin >= range.begin && token.range.begin < range.end;
        };
        if (std::ranges::none_of(watches, holds)) {
            words.push_back(tree.spelling(token.range));
        }
    }
    return words;
}

bool sameBesidesWatches(std::vector<Node> one, std::vector<Node> other) {
    for (std::vector<Node>* declarations : {&one, &other}) {
        std::erase_if(*declarations, [](const Node& each) { return each.text == kKeyword; });
    }
    return std::ranges::equal(one, other, sameMeaning);
}

} // namespace

Watch readWatch(const SyntaxTree& tree, const Node& declaration) {
    const auto spelled = [&](std::string_view form, std::string_view slot) {
        const Node* clause = declaration.clause(form);
        return clause == nullptr ? std::string() : std::string(tree.spelling((*clause)[slot].range));
    };
    Watch watch{.name = declaration["name"].text,
                .believed = declaration.clause("believed") != nullptr,
                .shows = spelled("shows", "value"),
                .breaksWhen = spelled("breaks", "condition"),
                .pauses = declaration.clause("marks") == nullptr};
    if (const Node* who = declaration.find("who")) {
        const bool isName = who->kind == NodeKind::Name || who->kind == NodeKind::Text;
        watch.within = isName ? who->text : std::string(tree.spelling(who->range));
        std::erase(watch.within, '"');
    }
    if (const Node* reads = declaration.clause("reads")) {
        watch.reads = (*reads)["reading"].text;
    }
    return watch;
}

std::vector<Watch> readWatches(const SyntaxTree& tree) {
    std::vector<Watch> watches;
    for (const Node& declaration : tree.declarations) {
        if (declaration.text == kKeyword) {
            watches.push_back(readWatch(tree, declaration));
        }
    }
    return watches;
}

std::string spellWatch(const Watch& watch) {
    std::string text = "watch " + spellName(watch.name);
    text += watch.within.empty() ? " {" : " for " + spellName(watch.within) + " {";
    const auto add = [&](bool isWanted, const std::string& clause) { text += isWanted ? "\n  " + clause : ""; };
    add(!watch.shows.empty(), "shows " + watch.shows);
    add(!watch.reads.empty(), "reads " + spellName(watch.reads));
    add(!watch.breaksWhen.empty(), "breaks when " + watch.breaksWhen);
    add(watch.believed, "as believed");
    add(!watch.pauses, "only marks");
    return text + "\n}";
}

bool differOnlyInWatches(const std::string& one, const std::string& other) {
    if (one == other || !(mayHaveWatches(one) || mayHaveWatches(other))) {
        return false;
    }
    const SyntaxTree first = parse({{}, one});
    const SyntaxTree second = parse({{}, other});
    return first.broken.empty() && second.broken.empty() && restOf(first) == restOf(second) &&
           sameBesidesWatches(first.declarations, second.declarations);
}

} // namespace troupe
