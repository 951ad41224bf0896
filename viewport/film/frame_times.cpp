#include "viewport/film/frame_times.h"

#include "core/base/units.h"

#include <QRegularExpression>

#include <array>
#include <cmath>
#include <numeric>

namespace troupe {
namespace {

/// Far more than the error of a few sums, and far less than anybody could mean.
constexpr double kSlack = 1e-6;
/// ffmpeg would round a fraction with larger terms.
constexpr std::int64_t kLargestTerm = 1'000'000;

struct NamedRate {
    const char* name;
    FrameRate rate;
};

constexpr std::array<NamedRate, 6> kTelevisionRates{{{"23.976", {24000, 1001}},
                                                     {"23.98", {24000, 1001}},
                                                     {"29.97", {30000, 1001}},
                                                     {"47.952", {48000, 1001}},
                                                     {"59.94", {60000, 1001}},
                                                     {"119.88", {120000, 1001}}}};

bool isNearlyWhole(double number) {
    return std::abs(number - std::round(number)) < kSlack;
}

} // namespace

double FrameRate::timeOf(std::int64_t frame) const {
    return static_cast<double>(frame * seconds) / static_cast<double>(frames);
}

std::int64_t FrameRate::frameAt(double time) const {
    return static_cast<std::int64_t>(std::floor(time * perSecond() + kSlack));
}

std::optional<FrameRate> readFrameRate(const QString& typed) {
    static const QRegularExpression kRate(R"(^(\d{1,7})(?:[.,](\d{1,6})|\s*/\s*(\d{1,7}))?$)");
    const QRegularExpressionMatch parts = kRate.match(typed.trimmed());
    FrameRate rate{(parts.captured(1) + parts.captured(2)).toLongLong(),
                   parts.hasCaptured(3) ? parts.captured(3).toLongLong()
                                        : std::llround(std::pow(10, parts.capturedLength(2)))};
    if (rate.seconds == 0 || rate.perSecond() < 0.01 || rate.perSecond() > 1000) {
        return std::nullopt;
    }
    for (const NamedRate& named : kTelevisionRates) {
        const double near = rate.perSecond();
        if (parts.hasCaptured(2) && (std::abs(near - QLatin1String(named.name).toDouble()) < kSlack ||
                                     std::abs(near - named.rate.perSecond()) < 1e-4)) {
            return named.rate;
        }
    }
    const std::int64_t common = std::gcd(rate.frames, rate.seconds);
    rate = {rate.frames / common, rate.seconds / common};
    return std::max(rate.frames, rate.seconds) <= kLargestTerm ? std::optional(rate) : std::nullopt;
}

QString writtenRate(FrameRate rate) {
    const QString decimal = QString::number(std::round(rate.perSecond() * 1000) / 1000, 'g', 7);
    return readFrameRate(decimal) == rate ? decimal : QStringLiteral("%1/%2").arg(rate.frames).arg(rate.seconds);
}

std::optional<double> readFilmSpeed(const QString& typed) {
    static const QRegularExpression kSpeedPattern(QStringLiteral(R"(^(\d{1,6}(?:[.,]\d{1,9})?)\s*[x×]?$)"));
    const double speed = kSpeedPattern.match(typed.trimmed()).captured(1).replace(',', '.').toDouble();
    return speed >= 0.01 && speed <= 100'000 ? std::optional(speed) : std::nullopt;
}

std::int64_t FrameTimes::count() const {
    const double frames = (to - from) * rate.perSecond() / speed;
    return to > from ? std::max<std::int64_t>(1, static_cast<std::int64_t>(std::ceil(frames - kSlack))) : 0;
}

double FrameTimes::timeOf(std::int64_t index) const {
    const double time = from + static_cast<double>(index) * speed / rate.perSecond();
    // A time that is short by its last digit would show a cut or a gesture a whole frame late.
    if (isNearlyWhole(time * kTicksPerSecond)) {
        return toSeconds(fromSeconds(time));
    }
    const double frame = time * rate.perSecond();
    return isNearlyWhole(frame) ? rate.timeOf(std::llround(frame)) : time;
}

} // namespace troupe
