#include "app/studio/window/tabs/stage_tab.h"

#include "app/studio/window/navigator.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "editors/playback/workspace.h"
#include "editors/stage/stage_editor.h"
#include "editors/stage/tool_driver.h"
#include "viewport/camera/camera.h"
#include "viewport/viewport.h"

namespace troupe {
namespace {

/// Maps the stage to pixels as the latest picture did.
class PictureSurface final : public DrawingSurface {
public:
    explicit PictureSurface(const StageBoard& board) : board_(board) {}

    std::optional<Projection> view;

    [[nodiscard]] std::optional<QPointF> pixelOf(Point point, Metres height) const override {
        const std::optional<Point> pixel =
            view ? view->pixelOf(raised(point, (board_.level().elevation + height).value)) : std::nullopt;
        return pixel ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Point> pointAt(QPointF pixel, Metres height) const override {
        if (!view) {
            return std::nullopt;
        }
        const Ray ray = view->rayThrough({pixel.x(), pixel.y()});
        const double reach = ((board_.level().elevation + height).value - ray.start.z) / ray.direction.z;
        constexpr double kFarthest = 5000;
        return reach > 0 && reach < kFarthest ? std::optional(inPlan(ray.at(reach))) : std::nullopt;
    }

    [[nodiscard]] double scaleAt(Point point) const override {
        return view ? view->scaleAt(raised(point, board_.level().elevation.value)) : 1;
    }
    [[nodiscard]] bool hasDepth() const override { return true; }

private:
    const StageBoard& board_;
};

/// A viewport of the stage editor's own, so that drawing leaves the camera of the Stage tab where it was.
class DrawingViewport : public Viewport {
public:
    DrawingViewport(Playback& playback, StageBoard& board, ToolDriver& driver)
        : playback_(playback), board_(board), surface_(board) {
        setObjectName("drawingViewport");
        setLabelsShown(false);
        driver.serve(*this, surface_);
        setOverlay([this, &driver](QPainter& painter, const Projection& view) {
            surface_.view = view;
            driver.paint(painter, surface_);
        });
        connect(&playback, &Playback::takeChanged, this, &DrawingViewport::followTake);
        connect(&playback, &Playback::takeGrew, this, &Viewport::takeGrew);
        connect(&playback, &Playback::timeChanged, this, &Viewport::setTime);
        connect(&playback, &Playback::playingChanged, this, &Viewport::setPlaying);
        connect(&board, &StageBoard::levelChanged, this, &DrawingViewport::followLevel);
    }

private:
    void showEvent(QShowEvent* /*event*/) override {
        followTake();
        followLevel();
        setTime(playback_.time());
        setPlaying(playback_.playing());
    }

    void hideEvent(QHideEvent* /*event*/) override { setTake(nullptr); }
    void followTake() { setTake(isVisible() ? playback_.take() : nullptr); }

    /// It also holds the camera still, which would otherwise be fitted again to each change of the stage.
    void followLevel() { setTopLevel(board_.levels().size() == 1 ? kEveryLevel : board_.levelNumber()); }

    Playback& playback_;
    StageBoard& board_;
    PictureSurface surface_;
};

} // namespace

void addStageEditor(const WindowParts& parts) {
    Workspace& workspace = parts.workspace;
    ViewArea& views = parts.views;
    auto* editor = new StageEditor(workspace, [&workspace, &views](StageBoard& board, ToolDriver& driver) {
        auto* viewport = new DrawingViewport(workspace.playback, board, driver);
        QObject::connect(views.findChild<StageEditor*>(), &StageEditor::fitAsked, viewport, &Viewport::resetCamera);
        QObject::connect(&workspace.document, &Document::replaced, viewport, &Viewport::resetCamera);
        return viewport;
    });
    views.addEditor(StageEditor::tr("Draw"), editor, ViewArea::Stage::Hidden, ViewArea::Width::Whole);
    parts.navigator.add([editor, &views, &workspace](const authoring::Handle& declaration) {
        const authoring::Declared* declared = workspace.document.script()->find(declaration);
        if (!StageEditor::edits(declaration) || declared == nullptr || declared->home != authoring::Home::Scenario) {
            return false;
        }
        views.showEditor(editor);
        // The plan must have its size before it is fitted round a piece.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        editor->reveal(declaration);
        return true;
    });
}

} // namespace troupe
