#include "core/take/kept_take.h"

#include "core/take/body_records.h"

#include <algorithm>

namespace troupe {
namespace {

template <typename Record>
std::span<const Record> within(const std::vector<Record>& records, TimeSpan span) {
    const auto first = std::ranges::lower_bound(records, span.begin, {}, &Record::time);
    return {first, std::ranges::upper_bound(first, records.end(), span.end, {}, &Record::time)};
}

} // namespace

KeptTake::KeptTake(std::string name, std::string_view bytes)
    : name_(std::move(name)),
      take_(name_, bytes),
      events_(take_.events({-kNever, kNever})),
      changes_(take_.changes()),
      stays_(take_.actors().size(), {{}, kNever}) {
    for (const ActorRecord& actor : take_.actors()) {
        actorsByKey_.emplace(actor.key, actor.id);
    }
    for (const Event& event : events_) {
        if (event.actor.valid() && event.kind == EventKind::Enter) {
            stays_[event.actor.index()].begin = event.time;
        } else if (event.actor.valid() && event.kind == EventKind::Leave) {
            stays_[event.actor.index()].end = event.time;
        }
    }
}

ActorId KeptTake::actorWith(Key key) const {
    const auto found = actorsByKey_.find(key);
    return found == actorsByKey_.end() ? ActorId() : found->second;
}

std::span<const Event> KeptTake::events(TimeSpan span) const {
    return within(events_, span);
}

std::span<const RecordedChange> KeptTake::changes(TimeSpan span) const {
    return within(changes_, span);
}

void KeptTake::posesAt(Ticks time, std::vector<ActorPose>& poses) const {
    const std::scoped_lock lock(unpacking_);
    take_.posesAt(toSeconds(time), poses);
}

BodyFrame KeptTake::bodiesAt(Ticks time) const {
    const std::scoped_lock lock(unpacking_);
    return take_.bodiesAt(toSeconds(time));
}

std::optional<ActorPose> KeptTake::poseOf(ActorId actor, Ticks time) const {
    const std::scoped_lock lock(unpacking_);
    return take_.poseOf(actor, toSeconds(time));
}

} // namespace troupe
