#include "core/take/key_holds.h"

#include <algorithm>
#include <tuple>

namespace troupe {

std::vector<std::string> namedKeys() {
    return {"up", "down", "left", "right", "space", "shift", "control", "enter"};
}

bool isKeyName(const std::string& name) {
    const bool isCharacter =
        name.size() == 1 && ((name[0] >= 'a' && name[0] <= 'z') || (name[0] >= '0' && name[0] <= '9'));
    return isCharacter || std::ranges::count(namedKeys(), name) > 0;
}

KeyHolds holdsOf(const std::vector<KeyChange>& changes) {
    KeyHolds holds;
    std::map<std::pair<std::string, std::string>, std::size_t> open;
    for (const KeyChange& change : changes) {
        const auto held = open.find({change.actor, change.key});
        if (change.down && held == open.end()) {
            open[{change.actor, change.key}] = holds.size();
            holds.push_back({change.actor, change.key, change.time, kNever});
        } else if (!change.down && held != open.end()) {
            holds[held->second].until = change.time;
            open.erase(held);
        }
    }
    return holds;
}

std::vector<KeyChange> changesOf(const KeyHolds& holds) {
    std::vector<KeyChange> changes;
    for (const KeyHold& hold : merged(holds)) {
        changes.push_back({hold.from, hold.actor, hold.key, true});
        if (hold.until != kNever) {
            changes.push_back({hold.until, hold.actor, hold.key, false});
        }
    }
    std::ranges::stable_sort(changes, {}, &KeyChange::time);
    return changes;
}

KeyHolds merged(KeyHolds holds) {
    std::ranges::sort(holds, {}, [](const KeyHold& hold) { return std::tie(hold.actor, hold.key, hold.from); });
    KeyHolds joined;
    for (KeyHold& hold : holds) {
        KeyHold* last = joined.empty() ? nullptr : &joined.back();
        if (last != nullptr && last->actor == hold.actor && last->key == hold.key && hold.from <= last->until) {
            last->until = std::max(last->until, hold.until);
        } else if (hold.from < hold.until) {
            joined.push_back(std::move(hold));
        }
    }
    std::ranges::stable_sort(joined, {}, &KeyHold::from);
    return joined;
}

KeyHolds clipped(KeyHolds holds, Ticks from, Ticks until) {
    for (KeyHold& hold : holds) {
        hold.from = std::max(hold.from, from);
        hold.until = std::min(hold.until, until);
    }
    std::erase_if(holds, [](const KeyHold& hold) { return hold.from >= hold.until; });
    return holds;
}

} // namespace troupe
