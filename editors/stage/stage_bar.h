#pragma once

#include <QFrame>

class QComboBox;

namespace troupe {

class StageBoard;
class ToolDriver;

/// The strip above the plan: the view, the floor, snapping, and the options of the tool in hand.
class StageBar : public QFrame {
    Q_OBJECT

public:
    StageBar(StageBoard& board, ToolDriver& driver, QWidget* parent = nullptr);

signals:
    void depthChosen(bool inDepth);
    void fitAsked();

private:
    QWidget* makeViewSwitch();
    void makeLevels();
    void addOptions();
    void addMeasureChoice();
    void listLevels();
    void listRoles();

    StageBoard& board_;
    ToolDriver& driver_;
    QComboBox* levels_;
    QComboBox* roles_;
};

} // namespace troupe
