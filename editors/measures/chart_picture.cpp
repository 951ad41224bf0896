#include "editors/measures/chart_picture.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>

namespace troupe {
namespace {

constexpr int kCaptionHeight = 14;
constexpr int kCaptionGap = 10;
/// About what the labels of the axes take.
constexpr QSize kAxesRoom{66, 40};
/// A lower chart has the titles of its axes in a line above it, where they take less room.
constexpr int kLeastHeightForTitles = 240;

QImage blankImage(QSize size, double density, const QColor& colour) {
    QImage image(size.expandedTo({1, 1}) * density, QImage::Format_RGB32);
    image.setDevicePixelRatio(density);
    image.fill(colour);
    return image;
}

QLineSeries* makeLine(const QList<QPointF>& points, QObject* parent) {
    auto* line = new QLineSeries(parent);
    line->replace(points);
    return line;
}

QAbstractSeries* makeSeries(const PlotShape& shape, const ChartInks& inks) {
    QColor colour = shape.isRival ? inks.rival : inks.series;
    if (shape.form == PlotShape::Form::Line) {
        QLineSeries* line = makeLine(shape.top, nullptr);
        line->setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap));
        return line;
    }
    auto* area = new QAreaSeries;
    area->setUpperSeries(makeLine(shape.top, area));
    area->setLowerSeries(shape.bottom.isEmpty() ? nullptr : makeLine(shape.bottom, area));
    const bool isBand = shape.form == PlotShape::Form::Band;
    colour.setAlphaF(isBand ? 0.3F : 0.9F);
    area->setBrush(colour);
    // Without an outline, a peak that is briefer than a pixel would not show.
    area->setPen(isBand ? QPen(colour, 1.2) : QPen(Qt::NoPen));
    return area;
}

void fillChart(QChart& chart, const ChartPlot& plot, const ChartInks& inks, bool hasTitles) {
    QAbstractAxis* across = makeLabelledAxis(plot.across.low, plot.across.high, plot.across.labels);
    QAbstractAxis* up = makeLabelledAxis(plot.up.low, plot.up.high, plot.up.labels);
    chart.addAxis(across, Qt::AlignBottom);
    chart.addAxis(up, Qt::AlignLeft);
    if (hasTitles) {
        across->setTitleText(chartText(plot.across.title));
        up->setTitleText(chartText(plot.up.title));
    }
    styleChart(chart, inks);
    for (const PlotShape& shape : plot.shapes) {
        QAbstractSeries* series = makeSeries(shape, inks);
        chart.addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    }
}

/// Qt Charts leaves no room for a label that sticks out beyond the end of its axis.
QRectF layOut(QChart& chart, const PlotAxis& across, const QRectF& whole) {
    const QFontMetrics metrics(theme::font(11));
    int overhang = 0;
    for (const AxisLabel& label : across.labels) {
        overhang = std::max(overhang, metrics.horizontalAdvance(label.text) / 2 + 2);
    }
    chart.setMinimumSize(1, 1);
    chart.setGeometry(whole);
    const auto areaWith = [&](int leftMargin) {
        chart.setMargins({leftMargin, kCaptionHeight + 1, overhang, 0});
        chart.layout()->activate();
        return chart.plotArea();
    };
    const QRectF area = areaWith(0);
    return area.left() < overhang ? areaWith(overhang - static_cast<int>(area.left())) : area;
}

/// Their names stand in the line above the chart, clear of the series. Returns what each takes of it, from the left.
std::vector<QRectF> drawEvents(QPainter& painter, const ChartPicture& picture, const QRectF& line, const QColor& ink) {
    constexpr int kIndent = 4;
    painter.setFont(theme::font(10));
    std::vector<QRectF> taken;
    for (const AxisLabel& event : picture.plot.events) {
        const double place = std::round(picture.placeOf(event.value)) + 0.5;
        const int width = painter.fontMetrics().horizontalAdvance(event.text) + 1;
        const bool fitsAfter = place + kIndent + width <= line.right() || place < line.center().x();
        const QRectF name =
            QRectF(fitsAfter ? place + kIndent : place - kIndent - width, 0, width, line.height()) & line;
        const bool isNamed = taken.empty() || name.left() > taken.back().right();
        painter.setPen(QPen(ink, 1, Qt::DotLine));
        painter.drawLine(QPointF(place, isNamed ? line.top() + 3 : picture.area.top()),
                         QPointF(place, picture.area.bottom()));
        if (isNamed) {
            drawLine(painter, name, event.text, ink);
            taken.push_back(name.adjusted(-kIndent, 0, kIndent, 0));
        }
    }
    return taken;
}

/// The first stretch of the line that has that width free. It is empty if there is none.
QRectF roomIn(QRectF line, const std::vector<QRectF>& taken, int width) {
    for (const QRectF& each : taken) {
        if (line.left() + width < each.left()) {
            return line;
        }
        line.setLeft(each.right() + kCaptionGap);
    }
    return taken.empty() || line.width() > width ? line : QRectF();
}

QString headlineOf(const ChartedMeasure& measure, const Clock& clock, const QString& source) {
    const MeasureFigure& headline = measure.summary.headline();
    return MeasureWords::tr("%1: %2").arg(worded(headline.label()), MeasureWords::valueOf(headline, clock)) +
           "   ·   " + source;
}

} // namespace

double ChartPicture::placeOf(double value) const {
    return area.left() + (value - plot.across.low) / (plot.across.high - plot.across.low) * area.width();
}

double ChartPicture::valueAt(double place) const {
    const double share = area.width() > 0 ? std::clamp((place - area.left()) / area.width(), 0.0, 1.0) : 0;
    return std::lerp(plot.across.low, plot.across.high, share);
}

double ChartPicture::heightOf(double value) const {
    return area.bottom() - (value - plot.up.low) / (plot.up.high - plot.up.low) * area.height();
}

ChartPicture drawChart(const ChartSubject& subject, QSize size, double density, const ChartInks& inks) {
    ChartPicture picture{plotOf(subject, (size - kAxesRoom).expandedTo({1, 1})),
                         blankImage(size, density, inks.background)};
    const bool hasTitles = size.height() >= kLeastHeightForTitles;
    const QRectF whole({}, size);
    QGraphicsScene scene(whole);
    auto* chart = new QChart;
    scene.addItem(chart);
    fillChart(*chart, picture.plot, inks, hasTitles);
    picture.area = layOut(*chart, picture.plot.across, whole);

    QPainter painter(&picture.image);
    painter.setRenderHint(QPainter::Antialiasing);
    scene.render(&painter, whole, whole);
    const QRectF caption(QPointF(picture.area.left(), 0), QPointF(whole.right(), kCaptionHeight));
    const std::vector<QRectF> names = drawEvents(painter, picture, caption, inks.event);
    painter.setFont(theme::font(11));
    if (const QString& title = picture.plot.up.title; !hasTitles) {
        const QRectF room = roomIn(caption, names, painter.fontMetrics().horizontalAdvance(title));
        const int taken = drawLine(painter, room, title, inks.label);
        const QString across = subject.view == ChartView::Histogram ? picture.plot.across.title : QString();
        drawLine(painter, caption.adjusted(taken + kCaptionGap, 0, -2, 0), across, inks.label, Qt::AlignRight);
    }
    drawLine(painter, picture.area, picture.plot.note, inks.text, Qt::AlignHCenter);
    painter.end();
    return picture;
}

QImage drawChartForPaper(const ChartSubject& subject, const QString& source, const QString& rivalSource) {
    constexpr QSize kPage{800, 450};
    constexpr double kDensity = 2.5;
    constexpr int kMargin = 18;
    const ChartInks inks = ChartInks::forPaper();
    QImage page = blankImage(kPage, kDensity, inks.background);
    QPainter painter(&page);
    QRectF line(kMargin, kMargin - 4, kPage.width() - 2 * kMargin, 20);
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
        painter.setFont(font);
        drawLine(painter, line, text, colour);
        line.translate(0, line.height());
    };
    write(toQt(subject.measure->record().name), theme::font(16, QFont::DemiBold), inks.text);
    write(MeasureWords::definitionOf(subject.measure->record()), theme::font(12), inks.label);
    write(headlineOf(*subject.measure, subject.clock, source), theme::font(12, QFont::Medium), inks.series);
    if (subject.rival) {
        write(headlineOf(*subject.rival, subject.clock, rivalSource), theme::font(12, QFont::Medium), inks.rival);
    }
    const QRect room(line.topLeft().toPoint() + QPoint(0, 6), QPoint(kPage.width() - kMargin, kPage.height() - 8));
    painter.drawImage(room.topLeft(), drawChart(subject, room.size(), kDensity, inks).image);
    painter.end();
    page.setDevicePixelRatio(1);
    return page;
}

} // namespace troupe
