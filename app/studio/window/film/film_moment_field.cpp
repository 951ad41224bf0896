#include "app/studio/window/film/film_moment_field.h"

#include "app/studio/window/film/film_controls.h"
#include "app/studio/window/film/film_words.h"
#include "editors/common/time_text.h"
#include "editors/common/widgets.h"
#include "editors/playback/playback.h"

#include <QSpinBox>

namespace troupe {
namespace {

/// Frames have a field of their own here, at the film's rate and not the timeline's.
Clock withoutFrames(Clock clock) {
    if (clock.format().style == TimeStyle::Frames) {
        clock.setFormat({TimeStyle::Seconds});
    }
    return clock;
}

} // namespace

FilmMomentField::FilmMomentField(const Playback& playback, End end)
    : playback_(playback), end_(end), time_(new QLineEdit), frame_(new QSpinBox) {
    QPushButton* playhead = makeButton(tr("Playhead"), "link");
    playhead->setAutoDefault(false);
    if (end == End::From) {
        described(time_, "filmFrom", tr("From"), tr("The moment of the first frame, such as 12.5 s, 1:05 or 9:30 am"));
        described(frame_, "filmFromFrame", tr("From frame"), tr("The same in frames of the take, counted from 0"));
        described(playhead, "filmFromPlayhead", tr("Begin at the playhead"), tr("Begin at the playhead"));
    } else {
        described(time_, "filmTo", tr("To"),
                  tr("The film ends just before this moment. Clear it for the end of the take"));
        described(frame_, "filmToFrame", tr("To frame"), tr("The first frame of the take that is left out"));
        described(playhead, "filmToPlayhead", tr("End at the playhead"), tr("End at the playhead"));
    }
    frame_->setRange(0, std::numeric_limits<int>::max());
    frame_->setSuffix(" f");
    frame_->setKeyboardTracking(false);
    frame_->setFixedWidth(104);
    QBoxLayout* row = makeRow(this);
    row->setSpacing(6);
    row->addWidget(time_, 1);
    row->addWidget(frame_);
    row->addWidget(playhead);
    setFocusProxy(time_);

    connect(time_, &QLineEdit::textEdited, this, &FilmMomentField::readTyped);
    connect(time_, &QLineEdit::editingFinished, this, &FilmMomentField::showTime);
    connect(frame_, &QSpinBox::valueChanged, this, [this](int frame) { choose(rate_.timeOf(frame)); });
    connect(playhead, &QPushButton::clicked, this, [this] { choose(rate_.timeOf(rate_.frameAt(playback_.time()))); });
}

std::optional<double> FilmMomentField::time() const {
    return readable_ ? std::optional(std::min(chosen_.value_or(end_ == End::From ? 0 : length_), length_))
                     : std::nullopt;
}

void FilmMomentField::choose(std::optional<double> seconds) {
    chosen_ = seconds;
    readable_ = true;
    showTime();
    showFrame();
    emit changed();
}

void FilmMomentField::setRate(FrameRate rate) {
    if (std::exchange(rate_, rate) != rate) {
        showFrame();
    }
}

void FilmMomentField::setLength(double seconds) {
    length_ = seconds;
    if (!time_->hasFocus() || !time_->isModified()) {
        showTime();
    }
    if (!frame_->hasFocus()) {
        showFrame();
    }
}

void FilmMomentField::readTyped() {
    const QString typed = time_->text().trimmed();
    chosen_ = readFrameTime(typed, rate_);
    chosen_ = chosen_ ? chosen_ : readTime(withoutFrames(playback_.clock()), typed, length_);
    readable_ = typed.isEmpty() || chosen_ >= 0.0;
    showFrame();
    emit changed();
}

void FilmMomentField::showTime() {
    if (const std::optional<double> seconds = time()) {
        time_->setText(withoutFrames(playback_.clock()).timeAt(*seconds, true));
    }
}

void FilmMomentField::showFrame() {
    if (const std::optional<double> seconds = time()) {
        const QSignalBlocker blocker(frame_);
        const std::int64_t frame = end_ == End::From ? rate_.frameAt(*seconds) : FrameTimes{0, *seconds, rate_}.count();
        frame_->setValue(static_cast<int>(std::min<std::int64_t>(frame, frame_->maximum())));
    }
}

} // namespace troupe
