#include "core/authoring/preview/preview_scene.h"

#include "core/authoring/actors/profile.h"
#include "core/authoring/preview/preview_casting.h"
#include "core/authoring/signal_sorts.h"
#include "core/authoring/snippet.h"
#include "core/scenario/text_tools.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace troupe::authoring {
namespace {

using Purpose = Knob::Purpose;

// No bare name has a space, so these cannot clash with the author's or be hidden by a metric.
constexpr const char* kHeight = "preview height";
constexpr const char* kSpeedOfGait = "preview speed";
constexpr const char* kDistance = "preview distance";
constexpr const char* kTime = "preview time";
constexpr const char* kForced = "preview forced";

/// As a script spells it.
std::string spell(Quantity quantity) {
    const std::string unit = formatUnit(quantity.dimension);
    const double number = quantity.value * std::pow(toDegrees({1}), quantity.dimension.angle);
    return formatNumber(number, 4) + (unit.empty() ? "" : " " + unit);
}

/// The first number within the node that measures that.
std::optional<Quantity> numberIn(const Node& node, Dimension dimension) {
    if (node.kind == NodeKind::Number && node.quantity.dimension == dimension) {
        return node.quantity;
    }
    for (const Node& child : node.children) {
        if (const auto found = numberIn(child, dimension)) {
            return Quantity{node.text == "negative" ? -found->value : found->value, dimension};
        }
    }
    return std::nullopt;
}

Quantity typical(Dimension dimension) {
    return {dimension == kDuration || dimension == kSpeed ? 3 : dimension == kAngle ? kPi / 6 : 1, dimension};
}

std::string rangeAround(Quantity usual) {
    const double most = 3 * std::max(std::abs(usual.value), usual.value == 0 ? typical(usual.dimension).value : 0);
    const bool isSigned = usual.value < 0 || usual.dimension == kAngle;
    return "from " + spell({isSigned ? -most : 0, usual.dimension}) + " to " + spell({most, usual.dimension});
}

std::string traitsOf(const Declared& declared) {
    const Node* traits = declared.node->find("traits");
    return traits == nullptr ? std::string() : declared.spelling(*traits);
}

std::string valuesOf(const Declared& declared) {
    std::string text;
    for (const Node* clause : declared.clauses("set")) {
        text.append(declared.spelling(*clause)).append("\n");
    }
    return text;
}

class SceneWriter {
public:
    /// `subject` is null for a gait.
    SceneWriter(const Script& script, const PreviewOrder& order, const Declared* subject)
        : script_(script), order_(order), subject_(subject), standIns_(script, spellName(kDistance)) {}

    PreviewScene write() {
        uses_ = subject_ == nullptr ? Declarations() : withAllNamed(script_, {subject_});
        castBody();
        const std::string step = subject_ == nullptr ? gaitStep() : subjectStep();
        for (const std::string& role : rolesSought(script_, uses_)) {
            const auto isOne = [&](const Declared* each) {
                return isStaged(*each) && script_.isA(script_.roleOf(*each), role);
            };
            if (!standIns_.has(role) && std::ranges::none_of(uses_, isOne)) {
                addStandIn(role, role, false);
            }
        }
        const std::string values = bodyValues();
        for (const Declared* each : withAllNamed(script_, roots_)) {
            copy(*each);
        }
        if (standIns_.usesDistance()) {
            const bool walksUp = subject_ != nullptr && subject_->keyword() == "action";
            addKnob({Purpose::Distance, {}, kDistance, walksUp ? "2 m" : "0.8 m"}, "from 0.4 m to 6 m");
        }
        const std::string performer = spellName(scene_.performer);
        text_ += standIns_.text() + "actor " + performer + ": " + spellName(scene_.roles.front().role) +
                 " at (0, 0) facing 0 deg { " + values + " routine wait 1 h }\n";
        text_ += step.empty() ? "" : "cue \"preview cue\" { at 0.5 s " + performer + " does " + step + " }\n";
        scene_.text = std::string("scenario \"Preview\" { lasts ") +
                      (subject_ == nullptr || step.empty() ? "10" : "20") + " s }\n" + libraries() +
                      "ground \"preview floor\" { area rectangle((-90, -90), (90, 90)) }\n" + text_;
        std::ranges::stable_sort(scene_.knobs, {}, &Knob::purpose);
        return std::move(scene_);
    }

private:
    [[nodiscard]] std::string libraries() const {
        std::set<std::string> names;
        for (const Declared* each : withAllNamed(script_, roots_)) {
            if (each->home == Home::Library || each->home == Home::Shelf) {
                names.insert(each->library());
            }
        }
        std::string text;
        for (const std::string& name : names) {
            text.append("use ").append(name).append("\n");
        }
        return text;
    }

    void need(const std::string& role) {
        if (const Declared* declared = script_.find({"role", role});
            declared != nullptr && std::ranges::count(roots_, declared) == 0) {
            roots_.push_back(declared);
        }
    }

    /// Returns the script that reads it.
    std::string addKnob(Knob knob, const std::string& clauses) {
        text_ += "setting " + spellName(knob.setting) + " = " + knob.usual + " { " + clauses + " }\n";
        return spellName(scene_.knobs.emplace_back(std::move(knob)).setting);
    }

    /// For a value of the author's, which may be absent or a formula. Empty if no control can set one of its sort.
    std::string addKnob(Purpose purpose, const std::string& name, const Sort& sort, const Declared& owner,
                        const Node* value) {
        Knob knob{purpose, name, purpose == Purpose::Setting ? name : name + " of " + owner.name()};
        const bool isPlain = value != nullptr && (value->children.empty() || value->text == "negative");
        if (isPlain && owner.editable()) {
            knob.source = value->range;
        }
        const std::string about =
            "about " + spellText(purpose == Purpose::Setting && !owner.about().empty() ? owner.about() : name);
        if (sort.kind == Kind::Number) {
            const Dimension dimension = sort.dimension.value_or(Dimension{});
            const Quantity usual = (value == nullptr ? std::nullopt : numberIn(*value, dimension))
                                       .value_or(isPlain ? Quantity{0, dimension} : typical(dimension));
            knob.usual =
                isPlain && value->kind == NodeKind::Number && usual.value != 0 ? owner.spelling(*value) : spell(usual);
            return addKnob(std::move(knob), about + " " + rangeAround(usual));
        }
        if (sort.kind != Kind::Truth && sort.kind != Kind::Text) {
            return {};
        }
        knob.usual = isPlain ? owner.spelling(*value) : sort.kind == Kind::Truth ? "true" : spellText(name);
        return addKnob(std::move(knob), about);
    }

    void castBody() {
        const std::string wanted = subject_ == nullptr ? "Person" : performingRole(script_, *subject_);
        const std::string& role =
            scene_.roles
                .emplace_back(castingFor(script_, script_.isA(wanted, "Person") ? wanted : "Person", order_.body, {}))
                .role;
        const Node* who = subject_ == nullptr ? nullptr : subject_->node->find("who");
        const auto isBearer = [&](const Declared* each) {
            const bool isOneOfThem = script_.roleOf(*each) == role && !mentions(*subject_->node, each->name());
            return each->keyword() == "actor" && (each->name() == who->text || isOneOfThem);
        };
        const auto bearer = who == nullptr ? uses_.end() : std::ranges::find_if(uses_, isBearer);
        self_ = bearer == uses_.end() ? nullptr : *bearer;
        scene_.performer = self_ != nullptr ? self_->name() : script_.freshName("Performer");
        roots_ = uses_;
        need(role);
    }

    /// The clauses that give the performer its height, its adverbs and, for a gait, its speed.
    std::string bodyValues() {
        const Declared* role = script_.find({"role", scene_.roles.front().role});
        const Snippet height(Kind::Any, startingValue(script_, *role, "height").text);
        const auto usual = height.root() == nullptr ? std::nullopt : numberIn(*height.root(), kLength);
        const double metres = usual && usual->value >= 0.8 && usual->value <= 2.2 ? usual->value : 1.72;
        std::string text =
            "height = " + addKnob({Purpose::Height, {}, kHeight, spell({metres, kLength})}, "from 0.8 m to 2.2 m") +
            "\n";
        std::set<std::string> given{"height"};
        for (const Declared* each : script_.lineage(*role)) {
            for (const Node* adverb : each->clauses("adverb")) {
                const std::string& name = (*adverb)["name"].text;
                const Node& value = (*adverb)["value"];
                const auto reads = [&](const Declared* user) {
                    return user->keyword() != "role" && mentions(*user->node, name);
                };
                if (std::ranges::any_of(uses_, reads) && given.insert(name).second) {
                    const std::string knob =
                        addKnob(Purpose::Adverb, name, sortOf(script_, {each->name()}, value), *each, &value);
                    text.append(knob.empty() ? "" : spellName(name).append(" = ").append(knob).append("\n"));
                }
            }
        }
        for (const Node* clause : self_ == nullptr ? std::vector<const Node*>() : self_->clauses("set")) {
            text.append(
                given.contains((*clause)["change"].children.front().text) ? "" : self_->spelling(*clause).append("\n"));
        }
        return text + (order_.subject == kPosedGait ? "speed = max(1 cm/s, " + spellName(kSpeedOfGait) + ")\n" : "");
    }

    std::string gaitStep() {
        const std::string speed = addKnob({Purpose::Speed, {}, kSpeedOfGait, "1.3 m/s"}, "from 0 m/s to 6 m/s");
        if (order_.subject == kPosedGait) {
            return "if " + speed + " > 0 then walk to (85, 0)";
        }
        text_ += "motor \"preview gait\" for " + spellName(scene_.performer) + " { goes ahead at " + speed + " }\n";
        return {};
    }

    /// Returns its name, as a script spells it.
    std::string addStandIn(const std::string& name, const std::string& wanted, bool several) {
        const auto wish = order_.standIns.find(name);
        RoleChoice choice = castingFor(script_, wanted, wish == order_.standIns.end() ? "" : wish->second, uses_);
        choice.name = name;
        const std::string own = "the " + name;
        need(choice.role);
        standIns_.add(own, choice.role, several && !script_.isA(choice.role, "Place") ? 1 : 0, {},
                      choice.role == "Person" ? "top = \"#e08a3c\"" : "");
        scene_.roles.push_back(std::move(choice));
        return spellName(own);
    }

    std::string argumentFor(const Declared& owner, const Node& parameter, const Sort& sort) {
        const std::string& name = parameter["name"].text;
        const Node* usual = parameter.find("default");
        switch (sort.kind) {
        case Kind::Thing: return addStandIn(name, sort.role, sort.several);
        case Kind::Colour: return usual == nullptr ? spellText("#c0503c") : owner.spelling(*usual);
        case Kind::Point:
        case Kind::Destination:
            return sort.kind == Kind::Point && sort.several ? "circle((4, 0), 2 m)" : standIns_.nextSpot(1);
        default: return addKnob(Purpose::Parameter, name, sort, owner, usual);
        }
    }

    /// Empty for a motor that always runs.
    std::string subjectStep() {
        if (subject_->node->find("who") != nullptr) {
            return {};
        }
        std::string arguments;
        const auto add = [&](const std::string& argument) {
            arguments.append(arguments.empty() ? "" : ", ").append(argument);
        };
        const Declared& owner = script_.holderOf(*subject_, "parameters");
        const std::vector<Variable> parameters = parametersOf(owner);
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            add(argumentFor(owner, owner.node->items("parameters")[index], parameters[index].sort));
        }
        const std::vector<Node>& parts = script_.holderOf(*subject_, "parts").node->items("parts");
        for (std::size_t index = 1; index < parts.size(); ++index) {
            const Node* name = parts[index].find("name");
            add(addStandIn((name != nullptr ? *name : parts[index]["role"]).text, parts[index]["role"].text, false));
        }
        const std::string call = spellName(subject_->name()) + (arguments.empty() ? "" : "(" + arguments + ")");
        return subject_->keyword() == "action"
                   ? call
                   : "run " + call + " for " + addKnob({Purpose::Time, {}, kTime, "3 s"}, "from 0.2 s to 12 s");
    }

    void copySetting(const Declared& setting) {
        const Node& value = (*setting.node)["value"];
        if (value.kind == NodeKind::Number && setting.node->clause("from") == nullptr) {
            addKnob(Purpose::Setting, setting.name(), sortOf(script_, setting), setting, &value);
            return;
        }
        scene_.knobs.push_back({Purpose::Setting, setting.name(), setting.name(), setting.spelling(value),
                                setting.editable() ? std::optional(value.range) : std::nullopt});
        text_ += setting.spelling(*setting.node) + "\n";
    }

    void copyStaged(const Declared& piece) {
        constexpr double kMostMembers = 24;
        const Node* count = piece.node->find("count");
        const bool several = count != nullptr || piece.keyword() == "arrivals";
        const double members = count != nullptr && count->kind == NodeKind::Number ? count->quantity.value : 3;
        standIns_.add(piece.name(), script_.roleOf(piece),
                      several ? static_cast<std::size_t>(std::clamp(members, 1.0, kMostMembers)) : 0, traitsOf(piece),
                      valuesOf(piece));
    }

    /// What makes the subject a motor of the performer's, and one that can be made active at will.
    std::vector<TextEdit> editsToSubject() {
        std::vector<TextEdit> edits;
        if (const Node* who = subject_->node->find("who")) {
            edits.push_back({who->range, spellName(scene_.performer)});
        }
        if (const Node* activation = subject_->node->clause("activation")) {
            const Node& value = (*activation)["value"];
            const std::string forced = addKnob({Purpose::Forced, {}, kForced, "true"}, {});
            const std::string own = "(" + subject_->spelling(value) + ")";
            const bool isTruth = sortOf(script_, viewpointOfMotor(script_, *subject_), value).kind == Kind::Truth;
            edits.push_back({activation->range,
                             "activation " + (isTruth ? forced + " or " + own
                                                      : "max(if " + forced + " then 1 otherwise 0, " + own + ")")});
        }
        return edits;
    }

    void copyDeclaration(const Declared& declared) {
        std::vector<TextEdit> edits = &declared == subject_ ? editsToSubject() : std::vector<TextEdit>();
        if (declared.home != Home::Scenario && edits.empty()) {
            return;
        }
        for (const Node& clause : declared.node->items("block")) {
            if (isLeftOut(declared, clause)) {
                edits.push_back({clause.range, {}});
            }
        }
        const std::uint32_t start = declared.node->range.begin;
        for (TextEdit& edit : edits) {
            edit.range = {edit.range.begin - start, edit.range.end - start};
        }
        text_ += applyEdits(declared.spelling(*declared.node), std::move(edits)) + "\n";
    }

    void copy(const Declared& declared) {
        if (declared.keyword() == "setting") {
            copySetting(declared);
        } else if (declared.keyword() == "cue" || declared.keyword() == "trigger") {
            text_ += "event " + spellName(declared.name()) + "\n";
        } else if (!isStaged(declared)) {
            copyDeclaration(declared);
        } else if (&declared != self_) {
            copyStaged(declared);
        }
    }

    const Script& script_;
    const PreviewOrder& order_;
    const Declared* subject_;
    /// The actor that a motor is for, whom the performer then is.
    const Declared* self_ = nullptr;
    /// What the subject needs, and that with the roles that were chosen.
    Declarations uses_;
    Declarations roots_;
    StandIns standIns_;
    std::string text_;
    PreviewScene scene_;
};

} // namespace

bool canBePreviewed(const Script& script, const Declared& declared) {
    if (declared.keyword() != "action" && declared.keyword() != "motor") {
        return false;
    }
    const std::string role = performingRole(script, declared);
    return script.isA(role, "Person") || script.isA("Person", role);
}

PreviewScene previewOf(const Script& script, const PreviewOrder& order) {
    const Declared* subject = script.find(order.subject);
    if (order.subject != kPosedGait && order.subject != kSimulatedGait &&
        (subject == nullptr || !canBePreviewed(script, *subject))) {
        return {};
    }
    if (subject == nullptr || subject->home != Home::Shelf) {
        return SceneWriter(script, order, subject).write();
    }
    const SourceFile& source = script.tree().source;
    const Script widened({source.name, source.text + "\nuse " + subject->library() + "\n"});
    return SceneWriter(widened, order, widened.find(order.subject)).write();
}

} // namespace troupe::authoring
