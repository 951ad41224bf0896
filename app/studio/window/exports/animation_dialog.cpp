#include "app/studio/window/exports/animation_dialog.h"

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

AnimationDialog::AnimationDialog(AnimationFormat format, const Playback& playback, QWidget* parent)
    : QDialog(parent), who_(new QComboBox), rate_(new QDoubleSpinBox), size_(new QSpinBox) {
    const bool isGltf = format == AnimationFormat::Gltf;
    setWindowTitle(isGltf ? tr("Export scene as glTF") : tr("Export one person as BVH"));
    QFormLayout& form = makeDialogForm(*this);

    listActors(format, playback);
    QLabel* about =
        makeLabel(who_->count() == 0 ? tr("This take has no people. Put somebody on stage first.")
                  : isGltf           ? tr("The stage, people, vehicles and cameras, for Blender and other 3D programs.")
                                     : tr("The movement of one skeleton, to put on a character of your own."),
                  "muted");
    about->setWordWrap(true);
    about->setMinimumWidth(340);
    form.addRow(about);
    addDialogField(form, tr("Who"), who_, "exportWho", tr("One actor is exported without the stage and the cameras"));
    span_.addTo(form, playback.recorded());

    const AnimationRequest usual;
    rate_->setRange(1, kMostFramesPerSecond);
    rate_->setDecimals(3);
    rate_->setValue(usual.framesPerSecond);
    addDialogField(form, tr("Frames a second"), rate_, "exportRate", tr("Fewer frames make a smaller file"));
    size_->setRange(1, static_cast<int>(kMostMegabytes));
    size_->setSingleStep(100);
    size_->setValue(static_cast<int>(usual.megabytes));
    size_->setSuffix(tr(" MB"));
    addDialogField(form, tr("Largest file"), size_, "exportSize", tr("The export stops if the file would be larger"));

    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    go->setDefault(true);
    go->setEnabled(who_->count() > 0);
    form.addRow(buttons);
}

void AnimationDialog::listActors(AnimationFormat format, const Playback& playback) {
    const bool isGltf = format == AnimationFormat::Gltf;
    who_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    who_->setMinimumContentsLength(24);
    if (isGltf) {
        who_->addItem(tr("Everybody, with the stage"));
    }
    for (const ActorId id : playback.listedActors()) {
        const ActorRecord& actor = playback.take()->actors()[id.index()];
        if (isGltf ? actor.body != BodyKind::None : actor.body == BodyKind::Person) {
            who_->addItem(toQt(actor.name), id.index());
        }
    }
    who_->setCurrentIndex(isGltf ? 0 : std::max(0, who_->findData(playback.selection().index())));
}

AnimationRequest AnimationDialog::request() const {
    const QVariant actor = who_->currentData();
    return {.span = span_.span(),
            .framesPerSecond = rate_->value(),
            .actor = actor.isValid() ? std::optional(ActorId(actor.toUInt())) : std::nullopt,
            .megabytes = static_cast<std::size_t>(size_->value())};
}

} // namespace troupe
