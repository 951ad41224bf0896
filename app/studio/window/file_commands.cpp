#include "app/studio/window/file_commands.h"

#include "app/studio/window/dialogs.h"
#include "core/scenario/bundle.h"
#include "core/take/schema.h"
#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/notice_bar.h"
#include "editors/common/wording.h"
#include "editors/document/known_file.h"
#include "editors/playback/take_scenario.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QUrl>

namespace troupe {
namespace {

constexpr auto kRecentFiles = "recentFiles";
constexpr qsizetype kMostRecentFiles = 10;

/// File managers hand over either a path or a URL.
QString withoutFileScheme(const QString& name) {
    const QUrl url(name);
    const bool isHere = url.isLocalFile() && (url.host().isEmpty() || url.host() == "localhost");
    return isHere && !QFileInfo::exists(name) ? url.path() : name;
}

/// File managers also know a take by what is in it, whatever its name.
bool isTake(const QString& path) {
    if (path.endsWith(".take", Qt::CaseInsensitive)) {
        return true;
    }
    if (!QFileInfo(path).isFile()) {
        return false;
    }
    try {
        const Database opened(path.toStdString(), kTakeFormat);
        return true;
    } catch (const Failure&) {
        return false;
    }
}

/// What a take started from, with the seed and settings of that run written in, and named after the take.
Project projectOfTake(const QString& path) {
    Project project = projectOfRun(Take(path.toStdString()).header());
    project.scenario.name = QFileInfo(path).completeBaseName().toStdString() + ".trp";
    return project;
}

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

/// The same problem comes up with every edit, so it is told only once for each stretch of unsaved work.
NoticeBar* makeAutosaveNotice(const Autosave& autosave, const Document& document) {
    auto* notice = new NoticeBar;
    notice->setObjectName("autosaveNotice");
    const auto isTold = std::make_shared<bool>(false);
    QObject::connect(&autosave, &Autosave::failed, notice, [notice, isTold](const QString& problem) {
        if (!std::exchange(*isTold, true)) {
            notice->post(problem, {{troupe::FileCommands::tr("Close"), {}}});
        }
    });
    QObject::connect(&document, &Document::savedStateChanged, notice, [notice, isTold, &document] {
        if (!document.modified()) {
            *isTold = false;
            notice->hide();
        }
    });
    return notice;
}

// In these functions the class is named in full, or lupdate files their texts under another context.

/// Answers `Save` for "elsewhere", `Discard` for "replace", or `Cancel`.
QMessageBox::StandardButton askAboutChangedFile(QWidget* window, const QString& path) {
    QMessageBox question(QMessageBox::Warning, "Troupe",
                         troupe::FileCommands::tr("Another program has changed %1 since it was opened or saved here. "
                                                  "Replacing it loses those changes.")
                             .arg(fileNameOf(path)),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Save)->setText(troupe::FileCommands::tr("Save as…"));
    question.button(QMessageBox::Discard)->setText(troupe::FileCommands::tr("Replace"));
    question.setDefaultButton(QMessageBox::Save);
    return static_cast<QMessageBox::StandardButton>(question.exec());
}

bool wantsToSaveElsewhere(QWidget* window, const Failure& failure) {
    const QString heading = troupe::FileCommands::tr("The scenario could not be saved. Your changes are still here.");
    QMessageBox question(QMessageBox::Warning, "Troupe", heading + "\n\n" + worded(failure),
                         QMessageBox::Save | QMessageBox::Cancel, window);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Save)->setText(troupe::FileCommands::tr("Save as…"));
    return question.exec() == QMessageBox::Save;
}

/// Returns false, having done nothing, if that would replace what the author has not seen. Throws `Failure`.
bool saveUnlessChanged(Document& document, const QString& path) {
    const SavingTurn turn(path.toStdString());
    if (KnownFile::of(document).hasChangedAt(path)) {
        return false;
    }
    document.saveAs(path);
    return true;
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, QSettings& settings, QBoxLayout& notices, QWidget* window)
    : QObject(window),
      workspace_(workspace),
      document_(workspace.document),
      settings_(settings),
      fileNotice_(new NoticeBar),
      recoveryNotice_(new NoticeBar),
      window_(window),
      autosave_(document_, *workspace.folder),
      diskWatch_(document_) {
    notices.addWidget(recoveryNotice_);
    notices.addWidget(fileNotice_);
    notices.addWidget(makeAutosaveNotice(autosave_, document_));
    connect(&document_, &Document::replaced, fileNotice_, &QWidget::hide);
    connect(&document_, &Document::saved, fileNotice_, &QWidget::hide);
    // It has to be there before a file is opened.
    KnownFile::of(document_);
    followDisk();
}

void FileCommands::fillMenu(QMenu& menu) {
    menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileCommands::chooseAndOpen);
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    QMenu* examples = menu.addMenu(tr("Open e&xample"));
    examples->setToolTipsVisible(true);
    for (const Example& example : bundledExamples()) {
        QAction* action =
            examples->addAction(withoutMnemonic(libraryText(example.title)), this, [this, name = example.name] {
                if (mayDiscard()) {
                    document_.reset({*bundledExample(name)});
                }
            });
        action->setToolTip(plainToolTip(libraryText(example.about)));
    }
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, &FileCommands::save);
    menu.addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &FileCommands::saveAs);
    menu.addSeparator();
}

void FileCommands::load(const QString& name) {
    const QString scenario = withoutFileScheme(name);
    if (isTake(scenario)) {
        document_.reset(projectOfTake(scenario));
        report(tr("This is the scenario that %1 started from, simulated again.").arg(fileNameOf(scenario)));
        return;
    }
    if (namesExample(scenario.toStdString())) {
        document_.reset(loadProject(scenario.toStdString()));
        return;
    }
    const QString path = QFileInfo(scenario).absoluteFilePath();
    document_.reset(loadProject(path.toStdString()), path);
    remember(path);
}

void FileCommands::open(const QString& scenario) {
    try {
        if (mayDiscard()) {
            load(scenario);
        }
    } catch (const Failure& failure) {
        showError(window_, tr("The scenario could not be opened."), worded(failure));
    }
}

void FileCommands::startWith(const SourceFile& scenario, const Diagnostics& warnings) {
    if (mayDiscard()) {
        document_.reset({scenario});
        document_.undoStack().resetClean();
        if (!warnings.empty()) {
            report(wordedFew(warnings));
        }
    }
}

bool FileCommands::save() {
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool FileCommands::saveAs() {
    QStringList filters{tr("Troupe project (*.troupe)"), tr("Scenario as text (*.trp)")};
    const bool isText = document_.path().endsWith(".trp", Qt::CaseInsensitive);
    if (isText) {
        filters.swapItemsAt(0, 1);
    }
    const QString path = askWhereToSave(window_, tr("Save as"), suggestedPath(isText ? ".trp" : ".troupe"), filters);
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::mayDiscard() {
    if (!document_.modified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, "Troupe",
                         tr("Save the changes to %1?").arg(fileNameOf(toQt(document_.source().name))),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Discard) {
        emit discarding();
    }
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::offerRecovery() {
    abandoned_.clear();
    abandoned_ = WorkFolder::abandoned(workspace_.root);
    if (abandoned_.empty()) {
        return;
    }
    const WorkFolder& newest = *abandoned_.front();
    const auto discard = [this] {
        abandoned_.front()->discard();
        offerRecovery();
    };
    recoveryNotice_->post(
        tr("Troupe did not close properly. Unsaved changes to %1 were kept, as of %2.")
            .arg(fileNameOf(Autosave::nameIn(newest)), QLocale().toString(newest.unsavedAt(), QLocale::ShortFormat)),
        {{tr("Recover"), [this] { recover(); }}, {tr("Discard"), discard}, {tr("Later"), [this] {
                                                                                abandoned_.clear();
                                                                            }}});
}

void FileCommands::report(const QString& problem) {
    fileNotice_->post(problem, {{tr("Close"), {}}});
}

QString FileCommands::suggestedPath(const QString& ending) const {
    const QString neighbour = document_.path().isEmpty() ? recentFiles().value(0) : document_.path();
    const QDir folder = neighbour.isEmpty() ? QDir::current() : QFileInfo(neighbour).dir();
    const QString name = QFileInfo(toQt(document_.source().name)).completeBaseName();
    return folder.filePath((name.isEmpty() ? "untitled" : name) + ending);
}

void FileCommands::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(window_, tr("Open"), QFileInfo(suggestedPath({})).path(),
                                                      tr("Scenarios and takes (*.troupe *.trp *.take)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

bool FileCommands::saveTo(const QString& path) {
    try {
        if (!saveUnlessChanged(document_, path)) {
            const QMessageBox::StandardButton answer = askAboutChangedFile(window_, path);
            if (answer != QMessageBox::Discard) {
                return answer == QMessageBox::Save && saveAs();
            }
            document_.saveAs(path);
        }
    } catch (const Failure& failure) {
        return wantsToSaveElsewhere(window_, failure) && saveAs();
    }
    remember(path);
    return true;
}

void FileCommands::recover() {
    try {
        if (mayDiscard()) {
            autosave_.recover(*abandoned_.front());
        }
    } catch (const Failure& failure) {
        showError(window_, tr("The changes could not be recovered."), worded(failure));
    }
    offerRecovery();
}

QStringList FileCommands::recentFiles() const {
    return settings_.value(kRecentFiles).toStringList();
}

void FileCommands::forget(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    settings_.setValue(kRecentFiles, paths);
}

void FileCommands::remember(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    settings_.setValue(kRecentFiles, paths.mid(0, kMostRecentFiles));
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(withoutMnemonic(path), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("Nothing yet"))->setEnabled(false);
    }
}

void FileCommands::followDisk() {
    connect(&diskWatch_, &DiskWatch::reloaded, this, [this] {
        fileNotice_->hide();
        emit noted(tr("%1 changed on disk and was read again.").arg(fileNameOf(document_.path())));
    });
    connect(&diskWatch_, &DiskWatch::conflicted, this, [this] {
        fileNotice_->post(
            tr("Another program has changed %1, and there are unsaved changes here.").arg(fileNameOf(document_.path())),
            {{tr("Load the file"), [this] { diskWatch_.reload(); }},
             {tr("Keep mine"), [this] { KnownFile::of(document_).lookAgain(); }}});
    });
    connect(&diskWatch_, &DiskWatch::lost, this, [this] {
        fileNotice_->post(tr("%1 has been removed, or can no longer be read.").arg(fileNameOf(document_.path())),
                          {{tr("Save it again"), [this] { save(); }}, {tr("Close"), {}}});
    });
}

} // namespace troupe
