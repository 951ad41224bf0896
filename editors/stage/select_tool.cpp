#include "editors/stage/select_tool.h"

#include "editors/common/theme.h"
#include "editors/common/wording.h"
#include "editors/stage/hit_test.h"

namespace troupe {
namespace {

using namespace authoring;

// In pixels.
constexpr double kGripReach = 8;
constexpr double kTurnGripGap = 24;
constexpr double kShortestSplitSide = 44;

bool adds(const Pointer& pointer) {
    return pointer.keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// A drag that starts on these is more often meant to frame what lies on them.
bool isBackdrop(const Piece& piece) {
    return piece.kind <= PieceKind::Place;
}

std::optional<QPointF> turnGripOf(const Pieces& pieces, const DrawingSurface& surface) {
    const Box box = boundsOf(pieces);
    const bool hasSides = std::ranges::any_of(pieces, [](const Piece* each) {
        return each->kind != PieceKind::Crowd && each->kind != PieceKind::Crossing && !each->computed &&
               !each->figures.empty();
    });
    if (box.empty() || !hasSides) {
        return std::nullopt;
    }
    const Piece& first = *pieces.front();
    const double body = first.look ? std::max(first.look->size.x, first.look->size.y) * first.scale / 2
                                   : first.sidewalk.value + first.width.value / 2;
    const std::optional<QPointF> top =
        surface.pixelOf({box.centre().x, box.high.y + (first.kind == PieceKind::Picture ? 0 : body)}, {});
    return top ? std::optional(*top - QPointF(0, kTurnGripGap * (first.kind == PieceKind::Measure ? 2 : 1)))
               : std::nullopt;
}

/// The point of the pieces that is nearest, which is the one to snap while they are moved.
Point anchorOf(const std::vector<Piece>& pieces, Point near) {
    std::optional<Point> best;
    for (const Piece& piece : pieces) {
        for (const Figure& figure : piece.figures) {
            for (const Point point : figure.points) {
                best = !best || length(point - near) < length(*best - near) ? point : *best;
            }
        }
    }
    return best.value_or(near);
}

} // namespace

std::vector<SelectTool::Grip> SelectTool::gripsOn(const DrawingSurface& surface) const {
    std::vector<Grip> grips;
    const auto add = [&](Grip::Kind kind, Point point, std::size_t figure, std::size_t corner) {
        if (const std::optional<QPointF> pixel = surface.pixelOf(point, {})) {
            grips.push_back({kind, *pixel, figure, corner});
        }
    };
    const Pieces selected = board().selected();
    for (std::size_t index = 0; selected.size() == 1 && !selected[0]->computed && index < selected[0]->figures.size();
         ++index) {
        const Figure& figure = selected[0]->figures[index];
        const std::vector<Point>& points = figure.points;
        if (figure.kind == FigureKind::Circle) {
            add(Grip::Kind::Radius, points[0] + Point{figure.radius.value, 0}, index, 0);
        }
        for (std::size_t corner = 0; points.size() > 1 && corner < points.size(); ++corner) {
            add(Grip::Kind::Corner, points[corner], index, corner);
            const Point next = points[(corner + 1) % points.size()];
            const bool hasSide = figure.written != nullptr && (figure.isArea() || corner + 1 < points.size());
            if (hasSide && length(next - points[corner]) * surface.scaleAt(next) > kShortestSplitSide) {
                add(Grip::Kind::Side, (points[corner] + next) / 2, index, corner);
            }
        }
    }
    if (const std::optional<QPointF> pixel = turnGripOf(selected, surface)) {
        grips.push_back({Grip::Kind::Turn, *pixel});
    }
    return grips;
}

std::optional<SelectTool::Grip> SelectTool::gripAt(const Pointer& pointer) const {
    for (const Grip& grip : gripsOn(*pointer.surface)) {
        if (QLineF(grip.pixel, pointer.pixel).length() <= kGripReach) {
            return grip;
        }
    }
    return std::nullopt;
}

bool SelectTool::press(const Pointer& pointer) {
    pressed_ = pointer;
    pixel_ = pointer.pixel;
    held_ = gripAt(pointer);
    if (held_) {
        return true;
    }
    const Pieces hits = piecesAt(board(), pointer);
    const auto isSelected = [this](const Piece* each) {
        return std::ranges::count(board().selection(), each->handle) > 0;
    };
    const bool takesTop = !hits.empty() && !isBackdrop(*hits.front()) && !pointer.surface->hasDepth();
    const bool onSelection = takesTop ? isSelected(hits.front()) : std::ranges::any_of(hits, isSelected);
    held_ = {(onSelection || takesTop) && !pointer.keys.testFlag(Qt::ShiftModifier) ? Grip::Kind::Body
                                                                                    : Grip::Kind::Frame};
    hovered_ = takesTop && !onSelection ? std::optional(hits.front()->handle) : std::nullopt;
    return held_->kind == Grip::Kind::Body || !pointer.surface->hasDepth() || adds(pointer);
}

void SelectTool::beginDrag() {
    if (hovered_) {
        board().select({*std::exchange(hovered_, {})});
    }
    for (const Piece* piece : board().selectedWithAttached()) {
        before_.push_back(*piece);
        moving_.push_back(piece->handle);
    }
    if (std::ranges::any_of(before_, &Piece::computed)) {
        bench().explain(tr("A shape that is worked out from other things stays where it is. Change it in its form."));
    }
}

void SelectTool::move(const Pointer& pointer, bool dragging) {
    pixel_ = pointer.pixel;
    if (!held_) {
        const Pieces hits = piecesAt(board(), pointer);
        hovered_ = hits.empty() ? std::nullopt : std::optional(hits.front()->handle);
        const auto fault = hovered_ ? board().faults().find(*hovered_) : board().faults().end();
        readout_ = fault == board().faults().end() ? QString() : asSentence(fault->second.message);
    }
    if (!dragging || !held_) {
        return;
    }
    const Grip grip = *held_;
    if (grip.kind == Grip::Kind::Frame) {
        return;
    }
    if (before_.empty()) {
        beginDrag();
    }
    if (!before_.empty()) {
        grip.kind == Grip::Kind::Body   ? dragBody(pointer)
        : grip.kind == Grip::Kind::Turn ? dragTurn(pointer)
                                        : dragOutline(grip, pointer);
    }
}

void SelectTool::dragBody(const Pointer& pointer) {
    const Point anchor = anchorOf(before_, pressed_.point);
    Pointer carried = pointer;
    carried.point = anchor + (pointer.point - pressed_.point);
    snapped_ = bench().snapper.snap(carried, anchor, moving_);
    // What was off the grid keeps its place in the grid's cell, and so stays in line with its neighbours.
    if (snapped_->to == Snapped::To::Grid) {
        snapped_->point = anchor + onGrid(pointer.point - pressed_.point, bench().snapper.stepAt(pointer));
    }
    const Point offset = snapped_->point - anchor;
    after_ = reshaped(addressesOf(before_), shifting(offset));
    readout_ = wordLength(offset.x) + "; " + wordLength(offset.y);
}

void SelectTool::dragTurn(const Pointer& pointer) {
    const Point pivot = boundsOf(addressesOf(before_)).centre();
    const double step = bench().snapper.applies(pointer) ? 15 : 1;
    const double angle = toDegrees(headingOf(pointer.point - pivot) - headingOf(pressed_.point - pivot));
    const double degrees = std::round(std::remainder(angle, 360) / step) * step;
    after_ = reshaped(addressesOf(before_), turning(pivot, fromDegrees(degrees)));
    readout_ = QString::number(static_cast<int>(degrees)) + u'°';
}

void SelectTool::dragOutline(const Grip& grip, const Pointer& pointer) {
    const Figure& figure = before_.front().figures[grip.figure];
    const Point neighbour = figure.points[grip.corner == 0 ? 1 % figure.points.size() : grip.corner - 1];
    const bool isFree = grip.kind == Grip::Kind::Corner && figure.kind != FigureKind::Rectangle;
    snapped_ = bench().snapper.snap(pointer, isFree ? std::optional(neighbour) : std::nullopt, moving_);
    const Point point = snapped_->point;
    after_ = before_;
    if (grip.kind == Grip::Kind::Radius) {
        after_.front().figures[grip.figure].radius = std::max(distance(figure.points[0], point), Metres{0.1});
    } else if (grip.kind == Grip::Kind::Corner) {
        after_ = reshaped(addressesOf(before_), movingCorner(figure, grip.corner, point));
    } else if (figure.kind == FigureKind::Rectangle) {
        const Point corner = figure.points[grip.corner];
        const bool runsEast = corner.y == figure.points[(grip.corner + 1) % 4].y;
        after_ =
            reshaped(addressesOf(before_),
                     movingCorner(figure, grip.corner, runsEast ? Point{corner.x, point.y} : Point{point.x, corner.y}));
    } else {
        after_.front() = withCorner(before_.front(), grip.figure, grip.corner, point);
    }
    const Point size = after_.front().bounds().size();
    readout_ = isFree ? wordLength(length(point - neighbour)) : wordLength(size.x) + " × " + wordLength(size.y);
}

void SelectTool::release(const Pointer& pointer, bool dragged) {
    if (!held_) {
        return;
    }
    const Grip::Kind kind = held_->kind;
    const std::vector<Piece> before = std::move(before_);
    const std::vector<Piece> after = std::move(after_);
    cancel();
    if (!dragged && kind >= Grip::Kind::Body) {
        choose(pointer);
    } else if (dragged && kind == Grip::Kind::Frame) {
        StageBoard::Handles handles =
            piecesWithin(board(), *pointer.surface, QRectF(pressed_.pixel, pointer.pixel).normalized());
        std::ranges::copy_if(adds(pointer) ? board().selection() : StageBoard::Handles(), std::back_inserter(handles),
                             [&](const Handle& each) { return std::ranges::count(handles, each) == 0; });
        board().select(handles);
    } else if (!after.empty()) {
        bench().commands.apply(kind == Grip::Kind::Body   ? StageCommands::tr("Move %1")
                               : kind == Grip::Kind::Turn ? StageCommands::tr("Turn %1")
                                                          : tr("Reshape %1"),
                               addressesOf(before), after);
    }
}

void SelectTool::choose(const Pointer& pointer) {
    const Pieces hits = piecesAt(board(), pointer);
    StageBoard::Handles selection = board().selection();
    if (hits.empty()) {
        board().select(adds(pointer) ? selection : StageBoard::Handles());
    } else if (adds(pointer)) {
        if (std::erase(selection, hits.front()->handle) == 0) {
            selection.push_back(hits.front()->handle);
        }
        board().select(selection);
    } else {
        board().select({hits.front()->handle});
    }
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const std::optional<Grip> grip = gripAt(pointer);
    if (!grip || (grip->kind != Grip::Kind::Corner && grip->kind != Grip::Kind::Side)) {
        return;
    }
    const Piece& piece = *board().selected().front();
    const std::vector<Point>& points = piece.figures[grip->figure].points;
    const Point middle = (points[grip->corner] + points[(grip->corner + 1) % points.size()]) / 2;
    if (const std::optional<Piece> after = grip->kind == Grip::Kind::Side
                                               ? withCorner(piece, grip->figure, grip->corner, middle)
                                               : withoutCorner(piece, grip->figure, grip->corner)) {
        bench().commands.apply(tr("Reshape %1"), {&piece}, {*after});
    }
}

bool SelectTool::turn(Radians angle) {
    bench().commands.turnSelection(angle);
    return !board().selection().empty();
}

bool SelectTool::type(const TypedMeasure& measure) {
    if (board().selected().empty() || measure.form == TypedMeasure::Form::Length) {
        return false;
    }
    if (measure.form == TypedMeasure::Form::Size) {
        if (measure.first <= 0 || measure.second <= 0) {
            return false;
        }
        bench().commands.stretchSelection({measure.first, measure.second});
    } else {
        bench().commands.shiftSelection(measure.end({}, {}));
    }
    return true;
}

bool SelectTool::cancel() {
    before_.clear();
    after_.clear();
    moving_.clear();
    snapped_.reset();
    hovered_.reset();
    readout_.clear();
    return std::exchange(held_, {}).has_value();
}

void SelectTool::paint(const OverlayPainter& overlay, bool hovering) const {
    const QColor accent = theme::colours().accent;
    if (const Piece* piece = hovering && hovered_ && !held_ ? board().find(*hovered_) : nullptr;
        piece != nullptr && !isBackdrop(*piece)) {
        overlay.piece(*piece, faded(accent, 0.6));
    }
    for (const Piece& piece : after_) {
        overlay.piece(piece, theme::colours().amber);
    }
    if (snapped_) {
        overlay.snap(*snapped_);
    }
    if (held_ && held_->kind == Grip::Kind::Frame && pixel_ != pressed_.pixel) {
        overlay.painter().setPen(QPen(accent, 1, Qt::DashLine));
        overlay.painter().setBrush(faded(accent, 0.1));
        overlay.painter().drawRect(QRectF(pressed_.pixel, pixel_));
    }
    for (const Grip& grip : after_.empty() ? gripsOn(overlay.surface()) : std::vector<Grip>()) {
        if (grip.kind == Grip::Kind::Turn) {
            overlay.painter().setPen(QPen(accent, 1.5));
            overlay.painter().drawLine(grip.pixel, grip.pixel + QPointF(0, kTurnGripGap - 6));
        }
        overlay.handle(grip.pixel, grip.kind == Grip::Kind::Turn, grip.kind == Grip::Kind::Side);
    }
}

} // namespace troupe
