#include "editors/stage/stamp_tool.h"

#include "core/authoring/stage/stage_numbers.h"
#include "editors/common/theme.h"

namespace troupe {

using namespace authoring;

StampTool::StampTool(ToolBench& bench) : StageTool(bench), ghost_{.kind = PieceKind::Prop, .role = bench.options.role} {
    const Declared* role = board().script().find({"role", ghost_.role});
    ghost_.look = std::make_shared<const RoleLook>(role == nullptr ? RoleLook{} : lookOf(board().script(), *role));
    ghost_.height = {ghost_.look->size.z};
}

void StampTool::standAt(Point point) {
    ghost_.figures = {{.points = {point}}};
    ghost_.count = 1;
    const auto road = ghost_.look->isVehicle ? nearestLine(board(), PieceKind::Road, point, 0) : std::nullopt;
    if (road) {
        // It starts in the lane that runs the way it faces.
        const Node* side = board().script().tree().declarations.empty()
                               ? nullptr
                               : clauseValue(board().script().tree().declarations.front(), "side");
        const bool onRight = cross(road->to - road->from, point - road->from) <= 0;
        const bool along = road->piece->lanesAgainst == 0 || onRight == (side == nullptr || side->text != "left");
        ghost_.facing = headingOf(along ? road->to - road->from : road->from - road->to);
    }
}

bool StampTool::press(const Pointer& pointer) {
    move(pointer, false);
    pressed_ = ghost_.figures.front().points.front();
    return true;
}

void StampTool::move(const Pointer& pointer, bool dragging) {
    const Point point = onGrid(pointer.point, std::min(bench().snapper.stepAt(pointer), Metres{0.5}));
    if (!dragging || !pressed_) {
        standAt(point);
        return;
    }
    const Point from = *pressed_;
    const Point to = bench().snapper.snap(pointer, from).point;
    const RoleLook& look = *ghost_.look;
    if (look.isPerson || look.isVehicle) {
        ghost_.facing = headingOf(to - from);
        return;
    }
    const Point way = rotated(direction(headingOf(to - from)), -ghost_.facing);
    const double spacing = 1.4 * (std::abs(way.x) * look.size.x + std::abs(way.y) * look.size.y) + 0.3;
    ghost_.count = 1 + static_cast<int>(std::min(length(to - from) / spacing, 999.0));
    ghost_.figures = {ghost_.count == 1 ? Figure{.points = {from}} : Figure{FigureKind::Line, {from, to}}};
}

void StampTool::release(const Pointer& pointer, bool dragged) {
    if (pressed_) {
        move(pointer, dragged);
        put();
    }
}

void StampTool::put() {
    const Stencil stencil = Stencil::named(ghost_.look->isVehicle  ? "vehicle"
                                           : ghost_.look->isPerson ? "person"
                                           : ghost_.count > 1      ? "props"
                                                                   : "prop");
    const std::vector<Point> points = ghost_.figures.front().points;
    Stencil::Fillings fillings = bench().commands.fillingsFor(stencil, ghost_.role);
    fillings["at"] = fillings["from"] = spellSpot(points.front(), board().level().name);
    fillings["to"] = spellSpot(points.back(), board().level().name);
    fillings["count"] = std::to_string(ghost_.count);
    fillings["facing"] = spellAngle(ghost_.facing);
    cancel();
    bench().commands.add(filled(stencil.text, fillings), fillings["name"]);
}

bool StampTool::turn(Radians angle) {
    ghost_.facing += angle;
    return true;
}

bool StampTool::type(const TypedMeasure& measure) {
    if (measure.form != TypedMeasure::Form::Spot) {
        return false;
    }
    standAt({measure.first, measure.second});
    put();
    return true;
}

bool StampTool::cancel() {
    ghost_.figures.clear();
    ghost_.count = 1;
    return std::exchange(pressed_, {}).has_value();
}

void StampTool::paint(const OverlayPainter& overlay, bool hovering) const {
    if (hovering) {
        overlay.piece(ghost_, theme::colours().amber);
    }
}

QString StampTool::readout() const {
    return ghost_.count > 1 ? QString::number(ghost_.count) + " × " + QString::fromStdString(ghost_.role) : QString();
}

} // namespace troupe
