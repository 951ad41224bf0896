#pragma once

#include "app/studio/window/window_parts.h"
#include "core/authoring/script.h"
#include "core/take/measures/measure_records.h"

#include <QObject>

class QAction;
class QSplitter;

namespace troupe {

class ChartDesk;
class ChartExports;
class ChartsPanel;
class FormSession;
class MeasureCard;
class MeasureForm;
class SidePanel;

/// Puts the charts under the stage, and gives the Results menu its commands for measures.
class ChartCommands : public QObject {
    Q_OBJECT

public:
    explicit ChartCommands(const WindowParts& parts);

private:
    QMenu& makeAdditions();
    void connectPanel();
    void connectForm();
    void fillCardMenu(const MeasureCard& card, QMenu& menu);
    /// Shows its card and its form. False if it is no measure of this scenario.
    bool open(const authoring::Handle& measure);
    void add(MeasureKind kind);
    void remove(const authoring::Handle& measure);
    void drawOnPlan();
    void showOnPlan(const authoring::Handle& measure);
    void showCharts();
    void place();
    void setHeight(int height);

    WindowParts parts_;
    SidePanel& side_;
    QSplitter& rows_;
    FormSession* session_;
    ChartDesk* desk_;
    ChartExports* exports_;
    QAction* switch_;
    ChartsPanel* panel_;
    MeasureForm* form_;
    /// While a chart is enlarged, the height to go back to.
    int usualHeight_ = 0;
    /// What the panel had when it was last put away, which shrinks it.
    std::optional<int> heightWhenShown_;
};

} // namespace troupe
