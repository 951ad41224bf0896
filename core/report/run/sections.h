#pragma once

#include "core/report/drawing/floor_plan.h"
#include "core/report/run/subject.h"

// The sections on one run, which a report on a take and one on a study share.

namespace troupe::reporting {

/// How many of one kind of body are on stage, at each time at which that changes.
Series presenceOf(const Subject& subject, BodyKind body);
Card headlineOf(const Page& page, const Subject& subject, const MeasureResult& measure);

/// The time in which the measures measured if all begin late, and otherwise the whole run, unless the options say
/// otherwise. Throws `Failure`, naming `file`, if they leave no time.
TimeSpan spanOfMaps(const Subject& subject, const ReportOptions& options, const std::string& file);

std::vector<LevelPlan> addPlans(Page& page, const Subject& subject);
void addAssumptions(Page& page, const Subject& subject);
/// On the first page: the settings that were given, the doors that were closed, and the scenario's other settings.
void addPremises(Page& page, const Subject& subject);
/// On the first page, if there are any.
void addGivenSettings(Page& page, const Wording& title, const std::vector<SettingValue>& settings);
/// The part of the assumptions that was left to chance.
void addDraws(Page& page, const Subject& subject);
void addCourse(Page& page, const Subject& subject, const Stint& stint);
void addMeasures(Page& page, const Subject& subject);
void addHeatMaps(Page& page, const Subject& subject, const std::vector<LevelPlan>& plans, TimeSpan span,
                 const Stint& stint);
void addProblems(Page& page, const Subject& subject);

/// All of the above, in order.
void addRun(Page& page, const Subject& subject, TimeSpan mapped, const Stint& stint);

/// The whole page. `name` is what it calls the file.
std::string reportOnTake(const std::filesystem::path& file, const std::string& name, const ReportOptions& options);

} // namespace troupe::reporting
