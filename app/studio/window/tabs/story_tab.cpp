#include "app/studio/window/tabs/story_tab.h"

#include "app/studio/window/view_area.h"
#include "editors/cast/cast_panel.h"
#include "editors/playback/groupings.h"
#include "editors/playback/workspace.h"
#include "editors/story/story_editor.h"
#include "editors/timeline/timeline.h"
#include "editors/why/why_panel.h"

#include <QAction>

namespace troupe {
namespace {

/// What the selected actor plans for at the playhead. Empty if nothing.
std::string aimOfSelection(Playback& playback) {
    std::string aim;
    playback.read([&](const Take& take) {
        const ActorId actor = playback.selection();
        const std::vector<Grouping> groupings = actor.valid() ? take.groupings() : std::vector<Grouping>();
        for (const DomainRecord& domain : domainsAt(groupings, fromSeconds(playback.time()))) {
            const SideRecord* side = sideOf(domain, take.actors()[actor.index()].name);
            aim = side != nullptr && !side->aims.empty() ? side->aims.front() : aim;
        }
    });
    return aim;
}

} // namespace

StoryEditor& addStoryEditor(ViewArea& views, Workspace& workspace, StagePicker& picker) {
    auto* editor = new StoryEditor(workspace, picker);
    QObject::connect(editor, &StoryEditor::sourceRequested, &views, &ViewArea::showSource);
    QObject::connect(editor, &StoryEditor::actorRequested, &views, &ViewArea::showActor);
    views.addEditor(StoryEditor::tr("Story"), editor, ViewArea::Stage::Beside);
    return *editor;
}

void leadToStoryEditor(StoryEditor& editor, ViewArea& views, Workspace& workspace, CastPanel& cast, WhyPanel& why,
                       Timeline& timeline) {
    const auto open = [&editor, &views](const std::string& aim) {
        views.showEditor(&editor);
        editor.selectAim(aim);
    };
    QObject::connect(&cast, &CastPanel::storyActivated, &editor, open);
    QObject::connect(&timeline, &Timeline::storyActivated, &editor, open);
    QObject::connect(&why, &WhyPanel::aimRequested, &editor, open);
    Playback& playback = workspace.playback;
    QAction* action = cast.addAction(StoryEditor::tr("Go to the behaviour or story"), &editor,
                                     [open, &playback] { open(aimOfSelection(playback)); });
    QObject::connect(&cast, &CastPanel::aboutToShowMenu, action,
                     [action, &playback] { action->setEnabled(!aimOfSelection(playback).empty()); });
}

} // namespace troupe
