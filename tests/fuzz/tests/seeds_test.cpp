#include "tests/fuzz/fuzzer.h"

#include <gmock/gmock.h>

namespace troupe::fuzz {
namespace {

class EachFuzzer : public testing::TestWithParam<std::size_t> {};

// A seed that is refused at its first line would leave the rest of its parser unfuzzed, and nobody would notice.
TEST_P(EachFuzzer, AcceptsItsSeeds) {
    const Fuzzer& fuzzer = *kFuzzers[GetParam()];
    const Seeds seeds = fuzzer.seeds();
    EXPECT_FALSE(seeds.empty());
    for (const std::string& seed : seeds) {
        EXPECT_TRUE(fuzzer.read(seed)) << seed;
    }
}

TEST_P(EachFuzzer, CopesWithHalfASeed) {
    const Fuzzer& fuzzer = *kFuzzers[GetParam()];
    for (const std::string& seed : fuzzer.seeds()) {
        EXPECT_NO_THROW(feed(fuzzer, seed.substr(0, seed.size() / 2))) << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Parsers, EachFuzzer, testing::Range<std::size_t>(0, kFuzzers.size()),
                         [](const auto& each) { return std::string(kFuzzers[each.param]->name); });

} // namespace
} // namespace troupe::fuzz
