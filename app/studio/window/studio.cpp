#include "app/studio/window/studio.h"

#include "app/studio/window/film/film_commands.h"
#include "app/studio/window/preferences.h"

#include <QApplication>
#include <QProgressDialog>

namespace troupe {
namespace {

constexpr std::chrono::milliseconds kWaitForWork{250};

/// Panels start empty, and fill as the workspace tells them what has changed.
void tellEverythingAgain(Workspace& workspace) {
    emit workspace.document.savedStateChanged();
    emit workspace.simulator.checked();
    if (workspace.playback.take()) {
        // This also words the marks anew.
        workspace.playback.setTake(workspace.playback.take(), workspace.simulator.production().outline);
        workspace.playback.refresh(workspace.simulator.running());
    }
    emit workspace.playback.playingChanged(workspace.playback.playing());
    emit workspace.simulator.stateChanged();
}

} // namespace

Studio::Studio(Workspace& workspace, QSettings& settings) : workspace_(workspace), settings_(settings) {
    build();
}

void Studio::build() {
    const Preferences preferences = Preferences::in(settings_);
    QLocale::setDefault(preferences.locale());
    language_.emplace(preferences.locale());
    theme::apply(preferences.look);
    window_ = std::make_unique<MainWindow>(workspace_, settings_);
    // Queued, since it is one of the window's own commands that asks.
    connect(window_.get(), &MainWindow::preferencesChanged, this, &Studio::rebuild, Qt::QueuedConnection);
}

void Studio::rebuild() {
    // An import or an export would end with the window that shows its progress.
    if (QApplication::activeModalWidget() != nullptr || window_->findChild<QProgressDialog*>() != nullptr ||
        isMakingFilm(*window_)) {
        QTimer::singleShot(kWaitForWork, this, &Studio::rebuild);
        return;
    }
    const bool quits = QApplication::quitOnLastWindowClosed();
    QApplication::setQuitOnLastWindowClosed(false);
    const MainWindow::Place place = window_->leave();
    window_.reset();
    build();
    tellEverythingAgain(workspace_);
    window_->files().offerRecovery();
    window_->show();
    window_->resume(place);
    QApplication::setQuitOnLastWindowClosed(quits);
}

} // namespace troupe
