#include "core/authoring/directing/errands.h"

#include "core/authoring/aptness.h"
#include "core/authoring/syntax_search.h"
#include "core/base/messages.h"

#include <algorithm>
#include <cctype>

namespace troupe::authoring {
namespace {

bool canGetThere(const ActorPose& pose, BodyKind body, Point spot, double seconds) {
    constexpr double kSecondsInHand = 4;
    constexpr double kGentleBraking = 1.5;
    const Point way = spot - pose.position.point;
    if (body != BodyKind::Vehicle) {
        return length(way) / 0.9 + kSecondsInHand <= seconds;
    }
    // It cannot turn round, so it must still have room to stop.
    const bool isAhead = dot(way, direction(pose.heading)) > pose.speed.value * pose.speed.value / (2 * kGentleBraking);
    return isAhead && length(way) / 4 + kSecondsInHand <= seconds;
}

/// Counted back from `time` to the last moment from which the actor can get there with ease, or else to its entrance.
Ticks headStartFor(const Take& take, ActorId actor, Ticks time, Point spot) {
    constexpr Ticks kStride{kTicksPerSecond};
    constexpr Ticks kLongest{300 * kTicksPerSecond};
    Ticks lead;
    for (; lead + kStride <= std::min(time, kLongest); lead += kStride) {
        const std::optional<ActorPose> pose = take.poseOf(actor, toSeconds(time - lead));
        if (pose && (canGetThere(*pose, take.actors()[actor.index()].body, spot, toSeconds(lead)) ||
                     !take.poseOf(actor, toSeconds(time - lead - kStride)))) {
            break;
        }
    }
    return lead;
}

/// Whether somebody of the role can do it with the thing in its first gap, and with any sense.
bool isAptFor(const Vocabulary& vocabulary, const Pattern& pattern, const std::string& role, const Sort& given) {
    if (pattern.gives.kind != Kind::Call || pattern.declared == nullptr || pattern.gaps.empty()) {
        return false;
    }
    const Script& script = vocabulary.script();
    const Declared& action = *pattern.declared;
    Sort wanted = pattern.gaps.front().sort;
    wanted.several = wanted.kind == Kind::Thing ? given.several : wanted.several;
    if (wanted.kind == Kind::Any || !fits(script, given, wanted) || !vocabulary.suits(pattern, {Kind::Call}, {role})) {
        return false;
    }
    // Anything can be walked to, but only a place or a door is a way out, or where two go together.
    const bool needsSite =
        wanted.kind == Kind::Destination &&
        (hasStep(*action.node, "leave") || script.holderOf(action, "parts").node->items("parts").size() > 1);
    if (needsSite && (script.isA(given.role, "Prop") || script.isA(given.role, "Actor"))) {
        return false;
    }
    return std::ranges::all_of(
        std::array{Knack::BeingSatOn, Knack::BeingCarried, Knack::BeingKicked},
        [&](Knack knack) { return hasKnack(script, given.role, knack) || !needsKnack(script, action, 0, knack); });
}

} // namespace

std::string nameInWords(const std::string& name) {
    std::string words;
    for (const char letter : name) {
        const bool startsWord = !words.empty() && std::isupper(static_cast<unsigned char>(letter)) != 0 &&
                                std::islower(static_cast<unsigned char>(words.back())) != 0;
        words += startsWord ? std::string{' ', static_cast<char>(std::tolower(letter))} : std::string{letter};
    }
    return words;
}

std::string spellActor(const Vocabulary& vocabulary, const Take& take, ActorId actor, Ticks time) {
    const ActorRecord& record = take.actors()[actor.index()];
    if (const std::vector<Offer> offers = vocabulary.offersFor({{record.name}}, oneOf("Actor")); !offers.empty()) {
        return offers.front().text;
    }
    const std::optional<ActorPose> pose = take.poseOf(actor, toSeconds(time));
    if (!pose || record.cast.empty()) {
        return {};
    }
    // A cue is given just before bodies move, so this allows for one step.
    const double reach = std::max(0.3, 1.5 * pose->speed.value * toSeconds(kMotionStep));
    const Point point = pose->position.point;
    const Layout& layout = take.header().layoutAt(time);
    const auto storey = std::ranges::find(layout.storeys, pose->position.level, &Storey::level);
    return "(any " + spellName(record.cast) + " within " + formatNumber(reach, 1) + " m of (" + formatNumber(point.x) +
           ", " + formatNumber(point.y) + (storey == layout.storeys.end() ? "" : ", " + spellName(storey->name)) + "))";
}

Happening errandFor(const Vocabulary& vocabulary, const Take& take, ActorId actor, Ticks time, const std::string& where,
                    std::optional<Point> spot) {
    const Ticks headStart = spot ? headStartFor(take, actor, time, *spot) : Ticks{};
    return {.who = spellActor(vocabulary, take, actor, time - headStart),
            .where = where,
            .role = take.actors()[actor.index()].role,
            .time = time,
            .arrivesInTime = spot.has_value(),
            .headStart = headStart};
}

std::optional<Point> pointIn(const std::string& script) {
    const Snippet snippet(Kind::Any, script);
    const Node* tuple = snippet.root();
    if (tuple == nullptr || tuple->kind != NodeKind::Tuple) {
        return std::nullopt;
    }
    const auto numberIn = [](const Node& node) {
        const bool isNegated = node.kind == NodeKind::Operation && node.children.size() == 1;
        const Node& number = isNegated ? node.children.front() : node;
        return number.kind == NodeKind::Number ? std::optional(number.quantity.value * (isNegated ? -1 : 1))
                                               : std::nullopt;
    };
    const std::optional<double> x = numberIn(tuple->children[0]);
    const std::optional<double> y = numberIn(tuple->children[1]);
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

std::vector<Offer> actionsWith(const Vocabulary& vocabulary, const std::string& role, const std::string& thing) {
    const Sort given = vocabulary.sortOf(thing, {});
    std::vector<Offer> particular;
    std::vector<Offer> general;
    for (const Pattern& pattern : vocabulary.patterns()) {
        if (pattern.gaps.size() == 1 && isAptFor(vocabulary, pattern, role, given)) {
            const Sort& wanted = pattern.gaps.front().sort;
            const bool takesAnything = wanted.kind == Kind::Destination || wanted.role == "Thing";
            (takesAnything ? general : particular)
                .push_back({Section::Actions, messages::kVerbatim(nameInWords(pattern.declared->name())),
                            pattern.filled({thing}), pattern.declared->about()});
        }
    }
    particular.insert(particular.end(), general.begin(), general.end());
    return particular;
}

std::vector<Pattern> actionsTakingSomewhere(const Vocabulary& vocabulary, const std::string& role,
                                            const std::string& thing) {
    const Sort given = vocabulary.sortOf(thing, {});
    std::vector<Pattern> found;
    std::ranges::copy_if(vocabulary.patterns(), std::back_inserter(found), [&](const Pattern& pattern) {
        return pattern.gaps.size() == 2 && pattern.gaps[0].sort.kind == Kind::Thing &&
               (pattern.gaps[1].sort.kind == Kind::Destination || pattern.gaps[1].sort.kind == Kind::Point) &&
               isAptFor(vocabulary, pattern, role, given);
    });
    return found;
}

} // namespace troupe::authoring
