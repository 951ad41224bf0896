#pragma once

#include "core/take/measures/measure_records.h"
#include "editors/stage/overlay_painter.h"
#include "editors/stage/stage_commands.h"
#include "editors/stage/typed_measure.h"

class QMenu;

namespace troupe {

/// What the strip above the plan sets for the tool in hand.
struct ToolOptions {
    std::string role;
    /// Of a crowd that is put in a place, or of traffic.
    int count = 10;
    /// Of a crowd that is painted, in people to 100 m².
    int density = 10;
    Metres brushWidth{6};
    /// Across a line or in an area that is drawn.
    MeasureKind measured = MeasureKind::Flow;
};

/// What every tool works with.
struct ToolBench {
    explicit ToolBench(StageBoard& stage) : board(stage), commands(stage), snapper(stage) {}

    StageBoard& board;
    StageCommands commands;
    Snapper snapper;
    ToolOptions options;
    /// Says why a click did nothing.
    std::function<void(const QString&)> explain;
    /// Shows a menu at the pointer, and takes it over.
    std::function<void(QMenu*)> popUp;
};

/// One way of using the mouse on the stage.
class StageTool {
public:
    explicit StageTool(ToolBench& bench) : bench_(bench) {}
    StageTool(const StageTool&) = delete;
    StageTool& operator=(const StageTool&) = delete;
    virtual ~StageTool() = default;

    /// False leaves the drag to the view.
    virtual bool press(const Pointer& pointer) = 0;
    /// `dragging` begins once the mouse has gone a few pixels with the button down.
    virtual void move(const Pointer& pointer, bool dragging) = 0;
    virtual void release(const Pointer& pointer, bool dragged) = 0;
    virtual void doubleClick(const Pointer& /*pointer*/) {}
    /// Enter, Backspace, and Ctrl with an arrow. These return whether they had a use.
    virtual bool finish() { return false; }
    virtual bool stepBack() { return false; }
    virtual bool turn(Radians /*angle*/) { return false; }
    virtual bool type(const TypedMeasure& /*measure*/) { return false; }
    /// Gives up what is under way, and returns whether there was anything.
    virtual bool cancel() = 0;

    /// `hovering` is false while the pointer is elsewhere.
    virtual void paint(const OverlayPainter& overlay, bool hovering) const = 0;
    /// Shown beside the pointer.
    [[nodiscard]] virtual QString readout() const { return {}; }

protected:
    [[nodiscard]] ToolBench& bench() const { return bench_; }
    [[nodiscard]] StageBoard& board() const { return bench_.board; }

private:
    ToolBench& bench_;
};

} // namespace troupe
