#include "editors/story/story_editor.h"

#include "core/authoring/rules.h"
#include "editors/common/notice_bar.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_kinds.h"
#include "editors/declaration/declaration_page.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/declaration_list.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/playback/story_tracker.h"
#include "editors/playback/workspace.h"

#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace troupe {
namespace {

using namespace authoring;
using Row = DeclarationList::Row;

/// Two rows that stand for no declaration.
const Handle kOutcomes{"outcomes", {}};
const Handle kGrouping{"grouping", {}};

struct Category {
    std::string keyword;
    QString heading;
    /// What a new one is called.
    std::string newName;
};

std::vector<Category> categories() {
    return {{"story", StoryEditor::tr("Stories"), "NewStory"},
            {"behavior", StoryEditor::tr("Behaviours"), "NewBehaviour"},
            {"domain", StoryEditor::tr("Domains"), "NewDomain"},
            {"constraint", StoryEditor::tr("Constraints"), "NewConstraint"},
            {"trait", StoryEditor::tr("Traits"), "NewTrait"},
            {"cost", StoryEditor::tr("Costs"), "new_cost"}};
}

QString libraryHeadingOf(const Category& category) {
    return StoryEditor::tr("%1 of the library").arg(category.heading);
}

QStringList headings() {
    QStringList all{StoryEditor::tr("This take")};
    std::ranges::transform(categories(), std::back_inserter(all), &Category::heading);
    std::ranges::transform(categories(), std::back_inserter(all), libraryHeadingOf);
    return all;
}

Row rowOf(const Declared& declared, const Category& category, const StoryTracker& stories) {
    Row row{.handle = declared.handle(),
            .heading = category.heading,
            .label = toQt(declared.name()),
            .broken = declared.broken};
    const StoryState* story = declared.keyword() == "story" ? stories.find(row.label) : nullptr;
    if (declared.home != Home::Scenario) {
        row.heading = libraryHeadingOf(category);
    } else if (story != nullptr) {
        // The colour tells of concessions, for which the column has no room.
        row.detail = story->met() ? StoryEditor::tr("Met") : story->status ? story->verdict : "…";
        row.colour = colourOf(story->status);
    }
    return row;
}

std::vector<Row> rowsOf(const Script& script, const StoryTracker& stories) {
    std::vector<Row> rows{{kOutcomes, StoryEditor::tr("This take"), StoryEditor::tr("How the stories went")},
                          {kGrouping, StoryEditor::tr("This take"), StoryEditor::tr("Who plans with whom")}};
    for (const Category& category : categories()) {
        for (const Declared* each : script.all({category.keyword})) {
            rows.push_back(rowOf(*each, category, stories));
        }
    }
    return rows;
}

} // namespace

StoryEditor::StoryEditor(Workspace& workspace, StagePicker& picker, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      session_(new FormSession(workspace.document, workspace.simulator, picker, this)),
      stories_(new StoryTracker(workspace.simulator, workspace.playback, this)),
      list_(new DeclarationList(*session_, headings(), [this] { return rowsOf(session_->script(), *stories_); })),
      notice_(makeRefusalBar(*session_, *list_)),
      delete_(makeCommand(tr("Delete"), "", [this] { deleteDeclarations(*session_, *notice_, list_->selected()); })) {
    list_->setObjectName("storyList");
    list_->setAccessibleName(tr("Stories, behaviours, constraints, traits and costs"));
    QBoxLayout* row = makeRow(this);
    row->addWidget(makeListSide(list_, makeNewMenu(), delete_));
    row->addWidget(makeBody(), 1);
    setFocusProxy(list_);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &StoryEditor::followSelection);
    connect(session_, &FormSession::changed, this, &StoryEditor::followSelection);
    // Queued, because the states change within an edit, before the session has heard of it.
    connect(
        stories_, &StoryTracker::changed, this,
        [this] {
            if (isVisible()) {
                list_->refill();
            }
        },
        Qt::QueuedConnection);
}

bool StoryEditor::edits(const Handle& declaration) {
    return std::ranges::count(categories(), declaration.keyword, &Category::keyword) > 0;
}

void StoryEditor::select(const Handle& declaration) {
    list_->select({declaration});
}

void StoryEditor::selectAim(const std::string& name) {
    const Declared* aim = aimNamed(session_->script(), name);
    select(aim != nullptr ? aim->handle() : kGrouping);
}

void StoryEditor::showEvent(QShowEvent* /*event*/) {
    session_->setShown(true);
}

void StoryEditor::hideEvent(QHideEvent* /*event*/) {
    session_->setShown(false);
}

QMenu* StoryEditor::makeNewMenu() {
    auto* menu = new QMenu(this);
    for (const Category& category : categories()) {
        menu->addAction(DeclarationKinds::nameOf(category.keyword), this, [this, category] {
            select(addDeclaration(*session_, category.keyword, category.newName,
                                  exampleDeclaration(session_->script(), category.keyword)));
            offerToRename(*heading_);
        });
    }
    return menu;
}

KeyedColumn* StoryEditor::makeFollower(std::function<QWidget*()> make) {
    return DeclarationPage::makeFollower(*session_, *list_, std::move(make));
}

QWidget* StoryEditor::makeBody() {
    heading_ = makeFollower([this] { return makeHeading(); });
    heading_->layout()->setContentsMargins(10, 8, 14, 0);
    QScrollArea* scroller = makePageScroller(makeFollower([this] { return makePage(); }));
    // Below the form, so that a verdict of another length moves no control from under the pointer.
    QWidget* outcome = makeFollower([this] {
        QWidget* footer = makeForm();
        if (selected().keyword == "story") {
            footer->setAttribute(Qt::WA_StyledBackground);
            footer->setObjectName("storyFooter");
            footer->layout()->setContentsMargins(16, 10, 14, 10);
            footer->layout()->addWidget(makeOutcomeCard(page(), selected(), false));
        } else if (selected() == kGrouping) {
            footer->layout()->addWidget(makeDecisionList(page()));
        }
        return footer;
    });
    return makeEditorBody({notice_, heading_, scroller, outcome}, scroller);
}

QWidget* StoryEditor::makeHeading() {
    const Handle handle = selected();
    if (session_->script().find(handle) != nullptr) {
        return DeclarationPage::makeHeading(
            *session_, handle, [this](const Handle& renamed) { select(renamed); },
            [this](const SourceLocation& location) { emit sourceRequested(location); });
    }
    QLabel* title = makeLabel(handle == kGrouping ? tr("Who plans with whom") : tr("How the stories went"), "title");
    title->setContentsMargins(6, 5, 0, 0);
    return title;
}

QWidget* StoryEditor::makePage() {
    const Handle handle = selected();
    if (session_->script().find(handle) == nullptr) {
        return handle == kGrouping ? makeGroupingPage(page()) : makeOutcomesPage(page());
    }
    const auto make = handle.keyword == "story"      ? makeStoryForm
                      : handle.keyword == "behavior" ? makeBehaviorForm
                      : handle.keyword == "domain"   ? makeDomainForm
                      : handle.keyword == "cost"     ? makeCostForm
                                                     : makeRulesForm;
    return make(page(), handle);
}

StoryPage StoryEditor::page() {
    const auto showOnStage = [this](const std::string& name) {
        if (selectActor(name)) {
            emit actorRequested(workspace_.playback.selection());
        }
    };
    const auto explain = [this](const std::string& name) {
        if (selectActor(name)) {
            emit whyRequested();
        }
    };
    return {*session_, workspace_.playback, *stories_, [this](const Handle& handle) { open(handle); }, showOnStage,
            explain};
}

Handle StoryEditor::selected() const {
    const std::vector<Handle> handles = list_->selected();
    return handles.empty() ? kOutcomes : handles.front();
}

void StoryEditor::open(const Handle& declaration) {
    edits(declaration) ? select(declaration) : emit declarationRequested(declaration);
}

bool StoryEditor::selectActor(const std::string& name) {
    bool found = false;
    workspace_.playback.read([&](const Take& take) {
        const auto actor = std::ranges::find(take.actors(), name, &ActorRecord::name);
        found = actor != take.actors().end();
        workspace_.playback.select(found ? actor->id : ActorId());
    });
    return found;
}

void StoryEditor::followSelection() {
    const Declared* declared = session_->script().find(selected());
    delete_->setEnabled(declared != nullptr && declared->editable());
}

} // namespace troupe
