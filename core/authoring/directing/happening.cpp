#include "core/authoring/directing/happening.h"

#include "core/authoring/directing/arranger.h"
#include "core/authoring/directing/happening_messages.h"
#include "core/program/compile.h"
#include "core/scenario/keep_text.h"
#include "core/scenario/parser.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

using When = Happening::When;

/// The role of door or place that the gap needs, or is filled with, if the stage has none of it.
std::string missingFromStage(const Script& script, const Variable& gap, const Fillings& fillings) {
    const auto filling = fillings.find(gap.name);
    const bool namesRole = filling != fillings.end() && script.find({"role", filling->second}) != nullptr;
    const std::string& role = namesRole ? filling->second : gap.sort.role;
    const auto hasRole = [&](const Declared* each) { return script.isA(script.roleOf(*each), role); };
    const bool isPiece = script.isA(role, "Place") || script.isA(role, "Door");
    return isPiece && std::ranges::none_of(script.all({"place", "door"}), hasRole) ? role : std::string();
}

Message lackOfRecipe(const Script& script, const Happening& happening) {
    const Fillings fillings = fillingsOf(happening);
    if (const Declared* own = script.find({"cue", happening.recipe->libraryCue()});
        own != nullptr && own->home == Home::Scenario) {
        return messages::kHasThatCue(own->name());
    }
    const Declarations cast = script.all({"actor", "cast", "arrivals"});
    for (const Variable& gap : happening.recipe->gaps()) {
        const auto hasRole = [&](const Declared* each) { return script.isA(script.roleOf(*each), gap.sort.role); };
        if (script.isA(gap.sort.role, "Actor") && std::ranges::none_of(cast, hasRole)) {
            return messages::kNobodyHasRole(gap.sort.role);
        }
        if (const std::string missing = missingFromStage(script, gap, fillings); !missing.empty()) {
            return messages::kStageLacks(missing);
        }
        if (!fillings.contains(gap.name) && script.isA(gap.sort.role, "Door")) {
            return messages::kSayWhich(gap.sort.role);
        }
        if (!fillings.contains(gap.name) && happening.recipe->needs(gap.name)) {
            return gap.name == "spot" ? messages::kSayWhere()
                                      : (gap.name == "who" ? messages::kSayWho : messages::kSayWhom)();
        }
    }
    return {};
}

Message lackOf(const Script& script, const Happening& happening) {
    const bool isDeed = happening.what == Happening::What::Deed;
    if (isDeed && membersIn(happening.who).empty()) {
        return messages::kSayWho();
    }
    if (isDeed && happening.words.empty() && happening.where.empty()) {
        return messages::kSayWhat();
    }
    if (!isDeed && happening.recipe == nullptr && happening.words.empty()) {
        return messages::kSayOutcome();
    }
    if ((happening.when == When::After || happening.when >= When::Seeing) && happening.cause.empty()) {
        return messages::kSayCause();
    }
    if (happening.when == When::Weekly && happening.days.empty()) {
        return messages::kSayDays();
    }
    if (keywordFor(happening) == "schedule" && happening.until <= happening.from) {
        return messages::kEndsAsItStarts();
    }
    return isDeed || happening.recipe == nullptr ? Message() : lackOfRecipe(script, happening);
}

Messages errorsIn(const std::string& text) {
    Messages errors;
    for (const Diagnostic& each : compile({"scenario.trp", text}).diagnostics) {
        if (each.severity == Severity::Error) {
            errors.push_back(each.message);
        }
    }
    return errors;
}

} // namespace

std::vector<Member> membersIn(const std::string& who) {
    const SyntaxTree tree = parse({{}, "group Cast: " + who});
    std::vector<Member> members;
    for (const Node& group : tree.declarations) {
        for (const Node& item : group.items("members")) {
            const std::optional<std::string> name = keptName(item);
            const Node& word = name && !isName(item) ? item.children.front() : item;
            members.push_back(
                {std::string(tree.spelling(withBrackets(tree, item.range))), name.value_or(""), name ? word.text : ""});
        }
    }
    return members;
}

const Node* scenarioValue(const Script& script, std::string_view clause) {
    const auto scenario = std::ranges::find(script.tree().declarations, "scenario", &Node::text);
    const Node* found = scenario == script.tree().declarations.end() ? nullptr : scenario->clause(clause);
    return found == nullptr ? nullptr : found->find("value");
}

std::string keywordFor(const Happening& happening) {
    if (happening.what == Happening::What::Outcome) {
        return happening.recipe == nullptr ? "story" : happening.recipe->keyword();
    }
    if (happening.when == When::Once || happening.when == When::Weekly) {
        return "schedule";
    }
    return happening.when >= When::Seeing ? "reaction" : "cue";
}

std::string roleOfCast(const Script& script, const Happening& happening) {
    std::vector<std::string> names;
    std::ranges::transform(membersIn(happening.who), std::back_inserter(names), &Member::declared);
    const std::string role = script.commonRole(names);
    return role.empty() ? happening.role : role;
}

Fillings fillingsOf(const Happening& happening) {
    Fillings fillings{{"who", happening.who}, {"whom", happening.whom}, {"spot", happening.where}};
    if (happening.who.empty() && !happening.recipe->needs("who")) {
        std::swap(fillings["who"], fillings["whom"]);
    }
    std::erase_if(fillings, [](const auto& each) { return each.second.empty(); });
    return fillings;
}

Arrangement arrange(const Script& script, const Happening& happening) {
    Message lack = lackOf(script, happening);
    return lack.empty() ? arrangeAnswered(script, happening) : Arrangement{std::move(lack)};
}

Messages errorsGained(const std::string& earlier, const std::string& later) {
    Messages errors = errorsIn(later);
    if (!errors.empty()) {
        // By id, as some give a line number, which the edit may have changed.
        for (const Message& old : errorsIn(earlier)) {
            auto same = std::ranges::find(errors, old);
            same = same != errors.end() ? same : std::ranges::find(errors, old.id, &Message::id);
            errors.erase(same, same == errors.end() ? same : same + 1);
        }
    }
    return errors;
}

std::optional<LocalTime> startOf(const Script& script) {
    const Node* starts = scenarioValue(script, "starts");
    return starts == nullptr ? std::nullopt : parseLocalTime(starts->text);
}

std::string spellTime(Ticks time) {
    if (time > kMinute && time.value % kMinute.value == 0) {
        return std::to_string(time.value / kMinute.value) + " min";
    }
    return formatNumber(toSeconds(time), 2) + " s";
}

} // namespace troupe::authoring
