#include "core/scenery/body_mesh.h"

#include "core/scenery/body_coat.h"
#include "core/scenery/mesh/outlines.h"

namespace troupe {
namespace {

using namespace body_coat;
using namespace skeleton;

/// A level oval. Its centre is `forward` of the body's axis and `out` from it, towards the part's own side.
struct Section {
    double height;
    double depth;
    double width;
    double forward = 0;
    double out = 0;
};

struct Part {
    Segment segment;
    Paint paint;
    /// From the bottom up. The radii are `depth` and `width`.
    std::vector<Section> sections;
    Feature feature = Always;
    /// 1 on the left, -1 on the right.
    int side = 1;
    Colour colour{};
};

Coat coatOf(const Part& part) {
    return {part.colour, 255,
            floats(static_cast<int>(part.segment), part.side, static_cast<int>(part.paint), part.feature)};
}

/// Smoothly shaded. An end is open unless its section has no size.
void addLoft(TriangleMesh& mesh, const Part& part, std::uint32_t sides) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
    const std::vector<Section>& sections = part.sections;
    // With few sides the outline falls well inside the oval, and a distant figure would look starved.
    const double plump = 2 / (1 + std::cos(kPi / sides));
    const auto pointOn = [&](const Section& section, Point around) {
        return Point3{section.forward + section.depth * plump * around.x,
                      part.side * section.out + section.width * plump * around.y, section.height};
    };
    for (std::uint32_t row = 0; row < sections.size(); ++row) {
        const Section& below = sections[row == 0 ? 0 : row - 1];
        const Section& above = sections[std::min<std::size_t>(row + 1, sections.size() - 1)];
        for (std::uint32_t column = 0; column < sides; ++column) {
            const Point around = direction({2 * kPi * (column + 0.5) / sides});
            const Point3 across{-(below.depth + sections[row].depth + above.depth) * around.y,
                                (below.width + sections[row].width + above.width) * around.x, 0};
            mesh.addVertex(pointOn(sections[row], around),
                           unit(cross(across, pointOn(above, around) - pointOn(below, around))), coatOf(part));
            const std::uint32_t here = first + row * sides + column;
            const std::uint32_t next = first + row * sides + (column + 1) % sides;
            if (row > 0 && below.width > 0) {
                mesh.addTriangle(here - sides, next - sides, here);
            }
            if (row > 0 && sections[row].width > 0) {
                mesh.addTriangle(next - sides, next, here);
            }
        }
    }
}

void addPair(TriangleMesh& mesh, Part part, std::uint32_t sides) {
    for (const int side : {1, -1}) {
        part.side = side;
        addLoft(mesh, part, sides);
    }
}

constexpr Colour kShoe = rgb(0x2b2a30);

void addFineLimbs(TriangleMesh& mesh) {
    addPair(mesh,
            {Segment::Foot,
             Paint::Own,
             {{0, 0, 0, 0.05, 0.088},
              {0, 0.125, 0.05, 0.05, 0.088},
              {0.04, 0.118, 0.048, 0.048, 0.088},
              {0.1, 0.048, 0.04, 0, 0.088}},
             Always,
             1,
             kShoe},
            6);
    addPair(mesh,
            {Segment::Shin,
             Paint::Stocking,
             {{0.07, 0.04, 0.038, 0, 0.088},
              {0.37, 0.06, 0.056, -0.008, 0.088},
              {kKnee + 0.01, 0.054, 0.053, 0, 0.088},
              {kKnee + 0.05, 0, 0, 0, 0.088}}},
            6);
    addPair(mesh,
            {Segment::Thigh,
             Paint::Bottom,
             {{kKnee - 0.04, 0, 0, 0, 0.088},
              {kKnee, 0.062, 0.06, 0, 0.088},
              {0.8, 0.086, 0.08, 0, 0.088},
              {kHip + 0.04, 0.084, 0.074, 0, 0.082}}},
            7);
    addPair(mesh,
            {Segment::UpperArm,
             Paint::Top,
             {{kElbow - 0.03, 0, 0, 0, 0.205},
              {kElbow + 0.005, 0.043, 0.041, 0, 0.205},
              {kShoulder - 0.04, 0.052, 0.048, 0, 0.194},
              {kShoulder + 0.015, 0.044, 0.044, 0, 0.174},
              {kShoulder + 0.04, 0, 0, 0, 0.14}}},
            6);
    addPair(mesh,
            {Segment::Forearm, Paint::Sleeve, {{0.89, 0.03, 0.027, 0, 0.205}, {kElbow + 0.01, 0.04, 0.038, 0, 0.205}}},
            6);
    addPair(mesh,
            {Segment::Forearm,
             Paint::Skin,
             {{0.77, 0, 0, 0.005, 0.2}, {0.82, 0.04, 0.024, 0.005, 0.203}, {0.9, 0.026, 0.022, 0, 0.205}}},
            5);
}

void addFineHead(TriangleMesh& mesh) {
    addLoft(mesh, {Segment::Chest, Paint::Skin, {{1.44, 0.048, 0.05}, {1.56, 0.044, 0.044, 0.006}}}, 6);
    addLoft(mesh,
            {Segment::Head,
             Paint::Skin,
             {{1.51, 0, 0, 0.04},
              {1.535, 0.062, 0.054, 0.03},
              {1.59, 0.094, 0.078, 0.014},
              {1.67, 0.1, 0.083, 0.01},
              {1.725, 0.066, 0.056, 0.006},
              {1.742, 0, 0}}},
            10);
    addLoft(mesh, {Segment::Head, Paint::Skin, {{1.596, 0, 0, 0.1}, {1.606, 0.018, 0.015, 0.106}, {1.65, 0, 0, 0.105}}},
            4);
    addPair(mesh,
            {Segment::Head,
             Paint::Own,
             {{1.632, 0, 0, 0.099, 0.036}, {1.645, 0.009, 0.011, 0.101, 0.036}, {1.658, 0, 0, 0.101, 0.036}},
             Always,
             1,
             kShoe},
            4);
    addLoft(mesh,
            {Segment::Head,
             Paint::Hair,
             {{1.555, 0.04, 0.055, -0.035},
              {1.62, 0.08, 0.087, -0.022},
              {1.695, 0.108, 0.091, 0.005},
              {1.745, 0.076, 0.064, 0.006},
              {1.765, 0, 0}},
             HasHair},
            10);
}

void addFineTrunk(TriangleMesh& mesh) {
    addLoft(mesh, {Segment::Hips, Paint::Bottom, {{0.82, 0, 0}, {0.88, 0.1, 0.16, -0.004}, {1.0, 0.096, 0.148}}}, 8);
    addLoft(mesh,
            {Segment::Chest,
             Paint::Top,
             {{0.94, 0.113, 0.168},
              {1.1, 0.1, 0.146},
              {1.29, 0.118, 0.168, 0.008},
              {1.41, 0.085, 0.178},
              {1.455, 0.06, 0.12, -0.004},
              {1.485, 0, 0}}},
            10);
}

void addExtras(TriangleMesh& mesh, std::uint32_t sides) {
    addLoft(mesh,
            {Segment::Skirt,
             Paint::Skirt,
             {{0.49, 0.16, 0.21}, {0.93, 0.134, 0.19}, {1.06, 0.108, 0.156}, {1.07, 0, 0}},
             HasSkirt},
            sides + 2);
    addLoft(mesh,
            {Segment::Head,
             Paint::Hair,
             {{1.35, 0, 0, -0.1}, {1.39, 0.045, 0.095, -0.085}, {1.56, 0.07, 0.104, -0.04}, {1.7, 0.07, 0.085, -0.025}},
             HasLongHair},
            sides);
    addLoft(mesh,
            {Segment::Head,
             Paint::Hair,
             {{1.67, 0, 0, -0.1}, {1.7, 0.046, 0.046, -0.1}, {1.75, 0.046, 0.046, -0.095}, {1.78, 0, 0, -0.09}},
             HasBun},
            sides);
    addLoft(mesh,
            {Segment::Forearm,
             Paint::Accent,
             {{0.48, 0, 0, 0, 0.235},
              {0.48, 0.16, 0.055, 0, 0.235},
              {0.72, 0.15, 0.04, 0, 0.225},
              {0.725, 0.03, 0.01, 0, 0.215},
              {0.82, 0.012, 0.008, 0, 0.205}},
             HasBag},
            4);
    addLoft(mesh,
            {Segment::Chest,
             Paint::Accent,
             {{1.02, 0, 0, -0.16}, {1.03, 0.085, 0.135, -0.17}, {1.34, 0.07, 0.125, -0.16}, {1.41, 0, 0, -0.12}},
             HasBackpack},
            sides);
    addLoft(mesh,
            {Segment::Head,
             Paint::Accent,
             {{1.7, 0, 0}, {1.69, 0.175, 0.16}, {1.712, 0.112, 0.098}, {1.79, 0.095, 0.082}, {1.8, 0, 0}},
             HasHat},
            sides + 2);
    addLoft(mesh,
            {Segment::Head,
             Paint::Accent,
             {{1.68, 0.16, 0.094, 0.048}, {1.7, 0.114, 0.097, 0.004}, {1.755, 0.084, 0.072, 0.004}, {1.778, 0, 0}},
             HasCap},
            sides + 2);
}

/// A firefighter's: a dome with a comb, and a brim that is longest over the neck.
void addHelmet(TriangleMesh& mesh, std::uint32_t sides) {
    addLoft(mesh,
            {Segment::Head,
             Paint::Own,
             {{1.69, 0, 0},
              {1.668, 0.2, 0.152, -0.035},
              {1.705, 0.128, 0.112},
              {1.785, 0.104, 0.09},
              {1.83, 0.045, 0.04},
              {1.835, 0, 0}},
             HasHelmet,
             1,
             kHelmetColour},
            sides);
    addLoft(mesh,
            {Segment::Head,
             Paint::Own,
             {{1.72, 0.19, 0.024}, {1.83, 0.135, 0.024}, {1.865, 0, 0}},
             HasHelmet,
             1,
             shaded(kHelmetColour, 0.85)},
            4);
}

/// Too small to be seen from afar. A forearm that is level has the mesh's +x upwards.
void addThingsInHand(TriangleMesh& mesh) {
    const auto inHand = [&](Feature feature, Colour colour, std::uint32_t sides, Section size, double length) {
        const Section tip{size.height - length, 0, 0, size.forward, size.out};
        const Section end{tip.height + 0.004, size.depth, size.width, size.forward, size.out};
        const Section cap{size.height + 0.004, 0, 0, size.forward, size.out};
        addLoft(mesh, {Segment::Forearm, Paint::Own, {tip, end, size, cap}, feature, -1, colour}, sides);
    };
    inHand(HoldsPhone, kShoe, 4, {0.86, 0.04, 0.008, 0.01, 0.175}, 0.14);
    inHand(HoldsFood, rgb(0xd9a04e), 5, {0.82, 0.035, 0.04, 0.035, 0.19}, 0.08);
    inHand(HoldsCup, rgb(0xf4f1ea), 4, {0.85, 0.066, 0.04, 0.025, 0.16}, 0.07);
    inHand(HoldsCloth, rgb(0xf2c94c), 4, {0.87, 0.012, 0.09, -0.025, 0.2}, 0.15);
}

void addThingsInBothHands(TriangleMesh& mesh) {
    const auto leaf = [&](Paint paint, double forward, double width) {
        addLoft(mesh,
                {Segment::Chest,
                 paint,
                 {{1.165, 0, 0, forward},
                  {1.17, 0.012, width, forward},
                  {1.34, 0.012, width, forward + 0.11},
                  {1.345, 0, 0, forward + 0.11}},
                 HoldsBook,
                 1,
                 rgb(0xf4f1ea)},
                4);
    };
    leaf(Paint::Own, 0.29, 0.185);
    leaf(Paint::Accent, 0.305, 0.2);
    addLoft(mesh,
            {Segment::Chest,
             Paint::Own,
             {{kMopFoot.z, 0.02, 0.016, kMopFoot.x}, {kMopTop.z, 0.02, 0.016, kMopTop.x}},
             HoldsMop,
             1,
             rgb(0x3f86c5)},
            4);
    addLoft(mesh,
            {Segment::Chest,
             Paint::Own,
             {{kMopFoot.z - 0.03, 0.11, 0.25, kMopFoot.x},
              {kMopFoot.z + 0.04, 0.08, 0.22, kMopFoot.x},
              {kMopFoot.z + 0.06, 0, 0, kMopFoot.x}},
             HoldsMop,
             1,
             rgb(0xd8d2c0)},
            4);
}

void addPlainBody(TriangleMesh& mesh, std::uint32_t sides) {
    addPair(mesh,
            {Segment::Foot, Paint::Own, {{0, 0.13, 0.052, 0.05, 0.088}, {0.13, 0, 0, 0, 0.088}}, Always, 1, kShoe}, 4);
    addPair(mesh,
            {Segment::Shin, Paint::Stocking, {{0.06, 0.042, 0.04, 0, 0.088}, {kKnee + 0.03, 0.06, 0.057, 0, 0.088}}},
            sides);
    addPair(
        mesh,
        {Segment::Thigh, Paint::Bottom, {{kKnee - 0.02, 0.06, 0.058, 0, 0.088}, {kHip + 0.06, 0.096, 0.083, 0, 0.078}}},
        sides);
    addPair(mesh,
            {Segment::UpperArm,
             Paint::Top,
             {{kElbow - 0.01, 0.042, 0.04, 0, 0.205}, {kShoulder + 0.02, 0.052, 0.05, 0, 0.185}}},
            sides);
    addPair(
        mesh,
        {Segment::Forearm, Paint::Sleeve, {{0.79, 0.026, 0.022, 0, 0.205}, {kElbow + 0.01, 0.041, 0.039, 0, 0.205}}},
        sides);
    addLoft(mesh, {Segment::Chest, Paint::Top, {{0.93, 0.11, 0.16}, {1.41, 0.105, 0.185}, {1.5, 0, 0}}}, sides + 2);
    addLoft(mesh,
            {Segment::Head,
             Paint::Skin,
             {{1.45, 0.035, 0.04}, {1.58, 0.09, 0.076, 0.016}, {1.7, 0.09, 0.076, 0.008}, {1.742, 0, 0}}},
            sides + 2);
}

void addStickFigure(TriangleMesh& mesh) {
    addPair(mesh, {Segment::Thigh, Paint::Bottom, {{0, 0.04, 0.04, 0, 0.088}, {kHip + 0.05, 0.1, 0.085, 0, 0.08}}}, 3);
    addLoft(mesh, {Segment::Chest, Paint::Top, {{0.88, 0.11, 0.19}, {1.42, 0.12, 0.23}, {1.5, 0, 0}}}, 4);
    addLoft(mesh, {Segment::Head, Paint::Skin, {{1.44, 0, 0}, {1.65, 0.095, 0.085}}}, 4);
    addLoft(mesh, {Segment::Head, Paint::Hair, {{1.65, 0.095, 0.085}, {1.77, 0, 0}}}, 4);
}

/// Its alpha fades from the middle outwards.
void addContactPatch(TriangleMesh& mesh) {
    Coat coat = coatOf({Segment::Ground, Paint::Own, {}});
    const std::uint32_t centre = mesh.addVertex({}, kUp, coat);
    coat.alpha = 0;
    constexpr std::uint32_t kCorners = 8;
    for (const Point corner : circleRing({}, 0.42, kCorners)) {
        const std::uint32_t index = mesh.addVertex(raised(corner, 0), kUp, coat);
        mesh.addTriangle(centre, index, centre + 1 + (index - centre) % kCorners);
    }
}

} // namespace

TriangleMesh bodyMesh(Detail detail) {
    TriangleMesh mesh;
    if (detail == Detail::High) {
        addFineLimbs(mesh);
        addFineTrunk(mesh);
        addFineHead(mesh);
        addExtras(mesh, 7);
        addHelmet(mesh, 9);
        addThingsInHand(mesh);
        addThingsInBothHands(mesh);
    } else if (detail == Detail::Medium) {
        addPlainBody(mesh, 4);
        addLoft(mesh,
                {Segment::Head,
                 Paint::Hair,
                 {{1.57, 0.06, 0.08, -0.035}, {1.715, 0.105, 0.089, 0.004}, {1.768, 0, 0}},
                 HasHair},
                6);
        addExtras(mesh, 4);
        addHelmet(mesh, 5);
        addThingsInBothHands(mesh);
    } else {
        addStickFigure(mesh);
    }
    return mesh;
}

TriangleMesh bodyShadowMesh(Detail detail) {
    TriangleMesh mesh;
    if (detail == Detail::Low) {
        addLoft(mesh, {Segment::Hips, Paint::Own, {{0, 0, 0}, {1.3, 0.15, 0.19}, {kHeight, 0, 0}}}, 4);
        return mesh;
    }
    addPlainBody(mesh, detail == Detail::High ? 5 : 3);
    if (detail == Detail::High) {
        addExtras(mesh, 4);
    }
    addContactPatch(mesh);
    return mesh;
}

} // namespace troupe
