#include "app/studio/window/directing/retake_commands.h"

#include "app/studio/window/dialogs.h"
#include "editors/cast/cast_panel.h"
#include "editors/common/mnemonic.h"
#include "editors/common/wording.h"

#include <QMenu>

namespace troupe {

RetakeCommands::RetakeCommands(Workspace& workspace, CastPanel& cast, QWidget* window)
    : QObject(window), workspace_(workspace), cast_(cast), window_(window), keeper_(workspace), reroll_(makeReroll()) {}

QAction* RetakeCommands::makeReroll() {
    auto* reroll = new QAction(tr("Re&roll the selection"), this);
    reroll->setObjectName("reroll");
    reroll->setIconText(tr("Reroll"));
    reroll->setShortcut(Qt::SHIFT | Qt::Key_F6);
    reroll->setToolTip(
        tr("Give the selected actors a new draw, and keep everybody else (Shift+F6). Ctrl+click selects more"));
    connect(reroll, &QAction::triggered, this, [this] { attempt([this] { keeper_.reroll(cast_.currentActors()); }); });
    const auto enable = [this, reroll] { reroll->setEnabled(keeper_.canKeep() && !cast_.selectedActors().empty()); };
    connect(&cast_, &CastPanel::selectedActorsChanged, this, enable);
    connect(&workspace_.simulator, &Simulator::stateChanged, this, enable);
    enable();
    return reroll;
}

void RetakeCommands::fillMenu(QMenu& menu) {
    menu.addAction(reroll_);
    QAction* keep =
        menu.addAction(tr("&Keep"), this, [this] { attempt([this] { keeper_.keep(cast_.currentActors()); }); });
    QAction* release = menu.addAction(tr("Re&lease"), this, [this] { keeper_.release(cast_.currentActors()); });
    menu.addSeparator();
    QAction* keepAll =
        menu.addAction(tr("Keep &everyone"), this, [this] { attempt([this] { keeper_.keepEveryone(); }); });
    QMenu* outside = menu.addMenu(tr("Keep everyone not &involved in"));
    connect(outside, &QMenu::aboutToShow, this, [this, outside] { fillEventMenu(*outside); });
    QAction* releaseAll = menu.addAction(tr("Release e&veryone"), this, [this] { keeper_.releaseEveryone(); });
    QAction* forget = menu.addAction(tr("For&get the rerolls"), this, [this] { keeper_.forgetRerolls(); });
    cast_.addActions({reroll_, keep, release, keepAll, releaseAll});

    const auto enable = [=, this] {
        const bool chosen = !cast_.currentActors().empty();
        const bool canRelease = keeper_.canRelease();
        keep->setEnabled(chosen && keeper_.canKeep());
        release->setEnabled(chosen && canRelease);
        keepAll->setEnabled(keeper_.canKeep());
        outside->setEnabled(keeper_.canKeep());
        releaseAll->setEnabled(canRelease);
        forget->setEnabled(keeper_.hasRerolls());
    };
    connect(&menu, &QMenu::aboutToShow, this, enable);
    connect(&cast_, &CastPanel::aboutToShowMenu, this, enable);
}

void RetakeCommands::fillEventMenu(QMenu& menu) {
    menu.clear();
    for (const Keeper::Occasion& occasion : keeper_.canKeep() ? keeper_.occasions() : std::vector<Keeper::Occasion>()) {
        const QString name = withoutMnemonic(toQt(occasion.name));
        menu.addAction(occasion.releasesVehicles ? tr("%1 (releases all vehicles)").arg(name) : name, this,
                       [this, occasion] { attempt([&] { keeper_.keepEveryoneOutside(occasion.name); }); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("This take has no cues or events"))->setEnabled(false);
    }
}

void RetakeCommands::attempt(FunctionRef<void()> command) {
    try {
        command();
    } catch (const Failure& failure) {
        showError(window_, tr("The take could not be kept."), worded(failure));
    }
}

} // namespace troupe
