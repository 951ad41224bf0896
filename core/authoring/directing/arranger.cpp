#include "core/authoring/directing/arranger.h"

#include "core/authoring/directing/happening_messages.h"
#include "core/authoring/snippet.h"
#include "core/authoring/syntax_search.h"
#include "core/authoring/typed_values.h"
#include "core/calendar/repeat.h"
#include "core/scenario/keep_text.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

using namespace std::chrono_literals;
using When = Happening::When;
using Clauses = std::vector<std::string>;

/// Of the run after a moment that it is lengthened for, so that what comes of it can be seen.
constexpr Ticks kAftermath{20 * kTicksPerSecond};
/// The same after an order to go somewhere, and after one for a crowd to leave.
constexpr Ticks kTimeToGetThere = kMinute;
constexpr Ticks kTimeToClear{5 * 60 * kTicksPerSecond};
/// Of the run before a time of day that it is made to start for.
constexpr auto kLead = 1min;
/// The language takes a time of day that is up to this long before the start for one in the past.
constexpr auto kRecentPast = 2h;
/// Of the run before an appointment that it is moved to, for everybody to get there, and after it.
constexpr auto kMargin = 5min;
/// A run is lengthened for an appointment that starts within this, and otherwise moved.
constexpr auto kLongestWait = 12h;

Ticks ticksOf(std::chrono::seconds time) {
    return {time.count() * kTicksPerSecond};
}

/// Nothing if it is a formula.
std::optional<Ticks> durationOf(const Script& script) {
    const Node* lasts = scenarioValue(script, "lasts");
    if (lasts == nullptr) {
        return kMinute;
    }
    return lasts->kind == NodeKind::Number ? std::optional(fromSeconds(lasts->quantity.value)) : std::nullopt;
}

void gatherCalls(const Node& node, std::vector<std::string>& names) {
    if (node.kind == NodeKind::Call) {
        names.push_back(node.children.front().text);
    }
    for (const Node& child : node.children) {
        gatherCalls(child, names);
    }
}

std::vector<std::string> callsIn(const std::string& steps) {
    std::vector<std::string> names;
    if (const Snippet snippet(Kind::Step, steps); snippet.root() != nullptr) {
        gatherCalls(*snippet.root(), names);
    }
    return names;
}

/// Whether the steps, or an action that they call, have a step of that form.
bool takesStep(const Script& script, const std::string& steps, std::string_view form) {
    const Snippet snippet(Kind::Step, steps);
    const auto isInAction = [&](const std::string& name) {
        const Declared* action = script.find({"action", name});
        return action != nullptr && hasStep(*action->node, form);
    };
    return snippet.root() != nullptr && (hasStep(*snippet.root(), form) || isInAction(snippet.root()->text) ||
                                         std::ranges::any_of(callsIn(steps), isInAction));
}

bool fallsOn(const std::string& days, LocalTime day) {
    constexpr std::array kNames{"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
    const unsigned weekday = weekdayOf(day);
    return days == "day" || (days == "weekday" && weekday % 6 != 0) || days.find(kNames[weekday]) != std::string::npos;
}

/// Changes a draft of the script, one stage at a time.
class Arranger {
public:
    Arranger(const Script& script, const Happening& happening)
        : script_(script),
          happening_(happening),
          members_(membersIn(happening.who)),
          role_(roleOfCast(script, happening)) {}

    Arrangement arrange() && {
        const std::string keyword = keywordFor(happening_);
        for (const std::string& call : callsIn(happening_.words)) {
            if (const Declared* action = script_.find({"action", call});
                action != nullptr && action->home == Home::Shelf) {
                use(action->library());
            }
        }
        if (happening_.what == Happening::What::Outcome && happening_.recipe != nullptr) {
            std::ranges::for_each(happening_.recipe->libraries(), [this](const std::string& each) { use(each); });
        }
        if (keyword == "cue" && happening_.what == Happening::What::Outcome) {
            addReadyMadeCue();
        } else if (keyword == "cue") {
            addCue();
        } else if (keyword == "schedule") {
            addAppointment();
        } else if (keyword == "reaction") {
            addReaction();
        } else {
            addStory();
        }
        releaseCast();
        result_.text = script_.tree().source.text;
        return std::move(result_);
    }

private:
    void apply(TextEdits edits) {
        script_ = Script({{}, applyEdits(script_.tree().source.text, edits)});
        result_.stages.push_back(std::move(edits));
    }

    void use(const std::string& library) {
        const Declarations known = script_.all({"role", "action", "trigger"});
        if (std::ranges::none_of(known, [&](const Declared* each) { return each->library() == library; })) {
            apply({useLibrary(script_.tree(), library)});
            result_.remarks.push_back(messages::kAlsoUses(library));
        }
    }

    void declare(const std::string& usualName, const std::string& heading, const Clauses& clauses) {
        declareAs(script_.freshName(happening_.name.empty() ? usualName : happening_.name), heading, clauses);
    }

    void declareAs(const std::string& name, const std::string& heading, const Clauses& clauses) {
        Handle& handle = result_.declaration;
        handle = {keywordFor(happening_), name};
        std::string text = handle.keyword + " " + spellName(handle.name) + heading + " {\n";
        for (const std::string& clause : clauses) {
            text.append("  ").append(clause).append("\n");
        }
        apply({appendDeclaration(script_.tree(), handle.keyword, text + "}")});
    }

    /// Returns the spelling of its name.
    std::string declareHelper(const std::string& keyword, const std::string& wishedName, const std::string& rest) {
        const std::string name = script_.freshName(wishedName);
        apply({appendDeclaration(script_.tree(), keyword, keyword + " " + spellName(name) + rest)});
        result_.remarks.push_back(messages::kAlsoDeclares(name));
        return spellName(name);
    }

    /// Such as "AnnWaveTo", "Cars3Goes" or "Crowd1No5Goes".
    [[nodiscard]] std::string nameOfDeed() const {
        const std::vector<std::string> calls = callsIn(happening_.words);
        std::string name = members_.front().name.empty() ? role_ : members_.front().name;
        // Two numbers must not run together, as those of "Crowd1[5]" would.
        if (const std::size_t open = name.rfind('[');
            open != std::string::npos && open > 0 && name[open - 1] >= '0' && name[open - 1] <= '9') {
            name.insert(open, "No");
        }
        std::erase_if(name, [](char letter) { return letter == '[' || letter == ']' || letter == ' '; });
        return name + (!calls.empty() ? calls.front() : happening_.where.empty() ? "Acts" : "Goes");
    }

    [[nodiscard]] std::string stepsFromHere(const std::string& onArriving = {}) const {
        if (happening_.where.empty()) {
            return happening_.words;
        }
        const std::string& where = happening_.where;
        const std::string going = script_.isA(role_, "Vehicle") ? "Drive(" + where + ")" : "walk to " + where;
        return going + onArriving + (happening_.words.empty() ? "" : " then " + happening_.words);
    }

    void lastAtLeast(Ticks end) {
        if (const std::optional<Ticks> duration = durationOf(script_); duration && *duration < end) {
            apply({editScenarioClause(script_.tree().source.text, "lasts", spellTime(end))});
            result_.remarks.push_back(messages::kAlsoLasts(spellTime(end)));
        }
    }

    /// How long it takes to play out, if the run should show all of that.
    [[nodiscard]] std::optional<Ticks> timeToPlayOut() const {
        if (happening_.what == Happening::What::Outcome) {
            const std::optional<double> seconds =
                happening_.recipe == nullptr ? std::nullopt : happening_.recipe->aftermath();
            return seconds ? std::optional(fromSeconds(*seconds)) : std::nullopt;
        }
        const Declared* first = script_.value(members_.front().name);
        const bool isCrowd = members_.size() > 1 || (first != nullptr && first->keyword() != "actor");
        return isCrowd && takesStep(script_, happening_.words, "leave") ? std::optional(kTimeToClear) : std::nullopt;
    }

    void fitRunTo(Ticks time) {
        result_.moment = time;
        const std::optional<Ticks> playOut = timeToPlayOut();
        const Ticks duration = durationOf(script_).value_or(kNever);
        if (duration > time && duration >= time + playOut.value_or(Ticks{})) {
            return;
        }
        const bool setsOff =
            happening_.what == Happening::What::Deed &&
            ((!happening_.where.empty() && !happening_.arrivesInTime) || takesStep(script_, happening_.words, "walk") ||
             takesStep(script_, happening_.words, "leave"));
        if (happening_.fitsRun) {
            lastAtLeast(time + playOut.value_or(setsOff ? kTimeToGetThere : kAftermath));
        } else {
            result_.remarks.push_back((duration > time ? messages::kEndsTooSoon : messages::kOutsideTheRun)());
        }
    }

    void startAt(std::chrono::seconds timeOfDay) {
        const std::optional<LocalTime> dated = startOf(script_);
        const std::string time = formatTimeOfDay(LocalTime(timeOfDay));
        apply(
            {editScenarioClause(script_.tree().source.text, "starts", dated ? formatDate(*dated) + " " + time : time)});
        result_.remarks.push_back(messages::kAlsoStartsAt(time));
    }

    /// Makes the run take in the happening's moment.
    void settleMoment() {
        if (!happening_.timeOfDay) {
            fitRunTo(happening_.time);
            return;
        }
        const std::chrono::seconds time = *happening_.timeOfDay;
        const std::optional<std::chrono::seconds> start = startOfDay(script_);
        const bool isPast = start && time < *start && time >= *start - kRecentPast;
        if (isPast && !happening_.fitsRun) {
            result_.remarks.push_back(messages::kOutsideTheRun());
            return;
        }
        if (!start || isPast) {
            startAt(std::max<std::chrono::seconds>(time - kLead, 0s));
        }
        fitRunTo(ticksOf(waitBetween(startOfDay(script_).value_or(time), time)));
    }

    /// After `settleMoment`. It is never before the start.
    [[nodiscard]] std::string spellMoment(Ticks earlierBy = {}) const {
        earlierBy = std::min(earlierBy, result_.moment.value_or(Ticks{}));
        return happening_.timeOfDay ? spellDaytime(*happening_.timeOfDay - earlierBy.value / kTicksPerSecond * 1s)
                                    : spellTime(happening_.time - earlierBy);
    }

    /// The clause that times a cue.
    std::string settleTiming(Ticks earlierBy = {}) {
        if (happening_.when != When::At) {
            return spellTime(happening_.time) + " after " + happening_.cause;
        }
        settleMoment();
        return "at " + spellMoment(earlierBy);
    }

    void addReadyMadeCue() {
        const Recipe& recipe = *happening_.recipe;
        Fillings fillings = fillingsOf(happening_);
        const Recipe::Story cue = recipe.storyFor(fillings).value_or(Recipe::Story());
        Clauses clauses{"about " + spellText(cue.summary + "."), settleTiming()};
        clauses.insert(clauses.end(), cue.clauses.begin(), cue.clauses.end());
        if (recipe.libraryCue().empty()) {
            declare(cue.name, {}, clauses);
        } else {
            declareAs(cue.name, {}, clauses);
        }
        fillings[cue.name] = spellName(result_.declaration.name);
        for (const Handle& companion : recipe.companions()) {
            const std::string name = script_.freshName(companion.name);
            fillings[companion.name] = spellName(name);
            apply({appendDeclaration(script_.tree(), companion.keyword, recipe.spell(companion, fillings))});
            result_.remarks.push_back(messages::kAlsoDeclares(name));
        }
    }

    void addCue() {
        const Happening& wish = happening_;
        const bool isOnTime = wish.when == When::At && wish.arrivesInTime && !wish.where.empty();
        const bool isSummoned = isOnTime && script_.isA(role_, "Person") && !members_.front().name.empty();
        const bool setsOffEarly = isOnTime && !isSummoned;
        Clauses clauses{settleTiming(setsOffEarly ? wish.headStart : Ticks{})};
        const std::string steps =
            isSummoned ? wish.words : stepsFromHere(setsOffEarly ? " then wait until now >= " + spellMoment() : "");
        for (const Member& member : members_) {
            // At the start of a line, a bracket would otherwise be read as a part of the clause before it.
            clauses.back() += member.name.empty() ? ";" : "";
            if (isSummoned) {
                clauses.push_back(member.spelling + " is at " + wish.where);
            }
            if (!steps.empty()) {
                clauses.push_back(member.spelling + " does " + steps);
            }
        }
        declare(nameOfDeed(), {}, clauses);
    }

    [[nodiscard]] LocalTime firstSessionFrom(LocalTime earliest) const {
        if (happening_.when == When::Once) {
            return midnightBefore(happening_.date) + happening_.from;
        }
        LocalTime day = midnightBefore(earliest);
        for (int tried = 0; tried <= 7 && (!fallsOn(happening_.days, day) || day + happening_.from < earliest);
             ++tried) {
            day += 24h;
        }
        return day + happening_.from;
    }

    /// Returns the first session that the run is to show.
    LocalTime fitRunToAppointment() {
        if (const Node* starts = scenarioValue(script_, "starts"); starts != nullptr && !startOf(script_)) {
            // It has a time of day, which other times may count from, and lacks only a date.
            const std::string day = formatDate(firstSessionFrom(midnightBefore(happening_.date)));
            result_.remarks.push_back(messages::kAlsoStarts(day, starts->text));
            apply({editScenarioClause(script_.tree().source.text, "starts", day + " " + starts->text)});
        }
        std::optional<LocalTime> start = startOf(script_);
        const LocalTime session = firstSessionFrom(start.value_or(midnightBefore(happening_.date)));
        const auto isInRun = [&] {
            return session >= *start && ticksOf(session - *start) < durationOf(script_).value_or(kNever);
        };
        if (start && !isInRun() && !happening_.fitsRun) {
            result_.remarks.push_back(messages::kOutsideTheRun());
            return session;
        }
        if (!start || (!isInRun() && (session < *start || session > *start + kLongestWait))) {
            start = session - kMargin;
            const std::string day = formatDate(*start);
            apply({editScenarioClause(script_.tree().source.text, "starts", day + " " + formatTimeOfDay(*start))});
            result_.remarks.push_back(messages::kAlsoStarts(day, formatTimeOfDay(*start)));
        }
        if (happening_.fitsRun && !isInRun()) {
            lastAtLeast(ticksOf(session - *start + happening_.until - happening_.from + kMargin));
        }
        result_.moment = ticksOf(session - *start);
        return session;
    }

    /// An appointment is at a place or a prop, so a point gets a place round it.
    std::string placeOfAppointment() {
        const Snippet snippet(Kind::Any, happening_.where);
        const Node* point = snippet.root();
        if (point == nullptr || point->kind != NodeKind::Tuple) {
            return happening_.where;
        }
        const auto part = [&](std::size_t index) { return snippet.spelling(point->children[index]); };
        const std::string level = point->children.size() > 2 ? "on " + part(2) + "  " : "";
        return declareHelper("place", "MeetingPoint",
                             " { " + level + "area circle((" + part(0) + ", " + part(1) + "), 3 m) }");
    }

    void addAppointment() {
        const LocalTime session = fitRunToAppointment();
        const std::string hours =
            formatTimeOfDay(session) + " to " + formatTimeOfDay(session + happening_.until - happening_.from);
        Clauses clauses{"who " + happening_.who};
        if (!happening_.where.empty()) {
            clauses.push_back("where " + placeOfAppointment());
        }
        clauses.push_back((happening_.when == When::Once ? "on " + formatDate(session) : "every " + happening_.days) +
                          " " + hours);
        if (!happening_.words.empty()) {
            // An appointment is over when its steps run out.
            clauses.push_back("do repeat { " + happening_.words + " then wait 1 s }");
        }
        const std::vector<std::string> calls = callsIn(happening_.words);
        declare(calls.empty() ? "Meeting" : calls.front() + "Session", {}, clauses);
    }

    void addReaction() {
        const std::string noticed = std::string(kNoticed) + ": ";
        const std::map<When, std::string> openings{{When::Seeing, "on seeing " + noticed},
                                                   {When::Hearing, "on hearing " + noticed},
                                                   {When::EachTime, "on "},
                                                   {When::Whenever, "when "}};
        const bool hasOneName = members_.size() == 1 && !members_.front().name.empty() &&
                                members_.front().name == members_.front().declared;
        const std::string who = hasOneName ? happening_.who : declareHelper("group", "Reacting", ": " + happening_.who);
        const std::vector<Member> causes =
            happening_.when <= When::Hearing ? membersIn(happening_.cause) : std::vector<Member>();
        const bool needsGroup =
            causes.size() > 1 ||
            (!causes.empty() && (causes.front().name.empty() || causes.front().name != causes.front().declared));
        const std::string cause =
            needsGroup ? declareHelper("group", "Noticed", ": " + happening_.cause) : happening_.cause;
        declare(nameOfDeed(), " for " + who, {openings.at(happening_.when) + cause, "do " + stepsFromHere()});
    }

    void addStory() {
        Recipe::Story story{"Outcome", {}, {"wants " + happening_.words}};
        if (happening_.recipe != nullptr) {
            story = happening_.recipe->storyFor(fillingsOf(happening_)).value_or(story);
        }
        Clauses clauses;
        if (!story.summary.empty()) {
            clauses.push_back("about " + spellText(story.summary + "."));
        }
        if (happening_.when == When::After) {
            clauses.push_back("after " + happening_.cause);
        } else if (happening_.when != When::Sometime) {
            settleMoment();
            clauses.push_back((happening_.when == When::At ? "at " : "by ") + spellMoment());
        }
        clauses.insert(clauses.end(), story.clauses.begin(), story.clauses.end());
        declare(story.name, {}, clauses);
    }

    /// A kept actor would only repeat the earlier take.
    void releaseCast() {
        const std::string& text = script_.tree().source.text;
        const bool keeps = std::ranges::count(script_.tree().declarations, "keep", &Node::text) > 0;
        const std::optional<Keep> before = keeps ? findKeep(text) : std::nullopt;
        std::vector<std::string> names;
        for (const std::string& who : {happening_.who, happening_.whom}) {
            std::ranges::transform(membersIn(who), std::back_inserter(names), &Member::name);
        }
        std::erase(names, "");
        std::optional<Keep> after = before;
        for (const std::string& name : after ? names : std::vector<std::string>()) {
            after->release(name);
        }
        if (after && happening_.what == Happening::What::Outcome) {
            result_.remarks.push_back(messages::kKeptAreNotSteered());
        }
        if (after != before) {
            apply(editKeep(text, after));
            result_.remarks.push_back(messages::kAlsoReleases(spellActors(names)));
        }
    }

    Script script_;
    const Happening& happening_;
    std::vector<Member> members_;
    std::string role_;
    Arrangement result_;
};

} // namespace

Arrangement arrangeAnswered(const Script& script, const Happening& happening) {
    return Arranger(script, happening).arrange();
}

} // namespace troupe::authoring
