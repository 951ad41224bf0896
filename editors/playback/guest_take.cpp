#include "editors/playback/guest_take.h"

#include "editors/playback/workspace.h"

namespace troupe {

GuestTake& GuestTake::of(Workspace& workspace) {
    auto* guest = workspace.playback.findChild<GuestTake*>();
    return guest != nullptr ? *guest : *new GuestTake(workspace);
}

bool GuestTake::isOnShowIn(const Playback& playback) {
    const auto* visit = playback.findChild<const GuestTake*>();
    return visit != nullptr && playback.take() && playback.take() == visit->guest_.take;
}

std::optional<std::filesystem::path> GuestTake::fileOnShowIn(const Playback& playback) {
    if (const auto* visit = playback.findChild<const GuestTake*>(); visit != nullptr && playback.take()) {
        for (const Recording* recording : {&visit->guest_, &visit->host_}) {
            if (recording->take == playback.take()) {
                return recording->file;
            }
        }
    }
    return std::nullopt;
}

GuestTake::GuestTake(Workspace& workspace) : QObject(&workspace.playback), workspace_(workspace) {
    connect(&workspace.playback, &Playback::takeChanged, this, &GuestTake::forgetOnceReplaced);
}

void GuestTake::show(Recording guest) {
    Playback& playback = workspace_.playback;
    Simulator& simulator = workspace_.simulator;
    if (!guest_.take) {
        host_ = {playback.take(), simulator.takeFile(), {}, simulator.production().outline};
        hostTime_ = playback.time();
    }
    if (simulator.busy()) {
        host_ = {};
    }
    simulator.cancel();
    guest_ = std::move(guest);
    playback.setTake(guest_.take, guest_.outline);
    emit changed();
}

void GuestTake::leave() {
    Playback& playback = workspace_.playback;
    if (!guest_.take) {
        return;
    }
    if (host_.take && host_.take->complete()) {
        playback.setTake(host_.take, host_.outline);
    } else {
        playback.setTake(nullptr);
        workspace_.simulator.simulate();
    }
    playback.seek(hostTime_);
}

void GuestTake::forgetOnceReplaced() {
    if (guest_.take && guest_.take != workspace_.playback.take()) {
        guest_ = {};
        host_ = {};
        emit changed();
    }
}

} // namespace troupe
