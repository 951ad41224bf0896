#pragma once

#include <compare>
#include <cstdint>

namespace troupe {

/// A number that knows what it measures, so that a length cannot be passed for a speed.
template <typename Tag, typename Number = double>
struct Measure {
    Number value{};

    friend constexpr auto operator<=>(Measure, Measure) = default;
    friend constexpr Measure operator+(Measure left, Measure right) { return {left.value + right.value}; }
    friend constexpr Measure operator-(Measure left, Measure right) { return {left.value - right.value}; }
    friend constexpr Measure operator*(Measure measure, Number factor) { return {measure.value * factor}; }
    friend constexpr Measure operator/(Measure measure, Number divisor) { return {measure.value / divisor}; }
    constexpr Measure operator-() const { return {-value}; }
    constexpr Measure& operator+=(Measure other) { return *this = *this + other; }
    constexpr Measure& operator-=(Measure other) { return *this = *this - other; }
};

using Metres = Measure<struct MetresTag>;
using MetresPerSecond = Measure<struct MetresPerSecondTag>;
/// As a heading, anticlockwise from +x.
using Radians = Measure<struct RadiansTag>;
/// A moment or a duration, in sixtieths of a second. Moments in a warm-up are negative.
using Ticks = Measure<struct TicksTag, std::int64_t>;

inline constexpr double kPi = 3.14159265358979323846;
inline constexpr std::int64_t kTicksPerSecond = 60;
/// Bodies move, and their positions are recorded, at every multiple of this.
inline constexpr Ticks kMotionStep{6};
inline constexpr Ticks kNever{INT64_MAX / 2};

/// The latest motion step at or before a time, which may lie before zero.
constexpr Ticks lastMotionStep(Ticks time) {
    return time - Ticks{(time.value % kMotionStep.value + kMotionStep.value) % kMotionStep.value};
}

/// The first motion step after a time.
constexpr Ticks nextMotionStep(Ticks time) {
    return lastMotionStep(time) + kMotionStep;
}

constexpr double toSeconds(Ticks ticks) {
    return static_cast<double>(ticks.value) / kTicksPerSecond;
}

/// The nearest tick. Times beyond `kNever` are held to it.
Ticks fromSeconds(double seconds);

constexpr double toDegrees(Radians angle) {
    return angle.value * 180 / kPi;
}

constexpr Radians fromDegrees(double degrees) {
    return {degrees * kPi / 180};
}

/// The powers of the base units in a quantity: a speed is {1, -1}.
struct Dimension {
    std::int8_t length = 0;
    std::int8_t time = 0;
    std::int8_t angle = 0;
    std::int8_t mass = 0;

    friend constexpr bool operator==(Dimension, Dimension) = default;
};

inline constexpr Dimension kLength{.length = 1};
inline constexpr Dimension kDuration{.time = 1};
inline constexpr Dimension kSpeed{.length = 1, .time = -1};
inline constexpr Dimension kAngle{.angle = 1};
inline constexpr Dimension kMass{.mass = 1};

/// A number in metres, seconds, radians and kilograms, whose dimension is known only at run time.
struct Quantity {
    double value = 0;
    Dimension dimension;

    friend constexpr bool operator==(Quantity, Quantity) = default;
};

constexpr Quantity toQuantity(Metres length) {
    return {length.value, kLength};
}

constexpr Quantity toQuantity(Ticks time) {
    return {toSeconds(time), kDuration};
}

} // namespace troupe
