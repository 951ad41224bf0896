#pragma once

#include "editors/declaration/slot_binding.h"

class QMenu;
class QWidget;

namespace troupe {

/// The forms that a clause can have, in the order of the table of words. Of those that mean the same, only one.
std::vector<const Form*> variantsOf(std::string_view group, std::string_view clause);

/// The slots of a heading or a clause that have a line, and those that could be added.
struct SlotLines {
    std::vector<authoring::SlotShape> shown;
    std::vector<authoring::SlotShape> spare;
};

SlotLines linesOf(const authoring::Script& script, const authoring::Field& field, const Form& form);

/// The lines of a clause in that form, or if it is not there, the one line that adds it.
QWidget* makeClauseRow(FormSession& session, const authoring::Field& clause, const Form& form);
QWidget* makeHeadingLine(FormSession& session, const authoring::Field& field, const Form& form,
                         const authoring::SlotShape& shape);
QWidget* makeMetricLine(FormSession& session, const authoring::Handle& declaration, const std::string& metric);

/// Something that can be added to a declaration.
struct Addition {
    QString label;
    QString help;
    /// Empty if the scenario has nothing for it to be about.
    std::function<void()> add;

    void offerIn(QMenu& menu) const;
};

Addition slotAddition(FormSession& session, const authoring::Field& field, const Form& form,
                      const authoring::SlotShape& shape);
/// It takes the place of the clause if the field names one that is there.
Addition clauseAddition(FormSession& session, const authoring::Field& clause, const Form& form);

/// For a clause that is there. It differs whenever `makeClauseRow` would lay it out otherwise.
QString layoutKeyOf(const authoring::Script& script, const authoring::Field& clause);

} // namespace troupe
