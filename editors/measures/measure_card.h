#pragma once

#include "editors/measures/chart_plot.h"

#include <QFrame>

class QBoxLayout;
class QButtonGroup;
class QMenu;
class QPushButton;

namespace troupe {

class CardLine;
class ChartDesk;
class FigureStrip;
class MeasureChart;
class MeasureDetails;

/// One measure: what it is, its value at the playhead, its figures and its chart.
class MeasureCard : public QFrame {
    Q_OBJECT

public:
    MeasureCard(ChartDesk& desk, const MeasureRecord& record);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] MeasureKind kind() const { return kind_; }
    /// As its chart shows it now.
    [[nodiscard]] ChartSubject subject() const;
    /// Catches up with the desk, which must have its measure.
    void refresh();
    void setEnlarged(bool enlarged);

signals:
    /// Also to make it small again.
    void enlargingAsked();
    void formAsked();
    /// The menu is empty, and about to show.
    void menuAsked(QMenu& menu);

private:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    QWidget* makeHeading();
    QWidget* makeFooter();
    void showReading();
    void showWorstOff();

    ChartDesk& desk_;
    std::string name_;
    MeasureKind kind_;
    std::shared_ptr<const ChartedMeasure> measure_;
    CardLine* reading_;
    CardLine* definition_;
    FigureStrip* figures_;
    MeasureChart* chart_;
    QButtonGroup* views_;
    QPushButton* enlarge_;
    QPushButton* worstOff_;
    QMenu* menu_;
    QBoxLayout* sides_;
    /// Null unless it is enlarged.
    MeasureDetails* details_ = nullptr;
};

} // namespace troupe
