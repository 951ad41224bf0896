#include "core/program/compiler/context.h"

#include "core/base/spelling.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/network_messages.h"
#include "core/program/compiler/suggestions.h"
#include "core/scenario/bundle.h"

#include <algorithm>

namespace troupe {
namespace {

/// The text on one line, cut short if it is long.
std::string oneLine(std::string_view text) {
    constexpr std::size_t kLongest = 120;
    std::string line;
    for (const char letter : text) {
        const bool isSpace = letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
        if (isSpace && line.size() > kLongest) {
            return line + " ...";
        }
        if (!isSpace || (!line.empty() && line.back() != ' ')) {
            line += isSpace ? ' ' : letter;
        }
    }
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

std::optional<std::string> unusedLibraryWith(const Program& program, const std::string& name) {
    for (const std::string& library : libraryNames()) {
        const SourceFile file = *libraryFile(library);
        const auto isThisFile = [&](const auto& tree) { return tree->source.name == file.name; };
        if (std::ranges::none_of(program.files, isThisFile) && file.text.find(name) != std::string::npos &&
            std::ranges::count(declaredNames(file.text), name) > 0) {
            return library;
        }
    }
    return std::nullopt;
}

} // namespace

const Value* Fragment::constant() const {
    const bool isKnown = instructions.size() == 1 && instructions.front().operation == Operation::Constant && !failed();
    return isKnown ? &instructions.front().constant : nullptr;
}

bool Fragment::isBareZero() const {
    return type == numberType() && constant() != nullptr && *constant() == Value(0.0);
}

void Context::error(Origin origin, Message message) {
    if (diagnostics.size() < kMostDiagnostics || !hasErrors(diagnostics)) {
        diagnostics.push_back({Severity::Error, program.locate(origin), std::move(message)});
    }
}

void Context::warn(Origin origin, Message message) {
    if (diagnostics.size() < kMostDiagnostics) {
        diagnostics.push_back({Severity::Warning, program.locate(origin), std::move(message)});
    }
}

void Context::unknown(FileId file, const Node& name, Message message, const std::vector<std::string>& candidates) {
    if (doubtfulNames.contains(name.text)) {
        return;
    }
    if (diagnostics.size() >= kMostDiagnostics) {
        error({file, name.range}, std::move(message));
    } else if (const std::optional<std::string> library = unusedLibraryWith(program, name.text)) {
        error({file, name.range}, messages::kNeedsLibrary(std::move(message), *library));
    } else {
        error({file, name.range}, withSuggestion(std::move(message), name.text, candidates));
    }
}

std::size_t Context::addEntry(FileId file, const Node& node) {
    const Node* block = node.find("block");
    const Node* about = node.clause("about");
    const TextRange heading{node.range.begin, block == nullptr ? node.range.end : block->range.begin};
    outline.entries.push_back({node.text, node["name"].text, oneLine(program.spelling({file, heading})),
                               about == nullptr ? "" : (*about)["value"].text,
                               program.locate({file, node["name"].range})});
    refer(file, node["name"], outline.entries.size() - 1);
    return outline.entries.size() - 1;
}

void Context::refer(FileId file, const Node& name, std::size_t entry) {
    if (file == kScenarioFile) {
        outline.references.push_back({name.range, entry});
    }
}

Declaration* Context::lookUp(NameSpace space, FileId file, const Node& name, std::string_view keyword,
                             const Wording& missing) {
    Declaration* found = symbols.find(space, name.text, file, keyword);
    if (found == nullptr) {
        unknown(file, name, missing(name.text), namesToSuggest(*this, name, space, keyword));
    } else {
        refer(file, name, found->entry);
    }
    return found;
}

RoleId Context::findRole(FileId file, const Node& name) {
    const Declaration* found = lookUp(NameSpace::Values, file, name, "role", messages::kUnknownRole);
    return found == nullptr ? RoleId() : RoleId(found->index);
}

ActionId Context::findAction(FileId file, const Node& name) {
    const bool isNetwork = symbols.find(NameSpace::Networks, name.text, file, {}) != nullptr;
    const Declaration* found = lookUp(NameSpace::Actions, file, name, "action",
                                      isNetwork ? messages::kNetworkIsNoAction : messages::kUnknownAction);
    return found == nullptr ? ActionId() : ActionId(found->index);
}

TraitId Context::findTrait(FileId file, const Node& name) {
    const Declaration* found = lookUp(NameSpace::Traits, file, name, "trait", messages::kUnknownTrait);
    return found == nullptr ? TraitId() : TraitId(found->index);
}

EventId Context::findEvent(FileId file, const Node& name) {
    const Declaration* found = lookUp(NameSpace::Events, file, name, {}, messages::kUnknownEvent);
    return found == nullptr ? EventId() : EventId(found->index);
}

MetricId Context::findMetric(RoleId role, std::string_view name) const {
    if (!role.valid()) {
        return {};
    }
    for (const std::vector<MetricId>* metrics : {&program[role].stored, &program[role].derived}) {
        const auto found =
            std::ranges::find_if(*metrics, [&](MetricId metric) { return program[metric].name == name; });
        if (found != metrics->end()) {
            return *found;
        }
    }
    return {};
}

const Node* Context::requiredClause(const Declaration& declaration, std::string_view form, std::string_view example) {
    const Node* clause = declaration.node->clause(form);
    if (clause == nullptr && !doubtfulNames.contains(declaration.name)) {
        error(declaration.origin(), messages::kMissingClause(declaration.keyword(), example));
    }
    return clause;
}

bool Context::begin(Progress& progress, Origin origin) {
    if (progress == Progress::UnderWay) {
        error(origin, messages::kDependsOnItself(program.spelling(origin)));
    }
    if (progress != Progress::Waiting) {
        return false;
    }
    progress = Progress::UnderWay;
    return true;
}

TextId Context::intern(std::string_view text) {
    const auto [found, isNew] = textIds.emplace(text, TextId(program.constants.texts.size()));
    if (isNew) {
        program.constants.texts.emplace_back(text);
    }
    return found->second;
}

std::string Context::spelling(FileId file, const Node& node) const {
    return oneLine(program.spelling({file, node.range}));
}

} // namespace troupe
