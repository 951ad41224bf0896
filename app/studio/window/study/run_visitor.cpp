#include "app/studio/window/study/run_visitor.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/study/study_words.h"
#include "app/studio/window/view_area.h"
#include "core/base/version.h"
#include "editors/common/notice_bar.h"
#include "editors/common/wording.h"
#include "editors/playback/guest_take.h"
#include "editors/playback/take_scenario.h"
#include "editors/start/start_page.h"
#include "editors/steering/pilot.h"

#include <QMainWindow>
#include <QTemporaryDir>

namespace troupe {

/// Its folder goes when nothing shows the take any more.
struct RunVisitor::Visit {
    explicit Visit(const QString& takesFolder) : folder(takesFolder + "/study-XXXXXX") {}
    [[nodiscard]] std::filesystem::path file() const { return (folder.path() + "/run.take").toStdString(); }

    void record(const Study& study, std::size_t row, const std::string& measure, const ProgressSink& progress) {
        if (!folder.isValid()) {
            throw std::runtime_error(folder.errorString().toStdString());
        }
        const Production production = prepareRow(study, row);
        const double length = production.ready() ? toSeconds(std::max(production.header->duration, kMotionStep)) : 1;
        const auto follow = [&](Ticks reached) { return progress(std::clamp(toSeconds(reached) / length, 0.0, 1.0)); };
        if (recordRow(study, row, file(), {.onProgress = follow}) == RunOutcome::Finished) {
            take.emplace(file());
            for (const MeasureResult& result : take->measures()) {
                start = result.record.name == measure && !result.samples.empty() ? result.samples.front().time : start;
            }
        }
    }

    QTemporaryDir folder;
    std::optional<Take> take;
    Ticks start;
};

RunVisitor::RunVisitor(const WindowParts& parts)
    : QObject(&parts.window), parts_(parts), guest_(GuestTake::of(parts.workspace)), notice_(new NoticeBar) {
    notice_->setObjectName("studyRunNotice");
    static_cast<QBoxLayout*>(parts.window.centralWidget()->layout())->insertWidget(0, notice_);
    connect(&guest_, &GuestTake::changed, this, &RunVisitor::postNotice);
    connect(&parts.workspace.document, &Document::edited, this, &RunVisitor::postNotice);
    postNotice();
}

void RunVisitor::open(const FigureInView& view, std::size_t row, QWidget* asker) {
    const Study& study = view.digest->results().study();
    QString caption = runText(study.design, row);
    if (study.version != troupeVersion()) {
        caption = tr("%1 (made again by this Troupe, and not by version %2, so its figures may differ)")
                      .arg(caption, toQt(study.version));
    }
    const auto visit = std::make_shared<Visit>(parts_.workspace.folder->takesFolder());
    const bool isMeasured = view.exists() && view.figure().origin == FigureOrigin::Measure;
    const auto isWanted = [latest = latest_, request = ++*latest_] { return request == *latest; };
    const auto record = [visit, row, isWanted, results = view.digest->results(),
                         measure = isMeasured ? view.figure().subject : ""](const ProgressSink& progress) {
        visit->record(results.study(), row, measure, [&](double share) { return progress(share) && isWanted(); });
    };
    runInBackground(asker, tr("Making run %1 again").arg(row + 1), record,
                    [this, visit, caption, isWanted, asker](const QString& problem) {
                        if (!problem.isEmpty()) {
                            showError(asker, tr("This run has no take, since it fails."), caption + "\n\n" + problem);
                        } else if (isWanted() && visit->take) {
                            show(visit, caption);
                        }
                    });
}

void RunVisitor::show(const std::shared_ptr<Visit>& visit, const QString& caption) {
    if (auto* pilot = parts_.window.findChild<Pilot*>(); pilot != nullptr && pilot->active()) {
        pilot->stop();
    }
    if (auto* start = parts_.window.findChild<StartPage*>(); start != nullptr && start->isVisible()) {
        emit start->backRequested();
    }
    guest_.show({{visit, visit->take ? &*visit->take : nullptr}, visit->file(), caption});
    parts_.workspace.playback.seek(toSeconds(visit->start));
    parts_.views.showStage();
    parts_.window.raise();
    parts_.window.activateWindow();
}

void RunVisitor::postNotice() {
    if (!guest_.take()) {
        notice_->hide();
        return;
    }
    const NoticeBar::Choice study{tr("Show the study"), [this] {
                                      postNotice();
                                      emit studyRequested();
                                  }};
    const NoticeBar::Choice back{tr("Back to my scenario"), [this] { guest_.leave(); }};
    if (guest_.take()->header().scenario.text == parts_.workspace.document.text()) {
        notice_->post(
            tr("%1. This take is from the study; your scenario keeps its own seed and settings.").arg(guest_.caption()),
            {study, {tr("Use its seed and settings"), [this] { useChoices(); }}, back});
    } else {
        notice_->post(
            tr("%1. This take is of the scenario as the study had it, which differs from the one that you have open.")
                .arg(guest_.caption()),
            {study, {tr("Edit a copy of that"), [this] { editCopy(); }}, back});
    }
}

void RunVisitor::useChoices() {
    Document& document = parts_.workspace.document;
    document.replaceText(tr("Use the seed and settings of a run"),
                         withChoicesOfRun(document.source(), guest_.take()->header()));
    parts_.workspace.simulator.simulate();
}

/// The copy has no file, so that saving it cannot replace the user's own scenario unasked.
void RunVisitor::editCopy() {
    Project copy = projectOfRun(guest_.take()->header());
    copy.scenario.name = std::filesystem::path(copy.scenario.name).stem().string() + "-copy.trp";
    if (parts_.files.mayDiscard()) {
        parts_.workspace.document.reset(std::move(copy));
    } else {
        postNotice();
    }
}

} // namespace troupe
