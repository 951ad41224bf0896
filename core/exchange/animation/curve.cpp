#include "core/exchange/animation/curve.h"

#include <span>

namespace troupe {
namespace {

/// Along each axis. A take keeps positions to the centimetre.
constexpr double kMetresOff = 0.004;
/// In each component of a quaternion, which comes to less than 0.7 degrees.
constexpr double kTurnOff = 0.003;

} // namespace

void Curve::add(double time, Point3 value) {
    add(time, {value.x, value.y, value.z}, kMetresOff);
}

void Curve::add(double time, Rotation turn) {
    Sample sample{turn.x, turn.y, turn.z, turn.w};
    double agreement = 0;
    double size = 0;
    for (std::size_t part = 0; part < sample.size(); ++part) {
        agreement += values_.empty() ? 0 : sample[part] * values_[values_.size() - sample.size() + part];
        size += sample[part] * sample[part];
    }
    // Of the two quaternions for a turn, the nearer to the last goes the short way round.
    for (double& part : sample) {
        part *= (agreement < 0 ? -1 : 1) / std::sqrt(size);
    }
    add(time, sample, kTurnOff);
}

void Curve::show(double time, bool shown) {
    if (times_.empty() && time > 0) {
        append(0, {});
    }
    if (times_.empty() || (values_.back() > 0) != shown) {
        append(time, shown ? Sample{1, 1, 1} : Sample{});
    }
}

bool Curve::isConstant() const {
    return values_.empty() ||
           std::equal(values_.begin() + static_cast<std::ptrdiff_t>(width()), values_.end(), values_.begin());
}

void Curve::add(double time, const Sample& sample, double tolerance) {
    if (times_.empty()) {
        append(time, sample);
        return;
    }
    const auto slopeFrom = [&](std::size_t key, std::size_t part, double off) {
        return (sample[part] + off - values_[key * width() + part]) / (time - times_[key]);
    };
    bool stretches = times_.size() > 1;
    for (std::size_t part = 0; stretches && part < width(); ++part) {
        const double slope = slopeFrom(times_.size() - 2, part, 0);
        stretches = slope >= leastSlopes_[part] && slope <= greatestSlopes_[part];
    }
    if (stretches) {
        times_.pop_back();
        values_.resize(values_.size() - width());
    } else {
        leastSlopes_.fill(-HUGE_VAL);
        greatestSlopes_.fill(HUGE_VAL);
    }
    for (std::size_t part = 0; part < width(); ++part) {
        leastSlopes_[part] = std::max(leastSlopes_[part], slopeFrom(times_.size() - 1, part, -tolerance));
        greatestSlopes_[part] = std::min(greatestSlopes_[part], slopeFrom(times_.size() - 1, part, tolerance));
    }
    append(time, sample);
}

void Curve::append(double time, const Sample& sample) {
    times_.push_back(static_cast<float>(time));
    for (const double part : std::span(sample).first(width())) {
        values_.push_back(static_cast<float>(part));
    }
}

} // namespace troupe
