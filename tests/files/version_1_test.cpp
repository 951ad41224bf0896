// What the first release saved must open in every later one. If one of these fails, mend the reader, not the files.
#include "core/base/space.h"
#include "core/scenario/parser.h"
#include "core/store/project_file.h"
#include "core/study/study_results.h"
#include "core/study/study_tables.h"
#include "core/take/body_records.h"
#include "core/take/json_codec.h"
#include "core/take/schema.h"
#include "core/take/signal_records.h"
#include "core/take/take.h"
#include "tests/app/command_test.h"
#include "tests/support/plain_sql.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace troupe {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

fs::path fixturesOf(int version) {
    return TROUPE_SOURCE_FOLDER "/tests/fixtures/version-" + std::to_string(version);
}

/// Lines of words and whole numbers, as tests/fixtures/make.py writes them.
class Listing {
public:
    void begin(const auto&... words) {
        text_ << (std::exchange(isEmpty_, false) ? "" : "\n");
        const char* gap = "";
        ((text_ << std::exchange(gap, " ") << words), ...);
    }
    void add(double scale, auto... values) {
        ((text_ << ' ' << std::llrint(static_cast<double>(values) * scale)), ...);
    }
    void addPoint(double scale, Point3 point) { add(scale, point.x, point.y, point.z); }
    [[nodiscard]] std::string text() const { return text_.str() + '\n'; }

private:
    std::ostringstream text_;
    bool isEmpty_ = true;
};

class Version1 : public CommandTest {
protected:
    Version1() { fs::copy(fixturesOf(1), folder.path(), fs::copy_options::recursive); }

    static std::string expected(const std::string& name) { return readFile("expected/" + name); }
};

TEST_F(Version1, TheProjectAndTheTextHoldTheSame) {
    const Project project = loadProject("yard.troupe");
    EXPECT_THAT(project.scenario.text, AllOf(HasSubstr("\nactor \"Zoë\""), HasSubstr("keep Kai from \"Take 1\"")));
    EXPECT_EQ(project.textFormat, (TextFormat{Encoding::Utf8, true, LineEnding::CrLf}));
    EXPECT_THAT(project.assets, ElementsAre(Key("models/cart.glb")));
    EXPECT_EQ(Take("Take 1", project.keptTracks.at("Take 1")).actors().at(0).name, "Kai");
    Project text = loadProject("yard.trp");
    text.scenario.name = project.scenario.name;
    EXPECT_EQ(text, project);
    EXPECT_THAT(troupe("check yard.troupe"), succeeds("ready to run"));
    EXPECT_THAT(troupe("check yard.trp"), succeeds("ready to run"));
}

TEST_F(Version1, TheProjectKeepsItsPastThroughAnotherSave) {
    EXPECT_THAT(troupe("rename yard.troupe Gil Gilbert"), succeeds());
    const std::vector<Revision> revisions = revisionsOf("yard.troupe");
    ASSERT_EQ(revisions.size(), 3U);
    const Project first = readRevision("yard.troupe", revisions[0]);
    EXPECT_THAT(first.scenario.text, AllOf(HasSubstr("actor Gil:"), testing::Not(HasSubstr("keep Kai"))));
    EXPECT_NE(first.assets, loadProject("yard.trp").assets);
    EXPECT_EQ(revisions[1].text, loadProject("yard.trp").scenario.text);
}

TEST_F(Version1, TheTakeHoldsWhatMadeIt) {
    const Take take("yard.take");
    const TakeHeader& header = take.header();
    EXPECT_TRUE(take.complete());
    EXPECT_EQ(take.recordedUntil(), fromSeconds(8));
    EXPECT_EQ(header.seed, Seed{7});
    EXPECT_EQ(header.warmUp, fromSeconds(1));
    EXPECT_EQ(header.startsAt, "2026-05-04T08:00:00");
    EXPECT_EQ(header.scenario.text, loadProject("yard.trp").scenario.text);
    EXPECT_THAT(header.settings, ElementsAre(testing::FieldsAre("distance_to_go", "7m")));
    EXPECT_THAT(header.swaps.at(0).scenario.text, HasSubstr("actor Late"));
    EXPECT_EQ(header.inputs.keys.size(), 4U);
    EXPECT_EQ(header.inputs.intents.size(), 1U);
    EXPECT_THAT(header.kept, ElementsAre(Key("Take 1")));
    EXPECT_EQ(header.assets, loadProject("yard.trp").assets);
    const auto cart = std::ranges::find(header.layout.models, "Cart", &Model::name);
    ASSERT_NE(cart, header.layout.models.end());
    EXPECT_EQ(cart->meshes.at(0).corners.size(), 3U);
    for (const SourceFile& file : header.library) {
        EXPECT_THAT(parse(file).diagnostics, testing::IsEmpty()) << file.name;
    }
}

TEST_F(Version1, EveryFieldOfTheLayoutIsRead) {
    const auto stored = nlohmann::json::parse(plainSql("yard.take", "SELECT layout FROM header")).flatten();
    const auto read = nlohmann::json::parse(toJson(Take("yard.take").header().layout)).flatten();
    for (const auto& [path, value] : stored.items()) {
        EXPECT_EQ(read.value(path, nlohmann::json("missing")), value) << path;
    }
}

TEST_F(Version1, TheTakeTellsWhatHappened) {
    const Take take("yard.take");
    const auto idOf = [&](const char* name) { return std::ranges::find(take.actors(), name, &ActorRecord::name)->id; };
    EXPECT_FALSE(take.doorIsOpen(DoorId(0), fromSeconds(1)));
    EXPECT_TRUE(take.doorIsOpen(DoorId(0), fromSeconds(5)));
    EXPECT_EQ(take.carrierOf(idOf("BrassKey"), fromSeconds(2)), idOf("Walt"));
    EXPECT_THAT(word(take.problems().at(0).diagnostic.message), HasSubstr("Lost is stuck"));
    EXPECT_EQ(take.stories().at(0).status, StoryStatus::Met);
    EXPECT_THAT(take.groupings().at(1).domains.at(0).sides.at(0).members, ElementsAre("Walt"));
}

TEST_F(Version1, WhyGivesTheRecordedReasons) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> answers{
        {"Walt --at 0.2s", {"The story Opening needs it", "Lifting BrassKey", "opened = 0"}},
        {"Walt --at 5s", {"opened = 1"}},
        {"Gil --at 3s", {"shout: expected utility -1.3", "no 70%, yes 30%"}},
        {"Pia --at 4.5s", {"Host proposes it: she knows Ann", "Piloted", "Never enters Roadway"}},
        {"Sam --at 6.5s", {"Rest 55%", "Shrink is active", "unease = 0.26"}},
        {"Kai --at 1s", {"kept from Take 1"}}};
    for (const auto& [question, phrases] : answers) {
        const CommandResult answer = troupe("why yard.take " + question);
        for (const std::string& phrase : phrases) {
            EXPECT_THAT(answer, succeeds(phrase));
        }
    }
}

TEST_F(Version1, TheExportsAreAsTheyWere) {
    for (const std::string table : {"actors", "events", "measures", "observations", "figures"}) {
        EXPECT_EQ(troupe("export yard.take -o - --format " + table).out, expected(table + ".csv"));
    }
    EXPECT_EQ(troupe("export yard.take -o - --format tracks --every 0.5s").out, expected("tracks.csv"));
    EXPECT_THAT(troupe("export yard.take --format gltf -o yard.glb"), succeeds("Wrote"));
    EXPECT_THAT(troupe("report yard.take -o -"), succeeds("Midway"));
    EXPECT_EQ(readFile("yard.take"), readFile(fixturesOf(1) / "yard.take"));
}

TEST_F(Version1, EveryChannelOfTheTracksIsUnpacked) {
    constexpr double kHalfDegrees = 360 / kPi;
    const Take take("yard.take");
    Listing listing;
    std::vector<ActorPose> poses;
    for (int step = 9; step < 80; step += 10) {
        take.posesAt(step / 10.0, poses);
        for (const ActorPose& pose : poses) {
            const Point point = pose.position.point - take.header().layout.origin;
            listing.begin(step, pose.actor.index());
            listing.add(100, point.x, point.y, pose.elevation.value);
            listing.add(1, static_cast<int>(pose.position.level),
                        std::llrint(pose.heading.value * kHalfDegrees + 720) % 720, pose.walked.value * 1000,
                        static_cast<int>(pose.gesture), static_cast<int>(pose.posture), pose.gaze.value * kHalfDegrees);
        }
    }
    EXPECT_EQ(listing.text(), expected("unpacked-tracks.txt"));
}

TEST_F(Version1, TheBodiesAreUnpacked) {
    const Take take("yard.take");
    const Point3 origin = raised(take.header().layout.origin, 0);
    // Playback makes directions of unit length again, so the last digit may differ.
    std::istringstream lines(expected("unpacked-bodies.txt"));
    std::map<std::string, int> compared;
    for (std::string line, kind; std::getline(lines, line);) {
        std::istringstream words(line);
        Ticks time;
        std::size_t actor = 0;
        words >> time.value >> kind >> actor;
        const BodyFrame frame = take.bodiesAt(toSeconds(time));
        std::vector<double> stored(std::istream_iterator<double>(words), {});
        std::vector<double> read;
        const auto add = [&](double scale, Point3 point) {
            read.insert(read.end(), {point.x * scale, point.y * scale, point.z * scale});
        };
        for (const PuppetPose& puppet : frame.puppets) {
            if (kind == "puppet" && puppet.actor.index() == actor) {
                std::ranges::for_each(puppet.parts, [&](Point3 part) { add(1000, part - origin); });
                add(1000, puppet.gaze);
                add(1, {puppet.planted[0] ? 1.0 : 0.0, puppet.planted[1] ? 1.0 : 0.0, puppet.presence * 4096});
            }
        }
        for (const PropPose& prop : frame.props) {
            if (kind == "prop" && prop.actor.index() == actor) {
                add(1000, prop.centre - origin);
                read.push_back(prop.rise.value * 1000);
                std::ranges::for_each(prop.turn, [&](double part) { read.push_back(part * 4096); });
            }
        }
        for (const Pull& pull : frame.pulls) {
            if (kind == "pull" && pull.actor.index() == actor && static_cast<int>(pull.part) == stored.at(0)) {
                read.push_back(stored.at(0));
                add(10, pull.acceleration);
            }
        }
        EXPECT_THAT(read, testing::Pointwise(testing::DoubleNear(1), stored)) << line;
        ++compared[kind];
    }
    EXPECT_THAT(compared, ElementsAre(Key("prop"), Key("pull"), Key("puppet")));
}

TEST_F(Version1, TheSignalsAreUnpacked) {
    const Take take("yard.take");
    Listing listing;
    for (std::int64_t tick = 54; tick < 480; tick += 60) {
        const SignalFrame frame = take.signalsAt({tick});
        for (const auto& [actor, name, kind, value, share] : frame.readings) {
            listing.begin(tick, "reading", actor.index(), name, static_cast<int>(kind));
            listing.add(1e6, value.value, share);
            listing.add(1, value.dimension.length, value.dimension.time, value.dimension.angle, value.dimension.mass);
        }
        for (const auto& [camera, key] : frame.cameras) {
            listing.begin(tick, "camera", camera, key.time.value);
            listing.addPoint(1e6, key.eye);
            listing.addPoint(1e6, key.target);
            listing.add(1e6, key.focalLength.value);
        }
    }
    EXPECT_EQ(listing.text(), expected("unpacked-signals.txt"));
}

TEST_F(Version1, TheStudyGivesItsTablesFromItsJournal) {
    const StudyResults results("study");
    std::ostringstream runs;
    std::ostringstream summary;
    writeRunsTable(results, runs);
    writeSummaryTable(results, summary);
    EXPECT_EQ(results.count(RowStatus::Done), 4U);
    EXPECT_EQ(runs.str(), readFile("study/runs.csv"));
    EXPECT_EQ(summary.str(), readFile("study/summary.csv"));
}

/// The packed tables store these as numbers.
TEST(Version1Numbers, KeepTheirMeaning) {
    const auto firstNames = [](const auto& names, std::size_t count) {
        std::string joined;
        for (const std::string_view name : std::span(names).first(count)) {
            joined.append(name) += ',';
        }
        return joined;
    };
    EXPECT_EQ(firstNames(namesOf(Gesture{}), 31),
              "none,wave,talk,phone,point,look,sit,lie,fall,cycle,carry,push,type,eat,drink,read,clean,handshake,spray,"
              "reach,seize,surrender,stagger,slump,faint,kneel,examine,radio,stoop,offer,cheer,");
    EXPECT_EQ(firstNames(namesOf(BodyPart{}), kBodyParts),
              "pelvis,chest,head,left shoulder,left elbow,left hand,right shoulder,right elbow,right hand,left hip,"
              "left knee,left foot,left toe,right hip,right knee,right foot,right toe,");
    EXPECT_EQ(firstNames(namesOf(ReadingKind{}), 3), "number,truth,activation,");
}

using Formats = CommandTest;

TEST_F(Formats, ChangeTheirTablesOnlyWithTheirVersion) {
    constexpr const char* kShape = "SELECT item.name, c.name, c.type FROM sqlite_schema AS item, "
                                   "pragma_table_info(item.name) AS c ORDER BY item.name, cid";
    ASSERT_THAT(troupe("run hall.trp -o yard.take"), succeeds());
    ASSERT_THAT(troupe("convert hall.trp yard.troupe"), succeeds());
    for (const char* file : {"yard.take", "yard.troupe"}) {
        fs::copy_file(fixturesOf(std::stoi(plainSql(file, "PRAGMA user_version"))) / file, "fixture");
        EXPECT_EQ(plainSql(file, kShape), plainSql("fixture", kShape)) << file;
        fs::remove("fixture");
    }
}

TEST_F(Formats, AnOlderFileIsUpgradedInACopy) {
    constexpr std::array<Upgrade, 2> kUpgrades{
        [](Database& database) { database.execute("ALTER TABLE notes ADD pitch INTEGER DEFAULT 1"); },
        [](Database& database) { database.execute("UPDATE notes SET pitch = pitch * 10"); }};
    const FileFormat third{7, 3, messages::kNotATake, kUpgrades};
    Database("first", {7, 1}, "CREATE TABLE notes (name); INSERT INTO notes VALUES ('a')").execute("COMMIT");
    Database("second", {7, 2}, "CREATE TABLE notes (name, pitch); INSERT INTO notes VALUES ('a', 5)").execute("COMMIT");
    const std::string bytes = readFile("first");
    EXPECT_EQ(Database("first", third).query("SELECT pitch FROM notes").require().integer(), 10);
    EXPECT_EQ(Database("second", third).query("SELECT pitch FROM notes").require().integer(), 50);
    const std::string upgraded = Database("held", bytes, third).bytes();
    EXPECT_EQ(Database("held", upgraded, third).query("SELECT pitch FROM notes").require().integer(), 10);
    EXPECT_EQ(readFile("first"), bytes);
}

} // namespace
} // namespace troupe
