#include "editors/stage/tool_driver.h"

#include "editors/common/theme.h"
#include "editors/document/document.h"
#include "editors/forms/form_session.h"
#include "editors/sentence/stage_picker.h"
#include "editors/stage/hit_test.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>

namespace troupe {

using namespace authoring;

namespace {

/// How far from the selection its copy goes. Areas come wall to wall, on a side that is free.
Point roomForCopy(const StageBoard& board) {
    const Pieces pieces = board.selectedWithAttached();
    const Box box = boundsOf(pieces);
    if (box.empty() || (!pieces.front()->look && pieces.front()->area().empty())) {
        return {2, -2};
    }
    const Point size = box.size();
    if (pieces.front()->look) {
        return {std::ceil(size.x + pieces.front()->look->size.x + 0.5), 0};
    }
    for (const Point offset : {Point{size.x, 0}, Point{-size.x, 0}, Point{0, size.y}, Point{0, -size.y}}) {
        const Point middle = box.centre() + offset;
        const auto isThere = [&](const Piece& other) {
            return other.kind == pieces.front()->kind && board.shows(other) && contains(other.area(), middle);
        };
        if (!nearestLine(board, PieceKind::Road, middle, length(offset) / 2 - 0.5) &&
            std::ranges::none_of(board.pieces(), isThere)) {
            return offset;
        }
    }
    return {size.x, 0};
}

} // namespace

ToolDriver::ToolDriver(StageBoard& board, StagePicker& picker, QObject* parent)
    : QObject(parent), bench_(board), picker_(picker) {
    bench_.explain = [this](const QString& news) { emit explained(news); };
    take(ToolId::Select);
    connect(&board, &StageBoard::edited, this, [this] { tool_->cancel(); });
    connect(&board, &StageBoard::changed, this, &ToolDriver::repaintViews);
    connect(&board, &StageBoard::selectionChanged, this, &ToolDriver::repaintViews);
    connect(&board.session(), &FormSession::replaced, this, [this] {
        roles_.clear();
        take(ToolId::Select);
    });
}

void ToolDriver::serve(QWidget& view, const DrawingSurface& surface) {
    surfaces_.insert(&view, &surface);
    view.installEventFilter(this);
    view.setMouseTracking(true);
    view.setAcceptDrops(true);
    view.setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&view, &QObject::destroyed, this, [this](QObject* gone) { surfaces_.remove(gone); });
}

void ToolDriver::take(ToolId tool) {
    toolId_ = tool;
    const std::string& former = roles_[tool];
    bench_.options.role =
        bench_.board.script().find({"role", former}) != nullptr ? former : Stencil::named(entryOf(tool).name).role;
    tool_ = makeTool(tool, bench_, [this](Point from, Point to) { emit measured(from, to); });
    typed_.clear();
    repaintViews();
    emit toolChanged();
}

void ToolDriver::takeStamp(const std::string& role) {
    roles_[ToolId::Stamp] = role;
    take(ToolId::Stamp);
}

void ToolDriver::setRole(const std::string& role) {
    roles_[toolId_] = bench_.options.role = role;
}

std::optional<Point> ToolDriver::point() const {
    return pointer_ ? std::optional(pointer_->point) : std::nullopt;
}

void ToolDriver::paste() {
    bench_.commands.paste(
        point(), pointer_ ? bench_.snapper.stepAt({pointer_->surface, pointer_->pixel, pointer_->point}) : Metres{});
}

void ToolDriver::duplicate() {
    bench_.commands.duplicate(roomForCopy(bench_.board));
}

void ToolDriver::repaintViews() {
    for (auto view = surfaces_.keyBegin(); view != surfaces_.keyEnd(); ++view) {
        auto* widget = static_cast<QWidget*>(*view);
        widget->setCursor(toolId_ == ToolId::Select && !picker_.waiting() ? Qt::ArrowCursor : Qt::CrossCursor);
        widget->update();
    }
}

bool ToolDriver::eventFilter(QObject* watched, QEvent* event) {
    const DrawingSurface* surface = surfaces_.value(watched);
    bool taken = false;
    switch (surface == nullptr ? QEvent::None : event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove: taken = takeMouse(*surface, *static_cast<QMouseEvent*>(event)); break;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop: taken = takeDrop(*surface, *event); break;
    case QEvent::KeyPress: taken = takeKey(*surface, *static_cast<QKeyEvent*>(event)); break;
    case QEvent::ShortcutOverride:
        event->setAccepted(wantsKey(*static_cast<QKeyEvent*>(event)));
        return event->isAccepted();
    case QEvent::Leave:
    case QEvent::DragLeave:
    case QEvent::Hide: pointer_.reset(); break;
    default: return false;
    }
    repaintViews();
    emit pointerMoved();
    return taken;
}

bool ToolDriver::follow(const DrawingSurface& surface, QPointF pixel, Qt::KeyboardModifiers keys) {
    const std::optional<Point> point = surface.pointAt(pixel, {});
    if (point) {
        pointer_ = {&surface, pixel, *point, keys};
    }
    return point.has_value();
}

bool ToolDriver::takeMouse(const DrawingSurface& surface, const QMouseEvent& event) {
    follow(surface, event.position(), event.modifiers());
    if (!pointer_) {
        return false;
    }
    const Pointer pointer = *pointer_;
    // What the tool does may put another in its place.
    const std::shared_ptr<StageTool> tool = tool_;
    if (event.type() == QEvent::MouseMove) {
        dragged_ |= event.buttons() != Qt::NoButton &&
                    QLineF(pressedAt_, pointer.pixel).length() >= QApplication::startDragDistance() / 2.0;
        if (!held_ || toolHasDrag_) {
            tool->move(pointer, held_ && dragged_);
        }
        return held_ && toolHasDrag_;
    }
    if (event.type() != QEvent::MouseButtonRelease) {
        pressedAt_ = pointer.pixel;
        dragged_ = false;
    }
    if (event.button() != Qt::LeftButton) {
        if (event.button() == Qt::RightButton && event.type() == QEvent::MouseButtonRelease && !dragged_) {
            offerMenu(pointer, event.globalPosition().toPoint());
        }
        return false;
    }
    if (event.type() == QEvent::MouseButtonDblClick) {
        tool->doubleClick(pointer);
        return true;
    }
    if (event.type() == QEvent::MouseButtonPress) {
        held_ = true;
        toolHasDrag_ = picker_.waiting() || tool->press(pointer);
        return toolHasDrag_;
    }
    if (std::exchange(held_, false)) {
        picker_.waiting()           ? answerPicker(pointer)
        : toolHasDrag_ || !dragged_ ? tool->release(pointer, dragged_)
                                    : static_cast<void>(tool->cancel());
    }
    return toolHasDrag_;
}

void ToolDriver::offerMenu(const Pointer& pointer, QPoint global) {
    if (toolId_ != ToolId::Select) {
        if (const std::shared_ptr<StageTool> tool = tool_; !tool->stepBack()) {
            take(ToolId::Select);
        }
        return;
    }
    const StageBoard::Handles here = handlesOf(piecesAt(bench_.board, pointer));
    if (!here.empty() && std::ranges::find_first_of(here, bench_.board.selection()) == here.end()) {
        bench_.board.select({here.front()});
    }
    emit menuAsked(global, here);
}

void ToolDriver::answerPicker(const Pointer& pointer) {
    StageHit hit{.point = onGrid(pointer.point, {0.1}), .level = bench_.board.level().name};
    for (const Piece* piece : piecesAt(bench_.board, pointer)) {
        hit.names.push_back(piece->handle.name);
    }
    picker_.deliver(hit);
}

bool ToolDriver::takeDrop(const DrawingSurface& surface, QEvent& event) {
    auto& drop = static_cast<QDropEvent&>(event);
    if (!drop.mimeData()->hasFormat(kRoleMimeType)) {
        return false;
    }
    const std::string role = drop.mimeData()->data(kRoleMimeType).toStdString();
    if (toolId_ != ToolId::Stamp || bench_.options.role != role) {
        takeStamp(role);
    }
    if (follow(surface, drop.position(), drop.modifiers()) && pointer_) {
        const Pointer pointer = *pointer_;
        tool_->move(pointer, false);
        if (event.type() == QEvent::Drop) {
            tool_->press(pointer);
            tool_->release(pointer, false);
            take(ToolId::Select);
            static_cast<QWidget*>(surfaces_.key(&surface))->setFocus();
        }
    }
    drop.acceptProposedAction();
    return true;
}

bool ToolDriver::wantsKey(const QKeyEvent& event) const {
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        return event.modifiers() == Qt::ControlModifier &&
               std::ranges::count(std::array{Qt::Key_C, Qt::Key_X, Qt::Key_V, Qt::Key_D, Qt::Key_A}, event.key()) > 0;
    }
    return !typed_.isEmpty() || event.key() == Qt::Key_Delete || event.key() == Qt::Key_Escape;
}

bool ToolDriver::takeKey(const DrawingSurface& surface, const QKeyEvent& event) {
    const std::shared_ptr<StageTool> tool = tool_;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        return takeControlKey(event.key());
    }
    if (takeTyping(event) || nudge(surface, event)) {
        return true;
    }
    switch (event.key()) {
    case Qt::Key_Escape: return escape();
    case Qt::Key_Return:
    case Qt::Key_Enter: return tool->finish();
    case Qt::Key_Backspace: return tool->stepBack();
    case Qt::Key_Delete: emit deletionAsked(); return true;
    case Qt::Key_F2: emit renamingAsked(); return true;
    default: break;
    }
    const auto hasKey = [&](const ToolEntry& each) { return each.key != 0 && each.key == event.key(); };
    const auto inHand = std::ranges::find(toolTable(), toolId_, &ToolEntry::id);
    auto entry = hasKey(*inHand) ? std::find_if(inHand + 1, toolTable().end(), hasKey) : toolTable().end();
    entry = entry != toolTable().end() ? entry : std::ranges::find_if(toolTable(), hasKey);
    if (entry != toolTable().end()) {
        take(entry->id);
    }
    return entry != toolTable().end();
}

bool ToolDriver::takeTyping(const QKeyEvent& event) {
    const QString text = event.text();
    if (typed_.isEmpty()) {
        // With nothing in hand or selected, the minus zooms.
        const bool hasUse = toolId_ != ToolId::Select || !bench_.board.selection().empty();
        typed_ = hasUse && !text.isEmpty() && (text[0].isDigit() || text[0] == '-') ? text : QString();
        return !typed_.isEmpty();
    }
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        const std::optional<TypedMeasure> measure = readMeasure(std::exchange(typed_, {}));
        if (const std::shared_ptr<StageTool> tool = tool_; !measure || !tool->type(*measure)) {
            emit explained(tr("That measure is of no use here. Type a point as 3; 5. After a first point, type a "
                              "length as 12, a size as 6 x 4, or a length and an angle as 12 @ 30."));
        }
    } else if (event.key() == Qt::Key_Escape || event.key() == Qt::Key_Backspace) {
        typed_.chop(event.key() == Qt::Key_Escape ? typed_.size() : 1);
    } else if (!text.isEmpty() && text[0].isPrint()) {
        typed_ += text;
    }
    return true;
}

bool ToolDriver::takeControlKey(int key) {
    constexpr Radians kTurnAKey = fromDegrees(15);
    switch (key) {
    case Qt::Key_Left: return tool_->turn(kTurnAKey);
    case Qt::Key_Right: return tool_->turn(-kTurnAKey);
    case Qt::Key_C: bench_.commands.copy(); return true;
    case Qt::Key_V: paste(); return true;
    case Qt::Key_D: duplicate(); return true;
    case Qt::Key_X:
        bench_.commands.copy();
        emit deletionAsked();
        return true;
    case Qt::Key_A: bench_.board.selectAll(); return true;
    default: return false;
    }
}

bool ToolDriver::nudge(const DrawingSurface& surface, const QKeyEvent& event) {
    const Point way{static_cast<double>((event.key() == Qt::Key_Right) - (event.key() == Qt::Key_Left)),
                    static_cast<double>((event.key() == Qt::Key_Up) - (event.key() == Qt::Key_Down))};
    const Box box = way == Point{} || toolId_ != ToolId::Select ? Box{} : boundsOf(bench_.board.selected());
    if (box.empty()) {
        return false;
    }
    const double step =
        gridStep(surface.scaleAt(box.centre()), 7).value * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    // A key that is held down makes one step to undo.
    if (!event.isAutoRepeat()) {
        bench_.board.session().document().endRun();
    }
    bench_.commands.shiftSelection(way * step, QStringLiteral("nudge"));
    return true;
}

bool ToolDriver::escape() {
    if (picker_.waiting()) {
        picker_.cancel();
    } else if (!tool_->cancel()) {
        toolId_ == ToolId::Select ? bench_.board.select({}) : take(ToolId::Select);
    }
    return true;
}

void ToolDriver::paint(QPainter& painter, const DrawingSurface& surface) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const OverlayPainter overlay(painter, surface);
    const StageBoard& board = bench_.board;
    if (surface.hasDepth()) {
        overlay.marks(board);
    }
    for (const Piece* piece : board.selected()) {
        overlay.piece(*piece, board.faults().contains(piece->handle) ? theme::colours().red : theme::colours().accent);
    }
    const bool hovering = pointer_ && pointer_->surface == &surface;
    tool_->paint(overlay, hovering && !picker_.waiting());
    const QPointF beside = hovering && pointer_ ? pointer_->pixel + QPointF(16, 18) : QRectF(painter.window()).center();
    if (!typed_.isEmpty()) {
        overlay.caption(beside, typed_ + u'▏', theme::colours().accent);
    } else if (const QString readout = hovering ? tool_->readout() : QString(); !readout.isEmpty()) {
        overlay.caption(beside, readout, theme::colours().line);
    }
    painter.restore();
}

} // namespace troupe
