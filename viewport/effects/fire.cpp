#include "viewport/effects/fire.h"

#include "core/scenery/bulk.h"
#include "viewport/render/sun.h"

namespace troupe {
namespace {

/// In metres a second, high up. It blows one way for all, so that neighbouring columns lean together.
constexpr Point3 kWind{0.75, 0.55, 0};
constexpr double kSecondsToChar = 9;
constexpr double kSmokeLife = 8;
constexpr double kSteamLife = 4.5;
constexpr double kPuffInterval = 0.21;
constexpr Colour kFireLight = rgb(0xff7a1e);

/// Whatever burns, at one moment.
struct Hearth {
    Bulk bulk;
    Key key;
    /// 1 for a car. Heights and speeds go with it.
    double scale = 1;

    /// Each runs from -1 to 1: from back to front, and from right to left.
    [[nodiscard]] Point3 topAt(double along, double across) const {
        // The ends of most things, and of cars above all, are lower than their middle.
        const double height = bulk.size.z * (0.86 - 0.36 * eased(0.25, 0.65, std::abs(along)));
        return bulk.base + raised(rotated({along * bulk.size.x / 2, across * bulk.size.y / 2}, bulk.heading), height);
    }
};

Hearth hearthOf(const Take& take, const ActorPose& pose) {
    const Bulk bulk = bulkOf(take, pose);
    return {bulk, take.actors()[pose.actor.index()].key,
            std::clamp(std::sqrt(bulk.size.x * bulk.size.y / 8), 0.2, 2.0)};
}

/// Tongues stand at fixed spots from front to back. A small fire has only the front ones, where an engine is.
void addFlames(Effects& effects, const Hearth& hearth, double flames, double seconds) {
    const int tongues = static_cast<int>(std::clamp(2.5 * hearth.bulk.size.x * hearth.bulk.size.y, 7.0, 60.0));
    for (int tongue = 0; tongue < tongues; ++tongue) {
        RandomStream random = chancesOf(hearth.key, "flame", tongue);
        const double rank = (tongue + 0.5) / tongues;
        const double vigour = eased(0, 0.3, flames - 0.7 * rank * rank);
        const double along = 0.85 - 1.6 * rank;
        const double across = 1.7 * fractionOf(0.618 * tongue) - 0.85;
        const double clock = seconds * random.uniform(0.85, 1.2) + random.uniform(0, 50);
        const double leap = 1 + 0.2 * std::sin(6.1 * clock) + 0.13 * std::sin(13.7 * clock);
        const double middle = (1 - 0.45 * across * across) * (1 - 0.45 * std::abs(along - 0.25));
        const double height = hearth.scale * vigour * leap * middle * random.uniform(0.8, 1.2) * (1.1 + 2.3 * flames);
        if (height < 0.02) {
            continue;
        }
        const Point3 axis = (kUp + kWind * (0.14 + 0.08 * std::sin(2.3 * clock))) * (height / 2);
        effects.vapours.push_back({.shape = SpriteShape::Flame,
                                   .centre = hearth.topAt(along, across) + axis * 0.8,
                                   .radius = 0.2 * hearth.scale * vigour + 0.17 * height,
                                   .opacity = eased(0, 0.3, vigour),
                                   .axis = axis,
                                   .phase = std::fmod(clock, 1000),
                                   .floor = hearth.bulk.base.z});
    }
}

void addSparks(Effects& effects, const Hearth& hearth, double flames, double seconds) {
    constexpr double kLife = 1.6;
    constexpr double kInterval = 0.09;
    for (auto spark = static_cast<std::int64_t>(seconds / kInterval); seconds - spark * kInterval < kLife; --spark) {
        RandomStream random = chancesOf(hearth.key, "spark", spark);
        const double age = seconds - spark * kInterval;
        const Point3 scatter{random.uniform(-0.9, 0.9), random.uniform(-0.9, 0.9), random.uniform(2.2, 3.8)};
        const Point3 velocity = (scatter + kWind * age) * (hearth.scale * (0.4 + 0.6 * flames));
        effects.vapours.push_back({.shape = SpriteShape::Glow,
                                   .centre = hearth.topAt(random.uniform(-0.3, 0.8), 0) + velocity * age,
                                   .radius = 0.07 * std::sqrt(hearth.scale),
                                   .colour = rgb(0xffc860),
                                   .opacity = eased(0.1, 0.5, flames) * (1 - eased(0.6 * kLife, kLife, age)),
                                   .axis = velocity * 0.04,
                                   .floor = hearth.bulk.base.z});
    }
}

Sprite stainUnder(const Hearth& hearth, SpriteShape shape, double margin, Colour colour, double opacity) {
    const Bulk& bulk = hearth.bulk;
    return {.shape = shape,
            .centre = bulk.base,
            .radius = bulk.size.y / 2 + margin * hearth.scale,
            .colour = colour,
            .opacity = opacity,
            .axis = raised(direction(bulk.heading) * (bulk.size.x / 2 + margin * hearth.scale), 0),
            .lying = true};
}

void addLight(Effects& effects, const Hearth& hearth, double flames, double seconds) {
    const double clock = seconds + chancesOf(hearth.key, "light", 0).uniform(0, 50);
    const double strength = std::sqrt(flames) * (0.85 + 0.09 * std::sin(9.3 * clock) + 0.06 * std::sin(17.1 * clock));
    const Point3 heart = hearth.topAt(0.6 - 0.5 * flames, 0);
    effects.stains.push_back(stainUnder(hearth, SpriteShape::Glow, 2 + 2.5 * flames, kFireLight, 0.6 * strength));
    effects.vapours.push_back({.shape = SpriteShape::Glow,
                               .centre = heart + kUp * (0.7 * hearth.scale * flames),
                               .radius = hearth.scale * (1.3 + 2 * flames),
                               .colour = kFireLight,
                               .opacity = 0.4 * strength,
                               .floor = hearth.bulk.base.z});
    effects.blazes.push_back({heart, hearth.scale * (0.6 + 1.3 * flames)});
}

/// The hearth and the strength are those of the moment at which the puff set out.
Sprite puffOf(const Hearth& hearth, std::int64_t number, double age, double strength, bool dark) {
    RandomStream random = chancesOf(hearth.key, dark ? "smoke" : "steam", number);
    const double life = age / (dark ? kSmokeLife : kSteamLife);
    const double size = hearth.scale * (0.45 + 0.55 * strength);
    const Point3 start = hearth.topAt(0.75 - random.uniform(0, 1.1) * strength, random.uniform(-0.4, 0.4));
    const Point3 stray{random.uniform(-0.22, 0.22), random.uniform(-0.22, 0.22), random.uniform(-0.12, 0.12)};
    const double rise = dark ? 0.9 * strength + age * (2.7 - 0.5 * life) : age * (1.7 - 0.4 * life);
    const Colour tone = dark ? blended(rgb(0x2b292e), rgb(0x84828a), life) : rgb(0xeceff3);
    const double firelit = dark ? 0.55 * strength * (1 - eased(0.3, 1.3, age)) : 0;
    return {.centre = start + (kUp * rise + stray * age) * size + kWind * (age * (0.25 + 0.75 * life) * hearth.scale),
            .radius = size * random.uniform(0.8, 1.2) * (0.65 + 0.5 * std::pow(age, 0.85)),
            .colour = blended(shaded(tone, random.uniform(0.88, 1.06)), rgb(0xa8481c), firelit),
            .opacity =
                (dark ? 0.9 : 0.6) * std::sqrt(strength) * eased(0, 0.45, age) * (1 - eased(dark ? 0.3 : 0.2, 1, life)),
            .phase = random.uniform(0, 50) + 0.35 * age,
            .floor = hearth.bulk.base.z};
}

Sprite shadowOf(const Sprite& puff) {
    return {.centre = puff.centre - kToSun * ((puff.centre.z - puff.floor) / kToSun.z),
            .radius = 1.2 * puff.radius,
            .colour = rgb(0x141a2c),
            .opacity = 0.2 * puff.opacity,
            .phase = puff.phase,
            .lying = true};
}

/// Smoke rises from where its source was, so a vehicle that drives on leaves a trail.
void addSmoke(Effects& effects, const Take& take, const ActorPose& pose, const FireHistory& history, double seconds) {
    const Hearth now = hearthOf(take, pose);
    const auto earliest = take.poseOf(pose.actor, std::max(0.0, seconds - kSmokeLife));
    const bool stood = earliest && earliest->walked == pose.walked;
    for (auto puff = static_cast<std::int64_t>(seconds / kPuffInterval); seconds - puff * kPuffInterval < kSmokeLife;
         --puff) {
        const double birth = puff * kPuffInterval;
        const double age = seconds - birth;
        const double flames = history.flames.at(birth);
        const double steam = age < kSteamLife ? history.smoke.at(birth) : 0;
        if (flames <= 0 && steam <= 0) {
            continue;
        }
        const Hearth hearth =
            stood ? now : hearthOf(take, take.poseOf(pose.actor, std::max(0.0, birth)).value_or(pose));
        if (flames > 0) {
            effects.vapours.push_back(puffOf(hearth, puff, age, flames, true));
        }
        if (flames > 0 && puff % 3 == 0) {
            effects.stains.push_back(shadowOf(effects.vapours.back()));
        }
        if (steam > 0) {
            effects.vapours.push_back(puffOf(hearth, puff, age, steam, false));
        }
    }
}

} // namespace

void addFire(Effects& effects, const Take& take, const ActorPose& pose, const FireHistory& history, double seconds) {
    if (const auto burnt = history.flames.lastFelt(seconds)) {
        const double soot = 1 - std::exp(-2 * history.flames.doseBy(seconds) / kSecondsToChar);
        const Hearth then = hearthOf(take, take.poseOf(pose.actor, std::max(0.0, *burnt)).value_or(pose));
        effects.soot[pose.actor] = soot;
        // Under the light of every other fire.
        effects.stains.insert(effects.stains.begin(),
                              stainUnder(then, SpriteShape::Puff, 0.8 + 1.2 * soot, kSootColour, 0.75 * soot));
    }
    addSmoke(effects, take, pose, history, seconds);
    if (const double flames = history.flames.at(seconds); flames > 0) {
        const Hearth hearth = hearthOf(take, pose);
        addLight(effects, hearth, flames, seconds);
        addFlames(effects, hearth, flames, seconds);
        addSparks(effects, hearth, flames, seconds);
    }
}

void addBeacons(Effects& effects, const Projection& view) {
    constexpr double kPixels = 8;
    for (const Sphere& blaze : effects.blazes) {
        const double scale = view.scaleAt(blaze.centre);
        const double radius = kPixels / scale;
        effects.vapours.push_back({.shape = SpriteShape::Flame,
                                   .centre = blaze.centre + view.up() * radius - view.forward() * (2 * radius),
                                   .radius = radius,
                                   .opacity = 1 - eased(3.5, 5, scale),
                                   .axis = view.up() * (1.8 * radius),
                                   .floor = blaze.centre.z - 4 * radius});
    }
}

} // namespace troupe
