#pragma once

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QPushButton;

namespace troupe {

class StoryTracker;
struct Workspace;

/// How the simulation is getting on, with a way to stop it, and what the take holds.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace& workspace, QWidget* parent = nullptr);

    /// Shows it for a few seconds.
    void note(const QString& news);
    /// For something other than the simulator that makes the take on show. Empty when that is over.
    void setActivity(const QString& activity);

private:
    void showState();
    [[nodiscard]] std::pair<QString, QColor> describeState() const;
    [[nodiscard]] std::pair<QString, QColor> describeTake() const;

    Workspace& workspace_;
    StoryTracker* stories_;
    QLabel* light_;
    QLabel* state_;
    QProgressBar* progress_;
    QPushButton* stop_;
    QPushButton* cleanRun_;
    QLabel* news_;
    QLabel* contents_;
    QTimer* newsTimer_;
    QString activity_;
};

} // namespace troupe
