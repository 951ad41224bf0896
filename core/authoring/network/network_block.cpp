#include "core/authoring/network/network_block.h"

#include "core/authoring/syntax_search.h"

#include <algorithm>
#include <utility>

namespace troupe::authoring {
namespace {

constexpr std::string_view kBlanks = " \t";

std::string_view blanksBefore(const SyntaxTree& tree, std::uint32_t offset) {
    const std::string_view line = tree.spelling({*(std::ranges::upper_bound(tree.lineStarts, offset) - 1), offset});
    return line.substr(0, line.find_first_not_of(kBlanks));
}

bool shareLine(const SyntaxTree& tree, std::uint32_t earlier, std::uint32_t later) {
    return tree.spelling({earlier, later}).find('\n') == std::string_view::npos;
}

bool isPlain(const Node& part) {
    return part.kind == NodeKind::Name || part.kind == NodeKind::Number ||
           (part.kind == NodeKind::Sequence && std::ranges::all_of(part.children, isPlain));
}

/// The wanted list, with the author's spelling of whatever it begins and ends with, such as `60%`.
std::string respelled(const SyntaxTree& tree, const Node& list, const SyntaxTree& wantedTree, const Node& wanted) {
    std::string text;
    for (std::size_t index = 0; index < wanted.children.size(); ++index) {
        const Node& item = wanted.children[index];
        std::string_view spelling = wantedTree.spelling(item.range);
        for (const std::size_t place : {index + list.children.size() - wanted.children.size(), index}) {
            if (place < list.children.size() && sameMeaning(list.children[place], item)) {
                spelling = tree.spelling(list.children[place].range);
            }
        }
        text.append(index == 0 ? "" : ", ").append(spelling);
    }
    return text;
}

} // namespace

BlockRewrite::BlockRewrite(const SyntaxTree& tree, const Node& declaration, const Node& owner, TextEdits& edits)
    : tree_(tree),
      declaration_(declaration),
      owner_(owner),
      edits_(edits),
      kept_(owner.items("block").size()),
      anchor_(owner.find("block") == nullptr ? owner.range.end : owner["block"].range.begin + 1) {}

void BlockRewrite::keep(const Node& clause) {
    flushAdditions();
    kept_[static_cast<std::size_t>(&clause - owner_.items("block").data())] = true;
    const TextRange next = firstTokenFrom(tree_, clause.range.end)->range;
    anchor_ = tree_.spelling(next) == ";" || tree_.spelling(next) == "," ? next.end : clause.range.end;
}

void BlockRewrite::amend(const Node& clause, const SyntaxTree& wantedTree, const Node& wanted) {
    keep(clause);
    const bool isAlike = std::ranges::equal(clause.children, wanted.children, [](const Node& one, const Node& other) {
        return one.slot == other.slot && (sameMeaning(one, other) || (isPlain(one) && isPlain(other)));
    });
    // Brackets may stand round an expression, outside its range.
    if (!isAlike || clause.text == "prior" || clause.text == "likelihood" || clause.text == "observe") {
        edits_.push_back(replacing(tree_, clause.range, std::string(wantedTree.spelling(wanted.range))));
        return;
    }
    for (std::size_t index = 0; index < clause.children.size(); ++index) {
        amendPart(clause.children[index], wantedTree, wanted.children[index]);
    }
}

void BlockRewrite::add(std::string_view clause) {
    additions_.emplace_back(clause);
}

void BlockRewrite::finish() {
    flushAdditions();
    for (std::size_t index = 0; index < kept_.size(); ++index) {
        const Node& clause = owner_.items("block")[index];
        if (!kept_[index]) {
            edits_.push_back(dropClause(tree_, declaration_, clause));
            if (clause.find("block") != nullptr) {
                edits_.back().replacement.clear();
            }
        }
    }
}

void BlockRewrite::amendPart(const Node& part, const SyntaxTree& wantedTree, const Node& wanted) {
    if (sameMeaning(part, wanted)) {
        return;
    }
    if (part.kind != NodeKind::Sequence) {
        edits_.push_back({part.range, std::string(wantedTree.spelling(wanted.range))});
    } else if (part.children.size() != wanted.children.size()) {
        edits_.push_back(replacing(tree_, part.range, respelled(tree_, part, wantedTree, wanted)));
    } else {
        for (std::size_t index = 0; index < part.children.size(); ++index) {
            amendPart(part.children[index], wantedTree, wanted.children[index]);
        }
    }
}

void BlockRewrite::flushAdditions() {
    if (additions_.empty()) {
        return;
    }
    const Token* next = &*firstTokenFrom(tree_, anchor_);
    const bool hasBlock = owner_.find("block") != nullptr;
    const bool commentFollows = hasBlock && next->kind == TokenKind::Comment && !next->startsLine;
    const bool endsLine = hasBlock && (commentFollows || next->startsLine);
    const bool fitsOnLine = !endsLine && additions_.size() == 1 && additions_.front().find('\n') == std::string::npos;
    const std::string separator = fitsOnLine ? "  " : "\n" + indentation();
    std::string text = hasBlock ? "" : " {";
    for (const std::string& clause : std::exchange(additions_, {})) {
        text.append(separator).append(clause);
    }
    text += !hasBlock ? " }" : next->range.begin == anchor_ ? " " : "";
    if (tree_.source.text.find("\r\n") != std::string::npos) {
        for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 2)) {
            text.insert(at, "\r");
        }
    }
    const std::string& source = tree_.source.text;
    const auto at = commentFollows ? static_cast<std::uint32_t>(source.find_first_of("\r\n", anchor_)) : anchor_;
    edits_.push_back({{at, at}, std::move(text)});
}

std::string BlockRewrite::indentation() const {
    const std::vector<Node>& clauses = owner_.items("block");
    return clauses.empty() || shareLine(tree_, owner_.range.begin, clauses.back().range.begin)
               ? std::string(blanksBefore(tree_, owner_.range.begin)) + "  "
               : std::string(blanksBefore(tree_, clauses.back().range.begin));
}

TextEdits joined(TextEdits edits) {
    std::ranges::stable_sort(edits, {},
                             [](const TextEdit& edit) { return std::pair(edit.range.begin, edit.range.end); });
    TextEdits result;
    for (TextEdit& edit : edits) {
        if (result.empty() || result.back().range.end < edit.range.begin) {
            result.push_back(std::move(edit));
        } else {
            result.back().range.end = std::max(result.back().range.end, edit.range.end);
            result.back().replacement += edit.replacement;
        }
    }
    return result;
}

} // namespace troupe::authoring
