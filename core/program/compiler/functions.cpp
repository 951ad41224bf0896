#include "core/program/compiler/circuits.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/expression_compiler.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/recursive_rules.h"
#include "core/program/compiler/tables.h"
#include "core/program/compiler/types.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

Type typeOfParameter(Context& context, FileId file, const Node& parameter) {
    const Node* element = parameter.find("element");
    if (element == nullptr) {
        return findType(context, file, parameter["type"]);
    }
    const RoleId role = context.findRole(file, *element);
    return role.valid() ? thingType(role).several() : Type{};
}

} // namespace

std::vector<Parameter> readParameters(Context& context, const Declaration& declaration, RoleId self) {
    std::vector<Parameter> parameters;
    ExpressionCompiler expressions(context, {declaration.file, self});
    for (const Node& node : declaration.node->items("parameters")) {
        const Origin origin{declaration.file, node["name"].range};
        Parameter parameter{node["name"].text, typeOfParameter(context, declaration.file, node)};
        if (std::ranges::find(parameters, parameter.name, &Parameter::name) != parameters.end()) {
            context.error(origin, messages::kDeclaredTwice(parameter.name, context.program.locate(origin).line));
        }
        if (parameters.size() == kMostLocals) {
            context.error(origin, messages::kTooManyLocals(kMostLocals));
            break;
        }
        if (const Node* fallback = node.find("default")) {
            Fragment value = expressions.compileAs(*fallback, parameter.type);
            parameter.fallback =
                expressions.finish(self.valid() || expressions.constantOf(value) ? std::move(value) : Fragment());
        }
        parameters.push_back(std::move(parameter));
    }
    return parameters;
}

Scope scopeWith(FileId file, RoleId self, const std::vector<Parameter>& parameters) {
    Scope scope{file, self};
    for (const Parameter& parameter : parameters) {
        scope.locals.push_back({parameter.name, parameter.type});
    }
    return scope;
}

void reserveFunction(Context& context, Declaration& declaration) {
    declaration.index = context.functions.size();
    context.functions.emplace_back();
}

void defineFunction(Context& context, Declaration& declaration) {
    if (!context.begin(declaration.progress, declaration.origin()) || defineRecursiveRule(context, declaration)) {
        return;
    }
    Function function{readParameters(context, declaration, {})};
    CircuitBuilder trial(function.parameters.size());
    Scope scope = scopeWith(declaration.file, {}, function.parameters);
    scope.circuit = &trial;
    ExpressionCompiler expressions(context, std::move(scope));
    Fragment body;
    if (declaration.keyword() == "fact") {
        body = askFact(context, declaration, function.parameters);
    } else if (declaration.node->find("value") == nullptr) {
        body = readTable(context, declaration, function.parameters);
    } else {
        const Node& value = (*declaration.node)["value"];
        body = declaration.keyword() == "rule" ? expressions.compileAs(value, kTruthType) : expressions.compile(value);
    }
    // Whether it may build an area depends on where it is called, so that is left for the call to report.
    function.needs = std::exchange(body.needs, {.locals = true});
    function.needs.locals = false;
    function.filters = !trial.circuit().empty();
    function.body = function.filters ? CodeId() : expressions.finish(std::move(body));
    context.functions[declaration.index] = std::move(function);
    declaration.progress = Progress::Done;
}

} // namespace troupe
