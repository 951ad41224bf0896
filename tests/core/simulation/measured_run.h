#pragma once

#include "core/simulation/production.h"
#include "core/take/measures/figures.h"
#include "core/take/take.h"
#include "core/take/take_writer.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace troupe {

/// Runs a script into a take, and reads its measures back.
class MeasuredRun {
public:
    explicit MeasuredRun(const std::string& script, const RunOptions& options = {}, int threads = 1) {
        const Production production = prepare({"a.trp", script}, options);
        if (!production.ready()) {
            throw std::runtime_error(describe(production.diagnostics.front()));
        }
        TakeWriter writer(path(), *production.header);
        run(production, writer, {threads});
        writer.finish();
        take = std::make_unique<Take>(path());
        results = take->measures();
    }

    const MeasureResult& operator[](std::string_view name) const {
        return results.at(static_cast<std::size_t>(
            std::ranges::find(results, name, [](const MeasureResult& each) { return each.record.name; }) -
            results.begin()));
    }

    [[nodiscard]] MeasureFigure whole(std::string_view measure, std::string_view name) const {
        const std::vector<MeasureFigure> all = figuresOf((*this)[measure]).figures;
        return all.at(static_cast<std::size_t>(std::ranges::find(all, name, &MeasureFigure::name) - all.begin()));
    }

    /// Not a number if it has no value.
    [[nodiscard]] double figure(std::string_view measure, std::string_view name) const {
        return whole(measure, name).value.value_or(NAN);
    }

    [[nodiscard]] const std::string& nameOf(ActorId actor) const { return take->actors().at(actor.index()).name; }

    [[nodiscard]] std::filesystem::path path() const { return folder.path() / "a.take"; }

    ScratchFolder folder;
    std::unique_ptr<Take> take;
    std::vector<MeasureResult> results;
};

} // namespace troupe
