#include "core/study/study.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/base/text_encoding.h"
#include "core/base/version.h"
#include "core/program/compile.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/setting_messages.h"
#include "core/simulation/remaking.h"
#include "core/study/comma_list.h"
#include "core/study/run_figures.h"
#include "core/study/study_messages.h"
#include "core/take/take_writer.h"

#include <algorithm>
#include <map>
#include <set>

namespace troupe {
namespace {

/// With the fixed settings only.
RunOptions commonOptions(const Study& study) {
    return {.duration = study.design.duration,
            .kept = study.project.keptTracks,
            .assets = study.project.assets,
            .settings = study.design.settings};
}

[[noreturn]] void failWithFirstError(const Diagnostics& diagnostics) {
    const Diagnostic& error = *std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
    throw Failure(error.location, error.message);
}

void refuseBadSettings(const Diagnostics& diagnostics) {
    constexpr std::array kRefusals{messages::kUnknownSetting.id, messages::kBadSettingValue.id,
                                   messages::kSettingOutOfRange.id, messages::kSettingNotAChoice.id,
                                   messages::kDaytimeNeedsStart.id};
    for (const Diagnostic& diagnostic : diagnostics) {
        if (std::ranges::count(kRefusals, diagnostic.message.id) > 0) {
            throw Failure(diagnostic.location, diagnostic.message);
        }
    }
}

/// In order of name. Of two for one setting the later counts, as in a single run.
std::vector<SettingValue> inOrder(const std::vector<SettingValue>& settings) {
    std::map<std::string, std::string> byName;
    for (const SettingValue& setting : settings) {
        byName[setting.name] = decodeText(setting.text).text;
    }
    std::vector<SettingValue> ordered;
    ordered.reserve(byName.size());
    for (const auto& [name, text] : byName) {
        ordered.push_back({name, text});
    }
    return ordered;
}

/// Only the compiler knows whether a text is one that the setting can take, such as the name of a colour.
void checkTexts(const Study& study, const Variation& variation) {
    RunOptions options = commonOptions(study);
    options.settings.push_back({variation.setting});
    for (const VariedValue& value : variation.values) {
        if (!value.number) {
            options.settings.back().text = spellListItem(value.text);
            refuseBadSettings(compile(study.project.scenario, options, study.library).diagnostics);
        }
    }
}

void addVariations(Study& study, const std::vector<SettingValue>& variations, const Outline& outline) {
    std::set<std::string> given;
    for (const SettingValue& setting : study.design.settings) {
        given.insert(setting.name);
    }
    for (const SettingValue& values : variations) {
        if (!given.insert(values.name).second) {
            throw Failure({study.project.scenario.name}, messages::kStudyVariedTwice(values.name));
        }
        study.design.variations.push_back(readVariation(study.project.scenario, outline, values));
        checkTexts(study, study.design.variations.back());
    }
}

/// A scenario whose own values do not fit the fixed settings may still have variants that do.
Production firstReadyVariant(const Study& study, const Production& unvaried) {
    constexpr std::size_t kMostTried = 32;
    const std::size_t variants = study.design.variantCount();
    const std::size_t tries = std::min(variants, kMostTried);
    for (std::size_t index = 0; index < tries; ++index) {
        Production production = prepareRow(study, study.design.rowOf(index * variants / tries, 0), unvaried.draftStage);
        if (production.ready()) {
            return production;
        }
    }
    failWithFirstError(unvaried.diagnostics);
}

} // namespace

Study planStudy(Project project, const StudyRequest& request, const std::vector<SourceFile>& library) {
    Study study{.project = std::move(project), .library = library, .version = std::string(troupeVersion())};
    StudyDesign& design = study.design;
    design.settings = inOrder(request.settings);
    design.duration = request.duration;
    Production production = prepareWithLibrary(study.project.scenario, commonOptions(study), library);
    refuseBadSettings(production.diagnostics);
    const auto isDeclared = [&](const SettingValue& values) {
        return std::ranges::count(production.outline->settings, values.name, &SettingControl::name) > 0;
    };
    if (!production.ready() && !std::ranges::all_of(request.variations, isDeclared)) {
        failWithFirstError(production.diagnostics);
    }
    design.seeds = SeedList(request.seeds.empty() ? std::to_string(static_cast<std::uint64_t>(production.outline->seed))
                                                  : request.seeds);
    addVariations(study, request.variations, *production.outline);
    if (design.runCount() > kMostStudyRuns) {
        throw Failure({study.project.scenario.name}, messages::kStudyTooManyRuns(kMostStudyRuns));
    }
    if (!production.ready()) {
        production = firstReadyVariant(study, production);
    }
    study.title = production.header->title;
    study.library = production.header->library;
    std::ranges::sort(study.library, {}, &SourceFile::name);
    study.project.textFormat = {};
    study.project.scenario.name =
        decodeText(std::filesystem::path(study.project.scenario.name).filename().string()).text;
    return study;
}

StudyRequest requestFor(const StudyDesign& design) {
    StudyRequest request{design.seeds.text(), {}, design.settings, design.duration};
    for (const Variation& variation : design.variations) {
        std::string list;
        for (const VariedValue& value : variation.values) {
            list += list.empty() ? "" : ", ";
            list += spellListItem(value.text);
        }
        request.variations.push_back({variation.setting, list});
    }
    return request;
}

Production prepareRow(const Study& study, std::size_t row, const std::shared_ptr<const Stage>& earlierStage) {
    const StudyDesign& design = study.design;
    if (row >= design.runCount()) {
        throw Failure({}, messages::kStudyNoSuchRow(row + 1, design.runCount()));
    }
    RunOptions options = commonOptions(study);
    options.seed = design.seedOf(row);
    const std::vector<VariedValue> values = design.valuesOf(design.variantOf(row));
    for (std::size_t index = 0; index < values.size(); ++index) {
        options.settings.push_back({design.variations[index].setting, spellListItem(values[index].text)});
    }
    return prepareWithLibrary(study.project.scenario, options, study.library, earlierStage);
}

void checkFigureName(const Study& study, const std::string& name) {
    const Production production = prepareRow(study, 0);
    if (!production.ready()) {
        return;
    }
    std::vector<std::string> names;
    for (const StudyFigure& figure : possibleFigures(*production.program, *production.outline)) {
        names.push_back(figure.name);
        if (!figure.subject.empty()) {
            names.push_back(figure.subject);
        }
    }
    // Underscores tell figures apart that would have the same name.
    const std::string bare = name.substr(0, name.find_last_not_of('_') + 1);
    if (std::ranges::count(names, name) == 0 && std::ranges::count(names, bare) < 2) {
        throw Failure({}, withSuggestion(messages::kStudyNoSuchFigure(name), name, names));
    }
}

RunOutcome recordRow(const Study& study, std::size_t row, const std::filesystem::path& take,
                     const RunControl& control) {
    const Production production = prepareRow(study, row);
    if (!production.ready()) {
        failWithFirstError(production.diagnostics);
    }
    RunOutcome outcome = RunOutcome::Cancelled;
    ReplacementFile file(take);
    file.fill([&](const std::filesystem::path& path) {
        TakeWriter writer(path, *production.header);
        outcome = run(production, writer, control);
        if (outcome == RunOutcome::Finished) {
            writer.finish();
        }
    });
    if (outcome == RunOutcome::Finished) {
        file.commit();
    }
    return outcome;
}

} // namespace troupe
