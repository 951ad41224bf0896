#pragma once

#include "editors/diagram/diagram_session.h"
#include "editors/graph/canvas_editor.h"

class QMenu;

namespace troupe {

class DiagramView;
class PartInspector;

/// Draws state machines and behaviour trees, and shows where the actors of the take are in them.
class DiagramEditor : public CanvasEditor {
    Q_OBJECT

public:
    DiagramEditor(Workspace& workspace, StagePicker& picker, QWidget* parent = nullptr);

    [[nodiscard]] DiagramSession& session() const { return *session_; }

signals:
    void sourceRequested(const troupe::SourceLocation& location);

private:
    QMenu* makeNewMenu();
    QWidget* makeBar();
    QWidget* makePalettes();
    QWidget* makeWelcome();
    void add(std::string_view keyword, bool isSubtree = false);
    void showSource();
    void followList();
    void followSession();

    DiagramSession* session_;
    DiagramView* view_;
    PartInspector* inspector_;
};

} // namespace troupe
