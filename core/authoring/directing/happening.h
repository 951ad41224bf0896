#pragma once

#include "core/authoring/clause_edits.h"
#include "core/authoring/directing/recipes.h"
#include "core/calendar/local_time.h"

// From who, what, when and where to the declaration that says it.

namespace troupe::authoring {

/// The author's answers. Texts are script, and empty where there is no answer.
struct Happening {
    enum class What : std::uint8_t { Deed, Outcome };

    enum class When : std::uint8_t {
        At,
        /// `time` after the event in `cause`.
        After,
        // For an outcome only.
        By,
        Sometime,
        // For a deed only. The last four have a `cause`.
        Once,
        Weekly,
        Seeing,
        Hearing,
        EachTime,
        Whenever
    };

    What what = What::Deed;
    /// Of an outcome that is ready made.
    const Recipe* recipe = nullptr;
    std::string who;
    std::string whom;
    /// The steps of a deed, or the condition of an outcome that has no recipe.
    std::string words;
    std::string where;
    /// The role of `who`, if the script cannot tell it by name.
    std::string role;

    When when = When::At;
    Ticks time;
    std::string cause;
    /// Whether they are to be there at `time`, and not just set off then.
    bool arrivesInTime = false;
    /// Those who cannot be summoned, such as vehicles, set off this long before `time` in order to arrive in time.
    Ticks headStart;
    /// Times of day.
    std::chrono::minutes from{};
    std::chrono::minutes until{};
    /// As `every` spells them: "Mon, Wed", "weekday" or "day".
    std::string days;
    /// The day of an appointment that happens once, and of a scenario that has none.
    LocalTime date;
    /// Whether the run is moved or lengthened to take it in.
    bool fitsRun = true;
    /// Made up if it is empty.
    std::string name;
    /// Since midnight. With `At` or `By` it stands in for `time`, and stays put when the scenario's start changes.
    std::optional<std::chrono::seconds> timeOfDay;
};

/// "cue", "schedule", "reaction" or "story".
std::string keywordFor(const Happening& happening);
/// Of those whom it is about. Empty if that cannot be told.
std::string roleOfCast(const Script& script, const Happening& happening);
/// For a happening that has a recipe.
Fillings fillingsOf(const Happening& happening);
/// What a reaction's steps call whoever is seen or heard.
inline constexpr std::string_view kNoticed = "them";

/// How a happening gets into the script.
struct Arrangement {
    /// The first answer that is missing. If there is one, the rest is empty.
    Message lack;
    Handle declaration;
    /// Each is made on the text that the one before it leaves.
    std::vector<TextEdits> stages;
    std::string text;
    /// What else changes.
    Messages remarks;
    /// When it first happens, if that is known.
    std::optional<Ticks> moment;
};

Arrangement arrange(const Script& script, const Happening& happening);

/// The errors that the checker finds in the later text and not in the earlier.
Messages errorsGained(const std::string& earlier, const std::string& later);

/// The day and time at which the scenario starts, if it gives both.
std::optional<LocalTime> startOf(const Script& script);
/// To the nearest tick, as a script spells it: "12.5 s" or "3 min".
std::string spellTime(Ticks time);

} // namespace troupe::authoring
