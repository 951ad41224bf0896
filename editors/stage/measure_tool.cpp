#include "editors/stage/measure_tool.h"

#include "core/authoring/stage/measure_drafts.h"
#include "editors/common/mnemonic.h"
#include "editors/common/wording.h"
#include "editors/stage/hit_test.h"

#include <QMenu>

namespace troupe {
namespace {

using namespace authoring;

constexpr std::size_t kMostGoals = 30;
/// In metres. The checker refuses a shorter one.
constexpr double kShortestLine = 0.1;

} // namespace

MeasureTool::MeasureTool(ToolBench& bench)
    : OutlineTool(bench, bench.options.measured == MeasureKind::Flow ? Outline::Span : Outline::Closed, add) {}

void MeasureTool::add(ToolBench& bench, const std::vector<Point>& points) {
    if (points.size() == 2 && length(points[1] - points[0]) < kShortestLine) {
        bench.explain(tr("That line is too short. Drag right across the way that people take."));
        return;
    }
    const MeasureDraft draft =
        drawnDraft(bench.board.script(), bench.options.measured, points, bench.board.level().name);
    bench.commands.add(draft.text(), draft.name);
}

QString MeasureTool::offerOf(MeasureKind kind) {
    switch (kind) {
    case MeasureKind::Flow: return tr("Flow across %1");
    case MeasureKind::Density: return tr("Density in %1");
    case MeasureKind::Speed: return tr("Speed in %1");
    case MeasureKind::Queue: return tr("Queue length and wait at %1");
    case MeasureKind::Occupancy: return tr("Occupancy of %1");
    default: return tr("Time to clear %1");
    }
}

Pieces MeasureTool::measurableAt(const Pointer& pointer) const {
    Pieces pieces = piecesAt(board(), pointer);
    std::erase_if(pieces, [this](const Piece* each) { return draftsAt(board().script(), *each).empty(); });
    // A door in a room is meant for itself, but a place within another may be meant for either.
    pieces.resize(pieces.empty()                             ? 0
                  : pieces.front()->kind == PieceKind::Place ? std::min<std::size_t>(pieces.size(), 2)
                                                             : 1);
    return pieces;
}

bool MeasureTool::press(const Pointer& pointer) {
    pressBegan_ = !begun();
    return OutlineTool::press(pointer);
}

void MeasureTool::move(const Pointer& pointer, bool dragging) {
    const Pieces here = begun() ? Pieces() : measurableAt(pointer);
    hovered_ = here.empty() ? std::nullopt : std::optional(here.front()->handle);
    OutlineTool::move(pointer, dragging);
}

void MeasureTool::release(const Pointer& pointer, bool dragged) {
    const Pieces here = pressBegan_ && !dragged ? measurableAt(pointer) : Pieces();
    if (here.empty()) {
        OutlineTool::release(pointer, dragged);
        return;
    }
    cancel();
    auto* menu = new QMenu;
    menu->setObjectName("measureOffers");
    for (const Piece* piece : here) {
        addOffers(*menu, *piece);
        menu->addSeparator();
    }
    const bool drawsLine = bench().options.measured == MeasureKind::Flow;
    menu->addAction(drawsLine ? tr("Start a line here") : tr("Start an area here"), &lifetime_, [this, pointer] {
        OutlineTool::press(pointer);
        OutlineTool::release(pointer, false);
    });
    bench().popUp(menu);
}

void MeasureTool::addOffers(QMenu& menu, const Piece& piece) {
    const auto offer = [this](QMenu& within, const QString& text, const MeasureDraft& draft) {
        within.addAction(text, &lifetime_, [this, draft] { bench().commands.add(draft.text(), draft.name); });
    };
    const Script& script = board().script();
    const QString name = withoutMnemonic(toQt(piece.handle.name));
    for (const MeasureDraft& draft : draftsAt(script, piece)) {
        offer(menu, offerOf(draft.kind).arg(name), draft);
    }
    const Pieces goals = goalsFrom(script, board().pieces(), piece);
    QMenu* journeys = goals.empty() ? nullptr : menu.addMenu(tr("Travel time from %1").arg(name));
    for (const Piece* goal : std::span(goals).first(std::min(goals.size(), kMostGoals))) {
        offer(*journeys, tr("To %1").arg(withoutMnemonic(toQt(goal->handle.name))), travelDraft(script, piece, *goal));
    }
}

void MeasureTool::paint(const OverlayPainter& overlay, bool hovering) const {
    if (const Piece* piece = hovering && hovered_ && !begun() ? board().find(*hovered_) : nullptr) {
        overlay.piece(*piece, faded(measureColour(), 0.7));
    }
    OutlineTool::paint(overlay, hovering);
}

QString MeasureTool::readout() const {
    return hovered_ && !begun() ? tr("Click to measure %1").arg(toQt(hovered_->name)) : OutlineTool::readout();
}

} // namespace troupe
