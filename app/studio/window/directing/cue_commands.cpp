#include "app/studio/window/directing/cue_commands.h"

#include "app/studio/window/navigator.h"
#include "app/studio/window/side_panel.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/top_bar.h"
#include "app/studio/window/view_area.h"
#include "core/authoring/directing/errands.h"
#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/notice_bar.h"
#include "editors/common/time_text.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/declaration_commands.h"
#include "editors/happen/arranging.h"
#include "editors/happen/happen_panel.h"
#include "editors/playback/workspace.h"
#include "editors/sentence/stage_picker.h"
#include "editors/timeline/timeline.h"
#include "editors/timeline/track_view.h"
#include "viewport/camera/pointing.h"
#include "viewport/viewport.h"

#include <QMainWindow>
#include <QMenu>

namespace troupe {

using authoring::StageHit;

CueCommands::CueCommands(const WindowParts& parts, SidePanel& side)
    : QObject(&parts.window),
      parts_(parts),
      side_(side),
      session_(parts.workspace.document, parts.workspace.simulator, parts.picker),
      panel_(new HappenPanel(parts.workspace, parts.picker)) {
    side.addPage(panel_, tr("Make something happen"));
    // Whoever clicks on an actor wants to see Why, which the panel covers.
    connect(&parts.views.viewport(), &Viewport::picked, this, [this](ActorId actor) {
        if (actor.valid() && panel_->showsReceipt()) {
            side_.closePage(panel_);
        }
    });
    connect(panel_, &HappenPanel::openRequested, this, [this](const authoring::Handle& declaration) {
        side_.closePage(panel_);
        parts_.navigator.open(declaration);
    });
    QAction* happen = addCommand("happen", tr("&Make something happen…"), tr("Say who, what, when and where (Ctrl+M)"),
                                 Qt::CTRL | Qt::Key_M, [this] { makeSomethingHappen(); });
    //: The top bar has room for about 20 letters.
    QPushButton* button = makeButton(tr("Make something happen"), "happen");
    button->setObjectName("makeSomethingHappen");
    button->setToolTip(happen->toolTip());
    connect(button, &QPushButton::clicked, happen, &QAction::trigger);
    parts.topBar.addButton(button);
    QMenu* readyMade = parts.directMenu.addMenu(tr("Ready made"));
    for (const authoring::Recipe& recipe : authoring::bundledRecipes()) {
        const auto begin = [this, &recipe] {
            makeSomethingHappen();
            panel_->beginWith(recipe);
        };
        readyMade->addAction(toQt(recipe.title()), this, begin)->setWhatsThis(toQt(recipe.about()));
    }

    Viewport& viewport = parts.views.viewport();
    const QList<QAction*> orders{addCommand("sendTo", tr("&Send to…"),
                                            tr("Click where the selected actor goes, setting off at the playhead (G)"),
                                            Qt::Key_G, [this] { askWhereTo(false); }),
                                 addCommand("beAt", tr("&Be at…"),
                                            tr("Click where the selected actor is to be at the playhead (Shift+G)"),
                                            Qt::SHIFT | Qt::Key_G, [this] { askWhereTo(true); })};
    for (QAction* order : orders) {
        order->setIconText(order->text().remove('&'));
        const auto enable = [this, order] {
            order->setEnabled(selected() != nullptr && selected()->body != BodyKind::None);
        };
        connect(&parts.workspace.playback, &Playback::selectionChanged, order, enable);
        enable();
        viewport.addCommand(order);
    }
    connect(&viewport, &Viewport::menuAsked, this,
            [this](const Pointed& what, QPoint where) { offerMenu({what.names, what.point, what.level}, where); });
    joinTimeline();
}

QAction* CueCommands::addCommand(const QString& name, const QString& text, const QString& tip, const QKeySequence& key,
                                 const std::function<void()>& act) {
    QAction* action = parts_.directMenu.addAction(text, key, this, act);
    action->setObjectName(name);
    action->setToolTip(tip);
    return action;
}

void CueCommands::joinTimeline() {
    auto* notice = new NoticeBar;
    parts_.timeline.addLane(notice);
    connect(&parts_.timeline.tracks(), &TrackView::markActivated, this, [this](const std::string& name) {
        if (const std::optional<authoring::Handle> declaration = declarationOfMark(name)) {
            parts_.navigator.open(*declaration);
        }
    });
    connect(&parts_.timeline.tracks(), &TrackView::deletionAsked, this, [this, notice](const std::string& name) {
        const std::optional<authoring::Handle> declaration = declarationOfMark(name);
        if (declaration && session_.script().find(*declaration)->editable()) {
            deleteDeclarations(session_, *notice, {*declaration});
        } else {
            parts_.status.note(
                tr("%1 cannot be deleted here: it belongs to the library, or has a mistake in it.").arg(toQt(name)));
        }
    });
}

std::optional<authoring::Handle> CueCommands::declarationOfMark(const std::string& name) const {
    for (const authoring::Declared* each : session_.script().all({"cue", "trigger", "event", "story"})) {
        if (each->name() == name) {
            return each->handle();
        }
    }
    return std::nullopt;
}

const ActorRecord* CueCommands::selected() const {
    const Playback& playback = parts_.workspace.playback;
    const ActorRecord* actor =
        playback.selection().valid() ? &playback.take()->actors()[playback.selection().index()] : nullptr;
    return actor != nullptr && actor->body != BodyKind::Prop ? actor : nullptr;
}

void CueCommands::makeSomethingHappen(const std::string& where) {
    parts_.views.setView(ViewArea::View::Stage);
    side_.openPage(panel_);
    panel_->begin(where);
    panel_->findChild<QWidget*>("happenWhat")->setFocus();
}

void CueCommands::askWhereTo(bool arrivesInTime) {
    parts_.workspace.playback.setPlaying(false);
    const QString prompt =
        arrivesInTime ? tr("Click where %1 is to be at the playhead.") : tr("Click where %1 is to go.");
    parts_.picker.request(this, prompt.arg(toQt(selected()->name)),
                          [this, arrivesInTime](const StageHit& hit) { return send(hit, arrivesInTime); });
}

void CueCommands::askForSpot(const std::function<std::string(const std::string&)>& stepsFor) {
    parts_.picker.request(this, tr("Click where it is to go."), [this, stepsFor](const StageHit& hit) {
        const std::string spot = spotOf(hit);
        if (!spot.empty()) {
            give(stepsFor(spot));
        }
        return !spot.empty();
    });
}

std::string CueCommands::spotOf(const StageHit& hit) const {
    const std::vector<authoring::Offer> offers = session_.vocabulary()->offersFor(hit, {authoring::Kind::Point});
    return offers.empty() ? std::string() : offers.back().text;
}

bool CueCommands::send(const StageHit& hit, bool arrivesInTime) {
    std::vector<authoring::Offer> offers = session_.vocabulary()->offersFor(hit, {authoring::Kind::Destination});
    // A click on the floor means that very spot, and one on the actor itself where it stands.
    std::erase_if(offers, [this](const authoring::Offer& offer) {
        return offer.section == authoring::Section::Places ||
               (selected() != nullptr && word(offer.wording) == selected()->name);
    });
    if (!offers.empty()) {
        give({}, offers.front().text, arrivesInTime ? hit.point : std::nullopt);
    }
    return !offers.empty();
}

void CueCommands::give(const std::string& steps, const std::string& where, std::optional<Point> arrivingAt) {
    Playback& playback = parts_.workspace.playback;
    if (selected() == nullptr) {
        return;
    }
    const QString name = toQt(selected()->name);
    const Ticks time = fromSeconds(snapped(playback.time(), playback.clock().format()));
    authoring::Happening cue;
    playback.read([&](const Take& take) {
        cue = errandFor(*session_.vocabulary(), take, playback.selection(), time, where, arrivingAt);
    });
    cue.words = steps;
    if (cue.who.empty()) {
        parts_.status.note(tr("%1 is not on stage at the playhead.").arg(name));
        return;
    }
    const authoring::Arrangement arrangement = arrange(session_.script(), cue);
    const QString objection = carryOut(parts_.workspace, session_, arrangement);
    parts_.status.note(objection.isEmpty() ? tr("%1 has the cue %2 at %3.")
                                                 .arg(name, toQt(arrangement.declaration.name),
                                                      playback.clock().timeAt(toSeconds(time), true))
                                           : objection);
}

void CueCommands::offerMenu(const StageHit& hit, QPoint where) {
    parts_.workspace.playback.setPlaying(false);
    auto* menu = new QMenu(&parts_.window);
    menu->setObjectName("stageMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (selected() != nullptr) {
        addOrders(*menu, hit);
    }
    menu->addAction(selected() != nullptr ? tr("Do…") : tr("Make something happen here…"), this,
                    [this, spot = spotOf(hit)] { makeSomethingHappen(spot); });
    menu->popup(where);
}

void CueCommands::addOrders(QMenu& menu, const StageHit& hit) {
    const ActorRecord& actor = *selected();
    menu.addAction(withoutMnemonic(toQt(actor.name)))->setEnabled(false);
    if (hit.point && actor.body != BodyKind::None) {
        menu.addAction(tr("Go here now"), this, [this, hit] { send(hit, false); });
        menu.addAction(tr("Be here at the playhead"), this, [this, hit] { send(hit, true); });
    }
    const authoring::Vocabulary& vocabulary = *session_.vocabulary();
    for (const authoring::Offer& thing : vocabulary.offersFor(hit, authoring::oneOf("Thing"))) {
        const std::vector<authoring::Offer> actions = actionsWith(vocabulary, actor.role, thing.text);
        if (actions.empty() || word(thing.wording) == actor.name) {
            continue;
        }
        QMenu* list = menu.addMenu(tr("With %1").arg(withoutMnemonic(worded(thing.wording))));
        list->setToolTipsVisible(true);
        for (const authoring::Pattern& action : actionsTakingSomewhere(vocabulary, actor.role, thing.text)) {
            const QString name = toQt(authoring::nameInWords(action.declared->name()));
            const auto callFor = [action, thing = thing.text, keepsScript = session_.vocabulary()](
                                     const std::string& spot) { return action.filled({thing, spot}); };
            list->addAction(tr("%1…").arg(withoutMnemonic(name)), this, [this, callFor] { askForSpot(callFor); })
                ->setToolTip(plainToolTip(libraryText(action.declared->about())));
        }
        for (const authoring::Offer& action : actions) {
            list->addAction(withoutMnemonic(worded(action.wording)), this, [this, steps = action.text] { give(steps); })
                ->setToolTip(plainToolTip(libraryText(action.about)));
        }
    }
    menu.addSeparator();
}

} // namespace troupe
