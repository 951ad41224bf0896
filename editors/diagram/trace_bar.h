#pragma once

#include "core/take/diagram_trace.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QMenu;
class QPushButton;

namespace troupe {

class DiagramScene;
class DiagramSession;
class Playback;

/// Lights the graph for the selected actor at the playhead, says what led there, and steps from change to change.
class TraceBar : public QFrame {
    Q_OBJECT

public:
    TraceBar(Playback& playback, DiagramSession& session, DiagramScene& graph, QWidget* parent = nullptr);

private:
    void showEvent(QShowEvent* event) override;

    void refresh();
    /// That of the diagram on show or, for a subtree, of a tree that is within it.
    [[nodiscard]] std::optional<DiagramTrace> traceAmong(const std::vector<DiagramTrace>& traces) const;
    void fillFollowers(QMenu& menu);
    void step(bool forwards);

    Playback& playback_;
    DiagramSession& session_;
    DiagramScene& graph_;
    QLabel* account_;
    QPushButton* previous_;
    QPushButton* next_;
    std::optional<DiagramTrace> trace_;
    QTimer throttle_;
};

} // namespace troupe
