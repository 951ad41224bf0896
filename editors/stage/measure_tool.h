#pragma once

#include "editors/stage/outline_tool.h"

namespace troupe {

/// Draws the line or the area of a measure. A click on something that can be measured offers that instead.
class MeasureTool : public OutlineTool {
    Q_DECLARE_TR_FUNCTIONS(troupe::MeasureTool)

public:
    explicit MeasureTool(ToolBench& bench);

    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer, bool dragging) override;
    void release(const Pointer& pointer, bool dragged) override;
    void paint(const OverlayPainter& overlay, bool hovering) const override;
    [[nodiscard]] QString readout() const override;

private:
    static void add(ToolBench& bench, const std::vector<Point>& points);
    static QString offerOf(MeasureKind kind);
    [[nodiscard]] authoring::Pieces measurableAt(const Pointer& pointer) const;
    void addOffers(QMenu& menu, const authoring::Piece& piece);

    std::optional<authoring::Handle> hovered_;
    bool pressBegan_ = false;
    /// The offers of a menu lapse with the tool.
    QObject lifetime_;
};

} // namespace troupe
