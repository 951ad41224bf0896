#pragma once

#include "core/body/posing/rotation.h"

#include <array>
#include <vector>

namespace troupe {

/// Takes a value at every frame, and keeps only the keys that straight lines between them need to stay near all of
/// those. It holds nothing but the keys, so a long take of people who sit still costs little.
class Curve {
public:
    /// `Showing` is a scale that steps between 0 and 1.
    enum class Kind : std::uint8_t { Translation, Turn, Scale, Showing };

    explicit Curve(Kind kind) : kind_(kind) {}

    /// The time must rise.
    void add(double time, Point3 value);
    void add(double time, Rotation turn);
    /// What has no key before `time` has been hidden since zero.
    void show(double time, bool shown);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] std::size_t width() const { return kind_ == Kind::Turn ? 4 : 3; }
    [[nodiscard]] const std::vector<float>& times() const { return times_; }
    /// `width` for each key.
    [[nodiscard]] const std::vector<float>& values() const { return values_; }
    [[nodiscard]] bool isConstant() const;
    [[nodiscard]] std::size_t sizeInBytes() const { return (times_.size() + values_.size()) * sizeof(float); }

private:
    using Sample = std::array<double, 4>;

    void add(double time, const Sample& sample, double tolerance);
    void append(double time, const Sample& sample);

    Kind kind_;
    /// The last key is the latest sample, and gives way to the next if the line from the key before can be stretched.
    std::vector<float> times_;
    std::vector<float> values_;
    /// For each component, the slopes from that key that pass near enough to all the samples since.
    Sample leastSlopes_{};
    Sample greatestSlopes_{};
};

} // namespace troupe
