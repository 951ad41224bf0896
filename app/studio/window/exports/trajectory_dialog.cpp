#include "app/studio/window/exports/trajectory_dialog.h"

#include "core/stage/survey.h"
#include "editors/common/dialog_form.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/playback/playback.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace troupe {

TrajectoryDialog::TrajectoryDialog(TrajectoryFormat format, const Playback& playback, QWidget* parent)
    : QDialog(parent), who_(new QComboBox), level_(new QComboBox(this)), every_(new QDoubleSpinBox) {
    const bool isText = format == TrajectoryFormat::PedPy;
    const Take& take = *playback.take();
    setWindowTitle(isText ? tr("Export for PedPy") : tr("Export as JuPedSim"));
    QFormLayout& form = makeDialogForm(*this);
    QLabel* about = makeLabel(
        isText ? tr("Where each person is at each frame, as the text that PedPy reads.")
               : tr("The people and the walkable area of one floor, as the SQLite file that PedPy and JuPedSim read."),
        "muted");
    about->setWordWrap(true);
    about->setMinimumWidth(340);
    form.addRow(about);

    who_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    who_->setMinimumContentsLength(24);
    who_->addItem(tr("All people"));
    for (const ActorId id : playback.listedActors()) {
        if (const ActorRecord& actor = take.actors()[id.index()]; actor.body == BodyKind::Person) {
            who_->addItem(toQt(actor.name), id.index());
        }
    }
    addDialogField(form, tr("Who"), who_, "exportWho", tr("A person’s id is their row in the table of actors"));

    const Layout& layout = take.header().layout;
    for (const Level level : levelsOf(layout)) {
        const auto storey = std::ranges::find(layout.storeys, level, &Storey::level);
        level_->addItem(storey == layout.storeys.end() ? tr("Ground floor") : toQt(storey->name),
                        static_cast<int>(level));
    }
    level_->setCurrentIndex(level_->findData(static_cast<int>(Level::Ground)));
    if (isText) {
        level_->addItem(tr("All floors, on top of each other"));
    }
    addDialogField(form, tr("Floor"), level_, "exportLevel", tr("These tools work in two dimensions"));
    form.setRowVisible(level_, !layout.storeys.empty());

    span_.addTo(form, playback.recorded());
    every_->setDecimals(1);
    every_->setRange(toSeconds(kMotionStep), 3600);
    every_->setSingleStep(toSeconds(kMotionStep));
    every_->setSuffix(tr(" s"));
    addDialogField(form, tr("A frame every"), every_, "exportEvery", tr("Fewer frames make a smaller file"));

    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form.addRow(buttons);
}

TrajectoryRequest TrajectoryDialog::request() const {
    const QVariant actor = who_->currentData();
    const QVariant level = level_->currentData();
    return {.span = span_.span(),
            .every = fromSeconds(every_->value()),
            .actor = actor.isValid() ? std::optional(ActorId(actor.toUInt())) : std::nullopt,
            .level = level.isValid() ? std::optional(static_cast<Level>(level.toInt())) : std::nullopt};
}

} // namespace troupe
