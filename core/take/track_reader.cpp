#include "core/take/track_reader.h"

#include "core/take/compression.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr double kStepsPerSecond = 1 / toSeconds(kMotionStep);

double between(double from, double to, double fraction) {
    return from + (to - from) * fraction;
}

/// Turns the short way round, and lands between -180 and 180 degrees.
Radians headingBetween(double from, double to, double fraction) {
    const auto wrapped = [](double heading) {
        constexpr double kHalfTurn = kHeadingsPerTurn / 2.0;
        if (heading > kHalfTurn) {
            return heading - kHeadingsPerTurn;
        }
        return heading <= -kHalfTurn ? heading + kHeadingsPerTurn : heading;
    };
    return {wrapped(from + wrapped(to - from) * fraction) * (2 * kPi / kHeadingsPerTurn)};
}

Gesture gestureOf(std::int32_t number) {
    const bool known = static_cast<std::size_t>(number) < namesOf(Gesture{}).size();
    return known ? static_cast<Gesture>(number) : Gesture::None;
}

} // namespace

void TrackReader::extendTo(Step lastStep, std::size_t actorCount) {
    lastStep_ = lastStep;
    actorCount_ = actorCount;
}

void TrackReader::posesAt(double seconds, std::vector<ActorPose>& poses) {
    poses.clear();
    if (lastStep_ < 0) {
        return;
    }
    const Moment moment = momentAt(seconds);
    if (!covers(everybody_, moment.step)) {
        load(everybody_, moment.step, 0, UINT32_MAX);
    }
    for (const UnpackedStretch& stretch : everybody_.chunk.stretches) {
        if (const auto pose = poseIn(everybody_, stretch, moment)) {
            poses.push_back(*pose);
        }
    }
}

std::optional<ActorPose> TrackReader::poseOf(ActorId actor, double seconds) {
    if (lastStep_ < 0) {
        return std::nullopt;
    }
    const Moment moment = momentAt(seconds);
    const Window& window = covers(everybody_, moment.step) ? everybody_ : oneBlock_;
    if (!covers(window, moment.step) || blockOf(actor) < window.firstBlock || blockOf(actor) > window.lastBlock) {
        load(oneBlock_, moment.step, blockOf(actor), blockOf(actor));
    }
    for (const UnpackedStretch& stretch :
         std::ranges::equal_range(window.chunk.stretches, actor, {}, &TrackStretch::actor)) {
        if (const auto pose = poseIn(window, stretch, moment)) {
            return pose;
        }
    }
    return std::nullopt;
}

TrackReader::Moment TrackReader::momentAt(double seconds) const {
    // A time such as 2.3 s can fall a rounding error short of its step.
    constexpr double kSlack = 1e-6;
    const double steps = seconds > 0 ? std::min(seconds * kStepsPerSecond, static_cast<double>(lastStep_)) : 0;
    const double whole = std::floor(steps + kSlack);
    return {static_cast<Step>(whole), steps - whole < kSlack ? 0 : steps - whole};
}

bool TrackReader::covers(const Window& window, Step step) const {
    return window.firstStep <= step && std::min(step + 1, lastStep_) <= window.lastStep;
}

void TrackReader::load(Window& window, Step step, std::uint32_t firstBlock, std::uint32_t lastBlock) {
    Chunk chunk = std::move(window.chunk);
    chunk.stretches.clear();
    chunk.values.clear();
    window = {};

    // Where nobody is on stage there are no rows, and an empty window stands for this one step.
    const Step next = std::min(step + 1, lastStep_);
    Step first = step;
    Step last = next;
    if (Rows span = database_.query("SELECT first_step, last_step FROM chunks WHERE last_step >= ? "
                                    "ORDER BY last_step LIMIT 1",
                                    next);
        span.next()) {
        if (const Step begins = span.integer(); begins >= 0 && begins <= step) {
            first = begins;
            last = span.integer();
        }
    }
    Rows rows = database_.query("SELECT block, data FROM chunks JOIN tracks ON tracks.id = track "
                                "WHERE last_step = ? AND block BETWEEN ? AND ? ORDER BY block",
                                last, firstBlock, lastBlock);
    while (rows.next()) {
        const auto block = static_cast<std::uint32_t>(rows.integer());
        if (!decodeStretches(database_.sound(decompress(rows.bytes())), block, chunk)) {
            database_.failAsDamaged();
        }
    }
    // Those who rest are stored apart from those who move.
    if (!std::ranges::is_sorted(chunk.stretches, {}, &TrackStretch::actor)) {
        std::ranges::stable_sort(chunk.stretches, {}, &TrackStretch::actor);
    }
    if (!chunk.stretches.empty() && chunk.stretches.back().actor.index() >= actorCount_) {
        database_.failAsDamaged();
    }
    window = {first, last, firstBlock, lastBlock, std::move(chunk)};
}

/// Between two steps an actor moves in a straight line, as it did in the run. A curve could cut through a corner.
std::optional<ActorPose> TrackReader::poseIn(const Window& window, const UnpackedStretch& stretch,
                                             Moment moment) const {
    const Step index = moment.step - window.firstStep - stretch.firstStep;
    if (index < 0 || index >= stretch.length) {
        return std::nullopt;
    }
    const auto sampleAt = [&](Step step) { return window.chunk.sampleOf(stretch, static_cast<std::size_t>(step)); };
    const Sample from = sampleAt(index);
    const Sample to = sampleAt(std::min<Step>(index + 1, stretch.length - 1));
    const double walked = from.walked;
    const double strideBefore = index > 0 ? walked - sampleAt(index - 1).walked : stretch.strideBefore;
    const double fraction = moment.fraction;
    const Point offset{between(from.x, to.x, fraction), between(from.y, to.y, fraction)};
    return ActorPose{
        .actor = stretch.actor,
        .position = {origin_ + offset / kCentimetresPerMetre, static_cast<Level>(from.level)},
        .elevation = {between(from.elevation, to.elevation, fraction) / kCentimetresPerMetre},
        .heading = headingBetween(from.heading, to.heading, fraction),
        .speed = {between(strideBefore, to.walked - walked, fraction) * kStepsPerSecond / kMillimetresPerMetre},
        .walked = {between(walked, to.walked, fraction) / kMillimetresPerMetre},
        .gesture = gestureOf(from.gesture),
        .posture = gestureOf(from.posture),
        .gaze = {between(from.gaze, to.gaze, fraction) * (2 * kPi / kHeadingsPerTurn)}};
}

} // namespace troupe
