#include "editors/steering/key_pad.h"

#include "editors/common/library_words.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/steering/pilot.h"

#include <QKeyEvent>
#include <QPainter>

namespace troupe {
namespace {

constexpr double kPadding = 10;
constexpr double kCapHeight = 20;
constexpr double kCapGap = 3;
constexpr double kRowHeight = 25;
constexpr double kLegendGap = 14;
constexpr int kWidest = 820;
/// Clear of the axes at the side, and of the buttons at the foot.
constexpr int kSideMargin = 84;
constexpr int kFootMargin = 50;
/// A description that is longer says more than there is room for, and the name stands instead.
constexpr qsizetype kLongestLabel = 28;

// Like the other controls on the picture, it is dark in both themes.
constexpr QColor kPaper{22, 24, 30, 222};
constexpr QColor kInk{244, 246, 250};
constexpr QColor kSoftInk{180, 187, 200};
constexpr QColor kCap{255, 255, 255, 40};
constexpr QColor kLitCap{69, 181, 255};
constexpr QColor kRecording{240, 82, 74};

constexpr std::array<std::pair<int, const char*>, 9> kNamedKeys{{{Qt::Key_Up, "up"},
                                                                 {Qt::Key_Down, "down"},
                                                                 {Qt::Key_Left, "left"},
                                                                 {Qt::Key_Right, "right"},
                                                                 {Qt::Key_Space, "space"},
                                                                 {Qt::Key_Shift, "shift"},
                                                                 {Qt::Key_Control, "control"},
                                                                 {Qt::Key_Return, "enter"},
                                                                 {Qt::Key_Enter, "enter"}}};

/// As `key_down` spells it. Empty if it has no name there.
std::string nameOfKey(int key) {
    if (const auto* named = std::ranges::find(kNamedKeys, key, &std::pair<int, const char*>::first);
        named != kNamedKeys.end()) {
        return named->second;
    }
    const bool isPlain = (key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9);
    return isPlain ? QString(QChar(key)).toLower().toStdString() : std::string();
}

} // namespace

KeyPad::KeyPad(Pilot& pilot, QWidget& stage) : QWidget(&stage), pilot_(pilot), stage_(stage) {
    setObjectName("keyPad");
    setAccessibleName(tr("Keys for steering"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    stage.installEventFilter(this);
    stage.window()->installEventFilter(this);
    connect(&pilot, &Pilot::stateChanged, this, &KeyPad::arrange);
    connect(&pilot, &Pilot::progressed, this, qOverload<>(&QWidget::update));
}

bool KeyPad::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (isHidden()) {
        return false;
    }
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        pilot_.stop();
        return true;
    }
    if (watched != &stage_) {
        // The question whether to save comes next, and must count the keys.
        if (type == QEvent::Close) {
            pilot_.stop();
        }
        return false;
    }
    if (type == QEvent::FocusOut) {
        pilot_.releaseKeys();
    }
    if (type == QEvent::FocusOut || type == QEvent::FocusIn || type == QEvent::Resize) {
        arrange();
    }
    return (type == QEvent::ShortcutOverride || type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
           take(*static_cast<QKeyEvent*>(event));
}

bool KeyPad::take(QKeyEvent& event) {
    const std::string key = nameOfKey(event.key());
    const bool isCommand = event.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier) ||
                           (event.modifiers().testFlag(Qt::ControlModifier) && !pilot_.uses("control"));
    if (!pilot_.uses(key) || (isCommand && event.type() != QEvent::KeyRelease)) {
        return false;
    }
    if (event.type() != QEvent::ShortcutOverride && !event.isAutoRepeat()) {
        pilot_.setKey(key, event.type() == QEvent::KeyPress);
    }
    event.accept();
    return true;
}

QString KeyPad::title() const {
    const QString actor = toQt(pilot_.stretch().actor);
    if (pilot_.state() == Pilot::State::CatchingUp) {
        return tr("Getting ready to steer %1: %2%").arg(actor, QString::number(std::lround(100 * pilot_.progress())));
    }
    return (stage_.hasFocus() ? tr("Steering %1") : tr("Click the stage to go on steering %1")).arg(actor);
}

QString KeyPad::capOf(const std::string& key) {
    const std::map<std::string, QString> caps{{"up", "↑"},
                                              {"down", "↓"},
                                              {"left", "←"},
                                              {"right", "→"},
                                              {"space", tr("Space")},
                                              {"shift", tr("Shift")},
                                              {"control", tr("Ctrl")},
                                              {"enter", tr("Enter")},
                                              {"escape", tr("Esc")}};
    return caps.contains(key) ? caps.at(key) : toQt(key).toUpper();
}

double KeyPad::widthOfCap(const std::string& key) const {
    return std::max<double>(kCapHeight, fontMetrics().horizontalAdvance(capOf(key)) + 12);
}

void KeyPad::arrange() {
    setVisible(pilot_.active());
    setFont(theme::font(12, QFont::Medium));
    legends_.clear();
    for (const authoring::KeyUse& use : pilot_.keyUses()) {
        const QString about = libraryText(use.about);
        legends_.push_back({use.keys, about.isEmpty() || about.size() > kLongestLabel ? toQt(use.name) : about});
    }
    legends_.push_back({{"escape"}, tr("Finish")});

    const double room = std::clamp(stage_.width() - 2 * kSideMargin, 220, kWidest);
    QPointF next(kPadding, kPadding + kRowHeight - 2);
    double right = std::min(room, fontMetrics().horizontalAdvance(title()) + 5 * kPadding);
    QStringList spoken;
    for (Legend& legend : legends_) {
        double length = fontMetrics().horizontalAdvance(legend.label) + kCapGap;
        for (const std::string& key : legend.keys) {
            length += widthOfCap(key) + kCapGap;
            spoken << capOf(key);
        }
        spoken << legend.label + '.';
        next = next.x() > kPadding && next.x() + length + kPadding > room ? QPointF(kPadding, next.y() + kRowHeight)
                                                                          : next;
        legend.corner = next;
        right = std::max(right, next.x() + length + kPadding);
        next.rx() += length + kLegendGap;
    }
    setAccessibleDescription(spoken.join(' '));
    resize(QSizeF(right, next.y() + kCapHeight + kPadding).toSize());
    move((stage_.width() - width()) / 2, stage_.height() - kFootMargin - height());
    update();
}

void KeyPad::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    fillRounded(painter, rect(), kPaper, 8);
    const bool listens = pilot_.state() == Pilot::State::Steering && stage_.hasFocus();
    fillRounded(painter, {kPadding + 1, kPadding + 4, 8, 8}, listens ? kRecording : kSoftInk, 4);
    drawLine(painter, {kPadding + 16, kPadding, width() - 2 * kPadding - 16, 16}, title(), kInk);
    for (const Legend& legend : legends_) {
        QRectF box(legend.corner, QSizeF(0, kCapHeight));
        for (const std::string& key : legend.keys) {
            const bool isDown = pilot_.keysDown().contains(key);
            box.setWidth(widthOfCap(key));
            fillRounded(painter, box, isDown ? kLitCap : kCap, 4);
            drawLine(painter, box, capOf(key), isDown ? QColor(Qt::black) : kInk, Qt::AlignHCenter);
            box.moveLeft(box.right() + kCapGap);
        }
        drawLine(painter, {box.left() + kCapGap, box.top(), width() - box.left(), kCapHeight}, legend.label, kSoftInk);
    }
}

} // namespace troupe
