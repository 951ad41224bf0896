#include "editors/common/wording.h"
#include "tests/editors/support.h"

#include <QDirIterator>

namespace troupe::test {
namespace {

using State = Simulator::State;

class SimulatorTest : public WorkspaceTest {
protected:
    /// Far too long to finish while a test looks on.
    void openEndless() {
        document.reset(
            {{"yard.trp", replaced(replaced(kYard, "lasts 20 s", "lasts 500 h"), "people = 4", "people = 40")}});
        ASSERT_TRUE(eventually([this] { return playback.take() != nullptr; }));
    }

    [[nodiscard]] int takeFiles() const {
        int count = 0;
        for (QDirIterator files(folder.path(), {"*.take"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            count += files.next().isEmpty() ? 0 : 1;
        }
        return count;
    }
};

TEST_F(SimulatorTest, AnEditKeepsThePlayheadAndTheSelectedActor) {
    open(kYard);
    playback.seek(7);
    const ActorId before = actorNamed("Ann");
    playback.select(before);
    change("cast Strollers", "actor Abe: Pedestrian at (3, 3)\ncast Strollers");
    settle();
    EXPECT_EQ(simulator.state(), State::Finished);
    EXPECT_EQ(playback.time(), 7);
    EXPECT_NE(actorNamed("Ann"), before);
    EXPECT_EQ(playback.selection(), actorNamed("Ann"));
}

TEST_F(SimulatorTest, WhatIsTooLargeIsRefusedAndItsTextKept) {
    open(kYard);
    change("cast Strollers: people", "cast Strollers: 2000000000");
    settle();
    ASSERT_FALSE(simulator.check().diagnostics.empty());
    EXPECT_TRUE(worded(simulator.check().diagnostics.front()).contains("more than 250000 actors"));
    document.saveAs(folder.filePath("large.trp"));
    EXPECT_NE(loadProject(folder.filePath("large.trp").toStdString()).scenario.text.find("2000000000"),
              std::string::npos);
    EXPECT_TRUE(worded(std::bad_alloc()).contains("not enough memory"));
}

TEST_F(SimulatorTest, ARenamedActorStaysSelected) {
    open(kYard);
    playback.select(actorNamed("Ann"));
    document.rename("Ann", "Zoë");
    settle();
    ASSERT_TRUE(playback.selection().valid());
    EXPECT_EQ(playback.selection(), actorNamed("Zoë"));
}

TEST_F(SimulatorTest, OnlyTheLastOfManyEditsIsShownAndOnlyItsFileKept) {
    open(kYard);
    for (int people = 5; people <= 12; ++people) {
        document.setSetting("people", std::to_string(people));
        simulator.simulate();
        QCoreApplication::processEvents();
    }
    settle();
    EXPECT_EQ(playback.take()->actors().size(), 13U);
    EXPECT_TRUE(eventually([this] { return takeFiles() == 1; }));
}

TEST_F(SimulatorTest, PlaysFramesAsTheyComeAndKeepsThemWhenCancelled) {
    openEndless();
    EXPECT_EQ(simulator.state(), State::Running);
    ASSERT_TRUE(eventually([this] { return playback.time() > 0; }));
    simulator.cancel();
    EXPECT_EQ(simulator.state(), State::Cancelled);
    EXPECT_GT(playback.recorded(), 0);
    EXPECT_LT(playback.recorded(), playback.length());
}

TEST_F(SimulatorTest, ShowsTheStageBeforeTheRunHasFinished) {
    bool shownEarly = false;
    QObject::connect(&playback, &Playback::takeChanged, &playback,
                     [&] { shownEarly = playback.take() && simulator.progress() == 0; });
    open(kYard);
    EXPECT_TRUE(shownEarly);
    EXPECT_EQ(playback.recorded(), 20);
}

TEST_F(SimulatorTest, ARunGoesOnThroughAnEditWithAnError) {
    openEndless();
    change("in West", "in Wset");
    ASSERT_TRUE(eventually([this] { return simulator.state() == State::HasErrors; }));
    const double recorded = playback.recorded();
    EXPECT_TRUE(eventually([&] { return playback.recorded() > recorded; }));
}

TEST_F(SimulatorTest, CanCheckWithoutRunning) {
    open(kYard);
    simulator.setResponseToEdits(Simulator::Response::Nothing);
    document.setSetting("people", "9");
    settle();
    EXPECT_EQ(simulator.state(), State::OutOfDate);
    simulator.simulate();
    settle();
    EXPECT_EQ(playback.take()->actors().size(), 10U);
}

TEST_F(SimulatorTest, SaysSoIfNoTakeCanBeWritten) {
    QDir(workspace.folder->takesFolder()).removeRecursively();
    ASSERT_TRUE(QFile(workspace.folder->takesFolder()).open(QIODevice::WriteOnly)) << "a file is in the folder's way";
    open(kYard);
    EXPECT_EQ(simulator.state(), State::Failed);
    const QString root = workspace.folder->takesFolder().section("/studio-", 0, 0);
    EXPECT_TRUE(simulator.failure().startsWith("No take can be written to " + root))
        << simulator.failure().toStdString();
}

TEST_F(SimulatorTest, SaysWhyTheFolderForTakesCannotBeMadeAndNotThatItIsMissing) {
    const QString takes = workspace.folder->takesFolder();
    QDir(takes).removeRecursively();
    ASSERT_TRUE(QFile::link(takes + "-elsewhere", takes));
    open(kYard);
    EXPECT_TRUE(simulator.failure().endsWith("File exists")) << simulator.failure().toStdString();
}

using PlaybackTest = WorkspaceTest;

TEST_F(PlaybackTest, LoopsOrStopsAtTheEnd) {
    open(kYard);
    playback.setPlaying(true);
    playback.setSpeed(4);
    playback.advance(1);
    EXPECT_EQ(playback.time(), 4);
    playback.advance(100);
    EXPECT_EQ(playback.time(), 20);
    playback.advance(1);
    EXPECT_EQ(playback.time(), 0);
    playback.setLooping(false);
    playback.advance(100);
    playback.advance(1);
    EXPECT_FALSE(playback.playing());
    EXPECT_EQ(playback.time(), 20);
}

TEST_F(PlaybackTest, StepsLandOnRecordedFrames) {
    open(kYard);
    playback.seek(0.25);
    playback.step(1);
    EXPECT_DOUBLE_EQ(playback.time(), 0.3);
    playback.step(1);
    EXPECT_DOUBLE_EQ(playback.time(), 0.4);
    playback.step(-2);
    EXPECT_DOUBLE_EQ(playback.time(), 0.2);
    playback.step(-5);
    EXPECT_EQ(playback.time(), 0);
}

} // namespace
} // namespace troupe::test
