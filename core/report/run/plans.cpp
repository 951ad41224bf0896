#include "core/program/program.h"
#include "core/report/messages.h"
#include "core/report/run/sections.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

constexpr std::size_t kMostRows = 40;

PlanNotes notesOn(const Subject& subject) {
    std::set<std::string> exitRoles{"Exit"};
    if (const Program* program = subject.compilation.program.get()) {
        for (std::size_t role = 0; role < program->roles.size(); ++role) {
            if (program->isA(RoleId(role), program->core.exit)) {
                exitRoles.insert(program->roles[role].name);
            }
        }
    }
    PlanNotes notes;
    for (const Place& place : subject.header().layout.places) {
        if (exitRoles.contains(place.role)) {
            notes.exits.insert(place.name);
        }
    }
    for (const DoorClosure& closure : subject.history.closures) {
        notes.closedDoors.insert(closure.door);
    }
    return notes;
}

Table doorsByWidth(const Page& page, const Layout& layout) {
    std::map<long long, std::vector<std::string>> byCentimetres;
    for (const Door& door : layout.doors) {
        byCentimetres[std::llround(distance(door.from, door.to).value * 100)].push_back(door.name);
    }
    Table table({{page.say(messages::kReportWidth), Cells::Numbers},
                 {page.say(messages::kReportNumber), Cells::Numbers},
                 {page.say(messages::kReportDoors)}});
    for (const auto& [width, names] : byCentimetres) {
        table.add({amount({static_cast<double>(width) / 100, kLength}), std::to_string(names.size()),
                   page.some(names, kMostRows)});
    }
    return table;
}

Table flightsOf(const Page& page, const Layout& layout) {
    Table table({{page.say(messages::kReportName), Cells::Names},
                 {page.say(messages::kReportFromLevel)},
                 {page.say(messages::kReportToLevel)},
                 {page.say(messages::kReportWidth), Cells::Numbers},
                 {page.say(messages::kReportLengthInPlan), Cells::Numbers},
                 {page.say(messages::kReportSpeedUp), Cells::Numbers},
                 {page.say(messages::kReportSpeedDown), Cells::Numbers}});
    for (const Flight& flight : layout.flights) {
        table.add({flight.name, nameOfLevel(page, layout, flight.level), nameOfLevel(page, layout, flight.upper),
                   amount(toQuantity(flight.width)), amount(toQuantity(distance(flight.foot, flight.head))),
                   percentage(flight.speedUp), percentage(flight.speedDown)});
    }
    return table;
}

std::string captionOf(const Page& page, const Layout& layout, const LevelPlan& plan) {
    const std::string caption =
        page.say(layout.storeys.empty() ? messages::kReportPlanCaption()
                                        : messages::kReportLevelCaption(nameOfLevel(page, layout, plan.level()),
                                                                        layout.elevationOf(plan.level())));
    return plan.unnamed() == 0 ? caption : caption + " " + page.say(messages::kReportUnnamed(plan.unnamed()));
}

} // namespace

std::vector<LevelPlan> addPlans(Page& page, const Subject& subject) {
    const Layout& layout = subject.header().layout;
    const std::vector<Level> levels = levelsOf(layout);
    const PlanNotes notes = notesOn(subject);
    std::vector<LevelPlan> plans;
    plans.reserve(levels.size());
    for (const Level level : levels) {
        if (plans.empty()) {
            page.section("plan", messages::kReportPlan());
        }
        const LevelPlan& plan = plans.emplace_back(page, layout, level, notes);
        const std::string caption = captionOf(page, layout, plan);
        page.add(page.figure(plan.drawing(caption), caption, legendOf(plan.legend())));
    }
    if (!plans.empty()) {
        page.table(messages::kReportDoors, doorsByWidth(page, layout));
        page.table(messages::kReportFlights, flightsOf(page, layout));
    }
    return plans;
}

} // namespace troupe::reporting
