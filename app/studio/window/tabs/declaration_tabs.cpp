#include "app/studio/window/tabs/declaration_tabs.h"

#include "app/studio/window/navigator.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "core/authoring/actors/profile.h"
#include "core/take/explanation.h"
#include "editors/action/action_editor.h"
#include "editors/actor/actor_editor.h"
#include "editors/calendar/calendar_editor.h"
#include "editors/calendar/calendar_model.h"
#include "editors/calendar/calendar_view.h"
#include "editors/cast/cast_panel.h"
#include "editors/library/library_browser.h"
#include "editors/network/network_editor.h"
#include "editors/network/network_session.h"
#include "editors/playback/workspace.h"
#include "editors/story/story_editor.h"
#include "editors/why/why_panel.h"
#include "viewport/people/portrait.h"

#include <QMenu>

namespace troupe {
namespace {

using namespace authoring;

/// Registers the editor of that type for the declarations in use that `takes` accepts.
template <typename Editor, typename Takes, typename Show>
void leadTo(const WindowParts& parts, Takes takes, Show show) {
    parts.navigator.add(
        [&views = parts.views, &document = parts.workspace.document, takes, show](const Handle& handle) {
            const std::shared_ptr<const Script> script = document.script();
            const Declared* declared = script->find(handle);
            if (declared == nullptr || declared->home == Home::Shelf || !takes(*script, *declared)) {
                return false;
            }
            auto* editor = views.findChild<Editor*>();
            views.showEditor(editor);
            show(*editor, handle);
            return true;
        });
}

/// The first from the scenario's start on. Nothing if it has none within a year.
std::optional<ItemKey> nextOccurrence(const Script& script, const std::string& schedule) {
    Agenda agenda = readAgenda(script.tree().source);
    std::erase_if(agenda.entries, [&](const auto& entry) { return entry.name != schedule; });
    if (agenda.starts) {
        const std::vector<AgendaItem> all =
            agenda.occurrencesIn({*agenda.starts, *agenda.starts + std::chrono::days(366)});
        return all.empty() ? std::nullopt : std::optional(ItemKey{schedule, all.front().period.start});
    }
    return std::nullopt;
}

void leadToOtherEditors(const WindowParts& parts) {
    leadTo<ActorEditor>(
        parts,
        [](const Script& script, const Declared& each) { return std::ranges::count(castingsOf(script), &each) > 0; },
        [](ActorEditor& editor, const Handle& handle) { editor.select({handle}); });
    leadTo<StoryEditor>(
        parts, [](const Script& /*script*/, const Declared& each) { return StoryEditor::edits(each.handle()); },
        [](StoryEditor& editor, const Handle& handle) { editor.select(handle); });
    leadTo<NetworkEditor>(
        parts, [](const Script& /*script*/, const Declared& each) { return each.keyword() == "network"; },
        [](NetworkEditor& editor, const Handle& handle) { editor.session().open(handle.name); });
    leadTo<CalendarEditor>(
        parts,
        [](const Script& script, const Declared& each) {
            return each.keyword() == "schedule" && nextOccurrence(script, each.name());
        },
        [&document = parts.workspace.document](CalendarEditor& editor, const Handle& handle) {
            const std::optional<ItemKey> occurrence = nextOccurrence(*document.script(), handle.name);
            editor.model().showDay(occurrence->start);
            editor.model().select(occurrence);
            editor.view().revealSelection();
        });
}

/// Gives the context menu of each list of declarations a way to the author's library.
void offerSaving(ViewArea& views, const Document& document, LibraryBrowser& library) {
    for (DeclarationList* list : views.findChildren<DeclarationList*>()) {
        QAction* save = list->addAction(LibraryBrowser::tr("Save to my library"), &library, [&views, &library, list] {
            views.showEditor(&library);
            library.save(list->selected().front());
        });
        const auto enable = [&document, list, save] {
            const Declared* declared =
                list->selected().size() == 1 ? document.script()->find(list->selected().front()) : nullptr;
            save->setEnabled(declared != nullptr && declared->home == Home::Scenario);
        };
        enable();
        QObject::connect(list, &QTreeWidget::itemSelectionChanged, save, enable);
        QObject::connect(list->model(), &QAbstractItemModel::rowsInserted, save, enable, Qt::QueuedConnection);
    }
}

/// What the selected actor is doing at the playhead: the innermost of the author's own actions, or else the outermost.
std::optional<Handle> actionUnderWay(Workspace& workspace) {
    std::optional<Handle> found;
    Playback& playback = workspace.playback;
    playback.read([&](const Take& take) {
        const ActorId actor = playback.selection();
        for (const Activity& each :
             actor.valid() ? explain(take, actor, fromSeconds(playback.time())).running : std::vector<Activity>()) {
            const Declared* action = workspace.document.script()->find({"action", each.start.action});
            found = action != nullptr && (!found || action->home == Home::Scenario) ? action->handle() : found;
        }
    });
    return found;
}

void leadToActionUnderWay(const WindowParts& parts) {
    QAction* open =
        parts.editMenu.addAction(ActionEditor::tr("Open the action under way"), Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    QObject::connect(open, &QAction::triggered, open,
                     [&workspace = parts.workspace, &navigator = parts.navigator, &status = parts.status] {
                         if (const std::optional<Handle> action = actionUnderWay(workspace)) {
                             navigator.open(*action);
                         } else {
                             status.note(ActionEditor::tr("Select somebody who is doing something at the playhead."));
                         }
                     });
    parts.cast.addAction(open);
    parts.why.addAction(open);
    parts.why.setContextMenuPolicy(Qt::ActionsContextMenu);
}

} // namespace

void addDeclarationEditors(const WindowParts& parts) {
    ViewArea& views = parts.views;
    auto* actions = new ActionEditor(parts.workspace, parts.picker);
    auto* library = new LibraryBrowser(parts.workspace, parts.picker, drawPortrait);
    views.addEditor(ActionEditor::tr("Actions"), actions, ViewArea::Stage::Beside);
    views.addEditor(LibraryBrowser::tr("Library"), library, ViewArea::Stage::Hidden, ViewArea::Width::Whole);
    parts.navigator.add([&views, actions](const Handle& handle) {
        const bool exists = actions->select(handle);
        if (exists) {
            views.showEditor(actions);
        }
        return exists;
    });
    leadToOtherEditors(parts);
    leadToActionUnderWay(parts);
    offerSaving(views, parts.workspace.document, *library);
    const auto open = [&navigator = parts.navigator](const Handle& handle) { navigator.open(handle); };
    QObject::connect(actions, &ActionEditor::sourceRequested, &views, &ViewArea::showSource);
    QObject::connect(actions, &ActionEditor::declarationRequested, &views, open);
    QObject::connect(library, &LibraryBrowser::declarationRequested, &views, open);
    QObject::connect(views.findChild<StoryEditor*>(), &StoryEditor::declarationRequested, &views, open);
}

} // namespace troupe
