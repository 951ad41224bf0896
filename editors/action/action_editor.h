#pragma once

#include "editors/forms/declaration_list.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace troupe {

class KeyedColumn;
class NoticeBar;
class StagePicker;
struct Workspace;

/// Edits actions, events, triggers and cues, whatever has no editor of its own, and any other declaration on request.
class ActionEditor : public QWidget {
    Q_OBJECT

public:
    ActionEditor(Workspace& workspace, StagePicker& picker, QWidget* parent = nullptr);

    /// Lists it if need be. Returns whether there is such a declaration.
    bool select(authoring::Handle declaration);
    [[nodiscard]] authoring::Handle selected() const;
    /// What is selected, if it can be previewed.
    [[nodiscard]] std::optional<authoring::Handle> previewable() const;

signals:
    void selectionChanged();
    void previewRequested(const troupe::authoring::Handle& declaration);
    void sourceRequested(const troupe::SourceLocation& location);
    /// In whichever editor suits it best.
    void declarationRequested(const troupe::authoring::Handle& declaration);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    [[nodiscard]] std::vector<DeclarationList::Row> rows() const;
    QMenu* makeNewMenu();
    QWidget* makeBody();
    QWidget* makeHeading();
    QWidget* makePage();
    QWidget* makeWelcome();
    void create(const std::string& keyword);
    void remove();
    void followSelection();

    FormSession* session_;
    /// One that is listed only because it was asked for.
    authoring::Handle guest_;
    DeclarationList* list_;
    NoticeBar* notice_;
    QPushButton* delete_;
    QPushButton* preview_;
    KeyedColumn* heading_ = nullptr;
};

} // namespace troupe
