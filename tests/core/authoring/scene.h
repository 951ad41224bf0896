#pragma once

#include "core/authoring/clause_edits.h"
#include "core/authoring/script.h"
#include "core/program/compile.h"
#include "tests/support/replaced.h"

#include <gmock/gmock.h>

namespace troupe::authoring {

inline const std::string kCampus = R"(scenario "Campus" { lasts 1 min }
use library.people, library.furniture

setting rush = 2 m
ground Floor { area rectangle((0, 0), (30, 20)) }
place Hall { area rectangle((0, 0), (15, 20)) }
door Gate { from (20, 9) to (20, 11) }
props Seats: 3 Chair from (2, 2) to (6, 2)

role Student: Pedestrian with Hurried {
  metric money = 5 to 20  # in coins
  metric tutor: Person
  derived broke = money < 1
  top = "#34497a"
}
cast Students: 6 Student in Hall { money += 2  20% with Elderly }
actor Ann: Student at (3, 4)
actor "Mrs Lee": Pedestrian at (5, 4) with Elderly
group Team: Ann, "Mrs Lee"

event Bell(ringer: Person)
need Fatigue for Team { rises 100% in 4 h  met by Linger }
fact friend(a: Person, b: Person) { holds for Ann, Students }
reaction Greet for Student { on seeing f: Person within 5 m  do WaveTo(f) }
)";

inline Script scriptOf(const std::string& text) {
    return Script({"campus.trp", text});
}

inline std::string after(const Script& script, const TextEdits& edits) {
    return applyEdits(script.tree().source.text, edits);
}

/// Empty if the checker finds none.
inline std::string firstErrorIn(const std::string& text) {
    for (const Diagnostic& each : compile({"campus.trp", text}).diagnostics) {
        if (each.severity == Severity::Error) {
            return describe(each);
        }
    }
    return {};
}

} // namespace troupe::authoring
