#pragma once

#include "core/authoring/form_walk.h"
#include "core/authoring/sorts.h"

#include <QCoreApplication>

#include <span>

namespace troupe {

/// What a slot holds, which decides its control.
enum class Takes : std::uint8_t {
    // Composed in the sentence builder.
    Any,
    Truth,
    Number,
    Length,
    Duration,
    Speed,
    Angle,
    Colour,
    Point,
    Spot,
    Places,
    Level,
    Thing,
    Actor,
    Members,
    Things,
    Hosts,
    Carrier,
    Effect,
    Cost,
    Call,
    EventCall,
    MotorCall,
    Decision,
    Stimulus,
    Action,
    Mover,
    Event,
    Trait,
    Constraint,
    Rule,
    AnyRole,
    // With a control of their own.
    Steps,
    Outline,
    Text,
    Name,
    Library,
    /// Where and when a measure is taken.
    MeasuredArea,
    MeasuredQueue,
    MeasureBound,
    // Chosen from a list.
    Role,
    Type,
    Need,
    Performer,
    Surface,
    Facade,
    Style,
    Body,
    Gesture,
    Activity,
    Shape,
    Finish,
    Posture,
    Side,
    LimbSide,
    Limb,
    BodyPart,
    Blending,
    Blended,
    Unit,
    Source,
    Day,
    State,
    Subtree,
    Way,
    Schedule,
    Outcome
};

inline bool isChoice(Takes takes) {
    return takes >= Takes::Role;
}

/// How a form shows one slot. The texts are not yet translated.
struct SlotWords {
    /// Of the grammar, or for a heading the keywords. Empty for any.
    std::string_view groups;
    /// As `skeletonOf` gives it, or `FormWords::kHeading`. Forms that mean the same are parted by ";".
    std::string_view skeletons;
    /// Also the words of a switch, or empty for the tick-box of a clause that needs no slot.
    std::string_view slot;
    Takes takes = Takes::Any;
    /// That of a clause's first row also names the clause.
    const char* label = nullptr;
    /// What its absence means. With this it is shown even then; without, only once it has been added.
    const char* whenEmpty = nullptr;
    const char* help = nullptr;
    /// What it starts as. If empty, something that is at hand.
    std::string_view usual;
    /// It shares the line of the slot before it.
    bool beside = false;
};

class FormWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::FormWords)

public:
    static constexpr std::string_view kHeading = "heading";

    /// Null if the table has no row for it.
    static const SlotWords* find(std::string_view group, std::string_view skeleton, std::string_view slot);
    /// The first row of a clause, or null.
    static const SlotWords* firstOf(std::string_view group, const Form& form);
    /// The table's row, or else a guess from the kind of slot, with no label.
    static SlotWords of(std::string_view group, std::string_view skeleton, const authoring::SlotShape& slot);
    /// Where a row stands in the table. Null comes last.
    static std::size_t rankOf(const SlotWords* row);

    /// Translated. Empty for null.
    static QString text(const char* words) { return words == nullptr ? QString() : tr(words); }
    /// Without a row, the clause's own words.
    static QString labelOf(std::string_view group, const Form& form);

private:
    static const std::vector<SlotWords>& table();
    static std::span<const SlotWords> headingWords();
    static std::span<const SlotWords> sceneWords();
    static std::span<const SlotWords> castingWords();
    static std::span<const SlotWords> actionWords();
    static std::span<const SlotWords> occurrenceWords();
    static std::span<const SlotWords> planWords();
    static std::span<const SlotWords> stageWords();
    /// In diagram_word_table.cpp.
    static std::span<const SlotWords> diagramWords();
    static std::span<const SlotWords> motorWords();
    static std::span<const SlotWords> measureWords();
};

/// What the sentence builder is asked for, in a slot of that kind.
authoring::Sort sortFor(Takes takes, ElementKind kind);

} // namespace troupe
