#include "core/scenario/syntax.h"

#include <algorithm>
#include <stdexcept>

namespace troupe {

const Node* Node::find(std::string_view childSlot) const {
    const auto found = std::ranges::find(children, childSlot, &Node::slot);
    return found == children.end() ? nullptr : &*found;
}

const Node& Node::operator[](std::string_view childSlot) const {
    const Node* child = find(childSlot);
    if (child == nullptr) {
        throw std::logic_error("the form '" + text + "' has no slot '" + std::string(childSlot) + "'");
    }
    return *child;
}

const std::vector<Node>& Node::items(std::string_view childSlot) const {
    static const std::vector<Node> kNone;
    const Node* sequence = find(childSlot);
    return sequence == nullptr ? kNone : sequence->children;
}

const Node* Node::clause(std::string_view form) const {
    const std::vector<Node>& clauses = items("block");
    const auto found = std::ranges::find(clauses, form, &Node::text);
    return found == clauses.end() ? nullptr : &*found;
}

bool sameMeaning(const Node& left, const Node& right) {
    return left.kind == right.kind && left.slot == right.slot && left.text == right.text &&
           left.quantity == right.quantity && std::ranges::equal(left.children, right.children, sameMeaning);
}

SourceLocation SyntaxTree::locate(TextRange range) const {
    const auto line = std::ranges::upper_bound(lineStarts, range.begin) - 1;
    const auto beginsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; };
    // Beyond this a byte counts as a character, or a script on one line would be read again for each declaration.
    constexpr std::size_t kLongestCounted = 2000;
    const std::string_view before = spelling({*line, range.begin});
    const std::string_view counted = before.substr(0, kLongestCounted);
    const auto column = std::ranges::count_if(counted, beginsCharacter) + std::ssize(before) - std::ssize(counted);
    return {source.name, static_cast<int>(line - lineStarts.begin()) + 1, static_cast<int>(column) + 1, range};
}

} // namespace troupe
