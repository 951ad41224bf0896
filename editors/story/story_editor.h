#pragma once

#include "core/take/records.h"
#include "editors/story/story_page.h"

#include <QWidget>

class QMenu;

namespace troupe {

class DeclarationList;
class KeyedColumn;
class NoticeBar;
struct Workspace;

/// Edits stories, behaviours, domains, constraints, traits and costs, and shows what came of them.
class StoryEditor : public QWidget {
    Q_OBJECT

public:
    StoryEditor(Workspace& workspace, StagePicker& picker, QWidget* parent = nullptr);

    [[nodiscard]] static bool edits(const authoring::Handle& declaration);
    void select(const authoring::Handle& declaration);
    /// The behaviour or the story of that name.
    void selectAim(const std::string& name);

signals:
    /// For one that another editor shows.
    void declarationRequested(const troupe::authoring::Handle& declaration);
    void sourceRequested(const troupe::SourceLocation& location);
    void actorRequested(troupe::ActorId actor);
    /// For the actor who is now selected.
    void whyRequested();

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QMenu* makeNewMenu();
    QWidget* makeBody();
    QWidget* makeHeading();
    QWidget* makePage();
    [[nodiscard]] StoryPage page();
    [[nodiscard]] authoring::Handle selected() const;
    /// A column that is made anew whenever another row is selected, or what is selected is locked or unlocked.
    KeyedColumn* makeFollower(std::function<QWidget*()> make);

    void open(const authoring::Handle& declaration);
    /// Returns whether the take has an actor of that name.
    bool selectActor(const std::string& name);
    void followSelection();

    Workspace& workspace_;
    FormSession* session_;
    StoryTracker* stories_;
    DeclarationList* list_;
    NoticeBar* notice_;
    QPushButton* delete_;
    KeyedColumn* heading_ = nullptr;
};

} // namespace troupe
