#include "editors/preview/preview_transport.h"

#include "core/take/body_records.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/preview/preview.h"

#include <QComboBox>
#include <QSlider>
#include <QToolButton>

namespace troupe {

PreviewTransport::PreviewTransport(Preview& preview, QWidget* parent)
    : QWidget(parent),
      preview_(preview),
      scrubber_(new QSlider(Qt::Horizontal)),
      time_(makeLabel({})),
      doing_(makeLabel({}, "muted")),
      trouble_(makeLabel({}, "problem")) {
    Playback* playback = &preview.playback();
    scrubber_->setObjectName("previewScrubber");
    scrubber_->setAccessibleName(tr("Moment of the preview"));
    scrubber_->setToolTip(tr("Drag to any moment."));
    scrubber_->setSingleStep(static_cast<int>(kPoseInterval.value));
    scrubber_->setPageStep(kTicksPerSecond / 2);
    connect(scrubber_, &QSlider::valueChanged, playback, [playback](int tick) { playback->seek(toSeconds({tick})); });
    connect(scrubber_, &QSlider::sliderPressed, playback, [playback] { playback->setHeld(true); });
    connect(scrubber_, &QSlider::sliderReleased, playback, [playback] { playback->setHeld(false); });
    time_->setObjectName("previewTime");
    doing_->setObjectName("previewDoing");
    doing_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    doing_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    trouble_->setObjectName("previewTrouble");
    trouble_->setWordWrap(true);
    trouble_->hide();

    QBoxLayout* bar = makeRow();
    bar->setSpacing(4);
    addButtons(*bar);
    bar->addWidget(makeSpeeds());
    bar->addSpacing(8);
    bar->addWidget(time_);
    bar->addWidget(doing_, 1);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(14, 8, 14, 10);
    column->setSpacing(4);
    column->addWidget(trouble_);
    column->addWidget(scrubber_);
    column->addLayout(bar);
    connect(playback, &Playback::timeChanged, this, &PreviewTransport::showMoment);
    connect(&preview, &Preview::performed, this, [this] {
        trouble_->setText(preview_.trouble());
        trouble_->setVisible(!trouble_->text().isEmpty());
        showMoment();
    });
}

void PreviewTransport::addButtons(QBoxLayout& bar) {
    Playback* playback = &preview_.playback();
    const auto add = [&](const QString& icon, const QString& text, const QKeySequence& key, auto act) {
        QAction* action = addAction(theme::icon(icon), text, key);
        action->setObjectName("preview " + icon);
        connect(action, &QAction::triggered, playback, act);
        QToolButton* button = makeToolButton(action);
        button->setProperty("look", icon == "play" ? "primary" : "");
        bar.addWidget(button);
        return action;
    };
    const auto stepping = [playback](Ticks by) {
        return [playback, by] {
            playback->setPlaying(false);
            playback->seek(toSeconds(fromSeconds(playback->time()) + by));
        };
    };
    add("to-start", tr("Go to the start"), Qt::Key_Home, [playback] { playback->seek(0); });
    add("step-back", tr("Step back"), Qt::Key_Comma, stepping(-kPoseInterval));
    QAction* play =
        add("play", tr("Play or pause"), Qt::Key_Space, [playback] { playback->setPlaying(!playback->playing()); });
    add("step-forward", tr("Step forward"), Qt::Key_Period, stepping(kPoseInterval));
    connect(playback, &Playback::playingChanged, play,
            [play](bool playing) { play->setIcon(theme::icon(playing ? "pause" : "play", theme::colours().chrome)); });
}

QWidget* PreviewTransport::makeSpeeds() {
    auto* speeds = new QComboBox;
    speeds->setObjectName("previewSpeed");
    speeds->setAccessibleName(tr("Slow motion"));
    speeds->setToolTip(tr("Slow motion"));
    speeds->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {1.0, 0.5, 0.25, 0.1}) {
        speeds->addItem(locale().toString(speed) + "×", speed);
    }
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [this, speeds] { preview_.playback().setSpeed(speeds->currentData().toDouble()); });
    return speeds;
}

void PreviewTransport::showMoment() {
    const double seconds = preview_.playback().time();
    const Ticks now = fromSeconds(seconds);
    if (!scrubber_->isSliderDown()) {
        const QSignalBlocker quiet(scrubber_);
        scrubber_->setRange(0, static_cast<int>(fromSeconds(preview_.length()).value));
        scrubber_->setValue(static_cast<int>(now.value));
    }
    time_->setText(
        tr("%1 s of %2 s").arg(locale().toString(seconds, 'f', 2), locale().toString(preview_.length(), 'f', 1)));
    const auto step = std::ranges::find_if(
        preview_.steps(), [&](const ActivityBar& each) { return each.span.begin <= now && now < each.span.end; });
    doing_->setText(step == preview_.steps().end() ? QString() : step->label);
}

} // namespace troupe
