#pragma once

#include "editors/declaration/slot_binding.h"

class QComboBox;

namespace troupe {

/// The controls for those slots of a measure that can hold quite different things, such as a time or an event.
class MeasureFields {
    Q_DECLARE_TR_FUNCTIONS(troupe::MeasureFields)

public:
    /// A list that says which it is, and under it the control for that.
    static QWidget* make(const SlotBinding& binding);
    /// What such a slot starts as: empty if the scenario has nothing to put there, and nothing for any other slot.
    static std::optional<std::string> exampleFor(const authoring::Script& script, const authoring::Field& field,
                                                 Takes takes);

private:
    struct Variety;

    /// A text that is none of them is taken for the first.
    static std::vector<Variety> varietiesOf(const authoring::Script& script, const authoring::Field& field,
                                            Takes takes);
    /// Nothing if the slot is empty.
    static std::optional<Variety> varietyIn(const SlotBinding& binding);
    static void fill(QComboBox& box, const SlotBinding& binding);
};

} // namespace troupe
