#include "core/base/file_messages.h"
#include "core/base/partial_names.h"
#include "core/base/version.h"
#include "core/program/program.h"
#include "core/report/run/reproduction.h"
#include "core/report/run/reproduction_messages.h"
#include "core/report/run/sections.h"
#include "core/report/study/findings.h"
#include "core/report/study/study_report_messages.h"

#include <algorithm>
#include <cstdlib>

namespace troupe::reporting {
namespace {

/// A new folder of our own, which is removed with what it holds.
class WorkFolder {
public:
    WorkFolder() {
        const char* chosen = std::getenv("TMPDIR");
        const std::filesystem::path root = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
        try {
            path_ = makePartialFolder(root / "troupe-report");
        } catch (const std::filesystem::filesystem_error& error) {
            throw Failure({root.string()}, messages::kCannotWrite(error.code().message()));
        }
    }
    WorkFolder(const WorkFolder&) = delete;
    WorkFolder& operator=(const WorkFolder&) = delete;
    ~WorkFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Says on the page why, if it cannot.
bool remake(Page& page, const Findings& findings, std::size_t row, const std::filesystem::path& take,
            const Stint& stint) {
    const Study& study = findings.results.study();
    const std::optional<double> seconds =
        findings.results.row(row).values[findings.results.figureNamed("run.duration")];
    const auto goesOn = [&](Ticks reached) {
        return stint.goesOnAt(toSeconds(reached) / std::max(seconds.value_or(1), 1.0));
    };
    try {
        if (recordRow(study, row, take, {0, goesOn}) == RunOutcome::Cancelled) {
            throw Abandonment();
        }
    } catch (const Failure& failure) {
        page.alert(messages::kReportNotRemade(failure.diagnostic().message));
        return false;
    }
    if (study.version != troupeVersion()) {
        page.alert(messages::kReportOtherVersion(study.version, troupeVersion()));
    }
    return true;
}

void addWorstRun(Page& page, const Findings& findings, std::size_t row, const Subject& subject) {
    const StudyDesign& design = findings.design();
    const auto seed = std::to_string(static_cast<std::uint64_t>(design.seedOf(row)));
    const bool hasWorst = findings.verdict.worstRow().has_value();
    page.qualifyFirstPage(hasWorst ? messages::kReportInWorstRun : messages::kReportInRunShown);
    page.section("worst-run", hasWorst ? messages::kReportWorstRun() : messages::kReportRunShown());
    const Wording& ofVariant =
        findings.verdict.worstVariant() ? messages::kReportWorstOfVariant : messages::kReportRunOfVariant;
    page.paragraph(page.say(findings.variants.size() == 1
                                ? messages::kReportWorstOfSeeds(row + 1, seed)
                                : ofVariant(row + 1, design.describeVariant(design.variantOf(row)), seed)));
    std::vector<Card> cards;
    cards.reserve(subject.measures.size());
    for (const MeasureResult& measure : subject.measures) {
        cards.push_back(headlineOf(page, subject, measure));
    }
    page.add(cardsOf(cards, "figures"));
}

void addCommands(Page& page, const Findings& findings, const std::string& name) {
    const Study& study = findings.results.study();
    const StudyDesign& design = findings.design();
    const std::string file = fileNameFor(study.project.scenario);
    const StudyRequest request = requestFor(design);
    const std::vector<std::string> fixed = optionsFor(design.duration, design.settings);
    std::vector<std::string> words{"study", asOperand(file), "--seeds", request.seeds};
    for (const SettingValue& variation : request.variations) {
        words.insert(words.end(), {"--vary", variation.name + "=" + variation.text});
    }
    words.insert(words.end(), fixed.begin(), fixed.end());
    words.insert(words.end(), {"-o", asOperand(name + "-again")});
    addCommand(page, messages::kReportStudyAgain(file), words);
    if (findings.verdict.kind == StudyVerdict::Kind::Unknown) {
        return;
    }
    const std::vector<VariedValue> values = design.valuesOf(design.variantOf(findings.verdict.row));
    words = {"run", asOperand(file), "--seed",
             std::to_string(static_cast<std::uint64_t>(design.seedOf(findings.verdict.row)))};
    for (std::size_t index = 0; index < values.size(); ++index) {
        words.insert(words.end(), {"--set", design.variations[index].setting + "=" + values[index].text});
    }
    words.insert(words.end(), fixed.begin(), fixed.end());
    const bool hasWorst = findings.verdict.worstRow().has_value();
    words.insert(words.end(), {"-o", hasWorst ? "worst.take" : "run.take"});
    addCommand(page, hasWorst ? messages::kReportWorstAgain() : messages::kReportRunShownAgain(), words);
}

Masthead mastheadOf(const Page& page, const Findings& findings, const std::string& name) {
    const Study& study = findings.results.study();
    const std::size_t runs = findings.design().runCount();
    const std::size_t done = findings.results.count(RowStatus::Done);
    const Program* program = findings.compilation.program.get();
    return {findings.results.count(RowStatus::Pending) == 0 ? messages::kReportOfStudy()
                                                            : messages::kReportOfUnfinishedStudy(),
            study.title.empty() ? name : page.prose(study.title),
            page.prose(aboutScenario(study.project.scenario)),
            program == nullptr ? "" : program->header.credit,
            {{page.say(messages::kReportStudy), name, {}},
             {page.say(messages::kReportVariants), std::to_string(findings.variants.size()), {}},
             {page.say(messages::kReportSeeds), std::to_string(findings.design().seeds.size()), {}},
             {page.say(messages::kReportRunsDone), page.say(messages::kReportPartOf(done, runs)), {}},
             {page.say(messages::kReportMadeBy), "Troupe " + study.version, {}}}};
}

} // namespace

std::string reportOnStudy(const std::filesystem::path& folder, const std::string& name, const ReportOptions& options) {
    const Stint stint{options};
    const Findings findings(folder, stint.part(0, 0.05));
    Page page(options.language);
    addSummary(page, findings);
    addDesign(page, findings);
    addResults(page, findings);

    const WorkFolder work;
    const std::filesystem::path take = work.path() / "worst.take";
    std::optional<Subject> worst;
    if (findings.verdict.kind != StudyVerdict::Kind::Unknown &&
        remake(page, findings, findings.verdict.row, take, stint.part(0.05, 0.75))) {
        addWorstRun(page, findings, findings.verdict.row, worst.emplace(take));
        addRun(page, *worst, spanOfMaps(*worst, options, folder.string()), stint.part(0.75, 0.97));
    }
    page.section("reproduction", messages::kReportReproduction());
    addCommands(page, findings, name);
    if (worst) {
        addProvenance(page, *worst, stint.part(0.97, 1));
    }
    page.section("scenario", messages::kReportScenarioText());
    addListing(page, findings.results.study().project.scenario);
    return page.finish(mastheadOf(page, findings, name));
}

} // namespace troupe::reporting
