#include "editors/diagram/part_inspector.h"

#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_form.h"
#include "editors/declaration/declaration_page.h"
#include "editors/diagram/diagram_session.h"
#include "editors/diagram/diagram_view.h"
#include "editors/diagram/diagram_words.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/sentence/value_field.h"

#include <QComboBox>
#include <QMenu>
#include <QScrollArea>

namespace troupe {
namespace {

using namespace authoring;

/// Positions are set in the graph, and transitions have forms of their own.
FormParts partsInForm(const OpenedDiagram& diagram, PartId part) {
    FormParts parts{.names = {"at"},
                    .allBut = true,
                    .invitation =
                        diagram.isMachine() ? PartInspector::tr("+ Motor") : PartInspector::tr("+ Decorator")};
    parts.names.insert(parts.names.end(), DiagramWords::kTransitions.begin(), DiagramWords::kTransitions.end());
    if (diagram[diagram[part].owner].node->text != "random" && diagram[part].node->clause("weight") == nullptr) {
        parts.names.emplace_back("weight");
    }
    return parts;
}

} // namespace

PartInspector::PartInspector(DiagramSession& session, DiagramView& view, QWidget* parent)
    : QFrame(parent),
      session_(session),
      view_(view),
      form_(new KeyedColumn(
          session.forms(), [this] { return formKey(); },
          [this](const QString& /*key*/) {
              const PartId part = session_.selection();
              return part.valid() && part != kWholeDiagram ? makePartForm(part) : makeWholeForm();
          })) {
    setObjectName("partInspector");
    setAccessibleName(tr("Inspector"));
    setMinimumWidth(320);
    // Its buttons do not take the keyboard, so a click on one would otherwise drop what was being typed.
    setFocusPolicy(Qt::ClickFocus);
    QScrollArea* scroller = makePageScroller(form_);
    scroller->widget()->layout()->setContentsMargins(12, 8, 10, 12);
    makeColumn(this)->addWidget(scroller);
    connect(&session, &DiagramSession::selectionChanged, form_, &KeyedColumn::refresh);
}

void PartInspector::offerName() {
    offerToRename(*form_);
}

/// All that decides which controls the form has.
QStringList PartInspector::formKey() const {
    if (!session_.isOpen()) {
        return {};
    }
    const Handle handle =
        session_.diagram()[session_.selection().valid() ? session_.selection() : kWholeDiagram].handle();
    return {toQt(handle.keyword + (session_.editable() ? " own " : " fixed ") + handle.name)};
}

QWidget* PartInspector::makeWholeForm() {
    QWidget* form = makeForm();
    QWidget* heading = DeclarationPage::makeHeading(
        session_.forms(), session_.handle(), [this](const Handle& renamed) { session_.open(renamed); },
        [this](const SourceLocation& location) { emit sourceRequested(location); });
    // The bar above the graph leads to the script, and there is no room here for a second way.
    for (QPushButton* link : heading->findChildren<QPushButton*>()) {
        link->setHidden(link->property("look") == "link");
    }
    form->layout()->addWidget(heading);
    form->layout()->addWidget(makeDeclarationForm(session_.forms(), session_.handle()));
    form->layout()->addWidget(makeAdvice(
        session_.diagram().isMachine() ? tr("Drag from the arrow on a state's rim to another state, or to an empty "
                                            "place, to add a transition. Click a state or a transition to edit it.")
                                       : tr("Drag a node from the left to below the one that should own it. Branches "
                                            "run from left to right; drag one past another to change their order.")));
    return form;
}

QWidget* PartInspector::makePartForm(PartId part) {
    const OpenedDiagram& diagram = session_.diagram();
    const Node& node = *diagram[part].node;
    QWidget* form = makeForm();
    const auto add = [form](QWidget* widget) { form->layout()->addWidget(widget); };
    if (isTransition(node)) {
        const std::string from = diagram[diagram[part].owner].name();
        QLabel* title = makeLabel(
            from.empty() ? tr("Transition from any state") : tr("Transition from %1").arg(toQt(from)), "title");
        title->setWordWrap(true);
        add(title);
        add(makeKindBox(DiagramWords::kTransitions));
    } else if (node.text == "anywhere") {
        add(makeLabel(DiagramWords::nameOf(node.text), "title"));
    } else {
        add(makeStrip({makeNameField(part), isComposite(node) ? makeKindBox(DiagramWords::kComposites)
                                                              : makeLabel(DiagramWords::nameOf(node.text), "muted")},
                      0));
    }
    if (!isTransition(node) && node.text != "state") {
        add(makeAdvice(DiagramWords::purposeOf(node.text)));
    }
    add(makeProblemLabel());
    add(makeDeclarationForm(session_.forms(), diagram[part].handle(), partsInForm(diagram, part)));
    add(diagram.isMachine() && !isTransition(node) ? makeTransitionList() : makeOrderLine());
    if (!session_.editable()) {
        add(makeAdvice(tr("This cannot be changed here. Click beside the nodes to see why.")));
    }
    return form;
}

QWidget* PartInspector::makeNameField(PartId part) {
    auto* field = new ValueField([this, key = session_.diagram()[part].key](const QString& typed) {
        // It may lose the keyboard only after something else has been selected.
        const PartId selected = session_.selection();
        const PartId own = session_.diagram().withKey(key);
        return own.valid() ? rename(own, typed, own != selected) : QString();
    });
    field->setObjectName("partName");
    field->setAccessibleName(tr("Name"));
    field->setToolTip(tr("Why uses this name, and a condition can ask for it with “is doing”."));
    field->setPlaceholderText(tr("No name"));
    field->setProperty("look", "title");
    field->setEnabled(session_.editable());
    field->display(toQt(session_.diagram()[part].name()));
    return field;
}

QString PartInspector::rename(PartId part, const QString& typed, bool keepsSelection) {
    const std::string name = typed.trimmed().toStdString();
    const OpenedDiagram& diagram = session_.diagram();
    if (name == diagram[part].name()) {
        return {};
    }
    if (name.empty() && diagram.isMachine()) {
        return tr("A state needs a name.");
    }
    if (diagram.named(name).valid()) {
        return tr("%1 already has something called %2.").arg(toQt(session_.handle().name), typed.trimmed());
    }
    session_.edit(tr("Rename in %1").arg(toQt(session_.handle().name)), {[&](const OpenedDiagram& now) {
                      PartEdit edit = renamePart(now, part, name);
                      edit.subject = keepsSelection ? std::nullopt : edit.subject;
                      return edit;
                  }});
    if (!keepsSelection) {
        view_.setFocus();
    }
    return {};
}

QWidget* PartInspector::makeKindBox(std::span<const std::string_view> forms) {
    QComboBox* box = makeChoiceBox();
    box->setObjectName("partKind");
    box->setAccessibleName(tr("Kind"));
    box->setToolTip(tr("Changes it into another kind, and keeps what both have."));
    box->setEnabled(session_.editable());
    for (const std::string_view form : forms) {
        box->addItem(DiagramWords::nameOf(form), toQt(form));
    }
    session_.forms().follow(box, [this, box] {
        box->setCurrentIndex(box->findData(toQt(session_.diagram()[session_.selection()].node->text)));
    });
    connect(box, &QComboBox::activated, this,
            [this, forms](int index) { changeKind(forms[static_cast<std::size_t>(index)]); });
    return box;
}

void PartInspector::changeKind(std::string_view form) {
    const PartId part = session_.selection();
    const Script& script = session_.forms().script();
    const bool isChanged = session_.edit(
        tr("Change %1").arg(toQt(session_.handle().name)), {[&](const OpenedDiagram& now) {
            return now.isMachine() ? changeTransition(script, now, part, form) : changeComposite(now, part, form);
        }});
    if (!isChanged && form != session_.diagram()[part].node->text) {
        emit session_.forms().refused(tr("The scenario has no events yet. Add one on the Actions tab."));
    }
}

QWidget* PartInspector::makeProblemLabel() {
    QLabel* label = makeLabel({}, "problem");
    label->setObjectName("partProblems");
    label->setWordWrap(true);
    QWidget* holder = makeForm();
    holder->layout()->addWidget(label);
    const auto display = [this, label] {
        QStringList problems;
        for (const Diagnostic& each : session_.forms().findingsIn(session_.handle()).value_or(Diagnostics())) {
            if (session_.diagram().at(each.location.range.begin) == session_.selection()) {
                problems << asSentence(each.message);
            }
        }
        label->setText(problems.join('\n'));
        label->setVisible(!problems.isEmpty());
    };
    connect(&session_.forms(), &FormSession::checked, label, display);
    display();
    return holder;
}

QWidget* PartInspector::makeTransitionList() {
    const auto keys = [this] {
        const OpenedDiagram& machine = session_.diagram();
        QStringList lines;
        for (const PartId each : machine[session_.selection()].parts) {
            lines << tr("%1. To %2, %3")
                         .arg(QString::number(lines.size() + 1), toQt((*machine[each].node)["state"].text),
                              DiagramWords::causeOf(machine, each));
        }
        return lines;
    };
    const auto makeLink = [this, keys](const QString& line) {
        const auto place = static_cast<std::size_t>(keys().indexOf(line));
        QPushButton* link = makeCommand(withoutMnemonic(line), "entry", [this, place] {
            session_.select(session_.diagram()[session_.selection()].parts[place]);
        });
        link->setObjectName("transition " + QString::number(place));
        link->setToolTip(plainToolTip(line));
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return link;
    };
    QPushButton* add = makeButton(tr("+ Transition"), "add");
    add->setObjectName("addTransition");
    add->setToolTip(tr("Adds a transition from here to the state that you choose."));
    add->setEnabled(session_.editable());
    connect(add, &QPushButton::clicked, this, [this, add] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        connect(&session_, &DiagramSession::changed, menu, &QWidget::close);
        view_.offerTargets(*menu);
        menu->popup(add->mapToGlobal(add->rect().bottomLeft()));
    });
    QWidget* list = makeForm();
    list->layout()->addWidget(makeFormHeading(tr("Transitions, in order")));
    list->layout()->addWidget(new KeyedColumn(session_.forms(), keys, makeLink, 2));
    list->layout()->addWidget(makeStrip({add}));
    return list;
}

QWidget* PartInspector::makeOrderLine() {
    QLabel* place = makeLabel({}, "muted");
    QPushButton* earlier = makeCommand(tr("Earlier"), "", [this] { view_.reorder(false); });
    QPushButton* later = makeCommand(tr("Later"), "", [this] { view_.reorder(true); });
    earlier->setObjectName("moveEarlier");
    later->setObjectName("moveLater");
    earlier->setToolTip(tr("Has it tried before the one that now comes before it (Alt+Left)."));
    later->setToolTip(tr("Has it tried after the one that now comes after it (Alt+Right)."));
    session_.forms().follow(place, [this, place, earlier, later] {
        const OpenedDiagram& diagram = session_.diagram();
        const std::size_t number = diagram.placeOf(session_.selection()) + 1;
        const std::size_t count = diagram[diagram[session_.selection()].owner].parts.size();
        place->setText(tr("Number %1 of %2").arg(number).arg(count));
        earlier->setEnabled(session_.editable() && number > 1);
        later->setEnabled(session_.editable() && number < count);
    });
    QWidget* line = makeStrip({place, earlier, later}, 0);
    line->layout()->setContentsMargins(0, 8, 0, 0);
    return line;
}

} // namespace troupe
