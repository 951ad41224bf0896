#pragma once

#include <QString>

#include <optional>

namespace troupe {

/// So many frames in so many seconds, in lowest terms.
struct FrameRate {
    std::int64_t frames = 24;
    std::int64_t seconds = 1;

    [[nodiscard]] double perSecond() const { return static_cast<double>(frames) / static_cast<double>(seconds); }
    /// Frames count from 0 at the start of the take, as on the timeline.
    [[nodiscard]] double timeOf(std::int64_t frame) const;
    /// The one that is on show at that time.
    [[nodiscard]] std::int64_t frameAt(double time) const;

    friend bool operator==(FrameRate, FrameRate) = default;
};

/// "24", "12.5" or "24000/1001", from 0.01 to 1000. The rates of television, such as "23.976" and "29.97", stand for
/// the fractions that they are short for.
std::optional<FrameRate> readFrameRate(const QString& typed);
/// Such that `readFrameRate` gives it back.
QString writtenRate(FrameRate rate);
/// "60" or "0.5x", from 0.01 to 100000.
std::optional<double> readFilmSpeed(const QString& typed);

/// The moments of a take that a film shows: `from`, and another after each `speed / rate` seconds for as long as that
/// is before `to`. So two films, of which one begins where the other ends, join without a repeated frame.
struct FrameTimes {
    /// In seconds of the take.
    double from = 0;
    double to = 0;
    FrameRate rate;
    /// Seconds of the take in a second of the film.
    double speed = 1;

    [[nodiscard]] std::int64_t count() const;
    [[nodiscard]] double timeOf(std::int64_t index) const;

    friend bool operator==(const FrameTimes&, const FrameTimes&) = default;
};

} // namespace troupe
