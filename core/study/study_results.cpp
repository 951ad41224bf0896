#include "core/study/study_results.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/study/journal.h"
#include "core/study/study_files.h"
#include "core/study/study_folder.h"
#include "core/study/study_messages.h"

#include <algorithm>
#include <fstream>

namespace troupe {
namespace {

/// Finds the row that a run of a journal belongs in.
class RowFinder {
public:
    explicit RowFinder(const StudyDesign& design) : design_(design) {
        for (const Variation& variation : design.variations) {
            std::map<std::string, std::size_t>& places = places_.emplace_back();
            for (std::size_t index = 0; index < variation.values.size(); ++index) {
                places.emplace(variation.values[index].identity(), index);
            }
        }
    }

    [[nodiscard]] std::optional<std::size_t> rowOf(const JournalRun& run) const {
        std::size_t variant = 0;
        for (std::size_t index = 0; index < places_.size(); ++index) {
            const Variation& variation = design_.variations[index];
            const auto value = run.values.find(variation.setting);
            const auto place = value == run.values.end() ? places_[index].end() : places_[index].find(value->second);
            if (place == places_[index].end()) {
                return std::nullopt;
            }
            variant = variant * variation.values.size() + place->second;
        }
        const std::optional<std::size_t> seed = design_.seeds.indexOf(run.seed);
        return seed ? std::optional(design_.rowOf(variant, *seed)) : std::nullopt;
    }

private:
    const StudyDesign& design_;
    std::vector<std::map<std::string, std::size_t>> places_;
};

/// Where a row's line is. These eight bytes are all that is held for a run, and are zero while it is pending.
struct LinePlace {
    std::uint64_t offset : 42;
    std::uint64_t journal : 20;
    RowStatus status : 2;
};

} // namespace

struct StudyResults::Index {
    explicit Index(const std::filesystem::path& folder)
        : study(readStudy(folder)), journals(journalsIn(folder)), places(study.design.runCount()) {
        const RowFinder finder(study.design);
        for (std::size_t journal = 0; journal < journals.size(); ++journal) {
            scan(journal, finder);
        }
        figures.reserve(used.size());
        for (const std::string& name : used) {
            figures.push_back(described.at(name));
        }
        std::ranges::sort(figures, {},
                          [](const StudyFigure& each) { return std::tie(each.origin, each.rank, each.name); });
    }

    void scan(std::size_t journal, const RowFinder& finder) {
        requireReadable(journals[journal]);
        std::ifstream file(journals[journal], std::ios::binary);
        std::uint64_t offset = 0;
        for (std::string text; std::getline(file, text); offset += text.size() + 1) {
            const JournalLine line = decodeJournalLine(text);
            if (const auto* figure = std::get_if<StudyFigure>(&line)) {
                described.try_emplace(figure->name, *figure);
            } else if (const auto* run = std::get_if<JournalRun>(&line)) {
                LinePlace place{};
                place.offset = offset;
                place.journal = journal;
                place.status = run->cause ? RowStatus::Failed : RowStatus::Done;
                note(*run, finder.rowOf(*run), place);
            }
        }
    }

    /// A run that was tried again counts as done if it ever was.
    void note(const JournalRun& run, std::optional<std::size_t> row, LinePlace place) {
        hasOtherRuns = hasOtherRuns || !row;
        const auto isDescribed = [&](const auto& figure) { return described.contains(figure.first); };
        if (row && places[*row].status != RowStatus::Done && std::ranges::all_of(run.figures, isDescribed)) {
            places[*row] = place;
            for (const auto& [name, value] : run.figures) {
                used.insert(name);
            }
        }
    }

    Study study;
    std::vector<std::filesystem::path> journals;
    std::vector<LinePlace> places;
    std::map<std::string, StudyFigure> described;
    std::set<std::string> used;
    std::vector<StudyFigure> figures;
    bool hasOtherRuns = false;
};

StudyResults::StudyResults(const std::filesystem::path& folder) : index_(std::make_shared<const Index>(folder)) {}

const Study& StudyResults::study() const {
    return index_->study;
}

const std::vector<StudyFigure>& StudyResults::figures() const {
    return index_->figures;
}

RowStatus StudyResults::statusOf(std::size_t row) const {
    return index_->places.at(row).status;
}

StudyRow StudyResults::row(std::size_t row) const {
    const LinePlace place = index_->places.at(row);
    StudyRow result{place.status, std::vector<std::optional<double>>(figures().size())};
    if (place.status == RowStatus::Pending) {
        return result;
    }
    const std::filesystem::path& journal = index_->journals[place.journal];
    std::ifstream file(journal, std::ios::binary);
    std::string text;
    std::getline(file.seekg(static_cast<std::streamoff>(place.offset)), text);
    const JournalLine line = decodeJournalLine(text);
    const auto* run = std::get_if<JournalRun>(&line);
    if (run == nullptr) {
        throw Failure({journal.string()}, messages::kStudyDamaged());
    }
    result.cause = run->cause;
    std::ranges::transform(figures(), result.values.begin(), [&](const StudyFigure& figure) {
        const auto found = run->figures.find(figure.name);
        return found == run->figures.end() ? std::nullopt : found->second;
    });
    return result;
}

std::size_t StudyResults::count(RowStatus status) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(index_->places, [&](LinePlace place) { return place.status == status; }));
}

bool StudyResults::hasOtherRuns() const {
    return index_->hasOtherRuns;
}

std::optional<std::size_t> StudyResults::headline() const {
    for (const FigureOrigin origin : {FigureOrigin::Measure, FigureOrigin::Story, FigureOrigin::Run}) {
        const auto found = std::ranges::find(figures(), origin, &StudyFigure::origin);
        if (found != figures().end()) {
            return found - figures().begin();
        }
    }
    return std::nullopt;
}

std::size_t StudyResults::figureNamed(std::string_view name) const {
    auto found = std::ranges::find(figures(), name, &StudyFigure::name);
    if (found == figures().end()) {
        found = std::ranges::find_if(figures(),
                                     [&](const StudyFigure& each) { return each.isHeadline && each.subject == name; });
    }
    if (found == figures().end()) {
        std::vector<std::string> names(figures().size());
        std::ranges::transform(figures(), names.begin(), &StudyFigure::name);
        throw Failure({}, withSuggestion(messages::kStudyNoSuchFigure(name), name, names));
    }
    return static_cast<std::size_t>(found - figures().begin());
}

} // namespace troupe
