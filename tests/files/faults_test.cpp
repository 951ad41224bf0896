#include "core/base/descriptor.h"
#include "core/base/partial_names.h"
#include "core/store/shared_file.h"
#include "tests/app/command_test.h"
#include "tests/support/failure_of.h"
#include "tests/support/plain_sql.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

namespace troupe {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

using Contents = std::map<std::string, std::string>;

/// Files can grow to that size while this lives, as on a disk that fills.
class SizeLimit {
public:
    explicit SizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &earlier_);
        const rlimit limit{bytes, earlier_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    SizeLimit(const SizeLimit&) = delete;
    SizeLimit& operator=(const SizeLimit&) = delete;
    ~SizeLimit() {
        setrlimit(RLIMIT_FSIZE, &earlier_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit earlier_{};
    void (*handler_)(int);
};

/// Root may write anywhere, so while this lives it is somebody else.
class OrdinaryUser {
public:
    OrdinaryUser() { EXPECT_EQ(seteuid(user_ == 0 ? 65534 : user_), 0); }
    OrdinaryUser(const OrdinaryUser&) = delete;
    OrdinaryUser& operator=(const OrdinaryUser&) = delete;
    ~OrdinaryUser() { EXPECT_EQ(seteuid(user_), 0); }

private:
    uid_t user_ = geteuid();
};

class Faults : public CommandTest {
protected:
    static Contents contents() {
        Contents found;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(".")) {
            if (entry.is_regular_file()) {
                found[entry.path().lexically_normal()] = readFile(entry.path());
            }
        }
        return found;
    }

    /// Gives each an earlier output to lose.
    std::vector<std::string> commandsThatWrite() {
        replaceFile("a.bif",
                    "network n {}\nvariable A { type discrete [2] {y, n}; }\nprobability (A) { table 0.5, 0.5; }");
        for (const char* line :
             {"run hall.trp -o a.take", "convert hall.trp a.troupe", "study hall.trp --seeds 1 -o a"}) {
            EXPECT_EQ(troupe(line).status, 0) << line;
        }
        replaceFile("out", "earlier");
        return {"convert hall.trp a.troupe",
                "convert plaza hall.trp",
                "rename a.troupe Bo Bea",
                "keep hall.trp a.take",
                "import network a.bif --into hall.trp",
                "run hall.trp -o a.take",
                "export a.take --format tracks -o out",
                "export a.take --format pedpy -o out",
                "export a.take --format jupedsim -o out",
                "export a.take --format heatmap --map use -o out",
                "export a.take --format gltf -o out",
                "export a.take --format bvh --actor Bo -o out",
                "report a.take -o out",
                "network a.bif -o out",
                "study hall.trp --seeds 1-2 -o a"};
    }

    /// In a process of its own, which is killed as a file grows beyond that size.
    // NOLINTNEXTLINE(readability-function-size): the nesting is within EXPECT_EXIT
    static void killWhileSaving(const Project& project, const char* path, rlim_t bytes) {
        const auto save = [&] {
            const SizeLimit limit(bytes);
            std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
            saveProject(project, path);
        };
        EXPECT_EXIT(save(), testing::KilledBySignal(SIGKILL), "");
    }
};

TEST_F(Faults, AFullDiskIsNamedAndChangesNothing) {
    const std::vector<std::string> commands = commandsThatWrite();
    const Contents before = contents();
    for (const std::string& line : commands) {
        const CommandResult result = (SizeLimit(100), troupe(line));
        EXPECT_EQ(result.status, 1) << line;
        EXPECT_THAT(result.errors, HasSubstr(": cannot be written: File too large")) << line;
        EXPECT_TRUE(contents() == before) << line;
    }
}

TEST_F(Faults, AReadOnlyFolderIsNamedAndCanBeRead) {
    const std::vector<std::string> commands = commandsThatWrite();
    const Contents before = contents();
    for (const auto& [name, bytes] : before) {
        chmod(name.c_str(), 0444);
    }
    for (const char* each : {"a/journal", "a/library", "a", "."}) {
        chmod(each, 0555);
    }
    for (const OrdinaryUser user; const std::string& line : commands) {
        EXPECT_THAT(troupe(line).errors, HasSubstr(": cannot be written: Permission denied")) << line;
        EXPECT_THAT(troupe("why a.take Bo --at 3s"), succeeds());
    }
    EXPECT_TRUE(contents() == before);
    for (const char* each : {".", "a", "a/journal", "a/library"}) {
        chmod(each, 0700);
    }
}

TEST_F(Faults, AKilledSaveLeavesTheOldAndTheNextClearsUp) {
    for (const char* path : {"a.trp", "a.troupe"}) {
        const Project old{.scenario = SourceFile{path, "old"}, .assets = {{"plan.png", "old"}}};
        const Project fresh{.scenario = SourceFile{path, std::string(200, 'n')},
                            .assets = {{"plan.png", std::string(900, 'n')}}};
        saveProject(old, path);
        for (const rlim_t bytes : {100, 500, 500}) {
            killWhileSaving(fresh, path, bytes);
            EXPECT_EQ(loadProject(path), old);
        }
        EXPECT_THAT(contents(), Contains(Pair(HasSubstr(path + std::string(".partial-")), testing::_)).Times(1));
        saveProject(fresh, path);
        EXPECT_EQ(loadProject(path), fresh);
        EXPECT_THAT(contents(), Not(Contains(Pair(HasSubstr(".partial-"), testing::_))));
    }
}

TEST_F(Faults, WhatOthersAreStillWritingIsLeftAlone) {
    ReplacementFile slow("a");
    slow.append("slow");
    const fs::path elsewhere = "a.partial-00000000-999999999-0";
    replaceFile(elsewhere, "");
    replaceFile("a.partial-notes", "");
    replaceFile("a", "quick");
    slow.commit();
    EXPECT_THAT(folder.names(), ElementsAre("a", elsewhere, "a.partial-notes", "hall.trp"));
    fs::last_write_time(elsewhere, fs::last_write_time(elsewhere) - std::chrono::days(8));
    replaceFile("a", "later");
    EXPECT_THAT(folder.names(), ElementsAre("a", "a.partial-notes", "hall.trp"));
}

TEST_F(Faults, APrivateFileIsPrivateWhileItIsWritten) {
    chmod("hall.trp", 0600);
    ReplacementFile("hall.trp").fill([](const fs::path& partial) {
        EXPECT_EQ(fs::status(partial).permissions(), fs::status("hall.trp").permissions());
    });
}

TEST_F(Faults, StandardOutputIsWrittenToAndNeverReplaced) {
    ASSERT_THAT(troupe("run hall.trp -o a.take"), succeeds());
    EXPECT_THAT(troupe("export a.take --format actors -o /dev/stdout"), succeeds("Annabel,"));
    EXPECT_THAT(troupe("report a.take -o /dev/stdout"), succeeds("</html>"));
    replaceFile("log", "earlier");
    const Descriptor redirected(open("log", O_WRONLY | O_APPEND));
    EXPECT_THAT(troupe("run hall.trp -o /dev/fd/" + std::to_string(redirected.number())), failsWith(1, "a device"));
    EXPECT_EQ(readFile("log"), "earlier");
}

TEST_F(Faults, AFileOfTheWrongKindIsCalledWhatItIs) {
    ASSERT_THAT(troupe("run hall.trp -o a.take"), succeeds());
    ASSERT_THAT(troupe("convert hall.trp a.troupe"), succeeds());
    fs::copy_file("a.troupe", "renamed.trp");
    replaceFile("empty.troupe", "");
    replaceFile("a.png", std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16));
    fs::create_directory("folder.troupe");
    mkfifo("pipe.take", 0600);
    EXPECT_THAT(troupe("check a.take"), failsWith(1, "a.take: this is a take, not a scenario"));
    EXPECT_THAT(troupe("why a.troupe Bo --at 1s"), failsWith(1, "a.troupe: this is a project, not a take"));
    EXPECT_THAT(troupe("check renamed.trp"), failsWith(1, "renamed.trp: this is not text"));
    EXPECT_THAT(troupe("check empty.troupe"), failsWith(1, "empty.troupe: the file is empty"));
    EXPECT_THAT(troupe("check a.png"), failsWith(1, "a.png: this is neither"));
    EXPECT_THAT(troupe("check folder.troupe"), failsWith(1, "Is a directory"));
    EXPECT_THAT(troupe("why pipe.take Bo --at 1s"), failsWith(1, "a device"));
}

TEST_F(Faults, ADamagedProjectIsKeptWhenItIsSavedOver) {
    ASSERT_THAT(troupe("convert hall.trp a.troupe"), succeeds());
    fs::resize_file("a.troupe", 9000);
    const std::string ruin = readFile("a.troupe");
    saveProject({}, "a.troupe");
    EXPECT_EQ(readFile("a.troupe.bak"), ruin);
}

TEST_F(Faults, EveryAssetThatASaveDropsOrReplacesIsKept) {
    for (const char* bytes : {"first", "second", "third"}) {
        saveProject({.assets = {{"plan.png", bytes}}}, "a.trp");
    }
    saveProject({}, "a.trp");
    EXPECT_EQ(readFile("a.files/removed/assets/plan.png"), "first");
    EXPECT_EQ(readFile("a.files/removed/assets/plan~2.png"), "second");
    EXPECT_EQ(readFile("a.files/removed/assets/plan~3.png"), "third");
}

TEST_F(Faults, ATextInALaterLanguageIsNeitherRunNorChanged) {
    const std::string later = kHall + std::string("# troupe language 2\ndance   Waltz {  by Bo }\n");
    replaceFile("later.trp", later);
    EXPECT_THAT(troupe("check later.trp"),
                testing::FieldsAre(1, testing::_,
                                   testing::MatchesRegex("later.trp:9:1: this text needs a newer Troupe[^\n]*\n")));
    EXPECT_THAT(troupe("run later.trp -o a.take"), failsWith(1, "version 2 of the language"));
    EXPECT_THAT(troupe("rename later.trp Bo Bea"), failsWith(1, "version 2 of the language"));
    EXPECT_THAT(troupe("tidy later.trp"), succeeds());
    EXPECT_EQ(readFile("later.trp"), later);
    for (const std::string line :
         {"# troupe language 1\n", "# troupe language lessons\n", "seed_: # troupe language 2\n"}) {
        replaceFile("a.trp", line + kHall);
        EXPECT_THAT(troupe("check a.trp").errors, Not(HasSubstr("newer"))) << line;
    }
}

TEST_F(Faults, AProjectOrATakeOfALaterVersionIsNeverReplaced) {
    commandsThatWrite();
    plainSql("a.take", "PRAGMA user_version = 2");
    plainSql("a.troupe", "PRAGMA user_version = 2");
    const Contents before = contents();
    EXPECT_THAT(troupe("run hall.trp -o a.take"), failsWith(1, "a.take: a newer Troupe wrote this file"));
    EXPECT_THAT(troupe("convert plaza a.troupe"), failsWith(1, "a.troupe: a newer Troupe wrote this file"));
    EXPECT_EQ(contents(), before);
}

TEST_F(Faults, AStudyOfALaterVersionIsRefused) {
    fs::create_directory("a");
    replaceFile("a/study.json", R"({"format": "troupe-study", "format_version": 2})");
    EXPECT_THAT(troupe("study a"), failsWith(1, "newer"));
}

TEST_F(Faults, ACommandDoesNotOverwriteWhatWasSavedWhileItWorked) {
    replaceFile("a.bif", "network n {}\nvariable A { type discrete [2] {y, n}; }\nprobability (A) { table 0.5, 0.5; }");
    interrupted = [] {
        replaceFile("hall.trp", "# theirs\n");
        return false;
    };
    EXPECT_THAT(troupe("import network a.bif --into hall.trp"), failsWith(1, "hall.trp: another program has changed"));
    EXPECT_EQ(readFile("hall.trp"), "# theirs\n");
}

TEST_F(Faults, AChangedAttachmentCountsAsAChange) {
    const OpenedProject mine = openProject("hall.trp");
    saveProject({.scenario = mine.scenario, .assets = {{"plan.png", "theirs"}}}, "hall.trp");
    EXPECT_THAT(failureOf([&] { saveOpenedProject(mine, "./hall.trp"); }), HasSubstr("another program"));
    EXPECT_EQ(failureOf([&] { saveOpenedProject(mine, "mine.trp"); }), "no failure");
}

} // namespace
} // namespace troupe
