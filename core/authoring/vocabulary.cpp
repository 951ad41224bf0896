#include "core/authoring/vocabulary.h"

#include "core/authoring/calls.h"
#include "core/authoring/diagram/diagram_reading.h"
#include "core/authoring/messages.h"
#include "core/authoring/signal_sorts.h"
#include "core/base/messages.h"
#include "core/stage/traffic_rules.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

Offer offerOf(Section section, const Declared& declared) {
    return {section, messages::kVerbatim(declared.name()), spellName(declared.name()), declared.about()};
}

Section sectionOf(const Declared& declared) {
    static const std::map<std::string_view, Section> kSections{{"actor", Section::Actors},
                                                               {"cast", Section::Groups},
                                                               {"arrivals", Section::Groups},
                                                               {"group", Section::Groups},
                                                               {"role", Section::Roles},
                                                               {"setting", Section::Settings},
                                                               {"prop", Section::Props},
                                                               {"props", Section::Props},
                                                               {"door", Section::Props},
                                                               {"action", Section::Actions},
                                                               {"trait", Section::Traits},
                                                               {"event", Section::Events},
                                                               {"cue", Section::Events},
                                                               {"trigger", Section::Events},
                                                               {"story", Section::Events},
                                                               {"cost", Section::Costs},
                                                               {"constraint", Section::Constraints}};
    const auto found = kSections.find(declared.keyword());
    return found == kSections.end() ? Section::Places : found->second;
}

class NameList {
public:
    NameList(const Script& script, const Sort& wanted, const Viewpoint& viewpoint)
        : script_(script), wanted_(wanted), viewpoint_(viewpoint) {}

    std::vector<Offer> gather() && {
        switch (wanted_.kind) {
        case Kind::TraitName: addDeclarations(script_.all({"trait"})); break;
        case Kind::ActionName:
            addDeclarations(script_.all({"action"}));
            addNamedNodes();
            break;
        case Kind::EventName: addDeclarations(script_.all({"event", "cue", "trigger", "story"})); break;
        case Kind::RoleName: addRoles(); break;
        case Kind::ConstraintName: addDeclarations(script_.all({"constraint"})); break;
        case Kind::CostName: addDeclarations(script_.all({"cost"})); break;
        case Kind::WayOfMoving: addWaysOfMoving(); break;
        case Kind::TrafficRuleName: addTrafficRules(); break;
        case Kind::Effect: addDoorEffects(); break;
        case Kind::MemberName:
        case Kind::Call:
        case Kind::Fact:
        case Kind::Step: break;
        default: changing() && isAtEveryTick(viewpoint_) ? addAdverbs() : addValues();
        }
        return std::move(offers_);
    }

private:
    [[nodiscard]] bool changing() const {
        return wanted_.kind == Kind::Changeable || wanted_.kind == Kind::ChangeableNumber;
    }

    void add(const Sort& sort, Offer offer) {
        if (!changing() && fits(script_, sort, wanted_)) {
            offers_.push_back(std::move(offer));
        }
    }

    void addDeclarations(const Declarations& declarations) {
        for (const Declared* each : declarations) {
            offers_.push_back(offerOf(sectionOf(*each), *each));
        }
    }

    /// For `is doing Patrol.Resting`.
    void addNamedNodes() {
        for (const Declared* diagram : wanted_.words == doingSort().words ? allDiagrams(script_) : Declarations()) {
            for (const OpenedPart& part : openDiagram(*diagram).parts) {
                if (const std::string name = part.name(); !name.empty()) {
                    offers_.push_back({Section::Actions,
                                       messages::kPhraseMetricOf(messages::kVerbatim(diagram->name()), name),
                                       spellName(diagram->name()).append(".").append(spellName(name))});
                }
            }
        }
    }

    void addRoles() {
        Declarations roles = script_.all({"role"});
        std::erase_if(roles, [this](const Declared* role) {
            return !wanted_.role.empty() && !script_.isA(role->name(), wanted_.role);
        });
        addDeclarations(roles);
    }

    void addWaysOfMoving() {
        Declarations actions = script_.all({"action"});
        std::erase_if(actions, [this](const Declared* action) {
            const std::vector<Node>& parameters = script_.holderOf(*action, "parameters").node->items("parameters");
            const Node* type = parameters.empty() ? nullptr : parameters.front().find("type");
            return type == nullptr || type->text != "Destination" ||
                   std::any_of(parameters.begin() + 1, parameters.end(),
                               [](const Node& each) { return each.find("default") == nullptr; });
        });
        addDeclarations(actions);
    }

    void addDoorEffects() {
        for (const Declared* door :
             wanted_.costsOnly || isAtEveryTick(viewpoint_) ? Declarations() : script_.all({"door"})) {
            const Message open = messages::kPhraseMetricOf(door->name(), "open");
            const std::string change = spellName(door->name()) + ".open = ";
            offers_.push_back(
                {Section::Props, messages::kPhraseBecomes(open, messages::kPhraseNo()), change + "false"});
            offers_.push_back(
                {Section::Props, messages::kPhraseBecomes(open, messages::kPhraseYes()), change + "true"});
        }
    }

    void addTrafficRules() {
        for (const std::string_view rule : namesOf(TrafficRule{})) {
            offers_.push_back({Section::Values, messages::kVerbatim(rule), std::string(rule)});
        }
    }

    /// All that a motor can change, and only by giving it another value.
    void addAdverbs() {
        for (const DeclaredMetric& each : signalsOf(script_, viewpoint_.role)) {
            if (wanted_.kind == Kind::Changeable && each.clause->text == "adverb") {
                offers_.push_back({Section::Metrics, messages::kVerbatim(each.name()), spellName(each.name())});
            }
        }
    }

    void addValues() {
        for (const std::string& word : wanted_.kind == Kind::Members ? std::vector<std::string>() : wanted_.words) {
            offers_.push_back({Section::Values, messages::kVerbatim(word), spellText(word)});
        }
        for (const Variable& variable : viewpoint_.variables) {
            if (!variable.name.empty()) {
                add(variable.sort, {Section::AtHand, messages::kVerbatim(variable.name), spellName(variable.name)});
            }
        }
        if (!viewpoint_.role.empty()) {
            add(oneOf(viewpoint_.role), {Section::AtHand, messages::kPhraseSelf(), "self"});
        }
        addMetrics(viewpoint_.role, {});
        add(numberOf(kDuration), {Section::AtHand, messages::kPhraseNow(), "now"});
        for (const Variable& variable : viewpoint_.variables) {
            addMetrics(variable.sort.several ? std::string() : variable.sort.role, variable.name);
        }
        for (const Declared* each : script_.all({"actor", "cast", "arrivals", "group", "place", "path", "road", "level",
                                                 "door", "prop", "props", "role", "setting"})) {
            const Sort sort = sortOf(script_, *each);
            add(sort, offerOf(sectionOf(*each), *each));
            addMetrics(sort.several ? std::string() : sort.role, each->name());
        }
        add({Kind::Truth}, {Section::Values, messages::kPhraseYes(), "true"});
        add({Kind::Truth}, {Section::Values, messages::kPhraseNo(), "false"});
        if (wanted_.kind == Kind::Thing) {
            add(oneOf({}), {Section::Searches, messages::kPhraseNobody(), "nobody"});
        }
    }

    /// Those of the role's metrics and needs that fit, as one's own.
    const std::vector<Offer>& metricsFitting(const std::string& role) {
        const auto [entry, isNew] = metrics_.try_emplace(role);
        if (!isNew || wanted_.kind == Kind::Members) {
            return entry->second;
        }
        const auto suits = [this](const Sort& sort) {
            return changing() ? wanted_.kind == Kind::Changeable || sort.kind == Kind::Number
                              : sort.kind != Kind::Any && fits(script_, sort, wanted_);
        };
        if (wanted_.costsOnly) {
            entry->second = wanted_.kind == Kind::ChangeableNumber ? costsFitting(role) : std::vector<Offer>();
            return entry->second;
        }
        if (script_.isA(role, "Actor") && suits(numberOf())) {
            for (const Declared* need : script_.all({"need"})) {
                entry->second.push_back(offerOf(Section::Needs, *need));
            }
        }
        std::vector<DeclaredMetric> metrics = metricsOf(script_, role);
        if (!changing()) {
            std::ranges::copy(signalsOf(script_, role), std::back_inserter(metrics));
        }
        std::ranges::stable_partition(metrics, [](const auto& each) { return each.role->home == Home::Scenario; });
        for (const DeclaredMetric& metric : metrics) {
            if (!(changing() && metric.derived()) && suits(sortOf(script_, metric))) {
                entry->second.push_back(
                    {Section::Metrics, messages::kVerbatim(metric.name()), spellName(metric.name())});
            }
        }
        for (const auto& [name, sort] :
             {std::pair{"pace", numberOf(kSpeed)}, {"clearance", numberOf(kLength)}, {"contact", oneOf("Thing")}}) {
            const bool hasIt = sort == numberOf(kSpeed) ? script_.isA(role, "Actor")
                                                        : isAtEveryTick(viewpoint_) && script_.isA(role, "Person");
            if (hasIt && !changing() && suits(sort)) {
                entry->second.push_back({Section::Metrics, messages::kVerbatim(name), name});
            }
        }
        if (!changing()) {
            std::ranges::move(costsFitting(role), std::back_inserter(entry->second));
        }
        return entry->second;
    }

    [[nodiscard]] std::vector<Offer> costsFitting(const std::string& role) const {
        std::vector<Offer> costs;
        for (const Declared* cost : script_.isA(role, "Actor") ? script_.all({"cost"}) : Declarations()) {
            if (changing() || fits(script_, sortOf(script_, *cost), wanted_)) {
                costs.push_back(offerOf(Section::Costs, *cost));
            }
        }
        return costs;
    }

    void addMetrics(const std::string& role, const std::string& owner) {
        for (const Offer& own : metricsFitting(role)) {
            offers_.push_back(owner.empty() ? own
                                            : Offer{Section::MetricsOfOthers,
                                                    owner == "it" ? messages::kPhraseItsMetric(own.wording)
                                                                  : messages::kPhraseMetricOf(owner, own.wording),
                                                    spellName(owner) + "." + own.text, own.about});
        }
    }

    const Script& script_;
    const Sort& wanted_;
    const Viewpoint& viewpoint_;
    std::map<std::string, std::vector<Offer>> metrics_;
    std::vector<Offer> offers_;
};

/// Nothing for one whom the script cannot name, such as somebody who has arrived.
std::optional<Offer> offerOfThing(const Script& script, const std::string& name, const Sort& wanted) {
    const std::size_t bracket = script.value(name) != nullptr ? name.size() : std::min(name.rfind('['), name.size());
    const Declared* declared = script.value(name.substr(0, bracket));
    const std::string index = name.substr(bracket);
    if (declared == nullptr || (declared->keyword() == "arrivals" && !wanted.several)) {
        return std::nullopt;
    }
    Sort sort = sortOf(script, *declared);
    if (wanted.kind == Kind::Thing && wanted.several) {
        const Declared* crowd = sort.several ? declared : script.find({"role", sort.role});
        sort.several = true;
        return crowd != nullptr && fits(script, sort, wanted) ? std::optional(offerOf(sectionOf(*crowd), *crowd))
                                                              : std::nullopt;
    }
    sort.several = false;
    const bool hasNoNumber = index.find('.') != std::string::npos || declared->node->find("host") != nullptr ||
                             declared->keyword() == "arrivals";
    if (hasNoNumber || !fits(script, sort, wanted)) {
        return std::nullopt;
    }
    return Offer{sectionOf(*declared), messages::kVerbatim(name), spellName(declared->name()) + index};
}

/// The role that a step of the language is for. Empty if any can take it.
std::string_view performerOf(const Node& step) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> forms) {
        return step.kind == NodeKind::Form && std::ranges::count(forms, step.text) > 0;
    };
    if (isOneOf({"drive", "drive off", "run into"})) {
        return "Vehicle";
    }
    return isOneOf({"walk", "pass", "keep up", "march", "line up", "get on", "get off", "fall off", "pick up",
                    "put down", "grip"})
               ? "Person"
               : "";
}

/// Whether it measures from the actor, or leaves the actor out.
bool needsSelf(const Node& shape) {
    const bool hasNoCentre = shape.find("radius") != nullptr && shape.find("centre") == nullptr;
    return shape.kind == NodeKind::Query && (shape.text == "nearest" || shape.text == "another" || hasNoCentre);
}

} // namespace

std::vector<Offer> Vocabulary::namesFor(const Sort& wanted, const Viewpoint& viewpoint) const {
    return NameList(script_, wanted, viewpoint).gather();
}

std::vector<Offer> Vocabulary::offersFor(const StageHit& hit, const Sort& wanted) const {
    std::vector<Offer> offers;
    for (const std::string& name : hit.names) {
        std::optional<Offer> offer = offerOfThing(script_, name, wanted);
        if (offer && std::ranges::count(offers, offer->text, &Offer::text) == 0) {
            offers.push_back(std::move(*offer));
        }
    }
    if (hit.point && fits(script_, {Kind::Point}, wanted)) {
        const std::string level = hit.level.empty() ? "" : ", " + spellName(hit.level);
        const std::string point =
            "(" + formatNumber(hit.point->x, 1) + ", " + formatNumber(hit.point->y, 1) + level + ")";
        offers.push_back({Section::Values, messages::kPhrasePoint(point), point});
    }
    return offers;
}

bool Vocabulary::suits(const Pattern& pattern, const Sort& wanted, const Viewpoint& viewpoint) const {
    const Kind kind = pattern.gives.kind;
    const bool isDeed = kind == Kind::Step || kind == Kind::Call || kind == Kind::Effect;
    if (wanted.kind == Kind::Changeable || wanted.kind == Kind::ChangeableNumber) {
        return pattern.shape.kind == NodeKind::Member && !wanted.costsOnly && !isAtEveryTick(viewpoint) &&
               (wanted.kind == Kind::Changeable || kind == Kind::Number);
    }
    if (pattern.declared == nullptr && pattern.shape.kind == NodeKind::Call &&
        isFilter(pattern.shape.children.front().text) && !isAtEveryTick(viewpoint)) {
        return false;
    }
    if (wanted.kind == Kind::Members && std::ranges::count(wanted.words, kAlsoFound) > 0) {
        return kind == Kind::Thing && pattern.shape.kind == NodeKind::Query && !needsSelf(pattern.shape);
    }
    const bool wantsDeed = wanted.kind == Kind::Step || wanted.kind == Kind::Call || wanted.kind == Kind::Effect ||
                           wanted.kind == Kind::Fact;
    if ((isDeed && wanted.kind == Kind::Any) || (wantsDeed && kind == Kind::Any) ||
        !fits(script_, pattern.gives, wanted)) {
        return false;
    }
    if (isDeed && !(wanted.words.empty() && pattern.gives.words.empty())) {
        return !wanted.words.empty() && pattern.declared != nullptr &&
               pattern.declared->keyword() == wanted.words.front();
    }
    // Only plain values are listed for chance to choose among.
    if (kind == Kind::Any && pattern.declared == nullptr && wanted.kind != Kind::Number && wanted.kind != Kind::Text &&
        wanted.kind != Kind::Colour && wanted.kind != Kind::Any) {
        return false;
    }
    if (wanted.kind == Kind::Members || wanted.kind == Kind::MemberName || namesDeclaration(wanted.kind) ||
        (viewpoint.certain &&
         (pattern.wording.id == messages::kPhraseChance.id || pattern.shape.kind == NodeKind::Member))) {
        return false;
    }
    if (const std::string_view performer = performerOf(pattern.shape); !performer.empty() && !viewpoint.role.empty()) {
        return script_.isA(viewpoint.role, performer);
    }
    if (kind != Kind::Call || viewpoint.role.empty()) {
        return !viewpoint.role.empty() || !needsSelf(pattern.shape);
    }
    const std::vector<Node>& parts = script_.holderOf(*pattern.declared, "parts").node->items("parts");
    return script_.isA(viewpoint.role, parts.empty() ? "Person" : parts.front()["role"].text);
}

Sort Vocabulary::sortOf(std::string_view expression, const Viewpoint& viewpoint) const {
    const Snippet snippet(Kind::Any, expression);
    return snippet.root() == nullptr ? Sort{} : authoring::sortOf(script_, viewpoint, *snippet.root());
}

std::optional<Message> wordingOfName(const Node& node) {
    static const std::map<std::string_view, const Wording*> kWords{{"self", &messages::kPhraseSelf},
                                                                   {"now", &messages::kPhraseNow},
                                                                   {"nobody", &messages::kPhraseNobody},
                                                                   {"true", &messages::kPhraseYes},
                                                                   {"false", &messages::kPhraseNo}};
    if (isName(node)) {
        return messages::kVerbatim(node.text);
    }
    if (node.kind == NodeKind::Member && node.children[0].text == "it") {
        return messages::kPhraseItsMetric(node.children[1].text);
    }
    if (node.kind == NodeKind::Member) {
        const std::optional<Message> owner = wordingOfName(node.children[0]);
        return owner ? std::optional(messages::kPhraseMetricOf(*owner, node.children[1].text)) : std::nullopt;
    }
    if (node.kind != NodeKind::Operation) {
        return std::nullopt;
    }
    if (node.text == "[]" && isName(node.children[0]) && node.children[1].kind == NodeKind::Number) {
        return messages::kVerbatim(node.children[0].text + "[" + formatNumber(node.children[1].quantity.value) + "]");
    }
    const auto found = kWords.find(node.text);
    return found == kWords.end() ? std::nullopt : std::optional((*found->second)());
}

bool canBePicked(const Sort& wanted) {
    return wanted.kind == Kind::Thing || wanted.kind == Kind::Point || wanted.kind == Kind::Destination ||
           wanted.kind == Kind::Places || wanted.kind == Kind::Members || wanted.kind == Kind::Any;
}

} // namespace troupe::authoring
