#pragma once

#include "editors/retake/keeper.h"

class QAction;
class QMenu;

namespace troupe {

class CastPanel;

/// The commands to reroll, keep and release, for a menu and the cast list.
class RetakeCommands : public QObject {
    Q_OBJECT

public:
    RetakeCommands(Workspace& workspace, CastPanel& cast, QWidget* window);

    void fillMenu(QMenu& menu);
    [[nodiscard]] QAction* reroll() const { return reroll_; }

private:
    QAction* makeReroll();
    void fillEventMenu(QMenu& menu);
    /// Does it, and reports a failure.
    void attempt(FunctionRef<void()> command);

    Workspace& workspace_;
    CastPanel& cast_;
    QWidget* window_;
    Keeper keeper_;
    QAction* reroll_;
};

} // namespace troupe
