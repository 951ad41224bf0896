#pragma once

#include "app/studio/window/dialogs.h"
#include "core/exchange/animation/animation_export.h"
#include "core/exchange/crowd/trajectories.h"
#include "core/exchange/take_tables.h"

#include <QObject>

class QMenu;

namespace troupe {

class FileCommands;
struct Workspace;

/// Writes the take on show, its tables, its trajectories or its animation to a file. This goes on in the background,
/// whatever is edited meanwhile.
class TakeExports : public QObject {
    Q_OBJECT

public:
    TakeExports(Workspace& workspace, const FileCommands& files, QWidget* window);

    void fillMenu(QMenu& menu);

signals:
    /// For the status bar.
    void noted(const QString& news);

private:
    using Writer = std::function<void(const std::filesystem::path& take, const std::filesystem::path& target,
                                      const ProgressSink& progress)>;

    /// Holding the take keeps its file, even if another has taken its place by the time the user has chosen.
    struct HeldTake {
        std::shared_ptr<Take> take;
        std::filesystem::path file;
    };

    [[nodiscard]] HeldTake holdTake() const;
    void offerTable(TakeTable table);
    void offerAnimation(AnimationFormat format);
    void offerTrajectories(TrajectoryFormat format);
    void write(const HeldTake& held, const QString& title, const QString& ending, const QStringList& filters,
               const Writer& writer);

    Workspace& workspace_;
    const FileCommands& files_;
    QWidget* window_;
};

} // namespace troupe
