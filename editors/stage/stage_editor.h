#pragma once

#include "core/authoring/script.h"

#include <QWidget>

#include <functional>

class QLabel;
class QStackedWidget;

namespace troupe {

class FormSession;
class NoticeBar;
class PieceInspector;
class PlanView;
class StageBoard;
class StagePicker;
class ToolDriver;
struct Point;
struct Workspace;

/// Draws and changes the stage with the mouse, in plan and in 3D.
class StageEditor : public QWidget {
    Q_OBJECT

public:
    /// Makes the view in 3D when it is first asked for, and has the driver serve it.
    using DepthMaker = std::function<QWidget*(StageBoard&, ToolDriver&)>;

    StageEditor(Workspace& workspace, DepthMaker makeDepthView, QWidget* parent = nullptr);

    /// Whether the declaration is one that this editor shows.
    [[nodiscard]] static bool edits(const authoring::Handle& declaration);
    /// Selects it, on its own level and within sight.
    void reveal(const authoring::Handle& declaration);
    void takeMeasureTool();

signals:
    /// For the view in 3D.
    void fitAsked();
    void chartAsked(troupe::authoring::Handle measure);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QWidget* makeMiddle();
    QWidget* makeFooter();
    void connectDriver();
    void setInDepth(bool inDepth);
    void showAdvice();
    void say(const QString& news, const char* look);
    void deleteSelection();
    void showMenu(QPoint global, const std::vector<authoring::Handle>& here);
    void takeMeasurement(Point from, Point to);

    DepthMaker makeDepthView_;
    StagePicker* picker_;
    FormSession* session_;
    StageBoard* board_;
    ToolDriver* driver_;
    PlanView* plan_;
    PieceInspector* inspector_;
    QStackedWidget* views_;
    NoticeBar* notice_;
    QLabel* advice_;
    QLabel* position_;
    QString prompt_;
    /// Stays until the next edit or tool.
    QString explanation_;
    bool needsFit_ = true;
};

} // namespace troupe
