#include "core/exchange/pddl/vocabulary.h"

#include "core/base/spelling.h"
#include "core/exchange/pddl/messages.h"
#include "core/scenario/messages.h"

#include <algorithm>
#include <charconv>
#include <ranges>
#include <utility>

namespace troupe::pddl {
namespace {

/// Besides `object`. Each is held against all that it descends from. Published domains have a few dozen.
constexpr std::size_t kMostTypes = 1000;

struct Typed {
    const Lisp* item;
    /// Null if none is given.
    const Lisp* type = nullptr;
};

/// "a b - block c".
std::vector<Typed> readTypedList(std::span<const Lisp> list) {
    std::vector<Typed> items;
    std::size_t untyped = 0;
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (list[index].word != "-") {
            items.push_back({&list[index]});
            continue;
        }
        list[index].expect(index + 1 < list.size(), "- block");
        for (++index; untyped < items.size(); ++untyped) {
            items[untyped].type = &list[index];
        }
    }
    return items;
}

const std::string& plainName(const Lisp& item) {
    item.expect(!item.isList() && item.word.front() != '?' && item.word.front() != ':', "block1");
    return item.word;
}

std::span<const Lisp> namesOfTypes(const Lisp* type) {
    if (type == nullptr || !type->isList()) {
        return {type, type == nullptr ? 0U : 1U};
    }
    type->expect(type->head() == "either" && !type->rest().empty(), "(either block ball)");
    return type->rest();
}

std::size_t lookUp(const auto& names, const Lisp& name, const Wording& unknown) {
    if (const auto found = names.find(name.word); found != names.end()) {
        return found->second;
    }
    std::vector<std::string> known;
    std::ranges::copy(std::views::keys(names), std::back_inserter(known));
    name.fail(withSuggestion(unknown(name.brief()), name.word, known));
}

} // namespace

bool Task::isA(std::size_t type, std::size_t ancestor) const {
    return ancestorsOf(type).contains(ancestor);
}

std::set<std::size_t> Task::ancestorsOf(std::size_t type) const {
    std::set<std::size_t> seen{kObjectType, type};
    for (std::vector<std::size_t> open{type}; !open.empty();) {
        const Type& next = types[open.back()];
        open.pop_back();
        std::ranges::copy_if(next.parents, std::back_inserter(open),
                             [&](std::size_t parent) { return seen.insert(parent).second; });
    }
    return seen;
}

std::size_t Vocabulary::addType(const std::string& name) {
    const auto [entry, isNew] = types_.try_emplace(name, task_.types.size());
    if (isNew) {
        task_.types.push_back({name});
    }
    return entry->second;
}

void Vocabulary::declareTypes(std::span<const Lisp> list) {
    for (const auto& [item, parents] : readTypedList(list)) {
        const std::size_t type = addType(plainName(*item));
        if (task_.types.size() > kMostTypes + 1) {
            item->fail(messages::kPddlTooManyTypes(kMostTypes));
        }
        for (const Lisp& name : namesOfTypes(parents)) {
            const std::size_t parent = addType(plainName(name));
            if (task_.isA(type, parent)) {
                continue;
            }
            if (task_.isA(parent, type)) {
                name.fail(messages::kPddlTypeCircle(item->word));
            }
            task_.types[type].parents.push_back(parent);
        }
    }
}

std::vector<std::size_t> Vocabulary::typesIn(const Lisp* type) const {
    std::vector<std::size_t> types;
    std::ranges::transform(namesOfTypes(type), std::back_inserter(types),
                           [&](const Lisp& name) { return lookUp(types_, name, messages::kPddlUnknownType); });
    return types;
}

void Vocabulary::declareObjects(std::span<const Lisp> list) {
    for (const auto& [item, declared] : readTypedList(list)) {
        const auto [entry, isNew] = objects_.try_emplace(plainName(*item), task_.terms.size());
        if (isNew) {
            task_.terms.push_back({item->word});
        }
        // An object that is given several types is of all of them.
        std::size_t& type = task_.terms[entry->second].type;
        for (const std::size_t other : typesIn(declared)) {
            if (task_.isA(other, type)) {
                type = other;
            } else if (!task_.isA(type, other)) {
                const std::vector parents{type, other};
                type = addType(std::string(task_.types[type].name).append(" and ").append(task_.types[other].name));
                task_.types[type].parents = parents;
            }
        }
    }
}

std::size_t Vocabulary::typeOfVariable(const Lisp* type) {
    const std::vector<std::size_t> members = typesIn(type);
    if (members.empty() || std::ranges::count(members, kObjectType) > 0) {
        return kObjectType;
    }
    if (members.size() == 1) {
        return members.front();
    }
    std::string name = "either";
    for (const std::size_t member : members) {
        name.append(" ").append(task_.types[member].name);
    }
    const std::size_t either = addType(name);
    if (!std::exchange(task_.types[either].isUnion, true)) {
        std::ranges::for_each(members, [&](std::size_t member) { task_.types[member].parents.push_back(either); });
    }
    return either;
}

void Vocabulary::declareRelation(const Lisp& declaration, Names& names, std::vector<Relation>& relations) {
    declaration.expect(!declaration.head().empty(), "(on ?x ?y - block)");
    Relation relation{plainName(declaration.items.front())};
    for (const auto& [item, type] : readTypedList(declaration.rest())) {
        item->expect(item->word.starts_with('?'), "?x");
        relation.parameters.push_back({item->word, {typeOfVariable(type)}});
    }
    const auto [entry, isNew] = names.try_emplace(relation.name, relations.size());
    if (isNew) {
        relations.push_back(std::move(relation));
    } else if (relations[entry->second].parameters.size() != relation.parameters.size()) {
        declaration.fail(messages::kPddlSaidTwice(relation.name));
    }
}

void Vocabulary::declarePredicates(std::span<const Lisp> list) {
    for (const Lisp& declaration : list) {
        declareRelation(declaration, predicates_, task_.predicates);
    }
}

void Vocabulary::declareFunctions(std::span<const Lisp> list) {
    for (const auto& [item, type] : readTypedList(list)) {
        if (type != nullptr) {
            type->expect(type->word == "number", "number");
        }
        declareRelation(*item, functions_, task_.functions);
    }
}

std::vector<std::size_t> Vocabulary::declareVariables(const Lisp& list) {
    list.expect(list.isList(), "(?x - block)");
    std::vector<std::size_t> variables;
    std::set<std::string_view> names;
    for (const auto& [item, type] : readTypedList(list.items)) {
        item->expect(item->word.starts_with('?'), "?x");
        if (!names.insert(item->word).second) {
            item->fail(messages::kPddlSaidTwice(item->word));
        }
        variables.push_back(task_.terms.size());
        task_.terms.push_back({item->word, typeOfVariable(type), true});
    }
    scope_.insert(scope_.end(), variables.begin(), variables.end());
    return variables;
}

std::size_t Vocabulary::term(const Lisp& word) const {
    word.expect(!word.isList(), "?x");
    if (!word.word.starts_with('?')) {
        return lookUp(objects_, word, messages::kPddlUnknownObject);
    }
    for (const std::size_t variable : std::views::reverse(scope_)) {
        if (task_.terms[variable].name == word.word) {
            return variable;
        }
    }
    word.fail(messages::kPddlUnknownVariable(word.word));
}

Atom Vocabulary::atom(const Lisp& call, const Names& names, std::vector<Relation>& relations,
                      const Wording& unknown) const {
    call.expect(!call.head().empty(), "(on ?x ?y)");
    if (!names.contains(call.head())) {
        refuseExtension(call);
    }
    Atom made{lookUp(names, call.items.front(), unknown)};
    std::vector<Relation::Parameter>& parameters = relations[made.relation].parameters;
    if (call.rest().size() != parameters.size()) {
        call.fail(messages::kPddlArgumentCount(call.head(), parameters.size(), call.rest().size()));
    }
    for (const Lisp& argument : call.rest()) {
        made.terms.push_back(term(argument));
        parameters[made.terms.size() - 1].types.insert(task_.terms[made.terms.back()].type);
    }
    return made;
}

Atom Vocabulary::predicate(const Lisp& call) {
    return atom(call, predicates_, task_.predicates, messages::kPddlUnknownPredicate);
}

Atom Vocabulary::function(const Lisp& call) {
    return atom(call, functions_, task_.functions, messages::kPddlUnknownFunction);
}

void refuseExtension(const Lisp& list) {
    static const std::vector<std::pair<const Wording*, std::vector<std::string_view>>> kExtensions{
        {&messages::kPddlNumericFluents,
         {"<", "<=", ">", ">=", "=", "+", "-", "*", "/", "increase", "decrease", "assign", "scale-up", "scale-down"}},
        {&messages::kPddlDurativeActions, {":durative-action"}},
        {&messages::kPddlDerivedPredicates, {":derived", ":axiom"}},
        {&messages::kPddlPreferences, {":constraints", "preference"}},
        {&messages::kPddlProcesses, {":process", ":event"}},
        {&messages::kPddlChance, {"oneof", "probabilistic"}}};
    for (const auto& [wording, words] : kExtensions) {
        if (std::ranges::count(words, list.head()) > 0) {
            list.fail((*wording)(list.brief()));
        }
    }
}

double readCost(const Lisp& number) {
    double cost = 0;
    const char* last = number.word.data() + number.word.size();
    const auto [end, error] = std::from_chars(number.word.data(), last, cost);
    if (error != std::errc() || end != last || !std::isfinite(cost) || cost < 0) {
        number.fail(messages::kPddlNotACost(number.brief()));
    }
    // The largest number that a script can spell.
    constexpr double kLargestCost = 1e18;
    if (cost > kLargestCost) {
        number.fail(messages::kNumberTooLarge(number.brief()));
    }
    return cost;
}

} // namespace troupe::pddl
