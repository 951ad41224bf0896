#pragma once

#include "core/report/drawing/chart.h"
#include "core/report/page/page.h"

namespace troupe::reporting {

struct Distribution {
    /// Finite, and at least one.
    std::vector<double> values;
    Dimension dimension;
    /// What the values are, and what has one each.
    std::string title;
    std::string counted;
    /// How many more would have had a greater value than any, had the run gone on.
    std::size_t beyond = 0;
};

/// A histogram, and beside it the share that lies at or below each value.
Markup chartsOf(const Page& page, Distribution distribution);

} // namespace troupe::reporting
