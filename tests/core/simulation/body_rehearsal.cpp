#include "tests/core/simulation/body_rehearsal.h"

#include "core/take/tape.h"

#include <algorithm>

namespace troupe {
namespace {

/// Keeps the frames, and holds all else for a `Rehearsal`.
class FrameKeeper final : public Tape {
public:
    explicit FrameKeeper(BodyRehearsal& kept) : kept_(kept) {}

    void recordBodies(const BodyFrame& frame) override { kept_.bodies.push_back(frame); }
    void recordSignals(const SignalFrame& frame) override { kept_.signals.push_back(frame); }

private:
    BodyRehearsal& kept_;
};

} // namespace

std::optional<SignalReading> BodyRehearsal::reading(std::string_view actor, std::string_view name,
                                                    double seconds) const {
    const auto frame = std::ranges::find(signals, fromSeconds(seconds), &SignalFrame::time);
    if (frame == signals.end()) {
        return std::nullopt;
    }
    const auto found = std::ranges::find_if(frame->readings, [&](const SignalReading& each) {
        return each.actor == run.actor(actor).id && each.name == name;
    });
    return found == frame->readings.end() ? std::nullopt : std::optional(*found);
}

std::map<Ticks, PuppetPose> BodyRehearsal::posesOf(std::string_view actor) const {
    std::map<Ticks, PuppetPose> poses;
    const ActorId id = run.actor(actor).id;
    for (const BodyFrame& frame : bodies) {
        if (const auto pose = std::ranges::find(frame.puppets, id, &PuppetPose::actor); pose != frame.puppets.end()) {
            poses.emplace(frame.time, *pose);
        }
    }
    return poses;
}

BodyRehearsal rehearseBodies(const std::string& script, const RunOptions& options, int threads) {
    BodyRehearsal rehearsal;
    const Production production = prepare({"test.trp", script}, options);
    for (const Diagnostic& diagnostic : production.diagnostics) {
        rehearsal.run.problems.push_back(describe(diagnostic));
    }
    if (production.ready()) {
        FrameKeeper keeper(rehearsal);
        troupe::run(production, keeper, {.threads = threads});
        keeper.playTo(rehearsal.run);
    }
    return rehearsal;
}

} // namespace troupe
