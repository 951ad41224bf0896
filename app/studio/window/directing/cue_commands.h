#pragma once

#include "app/studio/window/window_parts.h"
#include "core/take/records.h"
#include "editors/forms/form_session.h"

#include <QPoint>

class QAction;

namespace troupe {

class HappenPanel;
class SidePanel;

/// "Make something happen", cues that are given by clicking on the stage, and the marks of cues on the timeline.
class CueCommands : public QObject {
    Q_OBJECT

public:
    CueCommands(const WindowParts& parts, SidePanel& side);

private:
    QAction* addCommand(const QString& name, const QString& text, const QString& tip, const QKeySequence& key,
                        const std::function<void()>& act);
    void joinTimeline();
    void makeSomethingHappen(const std::string& where = {});
    void askWhereTo(bool arrivesInTime);
    void askForSpot(const std::function<std::string(const std::string&)>& stepsFor);
    void offerMenu(const authoring::StageHit& hit, QPoint where);
    void addOrders(QMenu& menu, const authoring::StageHit& hit);
    /// Each cues the selected actor at the playhead. The second returns whether the click gave somewhere to go.
    void give(const std::string& steps, const std::string& where = {}, std::optional<Point> arrivingAt = {});
    bool send(const authoring::StageHit& hit, bool arrivesInTime);
    /// The point, as script. Empty if there is none.
    [[nodiscard]] std::string spotOf(const authoring::StageHit& hit) const;
    /// Null unless somebody who can be given an order is selected.
    [[nodiscard]] const ActorRecord* selected() const;
    [[nodiscard]] std::optional<authoring::Handle> declarationOfMark(const std::string& name) const;

    WindowParts parts_;
    SidePanel& side_;
    FormSession session_;
    HappenPanel* panel_;
};

} // namespace troupe
