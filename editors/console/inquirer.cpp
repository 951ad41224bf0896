#include "editors/console/inquirer.h"

#include "core/authoring/commands/phrasebook.h"
#include "core/simulation/inquiry/retrace.h"
#include "editors/playback/workspace.h"

namespace troupe {

Inquirer& Inquirer::of(Workspace& workspace) {
    Inquirer* inquirer = of(workspace.document);
    return inquirer != nullptr ? *inquirer : *new Inquirer(workspace);
}

Inquirer* Inquirer::of(const Document& document) {
    return document.findChild<Inquirer*>();
}

Inquirer::Inquirer(Workspace& workspace) : QObject(&workspace.document), workspace_(workspace) {
    connect(&workspace.playback, &Playback::takeChanged, this, [this] { retrace_.reset(); });
}

std::shared_ptr<Retrace> Inquirer::retrace() {
    const std::shared_ptr<Take>& take = workspace_.playback.take();
    // A take gains inputs while somebody steers in it.
    if (take && (!retrace_ || retrace_->header().inputs != take->header().inputs)) {
        retrace_ = std::make_shared<Retrace>(take->header(), workspace_.simulator.production().stage);
    }
    return retrace_;
}

std::shared_ptr<const authoring::Phrasebook> Inquirer::phrasebook() {
    const std::shared_ptr<const authoring::Script>& script = workspace_.document.script();
    if (!phrasebook_ || &phrasebook_->script() != script.get()) {
        phrasebook_ = std::make_shared<const authoring::Phrasebook>(script);
    }
    return phrasebook_;
}

Ticks Inquirer::playhead() const {
    return lastMotionStep(fromSeconds(workspace_.playback.time()));
}

std::string Inquirer::selectedActor() const {
    const Playback& playback = workspace_.playback;
    const ActorRecord* actor =
        playback.selection().valid() ? &playback.take()->actors()[playback.selection().index()] : nullptr;
    return actor != nullptr && actor->body != BodyKind::Prop ? actor->name : std::string();
}

} // namespace troupe
