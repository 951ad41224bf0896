#pragma once

#include "editors/stage/stage_tool.h"

namespace troupe {

/// Draws by points: click for each, or drag once.
class OutlineTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(troupe::OutlineTool)

public:
    /// A span has two points. A drag makes an area a rectangle.
    enum class Outline : std::uint8_t { Span, Line, Closed };
    using Maker = std::function<void(ToolBench&, const std::vector<Point>&)>;

    /// `width` and `height` are those of the ghost.
    OutlineTool(ToolBench& bench, Outline outline, Maker make, Metres width = {}, Metres height = {});

    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer, bool dragging) override;
    void release(const Pointer& pointer, bool dragged) override;
    void doubleClick(const Pointer& pointer) override;
    bool finish() override;
    bool stepBack() override;
    bool type(const TypedMeasure& measure) override;
    bool cancel() override;
    void paint(const OverlayPainter& overlay, bool hovering) const override;
    [[nodiscard]] QString readout() const override;

protected:
    [[nodiscard]] bool begun() const { return !points_.empty(); }

private:
    void addPoint(Point point);
    void finishRectangle(Point corner);

    Outline outline_;
    Maker make_;
    Metres width_;
    Metres height_;
    std::vector<Point> points_;
    Snapped next_;
    /// The first press is still held, and has moved.
    bool pulling_ = false;
    bool justBegun_ = false;
};

} // namespace troupe
