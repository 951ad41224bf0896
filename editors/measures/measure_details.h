#pragma once

#include "editors/measures/chart_plot.h"

#include <QWidget>

class QPushButton;
class QTreeView;
class QTreeWidget;

namespace troupe {

class ChartDesk;

/// Beside an enlarged chart: all the figures of its measure, and everybody whom it observed.
class MeasureDetails : public QWidget {
    Q_OBJECT

public:
    explicit MeasureDetails(ChartDesk& desk);

    void display(const ChartSubject& subject);

private:
    class PeopleTable;

    PeopleTable* table_;
    QTreeWidget* figures_;
    QTreeView* people_;
    QPushButton* figuresSwitch_;
    QPushButton* peopleSwitch_;
};

} // namespace troupe
