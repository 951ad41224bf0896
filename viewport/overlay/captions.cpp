#include "viewport/overlay/captions.h"

#include "viewport/overlay/bubble.h"
#include "viewport/overlay/painting.h"

#include <QCoreApplication>
#include <QPainter>

namespace troupe {
namespace {

constexpr double kWidestText = 220;
constexpr double kTallestText = 90;
constexpr double kTail = 6;
constexpr int kWrapped = Qt::AlignLeft | Qt::TextWordWrap;

struct Style {
    QColor paper;
    QColor ink;
    int pixelSize;
    QPointF padding;
    bool swatch;
};

Style styleOf(CaptionKind kind) {
    switch (kind) {
    case CaptionKind::Selection: return {{22, 24, 30, 228}, {244, 246, 250}, 13, {11, 7}, true};
    case CaptionKind::Stuck: return {toQt(kAlarmColour), Qt::white, 11, {6, 2}, false};
    case CaptionKind::Speech:
    case CaptionKind::Name: return {{22, 24, 30, 170}, {244, 246, 250}, 11, {7, 3}, false};
    case CaptionKind::Place: break;
    }
    return {{22, 24, 30, 170}, {228, 231, 237}, 11, {7, 3}, true};
}

QSizeF sizeOf(const QString& text, const QFont& font, double width = kWidestText) {
    const QSizeF size = QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), kWrapped, text).size();
    return text.isEmpty() ? QSizeF(0, 0) : (size + QSizeF(1, 0)).boundedTo({width, kTallestText});
}

QString wordsOf(const Caption& caption) {
    QString text = QString::fromStdString(caption.text);
    if (caption.kind != CaptionKind::Stuck) {
        return text;
    }
    return text.isEmpty() ? QCoreApplication::translate("Captions", "Stuck")
                          : QCoreApplication::translate("Captions", "%1 stuck").arg(text);
}

/// A caption, measured and ready to be painted.
class Card {
public:
    explicit Card(const Caption& caption)
        : style_(styleOf(caption.kind)),
          swatch_(toQt(caption.colour)),
          anchor_(toQt(caption.anchor)),
          text_(wordsOf(caption)),
          detail_(QString::fromStdString(caption.detail)),
          textFont_(
              captionFont(style_.pixelSize, caption.kind < CaptionKind::Speech ? QFont::DemiBold : QFont::Medium)),
          detailFont_(captionFont(12, QFont::Normal)),
          textSize_(sizeOf(text_, textFont_)),
          detailSize_(sizeOf(detail_, detailFont_)),
          indent_(style_.swatch ? style_.pixelSize + 2 : 0) {}

    [[nodiscard]] QRectF boxWithin(const QRectF& frame) const {
        QRectF box(0, 0, std::max(indent_ + textSize_.width(), detailSize_.width()) + 2 * style_.padding.x(),
                   textSize_.height() + detailSize_.height() + 2 * style_.padding.y());
        const double left = std::min(anchor_.x() - box.width() / 2, frame.right() - box.width() - 4);
        box.moveTo(std::max(frame.left() + 4, left), std::max(frame.top() + 4, anchor_.y() - kTail - box.height()));
        return box;
    }

    void paint(QPainter& painter, const QRectF& box) const {
        QPainterPath shape;
        shape.setFillRule(Qt::WindingFill);
        shape.addRoundedRect(box, 6, 6);
        const double tip = std::max(box.left() + 11, std::min(anchor_.x(), box.right() - 11));
        shape.addPolygon(QPolygonF({{tip - 5, box.bottom()}, {tip + 5, box.bottom()}, {tip, box.bottom() + kTail}}));
        painter.fillPath(shape, style_.paper);

        const QPointF corner = box.topLeft() + style_.padding;
        if (style_.swatch) {
            const double side = style_.pixelSize - 4;
            painter.setPen(QPen(QColor(255, 255, 255, 90), 1));
            painter.setBrush(swatch_);
            painter.drawRoundedRect(QRectF(corner + QPointF(0, 3.5), QSizeF(side, side)), 2.5, 2.5);
        }
        painter.setPen(style_.ink);
        painter.setFont(textFont_);
        painter.drawText(QRectF(corner + QPointF(indent_, 0), textSize_), kWrapped, text_);
        painter.setPen(toQt(kAccentColour).lighter(125));
        painter.setFont(detailFont_);
        painter.drawText(QRectF(corner + QPointF(0, textSize_.height()), detailSize_), kWrapped, detail_);
    }

private:
    Style style_;
    QColor swatch_;
    QPointF anchor_;
    QString text_;
    QString detail_;
    QFont textFont_;
    QFont detailFont_;
    QSizeF textSize_;
    QSizeF detailSize_;
    double indent_;
};

} // namespace

void paintCaptions(QPainter& painter, const std::vector<Caption>& captions, const QRectF& frame,
                   std::vector<QRectF> taken) {
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<Bubble> bubbles;
    std::vector<std::pair<Card, QRectF>> cards;
    for (const Caption& caption : captions) {
        if (caption.kind == CaptionKind::Speech) {
            if (Bubble bubble(caption); !caption.text.empty() && bubble.place(frame, taken)) {
                bubbles.push_back(std::move(bubble));
            }
            continue;
        }
        Card card(caption);
        QRectF box = card.boxWithin(frame);
        const auto obstacle = [&] {
            return std::ranges::find_if(taken, [&](const QRectF& other) { return other.intersects(box); });
        };
        if (obstacle() != taken.end() && caption.kind < CaptionKind::Speech) {
            box.moveBottom(obstacle()->top() - kTail - 1);
        }
        if (obstacle() == taken.end()) {
            cards.emplace_back(std::move(card), box);
            taken.push_back(box);
        }
    }
    // What has had to move aside comes first, so that its tail passes under the rest.
    std::for_each(bubbles.rbegin(), bubbles.rend(), [&](const Bubble& bubble) { bubble.paint(painter); });
    for (const auto& [card, box] : cards) {
        card.paint(painter, box);
    }
}

void paintNotice(QPainter& painter, const QString& words, const QRectF& frame) {
    if (words.isEmpty()) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(captionFont(13, QFont::Medium));
    QRectF box({}, sizeOf(words, painter.font(), std::clamp(frame.width() - 80, 60.0, 420.0)));
    box.moveCenter(frame.center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(22, 24, 30, 215));
    painter.drawRoundedRect(box.adjusted(-14, -9, 14, 9), 7, 7);
    painter.setPen(QColor(228, 231, 237));
    painter.drawText(box, kWrapped, words);
}

void paintFootnotes(QPainter& painter, const QStringList& lines, const QRectF& frame) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(captionFont(11, QFont::Normal));
    double bottom = frame.bottom() - 12;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (line->isEmpty()) {
            continue;
        }
        QRectF box({}, sizeOf(*line, painter.font(), std::max(60.0, frame.width() - 130)));
        box.moveBottomLeft({frame.left() + 20, bottom - 4});
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(22, 24, 30, 180));
        painter.drawRoundedRect(box.adjusted(-8, -4, 8, 4), 5, 5);
        painter.setPen(QColor(228, 231, 237));
        painter.drawText(box, kWrapped, *line);
        bottom = box.top() - 9;
    }
}

} // namespace troupe
