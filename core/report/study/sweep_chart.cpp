#include "core/calendar/time_of_day.h"
#include "core/report/drawing/distribution.h"
#include "core/report/study/findings.h"
#include "core/report/study/study_report_messages.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

constexpr std::size_t kMostCurves = 6;
/// Beyond this many marks in a chart, they would touch, and bands take their place.
constexpr std::size_t kMostMarks = 64;
/// A chart draws it at its upper edge.
constexpr double kTop = std::numeric_limits<double>::max();

struct Mark {
    double x = 0;
    std::size_t variant = 0;
};

/// The variants that differ only in the setting along the x axis, in order of that.
struct Curve {
    std::string name;
    std::vector<Mark> marks;
};

bool isNumeric(const Variation& variation) {
    return variation.values.size() > 1 &&
           std::ranges::all_of(variation.values, [](const VariedValue& value) { return value.number.has_value(); });
}

/// A share is shown as a percentage.
double plotted(const StudyFigure& figure, double value) {
    return figure.sort == FigureSort::Share ? 100 * value : value;
}

/// One figure against the setting that has the most values, with a curve for each choice of the others.
class SweepChart {
public:
    SweepChart(const Page& page, const Findings& findings, std::size_t shown)
        : page_(page),
          findings_(findings),
          shown_(shown),
          figure_(findings.shownFigure(shown)),
          along_(*std::ranges::max_element(findings.design().variations, {},
                                           [](const Variation& each) { return each.values.size(); })),
          curves_(gatherCurves()),
          isCollapsed_(curves_.size() > kMostCurves) {
        if (isCollapsed_) {
            keepWorst();
        }
    }

    [[nodiscard]] Markup picture() const {
        Chart chart(xScale(), withNever(yScale()));
        for (std::size_t index = 0; index < curves_.size(); ++index) {
            draw(chart, index);
        }
        callOutWorst(chart);
        return chart.markup(caption());
    }

    [[nodiscard]] std::string caption() const {
        const std::string text = page_.say(messages::kReportSweepCaption(figure_.label, along_.setting));
        return isCollapsed_ ? text + " " + page_.say(messages::kReportSweepCollapsed) : text;
    }

    [[nodiscard]] Markup legend() const {
        std::vector<LegendEntry> entries;
        for (std::size_t index = 0; index < curves_.size() && !curves_[index].name.empty(); ++index) {
            entries.push_back({styleOf(index), curves_[index].name});
        }
        const std::string colour = curves_.size() > 1 ? "" : " series0";
        if (findings_.design().seeds.size() > 1) {
            entries.push_back({(isDense() ? "" : "dot") + colour, page_.say(messages::kReportMeanOfSeeds)});
            entries.push_back({(isDense() ? "confidence" : "box") + colour, page_.say(messages::kReportConfidence)});
            entries.push_back({(isDense() ? "range" : "whisker") + colour, page_.say(messages::kReportSeedRange)});
        }
        if (hasNever()) {
            entries.push_back({"dot never", page_.say(messages::kReportNeverKey)});
        }
        return legendOf(entries);
    }

private:
    static std::string styleOf(std::size_t curve) { return "series" + std::to_string(curve); }

    [[nodiscard]] const FigureSummary& summaryOf(Mark mark) const {
        return findings_.variants[mark.variant].figures[shown_];
    }
    [[nodiscard]] bool isNever(Mark mark) const { return figure_.noValueMeansNever && summaryOf(mark).missing > 0; }
    [[nodiscard]] bool hasNever() const {
        return std::ranges::any_of(curves_, [&](const Curve& curve) {
            return std::ranges::any_of(curve.marks, [&](Mark mark) { return isNever(mark); });
        });
    }
    [[nodiscard]] bool isDense() const {
        return isNumeric(along_) && curves_.size() * along_.values.size() > kMostMarks;
    }

    [[nodiscard]] std::vector<Curve> gatherCurves() const {
        const std::vector<Variation>& variations = findings_.design().variations;
        const bool byNumber = isNumeric(along_);
        std::map<std::string, std::size_t> known;
        std::vector<Curve> curves;
        for (std::size_t variant = 0; variant < findings_.variants.size(); ++variant) {
            const std::vector<VariedValue> values = findings_.design().valuesOf(variant);
            std::string name;
            for (std::size_t index = 0; index < variations.size(); ++index) {
                if (&variations[index] != &along_) {
                    name.append(name.empty() ? "" : ", ")
                        .append(variations[index].setting)
                        .append(" = ")
                        .append(values[index].text);
                }
            }
            const auto [found, isNew] = known.try_emplace(name, curves.size());
            if (isNew) {
                curves.push_back({name, {}});
            }
            std::vector<Mark>& marks = curves[found->second].marks;
            const Quantity number = along_.values[marks.size()].number.value_or(Quantity());
            marks.push_back({byNumber ? number.value : static_cast<double>(marks.size()), variant});
        }
        for (Curve& curve : curves) {
            std::ranges::stable_sort(curve.marks, {}, &Mark::x);
        }
        // One whose runs all failed would only be a colour in the legend.
        const auto isBlank = [&](const Curve& curve) {
            return std::ranges::none_of(curve.marks, [&](Mark mark) { return summaryOf(mark).mean || isNever(mark); });
        };
        if (!std::ranges::all_of(curves, isBlank)) {
            std::erase_if(curves, isBlank);
        }
        return curves;
    }

    void keepWorst() {
        const WorstIs usual = figure_.lowIsWorse ? WorstIs::Lowest : WorstIs::Highest;
        std::vector<Mark> worst = curves_.front().marks;
        for (const Curve& curve : curves_) {
            std::ranges::transform(curve.marks, worst, worst.begin(), [&](Mark rival, Mark soFar) {
                return isWorse(summaryOf(rival), summaryOf(soFar), figure_, shown_ == 0 ? findings_.worstIs : usual)
                           ? rival
                           : soFar;
            });
        }
        curves_ = {Curve{"", std::move(worst)}};
    }

    [[nodiscard]] Scale xScale() const {
        constexpr std::size_t kMostTicks = 12;
        const std::vector<Mark>& marks = curves_.front().marks;
        const double margin = isNumeric(along_) ? (marks.back().x - marks.front().x) /
                                                      std::min(2.0 * static_cast<double>(marks.size()), 50.0)
                                                : 0.5;
        Scale scale{.low = marks.front().x - margin, .high = marks.back().x + margin, .title = along_.setting};
        if (!isNumeric(along_) || marks.size() <= kMostTicks) {
            for (const VariedValue& value : along_.values) {
                const double x = isNumeric(along_) ? value.number.value_or(Quantity()).value
                                                   : static_cast<double>(scale.ticks.size());
                scale.ticks.push_back({x, value.text});
            }
            return scale;
        }
        if (findings_.clock.onTheWall() && namesHalfOfDay(along_.values.front().text)) {
            return timeScale({scale.low, scale.high}, findings_.clock, along_.setting);
        }
        const Dimension dimension = along_.values.front().number.value_or(Quantity()).dimension;
        const Scale round = valueScale({marks.front().x, marks.back().x, false}, dimension, along_.setting, 10);
        scale.unit = round.unit;
        std::ranges::copy_if(round.ticks, std::back_inserter(scale.ticks), [&](const Scale::Tick& tick) {
            return tick.value >= scale.low && tick.value <= scale.high;
        });
        return scale;
    }

    /// It reaches to the seeds' range. With few seeds an interval can be far wider, and is then cut off.
    [[nodiscard]] Scale yScale() const {
        Extent heights;
        for (const Curve& curve : curves_) {
            for (const Mark mark : curve.marks) {
                for (const auto& extreme : {summaryOf(mark).lowest, summaryOf(mark).highest}) {
                    heights.include(extreme ? plotted(figure_, extreme->value)
                                            : std::numeric_limits<double>::quiet_NaN());
                }
            }
        }
        const std::string title = page_.say(figure_.label);
        if (figure_.sort == FigureSort::Share) {
            Scale scale = valueScale({0, 100}, {}, title);
            scale.unit = "%";
            return scale;
        }
        const double margin =
            heights.empty() ? 0 : std::max(heights.high - heights.low, std::abs(heights.high) / 2) / 10;
        if (figure_.sort == FigureSort::Moment && findings_.clock.onTheWall() && !heights.empty()) {
            return timeScale({heights.low - margin, heights.high + margin}, findings_.clock, title, 5);
        }
        heights.include(0);
        heights.high += margin;
        return valueScale(heights, figure_.dimension, title);
    }

    /// Runs without a value get a line of their own at the top, where no number can be read off for them.
    [[nodiscard]] Scale withNever(Scale scale) const {
        if (hasNever()) {
            scale.high += (scale.high - scale.low) / 5;
            scale.ticks.push_back({scale.high, page_.say(messages::kReportNever)});
        }
        return scale;
    }

    /// In pixels. The marks of several curves stand side by side.
    [[nodiscard]] double shiftOf(std::size_t curve) const {
        return isDense() ? 0 : 9 * (static_cast<double>(curve) - static_cast<double>(curves_.size() - 1) / 2);
    }

    void draw(Chart& chart, std::size_t index) const {
        const std::string style = styleOf(index);
        const double shift = shiftOf(index);
        std::array<Series, 4> edges;
        Series means;
        for (const Mark mark : curves_[index].marks) {
            const FigureSummary& summary = summaryOf(mark);
            means.push_back(
                {mark.x, plotted(figure_, summary.mean.value_or(std::numeric_limits<double>::quiet_NaN()))});
            if (summary.mean && summary.lowest && summary.highest) {
                const auto interval =
                    summary.confidence.value_or(FigureSummary::Interval{*summary.mean, *summary.mean});
                const std::array values{summary.lowest->value, summary.highest->value, interval.low, interval.high};
                for (std::size_t edge = 0; edge < edges.size(); ++edge) {
                    edges[edge].push_back({mark.x, plotted(figure_, values[edge])});
                }
            }
        }
        if (isDense()) {
            chart.band(edges[0], edges[1], "range " + style);
            chart.band(edges[2], edges[3], "confidence " + style);
        }
        for (std::size_t at = 0; !isDense() && at < edges[0].size(); ++at) {
            chart.upright(edges[0][at].x, {edges[0][at].y, edges[1][at].y}, shift, "whisker " + style);
            chart.upright(edges[0][at].x, {edges[2][at].y, edges[3][at].y}, shift, "box " + style);
        }
        if (isNumeric(along_)) {
            chart.line(means, style, shift);
        }
        drawDots(chart, index, shift);
    }

    void drawDots(Chart& chart, std::size_t index, double shift) const {
        const std::vector<Mark>& marks = curves_[index].marks;
        const double least = (marks.back().x - marks.front().x) / 200;
        double lastNever = -kTop;
        for (const Mark mark : marks) {
            const std::optional<double> mean = summaryOf(mark).mean;
            const std::string variant = findings_.design().describeVariant(mark.variant);
            if (mean && !isDense()) {
                chart.dot({mark.x, plotted(figure_, *mean)}, shift, "dot " + styleOf(index),
                          variant + ": " + findings_.format(figure_, mean));
            }
            if (isNever(mark) && mark.x - lastNever >= least) {
                chart.dot({mark.x, kTop}, shift, "dot never", variant);
                lastNever = mark.x;
            }
        }
    }

    void callOutWorst(Chart& chart) const {
        for (std::size_t index = 0; shown_ == 0 && index < curves_.size(); ++index) {
            for (const Mark mark : curves_[index].marks) {
                if (mark.variant == findings_.verdict.worstVariant()) {
                    chart.callOut({mark.x, isNever(mark) ? kTop : plotted(figure_, summaryOf(mark).mean.value_or(0))},
                                  page_.say(messages::kReportWorst), shiftOf(index));
                }
            }
        }
    }

    const Page& page_;
    const Findings& findings_;
    std::size_t shown_;
    const StudyFigure& figure_;
    const Variation& along_;
    std::vector<Curve> curves_;
    bool isCollapsed_;
};

void addOverSeeds(Page& page, const Findings& findings, std::size_t shown) {
    const StudyFigure& figure = findings.shownFigure(shown);
    Distribution distribution{{}, figure.dimension, page.say(figure.label), page.say(messages::kReportRuns)};
    for (std::size_t row = 0; row < findings.design().runCount(); ++row) {
        const StudyRow run = findings.results.row(row);
        if (const std::optional<double> value =
                run.status == RowStatus::Done ? run.values[findings.shown[shown]] : std::nullopt) {
            distribution.values.push_back(*value);
        }
    }
    distribution.beyond = figure.noValueMeansNever ? findings.variants.front().figures[shown].missing : 0;
    // A story is met or not, and the table says how often.
    if (distribution.values.size() > 1 && (figure.origin != FigureOrigin::Story || figure.sort != FigureSort::Share)) {
        const Message caption = messages::kReportSeedsCaption(figure.label, distribution.values.size());
        page.add(page.figure(chartsOf(page, std::move(distribution)), page.say(caption)));
    }
}

} // namespace

void addStudyChart(Page& page, const Findings& findings, std::size_t shown) {
    if (findings.variants.size() == 1) {
        addOverSeeds(page, findings, shown);
        return;
    }
    const SweepChart chart(page, findings, shown);
    page.add(page.figure(chart.picture(), chart.caption(), chart.legend()));
}

} // namespace troupe::reporting
