#pragma once

#include "core/mind/source.h"

namespace troupe {

/// A session that the actor is due at and that has yet to start.
struct Appointment {
    std::string_view title;
    Ticks start;
    /// Nobody, if it can be kept anywhere.
    ThingId place;
};

/// It looks as far ahead as rooms are booked.
std::optional<Appointment> nextAppointment(const Situation& situation);

/// One way to meet a need, at one place.
struct NeedDetour {
    const Remedy* remedy = nullptr;
    /// What the action is given.
    Value argument = kNobody;
    /// In seconds: there and on to the appointment, if there is one; and the action itself.
    double walking = 0;
    double doing = 0;
};

struct DetourSearch {
    /// The quickest by the first remedy that fits, or else the quickest of all. Nothing if none is open.
    std::optional<NeedDetour> best;
    std::vector<Alternative> weighed;
};

DetourSearch findDetour(const Situation& situation, const Need& need, const std::optional<Appointment>& appointment);

} // namespace troupe
