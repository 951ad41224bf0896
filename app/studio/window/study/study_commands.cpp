#include "app/studio/window/study/study_commands.h"

#include "app/studio/window/status_line.h"
#include "app/studio/window/study/run_visitor.h"
#include "app/studio/window/study/study_controls.h"
#include "app/studio/window/study/study_dialog.h"
#include "app/studio/window/study/study_session.h"
#include "app/studio/window/study/study_words.h"
#include "editors/common/widgets.h"
#include "editors/playback/workspace.h"

#include <QMainWindow>
#include <QMenu>

namespace troupe {
namespace {

void followInStatusBar(StudySession& session, StatusLine& status, QAction& command) {
    QPushButton* button = makeButton({}, "link");
    status.addPermanentWidget(button);
    const auto display = [&session, button] {
        const StudyProgress& progress = session.progress();
        button->setText(StudyDialog::tr("Study: %1%").arg(static_cast<int>(progress.share * 100)));
        introduce(*button, "studyStatus", button->text(), progressText(progress));
        button->setVisible(session.running());
    };
    display();
    QObject::connect(&session, &StudySession::stateChanged, button, display);
    QObject::connect(button, &QPushButton::clicked, &command, &QAction::trigger);
    QObject::connect(&session, &StudySession::ended, &status, [&session, &status](RunOutcome outcome) {
        if (!session.problem().isEmpty()) {
            status.note(StudyDialog::tr("The study has stopped: %1").arg(session.problem()));
        } else if (outcome == RunOutcome::Finished) {
            status.note(StudyDialog::tr("The study is finished. Results > Study shows what it found."));
        }
    });
}

} // namespace

void addStudy(const WindowParts& parts) {
    auto* visitor = new RunVisitor(parts);
    QAction* command = parts.resultsMenu.addAction(StudyDialog::tr("&Study…"), &parts.window, [parts, visitor] {
        auto* dialog = parts.window.findChild<StudyDialog*>();
        if (dialog == nullptr) {
            dialog = new StudyDialog(parts.workspace, parts.settings, &parts.window);
            QObject::connect(
                dialog, &StudyDialog::takeRequested, visitor,
                [visitor, dialog](const FigureInView& view, std::size_t row) { visitor->open(view, row, dialog); });
        }
        // A stage that plays would take the cores from the runs.
        parts.workspace.playback.setPlaying(false);
        dialog->bringUp();
    });
    command->setObjectName("study");
    command->setToolTip(StudyDialog::tr("Run many seeds over varied settings, and compare what they give"));
    QObject::connect(visitor, &RunVisitor::studyRequested, command, &QAction::trigger);
    followInStatusBar(StudySession::of(parts.workspace), parts.status, *command);
}

} // namespace troupe
