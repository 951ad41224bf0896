#include "core/stage/segment.h"
#include "core/take/measures/heat_map.h"
#include "core/take/measures/heat_tallies.h"
#include "core/take/riders.h"

#include <algorithm>

namespace troupe {
namespace {

/// A stage that has more cells than this gets larger ones, unless a size is asked for.
constexpr double kMostUsualCells = 4e6;
constexpr std::size_t kPosesBetweenReports = 20'000;

bool countsNeighbours(HeatKind kind) {
    return isDensity(kind) || kind == HeatKind::Congestion;
}

/// The square metres within the bounds of each level's grounds and roads, added up.
double expanseOf(const Layout& layout) {
    std::map<Level, Box> bounds;
    for (const Ground& ground : layout.grounds) {
        forEachRing(ground.area, [&](const Ring& ring) {
            std::ranges::for_each(ring, [&](Point corner) { bounds[ground.level].include(corner); });
        });
    }
    for (const Road& road : layout.roads) {
        std::ranges::for_each(road.line, [&](Point corner) { bounds[Level::Ground].include(corner); });
    }
    double expanse = 0;
    for (const auto& [level, box] : bounds) {
        expanse += box.size().x * box.size().y;
    }
    return expanse;
}

HeatGrid gridFor(const HeatRequest& request, const Layout& layout) {
    if (request.cell) {
        return {std::llround(std::clamp(*request.cell, kSmallestHeatCell, kLargestHeatCell).value * 100)};
    }
    const double expanse = expanseOf(layout);
    for (const HeatGrid grid : {HeatGrid{50}, HeatGrid{100}, HeatGrid{200}}) {
        if (expanse <= kMostUsualCells * grid.cell().value * grid.cell().value) {
            return grid;
        }
    }
    return {500};
}

TimeSpan stepsWithin(TimeSpan asked, const Take& take) {
    const auto stepFrom = [&](Ticks time) {
        return nextMotionStep(std::clamp(time, Ticks{}, lastMotionStep(take.recordedUntil())) - Ticks{1});
    };
    const Ticks begin = stepFrom(asked.begin);
    return {begin, std::max(stepFrom(asked.end), begin + kMotionStep)};
}

/// Follows people from step to step, and tells the tallies who has moved.
class HeatCensus {
public:
    /// Either may be null.
    HeatCensus(DensityTally* densities, VisitTally* visits) : densities_(densities), visits_(visits) {}

    /// For those who are there at the step before the first, and so have a speed at the first.
    void expect(const std::vector<ActorPose>& poses) {
        for (const ActorPose& pose : poses) {
            present_.push_back({pose.actor});
        }
    }

    /// The poses are in order of id.
    void observe(const std::vector<ActorPose>& poses, std::int32_t step) {
        if (!std::ranges::equal(poses, present_, {}, &ActorPose::actor, &Person::actor)) {
            regroup(poses, step);
        }
        for (std::size_t index = 0; index < poses.size(); ++index) {
            Person& person = present_[index];
            if (person.position != poses[index].position) {
                move(person, poses[index].position, step);
            }
            if (visits_ != nullptr) {
                const bool appears = std::exchange(person.appears, false);
                person.visit.cell->appearances += appears ? 1 : 0;
                person.visit.cell->speeds += appears ? 0 : poses[index].speed.value;
            }
        }
    }

private:
    struct Person {
        ActorId actor;
        bool appears = false;
        std::optional<Position> position;
        DensityTally::Presence nearness;
        VisitTally::Presence visit;
    };

    void move(Person& person, Position position, std::int32_t step) {
        person.position = position;
        const TrackSpot spot = TrackSpot::of(position);
        if (densities_ != nullptr) {
            densities_->move(person.nearness, spot, step);
        }
        if (visits_ != nullptr) {
            visits_->move(person.visit, spot, step);
        }
    }

    void regroup(const std::vector<ActorPose>& poses, std::int32_t step) {
        std::vector<Person> before = std::exchange(present_, {});
        present_.reserve(poses.size());
        auto earlier = before.begin();
        const auto dismissWhile = [&](auto isGone) {
            for (; earlier != before.end() && isGone(*earlier); ++earlier) {
                if (densities_ != nullptr) {
                    densities_->leave(earlier->nearness, step);
                }
                VisitTally::leave(earlier->visit, step);
            }
        };
        for (const ActorPose& pose : poses) {
            dismissWhile([&](const Person& person) { return person.actor < pose.actor; });
            const bool stays = earlier != before.end() && earlier->actor == pose.actor;
            present_.push_back(stays ? std::move(*earlier++) : Person{pose.actor, true});
        }
        dismissWhile([](const Person& /*person*/) { return true; });
    }

    DensityTally* densities_;
    VisitTally* visits_;
    std::vector<Person> present_;
};

void countThrough(const Take& take, TimeSpan span, std::optional<ActorId> only, Riders& riders, HeatCensus& census,
                  HeatProgress progress) {
    std::vector<char> counts;
    counts.reserve(take.actors().size());
    for (const ActorRecord& actor : take.actors()) {
        counts.push_back(static_cast<char>(only ? actor.id == only : actor.body == BodyKind::Person));
    }
    std::vector<ActorPose> poses;
    const auto read = [&](Ticks time) {
        take.posesAt(toSeconds(time), poses);
        std::erase_if(poses, [&](const ActorPose& pose) { return counts[pose.actor.index()] == 0; });
        riders.leaveOut(poses, time);
    };
    if (span.begin > Ticks{}) {
        read(span.begin - kMotionStep);
        census.expect(poses);
    }
    std::int32_t step = 0;
    std::size_t sinceReport = kPosesBetweenReports;
    for (Ticks time = span.begin; time < span.end; time += kMotionStep) {
        if (sinceReport >= kPosesBetweenReports) {
            progress(toSeconds(time - span.begin) / toSeconds(span.end - span.begin));
            sinceReport = 0;
        }
        read(time);
        census.observe(poses, step++);
        sinceReport += poses.size() + 10;
    }
    census.observe({}, step);
}

} // namespace

struct HeatMapper::Memory {
    const Layout* layout = nullptr;
    std::optional<HeatFloors> floors;
    std::optional<FloorAreas> areas;
    std::optional<Riders> riders;
    std::pair<Ticks, std::size_t> ridersAsOf;

    FloorAreas& areasOf(const Layout& wanted, HeatGrid grid) {
        if (!floors || layout != &wanted) {
            areas.reset();
            floors.emplace(wanted);
            layout = &wanted;
        }
        if (!areas || areas->grid().centimetres != grid.centimetres || areas->halfFull()) {
            areas.emplace(*floors, grid);
        }
        return *areas;
    }

    Riders& ridersOf(const Take& take) {
        if (const std::pair extent(take.recordedUntil(), take.actors().size()); !riders || ridersAsOf != extent) {
            riders.emplace(take);
            ridersAsOf = extent;
        }
        return *riders;
    }
};

HeatMapper::HeatMapper(const Take& take) : take_(&take), memory_(std::make_unique<Memory>()) {}

HeatMapper::~HeatMapper() = default;

std::vector<HeatMap> HeatMapper::make(const std::vector<HeatKind>& kinds, const HeatRequest& request,
                                      HeatProgress progress) {
    progress(0);
    const TimeSpan span = stepsWithin(request.span, *take_);
    const Layout& layout = take_->header().layoutAt(span.begin);
    const HeatGrid grid = gridFor(request, layout);
    std::unique_ptr<DensityTally> densities;
    if (std::ranges::any_of(kinds, countsNeighbours)) {
        densities = std::make_unique<DensityTally>(memory_->areasOf(layout, grid), request.congestedFrom);
    }
    VisitTally visits(grid);
    HeatCensus census(densities.get(), std::ranges::all_of(kinds, countsNeighbours) ? nullptr : &visits);
    countThrough(*take_, span, request.actor, memory_->ridersOf(*take_), census, progress);

    const auto steps = static_cast<std::int32_t>((span.end - span.begin).value / kMotionStep.value);
    std::vector<HeatMap> maps;
    maps.reserve(kinds.size());
    for (const HeatKind kind : kinds) {
        maps.push_back({kind, span, grid.cell(), request.congestedFrom,
                        countsNeighbours(kind) ? densities->cellsOf(kind, steps) : visits.cellsOf(kind)});
    }
    progress(1);
    return maps;
}

HeatMap makeHeatMap(const Take& take, HeatKind kind, const HeatRequest& request, HeatProgress progress) {
    return std::move(HeatMapper(take).make({kind}, request, progress).front());
}

} // namespace troupe
