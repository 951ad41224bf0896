#include "editors/declaration/form_words.h"

#include "core/authoring/calls.h"
#include "core/authoring/signal_sorts.h"
#include "editors/common/wording.h"

namespace troupe {
namespace {

using namespace authoring;

bool isListed(std::string_view item, std::string_view list, char separator) {
    for (std::size_t start = 0; start <= list.size();) {
        const std::size_t end = std::min(list.find(separator, start), list.size());
        if (list.substr(start, end - start) == item) {
            return true;
        }
        start = end + 1;
    }
    return false;
}

bool isAbout(const SlotWords& row, std::string_view group, std::string_view skeleton) {
    return isListed(skeleton, row.skeletons, ';') && (row.groups.empty() || isListed(group, row.groups, ' '));
}

Takes guessFrom(ElementKind kind) {
    switch (kind) {
    case ElementKind::Value:
    case ElementKind::Term:
    case ElementKind::Terms: return Takes::Any;
    case ElementKind::Step:
    case ElementKind::Steps: return Takes::Steps;
    case ElementKind::Change:
    case ElementKind::Changes: return Takes::Effect;
    case ElementKind::Call: return Takes::Call;
    case ElementKind::Name: return Takes::Name;
    default: return Takes::Text;
    }
}

} // namespace

const std::vector<SlotWords>& FormWords::table() {
    static const std::vector<SlotWords> kTable = [] {
        std::vector<SlotWords> rows;
        for (const auto part : {headingWords, diagramWords, stageWords, sceneWords, castingWords, actionWords,
                                occurrenceWords, planWords, motorWords, measureWords}) {
            std::ranges::copy(part(), std::back_inserter(rows));
        }
        return rows;
    }();
    return kTable;
}

const SlotWords* FormWords::find(std::string_view group, std::string_view skeleton, std::string_view slot) {
    const auto found = std::ranges::find_if(
        table(), [&](const SlotWords& row) { return row.slot == slot && isAbout(row, group, skeleton); });
    return found == table().end() ? nullptr : &*found;
}

const SlotWords* FormWords::firstOf(std::string_view group, const Form& form) {
    const std::string skeleton = skeletonOf(form.elements);
    const auto found =
        std::ranges::find_if(table(), [&](const SlotWords& row) { return isAbout(row, group, skeleton); });
    return found == table().end() ? nullptr : &*found;
}

SlotWords FormWords::of(std::string_view group, std::string_view skeleton, const SlotShape& slot) {
    const SlotWords* row = find(group, skeleton, slot.name);
    return row != nullptr ? *row : SlotWords{.slot = slot.name, .takes = guessFrom(slot.kind)};
}

std::size_t FormWords::rankOf(const SlotWords* row) {
    return row == nullptr ? table().size() : static_cast<std::size_t>(row - table().data());
}

QString FormWords::labelOf(std::string_view group, const Form& form) {
    const SlotWords* row = firstOf(group, form);
    return row != nullptr ? text(row->label) : toQt(skeletonOf(form.elements)).replace('_', "…");
}

Sort sortFor(Takes takes, ElementKind kind) {
    static const std::map<Takes, Sort> kSorts{{Takes::Truth, {Kind::Truth}},
                                              {Takes::Number, numberOf()},
                                              {Takes::Length, numberOf(kLength)},
                                              {Takes::Duration, numberOf(kDuration)},
                                              {Takes::Speed, numberOf(kSpeed)},
                                              {Takes::Angle, numberOf(kAngle)},
                                              {Takes::Colour, {Kind::Colour}},
                                              {Takes::Point, {Kind::Point}},
                                              {Takes::Spot, {.kind = Kind::Destination, .several = true}},
                                              {Takes::Places, {Kind::Places, {}, "Place"}},
                                              {Takes::Level, {Kind::Members, {}, "Level"}},
                                              {Takes::Thing, oneOf("Thing")},
                                              {Takes::Actor, {Kind::Members, {}, "Actor"}},
                                              {Takes::Members, {Kind::Members, {}, "Actor"}},
                                              {Takes::Things, {Kind::Members, {}, "Thing"}},
                                              {Takes::Hosts, {Kind::Members, {}, "Thing"}},
                                              {Takes::Carrier, {Kind::Members, {}, "Thing"}},
                                              {Takes::Effect, {Kind::Effect}},
                                              {Takes::Cost, {.kind = Kind::Effect, .costsOnly = true}},
                                              {Takes::Call, {Kind::Call}},
                                              {Takes::EventCall, eventCall()},
                                              {Takes::MotorCall, motorCall()},
                                              {Takes::Decision, decisionStep()},
                                              {Takes::Stimulus, {Kind::EventName}},
                                              {Takes::Action, {Kind::ActionName}},
                                              {Takes::Mover, {Kind::WayOfMoving}},
                                              {Takes::Event, {Kind::EventName}},
                                              {Takes::Trait, {Kind::TraitName}},
                                              {Takes::Constraint, {Kind::ConstraintName}},
                                              {Takes::Rule, {Kind::TrafficRuleName}},
                                              {Takes::AnyRole, {Kind::RoleName}},
                                              {Takes::Steps, {Kind::Step}},
                                              {Takes::Outline, outline()}};
    const auto found = kSorts.find(takes);
    Sort sort = found == kSorts.end() ? Sort{} : found->second;
    sort.several |= kind == ElementKind::Names && namesDeclaration(sort.kind);
    // One or several: a name of any actors will do, and so will a search for one.
    if (takes == Takes::Actor) {
        sort.words = {std::string(kAlsoFound)};
    }
    return sort;
}

} // namespace troupe
