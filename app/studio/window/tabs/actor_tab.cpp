#include "app/studio/window/tabs/actor_tab.h"

#include "app/studio/window/view_area.h"
#include "editors/actor/actor_editor.h"
#include "editors/sentence/stage_picker.h"
#include "viewport/camera/pointing.h"
#include "viewport/people/portrait.h"
#include "viewport/viewport.h"

namespace troupe {

StagePicker& addStagePicker(ViewArea& views) {
    auto* picker = new StagePicker(&views);
    Viewport* viewport = &views.viewport();
    QObject::connect(picker, &StagePicker::promptChanged, viewport, [&views, viewport](const QString& prompt) {
        if (!prompt.isEmpty()) {
            views.showStage();
        }
        viewport->askToPoint(prompt);
    });
    QObject::connect(viewport, &Viewport::pointed, picker,
                     [picker](const Pointed& what) { picker->deliver({what.names, what.point, what.level}); });
    QObject::connect(viewport, &Viewport::pointingRefused, picker, &StagePicker::cancel);
    return *picker;
}

void addActorEditor(ViewArea& views, Workspace& workspace, StagePicker& picker) {
    auto* editor = new ActorEditor(workspace, picker, drawPortrait);
    QObject::connect(editor, &ActorEditor::sourceRequested, &views, &ViewArea::showSource);
    views.addEditor(ActorEditor::tr("Actors"), editor, ViewArea::Stage::Beside);
}

} // namespace troupe
