#include "app/studio/window/study/study_progress_strip.h"

#include "app/studio/window/study/study_controls.h"
#include "app/studio/window/study/study_session.h"
#include "app/studio/window/study/study_sheets.h"
#include "app/studio/window/study/study_words.h"
#include "editors/common/library_words.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QFileInfo>
#include <QProgressBar>

namespace troupe {
namespace {

constexpr int kProgressSteps = 1000;
constexpr int kRowHeight = 30;

} // namespace

StudyProgressStrip::StudyProgressStrip(StudySession& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      title_(makeLabel({}, "title")),
      standing_(makeLabel({}, "label")),
      bar_(new QProgressBar),
      trouble_(makeRemark("studyTrouble")),
      cancel_(makeButton(tr("Cancel"))),
      resume_(makeButton(tr("Resume"), "primary")),
      retry_(makeButton(tr("Retry the failed runs"))) {
    title_->setObjectName("studyTitle");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title_->setMinimumHeight(kRowHeight);
    standing_->setObjectName("studyStanding");
    bar_->setRange(0, kProgressSteps);
    bar_->setTextVisible(false);
    introduce(*bar_, "studyProgress", tr("Progress of the study"), tr("Progress of the study"));
    introduce(*cancel_, "studyCancel", cancel_->text(), tr("Stops the study. The finished runs are kept."));
    introduce(*resume_, "studyResume", resume_->text(),
              tr("Makes the runs that are missing, from the scenario as it was when the study began"));
    introduce(*retry_, "studyRetry", retry_->text(), tr("Worth trying if they failed for lack of memory"));
    connect(cancel_, &QPushButton::clicked, &session, &StudySession::cancel);
    connect(resume_, &QPushButton::clicked, &session, &StudySession::resume);
    connect(retry_, &QPushButton::clicked, &session, &StudySession::retryFailed);
    connect(&session, &StudySession::stateChanged, this, &StudyProgressStrip::display);

    QBoxLayout* row = makeRow();
    row->setSpacing(10);
    row->addWidget(title_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{standing_, retry_, resume_, cancel_}) {
        row->addWidget(part);
    }
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(5);
    column->addLayout(row);
    column->addWidget(bar_);
    column->addWidget(trouble_);
}

void StudyProgressStrip::showEvent(QShowEvent* /*event*/) {
    display();
}

void StudyProgressStrip::display() {
    if (!isVisible()) {
        return;
    }
    const StudyDigest* digest = session_.digest().get();
    const QString folder = QFileInfo(session_.folder()).fileName();
    const QString title = digest != nullptr ? libraryText(digest->results().study().title) : QString();
    title_->setText(title.isEmpty() ? folder : QString("%1  ·  %2").arg(title, folder));
    title_->setToolTip(plainToolTip(session_.folder()));
    standing_->setText(standing());
    complain(*trouble_, trouble());

    const double read = digest == nullptr ? 0
                                          : static_cast<double>(digest->finishedRows().size()) /
                                                static_cast<double>(digest->design().runCount());
    const double share = session_.running() ? session_.progress().share : read;
    const bool isAtRest = !session_.running() && !session_.digestIsBehind() && digest != nullptr;
    bar_->setValue(static_cast<int>(share * kProgressSteps));
    bar_->setVisible(session_.running() || (digest != nullptr && read < 1));
    cancel_->setVisible(session_.running());
    cancel_->setEnabled(session_.state() == StudySession::State::Running);
    resume_->setVisible(isAtRest && read < 1);
    retry_->setVisible(isAtRest && !digest->failures().empty());
}

QString StudyProgressStrip::standing() const {
    switch (session_.state()) {
    case StudySession::State::Running: return progressText(session_.progress());
    case StudySession::State::Cancelling: return tr("Stopping…");
    case StudySession::State::Idle: break;
    }
    if (session_.digestIsBehind()) {
        return tr("Reading the results…");
    }
    return session_.digest() ? standingText(*session_.digest()) : QString();
}

QString StudyProgressStrip::trouble() const {
    if (!session_.problem().isEmpty() || !session_.digest() || session_.digest()->failures().empty()) {
        return session_.problem();
    }
    const auto& [row, cause] = *session_.digest()->failures().begin();
    return tr("The first that failed is run %1: %2").arg(QString::number(row + 1), causeText(cause));
}

} // namespace troupe
