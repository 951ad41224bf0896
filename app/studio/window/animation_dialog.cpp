#include "app/studio/window/animation_dialog.h"

#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/playback/playback.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace troupe {
namespace {

void addField(QFormLayout& form, const QString& label, QWidget* field, const char* name, const QString& tip) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setToolTip(tip);
    form.addRow(label, field);
}

} // namespace

AnimationDialog::AnimationDialog(AnimationFormat format, const Playback& playback, QWidget* parent)
    : QDialog(parent),
      who_(new QComboBox),
      from_(new QDoubleSpinBox),
      to_(new QDoubleSpinBox),
      rate_(new QDoubleSpinBox),
      size_(new QSpinBox) {
    const bool isGltf = format == AnimationFormat::Gltf;
    setWindowTitle(isGltf ? tr("Export scene as glTF") : tr("Export one person as BVH"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 16);
    form->setSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);

    listActors(format, playback);
    QLabel* about =
        makeLabel(who_->count() == 0 ? tr("This take has no people. Put somebody on stage first.")
                  : isGltf           ? tr("The stage, people, vehicles and cameras, for Blender and other 3D programs.")
                                     : tr("The movement of one skeleton, to put on a character of your own."),
                  "muted");
    about->setWordWrap(true);
    about->setMinimumWidth(340);
    form->addRow(about);
    addField(*form, tr("Who"), who_, "exportWho", tr("One actor is exported without the stage and the cameras"));
    addSpan(*form, playback);

    const AnimationRequest usual;
    rate_->setRange(1, kMostFramesPerSecond);
    rate_->setDecimals(3);
    rate_->setValue(usual.framesPerSecond);
    addField(*form, tr("Frames a second"), rate_, "exportRate", tr("Fewer frames make a smaller file"));
    size_->setRange(1, static_cast<int>(kMostMegabytes));
    size_->setSingleStep(100);
    size_->setValue(static_cast<int>(usual.megabytes));
    size_->setSuffix(tr(" MB"));
    addField(*form, tr("Largest file"), size_, "exportSize", tr("The export stops if the file would be larger"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    go->setDefault(true);
    go->setEnabled(who_->count() > 0);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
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

void AnimationDialog::addSpan(QFormLayout& form, const Playback& playback) {
    for (QDoubleSpinBox* field : {from_, to_}) {
        field->setDecimals(1);
        field->setRange(0, playback.recorded());
        field->setSuffix(tr(" s"));
    }
    to_->setValue(to_->maximum());
    // Each pushes the other along, so the span is never backwards.
    connect(from_, &QDoubleSpinBox::editingFinished, this,
            [this] { to_->setValue(std::max(to_->value(), from_->value())); });
    connect(to_, &QDoubleSpinBox::editingFinished, this,
            [this] { from_->setValue(std::min(to_->value(), from_->value())); });
    addField(form, tr("From"), from_, "exportFrom", tr("This moment of the take becomes the first frame"));
    addField(form, tr("To"), to_, "exportTo", tr("The moment of the last frame"));
}

AnimationRequest AnimationDialog::request() const {
    const QVariant actor = who_->currentData();
    return {.span = {fromSeconds(from_->value()), fromSeconds(to_->value())},
            .framesPerSecond = rate_->value(),
            .actor = actor.isValid() ? std::optional(ActorId(actor.toUInt())) : std::nullopt,
            .megabytes = static_cast<std::size_t>(size_->value())};
}

} // namespace troupe
