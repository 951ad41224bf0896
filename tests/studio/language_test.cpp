#include "app/studio/window/language.h"
#include "core/base/files.h"
#include "core/scenario/bundled_texts.h"
#include "editors/common/library_words.h"
#include "editors/playback/activity_bars.h"
#include "editors/why/why_sheet.h"
#include "tests/studio/window_test.h"

#include <QProcess>
#include <QXmlStreamReader>

namespace troupe::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The context, the source and the disambiguation.
using TextKey = std::array<QString, 3>;
/// Each has one translation for every plural form, or none if it is unfinished.
using Catalogue = std::map<TextKey, QStringList>;

QStringList readTranslation(QXmlStreamReader& xml, bool hasPlural) {
    const bool isFinished = !xml.attributes().hasAttribute("type");
    QStringList forms;
    if (!hasPlural) {
        forms.append(xml.readElementText());
    }
    while (hasPlural && xml.readNextStartElement()) {
        forms.append(xml.readElementText());
    }
    return isFinished ? forms : QStringList();
}

Catalogue readCatalogue(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    QXmlStreamReader xml(&file);
    Catalogue catalogue;
    TextKey key;
    bool hasPlural = false;
    while (!xml.atEnd()) {
        const QString element = xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        if (element == "name") {
            key[0] = xml.readElementText();
        } else if (element == "message") {
            hasPlural = xml.attributes().hasAttribute("numerus");
            key[2].clear();
        } else if (element == "source") {
            key[1] = xml.readElementText();
        } else if (element == "comment") {
            key[2] = xml.readElementText();
        } else if (element == "translation") {
            catalogue[key] = readTranslation(xml, hasPlural);
        }
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return catalogue;
}

QStringList placeholdersOf(const QString& text, const QRegularExpression& placeholder) {
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found.append(match.captured(1));
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

/// A line for each of the `wanted` texts that the catalogue lacks or has wrong.
std::string faultsOf(const QString& name, const Catalogue& wanted, const QRegularExpression& placeholder) {
    Catalogue catalogue = readCatalogue(TROUPE_SOURCE_FOLDER "/translations/" + name);
    QStringList faults;
    for (const auto& entry : wanted) {
        const TextKey& key = entry.first;
        const QStringList& forms = catalogue[key];
        const auto isBlank = [](const QString& form) { return form.trimmed().isEmpty(); };
        const auto differs = [&](const QString& form) {
            return placeholdersOf(form, placeholder) != placeholdersOf(key[1], placeholder);
        };
        if (forms.isEmpty() || std::ranges::any_of(forms, isBlank)) {
            faults.append(QString("Not translated in %1: %2").arg(key[0], key[1]));
        } else if (std::ranges::any_of(forms, differs)) {
            faults.append(QString("Other placeholders in %1: %2").arg(key[0], key[1]));
        }
    }
    return faults.join('\n').toStdString();
}

TEST(German, HasEveryTextOfTheSources) {
    const QTemporaryDir folder;
    const QString gathered = folder.filePath("gathered_de.ts");
    QProcess lupdate;
    lupdate.setWorkingDirectory(TROUPE_SOURCE_FOLDER);
    lupdate.start(TROUPE_LUPDATE, QProcess::splitCommand(QString(TROUPE_LUPDATE_ARGUMENTS)) << "-ts" << gathered);
    ASSERT_TRUE(lupdate.waitForFinished(-1)) << lupdate.errorString().toStdString();
    ASSERT_EQ(lupdate.exitCode(), 0) << lupdate.readAllStandardError().toStdString();

    const Catalogue wanted = readCatalogue(gathered);
    EXPECT_GT(wanted.size(), 2000U);
    // lupdate loses the class or its namespace after some qualified names, and the program would never find those
    // texts. So a context is a class's full name, or one of the few that are given by hand.
    const QRegularExpression known(
        "^(troupe::[A-Z]\\w*|Captions|CommandLine|Core|Graphics|Presenter|RenderCommand|StageTools)$");
    for (const auto& [key, forms] : wanted) {
        EXPECT_TRUE(known.match(key[0]).hasMatch()) << key[0].toStdString() << ": " << key[1].toStdString();
    }
    const std::string faults = faultsOf("troupe_de.ts", wanted, QRegularExpression(R"(%L?(\d))"));
    EXPECT_TRUE(faults.empty()) << faults;
}

TEST(German, HasEveryBundledText) {
    Catalogue wanted;
    for (const BundledText& each : bundledTexts()) {
        wanted.try_emplace({kLibraryContext, QString::fromStdString(each.text), {}});
    }
    EXPECT_GT(wanted.size(), 500U);
    EXPECT_TRUE(wanted.contains({kLibraryContext, "Not now.", {}}));
    const std::string faults = faultsOf("library_de.ts", wanted, QRegularExpression(R"(\{([^}]*)\})"));
    EXPECT_TRUE(faults.empty()) << faults;
}

TEST(German, FillsTheTranslationOfABundledTemplateForAsLongAsItIsTheLanguage) {
    {
        const Language german{QLocale("de")};
        EXPECT_EQ(libraryText("Stands still."), "Steht still.");
        EXPECT_EQ(filledLibraryText("Walking to Größe {target} %1", "GoTo"), "Geht zu Größe {target} %1");
        EXPECT_EQ(filledLibraryText("Pushing Bed 2 to (3, 4)", kAnyAction), "Schiebt Bed 2 zu (3, 4)");
        EXPECT_EQ(filledLibraryText("Running to help Ann", kAnyAction), "Eilt Ann zu Hilfe");
        EXPECT_EQ(filledLibraryText("Taxi and another car collide", kAnyRecipe),
                  "Taxi und ein anderes Auto stoßen zusammen");
    }
    EXPECT_EQ(filledLibraryText("Running to help Ann", kAnyAction), "Running to help Ann");
}

TEST(German, LeavesTheAuthorsOwnTextsAlone) {
    const Language german{QLocale("de")};
    EXPECT_EQ(libraryText("Walking to School"), "Walking to School");
    EXPECT_EQ(filledLibraryText("Walking to School", "Commute"), "Walking to School");
    EXPECT_EQ(filledLibraryText("Walking to school", kAnyAction), "Walking to school");
    EXPECT_EQ(filledLibraryText("Bob is caught", kAnyAction), "Bob is caught");
}

using LanguageTest = WindowTest;

TEST_F(LanguageTest, WhyAndTheTimelineSpeakGermanOfALibraryAction) {
    const Language german{QLocale("de")};
    change("routine Cross()", "routine GoTo(East) then Cross()");
    settle();
    playback.select(actorNamed("Ann"));
    playback.seek(1);
    const auto* why = window.findChild<WhySheet*>();
    ASSERT_TRUE(eventually([&] { return why->accessibleDescription().contains("East"); }));
    EXPECT_THAT(why->accessibleDescription().toStdString(), HasSubstr("Geht zu East"));
    EXPECT_THAT(why->accessibleDescription().toStdString(), Not(HasSubstr("Walking")));

    const std::vector<ActivityBar> bars = barsOf(playback.take()->activitiesOf(actorNamed("Ann")));
    EXPECT_EQ(bars.front().label, "Geht zu East");
    EXPECT_EQ(bars.back().label, "Crossing the yard");
}

} // namespace
} // namespace troupe::test
