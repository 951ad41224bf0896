#include "app/cli/progress_bar.h"

#include <fmt/core.h>

#include <algorithm>

namespace troupe {
namespace {

constexpr std::size_t kWidth = 30;
constexpr std::chrono::milliseconds kRedrawEvery{100};
constexpr std::string_view kWipeLine = "\r\x1b[K";

} // namespace

ProgressBar::ProgressBar(const Console& console, std::string label, Ticks total)
    : console_(console), label_(std::move(label)), total_(std::max(total, Ticks{1})) {}

ProgressBar::~ProgressBar() {
    if (drawnAt_) {
        console_.errors << kWipeLine << std::flush;
    }
}

void ProgressBar::show(Ticks reached) {
    if (console_.interactive) {
        show(toSeconds(reached) / toSeconds(total_),
             fmt::format("{:.0f} of {:.0f} s", toSeconds(reached), toSeconds(total_)));
    }
}

void ProgressBar::show(double share, std::string_view detail) {
    const auto now = std::chrono::steady_clock::now();
    if (!console_.interactive || (drawnAt_ && now - *drawnAt_ < kRedrawEvery)) {
        return;
    }
    drawnAt_ = now;
    const std::string filled(static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * kWidth), '#');
    console_.errors << fmt::format("{}{} [{:.<{}}] {}", kWipeLine, label_, filled, kWidth, detail) << std::flush;
}

} // namespace troupe
