#pragma once

#include "core/simulation/production.h"
#include "core/take/key_holds.h"

#include <QTemporaryDir>

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <set>

namespace troupe {

class Simulation;
class TakeWriter;

/// A run that hurries to where the steering starts, and from there takes a step only when the playhead needs one, with
/// the keys that are down just then. One thread performs it, and any may call the rest. Its take goes with it.
class LiveRun {
public:
    struct Order {
        SourceFile scenario;
        RunOptions options;
        /// Reused if it fits.
        std::shared_ptr<const Stage> stage;
        /// In place of the scenario's own.
        KeyHolds keys;
        std::string actor;
        Ticks start;
    };

    /// How far it has got. From the start on, the take can be read up to there.
    struct Report {
        Ticks reached;
        bool started = false;
        bool finished = false;
        /// The keys that were down for the step.
        KeyHolds holds;
    };

    LiveRun(Order order, const QString& takesFolder);

    /// Returns when the scene ends or the run is cancelled. Throws `Failure`.
    void perform(const std::function<void(const Report&)>& report);

    /// A key that is let go before the next step still counts for that step.
    void setKeysDown(const std::set<std::string>& keys);
    void goOnUntil(Ticks time);
    void cancel();

    [[nodiscard]] const Order& order() const { return order_; }
    [[nodiscard]] std::filesystem::path file() const;
    /// Perform it only if this is valid.
    [[nodiscard]] const QTemporaryDir& folder() const { return folder_; }

private:
    [[nodiscard]] Production prepareWithoutKeys() const;
    /// Waits until the step after `now` is wanted. Nothing if the run is cancelled instead.
    std::optional<std::set<std::string>> awaitKeys(Ticks now);
    void step(Simulation& simulation, TakeWriter& writer, const std::set<std::string>& keys);

    Order order_;
    QTemporaryDir folder_;
    std::atomic<bool> cancelled_ = false;

    std::mutex mutex_;
    std::condition_variable wanted_;
    Ticks wantedUntil_;
    std::set<std::string> down_;
    std::set<std::string> pressedSinceStep_;

    // The rest belongs to the thread that performs.
    std::vector<KeyChange> planned_;
    std::size_t plannedGiven_ = 0;
    std::set<std::string> given_;
};

} // namespace troupe
