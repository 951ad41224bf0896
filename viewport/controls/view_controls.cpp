#include "viewport/controls/view_controls.h"

#include "viewport/controls/axis_gizmo.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFrame>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace troupe {
namespace {

constexpr int kMargin = 12;
constexpr int kGap = 8;

constexpr auto kBarStyle = R"(
    .QFrame { background: rgba(22, 24, 30, 212); border: none; border-radius: 8px; }
    QToolButton { background: transparent; border: none; border-radius: 5px; color: #b4bbc8;
                  font: 500 12px "Inter"; min-height: 24px; padding: 0 8px; }
    QToolButton:hover, QToolButton:checked { color: #f4f6fa; }
    QToolButton:disabled { color: #5c6370; }
    QToolButton[choice="true"]:checked { background: rgba(255, 255, 255, 42); }
    QToolButton::menu-indicator { image: none; }
)";

QWidget* makeBar(QWidget* view) {
    auto* bar = new QFrame(view);
    bar->setStyleSheet(QLatin1String(kBarStyle));
    bar->setAttribute(Qt::WA_NoMousePropagation);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
    return bar;
}

QToolButton* addButton(QWidget* bar, const QString& text, const QString& tip) {
    auto* button = new QToolButton(bar);
    button->setText(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    bar->layout()->addWidget(button);
    return button;
}

template <typename Choice>
void addChoice(QWidget* bar, QButtonGroup* group, Choice choice, const QString& text, const QString& tip) {
    QToolButton* button = addButton(bar, text, tip);
    button->setCheckable(true);
    button->setProperty("choice", true);
    group->addButton(button, static_cast<int>(choice));
}

/// A single ampersand would be taken for a shortcut.
QString menuTextOf(const std::string& name) {
    return QString::fromStdString(name).replace(u'&', QStringLiteral("&&"));
}

QPixmap lamp(bool lit) {
    QPixmap pixmap(40, 40);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(lit ? QColor(69, 181, 255) : QColor(147, 155, 171), 5));
    painter.setBrush(lit ? painter.pen().brush() : QBrush());
    painter.drawEllipse(QPointF(20, 20), 12, 12);
    return pixmap;
}

QToolButton* addToggle(QWidget* bar, const QString& text, const QString& tip) {
    QIcon icon(lamp(false));
    icon.addPixmap(lamp(true), QIcon::Normal, QIcon::On);
    QToolButton* button = addButton(bar, text, tip);
    button->setCheckable(true);
    button->setIcon(icon);
    button->setIconSize({10, 10});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

ViewControls::ViewControls(QWidget* view)
    : QObject(view),
      top_(new QHBoxLayout),
      modes_(new QButtonGroup(this)),
      qualities_(new QButtonGroup(this)),
      cameraMenu_(new QMenu(view)),
      floorMenu_(new QMenu(view)),
      overlayMenu_(new QMenu(tr("&Overlays"), view)),
      gizmo_(new AxisGizmo(view)) {
    auto* options = new QHBoxLayout;
    options->addWidget(makeOverlayBar(view));
    options->addWidget(qualityBar_ = makeQualityBar(view));
    top_->setSpacing(kGap);
    top_->addWidget(makeCameraBar(view), 1, Qt::AlignLeft);
    top_->addLayout(options);
    top_->setAlignment(options, Qt::AlignLeft);

    auto* column = new QVBoxLayout(view);
    column->setContentsMargins(kMargin, kMargin, kMargin, kMargin);
    column->addLayout(top_);
    column->addStretch(1);
    foot_ = new QHBoxLayout;
    foot_->addStretch(1);
    foot_->addWidget(commandBar_ = makeBar(view), 0, Qt::AlignBottom);
    foot_->addStretch(1);
    foot_->addWidget(gizmo_);
    column->addLayout(foot_);
    commandBar_->hide();
    gizmo_->setToolTip(tr("Go back to the opening view"));
    gizmo_->setAccessibleName(gizmo_->toolTip());
    connect(gizmo_, &AxisGizmo::clicked, this, &ViewControls::openingViewChosen);
}

QWidget* ViewControls::makeCameraBar(QWidget* view) {
    QWidget* bar = makeBar(view);
    addChoice(bar, modes_, CameraMode::Orbit, tr("Orbit"), tr("Drag to turn, right-drag to pan, scroll to zoom"));
    addChoice(bar, modes_, CameraMode::Follow, tr("Follow"), tr("Go along with the selected actor"));
    addChoice(bar, modes_, CameraMode::Eyes, tr("Eyes"), tr("See what the selected actor sees"));
    addChoice(bar, modes_, CameraMode::Map, tr("Map"), tr("Look straight down, with north up"));
    connect(modes_, &QButtonGroup::idClicked, this,
            [this](int mode) { emit modeChosen(static_cast<CameraMode>(mode)); });

    cameras_ = addButton(bar, tr("Cameras ▾"), tr("Look through a named camera, or add one"));
    cameras_->setObjectName("cameraMenu");
    cameras_->setMenu(cameraMenu_);
    cameras_->setPopupMode(QToolButton::InstantPopup);
    return bar;
}

QWidget* ViewControls::makeOverlayBar(QWidget* view) {
    QWidget* bar = makeBar(view);
    floors_ = addButton(bar, {}, tr("Cut away the floors above one (Shift+Page Up, Shift+Page Down)"));
    floors_->setObjectName("floors");
    floors_->setMenu(floorMenu_);
    floors_->setPopupMode(QToolButton::InstantPopup);
    paths_ = addToggle(bar, tr("Paths"), tr("Show where the selected actor goes"));
    labels_ = addToggle(bar, tr("Labels"), tr("Show the names of actors and marked places"));
    connect(paths_, &QToolButton::clicked, this, &ViewControls::pathsToggled);
    connect(labels_, &QToolButton::clicked, this, &ViewControls::labelsToggled);
    overlays_ = addToggle(bar, tr("Overlays ▾"), tr("Show senses, routes, forces, activations and measures"));
    overlays_->setObjectName("overlays");
    overlays_->setAccessibleName(tr("Overlays"));
    overlays_->setMenu(overlayMenu_);
    overlays_->setPopupMode(QToolButton::InstantPopup);
    fillOverlayMenu();
    return bar;
}

void ViewControls::fillOverlayMenu() {
    const auto add = [this](const char* name, bool OverlayChoice::* part, const QString& text, const QString& tip) {
        QAction* action = overlayMenu_->addAction(text, this, [this] {
            OverlayChoice choice;
            for (const auto& [each, member] : overlaySwitches_) {
                choice.*member = each->isChecked();
            }
            emit overlaysChosen(choice);
        });
        action->setObjectName(name);
        action->setToolTip(tip);
        action->setCheckable(true);
        overlaySwitches_.emplace_back(action, part);
    };
    overlayMenu_->setToolTipsVisible(true);
    add("showSenses", &OverlayChoice::senses, tr("&Senses"),
        tr("The cone of vision, whom it takes in, and a dashed ring as far as they hear"));
    add("showRoutes", &OverlayChoice::routes, tr("&Routes"), tr("The way ahead, up to where they next stop"));
    add("showForces", &OverlayChoice::forces, tr("&Forces"),
        tr("Arrows for what the motors do to a body, and green under a planted foot"));
    add("showActivations", &OverlayChoice::activations, tr("&Activations"),
        tr("How active each motor is, and in per cent how much say it has"));
    overlayMenu_->addSeparator();
    add("overlayEverybody", &OverlayChoice::everybody, tr("For &everybody"), tr("Not only for those who are selected"));
    overlayMenu_->addSeparator();
    measureSites_ = overlayMenu_->addAction(tr("&Measures"), this, &ViewControls::measureSitesToggled);
    measureSites_->setObjectName("showMeasureSites");
    measureSites_->setToolTip(tr("The lines and areas where measures are taken"));
    measureSites_->setCheckable(true);
}

QWidget* ViewControls::makeQualityBar(QWidget* view) {
    QWidget* bar = makeBar(view);
    addChoice(bar, qualities_, Quality::Draft, tr("Draft"), tr("Give up detail while things move, to play smoothly"));
    addChoice(bar, qualities_, Quality::Full, tr("Full"), tr("Draw every picture in full, however long it takes"));
    connect(qualities_, &QButtonGroup::idClicked, this,
            [this](int quality) { emit qualityChosen(static_cast<Quality>(quality)); });
    return bar;
}

void ViewControls::show(const State& state) {
    if (hidden_) {
        return;
    }
    for (QAbstractButton* button : modes_->buttons()) {
        button->setEnabled(!state.plan || modes_->id(button) == static_cast<int>(CameraMode::Map));
    }
    modes_->button(static_cast<int>(state.mode))->setChecked(true);
    qualities_->button(static_cast<int>(state.quality))->setChecked(true);
    cameras_->setVisible(!state.plan && !cameraMenu_->isEmpty());
    floors_->setVisible(!floorMenu_->isEmpty());
    // The first is for all floors, and so for any level that the list lacks.
    QAction* chosen = floorMenu_->actions().value(0);
    for (QAction* action : floorMenu_->actions()) {
        chosen = action->data() == static_cast<int>(state.top) ? action : chosen;
    }
    for (QAction* action : floorMenu_->actions()) {
        action->setChecked(action == chosen);
    }
    floors_->setText(chosen != nullptr ? tr("%1 ▾").arg(chosen->text()) : QString());
    qualityBar_->setVisible(!state.plan);
    paths_->setChecked(state.paths);
    labels_->setChecked(state.labels);
    measureSites_->setChecked(state.measureSites);
    overlays_->setChecked(state.overlays.any());
    for (const auto& [action, member] : overlaySwitches_) {
        action->setChecked(state.overlays.*member);
    }
}

void ViewControls::fitWithin(int width) {
    // In the narrowest views there is room only for its lamp and its arrow.
    constexpr int kRoomForAllWords = 480;
    overlays_->setText(width < kRoomForAllWords ? QStringLiteral("▾") : tr("Overlays ▾"));
    const int needed = top_->itemAt(0)->sizeHint().width() + top_->itemAt(1)->sizeHint().width() + kGap + 2 * kMargin;
    top_->setDirection(width < needed ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const int footWidth = corner_.width() + commandBar_->sizeHint().width() + gizmo_->width() + 2 * (kGap + kMargin);
    foot_->setContentsMargins(width < footWidth ? QMargins(0, 0, 0, corner_.height())
                                                : QMargins(corner_.width(), 0, 0, 0));
}

int ViewControls::bottom() const {
    return hidden_ ? 0 : top_->geometry().bottom();
}

void ViewControls::showCamera(const Camera& camera) {
    gizmo_->setCamera(camera);
}

void ViewControls::setFilm(const Film& film) {
    cameraMenu_->clear();
    if (!film.cuts.empty()) {
        cameraMenu_->addAction(tr("Film"), this, &ViewControls::filmChosen);
        cameraMenu_->addSeparator();
    }
    for (const NamedCamera& camera : film.cameras) {
        cameraMenu_->addAction(menuTextOf(camera.name), this, [this, name = camera.name] { emit cameraChosen(name); });
    }
    if (!film.cameras.empty() && !cameraCommands_.isEmpty()) {
        cameraMenu_->addSeparator();
    }
    cameraMenu_->addActions(cameraCommands_);
}

void ViewControls::addCameraCommand(QAction* command) {
    cameraCommands_.append(command);
    cameraMenu_->addAction(command);
}

void ViewControls::addCommand(QAction* command) {
    QToolButton* button = addButton(commandBar_, {}, {});
    button->setDefaultAction(command);
    button->setObjectName(command->objectName() + "Button");
    const auto follow = [this, button, command] {
        button->setVisible(command->isEnabled());
        commandBar_->setVisible(std::ranges::any_of(commandBar_->findChildren<QToolButton*>(),
                                                    [](const QToolButton* each) { return !each->isHidden(); }));
    };
    connect(command, &QAction::enabledChanged, button, follow);
    follow();
}

void ViewControls::hideAll() {
    hidden_ = true;
    for (QWidget* part :
         {cameras_->parentWidget(), paths_->parentWidget(), qualityBar_, static_cast<QWidget*>(gizmo_)}) {
        part->hide();
    }
}

void ViewControls::setStoreys(std::vector<Storey> storeys) {
    floorMenu_->clear();
    if (storeys.empty()) {
        return;
    }
    storeys.push_back({{tr("Ground floor").toStdString()}});
    std::ranges::sort(storeys, std::greater{}, &Storey::level);
    storeys.front() = {{tr("All floors").toStdString(), {}, kEveryLevel}};
    for (const Storey& storey : storeys) {
        QAction* action = floorMenu_->addAction(menuTextOf(storey.name), this,
                                                [this, top = storey.level] { emit topLevelChosen(top); });
        action->setData(static_cast<int>(storey.level));
        action->setCheckable(true);
    }
}

} // namespace troupe
