#pragma once

#include "core/base/function_ref.h"
#include "core/program/run_options.h"
#include "core/take/take.h"

#include <functional>
#include <memory>

namespace troupe {

class Stage;
struct World;

/// Runs a take again, without recording it, to get at the state of the world at any of its moments. It keeps
/// checkpoints, so only the first visit to a moment is slow. Several threads may use it at once.
class Retrace {
public:
    using GoOn = std::function<bool()>;

    /// It does no work until it is asked to. `stage` is reused if it is the take's.
    explicit Retrace(TakeHeader header, std::shared_ptr<const Stage> stage = nullptr);
    ~Retrace();

    /// Visits the world after each motion step of the span, beginning with the last at or before its start. Returns
    /// false if `goOn`, which is asked often, says no. Throws `Failure` if the take's scenario no longer runs.
    bool visit(TimeSpan span, FunctionRef<void(const World&)> visitor, const GoOn& goOn);

    [[nodiscard]] const TakeHeader& header() const;
    /// These two are known once a visit has begun. The options are those that each version is compiled with.
    [[nodiscard]] const RunOptions& options() const;
    /// Whether the library that the take holds no longer compiles, so that the bundled one stands in for it.
    [[nodiscard]] bool libraryHasChanged() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace troupe
