#include "editors/network/node_page.h"

#include "core/authoring/network/network_cells.h"
#include "core/authoring/network/network_messages.h"
#include "core/scenario/network_text.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/network/binding_forms.h"
#include "editors/network/table_editor.h"
#include "editors/sentence/chips.h"
#include "editors/sentence/value_field.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;
using namespace decision;

/// What one row of a list can have done to it.
struct RowCommands {
    std::function<std::size_t(const NodePage&)> count;
    std::function<void(NetworkDraft&, NodeId, std::size_t place)> move;
    NodePage::Change remove;
};

std::size_t stateCount(const NodePage& page) {
    return page.node().states.size();
}

std::size_t parentCount(const NodePage& page) {
    return page.node().parents.size();
}

QWidget* makeListRow(const NodePage& page, QWidget* subject, std::size_t row, const RowCommands& commands) {
    QPushButton* up = makeIconButton("up", NetworkSession::tr("Move up"));
    QPushButton* down = makeIconButton("down", NetworkSession::tr("Move down"));
    QPushButton* remove = makeIconButton("close", NetworkSession::tr("Remove"));
    for (const auto& [button, place] : {std::pair(up, row - 1), std::pair(down, row + 1)}) {
        QObject::connect(button, &QPushButton::clicked, button, [page, commands, target = place] {
            page.edit([&](NetworkDraft& draft, NodeId node) { commands.move(draft, node, target); });
        });
    }
    QObject::connect(remove, &QPushButton::clicked, remove, [page, commands] { page.edit(commands.remove); });
    up->setEnabled(row > 0);
    page.follow(down, [page, commands, down, row] { down->setEnabled(row + 1 < commands.count(page)); });
    QWidget* strip = makeStrip({subject, up, down, remove}, 0);
    strip->layout()->setSpacing(2);
    return strip;
}

QWidget* makeStateRow(const NodePage& page, std::size_t row) {
    const StateId state(row);
    ValueField* name = page.makeField(
        [row](const NodePage& now) { return now.node().states[row]; },
        [state](NetworkDraft& draft, NodeId node, const std::string& typed) { draft.renameState(node, state, typed); });
    name->setAccessibleName(NetworkSession::tr("Name of number %1").arg(row + 1));
    QWidget* form = makeForm();
    form->setObjectName(QString("state %1").arg(row));
    form->layout()->addWidget(makeListRow(
        page, name, row,
        {stateCount, [state](NetworkDraft& draft, NodeId node, auto to) { draft.moveState(node, state, to); },
         [state](NetworkDraft& draft, NodeId node) { draft.removeState(node, state); }}));
    if (page.node().type == NodeType::Decision) {
        form->layout()->addWidget(makeStepsField(page, state));
    }
    return form;
}

QWidget* makeParentRow(const NodePage& page, std::size_t row) {
    QLabel* name = makeLabel({}, "label");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    page.follow(name,
                [page, name, row] { name->setText(toQt(page.session.network()[page.node().parents[row]].name)); });
    const auto move = [row](NetworkDraft& draft, NodeId node, std::size_t place) {
        draft.moveArc(draft.network[node].parents[row], node, place);
    };
    const auto remove = [row](NetworkDraft& draft, NodeId node) {
        draft.removeArc(draft.network[node].parents[row], node);
    };
    return makeListRow(page, name, row, {parentCount, move, remove});
}

QWidget* makeParentAdder(const NodePage& page) {
    QPushButton* button = makeButton(NetworkSession::tr("+ Parent"), "add");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [page, menu] {
        menu->clear();
        const Network& network = page.session.network();
        for (std::size_t index = 0; index < network.nodes.size(); ++index) {
            const std::optional<Message> refusal = refusalOfArc(network, NodeId(index), page.id());
            QAction* action = menu->addAction(withoutMnemonic(toQt(network.nodes[index].name)), menu, [page, index] {
                page.edit([index](NetworkDraft& draft, NodeId node) { draft.addArc(NodeId(index), node); });
            });
            action->setEnabled(!refusal);
            action->setToolTip(refusal ? plainToolTip(asSentence(*refusal)) : QString());
        }
    });
    return button;
}

QWidget* makeTypeBox(const NodePage& page) {
    QComboBox* box = makeChoiceBox();
    box->setObjectName("nodeType");
    box->setAccessibleName(NetworkSession::tr("Type of node"));
    for (std::size_t type = 0; type < namesOf(NodeType()).size(); ++type) {
        box->addItem(worded(static_cast<NodeType>(type)));
    }
    const auto display = [page, box] { box->setCurrentIndex(static_cast<int>(page.node().type)); };
    page.follow(box, display);
    QObject::connect(box, &QComboBox::activated, box, [page, display](int type) {
        page.edit([type](NetworkDraft& draft, NodeId node) { draft.setType(node, static_cast<NodeType>(type)); });
        display();
    });
    return box;
}

QWidget* makeHeading(const NodePage& page) {
    ValueField* name = page.makeField([](const NodePage& now) { return now.name; }, &NetworkDraft::renameNode);
    name->setObjectName("nodeName");
    name->setAccessibleName(NetworkSession::tr("Name"));
    name->setProperty("look", "title");
    return makeStrip({name, makeTypeBox(page)}, 0);
}

QWidget* makeWordsForm(const NodePage& page) {
    ValueField* title = page.makeField(
        [](const NodePage& now) { return now.node().title; },
        [](NetworkDraft& draft, NodeId node, const std::string& typed) { draft.network[node].title = typed; });
    title->setObjectName("nodeTitle");
    title->setPlaceholderText(NetworkSession::tr("Shown in place of the name"));
    ValueField* about = page.makeField(
        [](const NodePage& now) { return now.notes().about; },
        [](NetworkDraft& draft, NodeId node, const std::string& typed) { draft.notes[node.index()].about = typed; });
    QWidget* form = makeForm();
    form->layout()->addWidget(makeFormLine(NetworkSession::tr("Title"), title));
    form->layout()->addWidget(makeFormLine(NetworkSession::tr("Description"), about));
    return form;
}

QWidget* makeWeightLine(const NodePage& page) {
    const auto write = [](NetworkDraft& draft, NodeId node, const std::string& typed) {
        const std::optional<double> weight = readCell(typed);
        if (!weight) {
            throw Failure({}, messages::kCellNotANumber(typed));
        }
        draft.network[node].weight = *weight;
    };
    return makeFormLine(NetworkSession::tr("Weight"),
                        page.makeField([](const NodePage& now) { return spellExactly(now.node().weight); }, write),
                        NetworkSession::tr("What it is multiplied by before the utilities are added up."));
}

QWidget* makeSection(const QString& title, QWidget* adder, QWidget* rows) {
    QWidget* heading = makeStrip({makeFormHeading(title), adder}, 0);
    heading->layout()->setAlignment(adder, Qt::AlignBottom);
    QWidget* section = makeForm();
    section->layout()->setSpacing(3);
    section->layout()->addWidget(heading);
    section->layout()->addWidget(rows);
    return section;
}

QWidget* makeStatesSection(const NodePage& page) {
    const bool areOptions = page.node().type == NodeType::Decision;
    QPushButton* add =
        makeCommand(areOptions ? NetworkSession::tr("+ Option") : NetworkSession::tr("+ State"), "add",
                    [page] { page.edit([](NetworkDraft& draft, NodeId node) { draft.addState(node, "other"); }); });
    return makeSection(areOptions ? NetworkSession::tr("Options, and what each does") : NetworkSession::tr("States"),
                       add, page.makeRows(stateCount, makeStateRow));
}

} // namespace

void NodePage::follow(QObject* control, const std::function<void()>& display) const {
    session.forms().follow(control, [page = *this, display] {
        if (page.id().valid()) {
            display();
        }
    });
}

void NodePage::edit(const QString& description, const Change& change, const QString& run) const {
    if (id().valid()) {
        session.edit(description, [&](NetworkDraft& draft) { change(draft, id()); }, run);
    }
}

void NodePage::edit(const Change& change) const {
    edit(NetworkSession::tr("Change %1").arg(toQt(name)), change);
}

ValueField* NodePage::makeField(std::function<std::string(const NodePage&)> read, Rename write) const {
    auto* field = new ValueField([page = *this, write = std::move(write)](const QString& typed) {
        const auto change = [&](NetworkDraft& draft) { write(draft, page.id(), typed.toStdString()); };
        return page.id().valid() ? page.session.attempt(NetworkSession::tr("Change %1").arg(toQt(page.name)), change)
                                 : QString();
    });
    follow(field, [page = *this, field, read = std::move(read)] { field->display(toQt(read(page))); });
    return field;
}

QWidget* NodePage::makeRows(std::function<std::size_t(const NodePage&)> count,
                            std::function<QWidget*(const NodePage&, std::size_t)> make) const {
    return new KeyedColumn(
        session.forms(),
        [page = *this, count = std::move(count)] { return countingKeys(page.id().valid() ? count(page) : 0); },
        [page = *this, make = std::move(make)](const QString& key) { return make(page, key.toUInt()); });
}

QWidget* makeNodeForm(const NodePage& page) {
    const NodeType type = page.node().type;
    QWidget* form = makeForm();
    // The table stays enabled in a broken network, so that it can still be scrolled and copied from.
    const auto add = [&](QWidget* part) {
        part->setEnabled(page.session.editable());
        form->layout()->addWidget(part);
    };
    add(makeHeading(page));
    if (type != NodeType::Decision) {
        form->layout()->addWidget(makeTableEditor(page));
    }
    add(type == NodeType::Utility ? makeWeightLine(page) : makeStatesSection(page));
    add(makeSection(type == NodeType::Decision ? NetworkSession::tr("Known beforehand") : NetworkSession::tr("Parents"),
                    makeParentAdder(page), page.makeRows(parentCount, makeParentRow)));
    if (type != NodeType::Decision && type != NodeType::Utility) {
        add(makeBindingsForm(page));
    }
    add(makeFormHeading(NetworkSession::tr("In words")));
    add(makeWordsForm(page));
    return form;
}

} // namespace troupe
