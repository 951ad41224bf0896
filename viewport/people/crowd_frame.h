#pragma once

#include "core/scenery/mesh/shapes.h"
#include "core/scenery/relief.h"
#include "core/take/take.h"
#include "viewport/camera/camera.h"
#include "viewport/people/puppet_meshes.h"
#include "viewport/view_options.h"

namespace troupe {

/// All that the shaders know of one person. The names are those of `person.glsl`.
struct Figure {
    /// The position less the layout's origin, and the heading.
    Floats4 placement;
    /// The scale up, the scale across, the rise of the hips and the features.
    Floats4 build;
    /// Thigh, shin and foot, with the lean and the twist.
    Floats4 leftLeg;
    Floats4 rightLeg;
    /// Upper arm, forearm and spread, with the gaze and the topple.
    Floats4 leftArm;
    Floats4 rightArm;
    /// The swivel of the left arm and of the right, and the nod.
    Floats4 poise;
    /// The height and the slope of what they stand on.
    Floats4 underfoot;
    /// Skin, hair, top, bottom and accessory, each padded to four bytes.
    std::array<std::array<std::uint8_t, 4>, 5> colours;
};

/// The people of one picture: those in view, posed and sorted by the detail that they are worth.
class CrowdFrame {
public:
    struct Request {
        double seconds = 0;
        Quality quality = Quality::Full;
        /// Whoever the camera is inside.
        ActorId hidden;
    };

    /// Call when the take is replaced by another.
    void forgetActors() { looks_.clear(); }
    /// `poses` are the take's at the requested time.
    void prepare(const Take& take, std::span<const ActorPose> poses, const Projection& view, const Request& request,
                 const Relief& relief = {});

    [[nodiscard]] const std::vector<Figure>& figures(Detail detail) const {
        return figures_[static_cast<std::size_t>(detail)];
    }

    /// Those who are simulated are here, and not among the figures.
    [[nodiscard]] const PuppetMeshes& puppets() const { return puppets_; }
    [[nodiscard]] const BodyFrame& bodies() const { return bodies_; }

    /// The vehicles and props on stage, wherever they are.
    [[nodiscard]] const std::vector<ActorPose>& movers() const { return movers_; }

private:
    struct Looks {
        /// Standing at the origin.
        Figure figure;
        Physique physique;
        bool person = true;
        bool helmeted = false;
    };

    struct Sighting {
        const ActorPose* pose;
        /// The height in pixels of a person standing there.
        float pixels;
    };

    void learnLooks(const std::vector<ActorRecord>& actors);
    void sight(std::span<const ActorPose> poses, const Projection& view, ActorId hidden);
    /// The height in pixels from which a person is drawn at that detail, raised if too many would be.
    double thresholdFor(Detail detail, Quality quality);

    std::vector<Looks> looks_;
    std::vector<Sighting> sightings_;
    std::vector<float> heights_;
    std::vector<ActorPose> movers_;
    BodyFrame bodies_;
    PuppetMeshes puppets_;
    std::array<std::vector<Figure>, 3> figures_;
};

} // namespace troupe
