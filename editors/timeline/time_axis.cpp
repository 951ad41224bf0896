#include "editors/timeline/time_axis.h"

#include "core/base/round_step.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace troupe {
namespace {

constexpr double kShortestSpan = 2;
constexpr double kHour = 3600;
constexpr double kDay = 24 * kHour;

/// A round number of whole frames.
double roundFrames(double least) {
    return roundStep(std::max(least, 1.0));
}

} // namespace

void TimeAxis::setExtent(double length, double width) {
    length_ = std::max(length, kShortestSpan);
    width_ = std::max(width, 1.0);
    setStart(start_);
}

void TimeAxis::setZoom(double zoom, double anchor) {
    const double share = std::clamp((anchor - start_) / span(), 0.0, 1.0);
    zoom_ = std::clamp(zoom, 0.0, 1.0);
    setStart(anchor - share * span());
}

void TimeAxis::setStart(double seconds) {
    start_ = std::clamp(seconds, 0.0, std::max(0.0, length_ - span()));
}

void TimeAxis::bringIntoView(double seconds) {
    if (seconds < start_ || seconds > end()) {
        setStart(seconds - span() * 0.1);
    }
}

double TimeAxis::span() const {
    return length_ * std::pow(kShortestSpan / length_, zoom_);
}

double TimeAxis::rounded(double seconds) const {
    constexpr std::array kStops{0.1, 0.5, 1.0, 5.0, 10.0, 30.0, 60.0, 300.0, 900.0, 3600.0};
    const double least = timeAt(kLeastDrag) - start_;
    const double step = frameRate_ > 0 && least < 1 ? roundFrames(least * frameRate_) / frameRate_
                                                    : *std::lower_bound(kStops.begin(), kStops.end() - 1, least);
    return std::round(seconds / step) * step;
}

TimeAxis::Graduation TimeAxis::graduation(double leastPixels) const {
    constexpr std::array<Graduation, 17> kRound{{{0.2, 2},
                                                 {0.5, 5},
                                                 {1, 5},
                                                 {2, 4},
                                                 {5, 5},
                                                 {10, 5},
                                                 {15, 3},
                                                 {30, 6},
                                                 {60, 6},
                                                 {120, 4},
                                                 {300, 5},
                                                 {600, 5},
                                                 {1800, 6},
                                                 {kHour, 6},
                                                 {3 * kHour, 3},
                                                 {6 * kHour, 6},
                                                 {12 * kHour, 4}}};
    const double least = leastPixels / width_ * span();
    if (frameRate_ > 0) {
        const double frames = roundFrames(least * frameRate_);
        return {frames / frameRate_, static_cast<int>(std::min(frames, 5.0))};
    }
    const auto* found = std::ranges::find_if(kRound, [least](Graduation each) { return each.interval >= least; });
    return found != kRound.end() ? *found : Graduation{std::ceil(least / kDay) * kDay, 4};
}

} // namespace troupe
