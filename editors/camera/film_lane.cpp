#include "editors/camera/film_lane.h"

#include "editors/camera/camera_desk.h"
#include "editors/common/mnemonic.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"
#include "editors/timeline/track_painter.h"

#include <QMenu>
#include <QMouseEvent>

namespace troupe {
namespace {

constexpr double kReach = 7;
constexpr double kShotHeight = 18;

} // namespace

FilmLane::FilmLane(CameraDesk& desk, const TimeAxis& axis, QWidget* parent)
    : QWidget(parent), desk_(desk), axis_(axis) {
    setObjectName("filmLane");
    setAccessibleName(tr("Cameras"));
    setToolTip(tr("Drag a cut or a key to move it, and press Delete to remove it. Right-click to add one."));
    setFixedHeight(tracks::kFilmHeight);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    addButtons();
    const auto follow = [this] {
        setHidden(desk_.film().cameras.empty());
        update();
    };
    connect(&desk, &CameraDesk::changed, this, follow);
    connect(&desk.workspace().playback, &Playback::timeChanged, this, qOverload<>(&QWidget::update));
    follow();
}

void FilmLane::addButtons() {
    QPushButton* cut = makeButton(tr("+ Cut"), "add");
    cut->setObjectName("laneCut");
    cut->setToolTip(tr("Cut to a camera at the playhead"));
    auto* menu = new QMenu(cut);
    cut->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        fillCutMenu(*menu, desk_.playhead());
    });
    QPushButton* key = makeButton(tr("+ Key"), "add");
    key->setObjectName("laneKey");
    key->setToolTip(tr("At the playhead, the current camera sees what you see now"));
    connect(key, &QPushButton::clicked, &desk_, &CameraDesk::addKey);
    auto* header = new QWidget(this);
    header->setGeometry(0, 0, tracks::kNamesWidth, tracks::kFilmHeight);
    QBoxLayout* row = makeRow(header);
    row->setContentsMargins(16, 0, 8, 0);
    row->addWidget(makeLabel(tr("Cameras"), "muted"), 1);
    row->addWidget(cut);
    row->addWidget(key);
}

void FilmLane::fillCutMenu(QMenu& menu, Ticks time) {
    for (const NamedCamera& camera : desk_.film().cameras) {
        menu.addAction(tr("Cut to %1").arg(withoutMnemonic(toQt(camera.name))), this,
                       [this, cut = Cut{time, camera.name}] { desk_.cutTo(cut); });
    }
}

double FilmLane::placeOf(Ticks time) const {
    // What lies beyond the end stays within reach, so that it can be dragged back.
    return tracks::kLeft + axis_.placeOf(std::min(toSeconds(time), axis_.length()));
}

Ticks FilmLane::roundTimeAt(double place) const {
    return fromSeconds(std::clamp(axis_.rounded(axis_.timeAt(place - tracks::kLeft)), 0.0, axis_.length()));
}

Ticks FilmLane::shownTime(Grip grip) const {
    return grip == chosen_ ? draggedTo_.value_or(grip.time) : grip.time;
}

std::optional<FilmLane::Grip> FilmLane::gripAt(QPointF point) const {
    std::optional<Grip> nearest;
    double least = point.x() < tracks::kNamesWidth || desk_.current() == nullptr ? 0 : kReach;
    const auto consider = [&](const auto& all, bool isKey) {
        for (const auto& each : all) {
            if (const double away = std::abs(placeOf(each.time) - point.x()); away < least) {
                least = away;
                nearest = Grip{isKey, each.time};
            }
        }
    };
    if (point.y() < kCutsMiddle + kShotHeight / 2) {
        consider(desk_.film().cuts, false);
    } else if (desk_.current() != nullptr) {
        consider(desk_.current()->keys, true);
    }
    return nearest;
}

void FilmLane::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    painter.fillRect(rect(), colours.well);
    painter.fillRect(QRect(0, 0, tracks::kNamesWidth, height()), colours.panel);
    painter.fillRect(QRect(0, 0, width(), 1), colours.line);
    if (desk_.current() == nullptr) {
        return;
    }
    painter.setClipRect(QRect(tracks::kNamesWidth, 0, width(), height()));
    painter.setFont(theme::font(11, QFont::Medium));
    paintShots(painter);
    paintKeys(painter);
    const Playback& playback = desk_.workspace().playback;
    painter.fillRect(QRectF(std::round(tracks::kLeft + axis_.placeOf(playback.time())) - 1, 0, 2, height()),
                     colours.text);
    if (draggedTo_) {
        const QString label = playback.clock().timeAt(toSeconds(*draggedTo_), true);
        const double length = painter.fontMetrics().horizontalAdvance(label) + 14;
        const QRectF flag(std::min(placeOf(*draggedTo_) + 8, width() - length), kKeysMiddle - 9, length, 16);
        fillRounded(painter, flag, colours.accent, 4);
        drawLine(painter, flag, label, colours.onAccent, Qt::AlignHCenter);
    }
}

void FilmLane::paintShots(QPainter& painter) const {
    const Film& film = desk_.film();
    std::vector<Cut> shots{{Ticks{}, film.cameras.front().name}};
    for (const Cut& cut : film.cuts) {
        shots.push_back({shownTime({false, cut.time}), cut.camera});
    }
    std::ranges::stable_sort(shots, {}, &Cut::time);
    for (auto shot = shots.begin(); shot != shots.end(); ++shot) {
        const double left = std::max(placeOf(shot->time), 0.0);
        const double right = std::min<double>(placeOf(shot + 1 == shots.end() ? kNever : (shot + 1)->time), width());
        const QColor colour =
            theme::seriesColour(static_cast<std::size_t>(film.find(shot->camera) - film.cameras.data()));
        QRectF bar(left, kCutsMiddle - kShotHeight / 2, std::max(right - left - 1, 0.0), kShotHeight);
        fillRounded(painter, bar,
                    theme::blend(colour, theme::colours().well, shot->camera == desk_.current()->name ? 0.5F : 0.28F),
                    4);
        if (shot != shots.begin()) {
            const bool isChosen = chosen_ && !chosen_->isKey && shownTime(*chosen_) == shot->time && hasFocus();
            fillRounded(painter, {left - 1, bar.top(), 4, bar.height()}, isChosen ? theme::colours().text : colour, 2);
        }
        bar.setLeft(std::max<double>(left, tracks::kLeft));
        drawLine(painter, bar.adjusted(8, 0, -4, 0), toQt(shot->camera), theme::colours().text);
    }
}

void FilmLane::paintKeys(QPainter& painter) const {
    const NamedCamera& camera = *desk_.current();
    if (camera.keys.empty()) {
        return;
    }
    const QColor colour = theme::seriesColour(static_cast<std::size_t>(&camera - desk_.film().cameras.data()));
    const double end = std::min<double>(placeOf(shownTime({true, camera.keys.back().time})), width());
    painter.fillRect(QRectF(QPointF(std::max(placeOf({}), 0.0), kKeysMiddle), QPointF(end, kKeysMiddle + 1)),
                     theme::colours().line);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const CameraKey& key : camera.keys) {
        const Grip grip{true, key.time};
        painter.setBrush(grip == chosen_ && hasFocus() ? theme::colours().text : colour);
        painter.drawPolygon(
            QPolygonF({{-5, 0}, {0, -5}, {5, 0}, {0, 5}}).translated(placeOf(shownTime(grip)), kKeysMiddle));
    }
}

void FilmLane::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || event->position().x() < tracks::kNamesWidth) {
        return;
    }
    chosen_ = gripAt(event->position());
    if (chosen_) {
        grabbedAt_ = event->position().x();
    } else {
        const Ticks time = roundTimeAt(event->position().x());
        desk_.workspace().playback.seek(toSeconds(time));
        if (event->position().y() < kCutsMiddle + kShotHeight / 2 && desk_.current() != nullptr) {
            desk_.choose(std::string(desk_.film().cameraAt(time)->name));
            emit desk_.lookRequested({});
        }
    }
    update();
}

void FilmLane::mouseMoveEvent(QMouseEvent* event) {
    if (!grabbedAt_) {
        setCursor(gripAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
        return;
    }
    const double shift = event->position().x() - *grabbedAt_;
    draggedTo_ = std::abs(shift) < TimeAxis::kLeastDrag ? std::nullopt
                                                        : std::optional(roundTimeAt(placeOf(chosen_->time) + shift));
    update();
}

void FilmLane::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (!std::exchange(grabbedAt_, std::nullopt)) {
        return;
    }
    if (const std::optional<Ticks> to = std::exchange(draggedTo_, std::nullopt)) {
        retime(*chosen_, to);
    } else {
        desk_.workspace().playback.seek(toSeconds(chosen_->time));
    }
}

void FilmLane::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit cameraActivated();
}

void FilmLane::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool isAtPointer = event->reason() == QContextMenuEvent::Mouse && event->x() >= tracks::kNamesWidth;
    const std::optional<Grip> grip = isAtPointer ? gripAt(event->pos()) : chosen_;
    const Ticks time = grip ? grip->time : isAtPointer ? roundTimeAt(event->x()) : desk_.playhead();
    if (grip) {
        menu->addAction(grip->isKey ? tr("Delete the key") : tr("Delete the cut"), this,
                        [this, grip] { retime(*grip, {}); });
        menu->addSeparator();
    }
    fillCutMenu(*menu, time);
    menu->addSeparator();
    menu->addAction(tr("Add a key to %1").arg(withoutMnemonic(toQt(desk_.current()->name))), this, [this, time] {
        desk_.workspace().playback.seek(toSeconds(time));
        desk_.addKey();
    });
    menu->popup(event->globalPos());
}

void FilmLane::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    Playback& playback = desk_.workspace().playback;
    if (event->key() == Qt::Key_Escape && grabbedAt_) {
        grabbedAt_.reset();
        draggedTo_.reset();
        update();
    } else if (event->matches(QKeySequence::Delete) && !grabbedAt_) {
        retime(chosen_.value_or(Grip{desk_.hasKeyAt(desk_.playhead()), desk_.playhead()}), {});
    } else if (step != 0 && !grabbedAt_) {
        playback.seek(chosen_ ? toSeconds(chosen_->time) : playback.time());
        playback.step(step);
        if (chosen_) {
            retime(*chosen_, desk_.playhead());
        }
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FilmLane::retime(Grip grip, std::optional<Ticks> to) {
    if (grip.isKey) {
        desk_.moveKey(grip.time, to);
    } else {
        desk_.moveCut(grip.time, to);
    }
    chosen_ = to ? std::optional(Grip{grip.isKey, *to}) : std::nullopt;
    update();
}

} // namespace troupe
