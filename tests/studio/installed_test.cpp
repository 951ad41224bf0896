#include "app/studio/window/help/manual_page.h"
#include "app/studio/window/help/manual_window.h"
#include "core/base/version.h"
#include "core/store/project.h"
#include "editors/common/wording.h"
#include "tests/studio/window_test.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QScrollBar>
#include <QTextBrowser>

// What somebody relies on who has the studio and no checkout: Help, and opening files from a file manager.

namespace troupe::test {
namespace {

using testing::HasSubstr;

class InstalledTest : public WindowTest {
protected:
    [[nodiscard]] ManualWindow& manual() const { return *window.findChild<ManualWindow*>(); }
    [[nodiscard]] QTextBrowser& page() const { return *manual().findChild<QTextBrowser*>(); }
    [[nodiscard]] QString topLine() const { return page().cursorForPosition({40, 10}).block().text(); }

    void clickLink(const QString& words) {
        QTextCursor link = page().document()->find(words, QTextDocument::FindCaseSensitively);
        ASSERT_FALSE(link.isNull());
        link.setPosition(link.selectionStart() + 1);
        page().setTextCursor(link);
        QTest::mouseClick(page().viewport(), Qt::LeftButton, {}, page().cursorRect(link).center());
    }
};

TEST_F(InstalledTest, TheManualOpensAtItsContentsAndFollowsLinksThereAndBack) {
    choose("Manual");
    EXPECT_EQ(topLine(), "Manual");
    // Only a heading with more than a screenful below it can come to the top.
    emit page().anchorClicked(manualPage("docs/language.md#values"));
    EXPECT_EQ(topLine(), "Values");
    click(manual(), "Back");
    EXPECT_EQ(topLine(), "Manual");

    choose("Tutorial: An accident at a junction");
    clickLink("makes a video");
    EXPECT_THAT(page().toPlainText().toStdString(), HasSubstr("--burn-in"));
}

TEST_F(InstalledTest, EveryPageHasItsPicturesAndNoLinkLeadsNowhere) {
    int pictures = 0;
    for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
        const QString file = pages.next();
        QTextDocument text;
        setManualPage(text, QUrl("qrc" + file));
        for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& part : block.textFormats()) {
                pictures += part.format.isImageFormat() ? 1 : 0;
                const QUrl target(part.format.isImageFormat() ? part.format.toImageFormat().name()
                                                              : part.format.anchorHref());
                EXPECT_TRUE(!isInManual(target) || QFile::exists(':' + target.path()))
                    << file.toStdString() << ": " << target.path().toStdString();
            }
        }
    }
    EXPECT_GT(pictures, 10);
}

TEST_F(InstalledTest, AboutGivesTheVersion) {
    answer([](QDialog& dialog) {
        EXPECT_TRUE(dynamic_cast<QMessageBox&>(dialog).text().startsWith("Troupe " + toQt(troupeVersion()) + "\n"));
        dialog.accept();
    });
    choose("About Troupe");
}

TEST_F(InstalledTest, OpensEachKindOfFileByPathOrUrlAndWithoutItsEnding) {
    settle();
    const QString stem = folder.filePath("Hof #2, 100% grün");
    saveProject({{"", kYard}}, (stem + ".trp").toStdString());
    saveProject({{"", kYard}}, (stem + ".troupe").toStdString());
    std::filesystem::copy_file(simulator.takeFile(), (stem + ".take").toStdString());
    QFile::copy(stem + ".troupe", stem + " project");
    QFile::copy(stem + ".take", stem + " take");
    for (const char* ending : {".trp", ".troupe", ".take", " project", " take"}) {
        const QString url = QUrl::fromLocalFile(stem + ending).toEncoded();
        for (const QString& name : {stem + ending, url, "file://localhost" + url.mid(7)}) {
            document.reset({});
            window.files().load(name);
            EXPECT_EQ(document.text(), kYard) << name.toStdString();
        }
    }
}

} // namespace
} // namespace troupe::test
