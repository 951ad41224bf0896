#include "editors/document/disk_watch.h"

#include "editors/document/known_file.h"

#include <QFileInfo>

namespace troupe {
namespace {

/// Editors save in several moves, between which the file is empty or missing.
constexpr std::chrono::milliseconds kSettlingTime{200};

} // namespace

DiskWatch::DiskWatch(Document& document, QObject* parent) : QObject(parent), document_(document) {
    settling_.setSingleShot(true);
    settling_.setInterval(kSettlingTime);
    connect(&settling_, &QTimer::timeout, this, &DiskWatch::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    // A file that is removed is no longer watched, so only its folder tells of its return.
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (watcher_.files().isEmpty()) {
            settling_.start();
        }
    });
    connect(&document, &Document::replaced, this, &DiskWatch::follow);
    connect(&document, &Document::saved, this, &DiskWatch::follow);
    follow();
}

void DiskWatch::reload() {
    if (onDisk_) {
        document_.reload(*onDisk_);
        KnownFile::of(document_).remember(fingerprintOf(*onDisk_));
        emit reloaded();
    }
}

void DiskWatch::follow() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    onDisk_ = read();
    if (onDisk_) {
        watcher_.addPaths({document_.path(), QFileInfo(document_.path()).absolutePath()});
    }
}

void DiskWatch::look() {
    const std::optional<Project> before = onDisk_;
    if (watcher_.files().isEmpty() && QFileInfo::exists(document_.path())) {
        watcher_.addPath(document_.path());
    }
    onDisk_ = read();
    if (onDisk_ == before) {
        return;
    }
    if (!onDisk_) {
        document_.undoStack().resetClean();
        emit lost();
    } else if (document_.modified() && onDisk_->scenario.text != document_.text()) {
        emit conflicted();
    } else {
        reload();
    }
}

std::optional<Project> DiskWatch::read() const {
    if (document_.path().isEmpty()) {
        return std::nullopt;
    }
    try {
        return loadProject(document_.path().toStdString());
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace troupe
