#include "app/studio/window/study/study_plot.h"

#include "app/studio/window/study/study_words.h"
#include "core/calendar/time_of_day.h"
#include "editors/common/wording.h"

#include <QCoreApplication>

#include <cmath>
#include <numeric>

namespace troupe {
namespace {

using Axis = StudyPlot::Axis;
using Shape = StudyPlot::Shape;

/// As many as there are colours.
constexpr std::size_t kMostSeries = 8;
constexpr std::size_t kMostLabels = 10;
/// A sweep of the clock that has this many whole hours is labelled with those.
constexpr std::size_t kFewestHours = 4;
constexpr int kStepsUp = 5;
/// Of an axis, so that what lies at its end is not cut in half.
constexpr double kMargin = 0.04;

struct PlotWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::PlotWords)
};

struct Extent {
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    [[nodiscard]] bool empty() const { return low > high; }
};

QString shortened(const QString& text, qsizetype letters) {
    return text.size() > letters ? text.left(letters - 1) + "…" : text;
}

QString titleOf(const StudyFigure& figure) {
    return withUnitOf(figure, shortened(worded(figure.label), 60));
}

/// Every nth, where n suits both tens and the minutes of an hour, and none that would touch the one before.
std::vector<AxisLabel> thinned(const std::vector<AxisLabel>& all, double width) {
    constexpr std::array<std::size_t, 10> kStrides{1, 2, 3, 4, 6, 10, 12, 20, 30, 60};
    const std::size_t least = (all.size() + kMostLabels - 1) / kMostLabels;
    const auto* round = std::ranges::lower_bound(kStrides, least);
    const std::size_t stride = round != kStrides.end() ? *round : (least + 59) / 60 * 60;
    std::vector<AxisLabel> kept;
    for (std::size_t index = 0; index < all.size(); index += stride) {
        if (kept.empty() || all[index].value - kept.back().value > width / (2 * kMostLabels)) {
            kept.push_back(all[index]);
        }
    }
    return kept;
}

bool isWholeHour(const VariedValue& value) {
    const auto time = value.isTimeOfDay() ? readTimeOfDay(value.text) : std::nullopt;
    return time && time->count() % 3600 == 0;
}

/// Labelled with the values as they were asked for, so that times of day and the author's own units show.
Axis axisOf(const Variation& variation, const std::vector<double>& places) {
    const auto letters = static_cast<qsizetype>(110 / std::min(places.size(), kMostLabels));
    std::vector<AxisLabel> labels(places.size());
    std::vector<AxisLabel> hours;
    for (std::size_t index = 0; index < places.size(); ++index) {
        labels[index] = {places[index], shortened(variedValueText(variation.values[index]), letters)};
        if (isWholeHour(variation.values[index])) {
            hours.push_back(labels[index]);
        }
    }
    std::ranges::sort(labels, {}, &AxisLabel::value);
    const double width = labels.back().value - labels.front().value;
    const double margin = variation.values.front().number && width > 0 ? width * kMargin : 0.5;
    const bool byTheHour = labels.size() > kMostLabels && hours.size() >= kFewestHours;
    std::ranges::sort(hours, {}, &AxisLabel::value);
    return {labels.front().value - margin, labels.back().value + margin, thinned(byTheHour ? hours : labels, width),
            shortened(toQt(variation.setting), 80)};
}

/// The plot of a study that varies something.
class VariantPlotter {
public:
    VariantPlotter(const FigureInView& view, std::size_t across)
        : view_(view),
          design_(view.digest->design()),
          across_(across),
          variation_(design_.variations[across]),
          scale_(scaleOfFigure(view.figure())),
          places_(variation_.values.size()) {
        for (std::size_t later = across + 1; later < design_.variations.size(); ++later) {
            stride_ *= design_.variations[later].values.size();
        }
        for (std::size_t index = 0; index < places_.size(); ++index) {
            places_[index] = variation_.values[index].number.value_or(Quantity{static_cast<double>(index)}).value;
        }
    }

    StudyPlot plot() {
        plot_.shape = variation_.values.front().number ? Shape::Lines : Shape::Bars;
        plot_.across = axisOf(variation_, places_);
        chooseCombinations();
        for (const std::size_t combination : combinations_) {
            addSeries(combination);
        }
        addDots();
        fitUpwards();
        return std::move(plot_);
    }

private:
    [[nodiscard]] std::size_t variantAt(std::size_t combination, std::size_t value) const {
        return (combination / stride_ * places_.size() + value) * stride_ + combination % stride_;
    }

    [[nodiscard]] bool isWorseThan(std::size_t one, std::size_t other) const {
        return isWorse(view_.summaryOf(one), view_.summaryOf(other), view_.figure(), view_.worst);
    }

    /// It would be only a colour in the key, and a gap among the bars.
    [[nodiscard]] bool hasFailedThroughout(std::size_t combination) const {
        std::size_t failed = 0;
        for (std::size_t value = 0; value < places_.size(); ++value) {
            const std::size_t variant = variantAt(combination, value);
            if (view_.summaryOf(variant).count + view_.summaryOf(variant).missing > 0) {
                return false;
            }
            failed += view_.digest->variants()[variant].failed;
        }
        return failed > 0;
    }

    void chooseCombinations() {
        combinations_.resize(design_.variantCount() / places_.size());
        std::iota(combinations_.begin(), combinations_.end(), std::size_t{0});
        const auto hasFailed = [&](std::size_t combination) { return hasFailedThroughout(combination); };
        if (!std::ranges::all_of(combinations_, hasFailed)) {
            std::erase_if(combinations_, hasFailed);
        }
        if (combinations_.size() <= kMostSeries) {
            return;
        }
        std::vector<std::size_t> worst(design_.variantCount() / places_.size());
        for (const std::size_t combination : combinations_) {
            worst[combination] = variantAt(combination, 0);
            for (std::size_t value = 1; value < places_.size(); ++value) {
                const std::size_t variant = variantAt(combination, value);
                worst[combination] = isWorseThan(variant, worst[combination]) ? variant : worst[combination];
            }
        }
        std::ranges::stable_sort(
            combinations_, [&](std::size_t one, std::size_t other) { return isWorseThan(worst[one], worst[other]); });
        plot_.seriesLeftOut = combinations_.size() - kMostSeries;
        combinations_.resize(kMostSeries);
        std::ranges::sort(combinations_);
    }

    [[nodiscard]] QString nameOfSeries(std::size_t combination) const {
        const std::vector<VariedValue> values = design_.valuesOf(variantAt(combination, 0));
        QStringList parts;
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (index != across_) {
                parts << QString("%1 = %2").arg(toQt(design_.variations[index].setting),
                                                variedValueText(values[index]));
            }
        }
        return parts.join(", ");
    }

    /// The bars of one choice stand side by side.
    [[nodiscard]] double barWidth() const {
        return plot_.shape == Shape::Bars ? StudyPlot::kBarsWidth / static_cast<double>(combinations_.size()) : 0;
    }

    [[nodiscard]] double placeOf(std::size_t series, std::size_t value) const {
        return places_[value] +
               barWidth() * (static_cast<double>(series) + 0.5 - static_cast<double>(combinations_.size()) / 2);
    }

    void addSeries(std::size_t combination) {
        StudyPlot::Series series{nameOfSeries(combination)};
        for (std::size_t value = 0; value < places_.size(); ++value) {
            const FigureSummary& summary = view_.summaryOf(variantAt(combination, value));
            const double x = placeOf(plot_.series.size(), value);
            if (plot_.shape == Shape::Bars) {
                series.bars.append(summary.mean.value_or(0) * scale_);
            }
            if (summary.mean) {
                series.means.push_back({{x, *summary.mean * scale_}});
            }
            if (summary.mean && summary.confidence) {
                series.means.back().interval =
                    QLineF(x, summary.confidence->low * scale_, x, summary.confidence->high * scale_);
            }
        }
        std::ranges::sort(series.means, {}, [](const StudyPlot::Mean& mean) { return mean.at.x(); });
        plot_.series.push_back(std::move(series));
    }

    /// The seeds stand a little apart, so that those with equal values can be seen and clicked.
    void addDots() {
        const double room = (plot_.across.high - plot_.across.low) / static_cast<double>(places_.size());
        const double spread = plot_.shape == Shape::Bars
                                  ? barWidth() * 0.6
                                  : std::min(room * 0.3, (plot_.across.high - plot_.across.low) * 0.025);
        const auto seeds = static_cast<double>(design_.seeds.size());
        const std::vector<std::size_t>& rows = view_.digest->finishedRows();
        for (std::size_t place = 0; place < rows.size(); ++place) {
            const std::size_t variant = design_.variantOf(rows[place]);
            const std::size_t combination = variant / stride_ / places_.size() * stride_ + variant % stride_;
            const auto series =
                static_cast<std::size_t>(std::ranges::find(combinations_, combination) - combinations_.begin());
            const std::optional<double> value = view_.digest->valueAt(place, view_.index);
            const bool isNever = view_.figure().noValueMeansNever && !view_.digest->failures().contains(rows[place]);
            if (series < combinations_.size() && (value || isNever)) {
                const double aside = (static_cast<double>(rows[place] % design_.seeds.size()) + 0.5) / seeds - 0.5;
                const double x = placeOf(series, variant / stride_ % places_.size()) + aside * spread;
                plot_.dots.push_back({{x, value.value_or(0) * scale_}, rows[place], series, value});
            }
        }
    }

    /// The interval of two or three runs can be so wide that it would flatten all else, and is then cut off.
    void fitUpwards() {
        Extent values;
        for (const StudyPlot::Dot& dot : plot_.dots) {
            if (dot.value) {
                values.include(dot.at.y());
            }
        }
        values = values.empty() ? Extent{0, 1} : values;
        const double reach = (values.high - values.low) / 2;
        const double floor = values.low >= 0 ? std::max(0.0, values.low - reach) : values.low - reach;
        Extent shown = values;
        for (const StudyPlot::Series& series : plot_.series) {
            for (const StudyPlot::Mean& mean : series.means) {
                const QLineF interval = mean.interval.value_or(QLineF(mean.at, mean.at));
                shown.include(std::max(interval.y1(), floor));
                shown.include(std::min(interval.y2(), values.high + reach));
            }
        }
        if (plot_.shape == Shape::Bars) {
            shown.include(0);
        }
        const double leastStep = view_.figure().sort == FigureSort::Count ? 1 : 0;
        const RoundScale scale = RoundScale::around(shown.low, shown.high, kStepsUp, leastStep);
        plot_.up = {scale.low, scale.high, scale.labels(), titleOf(view_.figure())};
        addNever(scale.high + scale.step * 0.7);
        const double margin = (plot_.up.high - plot_.up.low) * kMargin;
        plot_.up.high += margin;
        plot_.up.low -= plot_.shape == Shape::Bars && scale.low == 0 ? 0 : margin;
    }

    void addNever(double height) {
        for (StudyPlot::Dot& dot : plot_.dots) {
            if (!dot.value) {
                dot.at.setY(height);
                plot_.up.high = height;
            }
        }
        if (plot_.up.high == height) {
            plot_.up.labels.push_back({height, PlotWords::tr("Never")});
        }
    }

    const FigureInView& view_;
    const StudyDesign& design_;
    std::size_t across_;
    const Variation& variation_;
    double scale_;
    /// Of each of the variation's values, across the chart.
    std::vector<double> places_;
    /// From one variant to that with the variation's next value.
    std::size_t stride_ = 1;
    /// Of the values of the other variations: one for each series.
    std::vector<std::size_t> combinations_;
    StudyPlot plot_;
};

/// Its horizontal axis counts the bins, which are centred on whole numbers. Runs that never came to it get the last.
StudyPlot histogramOf(const FigureInView& view) {
    const FigureSummary& summary = view.summaryOf(0);
    const double scale = scaleOfFigure(view.figure());
    const double lowest = summary.lowest ? summary.lowest->value * scale : 0;
    const double highest = summary.highest ? summary.highest->value * scale : 0;
    const int wanted = std::clamp(static_cast<int>(2 * std::sqrt(static_cast<double>(summary.count))), 4, 30);
    RoundScale bins = RoundScale::around(lowest, highest, wanted, view.figure().sort == FigureSort::Count ? 1 : 0);
    bins.high += highest > bins.high - bins.step * 1e-6 ? bins.step : 0;
    const auto count = static_cast<qsizetype>(std::lround((bins.high - bins.low) / bins.step));
    const auto placeOf = [&](double value) { return (value * scale - bins.low) / bins.step - 0.5; };
    const bool hasNever = summary.missing > 0 && view.figure().noValueMeansNever;

    StudyPlot plot{.shape = Shape::Histogram, .series = {{.bars = QList<double>(count + (hasNever ? 2 : 0), 0)}}};
    QList<double>& bars = plot.series.front().bars;
    const std::vector<std::size_t>& rows = view.digest->finishedRows();
    for (std::size_t place = 0; place < rows.size(); ++place) {
        const std::optional<double> value = view.digest->valueAt(place, view.index);
        if (value || (hasNever && !view.digest->failures().contains(rows[place]))) {
            const double x = value ? placeOf(*value) : static_cast<double>(count + 1);
            const auto bin = static_cast<qsizetype>(std::floor(x + 0.5 + 1e-9));
            double& height = bars[std::clamp<qsizetype>(bin, 0, bars.size() - 1)];
            plot.dots.push_back({{x, height + 0.5}, rows[place], 0, value});
            ++height;
        }
    }
    const RoundScale counts = RoundScale::around(0, std::ranges::max(bars), kStepsUp, 1);
    plot.up = {0, counts.high * 1.15, counts.labels(), PlotWords::tr("Runs")};
    std::vector<AxisLabel> edges = bins.labels();
    for (AxisLabel& edge : edges) {
        edge.value = placeOf(edge.value / scale);
    }
    plot.across = {-1, static_cast<double>(bars.size()), thinned(edges, 0), titleOf(view.figure())};
    if (hasNever) {
        plot.across.labels.push_back({static_cast<double>(count + 1), PlotWords::tr("Never")});
    }
    if (summary.mean) {
        const double y = counts.high * 1.075;
        const auto& interval = summary.confidence;
        plot.series.front().means.push_back(
            {{placeOf(*summary.mean), y},
             interval ? std::optional(QLineF(placeOf(interval->low), y, placeOf(interval->high), y)) : std::nullopt});
    }
    return plot;
}

} // namespace

std::size_t usualAcross(const StudyDesign& design) {
    const auto best = std::ranges::max_element(design.variations, {}, [](const Variation& variation) {
        return std::pair(variation.values.size() > 1 && variation.values.front().number, variation.values.size());
    });
    return static_cast<std::size_t>(best - design.variations.begin());
}

StudyPlot plotStudy(const FigureInView& view, std::size_t across) {
    return view.digest->variants().size() == 1 ? histogramOf(view) : VariantPlotter(view, across).plot();
}

} // namespace troupe
