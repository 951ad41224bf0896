#include "core/program/compiler/recursive_rules.h"

#include "core/program/compiler/declarations.h"
#include "core/program/compiler/expression_compiler.h"
#include "core/program/compiler/grammar_messages.h"
#include "core/program/recursion.h"

#include <algorithm>

namespace troupe {
namespace {

using Rules = std::vector<const Declaration*>;

const Declaration* ruleCalledBy(Context& context, FileId file, const Node& node) {
    return node.kind == NodeKind::Call
               ? context.symbols.find(NameSpace::Values, node.children.front().text, file, "rule")
               : nullptr;
}

void addRulesIn(Context& context, FileId file, const Node& node, Rules& rules) {
    if (const Declaration* rule = ruleCalledBy(context, file, node)) {
        rules.push_back(rule);
    }
    for (const Node& child : node.children) {
        addRulesIn(context, file, child, rules);
    }
}

/// For each rule that `start` leads to, those on the way that call it.
std::map<const Declaration*, Rules> callersFrom(Context& context, const Declaration& start) {
    std::map<const Declaration*, Rules> callers;
    for (Rules open{&start}; !open.empty();) {
        const Declaration* caller = open.back();
        open.pop_back();
        Rules called;
        addRulesIn(context, caller->file, (*caller->node)["value"], called);
        for (const Declaration* rule : called) {
            if (!callers.contains(rule) && rule != &start) {
                open.push_back(rule);
            }
            callers[rule].push_back(caller);
        }
    }
    return callers;
}

/// The rules that it leads to and that lead back to it, in no order. Empty if it does not lead back to itself.
Rules circleOf(Context& context, const Declaration& rule) {
    std::map<const Declaration*, Rules> callers = callersFrom(context, rule);
    Rules circle;
    for (Rules open{&rule}; !open.empty();) {
        const auto entry = callers.extract(open.back());
        open.pop_back();
        if (!entry.empty()) {
            circle.push_back(entry.key());
            open.insert(open.end(), entry.mapped().begin(), entry.mapped().end());
        }
    }
    return circle;
}

/// Whether the part's coming true can never make the whole false.
bool onlyHelps(const Node& whole, const Node& part) {
    if (whole.kind == NodeKind::Query) {
        return (whole.text == "some" && part.slot == "condition") || (whole.text == "every" && part.slot == "body");
    }
    return whole.kind == NodeKind::Operation &&
           (whole.text == "and" || whole.text == "or" || (whole.text == "if" && &part != &whole.children.front()));
}

/// A rule that held only if it did not would have no answer.
void checkUses(Context& context, FileId file, const Node& node, const Rules& circle, bool mayRecur) {
    if (!mayRecur && std::ranges::count(circle, ruleCalledBy(context, file, node)) > 0) {
        context.error({file, node.range}, messages::kRuleDeniesItself(node.children.front().text));
    }
    for (const Node& child : node.children) {
        checkUses(context, file, child, circle, mayRecur && onlyHelps(node, child));
    }
}

} // namespace

bool defineRecursiveRule(Context& context, Declaration& declaration) {
    const Rules circle = declaration.keyword() == "rule" ? circleOf(context, declaration) : Rules();
    if (circle.empty()) {
        return false;
    }
    const Node& value = (*declaration.node)["value"];
    checkUses(context, declaration.file, value, circle, true);

    // Calls need the function before its condition has been compiled, so a place is kept for that.
    Function function{.parameters = readParameters(context, declaration, {}), .needs = {.world = true}};
    ExpressionCompiler expressions(context, scopeWith(declaration.file, {}, function.parameters));
    const CodeId condition = expressions.finish(ExpressionCompiler::known(false, kTruthType));
    std::vector<Fragment> operands;
    operands.reserve(function.parameters.size() + 2);
    for (const Parameter& parameter : function.parameters) {
        operands.push_back(ExpressionCompiler::local(static_cast<std::uint32_t>(operands.size()), parameter.type));
    }
    for (const std::size_t index :
         {std::size_t{condition.index()}, std::ranges::min(circle, {}, &Declaration::index)->index}) {
        operands.push_back(ExpressionCompiler::known(static_cast<double>(index), numberType()));
    }
    function.body = expressions.finish(
        expressions.apply(primitives::ruleHolds, std::move(operands), kTruthType, function.needs, value.range));
    context.functions[declaration.index] = std::move(function);
    declaration.progress = Progress::Done;

    Fragment body = expressions.compileAs(value, kTruthType);
    context.functions[declaration.index].needs.chance = body.needs.chance;
    const CodeId compiled = expressions.finish(std::move(body));
    context.program.codes[condition.index()] = context.program[compiled];
    return true;
}

} // namespace troupe
