#pragma once

#include "core/base/random.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace troupe {

inline constexpr std::size_t kMostStudyRuns = 10'000'000;

/// Seeds in rising order, each once.
class SeedList {
public:
    SeedList() = default;
    /// Reads "1-100", "7" or "1-10,20,30-35". Throws `Failure`.
    explicit SeedList(std::string_view text);

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Seed operator[](std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(Seed seed) const;
    /// In the form that is read.
    [[nodiscard]] std::string text() const;

    friend bool operator==(const SeedList&, const SeedList&) = default;

private:
    struct Stretch {
        std::uint64_t first = 0;
        std::uint64_t last = 0;

        friend auto operator<=>(const Stretch&, const Stretch&) = default;
    };

    std::vector<Stretch> stretches_;
};

} // namespace troupe
