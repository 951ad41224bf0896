#include "core/program/compiler/directing.h"

#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/directing_messages.h"
#include "core/scenario/keep_text.h"

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

constexpr double kHighestDraw = 1e9;

std::optional<Point3> readPoint(ConstantReader& reader, const Node& point, const Node* height, double usualHeight) {
    const std::optional<Point> plan = reader.point(point);
    const std::optional<double> up = height == nullptr ? usualHeight : reader.number(*height, kLength);
    return plan && up ? std::optional(Point3{plan->x, plan->y, *up}) : std::nullopt;
}

/// What a key leaves out is as the camera itself has it.
void addKey(Context& context, FileId file, const Node& clause, NamedCamera& camera) {
    ConstantReader reader(context, file);
    const std::optional<Ticks> time = readMoment(reader, clause["time"]);
    const auto eye = readPoint(reader, clause["point"], clause.find("height"), camera.eye.z);
    const auto target = readPoint(reader, clause["target"], clause.find("targetHeight"), camera.target.z);
    const Node* lens = clause.find("lens");
    const std::optional<Metres> focalLength = lens == nullptr ? camera.focalLength : reader.positiveLength(*lens);
    if (!time || !eye || !target || !focalLength) {
        return;
    }
    const auto later = std::ranges::lower_bound(camera.keys, *time, {}, &CameraKey::time);
    if (later != camera.keys.end() && later->time == *time) {
        context.error({file, clause["time"].range}, messages::kKeyTwice(*time));
    } else if (*eye == *target) {
        context.error({file, clause.range}, messages::kCameraLooksAtItself());
    } else {
        camera.keys.insert(later, {*time, *eye, *target, *focalLength});
    }
}

void addCut(Context& context, const Declaration& declaration, const Node& clause) {
    ConstantReader reader(context, declaration.file);
    const std::optional<Ticks> time = readMoment(reader, clause["time"]);
    if (!time) {
        return;
    }
    std::vector<Cut>& cuts = context.program.header.layout.cuts;
    const auto later = std::ranges::lower_bound(cuts, *time, {}, &Cut::time);
    if (later != cuts.end() && later->time == *time) {
        context.error({declaration.file, clause.range}, messages::kCutTwice(later->camera, *time));
    } else {
        cuts.insert(later, {*time, declaration.name});
    }
}

void readSubject(Context& context, FileId file, const Node& who, NamedCamera& camera) {
    const std::optional<std::string> name = keptName(who);
    const Casting* casting = name ? castingNamedBy(context, file, who) : nullptr;
    if (name && casting == nullptr) {
        context.unknown(file, who, messages::kUnknownName(*name), context.symbols.names(NameSpace::Values, "actor"));
        return;
    }
    const bool moves = casting != nullptr && (casting->kind == ThingKind::Actor ||
                                              (casting->role.valid() && context.program[casting->role].portable));
    if (!moves || casting->members.valid() == (casting->name == *name)) {
        context.error({file, who.range}, messages::kFollowsNoActor(context.spelling(file, who)));
        return;
    }
    camera.follows = *name;
}

void checkReroll(Context& context, const Node& reroll) {
    for (const Node& item : reroll.items("who")) {
        const Casting* casting = keptName(item) ? castingNamedBy(context, kScenarioFile, item) : nullptr;
        if (casting == nullptr || casting->kind != ThingKind::Actor) {
            context.warn({kScenarioFile, item.range}, messages::kRerollNobody(context.spelling(kScenarioFile, item)));
        }
    }
    if (const double draw = reroll["draw"].quantity.value;
        draw < 1 || draw > kHighestDraw || draw != std::floor(draw)) {
        context.error({kScenarioFile, reroll["draw"].range}, messages::kDrawNotWhole(kHighestDraw));
        return;
    }
    for (const Node& item : reroll.items("who")) {
        std::uint64_t& draw = context.program.rerolls[keptName(item).value_or("")];
        draw = std::max(draw, static_cast<std::uint64_t>(reroll["draw"].quantity.value));
    }
}

} // namespace

std::optional<Ticks> readMoment(ConstantReader& reader, const Node& time) {
    constexpr Quantity kLatest{366 * 24 * 3600.0, kDuration};
    const std::optional<double> seconds = reader.numberBetween(time, {0, kDuration}, kLatest);
    return seconds ? std::optional(fromSeconds(*seconds)) : std::nullopt;
}

const Casting* castingNamedBy(Context& context, FileId file, const Node& item) {
    const Node& word = item.kind == NodeKind::Operation ? item.children.front() : item;
    const Declaration* declaration = context.symbols.find(NameSpace::Values, word.text, file);
    if (declaration != nullptr) {
        context.refer(file, word, declaration->entry);
    }
    const std::string name = declaration != nullptr ? word.text : word.text.substr(0, word.text.rfind('['));
    const auto casting = std::ranges::find(context.program.castings, name, &Casting::name);
    return casting == context.program.castings.end() ? nullptr : &*casting;
}

void readCameraMoves(Context& context, const Declaration& declaration, NamedCamera& camera) {
    for (const Node& clause : declaration.node->items("block")) {
        if (clause.text == "key") {
            addKey(context, declaration.file, clause, camera);
        } else if (clause.text == "cut") {
            addCut(context, declaration, clause);
        } else if (clause.text == "travels" && declaration.node->clause("follows") != nullptr) {
            context.error({declaration.file, clause.range}, messages::kFollowsTwice());
        } else if (clause.text == "follows" || clause.text == "travels") {
            readSubject(context, declaration.file, clause["who"], camera);
            camera.following = clause.text == "travels" ? Following::Travelling : Following::Turning;
        }
    }
}

void checkRerolls(Context& context) {
    for (const Node& declaration : context.program.files[kScenarioFile.index()]->declarations) {
        if (declaration.text == "reroll") {
            checkReroll(context, declaration);
        }
    }
}

} // namespace troupe
