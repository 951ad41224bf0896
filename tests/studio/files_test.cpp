#include "app/studio/window/file_commands.h"
#include "app/studio/window/language.h"
#include "core/base/files.h"
#include "core/scenario/bundle.h"
#include "editors/common/notice_bar.h"
#include "editors/problems/problem_list.h"
#include "editors/stage/bitmap_reader.h"
#include "tests/studio/window_test.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>

namespace troupe::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using FilesTest = WindowTest;

TEST_F(FilesTest, BrokenTextSavesAndReopensAsItIs) {
    const std::string broken = kYard + "cast {{ \"ünfinished\n\t  ";
    document.replaceText("Break", broken);
    answerWithFile(folder.filePath("broken.troupe"));
    choose("Save as");
    window.files().load(path);
    answerWithFile(folder.filePath("broken.troupe"));
    choose("Open");
    settle();
    EXPECT_EQ(editor().script(), broken);
    EXPECT_TRUE(views().problems().isVisible());
    EXPECT_GT(views().problems().problemCount(), 0);
}

TEST_F(FilesTest, ANameWithADotStillGetsItsEndingAndReplacesNothingUnasked) {
    answerWithFile(folder.filePath("my street v1.2"));
    choose("Save as");
    EXPECT_EQ(document.path(), folder.filePath("my street v1.2.trp"));
    document.setSeed(Seed{8});
    answerWithFile(folder.filePath("my street v1.2"));
    answerWithButton("No");
    choose("Save as");
    EXPECT_TRUE(document.modified());
}

TEST_F(FilesTest, AsksBeforeLosingChanges) {
    document.setSeed(Seed{8});
    answerWithButton("Cancel");
    EXPECT_FALSE(window.close());
    answerWithButton("Cancel");
    choose("New");
    click(window, "Blank ground");
    EXPECT_EQ(document.path(), path);
    answerWithButton("Save");
    EXPECT_TRUE(window.close());
    EXPECT_THAT(readFile(path.toStdString()), HasSubstr("seed 8"));
}

TEST_F(FilesTest, ASaveThatFailsOffersAnotherPlace) {
    QDir().mkpath(folder.filePath("stick"));
    answerWithFile(folder.filePath("stick/yard.trp"));
    ASSERT_TRUE(window.files().saveAs());
    document.setSeed(Seed{8});
    QDir(folder.filePath("stick")).removeRecursively();
    answerWithButton("Save as…");
    answerWithFile(folder.filePath("rescued.trp"));
    EXPECT_TRUE(window.files().save());
    EXPECT_THAT(readFile(folder.filePath("rescued.trp").toStdString()), HasSubstr("seed 8"));
}

TEST_F(FilesTest, AsksBeforeSavingOverWhatAnotherProgramWrote) {
    document.setSeed(Seed{8});
    writeFile(path, "# theirs\n");
    answerWithButton("Cancel");
    EXPECT_FALSE(window.files().save());
    EXPECT_EQ(readFile(path.toStdString()), "# theirs\n");
    answerWithButton("Replace");
    EXPECT_TRUE(window.files().save());
    EXPECT_EQ(readFile(path.toStdString()), document.text());
    document.setSeed(Seed{9});
    EXPECT_TRUE(window.files().save());

    document.setSeed(Seed{10});
    writeFile(path, "# theirs\n");
    answerWithButton("Save as…");
    answerWithFile(folder.filePath("mine.trp"));
    EXPECT_TRUE(window.files().save());
    EXPECT_EQ(readFile(path.toStdString()), "# theirs\n");
    EXPECT_EQ(readFile(folder.filePath("mine.trp").toStdString()), document.text());
}

TEST_F(FilesTest, SavesWithoutAskingOverAChangeThatItHasReadAgain) {
    writeFile(path, kYard + "# theirs\n");
    ASSERT_TRUE(eventually([&] { return document.text().ends_with("# theirs\n"); }));
    document.setSeed(Seed{8});
    EXPECT_TRUE(window.files().save());
}

TEST_F(FilesTest, RecoveredWorkIsNotSavedOverALaterChange) {
    {
        Workspace crashed(workspace.root);
        crashed.document.reset(loadProject(path.toStdString()), path);
        crashed.document.setSeed(Seed{8});
        ASSERT_TRUE(Autosave(crashed.document, *crashed.folder).write());
        std::filesystem::copy(QFileInfo(crashed.folder->unsavedFile()).path().toStdString(),
                              (workspace.root + "/studio-crashed").toStdString());
    }
    writeFile(path, "# later\n");
    ASSERT_TRUE(eventually([&] { return document.text() == "# later\n"; }));
    window.files().offerRecovery();
    QCoreApplication::processEvents();
    click(window, "Recover");
    EXPECT_THAT(document.text(), HasSubstr("seed 8"));
    answerWithButton("Cancel");
    EXPECT_FALSE(window.files().save());
}

TEST_F(FilesTest, SaysSoWhenItsWorkFolderCannotBeWrittenAndGoesOnOnceItCan) {
    const QString takes = workspace.folder->takesFolder();
    QDir(takes).removeRecursively();
    writeFile(takes, "in the way");
    document.setSeed(Seed{8});
    auto* notice = window.findChild<NoticeBar*>("autosaveNotice");
    ASSERT_TRUE(eventually([&] { return notice->isVisible() && !simulator.failure().isEmpty(); }));
    EXPECT_THAT(notice->text().toStdString(), StartsWith("No recovery copy"));
    EXPECT_THAT(simulator.failure().toStdString(), HasSubstr(workspace.root.toStdString() + ": "));
    QFile::remove(takes);
    document.setSeed(Seed{9});
    EXPECT_TRUE(
        eventually([&] { return simulator.failure().isEmpty() && QFile::exists(workspace.folder->unsavedFile()); }));
    EXPECT_TRUE(window.files().save());
    EXPECT_FALSE(notice->isVisible());
}

TEST(BitmapReader, ReadsPixelsButNoDrawingThatCouldNameOtherFiles) {
    for (const char* format : {"png", "jpeg", "bmp"}) {
        QImage picture(3, 2, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QBuffer saved;
        ASSERT_TRUE(picture.save(&saved, format));
        EXPECT_EQ(BitmapReader(saved.data().toStdString()).read().size(), picture.size()) << format;
    }
    EXPECT_TRUE(BitmapReader(R"(<?xml version="1.0"?><svg width="3" height="2"/>)").read().isNull());
}

TEST_F(FilesTest, AFileThatCannotBeOpenedLeavesTheDocument) {
    writeFile(folder.filePath("fake.troupe"), "This is no project, though it is named like one.");
    answer([](QDialog& dialog) {
        EXPECT_THAT(static_cast<QMessageBox&>(dialog).text().toStdString(), HasSubstr("fake.troupe"));
        dialog.accept();
    });
    window.files().open(folder.filePath("fake.troupe"));
    EXPECT_EQ(document.path(), path);
}

TEST_F(FilesTest, EveryExampleOpensWithoutProblems) {
    QStringList items;
    for (const Example& example : bundledExamples()) {
        items << QString::fromStdString(example.title);
    }
    for (const QString& item : items) {
        choose(item);
        playback.setPlaying(false);
        ASSERT_TRUE(eventually([this] { return playback.take() || !simulator.busy(); }));
        EXPECT_TRUE(simulator.check().diagnostics.empty()) << item.toStdString();
        EXPECT_EQ(document.path(), "");
    }
}

TEST_F(FilesTest, OpensADroppedFile) {
    const QString other = folder.filePath("other yard.trp");
    writeFile(other, kYard);
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(other)});
    QDragEnterEvent enter({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent drop({}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &drop);
    EXPECT_TRUE(eventually([&] { return document.path() == other; }));
}

TEST_F(FilesTest, RecoversWhatACrashLeft) {
    QDir().mkpath(workspace.root + "/studio-crashed");
    saveProject({{"", kYard + "# unsaved\n"}}, (workspace.root + "/studio-crashed/unsaved.troupe").toStdString());
    window.files().offerRecovery();
    QCoreApplication::processEvents();
    click(window, "Recover");
    EXPECT_EQ(editor().script(), kYard + "# unsaved\n");
    EXPECT_EQ(labelText("savedState"), "Unsaved changes");
    EXPECT_FALSE(QFile::exists(workspace.root + "/studio-crashed"));
}

TEST_F(FilesTest, ExportsATableAndSavesTheTake) {
    const QString table = folder.filePath("actors.csv");
    answerWithFile(table);
    choose("Actors");
    ASSERT_TRUE(eventually([&] { return QFile::exists(table); }));
    EXPECT_THAT(readFile(table.toStdString()), HasSubstr("Ann,Pedestrian,person"));

    const QString take = folder.filePath("run.take");
    answerWithFile(folder.filePath("run"));
    choose("Save take");
    ASSERT_TRUE(eventually([&] { return QFile::exists(take); }));
    EXPECT_TRUE(Take(take.toStdString()).complete());
    EXPECT_EQ(Take(take.toStdString()).header().scenario.text, kYard);

    window.files().open(take);
    EXPECT_EQ(document.text(), kYard);
    EXPECT_EQ(document.path(), "");
}

TEST_F(FilesTest, ExportsTheSceneAsGltfAndTheSelectedPersonAsBvh) {
    const QString scene = folder.filePath("yard.glb");
    answerWithButton("Export…");
    answerWithFile(folder.filePath("yard"));
    choose("Scene as glTF");
    ASSERT_TRUE(eventually([&] { return QFile::exists(scene); }));
    EXPECT_THAT(readFile(scene.toStdString()), testing::AllOf(StartsWith("glTF"), HasSubstr("Ann:LeftFoot")));

    const ActorRecord last = workspace.playback.take()->actors().back();
    workspace.playback.select(last.id);
    const QString person = folder.filePath("person.bvh");
    answer([&](QDialog& dialog) {
        EXPECT_EQ(dialog.findChild<QComboBox*>("exportWho")->currentText().toStdString(), last.name);
        dialog.findChild<QDoubleSpinBox*>("exportTo")->setValue(2);
        dialog.findChild<QDoubleSpinBox*>("exportRate")->setValue(25);
        dialog.accept();
    });
    answerWithFile(person);
    choose("One person as BVH");
    ASSERT_TRUE(eventually([&] { return QFile::exists(person); }));
    EXPECT_THAT(readFile(person.toStdString()), HasSubstr("Frames: 51\nFrame Time: 0.04"));
}

TEST_F(FilesTest, ImportsAFloorPlanOnceItsMistakeIsMended) {
    const QStringList files{folder.filePath("hall.wkt"), folder.filePath("door.wkt"), folder.filePath("people.csv")};
    writeFile(files[0], "POLYGON ((0 0, 8 0, 8 4, 0 4, 0 0))");
    writeFile(files[1], "POLYGON ((7 1, 8 1, 8 3, 7 3, 7 1))");
    writeFile(files[2], "name,x,y\nIda,1,1\nMax,1,30\n");
    answer([&](QDialog& dialog) {
        for (qsizetype index = 0; index < files.size(); ++index) {
            dialog.findChildren<QLineEdit*>()[index]->setText(files[index]);
        }
        click(dialog, "Import");
        const auto* problems = dialog.findChild<QPlainTextEdit*>();
        EXPECT_TRUE(eventually([&] { return problems->isVisible(); }));
        EXPECT_THAT(problems->toPlainText().toStdString(), HasSubstr("people.csv:3"));
        writeFile(files[2], "name,x,y\nIda,1,1\nMax,1,3\n");
        click(dialog, "Import");
        EXPECT_TRUE(eventually([&] { return !dialog.isVisible(); }));
    });
    choose("Floor plan (WKT)");
    settle();
    EXPECT_TRUE(document.modified());
    ASSERT_EQ(simulator.state(), Simulator::State::Finished);
    EXPECT_EQ(playback.take()->events({{}, kNever}, {EventKind::Leave}).size(), 2U);
    EXPECT_THAT(labelText("contents").toStdString(), StartsWith("2 of 2 left"));
}

TEST_F(FilesTest, TheCoreAndTheStudioSpeakGerman) {
    const Language german{QLocale("de_AT")};
    change("wait 60 s\n}", "wait 60 s");
    settle();
    EXPECT_THAT(views().problems().topLevelItem(0)->text(0).toStdString(), HasSubstr("wird nie geschlossen"));
    EXPECT_THAT(labelText("state").toStdString(), StartsWith("Das Skript hat Fehler"));
}

} // namespace
} // namespace troupe::test
