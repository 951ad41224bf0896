// Each test makes a file as a stranger might send it, and points it at a marker in its own scratch folder.
#include "core/models/gltf.h"
#include "core/store/project.h"
#include "core/take/schema.h"
#include "tests/app/command_test.h"
#include "tests/support/failure_of.h"
#include "tests/support/plain_sql.h"

namespace troupe {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Strangers : public CommandTest {
protected:
    static constexpr const char* kMarker = "Private words, long enough for a mesh of 36 bytes";

    Strangers() {
        fs::create_directory("private");
        replaceFile(marker, kMarker);
    }

    ~Strangers() override {
        EXPECT_EQ(readFile(marker), kMarker);
        EXPECT_EQ(std::distance(fs::directory_iterator("private"), {}), 1);
    }

    fs::path marker = folder / "private/marker";
};

TEST_F(Strangers, NoTableOfAProjectIsWorkedOut) {
    for (const std::string table :
         {"VIEW assets AS SELECT 'a' AS name, 'b' AS data", "TABLE assets (name, data AS (zeroblob(900000000)))",
          "VIRTUAL TABLE assets USING fts5(name, data)"}) {
        fs::remove("a.troupe");
        ASSERT_THAT(troupe("convert hall.trp a.troupe"), succeeds());
        ASSERT_EQ(plainSql("a.troupe", "DROP TABLE assets; CREATE " + table), "");
        EXPECT_THAT(troupe("check a.troupe"), failsWith(1, "damaged")) << table;
    }
}

TEST_F(Strangers, ATriggerDoesNotRunAndOwnTablesAndViewsDoNoHarm) {
    ASSERT_THAT(troupe("run hall.trp -o a.take"), succeeds());
    ASSERT_EQ(plainSql("a.take", "INSERT INTO kept VALUES ('x', ''); CREATE TABLE notes (words);"
                                 "CREATE VIEW names AS SELECT name FROM actors;"
                                 "CREATE TRIGGER spoil AFTER DELETE ON kept BEGIN INSERT INTO notes VALUES (1); END"),
              "");
    ASSERT_THAT(troupe("keep hall.trp a.take"), succeeds());
    EXPECT_EQ(plainSql("hall.files/kept/Take 1", "SELECT count(*) FROM notes"), "0\n");
}

TEST_F(Strangers, ReadingATakeOpensNoOtherDatabase) {
    ASSERT_THAT(troupe("run hall.trp -o a.take"), succeeds());
    Database take("a.take", kTakeFormat);
    EXPECT_NE(failureOf([&] { take.execute("ATTACH ':memory:' AS other"); }), "no failure");
    EXPECT_EQ(take.query("PRAGMA cell_size_check").require().integer(), 1);
    EXPECT_EQ(take.query("PRAGMA trusted_schema").require().integer(), 0);
}

TEST_F(Strangers, AFileThatAsksForALogGetsNone) {
    ASSERT_THAT(troupe("convert hall.trp a.troupe"), succeeds());
    plainSql("a.troupe", "PRAGMA journal_mode = WAL");
    EXPECT_THAT(troupe("check a.troupe"), failsWith(1, "write-ahead log"));
    EXPECT_THAT(folder.names(), ElementsAre("a.troupe", "hall.trp", "private"));
    plainSql("a.troupe", "PRAGMA journal_mode = DELETE");
    EXPECT_THAT(troupe("check a.troupe"), succeeds());
}

TEST_F(Strangers, NoNameInAProjectLeadsOutOfItsFolder) {
    for (const std::string& name :
         {marker.string(), std::string("../../private/marker"), std::string("a/../../../private/new")}) {
        saveProject({.assets = {{name, "theirs"}}}, "asset.troupe");
        saveProject({.keptTracks = {{name, "theirs"}}}, "kept.troupe");
        EXPECT_THAT(troupe("convert asset.troupe a.trp"), failsWith(1, "cannot be saved")) << name;
        EXPECT_THAT(troupe("convert kept.troupe a.trp"), failsWith(1, "cannot be saved")) << name;
    }
}

TEST_F(Strangers, AScriptReadsNoFile) {
    replaceFile("extra.trp", "role Extra: Person");
    for (const std::string line :
         {"use extra", "use private.marker", "role A: Prop { model \"../private/marker\" }",
          "picture A { file \"private/marker\"  width 9 m }", "keep everyone from \"private/marker\""}) {
        replaceFile("a.trp", kHall + line);
        EXPECT_THAT(troupe("check a.trp").errors, testing::AllOf(HasSubstr("a.trp:9:"), Not(HasSubstr("Private"))))
            << line;
    }
}

TEST_F(Strangers, NoLinkInAFilesFolderIsFollowed) {
    fs::create_directory("other");
    fs::create_directory_symlink(folder / "private", "other/assets");
    const std::vector<std::pair<fs::path, fs::path>> links{{"hall.files", folder / "other"},
                                                           {"hall.files/assets", folder / "private"},
                                                           {"hall.files/assets/marker", marker}};
    for (const auto& [link, target] : links) {
        fs::create_directories(fs::absolute(link).parent_path());
        fs::create_symlink(target, link);
        Project project = loadProject("hall.trp");
        EXPECT_THAT(project.assets, IsEmpty()) << link;
        saveProject(project, "hall.trp");
        project.assets["marker"] = "theirs";
        EXPECT_THAT(failureOf([&] { saveProject(project, "hall.trp"); }), HasSubstr("a link")) << link;
        fs::remove(link);
    }
}

TEST_F(Strangers, NothingIsSetAsideThroughALink) {
    saveProject({.assets = {{"marker", "theirs"}}}, "a.trp");
    fs::create_directory("a.files/removed");
    fs::create_directory_symlink(folder / "private", "a.files/removed/assets");
    EXPECT_THAT(failureOf([] { saveProject({}, "a.trp"); }), HasSubstr("a link"));
}

TEST_F(Strangers, AStudyWithALinkIsRefused) {
    ASSERT_EQ(troupe("study hall.trp --seeds 1 -o sent").status, 0);
    for (const char* name : {"runs.csv", "summary.csv", ".lock", "scenario.trp", "library/core.trp", "slurm/job.sh",
                             "journal/shard-1-of-1.jsonl", "journal/shard-1-of-1.running"}) {
        fs::copy("sent", "a", fs::copy_options::recursive);
        fs::create_directory("a/slurm");
        fs::remove(fs::path("a") / name);
        fs::create_symlink(marker, fs::path("a") / name);
        for (const char* line : {"study a", "study hall.trp --seeds 1-2 -o a", "report a -o -"}) {
            EXPECT_THAT(troupe(line), failsWith(1, name + std::string(": this is a link"))) << line;
        }
        fs::remove_all("a");
    }
}

TEST_F(Strangers, AStudyNamesNoFileOutsideItsLibrary) {
    ASSERT_EQ(troupe("study hall.trp --seeds 1 -o a").status, 0);
    std::string manifest = readFile("a/study.json");
    replaceFile("a/study.json", manifest.replace(manifest.find("core.trp"), 8, "../../private/marker"));
    EXPECT_THAT(troupe("study a"), failsWith(1, "a/study.json: "));
}

TEST_F(Strangers, AModelReadsNothingOutsideItsFolder) {
    fs::create_directory("sent");
    fs::create_symlink(marker, "sent/link.bin");
    fs::create_directory_symlink(folder / "private", "sent/data");
    for (const std::string& uri : {marker.string(), "file://" + marker.string(), std::string("%2e%2e/private/marker"),
                                   std::string("link.bin"), std::string("data/marker")}) {
        replaceFile("sent/a.gltf",
                    R"({"asset": {"version": "2.0"}, "buffers": [{"byteLength": 49, "uri": ")" + uri + "\"}]}");
        EXPECT_THAT(failureOf([] { readModelFile("sent/a.gltf"); }), HasSubstr("in its own folder")) << uri;
    }
}

TEST_F(Strangers, AnXmlEntityIsNotFetched) {
    const std::string head =
        R"(<?xml version="1.0"?><!DOCTYPE a [<!ENTITY e SYSTEM "file://)" + marker.string() + "\">]>";
    replaceFile("a.xdsl", head + R"(<smile id="N"><nodes><cpt id="A"><state id="y"/><state id="n"/>
        <probabilities>0.5 0.5</probabilities></cpt></nodes>
        <extensions><genie><node id="A"><name>Is &e;</name></node></genie></extensions></smile>)");
    ASSERT_EQ(troupe("import network a.xdsl -o a.trp").status, 0);
    EXPECT_THAT(readFile("a.trp"), HasSubstr("Is &e;"));
    replaceFile("a.osm", head + R"(<osm version="0.6">&e;</osm>)");
    EXPECT_THAT(troupe("import map a.osm -o b.trp"), failsWith(1, "a.osm: "));
}

} // namespace
} // namespace troupe
