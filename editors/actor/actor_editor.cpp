#include "editors/actor/actor_editor.h"

#include "editors/actor/actor_list.h"
#include "editors/common/notice_bar.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/field_controls.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/playback/workspace.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

namespace troupe {
namespace {

using namespace authoring;

constexpr std::array kPages{makeGeneralPage, makeLooksPage,     makeCharacterPage,
                            makeNeedsPage,   makeReactionsPage, makeRelationsPage};

QString kindOf(const Handle& handle) {
    return handle.keyword == "role"    ? ActorEditor::tr("Role")
           : handle.keyword == "actor" ? ActorEditor::tr("Individual")
           : handle.keyword == "group" ? ActorEditor::tr("Group")
           : handle.keyword == "cast"  ? ActorEditor::tr("Cast")
                                       : ActorEditor::tr("Arrivals");
}

/// That of what is selected, unless that is too general to have looks.
std::string roleForNewcomer(const ActorPage& page) {
    std::string role = page.role();
    if (page.script().isA(role, "Actor") && role != "Actor") {
        return role;
    }
    return page.script().value("Pedestrian") != nullptr ? "Pedestrian" : "Person";
}

} // namespace

ActorEditor::ActorEditor(Workspace& workspace, StagePicker& picker, Portraitist portraitist, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      session_(new FormSession(workspace.document, workspace.simulator, picker, this)),
      list_(new ActorList(*session_)),
      preview_(new ActorPreview(std::move(portraitist))),
      notice_(makeRefusalBar(*session_, *list_)),
      tabs_(new QTabBar) {
    QBoxLayout* row = makeRow(this);
    row->addWidget(makeSide());
    row->addWidget(makeBody(), 1);
    setFocusProxy(list_);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &ActorEditor::followSelection);
    connect(tabs_, &QTabBar::currentChanged, pages_, &KeyedColumn::refresh);
    connect(session_, &FormSession::changed, this, &ActorEditor::followSelection);
    connect(&workspace.playback, &Playback::selectionChanged, this, &ActorEditor::followStage);
}

void ActorEditor::select(const std::vector<Handle>& handles) {
    list_->select(handles);
}

std::vector<Handle> ActorEditor::selected() const {
    return list_->selected();
}

void ActorEditor::showEvent(QShowEvent* /*event*/) {
    session_->setShown(true);
    followStage(workspace_.playback.selection());
}

void ActorEditor::hideEvent(QHideEvent* /*event*/) {
    session_->setShown(false);
}

QWidget* ActorEditor::makeSide() {
    delete_ = makeCommand(tr("Delete"), "", [this] { deleteDeclarations(*session_, *notice_, selected()); });
    QWidget* side = makeListSide(list_, makeNewMenu(), delete_);
    static_cast<QBoxLayout*>(side->layout())->addWidget(preview_, 1);
    return side;
}

QMenu* ActorEditor::makeNewMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("Role"), this, [this] { create("role"); });
    menu->addAction(tr("Individual"), this, [this] { create("actor"); });
    menu->addAction(tr("Cast of several"), this, [this] { create("cast"); });
    menu->addAction(tr("Arrivals over time"), this, [this] { create("arrivals"); });
    menu->addAction(tr("Group of those selected"), this, [this] { create("group"); });
    return menu;
}

QWidget* ActorEditor::makeBody() {
    tabs_->setObjectName("formTabs");
    tabs_->setAccessibleName(tr("Page"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    for (const QString& name :
         {tr("General"), tr("Looks"), tr("Character"), tr("Needs"), tr("Reactions"), tr("Relations"), tr("Signals")}) {
        tabs_->addTab(name);
    }
    heading_ = new KeyedColumn(
        *session_, [this] { return QStringList{selectionKey()}; },
        [this](const QString& /*key*/) { return makeHeading(); });
    heading_->layout()->setContentsMargins(10, 8, 14, 0);
    pages_ = new KeyedColumn(
        *session_, [this] { return QStringList{QString::number(tabs_->currentIndex()) + selectionKey()}; },
        [this](const QString& /*key*/) { return makeTabPage(); });
    QScrollArea* scroller = makePageScroller(pages_);
    return makeEditorBody({notice_, heading_, tabs_, scroller}, scroller);
}

ActorPage ActorEditor::page() {
    return {*session_, selected(), [this](const std::vector<Handle>& handles) { select(handles); }};
}

QString ActorEditor::selectionKey() const {
    QString key;
    for (const Handle& handle : selected()) {
        if (const Declared* declared = session_->script().find(handle)) {
            key += toQt(" " + handle.keyword + " " + handle.name + (declared->editable() ? " own" : " fixed") +
                        (declared->node->find("member") != nullptr ? " member" : "") +
                        (session_->script().isA(session_->script().roleOf(*declared), "Person") ? " person" : ""));
        }
    }
    return key;
}

QWidget* ActorEditor::makeHeading() {
    const Declarations subjects = page().subjects();
    QWidget* heading = makeForm();
    if (subjects.size() == 1) {
        const Handle handle = subjects.front()->handle();
        QWidget* name = makeNameField(*session_, handle, [this](const Handle& renamed) { select({renamed}); });
        QPushButton* source = makeCommand(tr("Show in the script"), "link", [this, handle] {
            const Declared& declared = *session_->script().find(handle);
            emit sourceRequested(declared.tree->locate((*declared.node)["name"].range));
        });
        heading->layout()->addWidget(makeStrip({name, makeLabel(kindOf(handle), "muted"), source}, 0));
        heading->layout()->addWidget(makeProblemLabel(*session_, handle));
    } else {
        QLabel* names = makeLabel(subjects.empty() ? tr("Nobody is selected") : namesOf(selected()), "title");
        names->setWordWrap(true);
        names->setContentsMargins(6, 5, 0, 5);
        heading->layout()->addWidget(names);
    }
    if (const auto fixed = std::ranges::find(subjects, false, &Declared::editable); fixed != subjects.end()) {
        heading->layout()->addWidget(makeCaveat(**fixed));
    }
    return heading;
}

QWidget* ActorEditor::makeCaveat(const Declared& declared) {
    const Handle handle = declared.handle();
    const QString name = toQt(handle.name);
    const QString why = declared.broken
                            ? tr("%1 has a mistake in the script, and cannot be edited here until that is mended.")
                            : tr("%1 belongs to the library. Make a role of your own from it to change it.");
    QFrame* card = makeCard();
    card->setObjectName("caveat");
    QWidget* strip = makeStrip({makeAdvice(why.arg(name))}, 0);
    card->layout()->addWidget(strip);
    if (!declared.broken) {
        strip->layout()->addWidget(makeCommand(tr("Specialise"), "", [this, handle] {
            select({page().declare("role", "My" + handle.name, ": " + spellName(handle.name))});
        }));
    }
    if (declared.home == Home::Library) {
        strip->layout()->addWidget(makeOverrideButton(*session_, handle, ""));
    }
    return card;
}

QWidget* ActorEditor::makeTabPage() {
    if (selected().empty()) {
        return makeAdvice(tr("Choose somebody from the list or click them on the stage. Ctrl+click chooses several."));
    }
    const auto index = static_cast<std::size_t>(tabs_->currentIndex());
    return index < kPages.size() ? kPages[index](page()) : makeSignalsPage(page(), workspace_.playback);
}

void ActorEditor::followSelection() {
    heading_->refresh();
    pages_->refresh();
    const ActorPage shown = page();
    delete_->setEnabled(!shown.handles.empty() && shown.editable());
    preview_->display(workspace_.document.source(), workspace_.document.project().keptTracks, shown.handles);
}

void ActorEditor::followStage(ActorId actor) {
    const Take* take = workspace_.playback.take().get();
    if (!isVisible() || take == nullptr || !actor.valid()) {
        followed_ = actor.valid() ? followed_ : std::nullopt;
        return;
    }
    const ActorRecord& record = take->actors()[actor.index()];
    const Declared* declared = session_->script().value(record.cast.empty() ? record.name : record.cast);
    // Each new take announces the selection again.
    if (std::exchange(followed_, record.key) == record.key || declared == nullptr ||
        std::ranges::count(castingsOf(session_->script()), declared) == 0) {
        return;
    }
    select({declared->handle()});
    const std::vector<Offer> names = session_->vocabulary()->offersFor({{record.name}}, oneOf({}));
    if (declared->keyword() == "cast" && !names.empty()) {
        const auto singleOut = [this, member = names.front().text] {
            introduce(page().declare("actor", "NewActor", " is " + member));
        };
        notice_->post(tr("%1 is one of this cast.").arg(toQt(record.name)),
                      {{tr("Edit only this one"), singleOut}, {tr("Edit the cast")}});
    }
}

void ActorEditor::create(const std::string& keyword) {
    const ActorPage shown = page();
    const std::string role = spellName(roleForNewcomer(shown));
    if (keyword == "group") {
        const std::string members = shown.handles.empty() ? role : shown.spelledNames();
        introduce(shown.declare(keyword, "NewGroup", ": " + members));
    } else if (keyword == "arrivals") {
        introduce(shown.declare(keyword, "NewArrivals", ": " + role + " { 10 a minute }"));
    } else {
        const char* name = keyword == "role" ? "NewRole" : keyword == "cast" ? "NewCast" : "NewActor";
        introduce(shown.declare(keyword, name, (keyword == "cast" ? ": 10 " : ": ") + role));
    }
}

void ActorEditor::introduce(const Handle& newcomer) {
    select({newcomer});
    tabs_->setCurrentIndex(0);
    offerToRename(*heading_);
}

} // namespace troupe
