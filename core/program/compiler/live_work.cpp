#include "core/program/compiler/live_work.h"

#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/directing.h"
#include "core/program/compiler/live_work_messages.h"
#include "core/program/compiler/signal_messages.h"
#include "core/scenario/keep_text.h"
#include "core/take/key_holds.h"

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

constexpr Colour kUsualInk{0x1f, 0x23, 0x30};
constexpr Colour kUsualPaper{0xf8, 0xf5, 0xee};
constexpr Quantity kFewestBands{2};
constexpr Quantity kMostBands{8};
constexpr Quantity kWidestLine{12};

/// Leaves `value` as it is without the clause, or after an error in it.
template <typename Value>
void readClause(const Declaration& declaration, std::string_view form, Value& value, const auto& read) {
    if (const Node* node = valueOf(*declaration.node, form)) {
        value = read(*node).value_or(value);
    }
}

std::optional<KeyHold> readHold(Context& context, const Node& form, const std::string& actor, std::string_view key) {
    ConstantReader reader(context, kScenarioFile);
    const std::optional<Ticks> from = readMoment(reader, form["from"]);
    const std::optional<Ticks> until = readMoment(reader, form["to"]);
    if (from && until && *until <= *from) {
        context.error({kScenarioFile, form["to"].range}, messages::kHoldEndsFirst(*from));
        return std::nullopt;
    }
    return from && until ? std::optional(KeyHold{actor, std::string(key), *from, *until}) : std::nullopt;
}

/// Nothing but a warning if it is nobody, so that deleting an actor who was once steered leaves a scene that runs.
std::string steeredActor(Context& context, const Node& who) {
    const std::optional<std::string> name = keptName(who);
    const Casting* casting = name ? castingNamedBy(context, kScenarioFile, who) : nullptr;
    if (casting == nullptr || casting->kind != ThingKind::Actor ||
        casting->members.valid() == (casting->name == *name)) {
        context.warn({kScenarioFile, who.range}, messages::kSteersNobody(context.spelling(kScenarioFile, who)));
        return {};
    }
    return *name;
}

void readStretch(Context& context, const Node& declaration, KeyHolds& holds) {
    const std::string actor = steeredActor(context, declaration["who"]);
    const std::optional<KeyHold> stretch = readHold(context, declaration, actor, kSteeringKey);
    if (!stretch || actor.empty()) {
        return;
    }
    KeyHolds own{*stretch};
    for (const Node& clause : declaration.items("block")) {
        const std::optional<KeyHold> hold =
            clause.text == "holds" ? readHold(context, clause, actor, clause["key"].text) : std::nullopt;
        if (!hold) {
            continue;
        }
        if (!isKeyName(hold->key)) {
            context.error(
                {kScenarioFile, clause["key"].range},
                withSuggestion(messages::kUnknownKey(hold->key, listOf(namedKeys())), hold->key, namedKeys()));
        } else if (hold->from < stretch->from || hold->until > stretch->until) {
            context.warn({kScenarioFile, clause.range}, messages::kHoldOutside(stretch->from, stretch->until));
        }
        own.push_back(*hold);
    }
    std::ranges::move(clipped(std::move(own), stretch->from, stretch->until), std::back_inserter(holds));
}

} // namespace

void defineLook(Context& context, Declaration& declaration) {
    ConstantReader reader(context, declaration.file);
    RenderLook look{.name = declaration.name, .ink = kUsualInk, .paper = kUsualPaper};
    readClause(declaration, "style", look.style, [&](const Node& node) { return reader.choice<RenderStyle>(node); });
    readClause(declaration, "from", look.from, [&](const Node& node) { return readMoment(reader, node); });
    readClause(declaration, "line", look.lineWidth,
               [&](const Node& node) { return reader.numberBetween(node, {}, kWidestLine); });
    readClause(declaration, "ink", look.ink, [&](const Node& node) { return reader.colour(node); });
    readClause(declaration, "paper", look.paper, [&](const Node& node) { return reader.colour(node); });
    readClause(declaration, "bands", look.bands, [&](const Node& node) -> std::optional<int> {
        const std::optional<double> bands = reader.numberBetween(node, kFewestBands, kMostBands);
        if (bands && *bands != std::floor(*bands)) {
            context.error({declaration.file, node.range}, messages::kBandsNotWhole());
        }
        return bands ? std::optional(static_cast<int>(*bands)) : std::nullopt;
    });
    std::vector<RenderLook>& looks = context.program.header.layout.looks;
    const auto later = std::ranges::lower_bound(looks, look.from, {}, &RenderLook::from);
    if (later != looks.end() && later->from == look.from) {
        context.error(declaration.origin(), messages::kLookTwice(later->name, look.from));
    } else {
        looks.insert(later, std::move(look));
    }
}

void defineSteering(Context& context) {
    KeyHolds holds;
    for (const Node& declaration : context.program.files[kScenarioFile.index()]->declarations) {
        if (declaration.text == "steer") {
            readStretch(context, declaration, holds);
        }
    }
    if (context.options.inputs.keys.empty()) {
        context.program.header.inputs.keys = changesOf(holds);
    }
}

} // namespace troupe
