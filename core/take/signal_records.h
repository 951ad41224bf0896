#pragma once

#include "core/take/records.h"

namespace troupe {

/// An `Activation` is that of a motor.
enum class ReadingKind : std::uint8_t { Number, Truth, Activation };

constexpr std::array<std::string_view, 3> namesOf(ReadingKind /*tag*/) {
    return {"number", "truth", "activation"};
}

struct SignalReading {
    ActorId actor;
    /// Of the signal or the motor.
    std::string name;
    ReadingKind kind = ReadingKind::Number;
    /// A truth is 1 if it held at any tick of the step.
    Quantity value;
    /// Of a motor, from 0 to 1: the most say that it has on any effector.
    double share = 0;

    friend bool operator==(const SignalReading&, const SignalReading&) = default;
};

/// Where signals have put a camera.
struct CameraReading {
    std::string camera;
    CameraKey key;

    friend bool operator==(const CameraReading&, const CameraReading&) = default;
};

struct SignalFrame {
    Ticks time;
    /// In order of actor.
    std::vector<SignalReading> readings;
    std::vector<CameraReading> cameras;

    friend bool operator==(const SignalFrame&, const SignalFrame&) = default;
};

} // namespace troupe
