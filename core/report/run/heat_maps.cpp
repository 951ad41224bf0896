#include "core/calendar/time_of_day.h"
#include "core/report/run/measure_messages.h"
#include "core/report/run/sections.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

/// As many as a plan is wide.
constexpr int kMostPixels = 760;

Markup imageOf(int width, int height, std::vector<unsigned char> pixels, const Box& place) {
    return leaf("image", {{"x", place.low.x},
                          {"y", place.low.y},
                          {"width", place.size().x},
                          {"height", place.size().y},
                          {"preserveAspectRatio", "none"},
                          {"href", pngAsDataUri(width, height, std::move(pixels))}});
}

Markup keyOf(const HeatScale& scale, const std::string& title, Point corner) {
    constexpr int kShades = 120;
    const Box bar{corner + Point{20, 16}, corner + Point{380, 28}};
    std::vector<unsigned char> pixels;
    for (int shade = 0; shade < kShades; ++shade) {
        const Colour colour = scale.colourAt((shade + 0.5) / kShades);
        pixels.insert(pixels.end(), {colour.red, colour.green, colour.blue, 255});
    }
    Markup key = textAt(bar.low - Point{0, 6}, "title", title) + imageOf(kShades, 1, std::move(pixels), bar);
    for (const HeatTick& tick : scale.ticks()) {
        key += textAt({bar.low.x + tick.share * bar.size().x, bar.high.y + 14}, "middle", tick.text);
    }
    for (const HeatTick& letter : scale.letters()) {
        key += textAt({bar.low.x + letter.share * bar.size().x, bar.high.y - 2.5}, "label small", letter.text);
    }
    return key;
}

/// The flight or the smallest named place that holds it, or else just the point.
std::string whereabouts(const Layout& layout, Position position) {
    for (const Flight& flight : layout.flights) {
        if ((flight.level == position.level || flight.upper == position.level) &&
            contains(Area{{outlineOf(flight)}}, position.point)) {
            return flight.name + " " + formatPoint(position.point);
        }
    }
    std::string name = formatPoint(position.point);
    double least = std::numeric_limits<double>::max();
    for (const Place& place : layout.places) {
        const double size = length(boundsOf(place.area).size());
        if (place.level == position.level && size < least && contains(place.area, position.point)) {
            name = place.name + " " + formatPoint(position.point);
            least = size;
        }
    }
    return name;
}

void addLevel(Page& page, const Layout& layout, const HeatMap& map, const HeatScale& scale, const LevelPlan& plan) {
    const std::span<const HeatCell> cells = map.cellsOn(plan.level());
    const std::string level = nameOfLevel(page, layout, plan.level());
    if (cells.empty()) {
        page.note(layout.storeys.empty() ? messages::kReportEmptyMap() : messages::kReportEmptyLevel(level));
        return;
    }
    HeatPicture heat = pictureOf(map, plan.level(), scale, kMostPixels);
    const Box place{plan.toPixels({heat.covers.low.x, heat.covers.high.y}),
                    plan.toPixels({heat.covers.high.x, heat.covers.low.y})};
    const HeatCell& highest = *std::ranges::max_element(cells, {}, &HeatCell::value);
    const Point spot = map.boxOf(highest).centre();
    const std::string unit = page.say(unitOf(map.kind));
    const std::string title = page.say(titleOf(map.kind));
    const std::string caption = page.say(
        messages::kReportMapCaption(layout.storeys.empty() ? title : title + ", " + level,
                                    withUnit(rounded(highest.value), unit), whereabouts(layout, {spot, plan.level()})));
    const Markup overlay = imageOf(heat.width, heat.height, std::move(heat.bytes), place);
    const Markup key =
        keyOf(scale, title + " (" + unit + ")", plan.keyCorner()) + circleAt(plan.toPixels(spot), 8, "hottest");
    page.add(page.figure(plan.beneath(overlay, key, caption), caption));
}

/// A measure of density knows only its own area, which may be empty while people crowd elsewhere.
void addDensestSpot(Page& page, const Subject& subject, const HeatMap& map, const std::vector<LevelPlan>& plans,
                    TimeSpan span) {
    const Layout& layout = subject.header().layout;
    double highest = 0;
    std::optional<Position> spot;
    for (const LevelPlan& plan : plans) {
        for (const HeatCell& cell : map.cellsOn(plan.level())) {
            if (cell.value > highest) {
                highest = cell.value;
                spot = Position{map.boxOf(cell).centre(), plan.level()};
            }
        }
    }
    if (!spot) {
        return;
    }
    const std::string level = layout.storeys.empty() ? "" : ", " + nameOfLevel(page, layout, spot->level);
    const Card card{page.qualified(messages::kReportHighestDensity()),
                    withUnit(rounded(highest), page.say(unitOf(map.kind))),
                    page.say(messages::kReportDensestSpot(whereabouts(layout, *spot) + level,
                                                          subject.clock.at(span.begin), subject.clock.at(span.end)))};
    page.conclude(cardsOf({card}, "headlines"));
}

Ticks timeInRun(ReportMoment moment, const RunClock& clock, const std::string& file) {
    if (!moment.byTheClock) {
        return moment.time;
    }
    if (!clock.onTheWall()) {
        throw Failure({file}, messages::kReportNoClock());
    }
    const auto whole = [](double seconds) { return std::chrono::seconds(std::llround(seconds)); };
    return {waitBetween(whole(clock.offset()), whole(toSeconds(moment.time))).count() * kTicksPerSecond};
}

/// The first measure says what the report is about. One that runs all day beside it does not stretch the time.
TimeSpan spanOfMeasures(const Subject& subject) {
    const auto beginsLate = [](const MeasureResult& measure) {
        return !measure.samples.empty() && measure.samples.front().time > Ticks{};
    };
    TimeSpan span{kNever, Ticks{}};
    for (const MeasureResult& measure : subject.measures) {
        if (beginsLate(subject.measures.front()) && beginsLate(measure)) {
            span = {std::min(span.begin, measure.samples.front().time),
                    std::max(span.end, measure.samples.back().time)};
        }
    }
    return span.begin < span.end ? span : TimeSpan{Ticks{}, subject.take.recordedUntil()};
}

} // namespace

TimeSpan spanOfMaps(const Subject& subject, const ReportOptions& options, const std::string& file) {
    const Ticks end = subject.take.recordedUntil();
    const TimeSpan usual = spanOfMeasures(subject);
    const auto timeOf = [&](const std::optional<ReportMoment>& moment, Ticks otherwise) {
        return moment ? timeInRun(*moment, subject.clock, file) : otherwise;
    };
    TimeSpan span{timeOf(options.from, usual.begin), std::min(timeOf(options.to, usual.end), end)};
    if (span.begin >= span.end) {
        span = {timeOf(options.from, Ticks{}), std::min(timeOf(options.to, end), end)};
    }
    if (span.begin >= span.end && (options.from || options.to)) {
        throw Failure({file}, messages::kReportEmptySpan(span.begin, span.end, end));
    }
    return span;
}

void addHeatMaps(Page& page, const Subject& subject, const std::vector<LevelPlan>& plans, TimeSpan span,
                 const Stint& stint) {
    if (plans.empty() || span.begin >= span.end ||
        std::ranges::count(subject.take.actors(), BodyKind::Person, &ActorRecord::body) == 0) {
        return;
    }
    const ReportOptions& options = stint.options;
    const std::vector usual{HeatKind::PeakDensity, HeatKind::Congestion, HeatKind::Use};
    HeatRequest request = options.heat;
    request.span = span;
    const auto onProgress = [&](double share) { stint.reach(share); };
    page.section("heat-maps", messages::kReportHeatMaps());
    page.add(styled("p", "definition",
                    page.say(messages::kReportMapSpan(subject.clock.at(span.begin), subject.clock.at(span.end)))));
    const std::vector<HeatKind>& drawn = options.maps.empty() ? usual : options.maps;
    std::vector<HeatKind> kinds = drawn;
    if (std::ranges::count(kinds, HeatKind::PeakDensity) == 0) {
        kinds.push_back(HeatKind::PeakDensity);
    }
    const std::vector<HeatMap> maps = HeatMapper(subject.take).make(kinds, request, onProgress);
    addDensestSpot(page, subject, *std::ranges::find(maps, HeatKind::PeakDensity, &HeatMap::kind), plans, span);
    for (const HeatMap& map : std::span(maps).first(drawn.size())) {
        const HeatScale scale(map, options.colours);
        page.heading(page.say(titleOf(map.kind)));
        const std::string colours = scale.colours() == HeatColours::Even
                                        ? ""
                                        : " " + page.say(messages::kReportMapColours(titleOf(scale.colours())));
        page.add(styled("p", "definition", page.say(definitionOf(map)) + colours));
        for (const LevelPlan& plan : plans) {
            addLevel(page, subject.header().layout, map, scale, plan);
        }
    }
}

} // namespace troupe::reporting
