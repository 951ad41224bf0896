// The rows of form_word_table.cpp for signals, motors and what else is worked out at every tick.
#include "editors/declaration/form_words.h"

#include <array>

namespace troupe {

using enum Takes;

// clang-format off
std::span<const SlotWords> FormWords::motorWords() {
    static constexpr auto kRows = std::to_array<SlotWords>({
        {"motor", "heading", "who", Members, QT_TR_NOOP("Always runs for"), QT_TR_NOOP("nobody, until a step starts it"), QT_TR_NOOP("A role, a cast, a group, an individual or a trait.")},
        {"motor", "heading", "role", Role, QT_TR_NOOP("Can be run by"), QT_TR_NOOP("any person")},
        {"role motor", "signal _ = _", "name", Text, QT_TR_NOOP("Signal"), nullptr, QT_TR_NOOP("A value that is worked out sixty times a second."), "level"},
        {"role motor", "signal _ = _", "type", Type, QT_TR_NOOP("Type"), QT_TR_NOOP("as its value"), nullptr, "", true},
        {"role motor", "signal _ = _", "value", Any, QT_TR_NOOP("Is"), nullptr, nullptr, "0"},
        {"role", "adverb _ = _", "name", Text, QT_TR_NOOP("Adverb"), nullptr, QT_TR_NOOP("It says how something is done, and motors can note another value for it."), "manner_of"},
        {"role", "adverb _ = _", "type", Type, QT_TR_NOOP("Type"), QT_TR_NOOP("as its value"), nullptr, "", true},
        {"role", "adverb _ = _", "value", Any, QT_TR_NOOP("Usually"), nullptr, nullptr, "0"},
        {"role", "loose", "", Any, QT_TR_NOOP("Can be knocked about")},
        {"role", "loose", "mass", Any, QT_TR_NOOP("Weighs"), QT_TR_NOOP("1 kg"), QT_TR_NOOP("In kg."), "1 kg"},
        {"role", "loose", "bounce", Number, QT_TR_NOOP("Bounces"), QT_TR_NOOP("20%"), QT_TR_NOOP("The share of its speed that it keeps, in per cent."), "50%"},
        {"role", "loose", "and rolls", Any, QT_TR_NOOP("Rolls like a ball")},
        {"action", "physical", "", Any, QT_TR_NOOP("The body is simulated"), QT_TR_NOOP("no"), QT_TR_NOOP("It can then be pushed, held and knocked over.")},
        {"motor", "activation _", "value", Any, QT_TR_NOOP("Activation"), QT_TR_NOOP("1"), QT_TR_NOOP("A number or a condition. The motor is active above 0, and the highest has the say."), "1"},
        {"motor", "moves _ _ to the _ _ of _", "side", Takes::LimbSide, QT_TR_NOOP("Moves a limb to another’s limb"), nullptr, nullptr, "right"},
        {"motor", "moves _ _ to the _ of _", "side", Takes::LimbSide, QT_TR_NOOP("Moves a limb to another’s body"), nullptr, nullptr, "right"},
        {"motor", "moves _ _", "side", Takes::LimbSide, QT_TR_NOOP("Moves a limb"), nullptr, nullptr, "right"},
        {"motor", "moves _ _ to the _ _ of _;moves _ _ to the _ of _;moves _ _", "limb", Takes::Limb, QT_TR_NOOP("Limb"), nullptr, nullptr, "hand", true},
        {"motor", "moves _ _ to the _ _ of _", "partSide", Takes::Side, QT_TR_NOOP("To the"), nullptr, nullptr, "right"},
        {"motor", "moves _ _ to the _ _ of _", "part", Takes::BodyPart, QT_TR_NOOP("Part"), nullptr, nullptr, "hand", true},
        {"motor", "moves _ _ to the _ of _", "part", Takes::BodyPart, QT_TR_NOOP("To the"), nullptr, nullptr, "chest"},
        {"motor", "moves _ _ to the _ _ of _;moves _ _ to the _ of _", "who", Thing, QT_TR_NOOP("Of")},
        {"motor", "moves _ _", "target", Spot, QT_TR_NOOP("To"), QT_TR_NOOP("between its own feet")},
        {"motor", "moves _ _ to the _ _ of _;moves _ _ to the _ of _;moves _ _", "ahead", Length, QT_TR_NOOP("Ahead"), QT_TR_NOOP("0 m"), QT_TR_NOOP("The way that the actor faces, in m or cm."), "40 cm"},
        {"motor", "moves _ _ to the _ _ of _;moves _ _ to the _ of _;moves _ _", "out", Length, QT_TR_NOOP("Out"), QT_TR_NOOP("0 m"), QT_TR_NOOP("To the side of that limb, in m or cm."), "20 cm"},
        {"motor", "moves _ _ to the _ _ of _;moves _ _ to the _ of _;moves _ _", "up", Length, QT_TR_NOOP("Up"), QT_TR_NOOP("0 m"), QT_TR_NOOP("In m or cm."), "1.2 m"},
        {"motor", "moves _ _ to the _ _ of _;moves _ _ to the _ of _;moves _ _", "effort", Number, QT_TR_NOOP("Effort"), QT_TR_NOOP("1"), QT_TR_NOOP("At 1 it reaches, and at 3 it kicks."), "1"},
        {"motor", "moves _ _ to the _ _ of _;moves _ _ to the _ of _;moves _ _", "and holds on", Any, QT_TR_NOOP("Holds on")},
        {"motor", "pushes the _", "limb", Takes::Limb, QT_TR_NOOP("Pushes the trunk"), nullptr, nullptr, "shoulders"},
        {"motor", "pushes _ _", "side", Takes::LimbSide, QT_TR_NOOP("Pushes a limb"), nullptr, nullptr, "right"},
        {"motor", "pushes _ _", "limb", Takes::Limb, QT_TR_NOOP("Limb"), nullptr, nullptr, "hand", true},
        {"motor", "pushes the _;pushes _ _", "ahead", Any, QT_TR_NOOP("Ahead"), QT_TR_NOOP("not at all"), QT_TR_NOOP("In m/s^2. Gravity is 10."), "5 m/s^2"},
        {"motor", "pushes the _;pushes _ _", "out", Any, QT_TR_NOOP("Out"), QT_TR_NOOP("not at all"), QT_TR_NOOP("In m/s^2. Gravity is 10."), "5 m/s^2"},
        {"motor", "pushes the _;pushes _ _", "up", Any, QT_TR_NOOP("Up"), QT_TR_NOOP("not at all"), QT_TR_NOOP("In m/s^2. Gravity is 10."), "5 m/s^2"},
        {"motor", "sends _ towards _ at _", "prop", Thing, QT_TR_NOOP("Sends a prop"), nullptr, QT_TR_NOOP("When a limb that this motor moves meets it.")},
        {"motor", "sends _ towards _ at _", "target", Spot, QT_TR_NOOP("Towards")},
        {"motor", "sends _ towards _ at _", "speed", Speed, QT_TR_NOOP("At"), nullptr, QT_TR_NOOP("In m/s or km/h."), "6 m/s"},
        {"motor", "sends _ towards _ at _", "rising", Angle, QT_TR_NOOP("Rising"), QT_TR_NOOP("along the ground"), QT_TR_NOOP("In degrees."), "15 deg"},
        {"motor", "crouches _", "value", Length, QT_TR_NOOP("Crouches"), nullptr, QT_TR_NOOP("How far the hips sink, in m or cm."), "20 cm"},
        {"motor", "stretches _", "value", Length, QT_TR_NOOP("Stretches"), nullptr, QT_TR_NOOP("How far the body is drawn up, in cm."), "5 cm"},
        {"motor", "leans _", "value", Angle, QT_TR_NOOP("Leans"), nullptr, QT_TR_NOOP("Forwards, in degrees."), "15 deg"},
        {"motor", "tilts _", "value", Angle, QT_TR_NOOP("Tilts"), nullptr, QT_TR_NOOP("To the left, in degrees."), "10 deg"},
        {"motor", "twists _", "value", Angle, QT_TR_NOOP("Twists"), nullptr, QT_TR_NOOP("The shoulders to the left, in degrees."), "20 deg"},
        {"motor", "jumps _", "value", Speed, QT_TR_NOOP("Jumps"), nullptr, QT_TR_NOOP("The speed at which the body leaves the ground, in m/s."), "2 m/s"},
        {"motor", "goes limp", "", Any, QT_TR_NOOP("Goes limp")},
        {"motor", "goes limp", "value", Number, QT_TR_NOOP("By"), QT_TR_NOOP("100%"), QT_TR_NOOP("In per cent."), "50%"},
        {"motor", "looks at _", "target", Spot, QT_TR_NOOP("Looks at")},
        {"motor", "looks at _", "up", Length, QT_TR_NOOP("Up"), QT_TR_NOOP("0 m"), QT_TR_NOOP("In m or cm."), "1 m"},
        {"motor", "faces _", "target", Spot, QT_TR_NOOP("Faces")},
        {"motor", "turns _", "value", Any, QT_TR_NOOP("Turns"), nullptr, QT_TR_NOOP("To the left, in deg/s."), "90 deg/s"},
        {"motor", "goes towards _", "towards", Spot, QT_TR_NOOP("Goes towards")},
        {"motor", "goes away from _", "away", Spot, QT_TR_NOOP("Goes away from")},
        {"motor", "approaches _", "approached", Spot, QT_TR_NOOP("Approaches")},
        {"motor", "approaches _", "reach", Length, QT_TR_NOOP("Within"), QT_TR_NOOP("60 cm"), QT_TR_NOOP("In m or cm."), "1 m"},
        {"motor", "goes towards _;goes away from _;approaches _", "speed", Speed, QT_TR_NOOP("At"), QT_TR_NOOP("its own speed"), QT_TR_NOOP("In m/s or km/h."), "1.3 m/s"},
        {"motor", "goes ahead at _", "speed", Speed, QT_TR_NOOP("Goes ahead at"), nullptr, QT_TR_NOOP("In m/s or km/h. Below 0 it goes backwards."), "1.3 m/s"},
        {"motor", "stands still", "", Any, QT_TR_NOOP("Stands still")},
        {"motor", "say _", "words", Any, QT_TR_NOOP("Says"), nullptr, QT_TR_NOOP("Each time that it becomes active."), "\"Hello\""},
        {"motor", "notes _", "changes", Effect, QT_TR_NOOP("Notes an adverb"), nullptr, QT_TR_NOOP("The adverb has this value while the motor is active.")},
        {"blender", "by _", "value", Takes::Blending, QT_TR_NOOP("Blends by"), QT_TR_NOOP("average"), QT_TR_NOOP("A weighted average, the order of the list, or the highest activation."), "average"},
        {"blender", "of _", "members", Takes::Blended, QT_TR_NOOP("Motors and blenders"), QT_TR_NOOP("none yet")},
        {"camera", "driven from _ looking at _", "point", Point, QT_TR_NOOP("Driven by signals, from"), nullptr, QT_TR_NOOP("It is worked out at every tick, and may use filters."), "(0, -10)"},
        {"camera", "driven from _ looking at _", "height", Length, QT_TR_NOOP("Height"), QT_TR_NOOP("1.6 m"), QT_TR_NOOP("Above the ground, in m."), "2 m"},
        {"camera", "driven from _ looking at _", "target", Point, QT_TR_NOOP("Looks at"), nullptr, nullptr, "(0, 0)"},
        {"camera", "driven from _ looking at _", "targetHeight", Length, QT_TR_NOOP("At a height of"), QT_TR_NOOP("1.2 m"), QT_TR_NOOP("Above the ground, in m."), "1 m"},
        {"camera", "driven from _ looking at _", "lens", Length, QT_TR_NOOP("Lens"), nullptr, QT_TR_NOOP("The focal length in mm. 24 mm is wide and 85 mm is close."), "35 mm"},
    });
    return kRows;
}
// clang-format on

} // namespace troupe
