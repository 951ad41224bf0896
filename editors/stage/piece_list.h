#pragma once

#include "core/authoring/stage/stage_pieces.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QStringListModel;

namespace troupe {

class StageBoard;

/// "Road", "Traffic light" and so on, in the reader's language.
QString kindOf(const authoring::Piece& piece);

/// Every piece by name, for finding one and for reaching it by keyboard.
class PieceList : public QWidget {
    Q_OBJECT

public:
    explicit PieceList(StageBoard& board, QWidget* parent = nullptr);

signals:
    void chosen(const troupe::authoring::Handle& piece);

private:
    void showEvent(QShowEvent* event) override;
    void refill();

    StageBoard& board_;
    QLineEdit* filter_;
    QListView* view_;
    QStringListModel* model_;
    std::vector<authoring::Handle> listed_;
};

} // namespace troupe
