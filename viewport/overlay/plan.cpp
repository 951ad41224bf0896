#include "viewport/overlay/plan.h"

#include "core/scenery/body_mesh.h"
#include "core/scenery/bulk.h"
#include "core/scenery/mesh/outlines.h"
#include "core/scenery/scenery.h"
#include "core/stage/roads/polyline.h"
#include "core/stage/solids.h"
#include "viewport/heat/heat_painting.h"
#include "viewport/overlay/painting.h"

#include <QPainter>

namespace troupe {
namespace {

constexpr Colour kInk = rgb(0x39414e);

auto pixelsIn(const Projection& view) {
    return [&view](Point point) { return view.pixelOf(raised(point, view.camera().floor.value)).value_or(Point{}); };
}

void paintActor(QPainter& painter, const Projection& view, const Bulk& bulk, const ActorRecord& actor, double soot) {
    if (!view.sees({bulk.base, bulk.size.x + 1})) {
        return;
    }
    const double radius = std::max(2.5, view.scaleAt(bulk.base) * actor.appearance.width.value * 0.55);
    painter.setPen(radius > 3 ? QPen(toQt(kInk), 1) : QPen(Qt::NoPen));
    painter.setBrush(toQt(blended(colourOf(actor), kSootColour, 0.85 * soot)));
    if (bulk.upright) {
        painter.drawEllipse(toQt(pixelsIn(view)(inPlan(bulk.base))), radius, radius);
    } else {
        painter.drawPath(pathOf({{bulk.outline(), {}}}, pixelsIn(view)));
    }
    if (radius > 4 && actor.body == BodyKind::Person) {
        const Point head = inPlan(bulk.base) + direction(bulk.heading) * (bulk.size.x / 2 - 0.1);
        painter.setBrush(toQt(actor.appearance.accessory == Accessory::Helmet ? kHelmetColour : actor.appearance.skin));
        painter.drawEllipse(toQt(pixelsIn(view)(head)), 0.5 * radius, 0.5 * radius);
    }
}

/// A fire is a star, which is never too small to find.
void paintBlaze(QPainter& painter, const Projection& view, const Sphere& blaze) {
    constexpr int kCorners = 16;
    const double radius = std::max(blaze.radius, 9 / view.scaleAt(blaze.centre));
    for (const auto& [share, colour] : {std::pair{1.0, rgb(0xf2561d)}, {0.55, rgb(0xffd23c)}}) {
        Ring star;
        for (int corner = 0; corner < kCorners; ++corner) {
            const double reach = share * radius * (corner % 2 == 0 ? 1 : 0.55);
            star.push_back(inPlan(blaze.centre) + direction({2 * kPi * corner / kCorners}) * reach);
        }
        painter.fillPath(pathOf({{star, {}}}, pixelsIn(view)), toQt(colour));
    }
}

void paintEffects(QPainter& painter, const Projection& view, const Effects& effects) {
    const auto pixelOf = [&](Point3 point) { return toQt(pixelsIn(view)(inPlan(point))); };
    for (const Sprite& sprite : effects.vapours) {
        const double radius = sprite.radius * view.scaleAt(sprite.centre);
        if (sprite.shape == SpriteShape::Puff) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(toQt(sprite.colour, static_cast<int>(50 * sprite.opacity)));
            painter.drawEllipse(pixelOf(sprite.centre), 0.7 * radius, 0.7 * radius);
        } else if (sprite.shape == SpriteShape::Streak) {
            painter.setPen(QPen(toQt(rgb(0x58b4f0), static_cast<int>(255 * sprite.opacity)), std::max(radius, 1.0)));
            painter.drawLine(pixelOf(sprite.centre - sprite.axis), pixelOf(sprite.centre + sprite.axis));
        }
    }
    for (const Sphere& blaze : effects.blazes) {
        paintBlaze(painter, view, blaze);
    }
}

} // namespace

PlanPainter::PlanPainter(const Take& take, const Cutaway& stage, const Streetscape& streets)
    : take_(&take), layout_(&stage.layout), top_(stage.top) {
    for (const Level level : stackedLevels(stage.layout)) {
        if (stage.shows(level)) {
            addTier(Tier(stage.layout, level, streets.network), streets);
        }
    }
}

void PlanPainter::addTier(const Tier& tier, const Streetscape& streets) {
    if (tier.level == Level::Ground && !tier.lowest) {
        patches_.push_back(
            {difference(grown(wholeExtent(*layout_).plan, {2}), tier.openings), toQt(landColour(*layout_))});
    }
    for (auto ground = tier.stack.rbegin(); ground != tier.stack.rend(); ++ground) {
        const Colour colour = shaded(colourOf(*ground), ground->surface == Surface::Crossing ? 1.7 : 1);
        patches_.push_back(
            {difference(ground->area, tier.openings), toQt(colour), toQt(kInk, tier.level > Level::Ground ? 255 : 0)});
    }
    if (tier.level == Level::Ground) {
        addStreets(streets);
    }
    for (const Place& place : tier.pieces.places) {
        if (const auto colour = markingOf(place)) {
            patches_.push_back({united(place.area), toQt(*colour, 110), toQt(*colour)});
        }
    }
    for (const DrawnPath& path : tier.pieces.paths) {
        if (path.rails) {
            patches_.push_back({united(stripsAlong(path.line, kTrackBedWidth)), toQt(kBallastColour)});
            patches_.push_back({united(stripsAlong(path.line, kGauge)), Qt::transparent, toQt(kInk)});
        }
    }
    for (const Flight& flight : layout_->flights) {
        if (flight.level == tier.level) {
            addFlight(flight);
        }
    }
    for (const Prop& prop : layout_->props) {
        if (prop.model.valid() && !prop.portable && prop.level == tier.level) {
            addProp(prop, layout_->models[prop.model.index()]);
        }
    }
    for (const Building& building : tier.pieces.buildings) {
        patches_.push_back({united(building.area), toQt(colourOf(building)), toQt(kInk)});
    }
    for (const WallBlock& block : wallBlocks(tier.pieces)) {
        patches_.push_back({block.plan, toQt(kInk), toQt(kInk)});
    }
}

/// What is painted on the ground, then the bridges, then what is painted on those.
void PlanPainter::addStreets(const Streetscape& streets) {
    Area bridgeMarkings;
    for (const std::vector<Marking>& group : streets.markings) {
        Area markings;
        for (const Marking& marking : group) {
            (marking.front().z > 0 ? bridgeMarkings : markings).push_back({inPlan(marking), {}});
        }
        patches_.push_back({markings, toQt(kRoadWhite)});
    }
    const QColor asphalt = toQt(colourOf(Ground{.surface = Surface::Asphalt}));
    for (const Junction& junction : streets.network.junctions) {
        if (junction.elevation.value > 0) {
            patches_.push_back({{junction.area}, asphalt});
        }
    }
    for (const Stretch& stretch : streets.network.stretches) {
        const Polyline line(inPlan(stretch.line));
        Ring deck = line.shifted(stretch.width.value / 2).points();
        std::ranges::copy(line.reversed().shifted(stretch.width.value / 2).points(), std::back_inserter(deck));
        if (const Grade grade = layout_->roads[stretch.road.index()].grade; grade != Grade::Ground) {
            patches_.push_back({{{deck, {}}},
                                grade == Grade::Bridge ? asphalt : toQt(kInk, 25),
                                toQt(kInk, grade == Grade::Bridge ? 255 : 70)});
        }
    }
    patches_.push_back({bridgeMarkings, toQt(kRoadWhite)});
}

/// Its treads, and an arrowhead that points up it.
void PlanPainter::addFlight(const Flight& flight) {
    patches_.push_back({{{planOf(flight), {}}}, toQt(flight.colour.value_or(kTreadColour)), toQt(kInk)});
    const Point run = flight.head - flight.foot;
    const int treads = flight.kind == FlightKind::Stairs ? std::clamp(static_cast<int>(length(run) / 0.3), 1, 1000) : 0;
    for (int tread = 0; tread < treads; tread += 2) {
        const Ring outline =
            stripRing(flight.foot + run * tread / treads, flight.foot + run * (tread + 1) / treads, flight.width.value);
        patches_.push_back({{{outline, {}}}, toQt(kInk, 40)});
    }
    const Point ahead = unit(run) * std::min(flight.width.value / 4, 0.6);
    const Point middle = flight.foot + run / 2;
    patches_.push_back(
        {{{{middle + ahead, middle - ahead - rightOf(ahead), middle - ahead + rightOf(ahead)}, {}}}, toQt(kInk, 170)});
}

/// Its footprint, under the crown or parasol that spreads over it, if it has one.
void PlanPainter::addProp(const Prop& prop, const Model& model) {
    if (!prop.footprint.empty()) {
        patches_.push_back({{{prop.footprint, {}}}, toQt(prop.colour), toQt(kInk)});
    }
    for (const ModelPart& part : model.parts) {
        if (part.shape == Shape::Foliage || part.shape == Shape::Cone) {
            const Point centre = prop.point + rotated(inPlan(part.centre), prop.heading) * prop.scale;
            const double radius = prop.scale * std::min(part.size.x, part.size.y) / 2;
            patches_.push_back({{{circleRing(centre, radius, 16), {}}}, toQt(part.colour.value_or(prop.colour), 120)});
        }
    }
}

void PlanPainter::drawStage(const Projection& view) {
    stageView_ = view;
    stage_ = QImage(view.size().width, view.size().height, QImage::Format_RGB32);
    stage_.fill(toQt(landColour(*layout_)));
    QPainter painter(&stage_);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Patch& patch : patches_) {
        const Box bounds = boundsOf(patch.area);
        if (bounds.empty() || !view.sees({raised(bounds.centre(), view.camera().floor.value), length(bounds.size())})) {
            continue;
        }
        painter.setPen(patch.edge.alpha() > 0 ? QPen(patch.edge, 1) : QPen(Qt::NoPen));
        painter.setBrush(patch.fill);
        painter.drawPath(pathOf(patch.area, pixelsIn(view)));
    }
}

QImage PlanPainter::draw(const Projection& view, double seconds, std::span<const ActorPose> poses,
                         const std::vector<GroundMark>& marks, const Effects& effects, const HeatLayer* heat) {
    if (stageView_ != view) {
        drawStage(view);
    }
    QImage image = stage_.copy();
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto fill = [&](const Ring& ring, const QColor& colour) {
        painter.fillPath(pathOf({{ring, {}}}, pixelsIn(view)), colour);
    };
    const Cutaway stage{*layout_, top_};
    if (heat != nullptr) {
        paintHeatOnPlan(painter, *heat, stage, view);
    }
    const auto uncovered = [&](Point3 point) { return std::isinf(stage.distanceToFloors({point + kUp * 0.1, kUp})); };
    const std::vector<Door>& doors = layout_->doors;
    for (std::size_t door = 0; door < doors.size(); ++door) {
        const Point3 middle =
            raised((doors[door].from + doors[door].to) / 2, layout_->elevationOf(doors[door].level).value);
        if (!stage.shows(doors[door].level) || !uncovered(middle)) {
            continue;
        }
        const bool open = take_->doorIsOpen(DoorId(door), fromSeconds(seconds));
        fill(stripRing(doors[door].from, doors[door].to, 0.2), toQt(kDoorColour, open ? 60 : 255));
    }
    for (const GroundMark& mark : marks) {
        fill(mark.outline, toQt(mark.colour, mark.alpha));
    }
    // People come last, for they may be on a vehicle or a bed.
    for (const bool people : {false, true}) {
        for (const ActorPose& pose : poses) {
            const ActorRecord& actor = take_->actors()[pose.actor.index()];
            if ((actor.body == BodyKind::Person) == people &&
                uncovered(raised(pose.position.point, pose.elevation.value))) {
                paintActor(painter, view, bulkOf(*take_, pose), actor, effects.sootOn(pose.actor));
            }
        }
    }
    paintEffects(painter, view, effects);
    painter.end();
    return image;
}

} // namespace troupe
