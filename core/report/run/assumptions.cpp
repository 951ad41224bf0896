#include "core/base/spelling.h"
#include "core/program/program.h"
#include "core/report/messages.h"
#include "core/report/run/assumption_messages.h"
#include "core/report/run/sections.h"

#include <algorithm>

namespace troupe::reporting {
namespace {

constexpr std::size_t kMostNamed = 12;
constexpr std::size_t kMostRows = 40;

Table settingsOf(const Page& page, const Subject& subject) {
    const std::vector<SettingValue>& given = subject.header().settings;
    Table table({{page.say(messages::kReportSetting), Cells::Names},
                 {page.say(messages::kReportValue)},
                 {page.say(messages::kReportMeaning)}});
    for (const SettingControl& setting : subject.compilation.outline.settings) {
        const bool isGiven = std::ranges::count(given, setting.name, &SettingValue::name) > 0;
        const Markup mark = isGiven ? " " + styled("span", "tag", page.say(messages::kReportSetForRun)) : Markup();
        table.add({setting.name, element("code", setting.text) + mark, page.prose(setting.about)});
    }
    for (const SettingValue& setting : given) {
        if (std::ranges::count(subject.compilation.outline.settings, setting.name, &SettingControl::name) == 0) {
            table.add({setting.name, element("code", setting.text)});
        }
    }
    return table;
}

/// Those of one role and cast. All of a role who were declared alone count as one.
struct Company {
    std::vector<std::string> names;
    std::map<std::string, std::size_t> traits;
};

std::map<std::pair<std::string, std::string>, Company> companiesOf(const Take& take) {
    std::map<std::pair<std::string, std::string>, Company> companies;
    for (const ActorRecord& actor : take.actors()) {
        if (actor.body != BodyKind::Prop) {
            Company& company = companies[{actor.role, actor.cast}];
            company.names.push_back(actor.name);
            for (const std::string& trait : actor.traits) {
                ++company.traits[trait];
            }
        }
    }
    return companies;
}

void addCast(Page& page, const Subject& subject) {
    Table cast({{page.say(messages::kReportRole), Cells::Names},
                {page.say(messages::kReportCastOrNames)},
                {page.say(messages::kReportNumber), Cells::Numbers},
                {page.say(messages::kReportTraits)}});
    std::set<std::string> roles;
    std::set<std::string> traits;
    for (const auto& [key, company] : companiesOf(subject.take)) {
        std::vector<std::string> shares;
        for (const auto& [trait, count] : company.traits) {
            shares.push_back(count == company.names.size() ? trait
                                                           : page.say(messages::kReportTraitShare(trait, count)));
            traits.insert(trait);
        }
        const auto& [role, name] = key;
        cast.add({role, name.empty() ? page.some(company.names, kMostNamed) : name,
                  std::to_string(company.names.size()), listOf(shares)});
        roles.insert(role);
    }
    page.table(messages::kReportWhoWasThere, cast);

    Table meanings({{page.say(messages::kReportRoleOrTrait), Cells::Names}, {page.say(messages::kReportMeaning)}});
    for (const auto& [keyword, names] : {std::pair{"role", &roles}, {"trait", &traits}}) {
        for (const std::string& name : *names) {
            if (const std::string about = subject.aboutOf(keyword, name); !about.empty()) {
                meanings.add({name, page.prose(about)});
            }
        }
    }
    page.add(meanings.markup());
}

void addClosures(Page& page, const Subject& subject) {
    const std::vector<DoorClosure>& closures = subject.history.closures;
    Table table({{page.say(messages::kReportDoor), Cells::Names},
                 {page.say(messages::kReportClosedFrom)},
                 {page.say(messages::kReportOpenAgain)}});
    for (const DoorClosure& closure : std::span(closures).first(std::min(closures.size(), kMostRows))) {
        table.add({closure.door, subject.clock.at(closure.from),
                   closure.until ? subject.clock.at(*closure.until) : page.say(messages::kReportNotInRun)});
    }
    page.table(messages::kReportClosedDoors, table);
    if (closures.size() > kMostRows) {
        page.note(messages::kReportFirstOf(kMostRows, closures.size()));
    }
}

Messages conditionsOf(const Page& page, const Subject& subject) {
    const TakeHeader& header = subject.header();
    const Ticks length = subject.take.recordedUntil();
    Messages conditions{subject.take.complete() && length + kMotionStep <= header.duration
                            ? messages::kReportEndedEarly(spanOfTime(header.duration), spanOfTime(length))
                            : messages::kReportLasts(spanOfTime(header.duration)),
                        header.warmUp > Ticks{} ? messages::kReportWarmUp(spanOfTime(header.warmUp))
                                                : messages::kReportNoWarmUp()};
    if (subject.history.closures.empty() && !header.layout.doors.empty()) {
        conditions.push_back(messages::kReportDoorsOpen());
    }
    for (const Swap& swap : header.swaps) {
        conditions.push_back(messages::kReportSwapped(subject.clock.at(swap.time)));
    }
    std::vector<std::string> kept;
    for (const ActorRecord& actor : subject.take.actors()) {
        if (!actor.keptFrom.empty()) {
            kept.push_back(actor.name);
        }
    }
    if (!kept.empty()) {
        conditions.push_back(messages::kReportKept(page.some(kept, kMostNamed)));
    }
    if (header.inputs != Inputs{}) {
        conditions.push_back(messages::kReportInputs(header.inputs.keys.size(), header.inputs.intents.size()));
    }
    return conditions;
}

Markup bulleted(const Page& page, const Messages& items) {
    Markup list;
    for (const Message& item : items) {
        list += element("li", page.say(item));
    }
    return element("ul", list);
}

/// It says what docs/walking.md and docs/validation.md say, and changes with them.
void addModel(Page& page) {
    page.heading(page.say(messages::kReportModel));
    page.paragraph(page.say(messages::kReportModelWalking));
    page.paragraph(page.say(messages::kReportModelFit));
    page.add(bulleted(page, {messages::kReportLimitCertified(), messages::kReportLimitCrush(),
                             messages::kReportLimitJudgement(), messages::kReportLimitStairs(),
                             messages::kReportLimitBodies()}));
}

} // namespace

void addGivenSettings(Page& page, const Wording& title, const std::vector<SettingValue>& settings) {
    Markup tags;
    for (const SettingValue& setting : settings) {
        tags += styled("span", "tag", setting.name + " = " + setting.text) + " ";
    }
    if (!settings.empty()) {
        page.premise(element("dt", page.say(title)) + element("dd", tags));
    }
}

void addPremises(Page& page, const Subject& subject) {
    constexpr std::size_t kMostSettings = 24;
    const std::vector<SettingValue>& given = subject.header().settings;
    addGivenSettings(page, messages::kReportGivenSettings, given);
    std::vector<std::string> doors;
    std::set<std::string> seen;
    for (const DoorClosure& closure : subject.history.closures) {
        if (seen.insert(closure.door).second) {
            doors.push_back(closure.door);
        }
    }
    if (!doors.empty()) {
        page.premise(element("dt", page.say(messages::kReportClosedDoors)) +
                     element("dd", page.some(doors, kMostNamed)));
    }
    // The studio writes what its user sets into the scenario, so these can matter as much as those that were given.
    std::vector<std::string> others;
    for (const SettingControl& setting : subject.compilation.outline.settings) {
        if (std::ranges::count(given, setting.name, &SettingValue::name) == 0) {
            others.push_back(setting.name + "\u00a0=\u00a0" + setting.text);
        }
    }
    if (!others.empty()) {
        page.premise(
            element("dt", page.say(given.empty() ? messages::kReportSettings : messages::kReportOtherSettings)) +
            styled("dd", "detail", page.some(others, kMostSettings)));
    }
}

void addAssumptions(Page& page, const Subject& subject) {
    page.section("assumptions", messages::kReportAssumptions());
    page.add(bulleted(page, conditionsOf(page, subject)));
    if (subject.compilation.program == nullptr) {
        page.note(messages::kReportNotCompiled());
    }
    page.table(messages::kReportSettings, settingsOf(page, subject));
    addCast(page, subject);
    addDraws(page, subject);
    addClosures(page, subject);
    addModel(page);
}

} // namespace troupe::reporting
