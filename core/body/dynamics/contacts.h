#pragma once

#include "core/body/dynamics/bodies.h"

namespace troupe::dynamics {

/// Finds the bodies that meet, by sweeping their boxes along x, and parts them. It keeps nothing from tick to tick but
/// its memory.
class Contacts {
public:
    void resolve(Bodies& bodies);

private:
    enum class Kind : std::uint8_t { Puppet, Prop, Bystander };

    struct Extent {
        Point3 low;
        Point3 high;
        Kind kind = Kind::Puppet;
        bool moves = true;
        std::uint32_t index = 0;
    };

    void measure(const Bodies& bodies);
    static void meet(Bodies& bodies, const Extent& first, const Extent& second);

    std::vector<Extent> extents_;
};

} // namespace troupe::dynamics
