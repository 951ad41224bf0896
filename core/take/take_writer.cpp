#include "core/take/take_writer.h"

#include "core/base/overloaded.h"
#include "core/take/deferred_recorder.h"
#include "core/take/input_tables.h"
#include "core/take/measures/measure_store.h"
#include "core/take/schema.h"
#include "core/take/series.h"
#include "core/take/tables.h"
#include "core/take/track_writer.h"

#include <chrono>

namespace troupe {
namespace {

/// Up to here each chunk can be read as soon as it is made, since somebody may be waiting to see it. A run that goes on
/// for longer gains more from writing in the background, and from committing less often.
constexpr Ticks kOpening{600 * kTicksPerSecond};
constexpr std::chrono::milliseconds kBetweenCommits{200};

/// A transaction is always open, and is committed only at the end of a chunk. Readers thus only ever see whole moments.
class TakeTables final : public Recorder {
public:
    TakeTables(const std::filesystem::path& path, const TakeHeader& header)
        : database_(path, kTakeFormat, kTakeSchema),
          tracks_(database_, header.layout.origin),
          series_(database_, header.layout.origin),
          events_(database_),
          measures_(database_) {
        writeHeader(database_, header);
        commit();
    }

    void recordActor(const ActorRecord& actor) override { writeActor(database_, actor); }

    void recordFrame(Ticks time, std::span<const Placement> placements) override {
        nextFrame_ = time + kMotionStep;
        if (!tracks_.addFrame(time.value / kMotionStep.value, placements)) {
            return;
        }
        series_.flush();
        if (time <= kOpening || std::chrono::steady_clock::now() - committedAt_ >= kBetweenCommits) {
            commit();
        }
    }

    void recordEvent(const Event& event) override {
        events_.write(event);
        if (event.kind == EventKind::Leave) {
            tracks_.setGesture(event.actor, Gesture::None);
        }
    }

    void recordChange(Ticks time, ActorId actor, const ActorChange& change) override {
        std::visit(Overloaded{[&](const MetricChange& metric) { writeMetric(database_, time, actor, metric); },
                              [&](Gesture gesture) { tracks_.setGesture(actor, gesture); },
                              [&](const Remark& remark) { events_.write(time, actor, remark); },
                              [&](CarrierChange ride) {
                                  database_.execute("REPLACE INTO carriers VALUES (?, ?, ?)", actor, time,
                                                    ride.carrier);
                              }},
                   change);
    }

    void recordBodies(const BodyFrame& frame) override { series_.add(frame); }

    void recordSignals(const SignalFrame& frame) override { series_.add(frame); }

    void recordMeasures(const MeasureFrame& frame) override { measures_.write(nextFrame_, frame); }

    void recordDoor(Ticks time, DoorId door, bool open) override {
        database_.execute("REPLACE INTO doors VALUES (?, ?, ?)", door, time, open);
    }

    void recordProblem(Ticks time, ActorId actor, const Diagnostic& problem) override {
        events_.write(RecordedProblem{time, actor, problem});
    }

    void recordStory(const StoryRecord& story) override { writeStory(database_, story); }

    void recordGrouping(const Grouping& grouping) override { writeGrouping(database_, grouping); }

    void recordDeliberation(const Deliberation& deliberation) override { events_.write(deliberation); }

    void publish() {
        tracks_.flush();
        commit();
    }

    void finish() {
        database_.execute("UPDATE progress SET complete = 1");
        publish();
    }

private:
    void commit() {
        series_.flush();
        committedAt_ = std::chrono::steady_clock::now();
        if (const auto step = tracks_.writtenUntil()) {
            database_.execute("UPDATE progress SET recorded_until = ?", kMotionStep * *step);
        }
        database_.execute("COMMIT");
        database_.execute("BEGIN");
    }

    Database database_;
    TrackWriter tracks_;
    SeriesWriter series_;
    EventWriter events_;
    MeasureWriter measures_;
    Ticks nextFrame_;
    std::chrono::steady_clock::time_point committedAt_;
};

} // namespace

struct TakeWriter::OpenFile {
    TakeTables tables;
    DeferredRecorder deferred{tables};
    Recorder* current = &tables;

    OpenFile(const std::filesystem::path& path, const TakeHeader& header) : tables(path, header) {}

    void catchUp() {
        if (current == &deferred) {
            deferred.catchUp();
        }
    }
};

TakeWriter::TakeWriter(const std::filesystem::path& path, const TakeHeader& header)
    : file_(std::make_unique<OpenFile>(path, header)) {}

TakeWriter::~TakeWriter() = default;

void TakeWriter::recordActor(const ActorRecord& actor) {
    file_->current->recordActor(actor);
}

void TakeWriter::recordFrame(Ticks time, std::span<const Placement> placements) {
    if (time > kOpening) {
        file_->current = &file_->deferred;
    }
    file_->current->recordFrame(time, placements);
}

void TakeWriter::recordEvent(const Event& event) {
    file_->current->recordEvent(event);
}

void TakeWriter::recordChange(Ticks time, ActorId actor, const ActorChange& change) {
    file_->current->recordChange(time, actor, change);
}

void TakeWriter::recordDoor(Ticks time, DoorId door, bool open) {
    file_->current->recordDoor(time, door, open);
}

void TakeWriter::recordProblem(Ticks time, ActorId actor, const Diagnostic& problem) {
    file_->current->recordProblem(time, actor, problem);
}

void TakeWriter::recordStory(const StoryRecord& story) {
    file_->current->recordStory(story);
}

void TakeWriter::recordGrouping(const Grouping& grouping) {
    file_->current->recordGrouping(grouping);
}

void TakeWriter::recordDeliberation(const Deliberation& deliberation) {
    file_->current->recordDeliberation(deliberation);
}

void TakeWriter::recordBodies(const BodyFrame& frame) {
    file_->current->recordBodies(frame);
}

void TakeWriter::recordSignals(const SignalFrame& frame) {
    file_->current->recordSignals(frame);
}

void TakeWriter::publish() {
    file_->catchUp();
    file_->tables.publish();
}

void TakeWriter::recordMeasures(const MeasureFrame& frame) {
    file_->current->recordMeasures(frame);
}

void TakeWriter::finish() {
    file_->catchUp();
    file_->tables.finish();
    file_.reset();
}

} // namespace troupe
