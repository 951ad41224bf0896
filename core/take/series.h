#pragma once

#include "core/take/body_records.h"
#include "core/take/database.h"
#include "core/take/signal_records.h"

#include <deque>

// The frames of bodies and of signals, which are cut into chunks where the tracks are.

namespace troupe {

class SeriesWriter {
public:
    SeriesWriter(Database& database, Point origin) : database_(database), origin_(origin) {}

    /// A second frame for one moment adds to the first, and replaces what that says of the same actors.
    void add(const BodyFrame& frame);
    void add(const SignalFrame& frame);
    /// Puts what it holds into the database.
    void flush();

private:
    Database& database_;
    Point origin_;
    std::vector<BodyFrame> bodies_;
    std::vector<SignalFrame> signals_;
};

class SeriesReader {
public:
    SeriesReader(Database& database, Point origin);

    /// Says how much of the take is known so far.
    void extendTo(Ticks last, std::size_t actorCount);

    BodyFrame bodiesAt(double seconds);
    SignalFrame signalsAt(Ticks time);

private:
    /// All the frames from one tick to another, which may be none.
    template <typename Frame>
    struct Window {
        Ticks first;
        Ticks last;
        std::vector<Frame> frames;
    };

    /// Null if there is none. It stays valid through one more call.
    template <typename Frame>
    const Frame* frameAt(Ticks time, std::deque<Window<Frame>>& windows, const char* query);

    Database& database_;
    Point origin_;
    Ticks last_{-1};
    std::size_t actorCount_ = 0;
    /// The last few that were needed, the oldest first.
    std::deque<Window<BodyFrame>> bodies_;
    std::deque<Window<SignalFrame>> signals_;
};

} // namespace troupe
