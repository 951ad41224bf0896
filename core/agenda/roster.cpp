#include "core/agenda/roster.h"

#include "core/base/spelling.h"
#include "core/scenario/parser.h"
#include "core/simulation/attempt.h"
#include "core/simulation/population.h"
#include "core/simulation/warm_up.h"
#include "core/world/bodies.h"

#include <algorithm>

namespace troupe {
namespace {

using Kind = Party::Kind;

/// In square metres, for somebody who stands through an appointment.
constexpr double kFloorForOne = 1;

double floorAreaOf(const Area& area) {
    double total = 0;
    for (const Polygon& polygon : area) {
        total += std::abs(signedArea(polygon.outline));
        for (const Ring& hole : polygon.holes) {
            total -= std::abs(signedArea(hole));
        }
    }
    return total;
}

class RosterMaker {
public:
    explicit RosterMaker(const Production& production)
        : program_(*production.program), world_(production.program, production.stage) {
        roster_.stage = production.stage;
        roster_.rooms.resize(program_.header.layout.places.size());
    }

    Roster make() {
        setStage(world_, recorder_);
        for (std::uint32_t spot = 0; spot < program_.thingCount; ++spot) {
            const ThingId thing = world_.idAt(spot);
            if (program_[world_[thing].role].body == BodyKind::Person) {
                addPerson(thing);
            } else if (program_[world_[thing].casting].kind == ThingKind::Place) {
                addRoom(thing);
            }
        }
        addSets();
        addExpressions();
        addActivities();
        return std::move(roster_);
    }

private:
    void addPerson(ThingId person) {
        if (!world_.present(person)) {
            world_.enlist(person);
            drawMetrics(world_, person, recorder_);
        }
        const PersonId id(roster_.people.size());
        const std::string name = world_.nameOf(person);
        const bool isMember = program_[world_[person].casting].members.valid() && !world_[person].persona.valid();
        const std::string spelling = !isMember ? spellName(name)
                                               : spellName(program_[world_[person].casting].name) + "[" +
                                                     std::to_string(world_[person].ordinal + 1) + "]";
        roster_.people.push_back({name, walkingSpeed(world_, person)});
        roster_.parties[spelling] = {isMember ? Kind::Member : Kind::Person, {id}};
        personIds_[person] = id;
    }

    [[nodiscard]] std::size_t seatsIn(const Place& place) const {
        const Box bounds = boundsOf(place.area);
        std::size_t seats = 0;
        for (const Casting& casting : program_.castings) {
            for (std::uint32_t ordinal = 0; casting.kind == ThingKind::Prop && ordinal < casting.count; ++ordinal) {
                const Prop& prop = program_.header.layout.props[casting.firstPiece + ordinal];
                const bool isNear = prop.point.x >= bounds.low.x && prop.point.x <= bounds.high.x;
                const bool isInside = isNear && prop.level == place.level && contains(place.area, prop.point);
                seats += isInside ? program_[casting.role].seats.size() : 0;
            }
        }
        return seats;
    }

    void addRoom(ThingId thing) {
        const PlaceId id(world_.pieceOf(thing));
        const Place& place = program_.header.layout.places[id.index()];
        Room& room = roster_.rooms[id.index()];
        room = {place.name, *world_[thing].position, program_[world_[thing].role].holds, Room::Limit::Stated};
        if (!statesHolds(world_[thing].role)) {
            const std::size_t seats = seatsIn(place);
            room.limit = seats > 0 ? Room::Limit::Seats : Room::Limit::FloorArea;
            room.capacity = seats > 0 ? seats : static_cast<std::size_t>(floorAreaOf(place.area) / kFloorForOne);
        }
        roster_.parties[spellName(place.name)] = {.kind = Kind::Room, .rooms = {id}};
    }

    /// A compiled role cannot tell "holds 1" from saying nothing.
    [[nodiscard]] bool statesHolds(RoleId role) const {
        for (; role.valid(); role = program_[role].parent) {
            const auto saysSo = [&](const Node& node) {
                return node.text == "role" && node["name"].text == program_[role].name &&
                       node.clause("holds") != nullptr;
            };
            if (std::ranges::any_of(program_.files, [&](const auto& file) {
                    return std::ranges::any_of(file->declarations, saysSo);
                })) {
                return true;
            }
        }
        return false;
    }

    /// As far as it can be told before the run: a condition on where people are cannot.
    Party partyOf(Kind kind, FunctionRef<Value(Evaluator&)> collection) {
        Party party{kind};
        attempt(world_, {}, recorder_, [&](Evaluator& evaluator) {
            evaluator.forEachIn(collection(evaluator), [&](const Value& item) {
                const ThingId thing = std::get<ThingId>(item);
                if (const auto person = personIds_.find(thing); person != personIds_.end()) {
                    party.people.push_back(person->second);
                } else if (program_[world_[thing].casting].kind == ThingKind::Place) {
                    party.rooms.emplace_back(world_.pieceOf(thing));
                }
                return true;
            });
        });
        std::ranges::sort(party.people);
        std::ranges::sort(party.rooms);
        return party;
    }

    void addSets() {
        for (std::size_t index = 0; index < program_.sets.size(); ++index) {
            const Set& set = program_.sets[index];
            const bool isOfPeople = program_.isA(set.role, program_.core.person);
            if (set.name.empty() || (!isOfPeople && !program_.isA(set.role, program_.core.place))) {
                continue;
            }
            Party party = partyOf(isOfPeople ? Kind::Group : Kind::KindOfRoom,
                                  [&](Evaluator& /*evaluator*/) { return Value(SetId(index)); });
            const bool isRole = !set.cast.valid() && set.parts.empty();
            if (!isRole || !party.people.empty() || !party.rooms.empty()) {
                roster_.parties.emplace(spellName(set.name), std::move(party));
            }
        }
    }

    void addExpressions() {
        for (const Schedule& schedule : program_.schedules) {
            std::vector<CodeId> codes = schedule.who;
            codes.push_back(schedule.where);
            for (const CodeId code : codes) {
                const std::string spelling(code.valid() ? program_.spelling(program_[code].origin) : "");
                if (code.valid() && !roster_.parties.contains(spelling)) {
                    roster_.parties[spelling] =
                        partyOf(Kind::Expression, [&](Evaluator& evaluator) { return evaluator.evaluate(code); });
                }
            }
        }
    }

    [[nodiscard]] bool takesPlace(Type type) const {
        return type.kind == TypeKind::Thing && type.role.valid() && program_.isA(type.role, program_.core.place);
    }

    void addActivities() {
        for (const Action& action : program_.actions) {
            const bool isForPeople = program_.isA(action.performer, program_.core.person) ||
                                     program_.isA(program_.core.person, action.performer);
            if (action.anonymous || action.partOf.valid() || !action.parts.empty() || !action.awaits.empty() ||
                !action.motor.empty() || action.name.empty() || !isForPeople) {
                continue;
            }
            const auto needed =
                std::ranges::count_if(action.parameters, [](const Parameter& each) { return !each.fallback.valid(); });
            if (needed == 0) {
                roster_.activities.push_back(spellName(action.name));
            } else if (needed == 1 && takesPlace(action.parameters.front().type)) {
                roster_.activities.push_back(spellName(action.name) + "(place)");
            }
        }
        std::ranges::sort(roster_.activities);
    }

    const Program& program_;
    World world_;
    /// It keeps next to nothing, and problems are the run's to report.
    WarmUp recorder_;
    std::map<ThingId, PersonId> personIds_;
    Roster roster_;
};

} // namespace

std::vector<PersonId> Roster::peopleAt(const AppointmentDetails& appointment) const {
    std::vector<PersonId> found;
    for (const std::string& term : appointment.who) {
        if (const auto party = parties.find(term); party != parties.end()) {
            found.insert(found.end(), party->second.people.begin(), party->second.people.end());
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

std::vector<PlaceId> Roster::roomsFor(const AppointmentDetails& appointment) const {
    const auto party = parties.find(appointment.where);
    return party == parties.end() ? std::vector<PlaceId>() : party->second.rooms;
}

std::string Roster::termFor(const std::string& typed) const {
    if (typed.empty() || parties.contains(spellName(typed))) {
        return typed.empty() ? typed : spellName(typed);
    }
    for (const auto& [term, party] : parties) {
        if (lowerCase(shownTerm(term)) == lowerCase(typed)) {
            return term;
        }
    }
    return parseExpression(typed) && typed.find('#') == std::string::npos ? typed : spellName(typed);
}

Roster makeRoster(const Production& production) {
    return production.ready() ? RosterMaker(production).make() : Roster();
}

} // namespace troupe
