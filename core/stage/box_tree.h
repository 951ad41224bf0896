#pragma once

#include "core/base/geometry.h"

#include <memory>

namespace troupe {

/// Finds which of many boxes meet another, whatever their sizes. They are numbered as they are added.
class BoxTree {
public:
    BoxTree();
    BoxTree(const BoxTree&) = delete;
    BoxTree& operator=(const BoxTree&) = delete;
    ~BoxTree();

    /// One that is empty or not finite is never found.
    void add(const Box& box);
    /// In ascending order.
    [[nodiscard]] std::vector<std::size_t> meeting(const Box& box) const;

private:
    struct Tree;

    std::unique_ptr<Tree> tree_;
    std::size_t count_ = 0;
};

} // namespace troupe
