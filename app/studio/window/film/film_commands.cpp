#include "app/studio/window/film/film_commands.h"

#include "app/studio/window/film/film_controls.h"
#include "app/studio/window/film/film_dialog.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/window_parts.h"
#include "editors/common/widgets.h"
#include "editors/playback/workspace.h"

#include <QCloseEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>

namespace troupe {
namespace {

class FilmCommands final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(troupe::FilmCommands)

public:
    explicit FilmCommands(const WindowParts& parts)
        : QObject(&parts.window),
          parts_(parts),
          progress_(
              described(makeButton({}, "link"), "filmStatus", tr("Film"), tr("Shows the film that is being made"))) {
        QAction* action =
            parts.resultsMenu.addAction(tr("&Film…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this, [this] { open(); });
        action->setObjectName("makeFilm");
        action->setToolTip(tr("Makes an MP4 or numbered PNGs of the take"));
        parts.status.addPermanentWidget(progress_);
        progress_->hide();
        connect(progress_, &QPushButton::clicked, action, &QAction::trigger);
        parts.window.installEventFilter(this);
    }

private:
    void open() {
        if (dialog_ == nullptr) {
            dialog_ = new FilmDialog(parts_);
            connect(dialog_, &FilmDialog::noted, &parts_.status, &StatusLine::note);
            connect(dialog_, &FilmDialog::progressed, progress_, [this](const QString& brief) {
                progress_->setText(brief);
                progress_->setVisible(!brief.isEmpty());
            });
        }
        // Playing would take the processor from the film, and the view from under the preview.
        parts_.workspace.playback.setPlaying(false);
        dialog_->show();
        dialog_->raise();
        dialog_->activateWindow();
    }

    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        if (event->type() != QEvent::Close || dialog_ == nullptr || !dialog_->busy()) {
            return false;
        }
        QMessageBox question(QMessageBox::Question, "Troupe", tr("A film is being made. Quitting gives it up."),
                             QMessageBox::NoButton, &parts_.window);
        const QPushButton* quit = question.addButton(tr("Quit anyway"), QMessageBox::DestructiveRole);
        question.setDefaultButton(question.addButton(QMessageBox::Cancel));
        question.exec();
        event->setAccepted(question.clickedButton() == quit);
        return !event->isAccepted();
    }

    WindowParts parts_;
    QPushButton* progress_;
    /// Made when it is first asked for.
    FilmDialog* dialog_ = nullptr;
};

} // namespace

void addFilm(const WindowParts& parts) {
    new FilmCommands(parts);
}

bool isMakingFilm(const QWidget& window) {
    const auto* dialog = window.findChild<FilmDialog*>(QString(), Qt::FindDirectChildrenOnly);
    return dialog != nullptr && dialog->busy();
}

} // namespace troupe
