#pragma once

#include "core/program/compiler/expression_compiler.h"

namespace troupe {

/// Reads every grammar's parameters and speaker, which is all that a step needs to know of it.
void readGrammarHeadings(Context& context);
/// It needs the signatures of the actions, to check what phrases mean.
void defineGrammars(Context& context);

/// Whether the node is a call of a grammar. A name is a grammar's only if it means nothing else.
bool namesGrammar(Context& context, const Scope& scope, const Node& node);
/// Takes a node that names one.
steps::Speak readSpeech(Context& context, ExpressionCompiler& expressions, const Node& call);

} // namespace troupe
