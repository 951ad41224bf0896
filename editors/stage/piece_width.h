#pragma once

#include "core/authoring/fields.h"
#include "editors/stage/stage_board.h"

#include <QCoreApplication>

namespace troupe {

/// Ties the width of a door or a flight to a setting, so that a study can vary it.
class PieceWidth {
    Q_DECLARE_TR_FUNCTIONS(troupe::PieceWidth)

public:
    PieceWidth(StageBoard& board, authoring::Handle piece)
        : board_(board), field_{std::move(piece), "width", "value"} {}

    /// Whether it is a door or a flight whose width is no more than a number so far.
    [[nodiscard]] bool canBecomeSetting() const;
    void makeSetting() const;
    /// Takes a setting's name, or arithmetic with one. Makes the edit and returns nothing, or returns why it cannot.
    [[nodiscard]] QString tieTo(const QString& typed) const;

private:
    StageBoard& board_;
    authoring::Field field_;
};

} // namespace troupe
