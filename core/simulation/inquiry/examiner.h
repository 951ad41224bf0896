#pragma once

#include "core/program/evaluator.h"
#include "core/program/probes.h"
#include "core/simulation/inquiry/question.h"

namespace troupe {

/// Puts one question to the worlds of a run, and compiles it anew whenever a swap has changed the scenario. It only
/// reads them, and draws from a random stream of its own.
class Examiner {
public:
    /// `options` are those of the run, and must outlive it.
    Examiner(const RunOptions& options, Question question) : options_(options), question_(std::move(question)) {}

    /// Comes before anything else is asked about a world. False if the question's actor is not on stage in it.
    bool turnTo(const World& world);

    [[nodiscard]] const CompiledProbe& probe() const { return program_->probes->all.front(); }
    /// What kind of answer it has.
    [[nodiscard]] Answer::Kind kind() const;
    [[nodiscard]] Type type() const { return (*program_)[probe().value].type; }

    /// Does the work unless the question has a mistake. Returns that, or the fault that ended the work.
    std::optional<Diagnostic> examine(const World& world, FunctionRef<void(Evaluator&)> work) const;

private:
    const RunOptions& options_;
    Question question_;
    /// The program that the world runs, and the same with the question in it.
    std::shared_ptr<const Program> version_;
    std::shared_ptr<const Program> program_;
    ThingId self_;
    /// Once the actor has been found, a rename or a swap does not lose it.
    std::optional<Key> key_;
};

/// Of everybody who is on stage.
std::vector<std::string> namesOfActors(const World& world);

} // namespace troupe
