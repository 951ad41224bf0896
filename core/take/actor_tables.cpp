#include "core/take/json_codec.h"
#include "core/take/tables.h"

#include <algorithm>
#include <map>

namespace troupe {
namespace {

Appearance readAppearance(const Database& database, Rows& row) {
    const auto colour = [&] { return database.sound(parseColour(row.bytes())); };
    return {.height = {row.real()},
            .width = {row.real()},
            .skin = colour(),
            .hair = colour(),
            .top = colour(),
            .bottom = colour(),
            .hairstyle = row.named<Hairstyle>(),
            .outfit = row.named<Outfit>(),
            .accessory = row.named<Accessory>()};
}

/// A crowd's members have the same few lists of traits and constraints, and parsing is most of what reading them costs.
template <typename Content>
class RepeatedJson {
public:
    const Content& read(const Database& database, std::string_view json) {
        const auto found = known_.find(json);
        return found != known_.end() ? found->second
                                     : known_.emplace(json, database.sound(fromJson<Content>(json))).first->second;
    }

private:
    std::map<std::string, Content, std::less<>> known_;
};

MetricValue readMetricValue(Rows& row) {
    if (!row.skipNull()) {
        return row.integer() != 0;
    }
    if (!row.skipNull()) {
        return row.text();
    }
    // SQLite stores "not a number" as NULL.
    const double number = row.skipNull() ? std::numeric_limits<double>::quiet_NaN() : row.real();
    const auto power = [&] { return static_cast<std::int8_t>(row.integer()); };
    return Quantity{number, {power(), power(), power(), power()}};
}

} // namespace

SourceLocation readLocation(Rows& row) {
    const auto number = [&] { return static_cast<int>(row.integer()); };
    const auto offset = [&] { return static_cast<std::uint32_t>(row.integer()); };
    return {row.text(), number(), number(), {offset(), offset()}};
}

void writeActor(Database& database, const ActorRecord& actor) {
    const Appearance& looks = actor.appearance;
    const SourceLocation& at = actor.declared;
    database.execute("INSERT INTO actors VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                     "?, ?, ?, ?, ?, ?)",
                     actor.id, static_cast<std::uint64_t>(actor.key), actor.name, actor.role, actor.cast, actor.body,
                     actor.prop, looks.height.value, looks.width.value, formatColour(looks.skin),
                     formatColour(looks.hair), formatColour(looks.top), formatColour(looks.bottom), looks.hairstyle,
                     looks.outfit, looks.accessory, toJson(actor.traits), toJson(actor.constraints), at.file, at.line,
                     at.column, at.range.begin, at.range.end, actor.since, actor.model, actor.scale,
                     formatColour(actor.colour), actor.length.value, actor.keptFrom);
}

void readNewActors(Database& database, std::vector<ActorRecord>& actors) {
    RepeatedJson<std::vector<std::string>> traits;
    RepeatedJson<Messages> constraints;
    for (Rows row = database.query("SELECT * FROM actors WHERE id >= ? ORDER BY id", actors.size()); row.next();) {
        ActorRecord actor{.id = row.id<ActorId>(),
                          .key = static_cast<Key>(row.integer()),
                          .name = row.text(),
                          .role = row.text(),
                          .cast = row.text(),
                          .body = row.named<BodyKind>(),
                          .prop = row.id<PropId>(),
                          .appearance = readAppearance(database, row),
                          .traits = traits.read(database, row.bytes()),
                          .constraints = constraints.read(database, row.bytes()),
                          .declared = readLocation(row),
                          .since = row.time(),
                          .model = row.id<ModelId>(),
                          .scale = row.real(),
                          .colour = database.sound(parseColour(row.bytes())),
                          .length = {row.real()},
                          .keptFrom = row.text()};
        if (actor.id.index() != actors.size()) {
            database.failAsDamaged();
        }
        actors.push_back(std::move(actor));
    }
}

void writeMetric(Database& database, Ticks time, ActorId actor, const MetricChange& change) {
    if (const auto* truth = std::get_if<bool>(&change.value)) {
        database.execute("INSERT INTO metrics (tick, actor, metric, truth) VALUES (?, ?, ?, ?)", time, actor,
                         change.metric, *truth);
    } else if (const auto* text = std::get_if<std::string>(&change.value)) {
        database.execute("INSERT INTO metrics (tick, actor, metric, text) VALUES (?, ?, ?, ?)", time, actor,
                         change.metric, *text);
    } else {
        const auto& [number, powers] = std::get<Quantity>(change.value);
        database.execute("INSERT INTO metrics VALUES (NULL, ?, ?, ?, NULL, NULL, ?, ?, ?, ?, ?)", time, actor,
                         change.metric, number, powers.length, powers.time, powers.angle, powers.mass);
    }
}

std::vector<MetricChange> readMetrics(Database& database, ActorId actor, Ticks time) {
    std::vector<MetricChange> metrics;
    Rows row = database.query("SELECT metric, truth, text, number, length_power, time_power, angle_power, mass_power "
                              "FROM metrics WHERE actor = ? AND tick <= ? ORDER BY tick, id",
                              actor, time);
    while (row.next()) {
        MetricChange change{row.text(), readMetricValue(row)};
        if (const auto known = std::ranges::find(metrics, change.metric, &MetricChange::metric);
            known != metrics.end()) {
            *known = std::move(change);
        } else {
            metrics.push_back(std::move(change));
        }
    }
    return metrics;
}

std::vector<RecordedChange> readChanges(Database& database, Ticks until) {
    std::vector<RecordedChange> changes;
    Rows metric = database.query("SELECT tick, actor, metric, truth, text, number, length_power, time_power, "
                                 "angle_power, mass_power FROM metrics WHERE tick <= ? ORDER BY id",
                                 until);
    while (metric.next()) {
        changes.push_back({metric.time(), metric.id<ActorId>(), MetricChange{metric.text(), readMetricValue(metric)}});
    }
    for (Rows ride = database.query("SELECT tick, actor, carrier FROM carriers WHERE tick <= ?", until); ride.next();) {
        changes.push_back({ride.time(), ride.id<ActorId>(), CarrierChange{ride.id<ActorId>()}});
    }
    std::ranges::stable_sort(changes, {}, &RecordedChange::time);
    return changes;
}

} // namespace troupe
