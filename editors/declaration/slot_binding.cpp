#include "editors/declaration/slot_binding.h"

#include "core/authoring/actors/minds.h"
#include "core/authoring/actors/profile.h"
#include "core/authoring/diagram/diagram_reading.h"
#include "core/authoring/rules.h"
#include "core/authoring/signal_sorts.h"
#include "core/authoring/signatures.h"
#include "core/authoring/typed_values.h"
#include "core/base/free_name.h"
#include "editors/common/wording.h"
#include "editors/declaration/measure_fields.h"
#include "editors/declaration/motor_choices.h"

#include <set>

namespace troupe {
namespace {

using namespace authoring;

/// For a slot whose sort the declaration itself settles, as a parameter's type does for its default.
Sort settledSort(const Script& script, const Field& field) {
    const Declared* declared = script.find(field.declaration);
    const Node* clause = lookUp(script, field).node;
    if (declared != nullptr && clause != nullptr && field.clause == kParameters) {
        return parametersOf(*declared)[field.ordinal].sort;
    }
    if (clause != nullptr && (field.clause == "metric" || field.clause == "signal" || field.clause == "adverb") &&
        clause->find("type") != nullptr) {
        return sortOf(script, DeclaredMetric{declared, clause});
    }
    if (declared == nullptr || (declared->keyword() != "setting" && declared->keyword() != "cost")) {
        return {};
    }
    Sort sort = sortOf(script, *declared);
    sort.words = field.clause.empty() ? sort.words : std::vector<std::string>();
    // Nothing binds a setting that has no range or choices to the sort that it has now.
    return field.clause.empty() && declared->node->clause("from") == nullptr && sort.words.empty() ? Sort{} : sort;
}

Slot slotAt(const Script& script, const Field& field, Takes takes, ElementKind kind) {
    return {takes == Takes::Any ? settledSort(script, field) : sortFor(takes, kind), viewpointAt(script, field)};
}

std::string unusedName(const Script& script, const Field& field, std::string_view wish) {
    const Node* declaration = lookUp(script, field).declaration;
    return firstFreeName(std::string(wish), [&](const std::string& name) {
        return declaration != nullptr && mentions(*declaration, name);
    });
}

/// For the slots that only some kinds of declaration can fill. Empty if the scenario has none of those.
std::optional<std::string> firstDeclaredFor(const Script& script, const Handle& own, Takes takes) {
    if (takes != Takes::Level && takes != Takes::Hosts && takes != Takes::Carrier) {
        return std::nullopt;
    }
    Declarations fitting = takes == Takes::Level   ? script.all({"level"})
                           : takes == Takes::Hosts ? script.all({"cast", "props", "arrivals"})
                                                   : script.all({"path", "road", "prop"});
    std::erase(fitting, script.find(own));
    return fitting.empty() ? std::string() : spellName(fitting.front()->name());
}

std::string exampleAt(const Vocabulary& vocabulary, const Field& field, const SlotWords& words, ElementKind kind) {
    const Script& script = vocabulary.script();
    if (kind == ElementKind::NewName) {
        // The grammar lets a metric go without both a type and a value, and the checker does not.
        return unusedName(script, field, words.usual.empty() ? "name" : words.usual) +
               (field.clause == "metric" ? " = 0" : "");
    }
    if (std::optional<std::string> name = firstDeclaredFor(script, field.declaration, words.takes)) {
        return *name;
    }
    if (std::optional<std::string> site = MeasureFields::exampleFor(script, field, words.takes)) {
        return *site;
    }
    if (!words.usual.empty()) {
        return std::string(words.usual);
    }
    if (isChoice(words.takes)) {
        const std::vector<Choice> choices = Choices::of(words.takes, script, field);
        return choices.empty() ? std::string() : spellName(choices.front().name);
    }
    if (words.takes == Takes::Text || words.takes == Takes::Name) {
        return kind == ElementKind::Text     ? "\"\""
               : kind == ElementKind::Moment ? "8:00"
                                             : spellName(field.declaration.name);
    }
    if (words.takes == Takes::Any && field.declaration.keyword == "setting") {
        return lookUp(script, {field.declaration}).text("value");
    }
    const Slot slot = slotAt(script, field, words.takes, kind);
    const std::string example =
        slot.wanted.kind == Kind::Any ? "0" : exampleFor(vocabulary, slot, {spellName(field.declaration.name)});
    constexpr std::string_view kDecide = "decide ";
    return example.starts_with(kDecide) ? example.substr(kDecide.size()) : example;
}

/// The library of whatever role or need the declaration names and the scenario lacks.
TextEdits bringInNamed(const Script& script, const Handle& handle) {
    const Node* declaration = lookUp(script, {handle}).declaration;
    if (declaration == nullptr) {
        return {};
    }
    std::vector<Handle> named;
    const auto note = [&](const char* keyword, const Node* name) {
        if (name != nullptr) {
            named.push_back({keyword, name->text});
        }
    };
    note("role", declaration->find("role"));
    std::ranges::for_each(declaration->items("parts"), [&](const Node& part) { note("role", part.find("role")); });
    for (const Node& clause : declaration->items("block")) {
        std::ranges::for_each(clause.items("needs"), [&](const Node& need) { note("need", &need); });
    }
    for (const Handle& each : named) {
        if (const Declared* declared = script.find(each); declared != nullptr && declared->home == Home::Shelf) {
            return bringIn(script, *declared);
        }
    }
    return {};
}

/// The edit for slots that mean more than their own text. Nothing for any other.
std::optional<TextEdits> specialEdit(const Script& script, const Field& field, Takes takes, ElementKind kind,
                                     const std::string& text) {
    const Declared* declared = script.find(field.declaration);
    const std::string name = text.starts_with('"') ? unquote(text) : text;
    if (const FoundPart part = findPart(script, field.declaration);
        part.diagram != nullptr && takes == Takes::Stimulus) {
        return writeSlot(script, field, spellEvent(script, name, viewpointOfPart(script, part).variables), {});
    }
    if (declared == nullptr || text.empty() || lookUp(script, field).node == nullptr) {
        return std::nullopt;
    }
    if (kind == ElementKind::NewName && !lookUp(script, field).text(field.slot).empty()) {
        const bool isShared = declared->keyword() == "role" && (field.clause == "signal" || field.clause == "adverb");
        return isShared ? renameSignal(script, field, name) : renameLocal(script, field, name);
    }
    if (takes == Takes::LimbSide) {
        return MotorChoices::setSide(script, field, name);
    }
    if (takes == Takes::Stimulus) {
        return setStimulus(script, *declared, {Stimulus::Sense::Event, name});
    }
    if (takes == Takes::Decision) {
        return writeSlot(script, field.sibling({}), text, {});
    }
    return takes == Takes::Spot && field.clause.empty() ? std::optional(setPlace(script, *declared, text))
                                                        : std::nullopt;
}

/// Whether the slot says when something happens, and not how long it takes.
bool holdsMoment(const Form& form, const SlotShape& shape, Takes takes) {
    static const std::set<std::string, std::less<>> kForms{"at _",
                                                           "by _",
                                                           "from _",
                                                           "until _",
                                                           "between _ and _",
                                                           "enters at _",
                                                           "leaves at _",
                                                           "cut at _",
                                                           "key at _ from _ looking at _"};
    return takes == Takes::MeasureBound ||
           (takes == Takes::Duration && shape.name != "slack" && kForms.contains(skeletonOf(form.elements)));
}

std::string readSlot(const Script& script, const Field& field, Takes takes) {
    const Written written = lookUp(script, field);
    const Node* call = takes == Takes::Stimulus && written.node != nullptr ? written.node->find("call") : nullptr;
    return call != nullptr ? spellName(call->children.front().text)
                           : written.text(takes == Takes::Decision ? "" : field.slot);
}

} // namespace

SlotWords wordsAt(const Script& script, const Field& field, const Form& form, const SlotShape& shape) {
    return field.clause.empty() ? FormWords::of(field.declaration.keyword, FormWords::kHeading, shape)
                                : FormWords::of(lookUp(script, field).group, skeletonOf(form.elements), shape);
}

Filler examplesFor(const FormSession& session, const Field& field, const Form& form) {
    return [vocabulary = session.vocabulary(), field, &form](const SlotShape& shape) {
        const Field place = field.sibling(std::string(shape.name));
        return exampleAt(*vocabulary, place, wordsAt(vocabulary->script(), place, form, shape), shape.kind);
    };
}

bool changeDeclaration(FormSession& session, const Handle& declaration, const FormSession::Step& step,
                       const FormSession::Step& sequel) {
    const Declared* diagram = findPart(session.script(), declaration).diagram;
    const Declared* named = diagram != nullptr ? diagram : session.script().find(declaration);
    return session.change(named != nullptr ? FormSession::tr("Change %1").arg(toQt(named->name()))
                                           : FormSession::tr("Change the scene"),
                          {[&](const Script& script) { return ensureScene(script, declaration); }, step,
                           [&](const Script& script) { return sequel ? sequel(script) : TextEdits(); },
                           [&](const Script& script) { return bringInNamed(script, declaration); }});
}

SlotBinding bindSlot(FormSession& session, const Field& field, const Form& form, const SlotShape& shape) {
    const SlotWords words = wordsAt(session.script(), field, form, shape);
    const auto write = [&session, field, &form, takes = words.takes, kind = shape.kind,
                        isMoment = holdsMoment(form, shape, words.takes)](const std::string& typed) {
        const std::string text = isMoment ? asMoment(session.script(), typed) : typed;
        const Filler examples = examplesFor(session, field, form);
        const auto edit = [&](const Script& script) {
            if (std::optional<TextEdits> edits = specialEdit(script, field, takes, kind, text)) {
                return std::move(*edits);
            }
            if (lookUp(script, field).node != nullptr) {
                return writeSlot(script, field, text, examples);
            }
            return writeForm(script, field, form,
                             [&](const SlotShape& each) { return each.name == field.slot ? text : examples(each); });
        };
        return changeDeclaration(session, field.declaration, edit, [&](const Script& script) {
            return takes == Takes::Type ? refitDefault(script, field) : TextEdits();
        });
    };
    return {session,
            field,
            shape.kind,
            words.takes,
            FormWords::text(words.whenEmpty),
            std::string(words.usual),
            [&session, field, takes = words.takes] { return readSlot(session.script(), field, takes); },
            write,
            [&session, field, takes = words.takes, kind = shape.kind] {
                return slotAt(session.script(), field, takes, kind);
            }};
}

SlotBinding bindMetric(FormSession& session, const Handle& declaration, const std::string& metric) {
    const auto valueNow = [&session, declaration, metric] {
        const Declared* declared = session.script().find(declaration);
        const StartingValue value =
            declared == nullptr ? StartingValue() : startingValue(session.script(), *declared, metric);
        return std::pair(value.text, value.from == declared);
    };
    const auto write = [&session, declaration, metric](const std::string& text) {
        return changeDeclaration(session, declaration, [&](const Script& script) {
            const Declared& subject = *script.find(declaration);
            return text.empty() ? resetStartingValue(script, subject, metric)
                                : setStartingValue(script, subject, metric, text);
        });
    };
    const auto slot = [&session, declaration, metric] {
        const Viewpoint viewpoint = viewpointAt(session.script(), {declaration, "set"});
        return Slot{session.vocabulary()->sortOf(spellName(metric), {viewpoint.role}), viewpoint};
    };
    const auto [text, isOwn] = valueNow();
    const bool isPlain = !isOwn && slot().wanted.kind == Kind::Number && !text.empty();
    return {session,
            {declaration, "set", metric},
            ElementKind::Value,
            Takes::Any,
            isPlain ? toQt(text) : FormSession::tr("as its role says"),
            text,
            [valueNow] { return valueNow().second ? valueNow().first : std::string(); },
            write,
            slot};
}

} // namespace troupe
