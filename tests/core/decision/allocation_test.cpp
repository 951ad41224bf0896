#include "tests/core/decision/queries.h"

#include <cstdlib>

namespace {

thread_local std::size_t allocations = 0;

} // namespace

// Kept out of line, or g++ takes the `free` for a mismatch with `new`.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) {
        return memory;
    }
    throw std::bad_alloc();
}

// The address sanitizer's own would not go through the one above.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace troupe::decision {
namespace {

TEST(Allocation, AQueryAllocatesOnlyWhenItIsMade) {
    const OilNetwork oil;
    const auto network = compiled(oil.network);
    const std::size_t atFirst = allocations;
    Query query(network);
    const std::size_t whenMade = allocations;
    double total = 0;
    for (const double rare : {0.5, 1e-300}) {
        query.clear();
        query.setPrior(oil.oil, std::array{rare, 1.0, 0.0});
        query.weigh(oil.result, std::array{1.0, 2.0, 3.0});
        query.observe(oil.test, StateId(0));
        total += query.optionUtilities()[query.bestOption().index()] + query.belief(oil.oil)[0];
        total += query.maximumExpectedUtility() + query.expectedUtility(oil.gain);
    }
    query.observe(oil.oil, StateId(2));
    const NodeId blamed = query.contradiction();

    EXPECT_EQ(allocations, whenMade);
    EXPECT_GT(whenMade, atFirst);
    EXPECT_GT(total, 0);
    EXPECT_EQ(blamed, oil.oil);
}

} // namespace
} // namespace troupe::decision
