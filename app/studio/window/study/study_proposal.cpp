#include "app/studio/window/study/study_proposal.h"

#include "core/base/shell_word.h"
#include "core/scenario/bundle.h"
#include "core/store/assets.h"
#include "core/study/study_folder.h"
#include "editors/common/wording.h"
#include "editors/document/document.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace troupe {
namespace {

constexpr int kMostNumberedFolders = 1000;

struct ProposalWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::ProposalWords)
};

QString stemOf(const Document& document) {
    const QString name = QFileInfo(toQt(document.source().name)).completeBaseName();
    return name.isEmpty() ? "untitled" : name;
}

/// Whether all the runs of the one are also runs of the other, which varies the same settings.
bool isPartOf(const StudyDesign& part, const StudyDesign& whole) {
    const auto isCovered = [&](const Variation& variation) {
        const auto same = std::ranges::find(whole.variations, variation.setting, &Variation::setting);
        return same != whole.variations.end() && std::ranges::all_of(variation.values, [&](const VariedValue& value) {
                   return std::ranges::any_of(same->values, [&](const VariedValue& other) {
                       return value.number ? value.number == other.number : value.text == other.text;
                   });
               });
    };
    return SeedList(part.seeds.text() + "," + whole.seeds.text()).size() == whole.seeds.size() &&
           std::ranges::all_of(part.variations, isCovered);
}

/// A folder that the studio picks is new, or holds a study whose tables will only grow.
bool isFreeFor(const Study& study, const QString& folder) {
    if (!QFileInfo::exists(folder)) {
        return true;
    }
    try {
        checkStudyFolder(study, folder.toStdString());
        return isPartOf(readStudy(folder.toStdString()).design, study.design);
    } catch (const Failure&) {
        return false;
    }
}

QString folderFor(const std::optional<Study>& study, const FolderWish& wish) {
    if (!wish.named.isEmpty()) {
        const QString named = wish.named.startsWith("~/") ? QDir::homePath() + wish.named.mid(1) : wish.named;
        return QDir::cleanPath(QFileInfo(wish.usual).dir().absoluteFilePath(named));
    }
    QString folder = wish.usual;
    for (int number = 2; study && number < kMostNumberedFolders && !isFreeFor(*study, folder); ++number) {
        folder = QString("%1-%2").arg(wish.usual, QString::number(number));
    }
    return folder;
}

QString obstacleIn(const QString& folder, const Study& study) {
    try {
        checkStudyFolder(study, folder.toStdString());
    } catch (const Failure& failure) {
        return asSentence(failure.diagnostic().message);
    }
    QFileInfo nearest(folder);
    while (!nearest.exists() && !nearest.isRoot()) {
        nearest = QFileInfo(nearest.path());
    }
    return nearest.isDir() && nearest.isWritable()
               ? QString()
               : ProposalWords::tr("Nothing can be written in %1. Choose another folder.").arg(nearest.filePath());
}

} // namespace

StudyProposal proposeStudy(Project project, const StudyRequest& request, const FolderWish& wish) {
    StudyProposal proposal;
    try {
        // As it would be saved, so that the command line takes the saved file for the same scenario.
        dropUnusedTakes(project);
        dropUnusedAssets(project);
        proposal.study = planStudy(std::move(project), request);
        proposal.folder = folderFor(proposal.study, wish);
        proposal.folderProblem = obstacleIn(proposal.folder, *proposal.study);
        proposal.continues = proposal.folderProblem.isEmpty() && isStudyFolder(proposal.folder.toStdString());
    } catch (const std::exception& problem) {
        const auto* failure = dynamic_cast<const Failure*>(&problem);
        proposal.study.reset();
        proposal.problem = failure != nullptr ? asSentence(failure->diagnostic().message) : worded(problem);
        proposal.folder = folderFor(std::nullopt, wish);
    }
    return proposal;
}

QString usualStudyFolder(const Document& document) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QDir beside = !document.path().isEmpty() ? QFileInfo(document.path()).dir()
                        : documents.exists()       ? documents
                                                   : QDir::home();
    return beside.absoluteFilePath(stemOf(document) + "-study");
}

StudyCommandText commandForStudy(const Document& document, const StudyRequest& request, const QString& folder) {
    const bool hasFile = !document.path().isEmpty();
    const std::optional<SourceFile> example = hasFile ? std::nullopt : bundledExample(stemOf(document).toStdString());
    const bool isExample = example && example->text == document.text();
    const QString scenario = hasFile ? document.path()
                             : isExample
                                 ? stemOf(document)
                                 : QFileInfo(usualStudyFolder(document)).dir().filePath(stemOf(document) + ".troupe");
    QStringList words{"troupe", "study", scenario, "--seeds", toQt(request.seeds)};
    for (const SettingValue& values : request.variations) {
        words << "--vary" << toQt(values.name + "=" + values.text);
    }
    for (const SettingValue& value : request.settings) {
        words << "--set" << toQt(value.name + "=" + value.text);
    }
    if (request.duration) {
        words << "--duration" << toQt(formatNumber(toSeconds(*request.duration), 3) + "s");
    }
    words << "-o" << folder;
    std::ranges::transform(words, words.begin(),
                           [](const QString& word) { return toQt(shellWord(word.toStdString())); });
    return {words.join(' '), hasFile ? document.modified() : !isExample};
}

} // namespace troupe
