#include "core/program/compiler/grammars.h"

#include "core/base/spelling.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/grammar_messages.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/types.h"
#include "core/program/speech.h"
#include "core/scenario/phrasing.h"

#include <algorithm>

namespace troupe {
namespace {

using Kind = PhrasePart::Kind;

/// Whether the part, or any within it, is like that.
bool hasPart(const Phrasing& parts, FunctionRef<bool(const PhrasePart&)> isWanted) {
    return std::ranges::any_of(parts, [&](const PhrasePart& part) {
        return isWanted(part) ||
               std::ranges::any_of(part.options, [&](const Phrasing& option) { return hasPart(option, isWanted); });
    });
}

class PhraseCompiler {
public:
    PhraseCompiler(Context& context, const Declaration& declaration, const Grammar& grammar)
        : context_(context),
          declaration_(declaration),
          expressions_(context, scopeWith(declaration.file, grammar.speaker, grammar.parameters)) {}

    Saying compile(const Node& clause) {
        const PhraseReading reading = readPhrasing(*context_.program.files[declaration_.file.index()], clause["words"]);
        if (!reading.mistake.empty()) {
            context_.error({declaration_.file, clause["words"].range}, reading.mistake);
            return {};
        }
        Saying saying = compile(reading.parts);
        saying.condition = expressions_.optionalCode(clause.find("condition"), kTruthType);
        saying.weight = expressions_.optionalCode(clause.find("weight"), numberType());
        checkMeaning(clause, reading.parts);
        if (hasPart(reading.parts, [](const PhrasePart& part) { return part.kind == Kind::Command; })) {
            saying.weight = expressions_.finish(ExpressionCompiler::known(0.0, numberType()));
        }
        return saying;
    }

private:
    Saying compile(const Phrasing& parts) {
        Saying saying;
        for (const PhrasePart& part : parts) {
            SpeechPiece& piece = saying.pieces.emplace_back(SpeechPiece{part.words});
            if (part.kind == Kind::Slot && namesGrammar(context_, expressions_.scope(), part.slot)) {
                piece.inner = readSpeech(context_, expressions_, part.slot);
            } else if (part.kind == Kind::Slot) {
                piece.value = compileValue(part.slot);
            }
            for (const Phrasing& option : part.options) {
                piece.options.push_back(compile(option));
            }
        }
        return saying;
    }

    /// A slip in the name of a grammar would otherwise be taken for one in the name of a value.
    CodeId compileValue(const Node& slot) {
        const std::size_t reported = context_.diagnostics.size();
        Fragment value = expressions_.compile(slot);
        const Node& name = calleeOf(slot);
        const std::vector<std::string> grammars = context_.symbols.names(NameSpace::Grammars);
        if (value.failed() && name.kind == NodeKind::Name && closestName(name.text, grammars) &&
            context_.diagnostics.size() > reported && context_.diagnostics.back().location.range == name.range) {
            context_.diagnostics.pop_back();
            context_.unknown(declaration_.file, name, messages::kUnknownGrammar(name.text), grammars);
        }
        return expressions_.finish(std::move(value));
    }

    /// The steps are only checked. A command that uses them is written into the script as a cue.
    void checkMeaning(const Node& clause, const Phrasing& parts) {
        const auto mayMeanSomething = [&](const PhrasePart& part) {
            return part.kind == Kind::Command ||
                   (part.kind == Kind::Slot && namesGrammar(context_, expressions_.scope(), part.slot));
        };
        if (const Node* steps = clause.find("steps")) {
            const std::size_t actions = context_.program.actions.size();
            defineSteps(context_, expressions_.scope(), *steps);
            context_.program.actions.resize(actions);
        } else if (declaration_.node->clause("commands") != nullptr && !hasPart(parts, mayMeanSomething)) {
            context_.warn({declaration_.file, clause.range}, messages::kGrammarMeansNothing());
        }
    }

    Context& context_;
    const Declaration& declaration_;
    ExpressionCompiler expressions_;
};

int leastDepth(const std::vector<Saying>& sayings) {
    return sayings.empty() ? 0 : std::ranges::min_element(sayings, {}, &Saying::depth)->depth;
}

/// Returns whether any of them has turned out to end sooner than was known.
bool measure(const Grammars& grammars, std::vector<Saying>& sayings) {
    bool changed = false;
    for (Saying& saying : sayings) {
        int depth = 0;
        for (SpeechPiece& piece : saying.pieces) {
            changed = measure(grammars, piece.options) || changed;
            const GrammarId inner = piece.inner.grammar;
            depth =
                std::max(depth, inner.valid() ? leastDepth(grammars[inner].phrases) + 1 : leastDepth(piece.options));
        }
        changed = changed || depth < saying.depth;
        saying.depth = std::min(saying.depth, depth);
    }
    return changed;
}

void checkThatAllEnd(Context& context) {
    for (bool changed = true; changed;) {
        changed = false;
        for (Grammar& grammar : context.grammars->all) {
            changed = measure(*context.grammars, grammar.phrases) || changed;
        }
    }
    for (const Grammar& grammar : context.grammars->all) {
        if (leastDepth(grammar.phrases) >= Saying::kEndless) {
            context.error(grammar.origin, messages::kGrammarNeverEnds(grammar.name));
        }
    }
}

void defineGrammar(Context& context, const Declaration& declaration, Grammar& grammar) {
    if (const Node* depth = valueOf(*declaration.node, "nests")) {
        const std::optional<double> levels =
            ConstantReader(context, declaration.file).numberBetween(*depth, {0}, {Grammar::kGreatestDepth});
        grammar.nestsAtMost = static_cast<int>(levels.value_or(0));
    }
    if (context.requiredClause(declaration, "phrase", "phrase \"Hello\"") == nullptr || !grammar.speaker.valid()) {
        return;
    }
    PhraseCompiler phrases(context, declaration, grammar);
    for (const Node& clause : declaration.node->items("block")) {
        if (clause.text == "phrase") {
            grammar.phrases.push_back(phrases.compile(clause));
        }
    }
}

} // namespace

void readGrammarHeadings(Context& context) {
    for (Declaration* declaration : context.symbols.all("grammar")) {
        if (context.grammars == nullptr) {
            context.program.grammars = context.grammars = std::make_shared<Grammars>();
        }
        const CoreNames& core = context.program.core;
        const RoleId speaker =
            declaration->node->find("role") == nullptr ? core.person : readRole(context, *declaration, core.actor);
        declaration->index = context.grammars->all.size();
        context.grammars->all.push_back(
            {declaration->name, declaration->origin(), speaker, readParameters(context, *declaration, speaker)});
    }
}

void defineGrammars(Context& context) {
    if (context.grammars == nullptr) {
        return;
    }
    for (const Declaration* declaration : context.symbols.all("grammar")) {
        defineGrammar(context, *declaration, context.grammars->all[declaration->index]);
    }
    checkThatAllEnd(context);
}

bool namesGrammar(Context& context, const Scope& scope, const Node& node) {
    const std::string& name = calleeOf(node).text;
    const Declaration* value = context.symbols.find(NameSpace::Values, name, scope.file);
    const bool meansSomethingElse = node.kind == NodeKind::Call
                                        ? value != nullptr && value->keyword() == "function"
                                        : value != nullptr || context.findMetric(scope.self, name).valid() ||
                                              std::ranges::count(scope.locals, name, &Local::name) > 0;
    return (node.kind == NodeKind::Call || node.kind == NodeKind::Name) && !meansSomethingElse &&
           context.symbols.find(NameSpace::Grammars, name, scope.file) != nullptr;
}

steps::Speak readSpeech(Context& context, ExpressionCompiler& expressions, const Node& call) {
    const Program& program = context.program;
    const Scope& scope = expressions.scope();
    const Origin origin{scope.file, call.range};
    const Declaration* declaration =
        context.lookUp(NameSpace::Grammars, scope.file, calleeOf(call), {}, messages::kUnknownGrammar);
    steps::Speak speech{GrammarId(declaration->index)};
    const Grammar& grammar = (*context.grammars)[speech.grammar];
    if (!scope.self.valid()) {
        context.error(origin, messages::kNoSelf());
    } else if (grammar.speaker.valid() && !program.isA(scope.self, grammar.speaker)) {
        context.error(origin, messages::kWrongPerformer(describeType(program, thingType(grammar.speaker)), grammar.name,
                                                        program[scope.self].name));
    }
    const std::span<const Node> given = argumentsOf(call);
    for (const Parameter& parameter : grammar.parameters) {
        const std::size_t index = speech.arguments.size();
        speech.arguments.push_back(index < given.size() ? expressions.code(given[index], parameter.type)
                                                        : parameter.fallback);
    }
    if (given.size() > grammar.parameters.size() || !std::ranges::all_of(speech.arguments, &CodeId::valid)) {
        context.error(origin, messages::kArgumentCount(grammar.name, grammar.parameters.size(), given.size()));
    }
    return speech;
}

} // namespace troupe
