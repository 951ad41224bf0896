#include "app/studio/window/preview_window.h"

#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "editors/action/action_editor.h"
#include "editors/common/widgets.h"
#include "editors/library/library_browser.h"
#include "editors/playback/workspace.h"
#include "editors/preview/preview.h"
#include "editors/preview/preview_controls.h"
#include "editors/preview/preview_transport.h"
#include "viewport/camera/camera.h"
#include "viewport/viewport.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>

namespace troupe {
namespace {

using namespace authoring;

/// A performer who covers more ground than this would be too small in a picture that held it all.
constexpr double kWidestStill = 4.5;

} // namespace

PreviewWindow::PreviewWindow(Workspace& workspace, QWidget* parent)
    : QWidget(parent, Qt::Dialog),
      preview_(new Preview(workspace.document, workspace.folder->takesFolder(), this)),
      viewport_(new Viewport) {
    setObjectName("previewWindow");
    setWindowTitle(tr("Animation preview"));
    resize(860, 520);
    viewport_->setObjectName("previewPicture");
    viewport_->setAccessibleName(tr("Picture of the preview"));
    viewport_->setMinimumSize(320, 220);
    viewport_->hideControls();
    viewport_->setLabelsShown(false);
    viewport_->setPathsShown(false);
    viewport_->setPlaceholder(tr("Nothing to show yet"));
    QBoxLayout* column = makeColumn();
    column->addWidget(viewport_, 1);
    column->addWidget(new PreviewTransport(*preview_));
    QBoxLayout* row = makeRow(this);
    row->addWidget(new PreviewControls(*preview_));
    row->addLayout(column, 1);
    addAction(tr("Close the preview"), Qt::Key_Escape, this, &QWidget::close);

    Playback* playback = &preview_->playback();
    const auto followMotion = [this, playback] { viewport_->setPlaying(playback->playing() || playback->held()); };
    connect(playback, &Playback::playingChanged, viewport_, followMotion);
    connect(playback, &Playback::heldChanged, viewport_, followMotion);
    connect(playback, &Playback::takeChanged, viewport_, [this, playback] {
        viewport_->setTake(playback->take());
        aim();
    });
    connect(playback, &Playback::takeGrew, viewport_, [this] {
        viewport_->takeGrew();
        aim();
    });
    connect(playback, &Playback::timeChanged, viewport_, [this](double seconds) {
        viewport_->setTime(seconds);
        keepUp();
    });
    connect(preview_, &Preview::recast, this, [this] { aimed_ = false; });
}

PreviewWindow::~PreviewWindow() {
    // The controls refer to the preview, which as the eldest child would go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PreviewWindow::open(const Handle& subject) {
    preview_->choose(subject);
    show();
    raise();
    activateWindow();
    viewport_->setFocus();
}

void PreviewWindow::showEvent(QShowEvent* /*event*/) {
    preview_->setShown(true);
}

void PreviewWindow::hideEvent(QHideEvent* /*event*/) {
    preview_->setShown(false);
}

void PreviewWindow::aim() {
    preview_->playback().read([this](const Take& take) {
        if (!preview_->performer().valid()) {
            return;
        }
        Box ground;
        for (const Point point : take.pathOf(preview_->performer(), {{}, fromSeconds(preview_->length())})) {
            ground.include(point);
        }
        const bool travels = preview_->subject().keyword == kPosedGait.keyword || length(ground.size()) > kWidestStill;
        if (ground.empty() || (aimed_ && travels == followed_.has_value())) {
            return;
        }
        std::vector<ActorPose> poses;
        take.posesAt(0, poses);
        std::vector<Point> others;
        std::ranges::transform(poses, std::back_inserter(others),
                               [](const ActorPose& each) { return each.position.point; });
        std::ranges::transform(take.header().layout.props, std::back_inserter(others), &Prop::point);
        for (const Point point : others) {
            ground.include(length(point) < kWidestStill ? point : Point{});
        }
        aimed_ = take.complete();
        followed_ = travels ? std::optional(Point{}) : std::nullopt;
        viewport_->setView({.focus = raised(travels ? Point{} : ground.centre(), 0.95),
                            .heading = fromDegrees(others.size() > 1 || travels ? 105 : 135),
                            .tilt = fromDegrees(12),
                            .range = {travels ? 4.6 : 3.9 + 0.5 * length(ground.size())}});
    });
    keepUp();
}

void PreviewWindow::keepUp() {
    preview_->playback().read([this](const Take& take) {
        const auto pose = followed_ && preview_->performer().valid()
                              ? take.poseOf(preview_->performer(), preview_->playback().time())
                              : std::nullopt;
        if (std::optional<Camera> camera = pose ? viewport_->view() : std::nullopt;
            camera && pose->position.point != followed_) {
            camera->focus =
                camera->focus + raised(pose->position.point - *std::exchange(followed_, pose->position.point), 0);
            viewport_->setView(*camera);
        }
    });
}

void addPreview(const WindowParts& parts) {
    const auto open = [&workspace = parts.workspace, &window = parts.window](const std::optional<Handle>& subject) {
        auto* preview = window.findChild<PreviewWindow*>();
        preview = preview != nullptr ? preview : new PreviewWindow(workspace, &window);
        // Two pictures in motion would halve each other's rate.
        workspace.playback.setPlaying(false);
        preview->open(subject.value_or(preview->preview().subject()));
    };
    auto* actions = parts.views.findChild<ActionEditor*>();
    QAction* command = parts.viewMenu.addAction(PreviewWindow::tr("Animation preview…"), Qt::Key_F4);
    command->setObjectName("previewCommand");
    QObject::connect(command, &QAction::triggered, actions,
                     [open, actions] { open(actions->isVisible() ? actions->previewable() : std::nullopt); });
    QObject::connect(actions, &ActionEditor::previewRequested, command, open);
    QObject::connect(parts.views.findChild<LibraryBrowser*>(), &LibraryBrowser::previewRequested, command, open);
    QObject::connect(actions, &ActionEditor::selectionChanged, command, [&window = parts.window, actions] {
        auto* preview = window.findChild<PreviewWindow*>();
        if (const auto subject = actions->previewable();
            preview != nullptr && preview->isVisible() && subject && subject != preview->preview().subject()) {
            preview->preview().choose(*subject);
        }
    });
}

} // namespace troupe
