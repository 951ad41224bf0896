#include "core/store/project.h"

#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/scenario/bundle.h"
#include "core/scenario/parser.h"
#include "core/store/messages.h"
#include "core/store/project_file.h"
#include "core/store/text_form.h"
#include "core/take/take.h"

#include <algorithm>
#include <fstream>

namespace troupe {
namespace {

namespace fs = std::filesystem;

/// Of a pipe nothing, as that can be read only once.
std::string startOf(const fs::path& path) {
    constexpr std::size_t kEnoughToTell = 512;
    if (std::error_code ignored; !fs::is_regular_file(path, ignored)) {
        return {};
    }
    std::string start(kEnoughToTell, '\0');
    std::ifstream file(path, std::ios::binary);
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    return start;
}

bool isDatabase(const fs::path& path) {
    using namespace std::string_view_literals;
    return startOf(path).starts_with("SQLite format 3\0"sv);
}

/// Under any other ending, the content decides, so that a backup such as "street.troupe.old" opens too.
bool isProjectFile(const fs::path& path) {
    const std::string ending = endingOf(path);
    return ending == ".troupe" || (ending != ".trp" && isDatabase(path));
}

/// A `.trp` with stray bytes in it opens, so that it can be mended.
void refuseWhatIsNoText(const fs::path& path) {
    if (isDatabase(path)) {
        throw Failure({path.string()}, messages::kDatabaseNamedAsText());
    }
    if (endingOf(path) != ".trp" && decodeText(startOf(path)).text.find('\0') != std::string::npos) {
        throw Failure({path.string()}, messages::kNotAScenario());
    }
}

Message adviceOnMissing(const fs::path& scenario) {
    for (const char* ending : {".trp", ".troupe"}) {
        if (std::error_code ignored; fs::exists(scenario.string() + ending, ignored)) {
            return messages::kNoSuchScenarioBut(scenario.string() + ending);
        }
    }
    if (bundledExample(scenario.stem().string())) {
        return messages::kNoSuchScenarioBut(scenario.stem().string());
    }
    std::vector<std::string> names;
    for (const Example& example : bundledExamples()) {
        names.push_back(example.name);
    }
    const auto closest = closestName(scenario.stem().string(), names);
    return closest ? messages::kNoSuchScenarioBut(*closest) : messages::kNoSuchScenario();
}

} // namespace

bool namesExample(const fs::path& scenario) {
    std::error_code ignored;
    return !fs::is_regular_file(scenario, ignored) && bundledExample(scenario.string());
}

Project loadProject(const fs::path& scenario) {
    if (namesExample(scenario)) {
        return {*bundledExample(scenario.string())};
    }
    if (std::error_code error; !scenario.has_parent_path() && !fs::exists(scenario, error) && !error) {
        throw Failure({scenario.string()}, adviceOnMissing(scenario));
    }
    if (isProjectFile(scenario)) {
        return readProjectFile(scenario);
    }
    refuseWhatIsNoText(scenario);
    return readTextForm(scenario);
}

void saveProject(const Project& project, const fs::path& path) {
    if (endingOf(path) == ".troupe") {
        writeProjectFile(project, path);
    } else if (endingOf(path) == ".trp") {
        writeTextForm(project, path);
    } else {
        throw Failure({path.string()}, messages::kUnknownScenarioEnding());
    }
}

std::string addKeptTake(Project& project, const fs::path& take) {
    std::string bytes = extractForKeeping(take);
    for (std::size_t number = 1;; ++number) {
        std::string name = "Take " + std::to_string(number);
        const auto [entry, isNew] = project.keptTracks.try_emplace(name, bytes);
        if (isNew || entry->second == bytes) {
            return name;
        }
    }
}

void dropUnusedTakes(Project& project) {
    const SyntaxTree tree = parse(project.scenario);
    std::erase_if(project.keptTracks, [&](const auto& kept) {
        return tree.broken.empty() && std::ranges::none_of(tree.declarations, [&](const Node& declaration) {
                   return declaration.text == "keep" && declaration["take"].text == kept.first;
               });
    });
}

std::vector<Revision> revisionsOf(const fs::path& path) {
    requireReadable(path);
    return isProjectFile(path) ? readRevisions(path) : std::vector<Revision>{};
}

} // namespace troupe
