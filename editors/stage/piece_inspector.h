#pragma once

#include "editors/stage/stage_board.h"

#include <QFrame>

namespace troupe {

class KeyedColumn;
class PieceList;
class ToolDriver;

/// The measures and the form of what is selected, or else a list of everything.
class PieceInspector : public QFrame {
    Q_OBJECT

public:
    PieceInspector(StageBoard& board, ToolDriver& driver, QWidget* parent = nullptr);

    void offerToRename();

signals:
    void chosen(const troupe::authoring::Handle& piece);
    void deletionAsked();
    void chartAsked(troupe::authoring::Handle measure);

private:
    [[nodiscard]] QStringList pageKeys() const;
    QWidget* makePage();
    QWidget* makeHeading();
    QWidget* makeCommands();

    StageBoard& board_;
    ToolDriver& driver_;
    PieceList* list_;
    KeyedColumn* page_;
};

} // namespace troupe
