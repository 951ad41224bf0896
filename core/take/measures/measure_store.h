#pragma once

#include "core/take/database.h"
#include "core/take/measures/measure_records.h"

namespace troupe {

class MeasureWriter {
public:
    explicit MeasureWriter(Database& database) : database_(database) {}

    /// `time` is that of the motion step that the frame belongs to.
    void write(Ticks time, const MeasureFrame& frame);

private:
    void write(Ticks time, const MeasureRecord& record);
    void write(const MeasureSample& sample);

    Database& database_;
    std::vector<MeasureRecord> records_;
    std::vector<Ticks> declaredAt_;
};

/// Remembers what it has read, and reads only what has been added since.
class MeasureCache {
public:
    /// What is recorded up to the horizon, by which time there were so many actors.
    const std::vector<MeasureResult>& read(Database& database, Ticks horizon, std::size_t actors);

private:
    void readRecords(Database& database, Ticks horizon);
    void readSamples(Database& database, Ticks horizon);
    void readObservations(Database& database, Ticks horizon, std::size_t actors);

    std::vector<MeasureResult> results_;
    std::vector<Ticks> declaredAt_;
    std::int64_t lastSample_ = 0;
    std::int64_t lastObservation_ = 0;
};

} // namespace troupe
