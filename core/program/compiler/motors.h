#pragma once

#include "core/program/compiler/expression_compiler.h"

namespace troupe {

struct Motor;

void reserveMotor(Context& context, Declaration& declaration);
/// Its parameters and whom it is for, which is all that a call needs.
void readMotorHeading(Context& context, Declaration& declaration);
void defineMotor(Context& context, Declaration& declaration);
void defineBlenders(Context& context);

/// `call` names a motor, with any arguments. Nothing if it has an error.
std::optional<steps::Switch> readSwitch(Context& context, ExpressionCompiler& expressions, steps::Switching switching,
                                        const Node& call);

/// Adds what the clause does to the body, if it does anything. This is in motor_drives.cpp.
void readDrive(Context& context, ExpressionCompiler& expressions, const Node& clause, Motor& motor);

} // namespace troupe
