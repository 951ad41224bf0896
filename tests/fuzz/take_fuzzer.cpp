#include "core/base/files.h"
#include "core/exchange/results/measure_tables.h"
#include "core/exchange/take_tables.h"
#include "core/simulation/production.h"
#include "core/take/body_records.h"
#include "core/take/compression.h"
#include "core/take/deliberation_text.h"
#include "core/take/diagram_trace.h"
#include "core/take/explanation.h"
#include "core/take/kept_take.h"
#include "core/take/measures/measure_records.h"
#include "core/take/schema.h"
#include "core/take/signal_records.h"
#include "core/take/take_writer.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/tiny_model.h"

#include <fmt/core.h>

#include <deque>
#include <map>

namespace troupe::fuzz {
namespace {

// SQLite is not ours to fuzz, so an input is a list of edits to a sound take: each is the name of a column on one
// line, and then a value for it. Blobs are given unpacked.

const SourceFile kYard{"yard.trp", R"(scenario "Yard" { lasts 5 s }
use library.bodies
setting reach = 2 m
ground Floor { area rectangle((0, 0), (20, 10)) }
wall Middle { along [(10, 0), (10, 10)] }
door Gap { from (10, 4) to (10, 6) }
place Hall { area rectangle((0, 0), (10, 10)) }
role Ball: Prop { footprint 22 cm across  loose weighing 0.4 kg bouncing 60% and rolls }
prop Toy: Ball at (5, 1)
role Cart: Prop { model "models/cart.glb"  footprint 2 m by 1 m }
prop Wagon: Cart at (16, 8)
role Guard: Pedestrian { metric money = 3  signal effort = low_pass(pace, 2 s) }
actor Fred: Guard at (9, 5) { routine decide Choose then walk to (12, 5) }
actor Ann: Guard at (3, 3) { routine say "Hello" then Hug(Bob) }
actor Bob: Pedestrian at (4, 3)
cast Guests: 3 Pedestrian in Hall
fact friend(a: Person, b: Person) { both ways  holds for Ann, Bob }
network Choose for Guard {
  chance Rain { states yes, no  table 0.3, 0.7 }
  decision Plan { option stay: wait 1 s  option go: money += 1 }
  utility Comfort { given Plan  row stay: 0  row go: 1 }
}
machine Shift for Bob { state Resting { go to Looking after 1 s }  state Looking { do wait 1 s } }
story Through { by 4 s  wants Fred is not in Hall }
measure Doorway { flow across Gap }
measure Crush { density in Hall }
)"};

const std::string& soundTake() {
    static const std::string bytes = [] {
        const Production production =
            prepare(kYard, {.assets = {{"models/cart.glb", cartGlb()}}, .settings = {{"reach", "3 m"}}});
        require(production.ready(), "the yard runs");
        const ScratchFolder folder;
        TakeWriter writer(folder / "yard.take", *production.header);
        run(production, writer, {.threads = 1});
        writer.finish();
        return readFile(folder / "yard.take");
    }();
    return bytes;
}

struct Column {
    /// Sets the cells that have the value which `seed` gives.
    std::string update;
    bool isPacked = false;
    std::string seed;
};

/// By "table.column".
const std::map<std::string, Column, std::less<>>& columns() {
    static const auto all = [] {
        std::map<std::string, Column, std::less<>> found;
        // The database knows a statement by its address.
        std::deque<std::string> queries;
        Database take("yard.take", soundTake(), kTakeFormat);
        Rows rows =
            take.query("SELECT t.name, c.name, c.type = 'BLOB' FROM sqlite_schema t, pragma_table_info(t.name) c "
                       "WHERE t.type = 'table'");
        while (rows.next()) {
            const std::string table = rows.text();
            const std::string column = rows.text();
            const bool isPacked = rows.integer() != 0;
            const std::string& greatest = queries.emplace_back(fmt::format("SELECT max({}) FROM {}", column, table));
            const std::string value = take.query(greatest.c_str()).require().text();
            found[fmt::format("{}.{}", table, column)] = {
                fmt::format("UPDATE OR IGNORE {} SET {} = ? WHERE {} IS ({})", table, column, column, greatest),
                isPacked, isPacked ? decompress(value).value_or("") : value};
        }
        return found;
    }();
    return all;
}

Seeds seeds() {
    Seeds edits;
    for (const auto& [name, column] : columns()) {
        edits.push_back(name + "\n" + column.seed);
    }
    return edits;
}

/// Empty if no edit names a column.
std::string edited(std::string_view edits) {
    std::optional<Database> take;
    for (; !edits.empty(); edits = splitAt(kNextFile, edits).second) {
        const auto [name, value] = splitAt("\n", splitAt(kNextFile, edits).first);
        const auto found = columns().find(name);
        if (found == columns().end()) {
            continue;
        }
        if (!take) {
            take.emplace("yard.take", soundTake(), kTakeFormat);
        }
        if (const Column& column = found->second; column.isPacked) {
            take->execute(column.update.c_str(), Blob{compress(value)});
        } else {
            take->execute(column.update.c_str(), value.empty() ? std::nullopt : std::optional(value));
        }
    }
    return take ? take->bytes() : "";
}

void askAbout(const Take& take, ActorId actor, Ticks time) {
    const Explanation explanation = explain(take, actor, time);
    for (const Activity& activity : explanation.running) {
        word(activity.start.reason);
    }
    for (const Deliberation& deliberation : take.deliberationsOf(actor, {{}, time})) {
        word(headingOf(deliberation));
        for (const ConsideredNode& node : deliberation.nodes) {
            word(findingOf(node));
        }
    }
    tracesOf(take, actor, time);
}

bool read(std::string_view edits) {
    const std::string bytes = edited(edits);
    if (bytes.empty()) {
        return false;
    }
    const KeptTake kept("fuzzed.take", bytes);
    const Take take("fuzzed.take", bytes);
    std::vector<ActorPose> poses;
    for (const double seconds : {0.05, 2.55, 4.95}) {
        take.posesAt(seconds, poses);
        std::ignore = take.bodiesAt(seconds);
        std::ignore = take.signalsAt(fromSeconds(seconds));
    }
    for (const ActorRecord& actor : take.actors()) {
        askAbout(take, actor.id, take.recordedUntil());
    }
    std::ignore = take.doorIsOpen(DoorId(0), take.recordedUntil());
    std::ignore = take.stories();
    std::ignore = take.groupings();
    std::ignore = take.problems();
    for (const MeasureTable table : {MeasureTable::Samples, MeasureTable::Observations, MeasureTable::Figures}) {
        measureCsv(table, take.measures(), take.actors());
    }
    for (const TakeTable table : {TakeTable::Actors, TakeTable::Events}) {
        exportTable(take, {table}, [](std::string_view /*text*/, Ticks /*reached*/) {});
    }
    return true;
}

} // namespace

const Fuzzer kTake{"take", seeds, read};

} // namespace troupe::fuzz
