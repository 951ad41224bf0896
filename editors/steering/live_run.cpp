#include "editors/steering/live_run.h"

#include "core/simulation/live_start.h"
#include "core/take/take_writer.h"

#include <QElapsedTimer>

namespace troupe {
namespace {

constexpr qint64 kMillisecondsBetweenReports = 150;

} // namespace

LiveRun::LiveRun(Order order, const QString& takesFolder)
    : order_(std::move(order)), folder_(takesFolder + "/live-XXXXXX"), planned_(changesOf(order_.keys)) {}

std::filesystem::path LiveRun::file() const {
    return folder_.filePath("run.take").toStdString();
}

/// A simulation takes its keys in order of time, so those that are planned are given step by step, like the others.
Production LiveRun::prepareWithoutKeys() const {
    Production production = prepare(order_.scenario, order_.options, order_.stage);
    if (!production.ready()) {
        const Diagnostic& error = *std::ranges::find(production.diagnostics, Severity::Error, &Diagnostic::severity);
        throw Failure(error.location, error.message);
    }
    auto header = std::make_shared<TakeHeader>(*production.header);
    header->inputs.keys.clear();
    production.header = std::move(header);
    return production;
}

void LiveRun::perform(const std::function<void(const Report&)>& report) {
    const Production production = prepareWithoutKeys();
    TakeWriter writer(file(), *production.header);
    std::optional<Simulation> simulation = startLive(production, writer, [this] { return !cancelled_; });
    if (!simulation) {
        return;
    }
    QElapsedTimer sinceReport;
    sinceReport.start();
    do {
        step(*simulation, writer, {});
        if (sinceReport.hasExpired(kMillisecondsBetweenReports)) {
            sinceReport.restart();
            report({simulation->now()});
        }
    } while (simulation->now() < order_.start && !simulation->finished() && !cancelled_);

    KeyHolds holds;
    while (true) {
        writer.publish();
        report({simulation->now(), true, simulation->finished(), std::exchange(holds, {})});
        const auto keys = simulation->finished() ? std::nullopt : awaitKeys(simulation->now());
        if (!keys) {
            return;
        }
        step(*simulation, writer, *keys);
        for (const std::string& key : *keys) {
            holds.push_back({order_.actor, key, simulation->now(), simulation->now() + kMotionStep});
        }
    }
}

void LiveRun::step(Simulation& simulation, TakeWriter& writer, const std::set<std::string>& keys) {
    const Ticks next = simulation.now() + kMotionStep;
    for (; plannedGiven_ < planned_.size() && planned_[plannedGiven_].time <= next; ++plannedGiven_) {
        simulation.give(planned_[plannedGiven_]);
    }
    std::vector<std::string> changed;
    std::ranges::set_symmetric_difference(given_, keys, std::back_inserter(changed));
    for (const std::string& key : changed) {
        simulation.give(KeyChange{next, order_.actor, key, keys.contains(key)});
    }
    given_ = keys;
    simulation.step(writer);
}

std::optional<std::set<std::string>> LiveRun::awaitKeys(Ticks now) {
    std::unique_lock lock(mutex_);
    wanted_.wait(lock, [&] { return cancelled_ || wantedUntil_ > now; });
    std::set<std::string> keys = std::exchange(pressedSinceStep_, {});
    keys.insert(down_.begin(), down_.end());
    keys.emplace(kSteeringKey);
    return cancelled_ ? std::nullopt : std::optional(std::move(keys));
}

void LiveRun::setKeysDown(const std::set<std::string>& keys) {
    const std::scoped_lock lock(mutex_);
    std::ranges::set_difference(keys, down_, std::inserter(pressedSinceStep_, pressedSinceStep_.end()));
    down_ = keys;
}

void LiveRun::goOnUntil(Ticks time) {
    const std::scoped_lock lock(mutex_);
    wantedUntil_ = time;
    wanted_.notify_one();
}

void LiveRun::cancel() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
    wanted_.notify_one();
}

} // namespace troupe
