#pragma once

#include "app/cli/console.h"

#include <chrono>
#include <optional>

namespace troupe {

/// Shows how far through a take some work is, on a terminal only, and wipes itself away.
class ProgressBar {
public:
    ProgressBar(const Console& console, std::string label, Ticks total = {});
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(Ticks reached);
    /// For other work than a take. The share runs from 0 to 1.
    void show(double share, std::string_view detail);

private:
    const Console& console_;
    std::string label_;
    Ticks total_;
    std::optional<std::chrono::steady_clock::time_point> drawnAt_;
};

} // namespace troupe
