#include "app/studio/render_options.h"

#include "app/studio/window/film/film_words.h"
#include "core/base/enum_names.h"
#include "core/calendar/time_of_day.h"
#include "core/program/run_options.h"
#include "editors/common/time_text.h"
#include "editors/common/wording.h"
#include "viewport/film/frame_pattern.h"

#include <QRegularExpression>

namespace troupe {
namespace {

[[noreturn]] void refuseUsage(const QString& reason) {
    throw RenderRefusal{RenderRefusal::kWrongUsage, reason};
}

[[noreturn]] void refuseInput(const QString& reason) {
    throw RenderRefusal{RenderRefusal::kBadInput, reason};
}

template <typename Enum>
QString listOf() {
    QStringList names;
    for (const std::string_view name : namesOf(Enum{})) {
        names << toQt(name);
    }
    return names.join(", ");
}

} // namespace

RenderOptions::RenderOptions(const QStringList& arguments) {
    declare();
    if (!parser_.parse(arguments)) {
        refuseUsage(parser_.errorText());
    }
    if (parser_.isSet("help")) {
        return;
    }
    if (parser_.positionalArguments().size() != 2 || !parser_.isSet("output")) {
        refuseUsage(tr("Name one take, and the picture or film to write with -o."));
    }
    readOutput();
    readPicture();
    readFrames();
    readHeat();
    for (const char* option : {"at", "from", "to", "heat-from", "heat-to"}) {
        std::ignore = timeOf(option, nullptr);
    }
}

void RenderOptions::declare() {
    parser_.addOptions({
        {{"o", "output"}, tr("A .png, an .mp4, or numbered pictures such as frames/shot-####.png"), "FILE"},
        {"at", tr("From the start of the run; 0s by default"), "TIME", "0s"},
        {"camera", tr("One that the scenario names, Film or Map; the film by default"), "NAME"},
        {"level", tr("Cuts away the floors above this level, which may be Ground"), "NAME"},
        {"size", tr("In pixels; 1920x1080 by default"), "WIDTHxHEIGHT", "1920x1080"},
        {"fps", tr("Frames a second, such as 25, 29.97 or 24000/1001; 24 by default"), "RATE", "24"},
        {"from", tr("The time of a film's first frame, such as 10s, 240f or 9am; 0s by default"), "TIME", "0s"},
        {"to", tr("The film ends just before this time; the end of the take by default"), "TIME", "0s"},
        {"speed", tr("Seconds of the take in a second of film: 60 for a time-lapse, 0.5 for slow motion"), "FACTOR",
         "1"},
        {"burn-in", tr("Writes these on each frame, with commas between: camera, frame, timecode, clock"), "LIST"},
        {"first-frame", tr("The number of the first frame; 1 by default"), "NUMBER", "1"},
        {"keep-other-frames", tr("Leaves numbered pictures that the film does not replace where they are")},
        {"heat-map", tr("Lays a heat map on the floors, with its legend: %1").arg(listOf<HeatKind>()), "KIND"},
        {"heat-from", tr("Where the heat map begins; 0s by default"), "TIME", "0s"},
        {"heat-to", tr("Where it ends; the end of the take by default"), "TIME", "0s"},
        {"heat-colours", tr("For a heat map of density: %1").arg(listOf<HeatColours>()), "NAME", "even"},
        {{"h", "help"}, tr("Print this help")},
    });
    parser_.setApplicationDescription(tr("Draws one moment of a take, or a film of it, in full quality."));
    parser_.addPositionalArgument("TAKE", tr("A .take file"), "render TAKE");
}

void RenderOptions::refuseValue(const QString& option, const QString& pattern) const {
    refuseUsage(pattern.arg("--" + option, parser_.value(option)));
}

void RenderOptions::readOutput() {
    order_.output = parser_.value("output");
    if (!order_.isMovie() && !order_.output.endsWith(".png", Qt::CaseInsensitive)) {
        refuseUsage(tr("-o: '%1' does not end in .png or .mp4.").arg(order_.output));
    }
    if (parser_.isSet("at") && parser_.isSet("from")) {
        refuseUsage(tr("Give either --at or --from."));
    }
    const bool oneMoment = parser_.isSet("at") && !parser_.isSet("to");
    wantsStill_ = !order_.isMovie() && (oneMoment || !FramePattern::in(order_.output));
    for (const char* option : {"from", "to", "speed", "keep-other-frames"}) {
        if (wantsStill_ && parser_.isSet(option)) {
            refuseUsage(
                tr("--%1 is for a film. Write an .mp4 or numbered pictures such as shot-####.png, and begin it with "
                   "--from in place of --at.")
                    .arg(option));
        }
    }
    order_.keepsOtherFrames = parser_.isSet("keep-other-frames");
}

void RenderOptions::readPicture() {
    const auto match = QRegularExpression(R"(^(\d+)x(\d+)$)").match(parser_.value("size"));
    const PictureSize size = order_.size = {match.captured(1).toInt(), match.captured(2).toInt()};
    if (std::min(size.width, size.height) < kSmallestFilmSide || std::max(size.width, size.height) > kLongestFilmSide) {
        refuseUsage(tr("--size: '%3' is not a size such as 1920x1080, with sides from %1 to %2.")
                        .arg(kSmallestFilmSide)
                        .arg(kLongestFilmSide)
                        .arg(parser_.value("size")));
    }
    const std::optional<BurnIn> burnIn = readBurnIn(parser_.values("burn-in").join(','));
    if (!burnIn) {
        refuseValue("burn-in", tr("%1: '%2' is not a list of camera, frame, timecode or clock, with commas between."));
    }
    order_.burnIn = *burnIn;
}

void RenderOptions::readFrames() {
    const std::optional<FrameRate> rate = readFrameRate(parser_.value("fps"));
    if (!rate) {
        refuseValue("fps", tr("%1: '%2' is not a rate such as 24, 29.97 or 24000/1001, from 0.01 to 1000."));
    }
    const std::optional<double> speed = readFilmSpeed(parser_.value("speed"));
    if (!speed) {
        refuseValue("speed", tr("%1: '%2' is not a factor from 0.01 to 100000."));
    }
    order_.times = {.rate = *rate, .speed = *speed};
    bool isNumber = false;
    order_.firstFrame = parser_.value("first-frame").toInt(&isNumber);
    if (!isNumber || order_.firstFrame < 0 || order_.firstFrame > kLargestFirstFrame) {
        refuseValue("first-frame", tr("%1: '%2' is not a whole number from 0 to 999999999."));
    }
}

template <typename Enum>
Enum RenderOptions::choiceOf(const QString& option) const {
    const std::optional<Enum> choice = enumNamed<Enum>(parser_.value(option).toStdString());
    if (!choice) {
        refuseUsage(tr("--%1: '%2' is not one of: %3.").arg(option, parser_.value(option), listOf<Enum>()));
    }
    return *choice;
}

void RenderOptions::readHeat() {
    for (const char* option : {"heat-from", "heat-to", "heat-colours"}) {
        if (parser_.isSet(option) && !parser_.isSet("heat-map")) {
            refuseUsage(tr("--%1 needs --heat-map.").arg(option));
        }
    }
    if (!parser_.isSet("heat-map")) {
        return;
    }
    const HeatOrder heat{choiceOf<HeatKind>("heat-map"), choiceOf<HeatColours>("heat-colours")};
    if (heat.colours != HeatColours::Even && !isDensity(heat.kind)) {
        refuseValue("heat-colours", tr("%1: '%2' is only for mean-density and peak-density."));
    }
    heat_ = heat;
}

double RenderOptions::timeOf(const QString& option, const TakeHeader* header) const {
    const QString typed = parser_.value(option);
    if (const std::optional<Ticks> time = parseTime(typed.toStdString()); time && *time >= Ticks{}) {
        return toSeconds(*time);
    }
    if (const std::optional<double> time = readFrameTime(typed, order_.times.rate)) {
        return *time;
    }
    if (!isPlainlyTimeOfDay(typed.toStdString())) {
        refuseValue(option, tr("%1: '%2' is not a time such as 42s, 2min, 1:30, 240f or 9am."));
    }
    if (header == nullptr) {
        return 0;
    }
    const Clock clock(*header);
    const std::optional<double> time = clock.hasWallClock() ? readTime(clock, typed, 0) : std::nullopt;
    if (!time) {
        refuseInput(tr("%1: the scenario does not say when it starts, so it has no %2.").arg(takeFile(), typed));
    }
    return *time;
}

double RenderOptions::recordedTime(const QString& option, const Take& take) const {
    const double time = timeOf(option, &take.header());
    const double end = toSeconds(std::max(take.recordedUntil(), Ticks{}));
    // A film may stop at the first frame that the take no longer has.
    const FrameRate rate = order_.times.rate;
    const bool endsWithinFrame =
        option == "to" && readFrameTime(parser_.value(option), rate) && rate.timeOf(rate.frameAt(time) - 1) < end;
    if (time <= end || endsWithinFrame) {
        return std::min(time, end);
    }
    const QString typed = parser_.value(option);
    const Clock clock(take.header());
    if (!parseTime(typed.toStdString()) && isPlainlyTimeOfDay(typed.toStdString())) {
        refuseInput(tr("%1: the take runs from %2 to %3, so it has no %4.")
                        .arg(takeFile(), clock.timeAt(0.0), clock.timeAt(end), typed));
    }
    const QString reason =
        tr("%1: the take ends at %2 s, which is before %3.").arg(takeFile(), toQt(formatNumber(end)), typed);
    refuseInput(clock.hasWallClock() && typed.contains(':') ? reason + ' ' + tr("For a time of day, add am or pm.")
                                                            : reason);
}

Viewpoint RenderOptions::viewpointIn(const TakeHeader& header, Ticks from, Ticks to) const {
    Viewpoint viewpoint{.level = parser_.value("level")};
    if (const QStringList levels = levelNames(header, from, to);
        parser_.isSet("level") && !levels.contains(viewpoint.level)) {
        refuseInput(
            tr("%1: there is no level '%2'. Choose from: %3.").arg(takeFile(), viewpoint.level, levels.join(", ")));
    }
    const QString name = parser_.value("camera");
    QStringList cameras = cameraNames(header, from, to);
    if (cameras.contains(name)) {
        viewpoint.kind = Viewpoint::Kind::Named;
        viewpoint.name = name;
    } else if (name == "Map") {
        viewpoint.kind = Viewpoint::Kind::Map;
    } else if (parser_.isSet("camera") && name != "Film") {
        cameras.prepend(header.layoutAt(from).cuts.empty() ? "Map" : "Map, Film");
        refuseInput(tr("%1: there is no camera '%2'. Choose from: %3.").arg(takeFile(), name, cameras.join(", ")));
    }
    return viewpoint;
}

FilmOrder RenderOptions::orderFor(const Take& take) const {
    FilmOrder order = order_;
    FrameTimes& times = order.times;
    times.from = recordedTime(parser_.isSet("from") ? "from" : "at", take);
    times.to = wantsStill_           ? times.from
               : parser_.isSet("to") ? recordedTime("to", take)
                                     : toSeconds(take.recordedUntil());
    if (!wantsStill_ && times.count() == 0) {
        if (parser_.isSet("to")) {
            refuseValue("to", tr("%1: '%2' is not after the start of the film."));
        }
        refuseInput(tr("%1: the take ends at %2 s, which leaves nothing to film.")
                        .arg(takeFile(), toQt(formatNumber(times.from))));
    }
    order.viewpoint = viewpointIn(take.header(), fromSeconds(times.from), fromSeconds(times.to));
    return order;
}

std::optional<HeatOrder> RenderOptions::heatFor(const Take& take) const {
    std::optional<HeatOrder> heat = heat_;
    if (!heat) {
        return heat;
    }
    const bool hasEnd = parser_.isSet("heat-to");
    heat->span = {fromSeconds(recordedTime("heat-from", take)),
                  hasEnd ? fromSeconds(recordedTime("heat-to", take)) : take.recordedUntil()};
    if (hasEnd && heat->span.end <= heat->span.begin) {
        refuseValue("heat-to", tr("%1: '%2' is not after the start of the heat map."));
    }
    return heat;
}

} // namespace troupe
