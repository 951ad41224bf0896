#pragma once

#include "core/take/take.h"

#include <QObject>

#include <functional>
#include <map>

namespace troupe {

class Playback;

/// The signals and adverbs of one actor over the stretch of the take that the playhead is in. The actor is the selected
/// one if that will do, and otherwise the first who will.
class SignalTraces : public QObject {
    Q_OBJECT

public:
    using Test = std::function<bool(const ActorRecord&)>;

    struct Trace {
        bool isTruth = false;
        Dimension dimension;
        /// One for each motion step of the stretch.
        std::vector<std::optional<double>> values;
    };

    static constexpr std::int64_t kSteps = 200;

    SignalTraces(Playback& playback, Test willDo, QObject* parent = nullptr);

    [[nodiscard]] Playback& playback() const { return playback_; }
    // These read the take only when they are asked, so that a hidden page costs nothing.
    /// Empty if the take has nobody who will do.
    const std::string& actor();
    Ticks start();
    /// Null if the take has no number or truth of that name for the actor within the stretch.
    const Trace* traceOf(const std::string& name);
    /// At the playhead, in words. Empty if there is none.
    QString valueOf(const std::string& name);

signals:
    void changed();

private:
    void catchUp();
    void read(const Take& take);
    void note(const std::string& name, std::int64_t step, const MetricValue& value);

    Playback& playback_;
    Test willDo_;
    bool current_ = false;
    Ticks start_;
    ActorId actor_;
    std::string name_;
    std::map<std::string, Trace> traces_;
};

} // namespace troupe
