#include "core/report/drawing/distribution.h"
#include "core/report/messages.h"
#include "core/report/run/measure_messages.h"
#include "core/report/run/sections.h"
#include "core/take/measures/figures.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

constexpr double kGap = std::numeric_limits<double>::quiet_NaN();

Card cardOf(const Page& page, const Subject& subject, const MeasureFigure& figure) {
    Card card{page.say(figure.label), formatFigure(figure), subject.nameOf(figure.actor)};
    if (!figure.value || figure.sort == FigureSort::Share || figure.sort == FigureSort::Count) {
        return card;
    }
    if (figure.sort == FigureSort::Moment) {
        card.value = subject.clock.at(fromSeconds(*figure.value));
        return card;
    }
    // Minutes are easier to take in, and seconds are what the tables of other programs have.
    if (figure.dimension == kDuration && *figure.value >= 100) {
        card.detail = card.detail.empty() ? card.value : card.value + " · " + card.detail;
    }
    card.value = amount({*figure.value, figure.dimension});
    return card;
}

Extent timeMeasured(const MeasureResult& measure) {
    return {toSeconds(measure.samples.front().time), toSeconds(measure.samples.back().time)};
}

/// The time in which there was anything to measure, with a margin, unless that is most of the time anyway.
Extent timeOfInterest(const MeasureResult& measure) {
    const Extent whole = timeMeasured(measure);
    Extent busy;
    for (std::size_t index = 0; index < measure.samples.size(); ++index) {
        const MeasureSample& sample = measure.samples[index];
        if (sample.value.value_or(0) != 0 || (sample.summary.weight > 0 && sample.summary.share > 0)) {
            busy.include(toSeconds(measure.samples[index == 0 ? 0 : index - 1].time));
            busy.include(toSeconds(measure.samples[std::min(index + 1, measure.samples.size() - 1)].time));
        }
    }
    for (const Observation& observation : measure.observations) {
        busy.include(toSeconds(observation.time));
    }
    if (busy.empty() || busy.high - busy.low > 0.6 * (whole.high - whole.low)) {
        return whole;
    }
    const double margin = std::max((busy.high - busy.low) / 10, 1.0);
    // The wait before anybody stirs is part of the picture, unless it would take up most of it.
    const bool keepsStart = busy.low - whole.low < 10 * margin;
    return {keepsStart ? whole.low : busy.low - margin, std::min(busy.high + margin, whole.high)};
}

/// A count is drawn in steps. From samples that are far apart, those would show a number long after it had changed.
bool goesInSteps(const MeasureResult& measure) {
    const MeasureRecord& record = measure.record;
    const bool isSparse =
        measure.samples.size() > 1 && measure.samples[1].time - measure.samples[0].time > fromSeconds(1);
    return !isSparse && record.kind != MeasureKind::Density && record.kind != MeasureKind::Speed &&
           (record.kind != MeasureKind::Expression || record.isCondition);
}

/// It may lie between two samples.
std::optional<Point> peakOf(const MeasureFigures& figures) {
    const MeasureFigure* peak = figures.find("peak");
    const MeasureFigure* when = figures.find("peak_at");
    if (peak == nullptr || when == nullptr || !peak->value || !when->value || !std::isfinite(*peak->value) ||
        *peak->value == 0) {
        return std::nullopt;
    }
    return Point{*when->value, *peak->value};
}

/// Writes the figures and charts of one measure that has samples.
class MeasureCharts {
public:
    MeasureCharts(Page& page, const Subject& subject, const MeasureResult& measure)
        : page_(page), subject_(subject), measure_(measure), shown_(timeOfInterest(measure)) {}

    void addSamples(const MeasureFigures& figures) {
        Series series;
        for (const MeasureSample& sample : measure_.samples) {
            if (const double time = toSeconds(sample.time); time >= shown_.low && time <= shown_.high) {
                series.push_back({time, sample.value.value_or(kGap)});
            }
        }
        const std::optional<Point> peak = peakOf(figures);
        if (peak) {
            series.insert(std::ranges::lower_bound(series, peak->x, {}, &Point::x), *peak);
        }
        const MeasureRecord& record = measure_.record;
        const std::string title = page_.say(sampleLabelOf(record));
        Chart chart = subject_.chartOver(page_, shown_, valueScale(heightsOf(series), record.dimension, title));
        if (record.kind == MeasureKind::Speed) {
            chart.line(series, "series0");
        } else {
            chart.area(goesInSteps(measure_) ? asSteps(series) : series, "series0");
        }
        if (peak) {
            chart.callOut(*peak, amount({peak->y, record.dimension}));
        }
        add(chart, messages::kReportSamplesCaption(record.name, title));
    }

    void addFlow() {
        const double width = roundTimeStep((shown_.high - shown_.low) / 60);
        const double offset = subject_.clock.offset();
        std::map<double, double> counts;
        for (const Observation& crossing : measure_.observations) {
            ++counts[std::floor((toSeconds(crossing.time) + offset) / width) * width - offset];
        }
        Series bars;
        bars.reserve(counts.size());
        for (const auto& [start, count] : counts) {
            bars.push_back({start, count / width});
        }
        Extent heights = heightsOf(bars);
        heights.whole = false;
        const MeasureRecord& record = measure_.record;
        Chart chart =
            subject_.chartOver(page_, shown_, valueScale(heights, record.dimension, page_.say(sampleLabelOf(record))));
        chart.bars(bars, width, "series0");
        add(chart, messages::kReportFlowCaption(record.name, spanOfTime(width)));
    }

    void addCrossings(const MeasureFigures& figures) {
        std::array<Series, 2> ways{Series{{shown_.low, 0}}, Series{{shown_.low, 0}}};
        for (const Observation& crossing : measure_.observations) {
            Series& way = ways[crossing.value > 0 ? 0 : 1];
            way.push_back({toSeconds(crossing.time), way.back().y + 1});
        }
        const Extent heights{0, std::max(ways[0].back().y, ways[1].back().y)};
        Chart chart =
            subject_.chartOver(page_, shown_, valueScale(heights, {}, page_.say(messages::kReportCrossingsSoFar)));
        std::vector<LegendEntry> legend;
        for (std::size_t way = 0; way < ways.size(); ++way) {
            const MeasureFigure* figure = figures.find(way == 0 ? "forward" : "backward");
            if (ways[way].size() > 1 && figure != nullptr) {
                legend.push_back({"series" + std::to_string(legend.size()), page_.say(figure->label)});
                ways[way].push_back({shown_.high, ways[way].back().y});
                chart.line(asSteps(ways[way]), legend.back().style);
            }
        }
        add(chart, messages::kReportCrossingsCaption(measure_.record.name), legendOf(legend));
    }

    void addTimes(const Wording& label) {
        Distribution times{{}, kDuration, page_.say(label), page_.say(messages::kReportNumber)};
        std::ranges::transform(measure_.observations, std::back_inserter(times.values), &Observation::value);
        std::erase_if(times.values, [](double value) { return !std::isfinite(value); });
        times.beyond = measure_.record.kind == MeasureKind::Clearing ? measure_.shortfalls.size() : 0;
        if (times.values.size() > 1) {
            const Message caption =
                messages::kReportTimesCaption(measure_.record.name, times.title, times.values.size());
            page_.add(page_.figure(chartsOf(page_, std::move(times)), page_.say(caption)));
        }
    }

private:
    void add(const Chart& chart, const Message& caption, const Markup& legend = {}) {
        const Extent whole = timeMeasured(measure_);
        const std::string text = page_.say(caption);
        const bool isZoomed = shown_.low > whole.low || shown_.high < whole.high;
        page_.add(page_.figure(chart.markup(text), isZoomed ? text + " " + page_.say(messages::kReportZoomed) : text,
                               legend));
    }

    Page& page_;
    const Subject& subject_;
    const MeasureResult& measure_;
    Extent shown_;
};

void addShortfalls(Page& page, const Subject& subject, const MeasureResult& measure) {
    std::vector<std::string> names;
    std::set<ActorId> seen;
    for (const Shortfall& shortfall : measure.shortfalls) {
        if (seen.insert(shortfall.actor).second) {
            names.push_back(subject.nameOf(shortfall.actor));
        }
    }
    if (measure.record.kind == MeasureKind::Clearing && !names.empty()) {
        page.add(styled("p", "caution", page.say(messages::kReportNeverOut(page.some(names, 20)))));
        page.alert(messages::kReportNeverCleared(measure.record.name, names.size()), "measures");
    }
}

std::string definitionOf(const Page& page, const MeasureRecord& record) {
    std::string text = page.sentence(record.definition);
    if (const std::size_t at = text.find(" m^2"); at != std::string::npos) {
        text.replace(at, 4, "\u00a0m²");
    }
    return text;
}

void addMeasure(Page& page, const Subject& subject, const MeasureResult& measure) {
    const MeasureRecord& record = measure.record;
    const MeasureFigures figures = figuresOf(measure);
    const Markup about = record.about.empty() ? Markup() : element("p", page.prose(record.about));
    Markup top = element("h3", record.name) + about + styled("p", "definition", definitionOf(page, record));
    if (measure.samples.empty()) {
        page.add(top + styled("p", "caution", page.say(messages::kReportNeverBegan)));
        return;
    }
    std::vector<Card> cards(figures.figures.size());
    std::ranges::transform(figures.figures, cards.begin(),
                           [&](const MeasureFigure& figure) { return cardOf(page, subject, figure); });
    top += styled("p", "note",
                  page.say(messages::kReportMeasuredFrom(subject.clock.at(measure.samples.front().time),
                                                         subject.clock.at(measure.samples.back().time))));
    page.add(styled("div", "measure", top + cardsOf(cards, "figures")));
    addShortfalls(page, subject, measure);

    MeasureCharts charts(page, subject, measure);
    if (record.kind != MeasureKind::Flow) {
        charts.addSamples(figures);
        if (const std::optional<Wording> label = observationLabelOf(record.kind)) {
            charts.addTimes(*label);
        }
    } else if (!measure.observations.empty()) {
        charts.addFlow();
        charts.addCrossings(figures);
    }
}

} // namespace

Card headlineOf(const Page& page, const Subject& subject, const MeasureResult& measure) {
    const Card card = cardOf(page, subject, figuresOf(measure).headline());
    const bool neverCleared = measure.record.kind == MeasureKind::Clearing && !measure.shortfalls.empty();
    return {measure.record.name, neverCleared ? page.say(messages::kReportNotCleared) : card.value, card.title};
}

void addMeasures(Page& page, const Subject& subject) {
    if (!subject.measures.empty()) {
        page.section("measures", messages::kReportMeasures());
    }
    for (const MeasureResult& measure : subject.measures) {
        addMeasure(page, subject, measure);
    }
}

} // namespace troupe::reporting
