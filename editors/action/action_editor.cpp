#include "editors/action/action_editor.h"

#include "core/authoring/form_edits.h"
#include "core/authoring/preview/preview_scene.h"
#include "core/authoring/rules.h"
#include "editors/action/action_pages.h"
#include "editors/common/notice_bar.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_kinds.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/playback/workspace.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace troupe {
namespace {

using namespace authoring;
using Row = DeclarationList::Row;

/// Stands for the actions while there are none.
const Handle kWelcome{"welcome", {}};
constexpr std::array kMainKinds{"action", "motor", "event", "trigger", "cue"};
constexpr std::array kOtherKinds{"blender", "setting", "reaction", "goal",  "need",    "schedule", "function",
                                 "fact",    "rule",    "grammar",  "watch", "measure", "role",     "look"};
constexpr std::array kOtherNewKinds{"blender", "setting", "role",  "function", "fact",
                                    "rule",    "grammar", "watch", "measure"};

QString headingFor(const std::string& keyword) {
    return keyword == "role" ? ActionEditor::tr("Kinds of prop and place") : DeclarationKinds::headingOf(keyword);
}

QString nameOfKind(const std::string& keyword) {
    return keyword == "role" ? ActionEditor::tr("Kind of prop") : DeclarationKinds::nameOf(keyword);
}

QStringList headings() {
    QStringList all;
    std::ranges::transform(kMainKinds, std::back_inserter(all), headingFor);
    all.insert(all.indexOf(headingFor("motor")) + 1, headingFor("blender"));
    all << headingFor("scenario") << ActionEditor::tr("Also open");
    std::ranges::transform(kOtherKinds, std::back_inserter(all), headingFor);
    all.removeDuplicates();
    return all << ActionEditor::tr("Actions of the library") << ActionEditor::tr("Motors of the library");
}

Row rowOf(const Declared& declared, const QString& heading) {
    const std::vector<Node>& performers = declared.node->items("parts");
    const Node* who = performers.empty() ? declared.node->find("who") : performers.front().find("role");
    return {declared.handle(), heading, toQt(declared.name()), who == nullptr ? QString() : toQt(who->text), {},
            declared.broken};
}

std::string newNameFor(const std::string& keyword) {
    static const std::map<std::string_view, std::string> kNames{
        {"action", "NewAction"},   {"motor", "NewMotor"}, {"blender", "NewBlender"}, {"event", "NewEvent"},
        {"trigger", "NewTrigger"}, {"cue", "NewCue"},     {"role", "NewProp"},       {"measure", "NewMeasure"}};
    return kNames.contains(keyword) ? kNames.at(keyword) : "new_" + keyword;
}

} // namespace

ActionEditor::ActionEditor(Workspace& workspace, StagePicker& picker, QWidget* parent)
    : QWidget(parent),
      session_(new FormSession(workspace.document, workspace.simulator, picker, this)),
      list_(new DeclarationList(*session_, headings(), [this] { return rows(); })),
      notice_(makeRefusalBar(*session_, *list_)),
      delete_(makeCommand(tr("Delete"), "", [this] { remove(); })),
      preview_(makeCommand(tr("Preview"), "", [this] { emit previewRequested(selected()); })) {
    preview_->setObjectName("previewAction");
    preview_->setIcon(theme::icon("play", theme::colours().accent));
    preview_->setToolTip(tr("Loops it on a body of your choice, and follows your edits."));
    list_->setObjectName("actionList");
    list_->setAccessibleName(tr("Actions, events, triggers, cues and other declarations"));
    QBoxLayout* row = makeRow(this);
    row->addWidget(makeListSide(list_, makeNewMenu(), delete_));
    row->addWidget(makeBody(), 1);
    setFocusProxy(list_);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &ActionEditor::followSelection);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &ActionEditor::selectionChanged);
    connect(session_, &FormSession::changed, this, &ActionEditor::followSelection);
    connect(session_, &FormSession::replaced, this, [this] { guest_ = {}; });
}

std::vector<Row> ActionEditor::rows() const {
    const Script& script = session_->script();
    std::vector<Row> found{{sceneHandle(), headingFor("scenario"), tr("Title, length and libraries")}};
    for (const Node& each : script.tree().declarations) {
        const bool isListed =
            std::ranges::count(kMainKinds, each.text) + std::ranges::count(kOtherKinds, each.text) > 0;
        if (each.text == "keep" || each.text == "reroll" || each.text == "steer") {
            found.push_back({handleOf(script, each), headingFor("scenario"), DeclarationKinds::nameOf(each.text),
                             toQt(script.tree().spelling(each["who"].range))});
        } else if (const Declared* declared = isListed ? script.find(handleOf(script, each)) : nullptr;
                   declared != nullptr && declared->node == &each &&
                   (each.text != "role" || !script.isA(declared->name(), "Actor"))) {
            found.push_back(rowOf(*declared, headingFor(each.text)));
        }
    }
    if (std::ranges::count(found, headingFor("action"), &Row::heading) == 0) {
        found.push_back({kWelcome, headingFor("action"), tr("None of your own yet")});
    }
    Declarations actions = script.all({"action", "motor"});
    std::ranges::sort(actions, {}, &Declared::name);
    for (const Declared* each : actions) {
        if (each->home != Home::Scenario) {
            found.push_back(
                rowOf(*each, each->keyword() == "motor" ? tr("Motors of the library") : tr("Actions of the library")));
        }
    }
    if (const Declared* guest = script.find(guest_);
        guest != nullptr && std::ranges::count(found, guest_, &Row::handle) == 0) {
        found.push_back(rowOf(*guest, tr("Also open")));
    }
    return found;
}

bool ActionEditor::select(Handle declaration) {
    declaration = declaration.keyword == "use" ? sceneHandle() : declaration;
    if (declaration != sceneHandle() && lookUp(session_->script(), {declaration}).node == nullptr) {
        return false;
    }
    guest_ = declaration;
    list_->refill();
    list_->select({declaration});
    list_->scrollToItem(list_->currentItem());
    return true;
}

Handle ActionEditor::selected() const {
    const std::vector<Handle> handles = list_->selected();
    return handles.empty() ? kWelcome : handles.front();
}

std::optional<Handle> ActionEditor::previewable() const {
    const Declared* declared = session_->script().find(selected());
    return declared != nullptr && canBePreviewed(session_->script(), *declared) ? std::optional(selected())
                                                                                : std::nullopt;
}

void ActionEditor::showEvent(QShowEvent* /*event*/) {
    session_->setShown(true);
}

void ActionEditor::hideEvent(QHideEvent* /*event*/) {
    session_->setShown(false);
}

QMenu* ActionEditor::makeNewMenu() {
    auto* menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    const auto offer = [this, menu](const std::string& keyword) {
        menu->addAction(nameOfKind(keyword), this, [this, keyword] { create(keyword); })
            ->setToolTip(ActionPages::purposeOf(keyword));
    };
    std::ranges::for_each(kMainKinds, offer);
    menu->addSeparator();
    std::ranges::for_each(kOtherNewKinds, offer);
    return menu;
}

QWidget* ActionEditor::makeBody() {
    heading_ = DeclarationPage::makeFollower(*session_, *list_, [this] { return makeHeading(); });
    heading_->layout()->setContentsMargins(10, 8, 6, 0);
    QScrollArea* scroller =
        makePageScroller(DeclarationPage::makeFollower(*session_, *list_, [this] { return makePage(); }));
    auto* top = new QWidget;
    QBoxLayout* row = makeRow(top);
    row->addWidget(heading_, 1);
    QBoxLayout* corner = makeColumn();
    corner->addWidget(preview_, 0, Qt::AlignTop);
    corner->setContentsMargins(0, 8, 14, 0);
    row->addLayout(corner);
    return makeEditorBody({notice_, top, scroller}, scroller);
}

QWidget* ActionEditor::makeHeading() {
    if (selected() == kWelcome) {
        QLabel* title = makeLabel(tr("What can be done, and what happens"), "title");
        title->setContentsMargins(6, 5, 0, 0);
        return title;
    }
    return DeclarationPage::makeHeading(
        *session_, selected(), [this](const Handle& renamed) { select(renamed); },
        [this](const SourceLocation& location) { emit sourceRequested(location); });
}

QWidget* ActionEditor::makePage() {
    return selected() == kWelcome ? makeWelcome()
                                  : ActionPages::make(*session_, selected(), [this](const Handle& other) {
                                        emit declarationRequested(other);
                                    });
}

QWidget* ActionEditor::makeWelcome() {
    QWidget* page = makeForm();
    for (const std::string keyword : kMainKinds) {
        QPushButton* add = makeCommand(tr("+ %1").arg(nameOfKind(keyword)), keyword == "action" ? "primary" : "",
                                       [this, keyword] { create(keyword); });
        add->setObjectName("new " + toQt(keyword));
        add->setMinimumWidth(kFormLabelWidth);
        QFrame* card = makeCard();
        card->layout()->addWidget(makeStrip({add, makeAdvice(ActionPages::purposeOf(keyword))}, 1));
        page->layout()->addWidget(card);
    }
    return page;
}

void ActionEditor::create(const std::string& keyword) {
    select(addDeclaration(*session_, keyword, newNameFor(keyword), exampleDeclaration(session_->script(), keyword)));
    offerToRename(*heading_);
}

void ActionEditor::remove() {
    if (const Handle handle = selected(); session_->script().find(handle) == nullptr) {
        session_->change(tr("Delete %1").arg(DeclarationKinds::nameOf(handle.keyword)), {[&](const Script& script) {
                             return TextEdits{removeDeclaration(script.tree(), *lookUp(script, {handle}).node)};
                         }});
    } else {
        deleteDeclarations(*session_, *notice_, list_->selected());
    }
}

void ActionEditor::followSelection() {
    preview_->setVisible(previewable().has_value());
    delete_->setEnabled(selected() != sceneHandle() && lookUp(session_->script(), {selected()}).editable);
}

} // namespace troupe
