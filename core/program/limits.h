#pragma once

#include <cstddef>

// How much a scenario may hold. docs/limits.md lists these, and the limits that are declared where they apply.

namespace troupe {

/// Of those who are declared, and again of those who have arrived. A person takes some 7 kB, so this many fill 2 GB.
inline constexpr std::size_t kMostActors = 250'000;
/// Each is cut out of the walkable space, which takes some 10 kB.
inline constexpr std::size_t kMostProps = 250'000;
/// Arrivals who have long found no room are tried again at every step, so a backlog that only grows would stall a run.
inline constexpr std::size_t kLongestBacklog = 20'000;
/// Each member of a cast repeats its name in the take.
inline constexpr std::size_t kLongestName = 1000;
/// Of a role or an action. Every test of what something is follows the chain.
inline constexpr int kMostAncestors = 100;
/// Of a role, with those that it inherits. They are found by going through the list, and every member holds them all.
inline constexpr std::size_t kMostMetrics = 1000;
/// Starting values that each wait for the next. Each may be a hundred calls deep, and all must fit on the stack.
inline constexpr int kMostValuesWaiting = 25;
/// Groups or subtrees within one another, which are followed by recursion.
inline constexpr std::size_t kDeepestInclusion = 32;
/// Counted as often as they are named, since groups that each name the next twice would double the work each time.
inline constexpr std::size_t kMostInnerGroups = 10'000;
/// Casts with `for each`. Every one is held against every other, to find circles.
inline constexpr std::size_t kMostDependentCasts = 500;
/// Of all machines and trees, with subtrees written out. Each takes some 2 kB.
inline constexpr std::size_t kMostDiagramNodes = 100'000;
/// How often one expression may run out of operations. Each time takes a fraction of a second, and a whole cast may
/// try.
inline constexpr int kMostOverruns = 20;

} // namespace troupe
