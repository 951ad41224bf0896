#pragma once

#include "core/scenery/relief.h"
#include "core/take/take.h"
#include "viewport/effects/effects.h"
#include "viewport/render/stage_batches.h"

namespace troupe {

/// The draw calls for the actors that are vehicles or props: for each model, one in each detail and its shadows.
class MoverBatches : public Qt3DCore::QEntity {
public:
    MoverBatches(Qt3DCore::QNode* parent, const Materials& materials, Point origin);

    /// Returns whether that added anything to the scene.
    bool show(const Take& take, std::span<const ActorPose> movers, const BodyFrame& bodies, const Projection& view,
              const Relief& relief, const Effects& effects);

private:
    struct Copies {
        Batch* bodies = nullptr;
        Batch* shadows = nullptr;
        std::vector<SolidInstance> instances;
    };

    struct Kind {
        /// A copy, because these outlive a take if the next has the same stage.
        Model model;
        /// Indexed by `Detail`.
        std::array<Copies, 3> copies;
    };

    Kind& kindOf(const Model& model);

    const Materials& materials_;
    Point origin_;
    std::vector<Kind> kinds_;
};

} // namespace troupe
