#include "app/studio/window/directing/directing.h"

#include "app/studio/window/directing/camera_commands.h"
#include "app/studio/window/directing/compare_commands.h"
#include "app/studio/window/directing/cue_commands.h"
#include "app/studio/window/directing/retake_commands.h"
#include "app/studio/window/side_panel.h"
#include "app/studio/window/view_area.h"
#include "editors/cast/cast_panel.h"
#include "editors/common/time_text.h"
#include "editors/why/why_panel.h"
#include "viewport/viewport.h"

#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace troupe {
namespace {

constexpr auto kTimeFormatKey = "timeline/format";

/// It is saved as "clock", "seconds" or a number of frames a second.
void rememberTimeFormat(Playback& playback, QSettings& settings, QObject* owner) {
    const QString saved = settings.value(kTimeFormatKey).toString();
    if (std::ranges::count(kFrameRates, saved.toInt()) > 0) {
        playback.setTimeFormat({TimeStyle::Frames, saved.toInt()});
    } else if (saved == "seconds") {
        playback.setTimeFormat({TimeStyle::Seconds});
    }
    QObject::connect(&playback, &Playback::timeFormatChanged, owner, [&playback, &settings] {
        const auto [style, rate] = playback.clock().format();
        settings.setValue(kTimeFormatKey, style == TimeStyle::Frames    ? QString::number(rate)
                                          : style == TimeStyle::Seconds ? "seconds"
                                                                        : "clock");
    });
}

/// The editors have their own uses for plain letters.
void keepLettersToTheStage(QMenu& menu, ViewArea& views) {
    for (QAction* action : menu.actions()) {
        const QKeySequence key = action->shortcut();
        if (!key.isEmpty() && key[0].key() <= Qt::Key_Z && !key[0].keyboardModifiers().testFlag(Qt::ControlModifier)) {
            QObject::connect(&views, &ViewArea::viewChanged, action, [action, key, &views] {
                action->setShortcut(views.view() == ViewArea::View::Editor ? QKeySequence() : key);
            });
        }
    }
}

void addRetakes(const WindowParts& parts) {
    auto* retakes = new RetakeCommands(parts.workspace, parts.cast, &parts.window);
    retakes->fillMenu(parts.directMenu);
    Viewport& viewport = parts.views.viewport();
    viewport.addCommand(retakes->reroll());
    QObject::connect(&viewport, &Viewport::pickedAlso, &parts.cast, &CastPanel::toggle);
    QObject::connect(&viewport, &Viewport::picked, &parts.cast, &CastPanel::selectOnly);
    QObject::connect(&parts.cast, &CastPanel::selectedActorsChanged, &viewport,
                     [&viewport, &cast = parts.cast] { viewport.setCompanions(cast.selectedActors()); });
}

} // namespace

void addDirecting(const WindowParts& parts) {
    auto* side = new SidePanel(parts.why);
    // The other editors need the room.
    QObject::connect(&parts.views, &ViewArea::viewChanged, side, [side, &views = parts.views] {
        if (views.view() == ViewArea::View::Editor) {
            side->closeAll();
        }
    });
    new CueCommands(parts, *side);
    parts.directMenu.addSeparator();
    addCameraCommands(parts, *side);
    parts.directMenu.addSeparator();
    new CompareCommands(parts, *side);
    parts.directMenu.addSeparator();
    addRetakes(parts);
    keepLettersToTheStage(parts.directMenu, parts.views);
    rememberTimeFormat(parts.workspace.playback, parts.settings, &parts.window);
}

} // namespace troupe
