#pragma once

#include "editors/diagram/diagram_session.h"

#include <QWidget>

class QMenu;
class QPushButton;
class QStackedWidget;

namespace troupe {

class DeclarationList;
class DiagramView;
class NoticeBar;
class PartInspector;
class Playback;
struct Workspace;

/// Draws state machines and behaviour trees, and shows where the actors of the take are in them.
class DiagramEditor : public QWidget {
    Q_OBJECT

public:
    DiagramEditor(Workspace& workspace, StagePicker& picker, QWidget* parent = nullptr);

    [[nodiscard]] DiagramSession& session() const { return *session_; }

signals:
    void sourceRequested(const troupe::SourceLocation& location);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    QMenu* makeNewMenu();
    QWidget* makeBar();
    QWidget* makePalettes();
    QWidget* makeCanvas(Playback& playback);
    QWidget* makeWelcome();
    void add(std::string_view keyword, bool isSubtree = false);
    void showSource();
    void followList();
    void followSession();

    FormSession* forms_;
    DiagramSession* session_;
    DeclarationList* list_;
    NoticeBar* notice_;
    DiagramView* view_;
    PartInspector* inspector_;
    QPushButton* delete_;
    QStackedWidget* pages_;
    QAction* listSwitch_;
};

} // namespace troupe
