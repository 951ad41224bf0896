#include "core/base/text_encoding.h"
#include "core/base/version.h"
#include "core/embedding/state.h"
#include "core/store/project.h"

#include <algorithm>

namespace Troupe {
namespace {

std::shared_ptr<const detail::Compiled> compile(const engine::Project& project, const Options& options) {
    engine::RunOptions given{.kept = project.keptTracks, .assets = project.assets, .takesOutsideIntents = true};
    if (options.seed) {
        given.seed = engine::Seed{*options.seed};
    }
    if (options.duration) {
        given.duration = std::isnan(*options.duration) ? engine::kNever : engine::fromSeconds(*options.duration);
    }
    given.settings.reserve(options.settings.size());
    for (const auto& [name, text] : options.settings) {
        given.settings.push_back({name, text});
    }
    const int threads = std::min(options.threads, tbb::this_task_arena::max_concurrency());
    return std::make_shared<const detail::Compiled>(engine::prepare(project.scenario, given), threads);
}

} // namespace

std::string version() {
    return std::string(engine::troupeVersion());
}

Error::~Error() = default;

Scenario::Scenario(std::shared_ptr<const detail::Compiled> compiled) : compiled_(std::move(compiled)) {}

Scenario Scenario::load(const std::filesystem::path& fileOrExample, const Options& options) {
    try {
        return Scenario(compile(engine::loadProject(fileOrExample), options));
    } catch (const engine::Failure& failure) {
        return Scenario(std::make_shared<const detail::Compiled>(engine::Production{{failure.diagnostic()}}, 0));
    }
}

Scenario Scenario::fromText(const std::string& text, const Options& options) {
    return Scenario(compile({engine::SourceFile{"scenario.trp", engine::decodeText(text).text}}, options));
}

bool Scenario::ok() const {
    return compiled_->production.ready();
}

std::vector<Diagnostic> Scenario::diagnostics() const {
    const engine::Diagnostics& found = compiled_->production.diagnostics;
    std::vector<Diagnostic> diagnostics(found.size());
    std::ranges::transform(found, diagnostics.begin(), detail::published);
    return diagnostics;
}

} // namespace Troupe
