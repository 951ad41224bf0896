#include "editors/common/time_text.h"

#include "core/authoring/typed_values.h"
#include "core/program/run_options.h"

#include <QRegularExpression>

#include <cmath>

namespace troupe {
namespace {

constexpr double kDay = 24 * 3600;

/// The first time from the start of the take at which its clock shows that.
std::optional<double> readTimeOfDay(Clock clock, const QString& text) {
    static const QRegularExpression kPattern(R"(^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$)");
    const auto secondsOf = [](const QRegularExpressionMatch& time) {
        return time.captured(1).toInt() * 3600 + time.captured(2).toInt() * 60 + time.captured(3).toDouble();
    };
    const QRegularExpressionMatch typed = kPattern.match(text);
    if (!clock.hasWallClock() || !typed.hasMatch()) {
        return std::nullopt;
    }
    clock.setFormat({});
    return std::fmod(secondsOf(typed) - secondsOf(kPattern.match(clock.timeAt(0.0))) + kDay, kDay);
}

} // namespace

qint64 frameAt(double seconds, int framesPerSecond) {
    return static_cast<qint64>(std::floor((seconds + 0.501 / kTicksPerSecond) * framesPerSecond));
}

double snapped(double seconds, TimeFormat format) {
    const double rate = format.style == TimeStyle::Frames ? format.framesPerSecond : 10;
    return std::round(seconds * rate) / rate;
}

std::optional<double> readTime(const Clock& clock, const QString& typed, double length) {
    static const QRegularExpression kFrames(R"(^(?:(f|frame)\s*)?(\d{1,10})\s*(f|frames?)?$)");
    const QString text = typed.trimmed().toLower().replace(',', '.');
    const QRegularExpressionMatch frames = kFrames.match(text);
    if (frames.hasMatch() &&
        (clock.format().style == TimeStyle::Frames || frames.hasCaptured(1) || frames.hasCaptured(3))) {
        return frames.captured(2).toDouble() / clock.format().framesPerSecond;
    }
    if (clock.hasWallClock() && isPlainlyTimeOfDay(text.toStdString())) {
        const auto seconds = static_cast<int>(readTimeOfDay(text.toStdString())->count());
        return readTimeOfDay(clock, QTime(0, 0).addSecs(seconds).toString("HH:mm:ss"));
    }
    const std::optional<double> ofDay = readTimeOfDay(clock, text);
    const std::optional<Ticks> elapsed = parseTime(text.toStdString());
    const bool meansElapsed = elapsed && (!ofDay || (*ofDay > length && toSeconds(*elapsed) <= length));
    return meansElapsed ? std::optional(toSeconds(*elapsed)) : ofDay;
}

} // namespace troupe
