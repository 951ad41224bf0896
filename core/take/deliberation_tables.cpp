#include "core/take/json_codec.h"
#include "core/take/tables.h"

#include <algorithm>

namespace troupe {
namespace {

/// Far deeper than the compiler lets networks feed one another, so only a damaged take gets there.
constexpr int kDeepestInput = 100;

std::vector<std::int64_t> idsIn(Rows rows) {
    std::vector<std::int64_t> ids;
    while (rows.next()) {
        ids.push_back(rows.integer());
    }
    return ids;
}

Deliberation readRow(Database& database, std::int64_t id) {
    Rows row = database.query("SELECT tick, actor, network, title, arguments, nodes, decision, options, choice "
                              "FROM deliberations JOIN findings ON findings.id = findings WHERE deliberations.id = ?",
                              id);
    return {.time = row.require().time(),
            .actor = row.id<ActorId>(),
            .network = row.text(),
            .title = row.text(),
            .arguments = database.sound(fromJson<std::vector<std::string>>(row.bytes())),
            .nodes = database.sound(fromJson<std::vector<ConsideredNode>>(row.bytes())),
            .decision = row.text(),
            .options = database.sound(fromJson<std::vector<ConsideredOption>>(row.bytes())),
            .choice = row.text()};
}

/// Readers go through the numbers and the states together.
bool isWhole(const ConsideredNode& node) {
    const auto fits = [&](const std::vector<double>& numbers) {
        return numbers.empty() || numbers.size() == node.states.size();
    };
    return fits(node.prior) && fits(node.likelihood) && fits(node.belief);
}

Deliberation read(Database& database, std::int64_t id, int depth) {
    Deliberation found = readRow(database, id);
    if (depth > kDeepestInput || !std::ranges::all_of(found.nodes, isWhole)) {
        database.failAsDamaged();
    }
    for (const std::int64_t input :
         idsIn(database.query("SELECT id FROM deliberations WHERE actor = ? AND tick = ? AND feeds = ? ORDER BY id",
                              found.actor, found.time, id))) {
        found.inputs.push_back(read(database, input, depth + 1));
    }
    return found;
}

} // namespace

std::vector<Deliberation> readDeliberations(Database& database, ActorId actor, TimeSpan span) {
    std::vector<Deliberation> found;
    for (const std::int64_t id : idsIn(database.query("SELECT id FROM deliberations WHERE actor = ? AND tick BETWEEN ? "
                                                      "AND ? AND feeds IS NULL ORDER BY tick, id",
                                                      actor, span.begin, span.end))) {
        found.push_back(read(database, id, 0));
    }
    return found;
}

std::optional<Deliberation> readLatestDeliberation(Database& database, ActorId actor, Ticks time,
                                                   std::string_view network) {
    const std::vector<std::int64_t> latest = idsIn(
        network.empty() ? database.query("SELECT id FROM deliberations WHERE actor = ? AND tick <= ? AND feeds IS "
                                         "NULL ORDER BY tick DESC, id DESC LIMIT 1",
                                         actor, time)
                        : database.query("SELECT id FROM deliberations WHERE actor = ? AND tick <= ? AND network "
                                         "= ? ORDER BY tick DESC, id DESC LIMIT 1",
                                         actor, time, network));
    return latest.empty() ? std::nullopt : std::optional(read(database, latest.front(), 0));
}

} // namespace troupe
