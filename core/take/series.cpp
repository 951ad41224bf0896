#include "core/take/series.h"

#include "core/base/space.h"
#include "core/take/compression.h"
#include "core/take/series_codec.h"

#include <numeric>

namespace troupe {
namespace {

template <typename Frame>
Frame& frameFor(std::vector<Frame>& frames, Ticks time) {
    const auto place = std::ranges::lower_bound(frames, time, {}, &Frame::time);
    return place != frames.end() && place->time == time ? *place : *frames.insert(place, Frame{time});
}

template <typename Record>
void merge(std::vector<Record>& records, const std::vector<Record>& later) {
    std::erase_if(
        records, [&](const Record& each) { return std::ranges::binary_search(later, each.actor, {}, &Record::actor); });
    records.insert(records.end(), later.begin(), later.end());
    if (!std::ranges::is_sorted(records, {}, &Record::actor)) {
        std::ranges::stable_sort(records, {}, &Record::actor);
    }
}

template <typename Frame>
void writeChunk(Database& database, const char* insertion, std::vector<Frame>& frames, Point origin) {
    if (!frames.empty()) {
        database.execute(insertion, frames.back().time, frames.front().time,
                         Blob{compress(encodeFrames(frames, origin))});
        frames.clear();
    }
}

template <typename Record>
const Record* counterpart(const Record& record, const std::vector<Record>& others) {
    const auto found = std::ranges::lower_bound(others, record.actor, {}, &Record::actor);
    return found != others.end() && found->actor == record.actor ? &*found : nullptr;
}

/// One who is in only one of the frames fades in or out between them.
void movePuppets(std::vector<PuppetPose>& puppets, const std::vector<PuppetPose>& next, double share) {
    std::vector<PuppetPose> newcomers;
    for (const PuppetPose& puppet : next) {
        if (share > 0 && counterpart(puppet, puppets) == nullptr) {
            newcomers.emplace_back(puppet).presence *= share;
        }
    }
    for (PuppetPose& puppet : puppets) {
        const PuppetPose* to = counterpart(puppet, next);
        puppet.presence = std::clamp(mixed(puppet.presence, to == nullptr ? 0 : to->presence, share), 0.0, 1.0);
        to = to == nullptr || share == 0 ? &puppet : to;
        for (std::size_t part = 0; part < kBodyParts; ++part) {
            puppet.parts[part] = mixed(puppet.parts[part], to->parts[part], share);
        }
        puppet.gaze = unit(mixed(puppet.gaze, to->gaze, share));
        puppet.planted = {puppet.planted[0] && to->planted[0], puppet.planted[1] && to->planted[1]};
    }
    merge(puppets, newcomers);
}

void moveProps(std::vector<PropPose>& props, const std::vector<PropPose>& next, double share) {
    const auto product = [](const auto& left, const auto& right) {
        return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
    };
    for (PropPose& prop : props) {
        if (const PropPose* to = counterpart(prop, next)) {
            prop.centre = mixed(prop.centre, to->centre, share);
            const double sign = product(prop.turn, to->turn) < 0 ? -1 : 1;
            for (std::size_t index = 0; index < prop.turn.size(); ++index) {
                prop.turn[index] = mixed(prop.turn[index], sign * to->turn[index], share);
            }
        }
        const double size = std::sqrt(product(prop.turn, prop.turn));
        const auto [x, y, z, w] = prop.turn;
        prop.turn = size > 0 ? std::array{x / size, y / size, z / size, w / size} : PropPose{}.turn;
    }
}

} // namespace

void SeriesWriter::add(const BodyFrame& frame) {
    if (frame.time >= Ticks{} && !(frame.puppets.empty() && frame.props.empty() && frame.pulls.empty())) {
        BodyFrame& held = frameFor(bodies_, frame.time);
        merge(held.puppets, frame.puppets);
        merge(held.props, frame.props);
        merge(held.pulls, frame.pulls);
    }
}

void SeriesWriter::add(const SignalFrame& frame) {
    if (frame.time >= Ticks{} && !(frame.readings.empty() && frame.cameras.empty())) {
        SignalFrame& held = frameFor(signals_, frame.time);
        merge(held.readings, frame.readings);
        held.cameras.insert(held.cameras.end(), frame.cameras.begin(), frame.cameras.end());
    }
}

void SeriesWriter::flush() {
    writeChunk(database_, "REPLACE INTO bodies VALUES (?, ?, ?)", bodies_, origin_);
    writeChunk(database_, "REPLACE INTO signals VALUES (?, ?, ?)", signals_, origin_);
}

SeriesReader::SeriesReader(Database& database, Point origin) : database_(database), origin_(origin) {}

void SeriesReader::extendTo(Ticks last, std::size_t actorCount) {
    last_ = last;
    actorCount_ = actorCount;
}

template <typename Frame>
const Frame* SeriesReader::frameAt(Ticks time, std::deque<Window<Frame>>& windows, const char* query) {
    constexpr std::size_t kWindows = 4;
    if (time < Ticks{} || time > last_) {
        return nullptr;
    }
    auto window =
        std::ranges::find_if(windows, [&](const auto& each) { return each.first <= time && time <= each.last; });
    if (window == windows.end()) {
        Window<Frame> loaded{time, last_};
        if (Rows row = database_.query(query, time); row.next()) {
            const Ticks first = row.time();
            const Ticks last = row.time();
            loaded = first > time ? Window<Frame>{time, std::min(first - Ticks{1}, last_)} : Window<Frame>{first, last};
            // A chunk that is newer than the last refresh starts after `last_`, so every actor in this one is known.
            if (first <= time &&
                !decodeFrames(database_.sound(decompress(row.bytes())), origin_, actorCount_, loaded.frames)) {
                database_.failAsDamaged();
            }
        }
        windows.push_back(std::move(loaded));
    } else {
        std::rotate(window, window + 1, windows.end());
    }
    if (windows.size() > kWindows) {
        windows.pop_front();
    }
    const std::vector<Frame>& frames = windows.back().frames;
    const auto frame = std::ranges::lower_bound(frames, time, {}, &Frame::time);
    return frame != frames.end() && frame->time == time ? &*frame : nullptr;
}

BodyFrame SeriesReader::bodiesAt(double seconds) {
    static constexpr const char* kQuery =
        "SELECT first_tick, last_tick, data FROM bodies WHERE last_tick >= ? ORDER BY last_tick LIMIT 1";
    // A time such as 2.3 s can fall a rounding error short of its frame.
    constexpr double kSlack = 1e-6;
    const double frames = std::max(0.0, std::min(seconds, toSeconds(last_))) / toSeconds(kPoseInterval);
    const double whole = std::floor(frames + kSlack);
    const double share = frames - whole < kSlack ? 0 : frames - whole;
    const Ticks time = kPoseInterval * static_cast<std::int64_t>(whole);
    const BodyFrame none;
    const BodyFrame* from = frameAt(time, bodies_, kQuery);
    const BodyFrame* to = share > 0 ? frameAt(time + kPoseInterval, bodies_, kQuery) : nullptr;
    BodyFrame frame = from == nullptr ? BodyFrame{time} : *from;
    movePuppets(frame.puppets, (to == nullptr ? none : *to).puppets, share);
    moveProps(frame.props, (to == nullptr ? none : *to).props, share);
    return frame;
}

SignalFrame SeriesReader::signalsAt(Ticks time) {
    const Ticks step = lastMotionStep(std::max(Ticks{}, std::min(time, last_)));
    const SignalFrame* frame =
        frameAt(step, signals_,
                "SELECT first_tick, last_tick, data FROM signals WHERE last_tick >= ? ORDER BY last_tick LIMIT 1");
    return frame == nullptr ? SignalFrame{step} : *frame;
}

} // namespace troupe
