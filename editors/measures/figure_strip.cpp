#include "editors/measures/figure_strip.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

namespace troupe {
namespace {

constexpr int kSmallLine = 14;
constexpr int kValueLine = 19;
constexpr int kGap = 16;

QString comparisonOf(const WordedFigure& figure) {
    return figure.held.isEmpty() ? QString() : FigureStrip::tr("Held: %1").arg(figure.held);
}

} // namespace

CardLine::CardLine(const QString& objectName, const QFont& font, const QColor& colour, Qt::Alignment alignment)
    : colour_(colour), alignment_(alignment) {
    setObjectName(objectName);
    setFont(font);
    setFixedHeight(QFontMetrics(font).height());
}

void CardLine::setText(const QString& text) {
    if (text != text_) {
        text_ = text;
        setAccessibleName(text);
        update();
    }
}

void CardLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    drawLine(painter, rect(), text_, colour_, alignment_);
}

std::vector<WordedFigure> wordedFigures(const ChartSubject& subject) {
    std::vector<WordedFigure> all;
    for (const MeasureFigure& figure : subject.measure->summary.figures) {
        all.push_back({worded(figure.label()), MeasureWords::valueOf(figure, subject.clock)});
        if (const MeasureFigure* held = subject.rival ? subject.rival->summary.find(figure.name) : nullptr) {
            all.back().held = MeasureWords::valueOf(*held, subject.clock);
            all.back().difference = MeasureWords::differenceOf(figure, *held);
        }
    }
    return all;
}

FigureStrip::FigureStrip() {
    setObjectName("measureFigures");
}

void FigureStrip::setFigures(std::vector<WordedFigure> figures) {
    figures_ = std::move(figures);
    QStringList lines;
    for (const WordedFigure& figure : figures_) {
        lines << (figure.held.isEmpty() ? tr("%1: %2").arg(figure.label, figure.value)
                                        : tr("%1: %2 (held take: %3)").arg(figure.label, figure.value, figure.held));
    }
    setAccessibleName(lines.join('\n'));
    setToolTip(plainToolTip(accessibleName()));
    const bool compares = !figures_.empty() && !figures_.front().held.isEmpty();
    setFixedHeight(kValueLine + kSmallLine * (compares ? 2 : 1));
    update();
}

void FigureStrip::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colours& colours = theme::colours();
    const QFont small = theme::font(11);
    QPainter painter(this);
    int left = 0;
    for (const WordedFigure& figure : figures_) {
        const bool isHeadline = left == 0;
        const QFont large = isHeadline ? theme::font(16, QFont::DemiBold) : theme::font(13, QFont::Medium);
        const QString change = figure.difference.isEmpty() ? QString() : "  " + figure.difference;
        const QFontMetrics metrics(small);
        const int needed =
            1 + std::max({metrics.horizontalAdvance(figure.label), metrics.horizontalAdvance(comparisonOf(figure)),
                          QFontMetrics(large).horizontalAdvance(figure.value) + metrics.horizontalAdvance(change)});
        if (!isHeadline && left + needed > width()) {
            return;
        }
        const QRectF valueBox(left, kSmallLine, width() - left, kValueLine);
        painter.setFont(large);
        const int taken = drawLine(painter, valueBox, figure.value, isHeadline ? colours.accent : colours.text);
        painter.setFont(small);
        drawLine(painter, valueBox.adjusted(taken, 1, 0, 0), change, colours.soft);
        drawLine(painter, QRectF(left, 0, valueBox.width(), kSmallLine), figure.label, colours.muted);
        drawLine(painter, QRectF(left, valueBox.bottom(), valueBox.width(), kSmallLine), comparisonOf(figure),
                 ChartInks::ofTheme().rival);
        left += needed + kGap;
    }
}

} // namespace troupe
