#include "editors/start/start_buttons.h"

#include "editors/common/mnemonic.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace troupe {
namespace {

constexpr double kRadius = 8;
constexpr int kLineHeight = 16;

/// On two lines, the second of which is cut short if need be.
void drawTwoLines(QPainter& painter, const QRect& box, const QString& text) {
    QTextLayout layout(text, painter.font());
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(box.width());
    layout.endLayout();
    const QRect line(box.topLeft(), QSize(box.width(), kLineHeight));
    drawLine(painter, line, text.left(first.textLength()).trimmed(), theme::colours().muted);
    drawLine(painter, line.translated(0, kLineHeight), text.mid(first.textLength()), theme::colours().muted);
}

void drawOutline(QPainter& painter, const QRect& box, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(box).adjusted(width / 2, width / 2, -width / 2, -width / 2), kRadius, kRadius);
}

} // namespace

StartButton::StartButton(const QString& title, const QString& description) : title_(title), description_(description) {
    setText(withoutMnemonic(title));
    setAccessibleName(title);
    setAccessibleDescription(description);
    setToolTip(plainToolTip(description));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void StartButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

StartRow::StartRow(const QString& icon, const QString& title, const QString& description, Look look)
    : StartButton(title, description), look_(look) {
    setIcon(theme::icon(icon, look == Look::Faded ? theme::colours().faint : theme::colours().accent));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StartRow::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (look_ == Look::Raised || isLit()) {
        fillRounded(painter, rect(), look_ == Look::Raised ? colours.panel : colours.raised, kRadius);
    }
    if (look_ == Look::Raised || hasFocus()) {
        drawOutline(painter, rect(), isLit() ? colours.accent : colours.line, 1);
    }
    const int middle = height() / 2;
    icon().paint(&painter, QRect(12, middle - 11, 22, 22));
    const QRect line(46, middle - 17, width() - 54, 18);
    painter.setFont(theme::font(13, QFont::DemiBold));
    drawLine(painter, line, title_, look_ == Look::Faded ? colours.muted : colours.text);
    painter.setFont(theme::font(12));
    drawLine(painter, line.translated(0, 17), description_, colours.muted);
}

ExampleCard::ExampleCard(QString picture, const QString& title, const QString& description, QString invitation)
    : StartButton(title, description), pictureFile_(std::move(picture)), invitation_(std::move(invitation)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ExampleCard::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    const bool isLarge = !invitation_.isEmpty();
    const int margin = isLarge ? 16 : 11;
    const int titleHeight = isLarge ? 28 : 20;
    const int wordsHeight = titleHeight + 2 * kLineHeight + (isLarge ? 24 : 15);
    QPainter painter(this);
    fillRounded(painter, rect(), colours.panel, kRadius);
    paintPicture(painter, QRect(0, 0, width(), height() - wordsHeight));

    QRect words(margin, height() - wordsHeight + (isLarge ? 10 : 7), width() - 2 * margin,
                titleHeight + 2 * kLineHeight);
    words.setWidth(words.width() - (isLarge ? paintInvitation(painter, words) + margin : 0));
    painter.setFont(theme::font(isLarge ? 18 : 13, QFont::DemiBold));
    drawLine(painter, QRect(words.topLeft(), QSize(words.width(), titleHeight)), title_, colours.text);
    painter.setFont(theme::font(12));
    drawTwoLines(painter, words.translated(0, titleHeight), description_);
    drawOutline(painter, rect(), isLit() ? colours.accent : colours.line, isLit() ? 2 : 1);
}

void ExampleCard::paintPicture(QPainter& painter, const QRect& frame) {
    const QSize pixels = frame.size() * devicePixelRatio();
    if (fitted_.size() != pixels) {
        QPixmap whole(pictureFile_);
        if (whole.isNull()) {
            theme::icon("logo").paint(&painter, QRect(frame.center() - QPoint(20, 20), QSize(40, 40)));
            return;
        }
        whole = whole.scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        fitted_ =
            whole.copy(QRect(QPoint(whole.width() - pixels.width(), whole.height() - pixels.height()) / 2, pixels));
    }
    QPainterPath card;
    card.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), kRadius, kRadius);
    painter.save();
    painter.setClipPath(card);
    painter.drawPixmap(frame, fitted_);
    painter.restore();
}

int ExampleCard::paintInvitation(QPainter& painter, const QRect& words) const {
    const theme::Colours& colours = theme::colours();
    painter.setFont(theme::font(13, QFont::DemiBold));
    const int width = painter.fontMetrics().horizontalAdvance(invitation_) + 50;
    const QRect button(words.right() - width, words.center().y() - 14, width, 32);
    fillRounded(painter, button, colours.accent, 6);
    theme::icon("play", colours.onAccent).paint(&painter, QRect(button.left() + 12, button.top() + 8, 16, 16));
    drawLine(painter, button.adjusted(33, 0, 0, 0), invitation_, colours.onAccent);
    return width;
}

} // namespace troupe
