#include "editors/document/local_history.h"

#include "core/store/project_file.h"
#include "core/store/shared_file.h"
#include "editors/common/wording.h"

#include <QCryptographicHash>
#include <QDir>

namespace troupe {
namespace {

constexpr std::chrono::minutes kTimeBetweenVersions{5};
constexpr qsizetype kMostDocuments = 50;

void forgetOldDocuments(const QString& folder) {
    for (const QFileInfo& old : QDir(folder).entryInfoList({"*.troupe"}, QDir::Files, QDir::Time).mid(kMostDocuments)) {
        QFile::remove(old.filePath());
    }
}

std::vector<Revision> revisionsIfAny(const std::filesystem::path& holder) {
    try {
        return revisionsOf(holder);
    } catch (const Failure&) {
        return {};
    }
}

} // namespace

QDateTime Version::time() const {
    return QDateTime::fromString(toQt(revision.savedAt), Qt::ISODate).toLocalTime();
}

Project Version::project() const {
    return readRevision(holder, revision);
}

LocalHistory::LocalHistory(Document& document, const QString& root, QObject* parent)
    : QObject(parent), document_(document), folder_(root + "/history") {
    writer_.setMaxThreadCount(1);
    interval_.setSingleShot(true);
    interval_.setInterval(kTimeBetweenVersions);
    connect(&interval_, &QTimer::timeout, this, [this] {
        if (document_.modified()) {
            record();
        }
    });
    connect(&document, &Document::edited, this, [this] {
        if (!interval_.isActive()) {
            interval_.start();
        }
    });
    connect(&document, &Document::replaced, this, &LocalHistory::recordIfText);
    connect(&document, &Document::saved, this, &LocalHistory::recordIfText);
}

LocalHistory::~LocalHistory() {
    writer_.waitForDone();
}

void LocalHistory::record() {
    writer_.start([this, project = std::make_shared<Project>(document_.project()), path = file()] {
        try {
            QDir().mkpath(folder_);
            dropUnusedTakes(*project);
            // Another studio may have the same document open.
            const SavingTurn turn(path.toStdString());
            saveProject(*project, path.toStdString());
            forgetOldDocuments(folder_);
        } catch (const std::exception& problem) {
            emit failed(tr("This version could not be added to the history: %1").arg(worded(problem)));
        }
    });
}

std::vector<Version> LocalHistory::versions() {
    writer_.waitForDone();
    std::vector<Version> all;
    for (const QString& holder : {file(), document_.path()}) {
        for (Revision& revision : revisionsIfAny(holder.toStdString())) {
            all.push_back({std::move(revision), holder.toStdString(), holder != file()});
        }
    }
    std::ranges::stable_sort(all, {}, [](const Version& each) { return each.revision.savedAt; });
    std::ranges::reverse(all);
    // Work that was noted here and then saved as it was.
    const auto repeats = std::ranges::unique(all, [](const Version& later, const Version& earlier) {
        return later.inProject && !earlier.inProject && later.revision.text == earlier.revision.text;
    });
    all.erase(repeats.begin(), repeats.end());
    return all;
}

/// A document without a file goes by its name, which for an example is the example's.
QString LocalHistory::file() const {
    const QString key = document_.path().isEmpty() ? toQt(document_.source().name) : document_.path();
    return folder_ + "/" + QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha1).toHex() + ".troupe";
}

void LocalHistory::recordIfText() {
    if (document_.path().endsWith(".trp", Qt::CaseInsensitive)) {
        record();
    }
}

} // namespace troupe
