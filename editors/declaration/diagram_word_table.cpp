// What forms call the slots of machines and trees. Each state, transition and node has a form like a declaration's.
#include "editors/declaration/form_words.h"

#include <array>

namespace troupe {

using enum Takes;

// clang-format off
std::span<const SlotWords> FormWords::diagramWords() {
    static constexpr std::string_view kNodes = "branch parallel leaf";
    static constexpr std::string_view kStatesAndNodes = "state branch parallel leaf";
    static constexpr std::string_view kTransitions = "go-when go-on go-after go-done go-failed";
    static constexpr auto kRows = std::to_array<SlotWords>({
        {"machine", "heading", "who", Members, QT_TR_NOOP("For"), nullptr, QT_TR_NOOP("A role, a cast, a group or an individual.")},
        {"tree", "heading", "who", Members, QT_TR_NOOP("For"), QT_TR_NOOP("nobody; it is a subtree"), QT_TR_NOOP("A role, a cast, a group or an individual.")},
        {"tree", "heading", "role", Role, QT_TR_NOOP("A subtree for"), nullptr, QT_TR_NOOP("The role whose trees can use it, if it is for nobody by itself."), "Person"},
        {"machine", "starts in _", "state", State, QT_TR_NOOP("Starts in"), QT_TR_NOOP("the first state")},
        {"tree", "only once", "", Any, QT_TR_NOOP("Does not start over when it has ended"), QT_TR_NOOP("no")},

        {kTransitions, "heading", "state", State, QT_TR_NOOP("Goes to")},
        {"go-when", "heading", "condition", Truth, QT_TR_NOOP("When"), nullptr, QT_TR_NOOP("It is looked at ten times a second.")},
        {"go-on", "heading", "call", Stimulus, QT_TR_NOOP("On the event")},
        {"go-after", "heading", "time", Duration, QT_TR_NOOP("After"), nullptr, QT_TR_NOOP("How long it has been in the state. In s or min, or a range such as 2 to 5 s."), "5 s"},
        {kTransitions, "heading", "condition", Truth, QT_TR_NOOP("Only if"), QT_TR_NOOP("always")},
        {kTransitions, "heading", "steps", Steps, QT_TR_NOOP("On the way"), QT_TR_NOOP("nothing"), QT_TR_NOOP("Between leaving the one state and entering the other.")},

        {"do", "heading", "steps", Steps, QT_TR_NOOP("Does"), nullptr, QT_TR_NOOP("It succeeds when these are done, and fails if one of them does.")},
        {"check", "heading", "condition", Truth, QT_TR_NOOP("Succeeds if")},
        {"wait-until", "heading", "condition", Truth, QT_TR_NOOP("Waits until")},
        {"wait", "heading", "duration", Duration, QT_TR_NOOP("Waits for"), nullptr, QT_TR_NOOP("In s or min, or a range such as 2 to 5 s."), "2 s"},
        {"subtree", "heading", "tree", Subtree, QT_TR_NOOP("Follows the tree")},
        {"parallel", "ends with any branch", "", Any, QT_TR_NOOP("Ends as soon as any branch has"), QT_TR_NOOP("no")},
        {kNodes, "when _", "condition", Truth, QT_TR_NOOP("Begins only when"), QT_TR_NOOP("always"), QT_TR_NOOP("Below a selector, it breaks in on a lower branch when this comes true.")},
        {kNodes, "while _", "condition", Truth, QT_TR_NOOP("Runs only while"), QT_TR_NOOP("always"), QT_TR_NOOP("It is broken off, and fails, as soon as this is false. Below a selector, it also breaks in on a lower branch when this comes true.")},
        {kNodes, "repeats _ times", "count", Number, QT_TR_NOOP("Repeats so often"), nullptr, QT_TR_NOOP("It fails as soon as one round does."), "3"},
        {kNodes, "repeats until it _", "outcome", Outcome, QT_TR_NOOP("Repeats until it")},
        {kNodes, "repeats forever", "", Any, QT_TR_NOOP("Repeats forever"), nullptr, QT_TR_NOOP("Until a guard, a time limit or a higher branch breaks it off.")},
        {kNodes, "at most _", "value", Duration, QT_TR_NOOP("Time limit"), nullptr, QT_TR_NOOP("It is broken off, and fails, after this long."), "10 s"},
        {kNodes, "not again for _", "value", Duration, QT_TR_NOOP("Cooldown"), nullptr, QT_TR_NOOP("Once it has run, it fails for this long."), "20 s"},
        {kNodes, "inverted", "", Any, QT_TR_NOOP("Inverted"), nullptr, QT_TR_NOOP("A success counts as a failure, and a failure as a success.")},
        {kNodes, "always succeeds", "", Any, QT_TR_NOOP("Always succeeds"), nullptr, QT_TR_NOOP("Once it has begun, a failure counts as a success.")},
        {kNodes, "weight _", "value", Number, QT_TR_NOOP("Weight"), nullptr, QT_TR_NOOP("Below a random choice, how likely it is to be picked. The others count 1."), "2"},
        {"state", "on entering _", "steps", Steps, QT_TR_NOOP("On entering"), QT_TR_NOOP("nothing"), QT_TR_NOOP("These are finished before any transition is looked at.")},
        {"state", "do _", "steps", Steps, QT_TR_NOOP("While in it"), QT_TR_NOOP("nothing"), QT_TR_NOOP("These are taken once, and are broken off by a transition.")},
        {"state", "on leaving _", "steps", Steps, QT_TR_NOOP("On leaving"), QT_TR_NOOP("nothing"), QT_TR_NOOP("These are finished before the next state is entered.")},
        {kNodes, "on entering _", "steps", Steps, QT_TR_NOOP("On entering"), nullptr, QT_TR_NOOP("These are finished before anything else is looked at.")},
        {kNodes, "on leaving _", "steps", Steps, QT_TR_NOOP("On leaving"), nullptr, QT_TR_NOOP("These are taken however it ends, even if it is broken off.")},
        {kStatesAndNodes, "runs _", "call", MotorCall, QT_TR_NOOP("Runs the motor"), nullptr, QT_TR_NOOP("For as long as this is active.")},
        {kStatesAndNodes, "about _", "value", Text, QT_TR_NOOP("About"), nullptr, QT_TR_NOOP("A few words for whoever reads this next.")},
    });
    return kRows;
}
// clang-format on

} // namespace troupe
