#include "app/studio/window/directing/look_commands.h"

#include "app/studio/window/navigator.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "core/authoring/clipping.h"
#include "core/authoring/directing/look_edits.h"
#include "core/stage/film.h"
#include "editors/common/time_text.h"
#include "editors/playback/workspace.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace troupe {

LookCommands::LookCommands(const WindowParts& parts)
    : QObject(&parts.window),
      workspace_(parts.workspace),
      viewport_(parts.views.viewport()),
      navigator_(parts.navigator),
      styles_(new QActionGroup(this)) {
    QMenu* menu = parts.viewMenu.addMenu(tr("Render &look"));
    menu->setToolTipsVisible(true);
    const auto offer = [&](RenderStyle style, const char* name, const QString& text, const QString& tip) {
        QAction* action = menu->addAction(text, this, [this, style] { choose(style); });
        action->setObjectName(name);
        action->setToolTip(tip);
        action->setCheckable(true);
        styles_->addAction(action);
    };
    offer(RenderStyle::Shaded, "lookShaded", tr("&Shaded"), tr("Soft light and no lines"));
    offer(RenderStyle::Cel, "lookCel", tr("&Cel"), tr("Flat tones and lines, as in a cartoon"));
    offer(RenderStyle::Outline, "lookOutline", tr("&Outline"), tr("Ink on paper, as in a storyboard"));
    menu->addSeparator();
    menu->addAction(tr("&Tones, lines and colours…"), this, [this] { openForm(current().from); })
        ->setObjectName("editLook");
    menu->addAction(tr("&Another look from the playhead on…"), this,
                    [this] {
                        openForm(
                            fromSeconds(snapped(workspace_.playback.time(), workspace_.playback.clock().format())));
                    })
        ->setObjectName("addLook");
    connect(menu, &QMenu::aboutToShow, this, &LookCommands::showChoice);
    connect(&workspace_.simulator, &Simulator::checked, this, &LookCommands::showLooks);
    connect(&workspace_.playback, &Playback::takeChanged, this, &LookCommands::showLooks);
    showLooks();
}

/// An edit shows as soon as it is checked, unless it is to take over only from the playhead on.
void LookCommands::showLooks() {
    const Simulator& simulator = workspace_.simulator;
    const bool isAhead = simulator.production().ready() && !simulator.takeIsCurrent() &&
                         simulator.responseToEdits() == Simulator::Response::Regenerate;
    viewport_.setLooks(isAhead ? std::optional(simulator.production().header->layout.looks) : std::nullopt);
    showChoice();
}

void LookCommands::showChoice() {
    styles_->actions().at(static_cast<qsizetype>(current().style))->setChecked(true);
}

RenderLook LookCommands::current() const {
    const Production& checked = workspace_.simulator.production();
    return checked.ready() ? lookAt(checked.header->layout.looks, fromSeconds(workspace_.playback.time()))
                           : RenderLook();
}

std::string LookCommands::add(RenderStyle style, Ticks from) {
    Document& document = workspace_.document;
    const std::shared_ptr<const authoring::Script> script = document.script();
    // One that was added a moment ago has not been checked yet.
    for (const authoring::Declared* look : script->all({"look"})) {
        if (from == Ticks{} && look->node->clause("from") == nullptr) {
            std::string name = look->name();
            document.edit(tr("Change the look"), setLookStyle(*script, name, style));
            return name;
        }
    }
    std::string name = authoring::numberedName(*script, "Look");
    document.edit(tr("Add a look"), addLook(*script, name, style, from));
    return name;
}

void LookCommands::choose(RenderStyle style) {
    Document& document = workspace_.document;
    if (const std::string name = current().name; document.script()->find({"look", name}) != nullptr) {
        document.edit(tr("Change the look"), setLookStyle(*document.script(), name, style));
    } else if (style != RenderStyle::Shaded || !document.script()->all({"look"}).empty()) {
        add(style, {});
    }
}

void LookCommands::openForm(Ticks from) {
    const RenderLook look = current();
    navigator_.open({"look", !look.name.empty() && look.from == from ? look.name : add(look.style, from)});
}

} // namespace troupe
