#include "editors/network/network_editor.h"

#include "core/scenario/bundle.h"
#include "core/scenario/network_text.h"
#include "editors/common/notice_bar.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/form_parts.h"
#include "editors/network/deliberation_bar.h"
#include "editors/network/graph_bar.h"
#include "editors/network/graph_scene.h"
#include "editors/network/graph_view.h"
#include "editors/network/inspector.h"
#include "editors/network/node_commands.h"
#include "editors/network/node_palette.h"
#include "editors/network/trial.h"
#include "editors/playback/workspace.h"

#include <QFile>
#include <QMenu>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;

constexpr int kInspectorWidth = 372;

QString headingOf(Home home, const std::string& library) {
    return home == Home::Scenario ? NetworkEditor::tr("This scenario")
           : home == Home::Shelf  ? NetworkEditor::tr("%1 (not in use)").arg(toQt(library))
                                  : toQt(library);
}

QStringList headings() {
    QStringList all{headingOf(Home::Scenario, {})};
    for (const Home home : {Home::Library, Home::Shelf}) {
        std::ranges::transform(libraryNames(), std::back_inserter(all),
                               [home](const std::string& name) { return headingOf(home, "library." + name); });
    }
    return all;
}

std::vector<DeclarationList::Row> rowsOf(const Script& script) {
    std::vector<DeclarationList::Row> rows;
    for (const Declared* network : allNetworks(script)) {
        rows.push_back({.handle = network->handle(),
                        .heading = headingOf(network->home, network->library()),
                        .label = toQt(network->name()),
                        .broken = network->broken});
    }
    return rows;
}

QString caveatOf(const NetworkSession& session) {
    const std::vector<NodeProblem>& problems = session.opened().problems;
    if (session.opened().broken) {
        return NetworkEditor::tr("Read-only until its mistake is mended in the script. %1")
            .arg(problems.empty() ? QString() : asSentence(problems.front().message));
    }
    return session.declared() == nullptr || session.declared()->home == Home::Scenario
               ? QString()
               : NetworkEditor::tr("From %1. Your first edit copies it into this scenario.")
                     .arg(toQt(session.declared()->library()));
}

} // namespace

NetworkEditor::NetworkEditor(Workspace& workspace, StagePicker& picker, QWidget* parent)
    : CanvasEditor(workspace, picker,
                   {"networkList", tr("Networks"), tr("Show the list of networks"), headings(), rowsOf}, parent),
      session_(new NetworkSession(forms(), this)),
      trial_(new Trial(*session_, this)),
      graph_(new GraphView(*session_, *trial_)),
      inspector_(new Inspector(*session_, *trial_)),
      caveat_(makeAdvice({})) {
    layOut({.additions = makeNewMenu(),
            .remove = makeCommand(tr("Delete"), "", [this] { deleteNetwork(); }),
            .welcome = makeWelcome(),
            .canvas = makeCanvas(workspace.playback),
            .view = graph_,
            .inspector = inspector_,
            .inspectorWidth = kInspectorWidth});
    connect(&list(), &QTreeWidget::itemSelectionChanged, this, [this] { followList(true); });
    connect(&forms(), &FormSession::changed, this,
            [this] { session_->declared() == nullptr ? followList(false) : followSession(); });
    connect(session_, &NetworkSession::navigated, this, &NetworkEditor::followSession);
    connect(session_, &NetworkSession::refused, &forms(), &FormSession::refused);
    connect(&graph_->graph(), &GraphScene::nodeAdded, inspector_, &Inspector::offerName);
    connect(new NodeCommands(*session_, *graph_, notice()), &NodeCommands::renameRequested, inspector_,
            &Inspector::offerName);
    connect(inspector_, &Inspector::networkRenamed, this, [this](const Handle& each) { session_->open(each.name); });
}

decision::Network NetworkEditor::networkAsShown() const {
    NetworkDraft draft = session_->draft();
    graph_->graph().pin(draft);
    return draft.network;
}

void NetworkEditor::showAsSeen(const std::string& network) {
    if (forms().script().find(networkHandle(network)) != nullptr) {
        deliberations_->showAsSeen(network);
    }
}

void NetworkEditor::add(const QString& description, decision::Network network) {
    network.name = forms().script().freshName(network.name);
    std::string text = printNetwork(network);
    text.pop_back();
    if (forms().change(description, {[&](const Script& script) {
                           return TextEdits{appendDeclaration(script.tree(), kNetworkKeyword, text)};
                       }})) {
        session_->open(network.name);
    }
}

QMenu* NetworkEditor::makeNewMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("Empty network"), this, &NetworkEditor::addEmpty);
    menu->addAction(tr("Small example"), this, &NetworkEditor::addExample);
    QAction* copy = menu->addAction(tr("Duplicate this one"), this, &NetworkEditor::duplicate);
    menu->addAction(tr("From a file…"), this, &NetworkEditor::importRequested);
    connect(session_, &NetworkSession::changed, this, [this, copy] { copy->setEnabled(session_->editable()); });
    return menu;
}

QWidget* NetworkEditor::makeCanvas(Playback& playback) {
    auto* bar = new GraphBar(*session_, *trial_, *graph_, makeListSwitch());
    connect(bar, &GraphBar::sourceRequested, this, &NetworkEditor::showSource);
    QWidget* palette = makeNodePalette(*graph_);
    connect(session_, &NetworkSession::changed, palette,
            [this, palette] { palette->setEnabled(session_->editable()); });
    caveat_->setObjectName("networkCaveat");
    deliberations_ = new DeliberationBar(playback, *session_, *trial_);
    return stackCanvas(bar, palette, graph_, {caveat_, deliberations_});
}

QWidget* NetworkEditor::makeWelcome() {
    QLabel* advice =
        makeAdvice(tr("A decision network weighs uncertain evidence and picks the option of highest expected "
                      "utility. Draw one, try evidence on it, and let your actors decide by it. Files of "
                      "GeNIe, Hugin and Netica can be dropped here."));
    auto* card = new QWidget;
    card->setFixedWidth(560);
    QBoxLayout* column = makeColumn(card);
    column->setSpacing(10);
    column->addStretch(1);
    column->addWidget(makeLabel(tr("This scenario has no decision networks"), "title"));
    column->addWidget(advice);
    column->addWidget(makeStrip({makeCommand(tr("Draw a network"), "primary", [this] { addEmpty(); }),
                                 makeCommand(tr("Start from a small example"), "", [this] { addExample(); }),
                                 makeCommand(tr("Import a file…"), "", [this] { emit importRequested(); })}));
    QLabel* more = makeAdvice(tr("Or choose one of the libraries' networks from the list."));
    forms().follow(more, [this, more] { more->setVisible(!allNetworks(forms().script()).empty()); });
    column->addWidget(more);
    column->addStretch(1);
    auto* welcome = new QWidget;
    welcome->setObjectName("networkWelcome");
    makeRow(welcome)->addWidget(card, 0, Qt::AlignHCenter);
    return welcome;
}

void NetworkEditor::addEmpty() {
    add(tr("Add a network"), {.name = "NewNetwork"});
    rename();
}

void NetworkEditor::addExample() {
    QFile file(":/new_network.trp");
    if (file.open(QIODevice::ReadOnly)) {
        const Script example({{}, file.readAll().toStdString()});
        add(tr("Add a network"), readNetwork(example.tree(), example.tree().declarations.front()).network);
    }
}

void NetworkEditor::duplicate() {
    const std::string name = forms().script().freshName(session_->name());
    if (session_->editable() && forms().change(tr("Duplicate %1").arg(toQt(session_->name())),
                                               stepsToDuplicate(forms().script(), session_->handle(), name))) {
        session_->open(name);
        rename();
    }
}

void NetworkEditor::deleteNetwork() {
    // Those who use a copy of the library's network lose nothing, since the original comes back.
    if (isLibraryName(session_->name())) {
        forms().change(tr("Delete %1").arg(toQt(session_->name())), {[this](const Script& script) {
                           return TextEdits{removeDeclaration(script.tree(), *script.find(session_->handle())->node)};
                       }});
    } else {
        deleteDeclarations(forms(), notice(), {session_->handle()});
    }
}

void NetworkEditor::rename() {
    session_->select({});
    inspector_->offerName();
}

void NetworkEditor::showSource() {
    if (const Declared* declared = session_->declared()) {
        const decision::NodeId node = session_->selection();
        const Node& syntax = node.valid() ? *session_->opened().syntax[node.index()] : *declared->node;
        emit sourceRequested(declared->tree->locate(syntax["name"].range));
    }
}

void NetworkEditor::followList(bool asked) {
    const std::vector<Handle> selected = list().selected();
    const bool opens = !selected.empty() && (asked || forms().script().find(selected.front())->home != Home::Shelf);
    session_->open(opens ? selected.front().name : std::string());
    followSession();
}

void NetworkEditor::followSession() {
    const Declared* declared = session_->declared();
    caveat_->setText(caveatOf(*session_));
    caveat_->setVisible(!caveat_->text().isEmpty());
    showOpened(declared == nullptr ? std::nullopt : std::optional(session_->handle()),
               declared != nullptr && declared->editable());
}

} // namespace troupe
