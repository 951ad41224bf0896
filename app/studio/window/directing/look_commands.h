#pragma once

#include "core/stage/layout.h"

#include <QObject>

class QActionGroup;

namespace troupe {

class Navigator;
class Viewport;
struct WindowParts;
struct Workspace;

/// The View menu's choice of render looks, which edits the script.
class LookCommands : public QObject {
    Q_OBJECT

public:
    explicit LookCommands(const WindowParts& parts);

private:
    void showLooks();
    void showChoice();
    void choose(RenderStyle style);
    void openForm(Ticks from);
    /// The one in force at the playhead, as last checked. It has no name if the script has none there.
    [[nodiscard]] RenderLook current() const;
    /// Returns its name.
    std::string add(RenderStyle style, Ticks from);

    Workspace& workspace_;
    Viewport& viewport_;
    Navigator& navigator_;
    QActionGroup* styles_;
};

} // namespace troupe
