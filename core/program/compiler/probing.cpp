#include "core/program/compiler/probing.h"

#include "core/base/spelling.h"
#include "core/program/compiler/grammar_messages.h"
#include "core/program/compiler/grammars.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/types.h"
#include "core/program/probes.h"
#include "core/scenario/question_parser.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

constexpr std::size_t kMostUnknowns = 6;

/// Finds the names in a query that nothing declares, and tells from their uses what they could stand for.
class UnknownFinder {
public:
    UnknownFinder(Context& context, RoleId self, std::vector<ParsedQuestion::Unknown> named)
        : context_(context), program_(context.program), self_(self), unknowns_(std::move(named)) {}

    /// Each of them has its `among`.
    std::vector<ParsedQuestion::Unknown> find(const Node& query) {
        visit(query);
        for (auto& [name, among] : unknowns_) {
            const RoleId usual = name.text == "what" ? program_.core.thing : program_.core.person;
            const RoleId role = roles_.contains(name.text) ? roles_.at(name.text) : usual;
            among = among.value_or(Node{.kind = NodeKind::Name, .text = program_[role].name, .range = name.range});
        }
        return unknowns_;
    }

private:
    void visit(const Node& node) {
        if (node.kind == NodeKind::Call) {
            visitCall(node);
        } else if (node.kind == NodeKind::Member) {
            visit(node.children.front());
            narrow(node.children.front(), ownerOf(node.children.back().text));
        } else if (node.kind == NodeKind::Name) {
            if (node.text == "who" || node.text == "whom" || node.text == "what") {
                admit(node);
            }
        } else {
            const std::size_t outer = members_.size();
            if (node.kind == NodeKind::Query) {
                members_.push_back(node.find("name") == nullptr ? "it" : node["name"].text);
            }
            std::ranges::for_each(node.children, [&](const Node& child) { visit(child); });
            members_.resize(outer);
        }
    }

    void visitCall(const Node& call) {
        const Declaration* callee = context_.symbols.find(NameSpace::Values, call.children.front().text, kScenarioFile);
        const bool isRelation = callee != nullptr && (callee->keyword() == "rule" || callee->keyword() == "fact");
        const std::span<const Parameter> parameters =
            isRelation ? std::span<const Parameter>(context_.functions[callee->index].parameters)
                       : std::span<const Parameter>();
        for (std::size_t index = 0; index + 1 < call.children.size(); ++index) {
            const Node& argument = call.children[index + 1];
            visit(argument);
            // A name with a capital is more likely a slip in somebody's.
            if (index < parameters.size() && parameters[index].type.is(TypeKind::Thing) &&
                argument.kind == NodeKind::Name && lowerCase(argument.text) == argument.text) {
                admit(argument);
                narrow(argument, parameters[index].type.role);
            }
        }
    }

    [[nodiscard]] bool isUnknown(const Node& node) const {
        return node.kind == NodeKind::Name && std::ranges::count(members_, node.text) == 0 &&
               std::ranges::any_of(unknowns_, [&](const auto& each) { return each.name.text == node.text; });
    }

    void admit(const Node& name) {
        if (!isUnknown(name) && std::ranges::count(members_, name.text) == 0 &&
            !context_.findMetric(self_, name.text).valid() &&
            context_.symbols.find(NameSpace::Values, name.text, kScenarioFile) == nullptr) {
            unknowns_.push_back({name});
        }
    }

    void narrow(const Node& name, RoleId role) {
        if (isUnknown(name) && role.valid()) {
            RoleId& known = roles_.try_emplace(name.text, role).first->second;
            known = program_.isA(role, known) ? role : known;
        }
    }

    /// The most general role that has the metric, and a kind of person if there is one. Not valid if none has it.
    [[nodiscard]] RoleId ownerOf(const std::string& metric) const {
        RoleId found;
        for (std::size_t index = 0; index < program_.roles.size(); ++index) {
            const RoleId role(index);
            const bool declaresIt = context_.findMetric(role, metric).valid() &&
                                    !context_.findMetric(program_[role].parent, metric).valid();
            found = declaresIt && (!found.valid() || program_.isA(role, program_.core.person)) ? role : found;
        }
        return found;
    }

    Context& context_;
    const Program& program_;
    RoleId self_;
    std::vector<ParsedQuestion::Unknown> unknowns_;
    std::map<std::string, RoleId> roles_;
    /// The names that the queries around this point give to their members.
    std::vector<std::string> members_;
};

Node inSlot(std::string_view slot, Node node) {
    node.slot = slot;
    return node;
}

/// `sum of a in A: number of b in B where CONDITION`, which puts the whole search under the evaluator's limit.
Node countOfAnswers(const std::vector<ParsedQuestion::Unknown>& unknowns, const Node& condition) {
    Node count = inSlot("condition", condition);
    for (auto unknown = unknowns.rbegin(); unknown != unknowns.rend(); ++unknown) {
        Node query{.kind = NodeKind::Query,
                   .slot = "body",
                   .text = unknown == unknowns.rbegin() ? "number" : "sum",
                   .range = condition.range};
        query.children.push_back(inSlot("name", unknown->name));
        query.children.push_back(inSlot("among", *unknown->among));
        query.children.push_back(std::move(count));
        count = std::move(query);
    }
    return count;
}

void compileQuery(Context& context, ExpressionCompiler& expressions,
                  const std::vector<ParsedQuestion::Unknown>& unknowns, const Node& condition, CompiledProbe& probe) {
    if (unknowns.size() > kMostUnknowns) {
        context.error({kScenarioFile, unknowns.back().name.range}, messages::kTooManyUnknowns(kMostUnknowns));
        return;
    }
    probe.count = expressions.finish(expressions.compile(countOfAnswers(unknowns, condition)));
    for (const auto& [name, among] : unknowns) {
        const CodeId members = expressions.finish(expressions.compile(*among, numberType()));
        probe.unknowns.push_back({name.text, members});
        expressions.addLocal(name, {name.text, context.program[members].type.element()});
    }
    probe.value = expressions.code(condition, kTruthType);
}

/// Only the scenario's file sees the scenario's names, so the text is added to a copy of that. Returns where it begins.
std::uint32_t appendToScenario(Program& program, const std::string& text) {
    auto tree = std::make_shared<SyntaxTree>(*program.files.front());
    tree->source.text += '\n';
    const auto offset = static_cast<std::uint32_t>(tree->source.text.size());
    tree->lineStarts.push_back(offset);
    tree->source.text += text;
    program.files.front() = std::move(tree);
    return offset;
}

CompiledProbe compileProbe(Context& context, const Probe& wanted) {
    Program& program = context.program;
    CompiledProbe probe{appendToScenario(program, wanted.text)};
    const auto role = std::ranges::find(program.roles, wanted.role, &Role::name);
    const RoleId self = role == program.roles.end() ? RoleId() : RoleId(role - program.roles.begin());
    ExpressionCompiler expressions(context, {kScenarioFile, self});
    const ParsedQuestion question = parseQuestion(wanted.text, probe.offset);

    Diagnostics ofScenario = std::exchange(context.diagnostics, {});
    if (!question.value) {
        context.error({kScenarioFile, question.mistakeRange}, question.mistake);
    } else if (question.unknowns.empty() && namesGrammar(context, expressions.scope(), *question.value)) {
        probe.speech = readSpeech(context, expressions, *question.value);
    } else if (const auto unknowns = UnknownFinder(context, self, question.unknowns).find(*question.value);
               !unknowns.empty()) {
        compileQuery(context, expressions, unknowns, *question.value, probe);
    } else {
        probe.value = expressions.finish(expressions.compile(*question.value));
    }
    const Diagnostics found = std::exchange(context.diagnostics, std::move(ofScenario));
    const auto error = std::ranges::find(found, Severity::Error, &Diagnostic::severity);
    if (error == found.end()) {
        return probe;
    }
    return {probe.offset, Diagnostic{Severity::Error, locateFor(program, probe, error->location), error->message}};
}

} // namespace

void defineProbes(Context& context) {
    if (context.options.probes.empty() || hasErrors(context.diagnostics)) {
        return;
    }
    // The symbols point into it.
    const std::shared_ptr<const SyntaxTree> scenario = context.program.files.front();
    const Outline outline = context.outline;
    auto probes = std::make_shared<Probes>();
    for (const Probe& probe : context.options.probes) {
        probes->all.push_back(compileProbe(context, probe));
    }
    context.program.probes = std::move(probes);
    context.outline = outline;
}

SourceLocation locateFor(const Program& program, const CompiledProbe& probe, SourceLocation location) {
    if (location.file != program.header.scenario.name || location.range.begin < probe.offset) {
        return location;
    }
    return {{}, 0, location.column, {location.range.begin - probe.offset, location.range.end - probe.offset}};
}

} // namespace troupe
