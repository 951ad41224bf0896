#include "core/study/seed_list.h"

#include "core/base/diagnostic.h"
#include "core/study/comma_list.h"
#include "core/study/study_messages.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace troupe {
namespace {

std::uint64_t readSeed(std::string_view part, const std::string& item) {
    const std::string digits = withoutOuterSpaces(part);
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (error != std::errc() || end != digits.data() + digits.size()) {
        throw Failure({}, messages::kStudyBadSeeds(item));
    }
    return seed;
}

} // namespace

SeedList::SeedList(std::string_view text) {
    std::vector<Stretch> given;
    for (const std::string& item : splitAtCommas(text)) {
        const std::string_view mark = item.find("..") == std::string::npos ? "-" : "..";
        const std::size_t at = item.find(mark);
        const std::uint64_t first = readSeed(item.substr(0, at), item);
        const std::uint64_t last = at == std::string::npos ? first : readSeed(item.substr(at + mark.size()), item);
        if (last < first) {
            throw Failure({}, messages::kStudySeedsBackwards(item));
        }
        if (last - first >= kMostStudyRuns) {
            throw Failure({}, messages::kStudyTooManyRuns(kMostStudyRuns));
        }
        given.push_back({first, last});
    }
    std::ranges::sort(given);
    for (const Stretch& stretch : given) {
        if (!stretches_.empty() && (stretch.first == 0 || stretch.first - 1 <= stretches_.back().last)) {
            stretches_.back().last = std::max(stretches_.back().last, stretch.last);
        } else {
            stretches_.push_back(stretch);
        }
    }
    if (size() > kMostStudyRuns) {
        throw Failure({}, messages::kStudyTooManyRuns(kMostStudyRuns));
    }
}

std::size_t SeedList::size() const {
    std::size_t count = 0;
    for (const Stretch& stretch : stretches_) {
        count += stretch.last - stretch.first + 1;
    }
    return count;
}

Seed SeedList::operator[](std::size_t index) const {
    auto stretch = stretches_.begin();
    for (; index > stretch->last - stretch->first; ++stretch) {
        index -= stretch->last - stretch->first + 1;
    }
    return Seed{stretch->first + index};
}

std::optional<std::size_t> SeedList::indexOf(Seed seed) const {
    const auto number = static_cast<std::uint64_t>(seed);
    std::size_t before = 0;
    for (const Stretch& stretch : stretches_) {
        if (number >= stretch.first && number <= stretch.last) {
            return before + (number - stretch.first);
        }
        before += stretch.last - stretch.first + 1;
    }
    return std::nullopt;
}

std::string SeedList::text() const {
    std::string text;
    for (const auto [first, last] : stretches_) {
        text += text.empty() ? "" : ",";
        text += first == last ? std::to_string(first) : fmt::format("{}-{}", first, last);
    }
    return text;
}

} // namespace troupe
