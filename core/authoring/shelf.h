#pragma once

#include "core/authoring/script.h"

#include <algorithm>

namespace troupe::authoring {

/// The declarations that are in use, and then those of the libraries that are not.
inline Declarations withShelf(const Script& script, std::string_view keyword) {
    Declarations all = script.all({keyword});
    std::ranges::copy(script.onShelf(keyword), std::back_inserter(all));
    return all;
}

} // namespace troupe::authoring
