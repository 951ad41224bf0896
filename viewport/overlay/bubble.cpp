#include "viewport/overlay/bubble.h"

#include "viewport/overlay/painting.h"

#include <QPainter>

namespace troupe {
namespace {

constexpr double kWidestLine = 230;
constexpr qsizetype kMostLetters = 240;
constexpr QSizeF kPadding{12, 7};
constexpr double kRadius = 13;
constexpr double kTail = 11;
constexpr double kLongestTail = 170;
constexpr double kGap = 4;
constexpr int kWrapped = Qt::AlignCenter | Qt::TextWordWrap;
constexpr QColor kInk{28, 31, 38};

/// As narrow as it can be without gaining a line, so that no word is left alone on the last.
QSizeF balancedSize(const QString& words, const QFont& font) {
    const QFontMetricsF metrics(font);
    const auto sizeAt = [&](double width) {
        return metrics.boundingRect(QRectF(0, 0, width, 0), kWrapped, words).size();
    };
    QSizeF size = sizeAt(kWidestLine);
    for (QSizeF narrower = sizeAt(size.width() - 2);
         narrower.height() <= size.height() && narrower.width() < size.width(); narrower = sizeAt(size.width() - 2)) {
        size = narrower;
    }
    return {std::max(size.width() + 1, kRadius), size.height()};
}

} // namespace

Bubble::Bubble(const Caption& speech)
    : words_(QString::fromStdString(speech.text).trimmed()),
      font_(captionFont(13, QFont::Medium)),
      anchor_(toQt(speech.anchor)),
      opacity_(speech.opacity) {
    if (words_.size() > kMostLetters) {
        words_ = words_.left(kMostLetters) + QChar(u'…');
    }
    // One word that is longer than a line could not be wrapped.
    const QFontMetricsF metrics(font_);
    QStringList words = words_.split(u' ');
    for (QString& word : words) {
        word = metrics.elidedText(word, Qt::ElideRight, kWidestLine);
    }
    words_ = words.join(u' ');
    box_.setSize(balancedSize(words_, font_) + 2 * kPadding);
}

bool Bubble::place(const QRectF& frame, std::vector<QRectF>& taken) {
    // Of the middle of its lower edge: right above the speaker, or else against something that is there.
    const QPointF wanted = anchor_ - QPointF(0, kTail);
    const double half = box_.width() / 2;
    std::vector<QPointF> feet{wanted};
    for (const QRectF& other : taken) {
        feet.insert(feet.end(), {{other.left() - kGap - half, wanted.y()},
                                 {other.right() + kGap + half, wanted.y()},
                                 {wanted.x(), std::min(wanted.y(), other.top() - kGap)}});
    }
    // To the side is better than above, where the tail would pass behind what is there.
    std::ranges::stable_sort(
        feet, {}, [&](QPointF foot) { return std::abs(foot.x() - wanted.x()) + 1.5 * (wanted.y() - foot.y()); });
    for (const QPointF foot : feet) {
        box_.moveTo(std::max(frame.left() + kGap, std::min(foot.x() - half, frame.right() - kGap - box_.width())),
                    std::max(frame.top() + kGap, foot.y() - box_.height()));
        const bool isNear = QLineF(foot, wanted).length() < kLongestTail + half;
        if (isNear && std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box_); })) {
            taken.push_back(box_);
            return true;
        }
    }
    return false;
}

void Bubble::paint(QPainter& painter) const {
    const double radius = std::min(kRadius, box_.height() / 2);
    const double inset = std::min(radius + 5, box_.width() / 2);
    const QPointF root(std::clamp(anchor_.x() + 5, box_.left() + inset, box_.right() - inset), box_.bottom() - 3);
    const QPointF tip(anchor_.x(), std::max(anchor_.y(), box_.bottom() + kGap));
    const QPointF bend(root.x(), root.y() + 0.7 * (tip.y() - root.y()));
    const QPointF side(6, 0);
    QPainterPath tail(root - side);
    tail.quadTo(bend - side / 2, tip);
    tail.quadTo(bend + side / 2 + QPointF(0, 2), root + side);
    QPainterPath body;
    body.addRoundedRect(box_, radius, radius);

    painter.save();
    painter.setOpacity(opacity_);
    // The rim is drawn first and twice as wide, so that the fill covers it where the two parts meet.
    for (const QPainterPath& part : {body, tail}) {
        painter.strokePath(part.translated(0, 1.5),
                           QPen(QColor(0, 0, 0, 30), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(part, QPen(kInk, 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.fillPath(body, Qt::white);
    painter.fillPath(tail, Qt::white);
    painter.setPen(kInk);
    painter.setFont(font_);
    painter.drawText(box_.adjusted(kPadding.width(), 0, -kPadding.width(), 0), kWrapped, words_);
    painter.restore();
}

} // namespace troupe
