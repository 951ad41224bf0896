#include "core/program/compile.h"

#include "core/base/spelling.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/diagrams.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/probing.h"
#include "core/scenario/bundle.h"
#include "core/scenario/parser.h"

#include <algorithm>

namespace troupe {
namespace {

void addFile(Context& context, SourceFile source) {
    auto& files = context.program.files;
    const bool isThere = std::ranges::any_of(files, [&](const auto& tree) { return tree->source == source; });
    if (!isThere || files.size() == kCoreFile.index()) {
        files.push_back(std::make_shared<const SyntaxTree>(parse(std::move(source))));
        std::ranges::copy(files.back()->diagnostics, std::back_inserter(context.diagnostics));
    }
}

std::optional<SourceFile> fileNamed(const std::string& name, const std::vector<SourceFile>& library) {
    const auto given = std::ranges::find(library, "library/" + name + ".trp", &SourceFile::name);
    return given == library.end() ? libraryFile(name) : *given;
}

void addUsedFile(Context& context, FileId user, const Node& path, const std::vector<SourceFile>& library) {
    constexpr std::string_view kPrefix = "library.";
    std::optional<SourceFile> file =
        path.text.starts_with(kPrefix) ? fileNamed(path.text.substr(kPrefix.size()), library) : std::nullopt;
    if (file) {
        addFile(context, std::move(*file));
        return;
    }
    std::vector<std::string> names = libraryNames();
    std::ranges::for_each(names, [&](std::string& name) { name.insert(0, kPrefix); });
    context.error({user, path.range},
                  withSuggestion(messages::kUnknownLibrary(path.text, listOf(names)), path.text, names));
}

void loadFiles(Context& context, const SourceFile& scenario, const std::vector<SourceFile>& library) {
    addFile(context, scenario);
    addFile(context, *fileNamed("core", library));
    for (std::size_t index = 0; index < context.program.files.size(); ++index) {
        const std::shared_ptr<const SyntaxTree> tree = context.program.files[index];
        for (const Node& declaration : tree->declarations) {
            for (const Node& path : declaration.items("libraries")) {
                addUsedFile(context, FileId(index), path, library);
            }
        }
        if (FileId(index) != kScenarioFile) {
            context.program.header.library.push_back(tree->source);
        }
    }
    context.program.header.scenario = scenario;
}

void noteDoubtfulNames(Context& context) {
    const SyntaxTree& tree = *context.program.files.front();
    if (tree.declarations.empty()) {
        return;
    }
    for (const TextRange range : tree.broken) {
        const auto beginOf = [](const Token& token) { return token.range.begin; };
        for (auto token = std::ranges::lower_bound(tree.tokens, range.begin, {}, beginOf);
             token->range.begin < range.end; ++token) {
            const std::string_view spelling = tree.spelling(token->range);
            context.doubtfulNames.insert(token->kind == TokenKind::Text ? unquote(spelling) : std::string(spelling));
        }
    }
}

/// Some expressions are compiled twice, once for their type, and so are reported twice.
template <typename Item>
void sortAndDropRepeats(std::vector<Item>& items, const auto& order) {
    std::ranges::stable_sort(items, {}, order);
    const auto repeats = std::ranges::unique(items, {}, order);
    items.erase(repeats.begin(), repeats.end());
}

} // namespace

Compilation compile(const SourceFile& scenario, const RunOptions& options, const std::vector<SourceFile>& library) {
    auto program = std::make_shared<Program>();
    Context context{*program, options};
    loadFiles(context, scenario, library);
    noteDoubtfulNames(context);
    declareNames(context);
    defineAll(context);
    indexDiagrams(context);
    checkWatches(context);
    defineProbes(context);

    sortAndDropRepeats(context.outline.references, [](const Reference& reference) { return reference.range.begin; });
    sortAndDropRepeats(context.diagnostics, [&](const Diagnostic& each) {
        return std::tuple(each.location.file != scenario.name, each.location.file, each.location.range.begin,
                          word(each.message));
    });
    const bool isSound = !hasErrors(context.diagnostics);
    return {std::move(context.diagnostics), std::move(context.outline), isSound ? std::move(program) : nullptr};
}

} // namespace troupe
