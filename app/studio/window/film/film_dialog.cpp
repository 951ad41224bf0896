#include "app/studio/window/film/film_dialog.h"

#include "app/studio/window/film/film_controls.h"
#include "app/studio/window/film/film_form.h"
#include "app/studio/window/film/film_job.h"
#include "app/studio/window/film/film_monitor.h"
#include "app/studio/window/film/film_words.h"
#include "app/studio/window/window_parts.h"
#include "editors/common/notice_bar.h"
#include "editors/common/paragraph.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/playback/guest_take.h"
#include "editors/playback/workspace.h"
#include "viewport/film/frame_pattern.h"
#include "viewport/film/movie_writer.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMainWindow>
#include <QMessageBox>
#include <QProgressBar>
#include <QUrl>

namespace troupe {
namespace {

using Kind = FilmNews::Kind;

constexpr std::chrono::milliseconds kPauseBeforePreview{500};
constexpr int kBarSteps = 1000;
/// A camera that follows somebody, and a jet of water, look a little way ahead.
constexpr double kSecondsLookedAhead = 5;

/// Its first frame, no larger than it takes for the words to be in proportion.
FilmOrder previewOrderOf(const FilmOrder& order) {
    const double shrink = wordEnlargement(order.size);
    const auto side = [&](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels / shrink))); };
    return {order.viewpoint,
            {side(order.size.width), side(order.size.height)},
            {.from = order.times.from, .rate = order.times.rate},
            order.burnIn,
            {},
            order.firstFrame};
}

} // namespace

FilmDialog::FilmDialog(const WindowParts& parts)
    : QDialog(&parts.window),
      workspace_(parts.workspace),
      form_(new FilmForm(parts)),
      monitor_(new FilmMonitor),
      obstacle_(new NoticeBar),
      summary_(makeDialogParagraph("filmSummary", "heading")),
      state_(makeDialogParagraph("filmState", "")),
      bar_(described(new QProgressBar, "filmProgress", tr("Progress"), tr("How much of the film has been drawn"))) {
    setObjectName("filmDialog");
    setWindowTitle(tr("Film"));
    obstacle_->setObjectName("filmObstacle");
    bar_->setRange(0, kBarSteps);
    bar_->setTextVisible(false);
    // Neither the picture nor the buttons jump when a film begins.
    QSizePolicy keepsRoom = bar_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    bar_->setSizePolicy(keepsRoom);
    state_->setAlignment(Qt::AlignTop);
    state_->setMinimumHeight(3 * fontMetrics().lineSpacing());

    auto* screen = new QVBoxLayout;
    screen->setSpacing(8);
    screen->addWidget(monitor_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{summary_, bar_, state_}) {
        screen->addWidget(part);
    }
    auto* sides = new QHBoxLayout;
    sides->setSpacing(20);
    sides->addWidget(form_, 0, Qt::AlignTop);
    sides->addLayout(screen, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addLayout(sides, 1);
    column->addWidget(obstacle_);
    column->addLayout(makeButtons());
    form_->setMinimumWidth(450);
    form_->recall();

    previewPause_.setSingleShot(true);
    previewPause_.setInterval(kPauseBeforePreview);
    connect(&previewPause_, &QTimer::timeout, this, &FilmDialog::drawPreview);
    connect(form_, &FilmForm::changed, this, [this] {
        keepsOutcome_ = false;
        showForm();
    });
    connect(form_, &FilmForm::viewMoved, this, [this] {
        if (isVisible()) {
            previewPause_.start();
        }
    });
    connect(&workspace_.simulator, &Simulator::stateChanged, this, &FilmDialog::followWorkspace);
    connect(&workspace_.playback, &Playback::takeChanged, this, [this] { previewed_.reset(); });
    connect(&workspace_.document, &Document::replaced, this, [this] {
        form_->remember();
        needsRecall_ = true;
        if (busy() && !job_) {
            end({Kind::Failed, tr("Another scenario was opened before this one had been simulated.")});
        }
    });
}

FilmDialog::~FilmDialog() {
    // A field that loses the keyboard as it goes may still report a change.
    form_->disconnect(this);
}

QBoxLayout* FilmDialog::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const QString& tip, const std::function<void()>& act) {
        QPushButton* button = described(new QPushButton(text), name, QString(text).remove('&'), tip);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    const auto open = [this](const QString& path) {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
            say(tr("This computer has no program to open %1.").arg(path), theme::colours().red);
        }
    };
    open_ = add("filmOpen", tr("&Open"), tr("Opens the film that was just made"), [this, open] { open(result_); });
    folder_ = add("filmFolder", tr("S&how the folder"), tr("Opens the folder that holds it"),
                  [this, open] { open(QFileInfo(result_).path()); });
    row->addStretch();
    add("filmClose", tr("Close"), tr("A film that is being made goes on"), [this] { reject(); });
    stop_ =
        add("filmStop", tr("&Stop"), tr("Gives up the film, and leaves any earlier one as it is"), [this] { stop(); });
    make_ = add("filmMake", tr("&Make the film"), tr("You can go on working meanwhile"), [this] { placeOrder(); });
    make_->setDefault(true);
    make_->ensurePolished();
    stop_->setMinimumWidth(make_->sizeHint().width());
    return row;
}

void FilmDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    // It is asked each time, since the user may have gone to install it.
    askingFfmpeg_.start([](const auto&) { return whyNoMovies(); },
                        [this](const QString& why) {
                            whyNoMovies_ = why;
                            obstacle_->hide();
                            showForm();
                        });
    followWorkspace();
}

void FilmDialog::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    previewPause_.stop();
    previewed_.reset();
    preview_.reset();
    form_->remember();
}

void FilmDialog::followWorkspace() {
    if (busy()) {
        beginOnceSimulated();
    } else if (isVisible()) {
        if (workspace_.playback.take() && std::exchange(needsRecall_, false)) {
            form_->recall();
        }
        form_->refresh();
        showForm();
    }
}

void FilmDialog::showObstacle() {
    if (busy() || !form_->wantsMovie() || whyNoMovies_.isEmpty()) {
        obstacle_->hide();
    } else if (obstacle_->isHidden()) {
        obstacle_->post(whyNoMovies_, {{tr("Write PNGs"), [this] { form_->choosePictures(); }}});
        // A window's least height takes no account of words that wrap, which would squeeze the fields.
        layout()->activate();
        resize(width(), std::max(height(), heightForWidth(width())));
    }
}

QString FilmDialog::caveat(const FilmOrder& order) const {
    const Simulator& simulator = workspace_.simulator;
    if (order.isMovie() && !caveatOnMovie(order.size).isEmpty()) {
        return caveatOnMovie(order.size);
    }
    if (simulator.busy()) {
        return tr("The scene is still being simulated. The film will wait for it.");
    }
    return simulator.takeIsCurrent() || GuestTake::isOnShowIn(workspace_.playback)
               ? QString()
               : tr("The take on show lacks your latest edits, and so will the film.");
}

void FilmDialog::showForm() {
    form_->setEnabled(!busy());
    bar_->setVisible(busy());
    stop_->setVisible(busy());
    make_->setVisible(!busy());
    open_->setVisible(!result_.isEmpty());
    folder_->setVisible(!result_.isEmpty());
    showObstacle();
    if (busy() || !isVisible()) {
        return;
    }
    const QString problem = form_->problem();
    make_->setEnabled(problem.isEmpty() && obstacle_->isHidden());
    if (!problem.isEmpty()) {
        summary_->clear();
        say(problem, theme::colours().red);
        return;
    }
    const FilmOrder order = form_->order();
    summary_->setText(worded(order));
    monitor_->setShape({order.size.width, order.size.height});
    if (!keepsOutcome_) {
        say(caveat(order), theme::colours().amber);
        previewPause_.start();
    }
}

void FilmDialog::drawPreview() {
    if (busy() || !form_->problem().isEmpty()) {
        return;
    }
    const FilmOrder order = previewOrderOf(form_->order());
    if (order.times.from > workspace_.playback.recorded()) {
        preview_.reset();
        previewed_.reset();
        monitor_->setWords(tr("This moment has yet to be simulated."));
    } else if (previewed_ != order) {
        previewed_ = order;
        monitor_->setWords(tr("Drawing the first frame…"));
        preview_ = std::make_unique<FilmJob>(workspace_, order);
        connect(preview_.get(), &FilmJob::drew, this,
                [this](const FilmProgress&, const QImage& picture) { monitor_->setPicture(picture); });
        connect(preview_.get(), &FilmJob::ended, this, [this](const FilmNews& outcome) {
            monitor_->setWords(outcome.words);
            preview_.release()->deleteLater();
        });
    }
}

bool FilmDialog::mayOverwrite(const FilmOrder& order) {
    const std::optional<FramePattern> pattern = order.isMovie() ? std::nullopt : FramePattern::in(order.output);
    if (pattern ? pattern->numbersOnDisk().empty() : !QFileInfo::exists(order.output)) {
        return true;
    }
    const QString text = !pattern ? tr("%1 already exists. Replace it?")
                         : order.keepsOtherFrames
                             ? tr("There are frames named %1 already. Replace those with the same numbers?")
                             : tr("There are frames named %1 already. Replace those with the same numbers, and move "
                                  "any others to a folder old-frames?");
    QMessageBox question(QMessageBox::Question, windowTitle(), text.arg(QFileInfo(order.output).fileName()),
                         QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

void FilmDialog::placeOrder() {
    // A number that is still being typed counts once its field has lost the keyboard.
    make_->setFocus();
    if (busy() || !form_->problem().isEmpty()) {
        return;
    }
    const FilmOrder order = form_->order();
    if (!mayOverwrite(order)) {
        return;
    }
    form_->remember();
    preview_.reset();
    previewed_.reset();
    result_.clear();
    order_ = order;
    stop_->setEnabled(true);
    showForm();
    stop_->setFocus();
    beginOnceSimulated();
}

void FilmDialog::beginOnceSimulated() {
    const Simulator& simulator = workspace_.simulator;
    if (!order_ || job_) {
        return;
    }
    FrameTimes& times = order_->times;
    const double recorded = workspace_.playback.recorded();
    const bool isFarEnough =
        !form_->endsWithTake() && simulator.takeIsCurrent() && recorded >= times.to + kSecondsLookedAhead;
    if (simulator.busy() && !isFarEnough) {
        const auto percent = static_cast<int>(100 * simulator.progress());
        bar_->setValue(0);
        say(tr("Waiting for the simulation, which is at %1%.").arg(percent));
        emit progressed(tr("Film: waiting"));
        return;
    }
    const Take* take = workspace_.playback.take().get();
    // A run may end sooner than it was to, but one that was stopped is not what was ordered.
    if (take == nullptr || times.from >= recorded || (times.to > recorded && !take->complete())) {
        end({Kind::Failed, tr("The simulation ended before it had reached all of the film.")});
        return;
    }
    if (const Viewpoint& view = order_->viewpoint;
        view.kind == Viewpoint::Kind::Named && !cameraNames(take->header(), {}, kNever).contains(view.name)) {
        end({Kind::Failed, tr("The take has no camera %1.").arg(view.name)});
        return;
    }
    times.to = form_->endsWithTake() ? recorded : std::min(times.to, recorded);
    summary_->setText(worded(*order_));
    job_ = std::make_unique<FilmJob>(workspace_, *order_);
    connect(job_.get(), &FilmJob::drew, this, &FilmDialog::showProgress);
    connect(job_.get(), &FilmJob::ended, this, &FilmDialog::end);
    showProgress({.total = times.count()}, monitor_->picture());
}

void FilmDialog::showProgress(const FilmProgress& progress, const QImage& preview) {
    monitor_->setPicture(preview);
    bar_->setValue(static_cast<int>(kBarSteps * progress.drawn / progress.total));
    if (stop_->isEnabled()) {
        say(worded(progress));
    }
    emit progressed(tr("Film: %1%").arg(100 * progress.drawn / progress.total));
}

void FilmDialog::stop() {
    if (job_) {
        job_->stop();
        stop_->setEnabled(false);
        say(tr("Stopping…"));
    } else {
        end({Kind::Stopped});
    }
}

void FilmDialog::end(const FilmNews& outcome) {
    const FilmOrder order = std::exchange(order_, std::nullopt).value_or(FilmOrder());
    if (job_) {
        job_.release()->deleteLater();
    }
    emit progressed({});
    if (outcome.kind == Kind::Made) {
        const std::optional<FramePattern> pattern = order.isMovie() ? std::nullopt : FramePattern::in(order.output);
        result_ = pattern ? pattern->folder() + pattern->nameOf(order.firstFrame) : order.output;
        emit noted(tr("Wrote %1").arg(order.output));
    } else if (outcome.kind == Kind::Failed) {
        show();
    }
    showForm();
    followWorkspace();
    previewPause_.stop();
    keepsOutcome_ = true;
    if (outcome.kind == Kind::Made) {
        say((tr("Wrote %1").arg(order.output) + '\n' + outcome.words).trimmed(),
            outcome.words.isEmpty() ? theme::colours().green : theme::colours().amber);
    } else if (outcome.kind == Kind::Failed) {
        say(tr("The film could not be made.") + '\n' + outcome.words, theme::colours().red);
    } else {
        say(tr("Stopped. Nothing was written."));
    }
    (result_.isEmpty() ? make_ : open_)->setFocus();
}

void FilmDialog::say(const QString& words, const QColor& colour) {
    QPalette inks = state_->palette();
    inks.setColor(QPalette::WindowText, colour.isValid() ? colour : theme::colours().soft);
    state_->setPalette(inks);
    state_->setText(words);
}

} // namespace troupe
