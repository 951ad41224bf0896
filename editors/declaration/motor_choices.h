#pragma once

#include "editors/declaration/slot_binding.h"

namespace troupe {

/// The words of motors and blenders that are chosen from a list.
class MotorChoices {
    Q_DECLARE_TR_FUNCTIONS(troupe::MotorChoices)

public:
    /// Nothing for what is no such word.
    static std::optional<std::vector<Choice>> of(Takes takes, const authoring::Script& script,
                                                 const authoring::Field& field);
    /// Changes the side of a limb, and makes the limb singular or plural to match.
    static authoring::TextEdits setSide(const authoring::Script& script, const authoring::Field& field,
                                        const std::string& side);
    /// The members of a blender in their order, which is their priority.
    static QWidget* makeMembers(const SlotBinding& binding);

private:
    static std::vector<Choice> limbs(const authoring::Script& script, const authoring::Field& field);
    static std::vector<Choice> unblended(const authoring::Script& script, const authoring::Handle& blender);
};

} // namespace troupe
