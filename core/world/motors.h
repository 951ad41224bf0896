#pragma once

#include "core/world/circuitry.h"

namespace troupe {

/// An actor runs a motor only once at a time. If it is running already, it takes the new arguments and its filters
/// keep their past. Without a tie it runs until it is stopped.
void startMotor(World& world, ThingId actor, MotorId motor, std::vector<Value> arguments,
                std::optional<MotorTie> tie = {});
/// A motor with `for` then stays stopped until it is started again.
void stopMotor(World& world, ThingId actor, MotorId motor);

/// Drops those of the motors that `isOver` picks, and notes that for Why.
void endMotors(Wired& wired, FunctionRef<bool(const RunningMotor&)> isOver);
/// Ends or rests the motors whose steps are over or suspended.
void followTies(const Mind& mind, Wired& wired);

} // namespace troupe
