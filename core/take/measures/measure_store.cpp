#include "core/take/measures/measure_store.h"

#include "core/take/json_codec.h"
#include "core/take/measures/figures.h"
#include "core/take/tables.h"

#include <algorithm>

namespace troupe {
namespace {

std::string baseUnitOf(Dimension dimension) {
    std::string unit = unitOf(dimension);
    const std::size_t degrees = unit.find("deg");
    return degrees == std::string::npos ? unit : unit.replace(degrees, 3, "rad");
}

MeasureRecord readRecord(Database& database, Rows& row) {
    MeasureRecord record{
        .id = row.id<MeasureId>(), .name = row.text(), .about = row.text(), .kind = row.named<MeasureKind>()};
    for (std::int8_t* power :
         {&record.dimension.length, &record.dimension.time, &record.dimension.angle, &record.dimension.mass}) {
        *power = static_cast<std::int8_t>(row.integer());
    }
    const Messages definition = database.sound(fromJson<Messages>(row.bytes()));
    record.definition = definition.empty() ? Message() : definition.front();
    record.declared = readLocation(row);
    record.extent = row.real();
    record.isCondition = row.integer() != 0;
    return record;
}

} // namespace

void MeasureWriter::write(Ticks time, const MeasureFrame& frame) {
    for (const MeasureRecord& record : frame.begun) {
        write(time, record);
    }
    for (const MeasureSample& sample : frame.samples) {
        write(sample);
    }
    constexpr const char* kObserve = "INSERT INTO observations VALUES (NULL, ?, ?, ?, ?)";
    for (const Observation& each : frame.observations) {
        database_.execute(kObserve, each.time, each.measure, each.actor, each.value);
    }
    for (const Shortfall& each : frame.shortfalls) {
        database_.execute(kObserve, each.time, each.measure, each.actor, std::nullopt);
    }
    for (const MeasureId measure : frame.ended) {
        database_.execute("UPDATE measures SET ended_tick = ? WHERE id = ?", time, measure);
    }
}

void MeasureWriter::write(Ticks time, const MeasureRecord& record) {
    const std::size_t index = record.id.index();
    if (index >= records_.size()) {
        records_.resize(index + 1);
        declaredAt_.resize(index + 1, time);
    } else if (!continues(records_[index], record)) {
        database_.execute("DELETE FROM samples WHERE measure = ?", record.id);
        database_.execute("DELETE FROM observations WHERE measure = ?", record.id);
        database_.execute("DELETE FROM measures WHERE id = ?", record.id);
        declaredAt_[index] = time;
    }
    records_[index] = record;
    const Dimension powers = record.dimension;
    const SourceLocation& place = record.declared;
    database_.execute("REPLACE INTO measures VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, "
                      "(SELECT ended_tick FROM measures WHERE id = ?1), ?9, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      record.id, record.name, record.kind, record.about, word(record.definition), baseUnitOf(powers),
                      record.extent, record.isCondition, declaredAt_[index], powers.length, powers.time, powers.angle,
                      powers.mass, toJson(Messages{record.definition}), place.file, place.line, place.column,
                      place.range.begin, place.range.end);
}

void MeasureWriter::write(const MeasureSample& sample) {
    const SampleSummary& all = sample.summary;
    if (all.weight == 0) {
        database_.execute("INSERT INTO samples (tick, measure, value) VALUES (?, ?, ?)", sample.time, sample.measure,
                          sample.value);
        return;
    }
    database_.execute("INSERT INTO samples VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", sample.time, sample.measure,
                      sample.value, all.weight, all.mean, all.least, all.peak, all.peakAt, all.share);
}

const std::vector<MeasureResult>& MeasureCache::read(Database& database, Ticks horizon, std::size_t actors) {
    // This row keeps the writer out, so that all three tables are read from one commit.
    Rows progress = database.query("SELECT complete FROM progress");
    progress.require();
    readRecords(database, horizon);
    readSamples(database, horizon);
    readObservations(database, horizon, actors);
    return results_;
}

void MeasureCache::readRecords(Database& database, Ticks horizon) {
    std::vector<MeasureResult> fresh;
    std::vector<Ticks> declaredAt;
    for (Rows row = database.query("SELECT id, name, about, kind, length_power, time_power, angle_power, mass_power, "
                                   "definition, file, line, col, first_byte, end_byte, extent, is_condition, "
                                   "declared_tick, ended_tick FROM measures ORDER BY id");
         row.next();) {
        MeasureResult& result = fresh.emplace_back(MeasureResult{readRecord(database, row)});
        declaredAt.push_back(row.time());
        result.ended = !row.skipNull() && row.time() <= horizon;
        if (result.record.id.index() != fresh.size() - 1) {
            database.failAsDamaged();
        }
    }
    if (std::ranges::mismatch(declaredAt_, declaredAt).in1 != declaredAt_.end()) {
        *this = {}; // A measure has started afresh, and its earlier rows are gone.
    }
    results_.resize(fresh.size());
    for (std::size_t index = 0; index < fresh.size(); ++index) {
        results_[index].record = std::move(fresh[index].record);
        results_[index].ended = fresh[index].ended;
    }
    declaredAt_ = std::move(declaredAt);
}

void MeasureCache::readSamples(Database& database, Ticks horizon) {
    for (Rows row = database.query("SELECT * FROM samples WHERE id > ? ORDER BY id", lastSample_); row.next();) {
        const std::int64_t id = row.integer();
        const Ticks time = row.time();
        if (time > horizon) {
            return;
        }
        MeasureSample sample{row.id<MeasureId>(), time, row.skipNull() ? std::nullopt : std::optional(row.real())};
        if (!row.skipNull()) {
            sample.summary = SampleSummary{row.real(), row.real(), row.real(), row.real(), row.time(), row.real()};
        }
        if (sample.measure.index() >= results_.size()) {
            database.failAsDamaged();
        }
        results_[sample.measure.index()].samples.push_back(sample);
        lastSample_ = id;
    }
}

void MeasureCache::readObservations(Database& database, Ticks horizon, std::size_t actors) {
    for (Rows row = database.query("SELECT * FROM observations WHERE id > ? ORDER BY id", lastObservation_);
         row.next();) {
        const std::int64_t id = row.integer();
        const Ticks time = row.time();
        if (time > horizon) {
            return;
        }
        const auto measure = row.id<MeasureId>();
        const auto actor = row.id<ActorId>();
        if (measure.index() >= results_.size() || actor.index() >= actors) {
            database.failAsDamaged();
        }
        MeasureResult& result = results_[measure.index()];
        if (row.skipNull()) {
            result.shortfalls.push_back({measure, time, actor});
        } else {
            result.observations.push_back({measure, time, actor, row.real()});
        }
        lastObservation_ = id;
    }
}

} // namespace troupe
