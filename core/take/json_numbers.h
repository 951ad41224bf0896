#pragma once

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace troupe {

/// The JSON library would cast any number, even one that does not fit. This throws `std::out_of_range` instead.
template <std::integral Number>
Number wholeNumberIn(const auto& json) {
    const bool fits = json.is_number_unsigned()
                          ? std::in_range<Number>(json.template get<std::uint64_t>())
                          : json.is_number_integer() && std::in_range<Number>(json.template get<std::int64_t>());
    if (!fits) {
        throw std::out_of_range("not a whole number of that size");
    }
    return json.template get<Number>();
}

} // namespace troupe
