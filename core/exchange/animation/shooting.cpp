#include "core/exchange/animation/shooting.h"

#include "core/exchange/animation/axes.h"
#include "core/exchange/animation/messages.h"

namespace troupe {
namespace {

/// With more, neighbouring frames could have the same time as floats.
constexpr std::size_t kMostFrames = 4'000'000;
/// Within this of the origin, a float is good to a tenth of a millimetre.
constexpr double kNearEnough = 1000;
constexpr std::size_t kBytesInAMegabyte = 1'000'000;

/// Without what an edit elsewhere in the text would change.
Layout looksOf(Layout layout) {
    const auto forgetPlaces = [](auto&... lists) {
        (std::ranges::for_each(lists, [](StagePiece& piece) { piece.declared = {}; }), ...);
    };
    forgetPlaces(layout.grounds, layout.buildings, layout.walls, layout.doors, layout.places, layout.props,
                 layout.paths, layout.storeys, layout.flights, layout.roads, layout.crossings, layout.lights);
    layout.cameras.clear();
    layout.cuts.clear();
    layout.looks.clear();
    return layout;
}

} // namespace

Shooting::Shooting(const Take& take, const AnimationRequest& request) : take_(take), request_(request) {
    const Ticks begin = request.span.begin;
    const Ticks end = std::min(request.span.end, take.recordedUntil());
    if (begin > take.recordedUntil()) {
        throw Failure({request.takeName}, messages::kSpanAfterTake(begin, take.recordedUntil()));
    }
    if (end < begin) {
        throw Failure({request.takeName}, messages::kSpanBackwards(begin, end));
    }
    frames_ = static_cast<std::size_t>(toSeconds(end - begin) * request.framesPerSecond + 1e-6) + 1;
    if (frames_ > kMostFrames) {
        throw Failure({request.takeName}, messages::kTooManyFrames(kMostFrames));
    }
    addStage(begin);
    for (const Swap& swap : take.header().swaps) {
        if (swap.time > begin && swap.time <= end && looksOf(swap.layout) != looksOf(*stages_.back().layout)) {
            addStage(swap.time);
        }
    }
    const Point middle = take.header().layout.origin;
    origin_ = length(middle) > kNearEnough ? middle : Point{};
}

void Shooting::addStage(Ticks since) {
    const Layout& layout = take_.header().layoutAt(since);
    Streetscape streets = streetscapeOf(layout);
    Relief relief(layout, streets.network);
    stages_.push_back({since, &layout, std::move(streets), std::move(relief)});
}

double Shooting::secondsOf(std::size_t frame) const {
    return std::min(firstFrame() + static_cast<double>(frame) / request_.framesPerSecond,
                    toSeconds(take_.recordedUntil()));
}

Point3 Shooting::place(Point3 point) const {
    return axes::ofStage(point - raised(origin_, 0));
}

void Shooting::forEachFrame(AnimationProgress progress, FunctionRef<void(const ShotFrame&)> visit) const {
    std::vector<ActorPose> poses;
    std::size_t stage = 0;
    for (std::size_t frame = 0; frame < frames_; ++frame) {
        progress(static_cast<double>(frame) / static_cast<double>(frames_));
        const double seconds = secondsOf(frame);
        while (stage + 1 < stages_.size() && stages_[stage + 1].since <= fromSeconds(seconds)) {
            ++stage;
        }
        take_.posesAt(seconds, poses);
        visit({seconds, seconds - firstFrame(), stage, poses});
    }
}

void Shooting::requireRoom(std::size_t bytes, double seconds) const {
    if (bytes > request_.megabytes * kBytesInAMegabyte) {
        throw Failure({request_.takeName}, messages::kAnimationTooLarge(request_.megabytes, fromSeconds(seconds)));
    }
}

void Shooting::failAsUnseen() const {
    throw Failure({request_.takeName}, messages::kNeverInSpan(take_.actors()[request_.actor.value().index()].name,
                                                              request_.span.begin, fromSeconds(lastFrame())));
}

} // namespace troupe
