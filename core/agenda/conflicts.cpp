#include "core/agenda/conflicts.h"

#include "core/agenda/messages.h"
#include "core/base/messages.h"
#include "core/stage/stage.h"

#include <algorithm>

namespace troupe {
namespace {

using Kind = Conflict::Kind;

/// Nobody sets off earlier, so a longer break is not looked at.
constexpr std::chrono::hours kLongestWalk{1};

struct Meeting {
    AgendaItem occurrence;
    const AppointmentDetails* appointment = nullptr;
    std::vector<PersonId> people;
    /// Those that would do.
    std::vector<PlaceId> rooms;
    /// The one that it gets.
    PlaceId room;

    [[nodiscard]] Period period() const { return occurrence.period; }
    [[nodiscard]] bool overlaps(const Meeting& other) const {
        return period().start < other.period().end && other.period().start < period().end;
    }
};

/// Of one room.
struct Bookings {
    std::multimap<LocalTime, const Meeting*> byStart;
    std::chrono::seconds longest{};

    void add(const Meeting& meeting) {
        byStart.emplace(meeting.period().start, &meeting);
        longest = std::max(longest, meeting.period().end - meeting.period().start);
    }
};

Quantity secondsOf(double seconds) {
    return {std::ceil(seconds), kDuration};
}

class ConflictFinder {
public:
    ConflictFinder(const Agenda& agenda, const Roster& roster, Period window) : roster_(roster) {
        for (const AgendaItem& occurrence : agenda.occurrencesIn(window)) {
            const AppointmentDetails& appointment = agenda[occurrence];
            if (!appointment.series.allDay && !appointment.who.empty()) {
                meetings_.push_back(
                    {occurrence, &appointment, roster.peopleAt(appointment), roster.roomsFor(appointment)});
            }
        }
    }

    std::vector<Conflict> find() {
        // As in a run, those that name their room book first.
        for (const bool hasChoice : {false, true}) {
            for (Meeting& meeting : meetings_) {
                if (!meeting.rooms.empty() && (meeting.rooms.size() > 1) == hasChoice) {
                    book(meeting);
                }
            }
        }
        followPeople();
        std::ranges::stable_sort(conflicts_, {},
                                 [](const Conflict& each) { return each.occurrences.front().period.start; });
        return std::move(conflicts_);
    }

private:
    [[nodiscard]] const Room& roomAt(PlaceId id) const { return roster_.rooms[id.index()]; }

    [[nodiscard]] const Meeting* rivalIn(PlaceId room, const Meeting& meeting) const {
        const auto booked = bookings_.find(room);
        if (booked == bookings_.end()) {
            return nullptr;
        }
        const auto& [byStart, longest] = booked->second;
        for (auto other = byStart.lower_bound(meeting.period().start - longest);
             other != byStart.end() && other->first < meeting.period().end; ++other) {
            if (other->second->overlaps(meeting)) {
                return other->second;
            }
        }
        return nullptr;
    }

    /// Of several, the smallest that is free and large enough, or else the largest that is free.
    void book(Meeting& meeting) {
        const std::string& title = meeting.appointment->title;
        std::vector<PlaceId> free = meeting.rooms;
        if (free.size() > 1) {
            std::erase_if(free, [&](PlaceId room) { return rivalIn(room, meeting) != nullptr; });
        } else if (const Meeting* rival = rivalIn(free.front(), meeting)) {
            conflicts_.push_back(
                {Kind::RoomBookedTwice,
                 {meeting.occurrence, rival->occurrence},
                 messages::kRoomBookedTwice(roomAt(free.front()).name, rival->appointment->title, title)});
        }
        if (free.empty()) {
            conflicts_.push_back({Kind::RoomBookedTwice,
                                  {meeting.occurrence},
                                  messages::kNoRoomFree(shownTerm(meeting.appointment->where), title)});
            return;
        }
        meeting.room = std::ranges::min(free, {}, [&](PlaceId room) {
            const auto spare = static_cast<std::ptrdiff_t>(roomAt(room).capacity) - std::ssize(meeting.people);
            return std::pair(spare < 0, std::abs(spare));
        });
        bookings_[meeting.room].add(meeting);
        if (const Room& room = roomAt(meeting.room); meeting.people.size() > room.capacity) {
            constexpr std::array kByLimit{messages::kRoomHoldsFewer, messages::kTooFewSeats, messages::kTooLittleFloor};
            const Wording& wording = kByLimit[static_cast<std::size_t>(room.limit)];
            conflicts_.push_back({Kind::RoomTooSmall,
                                  {meeting.occurrence},
                                  wording(title, meeting.people.size(), room.name, room.capacity)});
        }
    }

    void followPeople() {
        // Of each person: the meetings that are not over yet, or else the one that ended last.
        std::vector<std::vector<const Meeting*>> latest(roster_.people.size());
        for (const Meeting& meeting : meetings_) {
            std::map<const Meeting*, std::vector<PersonId>> comingFrom;
            for (const PersonId person : meeting.people) {
                std::vector<const Meeting*>& own = latest[person.index()];
                std::ranges::sort(own, std::greater(), [](const Meeting* each) { return each->period().end; });
                while (own.size() > 1 && own.back()->period().end <= meeting.period().start) {
                    own.pop_back();
                }
                for (const Meeting* earlier : own) {
                    comingFrom[earlier].push_back(person);
                }
                own.push_back(&meeting);
            }
            for (const auto& [earlier, people] : comingFrom) {
                compare(*earlier, meeting, people);
            }
        }
    }

    void compare(const Meeting& earlier, const Meeting& later, std::vector<PersonId> people) {
        const std::vector occurrences{later.occurrence, earlier.occurrence};
        const std::string& from = earlier.appointment->title;
        const std::string& to = later.appointment->title;
        if (earlier.overlaps(later)) {
            conflicts_.push_back(
                {Kind::PersonBookedTwice, occurrences, messages::kPersonBookedTwice(namesOf(people), from, to)});
            return;
        }
        const std::chrono::duration<double> gap = later.period().start - earlier.period().end;
        if (gap.count() < 0 || gap > kLongestWalk || earlier.rooms.empty() || later.rooms.empty()) {
            return;
        }
        const std::optional<Metres> way = shortestWay(earlier.rooms, later.rooms);
        if (!way) {
            conflicts_.push_back({Kind::TooFarToWalk, occurrences, messages::kNoWayBetween(namesOf(people), to, from)});
            return;
        }
        const auto walkOf = [&](PersonId person) {
            return way->value / std::max(roster_.people[person.index()].speed.value, 0.1);
        };
        std::erase_if(people, [&](PersonId person) { return walkOf(person) <= gap.count(); });
        if (!people.empty()) {
            const Quantity longest = secondsOf(walkOf(std::ranges::max(people, {}, walkOf)));
            conflicts_.push_back({Kind::TooFarToWalk, occurrences,
                                  gap.count() == 0 ? messages::kNoTimeToWalk(namesOf(people), to, from, longest)
                                                   : messages::kTooFarToWalk(namesOf(people), to, from, longest,
                                                                             secondsOf(gap.count()))});
        }
    }

    /// From the middle of a room to the door of the next. With a choice of rooms, the best case.
    std::optional<Metres> shortestWay(const std::vector<PlaceId>& from, const std::vector<PlaceId>& to) {
        if (std::ranges::find_first_of(from, to) != from.end()) {
            return Metres{};
        }
        const auto [known, isNew] = ways_.try_emplace({from, to});
        for (const PlaceId room : isNew ? from : std::vector<PlaceId>()) {
            const std::optional<Position> start = standingSpotIn(room);
            const std::optional<Metres> way = start ? roster_.stage->routeLength(*start, to, *start, {}) : std::nullopt;
            known->second = way && (!known->second || *way < *known->second) ? way : known->second;
        }
        return known->second;
    }

    /// The middle may be taken by a table.
    [[nodiscard]] std::optional<Position> standingSpotIn(PlaceId room) const {
        RandomStream random;
        return roster_.stage->obstructionAt(roomAt(room).position) ? roster_.stage->randomSpot(room, {}, random)
                                                                   : roomAt(room).position;
    }

    [[nodiscard]] Message namesOf(const std::vector<PersonId>& people) const {
        const auto name = [&](std::size_t index) { return roster_.people[people[index].index()].name; };
        if (people.size() > 2) {
            return messages::kAndOthers(name(0), people.size() - 1);
        }
        return people.size() == 2 ? messages::kTwoPeople(name(0), name(1)) : messages::kVerbatim(name(0));
    }

    const Roster& roster_;
    std::vector<Meeting> meetings_;
    std::map<PlaceId, Bookings> bookings_;
    std::map<std::pair<std::vector<PlaceId>, std::vector<PlaceId>>, std::optional<Metres>> ways_;
    std::vector<Conflict> conflicts_;
};

} // namespace

std::vector<Conflict> findConflicts(const Agenda& agenda, const Roster& roster, Period window) {
    return ConflictFinder(agenda, roster, window).find();
}

} // namespace troupe
