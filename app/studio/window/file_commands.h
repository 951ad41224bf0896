#pragma once

#include "editors/document/autosave.h"
#include "editors/document/disk_watch.h"
#include "editors/playback/workspace.h"

class QBoxLayout;
class QMenu;
class QSettings;

namespace troupe {

class NoticeBar;

/// Gets documents into and out of the studio, and never loses work without asking.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QSettings& settings, QBoxLayout& notices, QWidget* window);

    /// From "Open" to "Save as".
    void fillMenu(QMenu& menu);

    /// Takes a scenario, a take or an example's name, and asks nothing. A path may be a file: URL. Throws `Failure`.
    void load(const QString& name);
    /// These ask first if there are unsaved changes, and report what goes wrong.
    void open(const QString& scenario);
    void chooseAndOpen();
    /// For an imported scenario, which has yet to be saved.
    void startWith(const SourceFile& scenario, const Diagnostics& warnings);
    bool save();
    bool saveAs();
    /// Whether the document may go: it is saved, or the user has said so.
    bool mayDiscard();

    /// Offers the unsaved work that a crashed studio left, if there is any.
    void offerRecovery();
    void report(const QString& problem);

    /// The latest first.
    [[nodiscard]] QStringList recentFiles() const;
    void forget(const QString& path);
    /// Beside the document or else the latest file, and named after the document.
    [[nodiscard]] QString suggestedPath(const QString& ending) const;

signals:
    /// For the status bar.
    void noted(const QString& news);
    /// The author has chosen to give up unsaved changes, which the document still has.
    void discarding();

private:
    bool saveTo(const QString& path);
    void recover();
    void remember(const QString& path);
    void fillRecentMenu(QMenu& menu);
    void followDisk();

    Workspace& workspace_;
    Document& document_;
    QSettings& settings_;
    /// What is said of the open file goes when that is saved or closed. An offer of recovery stays.
    NoticeBar* fileNotice_;
    NoticeBar* recoveryNotice_;
    QWidget* window_;
    Autosave autosave_;
    DiskWatch diskWatch_;
    std::vector<std::unique_ptr<WorkFolder>> abandoned_;
};

} // namespace troupe
