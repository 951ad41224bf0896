#include "core/take/take_history.h"

#include "core/take/schema.h"

#include <set>
#include <utility>

namespace troupe {
namespace {

/// Every time at which a door may have changed.
std::set<Ticks> turningPoints(Database& database, const Take& take) {
    std::set<Ticks> times{Ticks{}};
    for (Rows row = database.query("SELECT DISTINCT tick FROM doors WHERE tick > 0"); row.next();) {
        times.insert(row.time());
    }
    for (const Swap& swap : take.header().swaps) {
        times.insert(swap.time);
    }
    times.erase(times.upper_bound(take.recordedUntil()), times.end());
    return times;
}

} // namespace

TakeHistory readHistory(const std::filesystem::path& file, const Take& take) {
    Database database(file, kTakeFormat);
    TakeHistory history{database.query("SELECT troupe_version FROM header").require().text(), {}};
    std::map<std::string, std::size_t> unended;
    for (const Ticks time : turningPoints(database, take)) {
        std::map<std::string, std::size_t> earlier = std::exchange(unended, {});
        const std::vector<Door>& doors = take.header().layoutAt(time).doors;
        for (std::size_t index = 0; index < doors.size(); ++index) {
            const std::string& name = doors[index].name;
            if (!take.doorIsOpen(DoorId(index), time) && !unended.insert(earlier.extract(name)).inserted) {
                unended[name] = history.closures.size();
                history.closures.push_back({name, time, {}});
            }
        }
        for (const auto& [name, closure] : earlier) {
            history.closures[closure].until = time;
        }
    }
    return history;
}

} // namespace troupe
