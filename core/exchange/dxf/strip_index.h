#pragma once

#include "core/exchange/dxf/figures.h"
#include "core/stage/box_tree.h"
#include "core/stage/segment.h"

namespace troupe {

/// Finds the strips that may bear on one, so that a large plan is not compared line by line with itself.
class StripIndex {
public:
    explicit StripIndex(std::span<const Strip> strips = {}) {
        for (const Strip& strip : strips) {
            add(strip);
        }
    }

    void add(const Strip& strip) { boxes_.add(boxAround({strip.from, strip.to}, strip.width / 2)); }

    /// The numbers, in order, of all that come within `reach` of it, and of some others.
    [[nodiscard]] std::vector<std::size_t> near(const Strip& strip, double reach) const {
        return boxes_.meeting(boxAround({strip.from, strip.to}, strip.width / 2 + reach));
    }

private:
    BoxTree boxes_;
};

} // namespace troupe
