#include "core/authoring/directing/take_difference.h"

#include "core/scenario/parser.h"

#include <algorithm>
#include <unordered_map>

namespace troupe::authoring {
namespace {

using Change = Alteration::Change;

/// Less than this is a dodge that nobody would notice.
constexpr Metres kApart{0.3};
constexpr std::int64_t kMostSamples = 600;
/// Narrowing down unpacks tracks again, and only the first to part are of much interest.
constexpr std::size_t kMostNarrowed = 50;

/// A take's scenario, by declaration.
struct Version {
    explicit Version(const TakeHeader& header)
        : tree(parse(header.swaps.empty() ? header.scenario : header.swaps.back().scenario)) {
        for (Node& node : tree.declarations) {
            const Node* name = node.find("name");
            declarations[{node.text, name == nullptr ? "" : name->text}].push_back(&node);
            if (node.text == "setting") {
                settings[name->text] = tree.spelling(node["value"].range);
            }
            for (Node& part : node.children) {
                std::erase_if(part.children,
                              [&](const Node& clause) { return node.text == "scenario" && clause.text == "seed"; });
            }
        }
        for (const SettingValue& given : header.settings) {
            settings[given.name] = given.text;
        }
    }

    SyntaxTree tree;
    std::map<Handle, std::vector<const Node*>> declarations;
    std::map<std::string, std::string> settings;
};

struct Pair {
    ActorId earlier;
    ActorId later;
    bool hasParted = false;
};

std::vector<Pair> pairsOf(const Take& earlier, const Take& later) {
    std::vector<Pair> pairs;
    std::unordered_map<Key, std::size_t> byKey;
    for (const ActorRecord& actor : earlier.actors()) {
        byKey.emplace(actor.key, pairs.size());
        pairs.push_back({actor.id, {}});
    }
    for (const ActorRecord& actor : later.actors()) {
        const auto known = byKey.find(actor.key);
        (known == byKey.end() ? pairs.emplace_back() : pairs[known->second]).later = actor.id;
    }
    return pairs;
}

using Spot = std::optional<Position>;

bool areApart(const Spot& one, const Spot& other) {
    return one && other ? one->level != other->level || distance(one->point, other->point) > kApart
                        : one.has_value() != other.has_value();
}

std::vector<Spot> spotsAt(const Take& take, Ticks time) {
    std::vector<ActorPose> poses;
    take.posesAt(toSeconds(time), poses);
    std::vector<Spot> spots(take.actors().size());
    for (const ActorPose& pose : poses) {
        spots[pose.actor.index()] = pose.position;
    }
    return spots;
}

/// The first motion step after `together` at which they are apart, given that they are at `apart`.
Ticks narrowed(const Take& earlier, const Take& later, const Pair& pair, Ticks together, Ticks apart) {
    const auto spotOf = [](const Take& take, ActorId actor, Ticks time) {
        const std::optional<ActorPose> pose = actor.valid() ? take.poseOf(actor, toSeconds(time)) : std::nullopt;
        return pose ? Spot(pose->position) : std::nullopt;
    };
    while (apart - together > kMotionStep) {
        const Ticks middle = kMotionStep * ((together + apart).value / kMotionStep.value / 2);
        if (areApart(spotOf(earlier, pair.earlier, middle), spotOf(later, pair.later, middle))) {
            apart = middle;
        } else {
            together = middle;
        }
    }
    return apart;
}

} // namespace

std::vector<Alteration> alterationsBetween(const TakeHeader& earlier, const TakeHeader& later) {
    const Version before(earlier);
    const Version after(later);
    std::vector<Alteration> alterations;
    if (earlier.seed != later.seed) {
        const auto spell = [](Seed seed) { return std::to_string(static_cast<std::uint64_t>(seed)); };
        alterations.push_back({Change::Value, Handle{"seed", ""}, spell(earlier.seed), spell(later.seed)});
    }
    for (const auto& [name, value] : after.settings) {
        if (const auto old = before.settings.find(name); old != before.settings.end() && old->second != value) {
            alterations.push_back({Change::Value, Handle{"setting", name}, old->second, value});
        }
    }
    const auto areSame = [](const Node* one, const Node* other) { return sameMeaning(*one, *other); };
    for (const auto& [handle, nodes] : after.declarations) {
        const auto old = before.declarations.find(handle);
        if (old == before.declarations.end()) {
            alterations.push_back({Change::Added, handle});
        } else if (handle.keyword != "setting" && !std::ranges::equal(old->second, nodes, areSame)) {
            alterations.push_back({Change::Changed, handle});
        }
    }
    for (const auto& [handle, nodes] : before.declarations) {
        if (!after.declarations.contains(handle)) {
            alterations.push_back({Change::Removed, handle});
        }
    }
    return alterations;
}

std::vector<Parting> partingsBetween(const Take& earlier, const Take& later, FunctionRef<bool()> goOn) {
    const std::int64_t steps = std::min(earlier.recordedUntil(), later.recordedUntil()).value / kMotionStep.value;
    const std::int64_t stride = steps / kMostSamples + 1;
    std::vector<Pair> pairs = pairsOf(earlier, later);
    std::vector<Parting> partings;
    for (std::int64_t sample = 0; sample < steps + stride && partings.size() < pairs.size() && goOn();
         sample += stride) {
        const Ticks time = kMotionStep * std::min(sample, steps);
        const std::vector<Spot> before = spotsAt(earlier, time);
        const std::vector<Spot> after = spotsAt(later, time);
        for (Pair& pair : pairs) {
            const Spot one = pair.earlier.valid() ? before[pair.earlier.index()] : std::nullopt;
            const Spot other = pair.later.valid() ? after[pair.later.index()] : std::nullopt;
            if (pair.hasParted || !areApart(one, other)) {
                continue;
            }
            pair.hasParted = true;
            const ActorRecord& actor =
                pair.later.valid() ? later.actors()[pair.later.index()] : earlier.actors()[pair.earlier.index()];
            const bool narrows = sample > 0 && partings.size() < kMostNarrowed;
            partings.push_back({actor.name,
                                narrows ? narrowed(earlier, later, pair, kMotionStep * (sample - stride), time) : time,
                                one && other});
        }
    }
    std::ranges::stable_sort(partings, {}, &Parting::time);
    return partings;
}

} // namespace troupe::authoring
