#include "core/take/take.h"

#include "core/base/files.h"
#include "core/take/activities.h"
#include "core/take/asset_tables.h"
#include "core/take/input_tables.h"
#include "core/take/measures/measure_store.h"
#include "core/take/schema.h"
#include "core/take/series.h"
#include "core/take/tables.h"
#include "core/take/track_reader.h"

#include <algorithm>

namespace troupe {

struct Take::Reader {
    Database database;
    TakeHeader header;
    TrackReader tracks;
    SeriesReader series;
    MeasureCache measures;
    std::vector<ActorRecord> actors;
    /// Nothing before the first frame.
    std::optional<Ticks> recordedUntil;
    bool complete = false;

    explicit Reader(const auto&... source)
        : database(source..., kTakeFormat),
          header(readHeader(database)),
          tracks(database, header.layout.origin),
          series(database, header.layout.origin) {}

    /// The writer may be further on than the last refresh, with events of actors who are not known here yet.
    [[nodiscard]] Ticks horizon() const { return complete ? kNever : recordedUntil.value_or(-kNever); }

    /// Callers use ids as indices, so one that points nowhere must not get out.
    template <typename Record>
    [[nodiscard]] std::vector<Record> ofKnownActors(std::vector<Record> records) const {
        for (const Record& record : records) {
            if (record.actor.valid() && record.actor.index() >= actors.size()) {
                database.failAsDamaged();
            }
        }
        return records;
    }
};

Take::Take(const std::filesystem::path& path) : reader_(std::make_unique<Reader>(path)) {
    refresh();
}

Take::Take(const std::string& name, std::string_view bytes) : reader_(std::make_unique<Reader>(name, bytes)) {
    refresh();
}

Take::~Take() = default;

bool Take::refresh() {
    Reader& reader = *reader_;
    if (reader.complete) {
        return false;
    }
    // This row keeps the writer out, so the actors that are read belong to the same commit.
    Rows progress = reader.database.query("SELECT recorded_until, complete FROM progress");
    const auto until = progress.require().skipNull() ? std::nullopt : std::optional(Ticks{progress.integer()});
    const bool isComplete = progress.integer() != 0;
    if (until == reader.recordedUntil && !isComplete) {
        return false;
    }
    if (until && (*until < Ticks{} || *until > kNever)) {
        reader.database.failAsDamaged();
    }
    readNewActors(reader.database, reader.actors);
    if (isComplete) {
        reader.header.inputs = readInputs(reader.database);
    }
    reader.recordedUntil = until;
    reader.complete = isComplete;
    reader.tracks.extendTo(until ? until->value / kMotionStep.value : -1, reader.actors.size());
    reader.series.extendTo(until.value_or(Ticks{-1}), reader.actors.size());
    return true;
}

const TakeHeader& Take::header() const {
    return reader_->header;
}

Ticks Take::recordedUntil() const {
    return reader_->recordedUntil.value_or(Ticks{});
}

bool Take::complete() const {
    return reader_->complete;
}

const std::vector<ActorRecord>& Take::actors() const {
    return reader_->actors;
}

void Take::posesAt(double seconds, std::vector<ActorPose>& poses) const {
    reader_->tracks.posesAt(seconds, poses);
}

std::optional<ActorPose> Take::poseOf(ActorId actor, double seconds) const {
    return reader_->tracks.poseOf(actor, seconds);
}

std::vector<Point> Take::pathOf(ActorId actor, TimeSpan span) const {
    std::vector<Point> path;
    const Ticks first = nextMotionStep(std::max(span.begin, Ticks{}) - Ticks{1});
    for (Ticks time = first; time <= std::min(span.end, recordedUntil()); time += kMotionStep) {
        if (const auto pose = poseOf(actor, toSeconds(time))) {
            path.push_back(pose->position.point);
        }
    }
    return path;
}

bool Take::doorIsOpen(DoorId door, Ticks time) const {
    const Swap* swap = header().swapAt(time);
    Rows row = reader_->database.query(
        "SELECT open FROM doors WHERE door = ? AND tick BETWEEN ? AND ? ORDER BY tick DESC LIMIT 1", door,
        swap == nullptr ? -kNever : swap->time, std::min(time, reader_->horizon()));
    const std::vector<Door>& doors = header().layoutAt(time).doors;
    return row.next() ? row.integer() != 0 : door.index() >= doors.size() || doors[door.index()].open;
}

ActorId Take::carrierOf(ActorId actor, Ticks time) const {
    Rows row =
        reader_->database.query("SELECT carrier FROM carriers WHERE actor = ? AND tick <= ? ORDER BY tick DESC LIMIT 1",
                                actor, std::min(time, reader_->horizon()));
    const ActorId carrier = row.next() ? row.id<ActorId>() : ActorId{};
    if (carrier.valid() && carrier.index() >= actors().size()) {
        reader_->database.failAsDamaged();
    }
    return carrier;
}

BodyFrame Take::bodiesAt(double seconds) const {
    return reader_->series.bodiesAt(seconds);
}

SignalFrame Take::signalsAt(Ticks time) const {
    return reader_->series.signalsAt(time);
}

std::vector<MeasureResult> Take::measures() const {
    return reader_->measures.read(reader_->database, reader_->horizon(), actors().size());
}

std::vector<RecordedRemark> Take::remarksOf(ActorId actor, Ticks time) const {
    return readRemarks(reader_->database, actor, std::min(time, reader_->horizon()));
}

std::vector<Activity> Take::activitiesOf(ActorId actor) const {
    return gatherActivities(eventsOf(actor), recordedUntil());
}

std::vector<Event> Take::eventsOf(ActorId actor) const {
    return readEventsOf(reader_->database, actor, reader_->horizon());
}

std::vector<Event> Take::events(TimeSpan span, const std::vector<EventKind>& kinds) const {
    span.end = std::min(span.end, reader_->horizon());
    return reader_->ofKnownActors(readEvents(reader_->database, span, kinds));
}

std::vector<Event> Take::events(TimeSpan span) const {
    std::vector<EventKind> everyKind;
    for (std::size_t index = 0; index < namesOf(EventKind{}).size(); ++index) {
        everyKind.push_back(static_cast<EventKind>(index));
    }
    return events(span, everyKind);
}

std::vector<RecordedChange> Take::changes() const {
    std::vector<RecordedChange> changes = readChanges(reader_->database, reader_->horizon());
    for (const auto& [time, actor, change] : changes) {
        const auto* ride = std::get_if<CarrierChange>(&change);
        if (actor.index() >= actors().size() ||
            (ride != nullptr && ride->carrier.valid() && ride->carrier.index() >= actors().size())) {
            reader_->database.failAsDamaged();
        }
    }
    return changes;
}

std::vector<MetricChange> Take::metricsOf(ActorId actor, Ticks time) const {
    return readMetrics(reader_->database, actor, std::min(time, reader_->horizon()));
}

std::vector<RecordedProblem> Take::problems() const {
    return reader_->ofKnownActors(readProblems(reader_->database, reader_->horizon()));
}

std::vector<StoryRecord> Take::stories() const {
    return readStories(reader_->database);
}

std::vector<Grouping> Take::groupings() const {
    return readGroupings(reader_->database, reader_->horizon());
}

std::vector<Deliberation> Take::deliberationsOf(ActorId actor, TimeSpan span) const {
    span.end = std::min(span.end, reader_->horizon());
    return readDeliberations(reader_->database, actor, span);
}

std::optional<Deliberation> Take::latestDeliberation(ActorId actor, Ticks time, std::string_view network) const {
    return readLatestDeliberation(reader_->database, actor, std::min(time, reader_->horizon()), network);
}

std::string extractForKeeping(const std::filesystem::path& take) {
    if (!Take(take).complete()) {
        throw Failure({take.string()}, messages::kKeepUnfinished());
    }
    Database copy(take.string(), readFile(take), kTakeFormat);
    copy.execute("DELETE FROM kept");
    dropAssets(copy);
    copy.execute("VACUUM");
    return copy.bytes();
}

TakeSummary summariseTake(const std::filesystem::path& take) {
    Database database(take, kTakeFormat);
    const auto count = [&](const char* query, auto... values) {
        return static_cast<std::size_t>(database.query(query, values...).require().integer());
    };
    return {{database.query("SELECT coalesce(recorded_until, 0) FROM progress").require().integer()},
            count("SELECT count(*) FROM actors"),
            count("SELECT count(*) FROM actors WHERE body = ?", BodyKind::Person),
            count("SELECT count(*) FROM events JOIN actors ON actors.id = actor WHERE event = ? AND body = ?",
                  EventKind::Leave, BodyKind::Person),
            count("SELECT count(DISTINCT actor) FROM events WHERE event = ?", EventKind::Stuck),
            readProblems(database, kNever),
            readStories(database)};
}

} // namespace troupe
