#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "app/cli/network_report.h"
#include "core/base/file_limits.h"
#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/exchange/network/network_file.h"
#include "core/scenario/bundle.h"
#include "core/scenario/network_text.h"
#include "core/scenario/parser.h"
#include "core/store/project.h"

#include <algorithm>
#include <map>

namespace troupe {
namespace {

using decision::Network;
using decision::NetworkNode;
using decision::NodeId;
using decision::StateId;

/// Nothing if the file is another program's.
std::optional<SourceFile> scenarioIn(const std::string& file) {
    constexpr std::string_view kLibrary = "library.";
    const std::string ending = endingOf(file);
    std::error_code ignored;
    const bool exists = std::filesystem::exists(file, ignored);
    if (std::optional<SourceFile> library =
            !exists && file.starts_with(kLibrary) ? libraryFile(file.substr(kLibrary.size())) : std::nullopt) {
        return library;
    }
    const bool isScenario = ending == ".trp" || ending == ".troupe" || (ending.empty() && !exists);
    return isScenario ? std::optional(loadProject(file).scenario) : std::nullopt;
}

std::vector<std::string> networksIn(const SyntaxTree& tree) {
    std::vector<std::string> names;
    for (const Node& declaration : tree.declarations) {
        if (declaration.text == "network") {
            names.push_back(declaration["name"].text);
        }
    }
    return names;
}

std::optional<NetworkImport> readNamed(const SyntaxTree& tree, const std::string& name) {
    const auto declaration = std::ranges::find_if(
        tree.declarations, [&](const Node& each) { return each.text == "network" && each["name"].text == name; });
    if (declaration == tree.declarations.end()) {
        return std::nullopt;
    }
    NetworkReading reading = readNetwork(tree, *declaration);
    NetworkImport read{std::move(reading.network), std::move(reading.diagnostics)};
    for (const Node* node : reading.syntax) {
        read.places.push_back(tree.locate(node->range));
    }
    return read;
}

/// The scenario's own networks come before the library's.
NetworkImport chooseNetwork(const SyntaxTree& tree, const std::optional<std::string>& name) {
    const std::vector<std::string> own = networksIn(tree);
    if (!name && own.size() > 1) {
        throw Failure({tree.source.name}, messages::kSeveralNetworks(listOf(own)));
    }
    const std::string wanted = name.value_or(own.empty() ? "" : own.front());
    if (std::optional<NetworkImport> read = readNamed(tree, wanted)) {
        return std::move(*read);
    }
    std::vector<std::string> known = own;
    for (const std::string& file : libraryNames()) {
        const SyntaxTree library = parse(*libraryFile(file));
        if (std::optional<NetworkImport> read = readNamed(library, wanted)) {
            return std::move(*read);
        }
        std::ranges::copy(networksIn(library), std::back_inserter(known));
    }
    throw Failure({tree.source.name}, name ? withSuggestion(messages::kNoNetworkNamed(wanted), wanted, known)
                                           : messages::kHoldsNoNetwork(listOf(known)));
}

/// Its diagnostics may be errors, if it comes from a scenario.
NetworkImport loadNetwork(const NetworkCommand& command) {
    if (std::optional<SourceFile> scenario = scenarioIn(command.file)) {
        const SyntaxTree tree = parse(std::move(*scenario));
        return hasErrors(tree.diagnostics) ? NetworkImport{{}, tree.diagnostics} : chooseNetwork(tree, command.name);
    }
    NetworkImport read = readNetworkFile({command.file, readFileUpTo(kLargestText, command.file)});
    if (command.name && *command.name != read.network.name) {
        throw Failure({command.file},
                      withSuggestion(messages::kNoNetworkNamed(*command.name), *command.name, {read.network.name}));
    }
    return read;
}

NodeId nodeWithStates(const Network& network, const std::string& name, const std::string& file) {
    const NodeId node = findNode(network, name);
    if (!node.valid()) {
        std::vector<std::string> names;
        std::ranges::transform(network.nodes, std::back_inserter(names), &NetworkNode::name);
        const auto titled = std::ranges::find(network.nodes, name, &NetworkNode::title);
        throw Failure({file}, withSuggestion(messages::kNetworkLacksNode(name),
                                             titled == network.nodes.end() ? name : titled->name, names));
    }
    if (network[node].type == decision::NodeType::Utility) {
        throw Failure({file}, messages::kEvidenceOnUtility(name));
    }
    return node;
}

void enterEvidence(const NetworkCommand& command, const Network& network, decision::Query& query) {
    std::map<NodeId, StateId> observed;
    for (const auto& [name, stateName] : command.evidence) {
        const NodeId node = nodeWithStates(network, name, command.file);
        const StateId state = findState(network[node], stateName);
        if (!state.valid()) {
            throw Failure({command.file}, messages::kStateNotAmong(name, stateName, listOf(network[node].states)));
        }
        if (observed.emplace(node, state).first->second != state) {
            throw Failure({command.file}, messages::kGivenEvidenceImpossible(name));
        }
        query.observe(node, state);
    }
    for (const auto& [name, weights] : command.likelihoods) {
        const NodeId node = nodeWithStates(network, name, command.file);
        if (weights.size() != network[node].states.size()) {
            throw Failure({command.file}, messages::kLikelihoodCount(name, listOf(network[node].states)));
        }
        query.weigh(node, weights);
    }
}

decision::Query solvedQuery(const NetworkCommand& command, const NetworkImport& read) {
    const decision::Compilation compilation = compileNetwork(read.network);
    if (!compilation.compiled) {
        const decision::Flaw& flaw = compilation.flaws.front();
        throw Failure(flaw.node.valid() ? read.places[flaw.node.index()] : SourceLocation{command.file}, flaw.message);
    }
    decision::Query query(compilation.compiled);
    enterEvidence(command, read.network, query);
    if (!query.solve()) {
        const NodeId node = query.contradiction();
        throw Failure({command.file},
                      messages::kGivenEvidenceImpossible(node.valid() ? read.network[node].name : read.network.name));
    }
    return query;
}

void saveAsXdsl(const NetworkCommand& command, const Network& network) {
    protectInputs(command.output, {command.file});
    protectOtherKinds(command.output, ".xdsl");
    if (const std::string ending = endingOf(command.output);
        ending != ".xdsl" && std::ranges::count(kNetworkFileEndings, ending) > 0) {
        const std::filesystem::path better = std::filesystem::path(command.output).replace_extension(".xdsl");
        throw Failure({command.output}, messages::kOutputEnding(ending, better.string()));
    }
    replaceFile(command.output, writeXdsl(network));
}

} // namespace

ExitStatus perform(const NetworkCommand& command, const Console& console) {
    const NetworkImport read = loadNetwork(command);
    console.report(read.warnings);
    if (hasErrors(read.warnings)) {
        return ExitStatus::BadInput;
    }
    // A network that is too dense to answer can still be saved.
    const bool asks =
        command.output.empty() || command.json || !command.evidence.empty() || !command.likelihoods.empty();
    std::optional<decision::Query> query = asks ? std::optional(solvedQuery(command, read)) : std::nullopt;
    console.stopIfInterrupted();
    if (!command.output.empty()) {
        saveAsXdsl(command, read.network);
    }
    if (query) {
        (command.json ? printAnswersAsJson : printAnswers)(read.network, *query, console.out);
    }
    if (!command.output.empty() && !command.json) {
        console.out << "Wrote " << command.output << ": " << counted(read.network.nodes.size(), "node") << '\n';
    }
    return ExitStatus::Done;
}

} // namespace troupe
