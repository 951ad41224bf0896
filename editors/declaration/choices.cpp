#include "editors/declaration/choices.h"

#include "core/authoring/diagram/diagram_reading.h"
#include "core/authoring/shelf.h"
#include "core/stage/layout.h"
#include "core/take/records.h"
#include "editors/common/library_words.h"
#include "editors/common/wording.h"
#include "editors/declaration/motor_choices.h"

namespace troupe {
namespace {

using namespace authoring;
using Names = std::vector<std::string_view>;

template <typename Enum>
Names spellingsOf() {
    const auto names = namesOf(Enum{});
    return {names.begin(), names.end()};
}

Names wordsFor(Takes takes) {
    switch (takes) {
    case Takes::Surface: return spellingsOf<Surface>();
    case Takes::Facade: return spellingsOf<Facade>();
    case Takes::Style: return spellingsOf<RenderStyle>();
    case Takes::Body: return spellingsOf<BodyKind>();
    case Takes::Gesture: return spellingsOf<Gesture>();
    case Takes::Activity: return spellingsOf<ActivityKind>();
    case Takes::Shape: return spellingsOf<Shape>();
    case Takes::Finish: return spellingsOf<Finish>();
    case Takes::Posture: return {"sit", "lie", "cycle"};
    case Takes::Side: return {"right", "left"};
    case Takes::Unit: return {"second", "minute", "hour", "day"};
    case Takes::Source:
        return {"author", "plan", "schedule", "need", "reaction", "network", "machine", "tree", "routine"};
    case Takes::Outcome: return {"succeeds", "fails"};
    case Takes::Day: return {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun", "weekday", "weekend", "day"};
    default: return {};
    }
}

/// The scenario's own first, and each part by name.
std::vector<Choice> choicesOf(Declarations declarations) {
    std::ranges::sort(declarations, {},
                      [](const Declared* each) { return std::pair(each->home != Home::Scenario, each->name()); });
    std::vector<Choice> choices;
    for (const Declared* each : declarations) {
        choices.push_back({each->name(), toQt(each->name()), libraryText(each->about())});
    }
    return choices;
}

std::vector<Choice> rolesFor(const Script& script, const Handle& declaration) {
    static const std::map<std::string_view, std::string_view> kAncestors{
        {"prop", "Prop"}, {"props", "Prop"}, {"place", "Place"}, {"door", "Door"},
        {"road", "Road"}, {"path", "Path"},  {"role", "Thing"}};
    const auto found = kAncestors.find(declaration.keyword);
    Declarations roles = withShelf(script, "role");
    std::erase_if(roles, [&](const Declared* role) {
        return !script.isA(role->name(), found == kAncestors.end() ? "Actor" : found->second) ||
               (declaration.keyword == "role" && script.isA(role->name(), declaration.name));
    });
    return choicesOf(std::move(roles));
}

/// For a machine or a tree, or any part of one.
const Declared* diagramOf(const Script& script, const Handle& handle) {
    const Declared* declared = script.find(handle);
    return declared != nullptr ? declared : findPart(script, handle).diagram;
}

std::vector<Choice> statesOf(const Declared* machine) {
    std::vector<Choice> choices;
    for (const Node* state : machine == nullptr ? std::vector<const Node*>() : machine->clauses("state")) {
        choices.push_back({(*state)["name"].text, toQt((*state)["name"].text)});
    }
    return choices;
}

std::vector<Choice> subtreesFor(const Script& script, const Declared* tree) {
    Declarations trees = script.all({kTreeKeyword});
    std::erase(trees, tree);
    return choicesOf(std::move(trees));
}

std::vector<Choice> performersOf(const Script& script, const Handle& action) {
    std::vector<Choice> choices;
    if (const Declared* declared = script.find(action)) {
        for (const Node& part : script.holderOf(*declared, "parts").node->items("parts")) {
            if (const Node* name = part.find("name")) {
                choices.push_back({name->text, toQt(name->text)});
            }
        }
    }
    return choices;
}

} // namespace

std::vector<Choice> Choices::worded(std::span<const std::string_view> names) {
    // The language's own words, listed here so that they are translated.
    [[maybe_unused]] static constexpr std::array kWords{
        QT_TR_NOOP("paving"),   QT_TR_NOOP("floor"),    QT_TR_NOOP("asphalt"),  QT_TR_NOOP("grass"),
        QT_TR_NOOP("gravel"),   QT_TR_NOOP("crossing"), QT_TR_NOOP("water"),    QT_TR_NOOP("plain"),
        QT_TR_NOOP("homes"),    QT_TR_NOOP("shops"),    QT_TR_NOOP("offices"),  QT_TR_NOOP("none"),
        QT_TR_NOOP("person"),   QT_TR_NOOP("vehicle"),  QT_TR_NOOP("prop"),     QT_TR_NOOP("wave"),
        QT_TR_NOOP("talk"),     QT_TR_NOOP("phone"),    QT_TR_NOOP("point"),    QT_TR_NOOP("look"),
        QT_TR_NOOP("sit"),      QT_TR_NOOP("lie"),      QT_TR_NOOP("fall"),     QT_TR_NOOP("cycle"),
        QT_TR_NOOP("carry"),    QT_TR_NOOP("push"),     QT_TR_NOOP("type"),     QT_TR_NOOP("eat"),
        QT_TR_NOOP("drink"),    QT_TR_NOOP("read"),     QT_TR_NOOP("clean"),    QT_TR_NOOP("handshake"),
        QT_TR_NOOP("spray"),    QT_TR_NOOP("reach"),    QT_TR_NOOP("seize"),    QT_TR_NOOP("surrender"),
        QT_TR_NOOP("stagger"),  QT_TR_NOOP("slump"),    QT_TR_NOOP("faint"),    QT_TR_NOOP("kneel"),
        QT_TR_NOOP("examine"),  QT_TR_NOOP("radio"),    QT_TR_NOOP("move"),     QT_TR_NOOP("wait"),
        QT_TR_NOOP("trade"),    QT_TR_NOOP("work"),     QT_TR_NOOP("alarm"),    QT_TR_NOOP("box"),
        QT_TR_NOOP("cylinder"), QT_TR_NOOP("cone"),     QT_TR_NOOP("ball"),     QT_TR_NOOP("foliage"),
        QT_TR_NOOP("matte"),    QT_TR_NOOP("gloss"),    QT_TR_NOOP("glow"),     QT_TR_NOOP("left"),
        QT_TR_NOOP("right"),    QT_TR_NOOP("second"),   QT_TR_NOOP("minute"),   QT_TR_NOOP("hour"),
        QT_TR_NOOP("day"),      QT_TR_NOOP("plan"),     QT_TR_NOOP("schedule"), QT_TR_NOOP("need"),
        QT_TR_NOOP("reaction"), QT_TR_NOOP("network"),  QT_TR_NOOP("routine"),  QT_TR_NOOP("Mon"),
        QT_TR_NOOP("Tue"),      QT_TR_NOOP("Wed"),      QT_TR_NOOP("Thu"),      QT_TR_NOOP("Fri"),
        QT_TR_NOOP("Sat"),      QT_TR_NOOP("Sun"),      QT_TR_NOOP("weekday"),  QT_TR_NOOP("weekend"),
        QT_TR_NOOP("author"),   QT_TR_NOOP("machine"),  QT_TR_NOOP("tree"),     QT_TR_NOOP("succeeds"),
        QT_TR_NOOP("fails"),    QT_TR_NOOP("stoop"),    QT_TR_NOOP("offer"),    QT_TR_NOOP("cheer"),
        QT_TR_NOOP("shaded"),   QT_TR_NOOP("cel"),      QT_TR_NOOP("outline")};
    std::vector<Choice> choices;
    for (const std::string_view name : names) {
        choices.push_back({std::string(name), tr(std::string(name).c_str())});
    }
    return choices;
}

std::vector<Choice> Choices::types(const Script& script, const Field& field) {
    std::vector<Choice> choices{{"Number", tr("a number")}, {"Length", tr("a length")}, {"Duration", tr("a time")}};
    if (field.declaration.keyword == "cost") {
        return choices;
    }
    choices.insert(choices.end(), {{"Speed", tr("a speed")},
                                   {"Angle", tr("an angle")},
                                   {"Mass", tr("a mass")},
                                   {"Truth", tr("yes or no")},
                                   {"Text", tr("a text")},
                                   {"Colour", tr("a colour")},
                                   {"Point", tr("a point")},
                                   {"Destination", tr("a destination")}});
    if (field.slot == "element") {
        choices.clear();
    }
    std::ranges::move(choicesOf(script.all({"role"})), std::back_inserter(choices));
    return choices;
}

std::vector<Choice> Choices::of(Takes takes, const Script& script, const Field& field) {
    switch (takes) {
    case Takes::Role: return rolesFor(script, field.declaration);
    case Takes::Type: return types(script, field);
    case Takes::Need: return choicesOf(withShelf(script, "need"));
    case Takes::State: return statesOf(diagramOf(script, field.declaration));
    case Takes::Subtree: return subtreesFor(script, diagramOf(script, field.declaration));
    case Takes::Way: return choicesOf(script.all({"door", "stairs", "ramp"}));
    case Takes::Schedule: return choicesOf(script.all({"schedule"}));
    case Takes::Performer: return performersOf(script, field.declaration);
    default: return MotorChoices::of(takes, script, field).value_or(worded(wordsFor(takes)));
    }
}

} // namespace troupe
