#pragma once

#include "core/authoring/clause_edits.h"

namespace troupe::authoring {

/// Gathers the edits that turn the clauses of a block into others, which it is given in the order in which they belong.
class BlockRewrite {
public:
    /// `owner` has the block, and is the network's declaration or one of its nodes.
    BlockRewrite(const SyntaxTree& tree, const Node& declaration, const Node& owner, TextEdits& edits);

    void keep(const Node& clause);
    /// Keeps it, and changes only those of its names and numbers that `wanted`, of `wantedTree`, has otherwise.
    void amend(const Node& clause, const SyntaxTree& wantedTree, const Node& wanted);
    /// After the clause that was last kept or added.
    void add(std::string_view clause);
    /// Drops the clauses that were not kept. Their comments stay, unless the clause is a whole node.
    void finish();

private:
    void amendPart(const Node& part, const SyntaxTree& wantedTree, const Node& wanted);
    void flushAdditions();
    [[nodiscard]] std::string indentation() const;

    const SyntaxTree& tree_;
    const Node& declaration_;
    const Node& owner_;
    TextEdits& edits_;
    std::vector<bool> kept_;
    std::uint32_t anchor_;
    std::vector<std::string> additions_;
};

/// In order, with those that touch or overlap made one.
TextEdits joined(TextEdits edits);

} // namespace troupe::authoring
