#pragma once

#include "core/program/outline.h"
#include "core/take/take.h"

#include <QObject>

namespace troupe {

class Playback;
struct Workspace;

/// A take that was not made from the open document, such as a run of a study, on show in place of the simulator's. The
/// document is not touched, and the simulator's next take ends the visit.
class GuestTake : public QObject {
    Q_OBJECT

public:
    struct Recording {
        /// It keeps its file in being.
        std::shared_ptr<Take> take;
        std::filesystem::path file;
        /// Says what it is.
        QString caption;
        /// A guest has none, since its cues are not the document's and so cannot be dragged.
        std::shared_ptr<const Outline> outline = std::make_shared<Outline>();
    };

    /// The workspace's own, which outlasts any window.
    static GuestTake& of(Workspace& workspace);
    static bool isOnShowIn(const Playback& playback);
    /// Of the take on show, if that is a guest or has just been given back its place.
    static std::optional<std::filesystem::path> fileOnShowIn(const Playback& playback);

    /// Null unless a guest is on show.
    [[nodiscard]] const std::shared_ptr<Take>& take() const { return guest_.take; }
    [[nodiscard]] const QString& caption() const { return guest_.caption; }

    void show(Recording guest);
    /// Puts the earlier take back, with its swaps and its playhead, or simulates it again if it was not whole.
    void leave();

signals:
    /// A guest has come or gone.
    void changed();

private:
    explicit GuestTake(Workspace& workspace);
    void forgetOnceReplaced();

    Workspace& workspace_;
    Recording guest_;
    Recording host_;
    double hostTime_ = 0;
};

} // namespace troupe
