#pragma once

#include <string>

namespace troupe {

/// The first of "Wish", "Wish2", "Wish3" and so on that is not taken.
std::string firstFreeName(const std::string& wish, const auto& isTaken) {
    std::string name = wish;
    for (int number = 2; isTaken(name); ++number) {
        name = wish + std::to_string(number);
    }
    return name;
}

} // namespace troupe
