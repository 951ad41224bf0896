#include "app/studio/window/study/study_chart.h"

#include "app/studio/window/study/study_words.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QBarSeries>
#include <QBarSet>
#include <QChart>
#include <QChartView>
#include <QHelpEvent>
#include <QLineSeries>
#include <QToolTip>

#include <unordered_set>

namespace troupe {
namespace {

/// With more values than this, their intervals make a band.
constexpr std::size_t kMostWhiskers = 16;
constexpr std::size_t kManyDots = 1500;
constexpr double kReachOfPointer = 8;
constexpr double kAboveTheSeries = 10;
constexpr int kLeastHeight = 170;

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

QAbstractAxis* axisFor(const StudyPlot::Axis& axis) {
    QAbstractAxis* made = makeLabelledAxis(axis.low, axis.high, axis.labels);
    made->setTitleText(chartText(axis.title));
    return made;
}

void paintWhisker(QPainter& painter, const QLineF& line) {
    constexpr double kCap = 5;
    const QPointF cap = std::abs(line.dx()) > std::abs(line.dy()) ? QPointF(0, kCap) : QPointF(kCap, 0);
    painter.drawLine(line);
    painter.drawLine(line.p1() - cap, line.p1() + cap);
    painter.drawLine(line.p2() - cap, line.p2() + cap);
}

} // namespace

/// Qt Charts has no intervals, and makes an item of each point, which is too slow for tens of thousands of runs.
class StudyChart::Overlay final : public QGraphicsItem {
public:
    Overlay(const StudyChart& owner, QChart* chart) : QGraphicsItem(chart), owner_(owner), area_(chart->plotArea()) {
        setZValue(kAboveTheSeries);
        setCacheMode(DeviceCoordinateCache);
        QObject::connect(chart, &QChart::plotAreaChanged, chart, [this](const QRectF& area) {
            prepareGeometryChange();
            area_ = area;
            update();
        });
    }

    [[nodiscard]] QRectF boundingRect() const override { return area_; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        painter->setClipRect(area_);
        painter->setRenderHint(QPainter::Antialiasing);
        owner_.paintDots(*painter);
        owner_.paintMeans(*painter);
    }

private:
    const StudyChart& owner_;
    QRectF area_;
};

StudyChart::StudyChart(QWidget* parent)
    : QWidget(parent),
      picture_(makeChartView(new QChart)),
      key_(makeLabel({}, "muted")),
      placeholder_(makeLabel({}, "muted")) {
    setObjectName("studyChart");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumHeight(kLeastHeight);
    picture_->setBackgroundBrush(ChartInks::ofTheme().background);
    picture_->setAccessibleName(tr("Chart of the study"));
    // The tables have all that it shows, for the keyboard.
    picture_->setFocusPolicy(Qt::NoFocus);
    picture_->viewport()->setMouseTracking(true);
    picture_->viewport()->installEventFilter(this);
    key_->setObjectName("studyChartKey");
    key_->setTextFormat(Qt::RichText);
    key_->setWordWrap(true);
    key_->setMinimumWidth(1);
    placeholder_->setObjectName("studyChartPlaceholder");
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setWordWrap(true);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(10, 8, 12, 2);
    column->setSpacing(6);
    column->addWidget(key_);
    column->addWidget(picture_, 1);
    column->addWidget(placeholder_, 1);
    explain({});
}

void StudyChart::display(const FigureInView& view, std::size_t across) {
    view_ = view;
    plot_ = plotStudy(view, across);
    auto* chart = new QChart;
    plot_.shape == StudyPlot::Shape::Lines ? addLines(*chart) : addBars(*chart);
    QAbstractAxis* horizontal = axisFor(plot_.across);
    QAbstractAxis* vertical = axisFor(plot_.up);
    horizontal->setGridLineVisible(plot_.shape == StudyPlot::Shape::Lines);
    chart->addAxis(horizontal, Qt::AlignBottom);
    chart->addAxis(vertical, Qt::AlignLeft);
    for (QAbstractSeries* series : chart->series()) {
        series->attachAxis(horizontal);
        series->attachAxis(vertical);
    }
    horizontal->setRange(plot_.across.low, plot_.across.high);
    vertical->setRange(plot_.up.low, plot_.up.high);
    styleChart(*chart);
    overlay_ = new Overlay(*this, chart);
    const std::unique_ptr<QChart> earlier(picture_->chart());
    picture_->setChart(chart);
    picture_->setAccessibleDescription(studyVerdict(view));
    showKey();
    placeholder_->hide();
    picture_->show();
    key_->show();
}

void StudyChart::explain(const QString& text) {
    view_ = {};
    plot_ = {};
    picture_->hide();
    key_->hide();
    placeholder_->setText(text);
    placeholder_->show();
}

void StudyChart::highlight(std::optional<std::size_t> row) {
    if (std::exchange(highlighted_, row) != row && overlay_ != nullptr) {
        overlay_->update();
    }
}

QPointF StudyChart::positionOf(QPointF onAxes) const {
    const QRectF area = picture_->chart()->plotArea();
    return {area.left() + area.width() * (onAxes.x() - plot_.across.low) / (plot_.across.high - plot_.across.low),
            area.bottom() - area.height() * (onAxes.y() - plot_.up.low) / (plot_.up.high - plot_.up.low)};
}

bool StudyChart::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const StudyPlot::Dot* dot = dotNear(help->pos());
        const QString tip = dot == nullptr ? QString()
                                           : runText(view_.digest->design(), dot->row) + '\n' +
                                                 (dot->value ? studyAmount(view_.figure(), dot->value) : tr("Never")) +
                                                 '\n' + tr("Double-click to open it as a take");
        QToolTip::showText(help->globalPos(), plainToolTip(tip), picture_);
        return true;
    }
    if (type != QEvent::MouseMove && type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick) {
        return false;
    }
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const StudyPlot::Dot* dot = dotNear(mouse->position());
    picture_->viewport()->setCursor(dot != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (dot != nullptr && mouse->button() == Qt::LeftButton) {
        type == QEvent::MouseButtonPress ? emit runClicked(dot->row) : emit runActivated(dot->row);
    }
    return true;
}

void StudyChart::addLines(QChart& chart) const {
    for (std::size_t index = 0; index < plot_.series.size(); ++index) {
        QList<QPointF> points;
        std::ranges::transform(plot_.series[index].means, std::back_inserter(points), &StudyPlot::Mean::at);
        auto* line = new QLineSeries;
        line->replace(points);
        chart.addSeries(line);
        line->setPen(QPen(theme::seriesColour(index), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

void StudyChart::addBars(QChart& chart) const {
    auto* bars = new QBarSeries;
    bars->setBarWidth(plot_.shape == StudyPlot::Shape::Histogram ? 1 : StudyPlot::kBarsWidth);
    for (std::size_t index = 0; index < plot_.series.size(); ++index) {
        auto* set = new QBarSet({});
        set->append(plot_.series[index].bars);
        set->setBrush(theme::blend(theme::seriesColour(index), ChartInks::ofTheme().background, 0.35F));
        set->setPen(QPen(ChartInks::ofTheme().background, 2));
        bars->append(set);
    }
    chart.addSeries(bars);
}

void StudyChart::paintDots(QPainter& painter) const {
    const bool areMany = plot_.dots.size() > kManyDots;
    const double radius = areMany ? 1.5 : 2.6;
    std::unordered_set<qint64> taken;
    painter.setPen(Qt::NoPen);
    for (const StudyPlot::Dot& dot : plot_.dots) {
        const QPointF at = positionOf(dot.at);
        // Where they crowd, one for each few pixels is enough.
        if (areMany && !taken.insert(qint64{qRound(at.x() / 3)} << 32 | qRound(at.y() / 3)).second) {
            continue;
        }
        const QColor colour =
            dot.value || plot_.series.size() > 1 ? theme::seriesColour(dot.series) : theme::colours().red;
        painter.setBrush(faded(colour, plot_.shape == StudyPlot::Shape::Lines && dot.value ? 0.5F : 0.9F));
        painter.drawEllipse(at, radius, radius);
    }
}

void StudyChart::paintMeans(QPainter& painter) const {
    for (std::size_t index = 0; index < plot_.series.size(); ++index) {
        const std::vector<StudyPlot::Mean>& means = plot_.series[index].means;
        const bool isLine = plot_.shape == StudyPlot::Shape::Lines;
        const QColor colour = isLine ? theme::seriesColour(index) : theme::colours().text;
        const bool isBand = isLine && means.size() > kMostWhiskers;
        QPolygonF band;
        painter.setPen(QPen(colour, 1.5));
        painter.setBrush(ChartInks::ofTheme().background);
        for (const StudyPlot::Mean& mean : means) {
            const QLineF interval = mean.interval.value_or(QLineF(mean.at, mean.at));
            band.prepend(positionOf(interval.p1()));
            band.append(positionOf(interval.p2()));
            if (!isBand && mean.interval) {
                paintWhisker(painter, {band.front(), band.back()});
            }
            if (!isBand) {
                painter.drawEllipse(positionOf(mean.at), 3.5, 3.5);
            }
        }
        if (isBand) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colour, 0.18F));
            painter.drawPolygon(band);
        }
    }
    if (const auto dot = std::ranges::find(plot_.dots, highlighted_, &StudyPlot::Dot::row); dot != plot_.dots.end()) {
        painter.setPen(QPen(theme::colours().text, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(positionOf(dot->at), 6.5, 6.5);
    }
}

/// The legend of Qt Charts cuts names short rather than take a second line.
void StudyChart::showKey() {
    constexpr int kWidestName = 320;
    QStringList parts;
    for (std::size_t index = 0; index < plot_.series.size() && !plot_.series[index].name.isEmpty(); ++index) {
        const QString name = fontMetrics().elidedText(plot_.series[index].name, Qt::ElideMiddle, kWidestName);
        parts << QString("<nobr><span style='color:%1'>●</span> <span style='color:%2'>%3</span></nobr>")
                     .arg(theme::seriesColour(index).name(), theme::colours().soft.name(), name.toHtmlEscaped());
    }
    if (plot_.seriesLeftOut > 0) {
        parts << tr("These are the worst. The summary has %1 more.").arg(plot_.seriesLeftOut).toHtmlEscaped();
    }
    parts << tr("Each dot is a run. The mean is shown with its 95% confidence interval.").toHtmlEscaped();
    key_->setText(parts.join(" &nbsp;&nbsp; "));
}

const StudyPlot::Dot* StudyChart::dotNear(QPointF position) const {
    const auto distance = [&](const StudyPlot::Dot& dot) { return QLineF(position, positionOf(dot.at)).length(); };
    const auto nearest = std::ranges::min_element(plot_.dots, {}, distance);
    return nearest != plot_.dots.end() && distance(*nearest) <= kReachOfPointer ? &*nearest : nullptr;
}

} // namespace troupe
