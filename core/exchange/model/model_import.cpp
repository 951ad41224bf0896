#include "core/exchange/model/model_import.h"

#include "core/base/space.h"
#include "core/exchange/model/messages.h"
#include "core/exchange/model/obstacles.h"
#include "core/exchange/script_writer.h"
#include "core/scenario/text_tools.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace troupe {
namespace {

constexpr Metres kSmallestModel{0.02};
constexpr Metres kLargestModel{2000};
constexpr double kLeastFootprint = 0.1;
constexpr double kCeiling = 2.2;
constexpr double kGroundMargin = 4;

/// To six digits, so that the script stays readable.
double tidied(double number) {
    const double factor = std::pow(10, 5 - std::floor(std::log10(number)));
    return std::round(number * factor) / factor;
}

/// Whether it is nowhere wider than a wall.
bool isNarrow(Point3 first, Point3 second, Point3 third) {
    constexpr double kThickestWall = 0.65;
    const Point one{second.x - first.x, second.y - first.y};
    const Point other{third.x - first.x, third.y - first.y};
    return std::abs(cross(one, other)) <= kThickestWall * std::max({length(one), length(other), length(one - other)});
}

/// The triangles that reach below the height, and the tops of the walls that those make.
Meshes below(Meshes meshes, double height) {
    const auto reachesDown = [&](auto corners) {
        return std::min({corners[0].z, corners[1].z, corners[2].z}) < height;
    };
    std::set<std::array<double, 3>> standing;
    for (const ModelMesh& mesh : meshes) {
        for (auto first = mesh.corners.begin(); first != mesh.corners.end(); first += 3) {
            std::for_each_n(first, reachesDown(first) ? 3 : 0,
                            [&](Point3 each) { standing.insert({each.x, each.y, each.z}); });
        }
    }
    const auto stands = [&](Point3 corner) { return standing.contains({corner.x, corner.y, corner.z}); };
    for (ModelMesh& mesh : meshes) {
        std::vector<Point3> kept;
        for (auto first = mesh.corners.begin(); first != mesh.corners.end(); first += 3) {
            if (reachesDown(first) ||
                (std::all_of(first, first + 3, stands) && isNarrow(first[0], first[1], first[2]))) {
                kept.insert(kept.end(), first, first + 3);
            }
        }
        mesh.corners = std::move(kept);
    }
    std::erase_if(meshes, [](const ModelMesh& mesh) { return mesh.corners.empty(); });
    return meshes;
}

/// A project holds corners as floats, which can flatten a sliver.
bool keepsASurface(const Meshes& meshes) {
    const auto held = [](Point3 corner) {
        return Point3{static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(corner.z)};
    };
    return std::ranges::any_of(meshes, [&](const ModelMesh& mesh) {
        for (auto first = mesh.corners.begin(); first != mesh.corners.end(); first += 3) {
            if (cross(held(first[1]) - held(first[0]), held(first[2]) - held(first[0])) != Point3{}) {
                return true;
            }
        }
        return false;
    });
}

std::string spellModelClause(const std::string& asset, const MeshPlacement& placement) {
    return "model " + spellText(asset) + (placement.scale == 1 ? "" : " scale " + spellNumber(placement.scale)) +
           (placement.turn == Radians{} ? "" : " turned " + formatNumber(toDegrees(placement.turn)) + " deg") +
           (placement.shift == Point3{} ? "" : " at (0, 0, " + formatNumber(placement.shift.z) + ")");
}

std::string spellRole(const std::string& role, const FittedModel& model, ModelUse use, const std::string& asset) {
    std::string text = fmt::format("\nrole {}: {} {{\n  {}\n", spellName(role),
                                   use == ModelUse::Vehicle ? "Car" : "Prop", spellModelClause(asset, model.placement));
    if (use != ModelUse::Set) {
        text +=
            fmt::format("  footprint {} m by {} m\n", formatNumber(std::max(model.bounds.size().x, kLeastFootprint)),
                        formatNumber(std::max(model.bounds.size().y, kLeastFootprint)));
    }
    return text + (use == ModelUse::Portable ? "  portable\n}\n" : "}\n");
}

std::string spellObstacles(const std::string& name, Area area, Point point) {
    const auto move = [&](Ring& ring) {
        std::ranges::for_each(ring, [&](Point& corner) { corner = toMillimetres(corner + point); });
    };
    for (Polygon& polygon : area) {
        move(polygon.outline);
        std::ranges::for_each(polygon.holes, move);
    }
    return fmt::format("building {} {{\n{}  height 2 cm  facade plain  colour \"#9aa0a8\"\n}}\n", spellName(name),
                       spellArea(area));
}

} // namespace

double guessScale(const Meshes& meshes) {
    const MeshBounds bounds = boundsOf(meshes);
    return bounds.longestSide() > 5000 || bounds.size().z > 700 ? 0.001 : bounds.size().z > 70 ? 0.01 : 1;
}

FittedModel fitModel(const std::string& file, const Meshes& meshes, const ModelChoices& choices) {
    const Metres span{boundsOf(meshes).longestSide() * choices.scale};
    if (!(span >= kSmallestModel && span <= kLargestModel)) {
        throw Failure({file}, messages::kModelWrongSize(span, kSmallestModel, kLargestModel));
    }
    FittedModel model{meshes, {tidied(choices.scale), choices.turn}};
    if (choices.use == ModelUse::Set) {
        // A prop has its front towards +x. A set lies as it did in the top view of the program that made it.
        model.placement.turn -= fromDegrees(90);
        const double floor = floorHeightOf(placed(meshes, model.placement));
        model.placement.shift.z = -floor;
        if (choices.roofless) {
            model.held = centred(below(meshes, (floor + kCeiling) / model.placement.scale));
        }
    }
    if (!keepsASurface(model.held)) {
        throw Failure({file}, messages::kModelNothingLeft());
    }
    const Meshes onStage = placed(model.held, model.placement);
    model.bounds = boundsOf(onStage);
    if (choices.use == ModelUse::Set && choices.obstacles) {
        model.obstacles = obstaclesIn(onStage);
    }
    return model;
}

ImportedModel spellModel(const FittedModel& model, const ModelChoices& choices, const std::string& asset,
                         std::optional<std::string_view> existingText) {
    FreeNames names(existingText.value_or(""));
    const std::string wish = nameFromTitle(choices.name, "Model");
    ImportedModel result{existingText ? std::string(*existingText) : spellEmptyScenario(wish), names.claimLike(wish)};
    result.text =
        withLibrary(std::move(result.text), choices.use == ModelUse::Vehicle ? "library.traffic" : "library.people");
    result.text += spellRole(result.role, model, choices.use, asset);
    if (choices.use != ModelUse::Vehicle) {
        result.prop = names.claimLike(result.role + (spellName(result.role) == result.role ? "1" : " 1"));
        result.text += fmt::format("prop {}: {} at {}\n", spellName(result.prop), spellName(result.role),
                                   spellPoint(choices.point));
    }
    if (choices.use == ModelUse::Set || !existingText) {
        const Point margin{kGroundMargin, kGroundMargin};
        result.text +=
            fmt::format("ground {} {{ area rectangle({}, {}) }}\n", spellName(names.claimLike(result.role + " ground")),
                        spellPoint(toMillimetres(choices.point + model.bounds.plan.low - margin)),
                        spellPoint(toMillimetres(choices.point + model.bounds.plan.high + margin)));
    }
    if (!model.obstacles.empty()) {
        result.text += spellObstacles(names.claimLike(result.role + " obstacles"), model.obstacles, choices.point);
    }
    return result;
}

} // namespace troupe
