#pragma once

#include "core/take/database.h"
#include "core/take/messages.h"

namespace troupe {

/// Any change to what a take holds adds one, and with it a version. See docs/files.md.
inline constexpr std::array<Upgrade, 0> kTakeUpgrades{};
inline constexpr FileFormat kTakeFormat{kTakeId, 1 + kTakeUpgrades.size(), messages::kNotATake, kTakeUpgrades};

/// The comments stay in the file, where `.schema` shows them to users.
inline constexpr const char* kTakeSchema = R"sql(
CREATE TABLE header (
    title TEXT, credit TEXT, seed INTEGER,
    duration INTEGER, warm_up INTEGER, -- like every time here, in ticks of 1/60 s
    starts_at TEXT, troupe_version TEXT,
    layout TEXT -- JSON
);
CREATE TABLE progress (recorded_until INTEGER, complete INTEGER);
CREATE TABLE sources (
    id INTEGER PRIMARY KEY, -- the scenario, then the library
    name TEXT, text TEXT
);
CREATE TABLE swaps (id INTEGER PRIMARY KEY, tick INTEGER, name TEXT, text TEXT, layout TEXT);
CREATE TABLE kept (
    name TEXT PRIMARY KEY,
    take BLOB -- an earlier .take, from which actors are replayed
);
CREATE TABLE assets (name TEXT PRIMARY KEY, data BLOB);
CREATE TABLE meshes (
    id INTEGER PRIMARY KEY,
    layout INTEGER, model INTEGER, -- layout 0 is the header's, and the others are those of the swaps in order
    colour TEXT,
    corners BLOB -- zstd; x, y and z as 32-bit floats, three corners to a triangle
);
CREATE TABLE settings (id INTEGER PRIMARY KEY, name TEXT, value TEXT);
CREATE TABLE keys (
    id INTEGER PRIMARY KEY, tick INTEGER,
    actor TEXT, -- the name of the one who is steered, or empty for everybody
    key TEXT, down INTEGER
);
CREATE TABLE outside_intents (
    id INTEGER PRIMARY KEY, tick INTEGER, actor TEXT, action TEXT,
    arguments TEXT, -- JSON
    source TEXT, reason TEXT, priority INTEGER, replaces INTEGER
);
CREATE TABLE actors (
    id INTEGER PRIMARY KEY, key INTEGER, name TEXT, role TEXT, cast_name TEXT, body TEXT, prop INTEGER,
    height REAL, width REAL, skin TEXT, hair TEXT, top TEXT, bottom TEXT, hairstyle TEXT, outfit TEXT, accessory TEXT,
    traits TEXT, constraints TEXT, -- JSON
    file TEXT, line INTEGER, col INTEGER, first_byte INTEGER, end_byte INTEGER,
    since INTEGER, model INTEGER, scale REAL, colour TEXT, length REAL, kept_from TEXT
);
CREATE TABLE reasons (
    id INTEGER PRIMARY KEY, message TEXT, pattern TEXT,
    arguments TEXT, -- JSON
    english TEXT
);
CREATE TABLE choices (
    id INTEGER PRIMARY KEY,
    alternatives TEXT -- JSON
);
CREATE TABLE events (
    id INTEGER PRIMARY KEY, tick INTEGER, actor INTEGER REFERENCES actors, event TEXT, action TEXT, target TEXT,
    source TEXT, reason INTEGER REFERENCES reasons, activity INTEGER, parent INTEGER, label TEXT, activity_kind TEXT,
    priority INTEGER, choice INTEGER REFERENCES choices
);
CREATE INDEX events_by_actor ON events (actor);
CREATE INDEX events_by_kind ON events (event, tick);
CREATE TABLE metrics (
    id INTEGER PRIMARY KEY, tick INTEGER, actor INTEGER REFERENCES actors, metric TEXT,
    truth INTEGER, text TEXT, number REAL, -- one of the three; numbers in metres, seconds, radians and kilograms
    length_power INTEGER, time_power INTEGER, angle_power INTEGER, mass_power INTEGER
);
CREATE INDEX metrics_by_actor ON metrics (actor, tick);
CREATE TABLE carriers (
    actor INTEGER REFERENCES actors, tick INTEGER, carrier INTEGER REFERENCES actors, PRIMARY KEY (actor, tick)
) WITHOUT ROWID;
CREATE TABLE remarks (
    actor INTEGER REFERENCES actors, kind TEXT, topic TEXT, tick INTEGER, reason INTEGER REFERENCES reasons,
    level REAL, rise REAL, -- of a need: from 0 to 1, and what each second adds
    PRIMARY KEY (actor, kind, topic, tick)
) WITHOUT ROWID;
CREATE TABLE doors (door INTEGER, tick INTEGER, open INTEGER, PRIMARY KEY (door, tick)) WITHOUT ROWID;
CREATE TABLE problems (
    id INTEGER PRIMARY KEY, tick INTEGER, actor INTEGER REFERENCES actors, is_error INTEGER,
    reason INTEGER REFERENCES reasons, file TEXT, line INTEGER, col INTEGER, first_byte INTEGER, end_byte INTEGER
);
CREATE TABLE stories (
    name TEXT PRIMARY KEY, status TEXT,
    from_tick INTEGER, until_tick INTEGER, -- when it was asked for
    tick INTEGER, -- when it was met, or most nearly
    english TEXT,
    explanation TEXT, concessions TEXT, suggestions TEXT, steered TEXT, -- JSON
    steered_from INTEGER, file TEXT, line INTEGER, col INTEGER, first_byte INTEGER, end_byte INTEGER
);
CREATE TABLE groupings (
    tick INTEGER PRIMARY KEY,
    domains TEXT -- JSON: who plans with and against whom from then on
);
CREATE TABLE findings (
    id INTEGER PRIMARY KEY,
    nodes TEXT -- JSON: what was entered in each node of a network, and what was then believed
);
CREATE TABLE deliberations (
    id INTEGER PRIMARY KEY, tick INTEGER, actor INTEGER REFERENCES actors,
    feeds INTEGER REFERENCES deliberations, -- if the network was consulted for the sake of another
    network TEXT, title TEXT,
    arguments TEXT, -- JSON
    findings INTEGER REFERENCES findings,
    decision TEXT,
    options TEXT, -- JSON, with their expected utilities
    choice TEXT
);
CREATE INDEX deliberations_by_actor ON deliberations (actor, tick);
CREATE TABLE tracks (
    id INTEGER PRIMARY KEY,
    data BLOB -- zstd; 'troupe export' reads it
);
CREATE TABLE chunks (
    last_step INTEGER, first_step INTEGER, -- in steps of 0.1 s, ends included
    block INTEGER, track INTEGER REFERENCES tracks, PRIMARY KEY (last_step, block, track)
) WITHOUT ROWID;
CREATE TABLE bodies (
    last_tick INTEGER PRIMARY KEY, first_tick INTEGER,
    data BLOB -- zstd; the poses of simulated bodies, at every second tick
);
CREATE TABLE signals (
    last_tick INTEGER PRIMARY KEY, first_tick INTEGER,
    data BLOB -- zstd; signals, activations and driven cameras, at every step of 0.1 s
);
CREATE TABLE measures (
    id INTEGER PRIMARY KEY, name TEXT, kind TEXT, about TEXT,
    english TEXT, -- what is measured, where and of whom
    unit TEXT, -- of its samples
    extent REAL, -- the length of its line, or the size of its area
    is_condition INTEGER, ended_tick INTEGER,
    declared_tick INTEGER, -- later than 0 if a swap brought it in, or made it another kind of measure
    length_power INTEGER, time_power INTEGER, angle_power INTEGER, mass_power INTEGER,
    definition TEXT, -- JSON
    file TEXT, line INTEGER, col INTEGER, first_byte INTEGER, end_byte INTEGER
);
CREATE TABLE samples (
    id INTEGER PRIMARY KEY, tick INTEGER, measure INTEGER REFERENCES measures,
    value REAL, -- at that tick, in metres, seconds, radians and kilograms
    -- The rest sums up every step of 0.1 s since the sample before, and is NULL if none had a value.
    weight REAL, -- the number of steps; for a speed, once for each actor
    mean REAL, least REAL, peak REAL, peak_tick INTEGER,
    share REAL -- of the weight, for which the value was not 0
);
CREATE TABLE observations (
    id INTEGER PRIMARY KEY, tick INTEGER, measure INTEGER REFERENCES measures, actor INTEGER REFERENCES actors,
    value REAL -- seconds, or 1 or -1 for a crossing; NULL for one who was not served, never came or never got out
);
CREATE VIEW sample_log AS
    SELECT name AS measure, tick / 60.0 AS time, value, unit, mean, least, peak
    FROM samples JOIN measures ON measures.id = samples.measure
    ORDER BY measures.id, tick;
CREATE VIEW observation_log AS
    SELECT measures.name AS measure, tick / 60.0 AS time, actors.name AS actor, value
    FROM observations JOIN measures ON measures.id = observations.measure JOIN actors ON actors.id = observations.actor
    ORDER BY measures.id, tick, observations.id;
CREATE VIEW event_log AS
    SELECT tick / 60.0 AS time, actors.name AS actor, event, action, target, source, english AS reason
    FROM events LEFT JOIN actors ON actors.id = events.actor LEFT JOIN reasons ON reasons.id = events.reason
    ORDER BY events.id;
INSERT INTO progress VALUES (NULL, 0);
)sql";

} // namespace troupe
