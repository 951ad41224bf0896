#include "core/take/json_codec.h"
#include "core/take/tables.h"

namespace troupe {
namespace {

/// Reasons can hold distances and times, so there is no end to them. Forgetting bounds the writer's memory, at the
/// price of storing a common one again now and then.
constexpr std::size_t kMostRemembered = 1'000;

std::int64_t findOrInsert(std::unordered_map<std::string, std::int64_t>& known, const std::string& content,
                          const auto& insert) {
    if (const auto found = known.find(content); found != known.end()) {
        return found->second;
    }
    if (known.size() >= kMostRemembered) {
        known.clear();
    }
    return known.emplace(content, insert()).first->second;
}

/// Reads a column that refers to a reason.
Message readReason(Database& database, Rows& row) {
    if (row.skipNull()) {
        return {};
    }
    Rows reason = database.query("SELECT message, pattern, arguments FROM reasons WHERE id = ?", row.integer());
    return {reason.require().text(), reason.text(), database.sound(fromJson<std::vector<Argument>>(reason.bytes()))};
}

std::vector<Alternative> readChoice(Database& database, Rows& row) {
    if (row.skipNull()) {
        return {};
    }
    Rows choice = database.query("SELECT alternatives FROM choices WHERE id = ?", row.integer());
    return database.sound(fromJson<std::vector<Alternative>>(choice.require().bytes()));
}

std::vector<Event> readAllEvents(Database& database, Rows row) {
    std::vector<Event> events;
    while (row.next()) {
        row.integer();
        events.push_back({.time = row.time(),
                          .actor = row.id<ActorId>(),
                          .kind = row.named<EventKind>(),
                          .action = row.text(),
                          .target = row.text(),
                          .source = row.skipNull() ? std::nullopt : std::optional(row.named<IntentSource>()),
                          .reason = readReason(database, row),
                          .activity = row.id<ActivityId>(),
                          .parent = row.id<ActivityId>(),
                          .label = row.text(),
                          .activityKind = row.named<ActivityKind>(),
                          .priority = static_cast<int>(row.integer()),
                          .alternatives = readChoice(database, row)});
    }
    return events;
}

} // namespace

void EventWriter::write(const Deliberation& deliberation, std::optional<std::int64_t> feeds) {
    const std::string nodes = toJson(deliberation.nodes);
    const std::int64_t findings = findOrInsert(
        findings_, nodes, [&] { return database_.insert("INSERT INTO findings VALUES (NULL, ?)", nodes); });
    const std::int64_t row = database_.insert("INSERT INTO deliberations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                              deliberation.time, deliberation.actor, feeds, deliberation.network,
                                              deliberation.title, toJson(deliberation.arguments), findings,
                                              deliberation.decision, toJson(deliberation.options), deliberation.choice);
    for (const Deliberation& input : deliberation.inputs) {
        write(input, row);
    }
}

void EventWriter::write(const Event& event) {
    database_.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", event.time,
                      event.actor, event.kind, event.action, event.target, event.source, intern(event.reason),
                      event.activity, event.parent, event.label, event.activityKind, event.priority,
                      intern(event.alternatives));
}

void EventWriter::write(Ticks time, ActorId actor, const Remark& remark) {
    database_.execute("REPLACE INTO remarks VALUES (?, ?, ?, ?, ?, ?, ?)", actor, remark.kind, remark.topic, time,
                      intern(remark.text), remark.level, remark.rise);
}

void EventWriter::write(const RecordedProblem& problem) {
    const auto& [severity, at, message] = problem.diagnostic;
    database_.execute("INSERT INTO problems VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", problem.time, problem.actor,
                      severity == Severity::Error, intern(message), at.file, at.line, at.column, at.range.begin,
                      at.range.end);
}

std::optional<std::int64_t> EventWriter::intern(const Message& reason) {
    if (reason.empty()) {
        return std::nullopt;
    }
    const std::string arguments = toJson(reason.arguments);
    return findOrInsert(reasons_, reason.id + arguments, [&] {
        return database_.insert("INSERT INTO reasons VALUES (NULL, ?, ?, ?, ?)", reason.id, reason.pattern, arguments,
                                word(reason));
    });
}

std::optional<std::int64_t> EventWriter::intern(const std::vector<Alternative>& alternatives) {
    if (alternatives.empty()) {
        return std::nullopt;
    }
    const std::string json = toJson(alternatives);
    return findOrInsert(choices_, json, [&] { return database_.insert("INSERT INTO choices VALUES (NULL, ?)", json); });
}

std::vector<Event> readEvents(Database& database, TimeSpan span, const std::vector<EventKind>& kinds) {
    std::vector<std::string> names;
    names.reserve(kinds.size());
    for (const EventKind kind : kinds) {
        names.emplace_back(nameOf(kind));
    }
    return readAllEvents(database, database.query("SELECT * FROM events WHERE event IN (SELECT value FROM "
                                                  "json_each(?)) AND tick BETWEEN ? AND ? ORDER BY tick, id",
                                                  toJson(names), span.begin, span.end));
}

std::vector<Event> readEventsOf(Database& database, ActorId actor, Ticks until) {
    return readAllEvents(
        database, database.query("SELECT * FROM events WHERE actor = ? AND tick <= ? ORDER BY tick, id", actor, until));
}

std::vector<RecordedProblem> readProblems(Database& database, Ticks until) {
    std::vector<RecordedProblem> problems;
    Rows row = database.query("SELECT tick, actor, is_error, file, line, col, first_byte, end_byte, reason "
                              "FROM problems WHERE tick <= ? ORDER BY tick, id",
                              until);
    while (row.next()) {
        problems.push_back(
            {row.time(),
             row.id<ActorId>(),
             {row.integer() != 0 ? Severity::Error : Severity::Warning, readLocation(row), readReason(database, row)}});
    }
    return problems;
}

std::vector<RecordedRemark> readRemarks(Database& database, ActorId actor, Ticks until) {
    std::vector<RecordedRemark> remarks;
    // With max(), SQLite takes the other columns from the row that has the maximum.
    Rows row = database.query("SELECT max(tick), kind, topic, reason, level, rise FROM remarks "
                              "WHERE actor = ? AND tick <= ? GROUP BY kind, topic ORDER BY kind, topic",
                              actor, until);
    while (row.next()) {
        remarks.push_back({row.time(), Remark{row.named<RemarkKind>(), row.text(), readReason(database, row),
                                              row.real(), row.real()}});
    }
    return remarks;
}

} // namespace troupe
