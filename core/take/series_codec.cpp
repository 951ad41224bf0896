#include "core/take/series_codec.h"

#include "core/base/space.h"

#include <bit>
#include <unordered_map>
#include <utility>

namespace troupe {
namespace {

/// Unsigned, so that differences wrap round and no value, however wild, can overflow.
using Word = std::uint64_t;

constexpr Word kMoreFollows = 0x80;
constexpr double kPerMetre = 1000;
constexpr double kPerUnit = 4096;
/// Of an acceleration, which is only ever drawn as an arrow.
constexpr double kPerPull = 10;

/// What a row of numbers continues: a kind of record, an actor, and which of that actor's it is.
enum class Strand : std::uint8_t { Puppet, Prop, Pull, Reading, Camera };

Word keyOf(Strand strand, ActorId actor, Word which = 0) {
    return Word{actor.index()} << 32U | which << 3U | static_cast<Word>(strand);
}

struct History {
    Word value = 0;
    Word change = 0;
    bool known = false;

    void moveTo(Word next) {
        change = known ? next - value : 0;
        value = next;
        known = true;
    }
};

/// What the writer and the reader both remember. Each describes a record by the same function, `describe`.
class Codec {
public:
    explicit Codec(Point origin) : origin_(raised(origin, 0)) {}

protected:
    History& historyAt(std::size_t channel) {
        strand_->resize(std::max(strand_->size(), channel + 1));
        return (*strand_)[channel];
    }

    void follow(Word key) { strand_ = &strands_[key]; }
    [[nodiscard]] Point3 origin() const { return origin_; }

private:
    Point3 origin_;
    std::unordered_map<Word, std::vector<History>> strands_;
    std::vector<History>* strand_ = nullptr;
};

class Writer : public Codec {
public:
    using Codec::Codec;

    /// Seven bits a byte, with the sign in the lowest bit.
    void put(Word number) {
        Word folded = (number << 1U) ^ (0U - (number >> 63U));
        for (; folded >= kMoreFollows; folded >>= 7U) {
            bytes_ += static_cast<char>(folded | kMoreFollows);
        }
        bytes_ += static_cast<char>(folded);
    }

    template <typename Record>
    void list(const std::vector<Record>& records, const auto& describe) {
        put(records.size());
        lastActor_ = 0;
        for (const Record& record : records) {
            describe(*this, record);
            endRow();
        }
    }

    void actor(ActorId id) { put(id.index() - std::exchange(lastActor_, id.index())); }
    void choice(auto value) { put(static_cast<Word>(value)); }

    Word name(const std::string& text) {
        const auto [entry, isNew] = names_.try_emplace(text, names_.size());
        put(entry->second);
        if (isNew) {
            put(text.size());
            bytes_ += text;
        }
        return entry->second;
    }

    void beginRow(Word key) { follow(key); }
    void whole(auto value) { row_.push_back(static_cast<Word>(value)); }
    void exact(double value) { row_.push_back(std::bit_cast<Word>(value)); }

    void rounded(double value, double scale) {
        constexpr double kLimit = 1e15;
        whole(std::isnan(value) ? 0 : std::llrint(std::clamp(value * scale, -kLimit, kLimit)));
    }

    void place(Point3 point) {
        const Point3 offset = point - origin();
        for (const double value : {offset.x, offset.y, offset.z}) {
            rounded(value, kPerMetre);
        }
    }

    std::string take() { return std::move(bytes_); }

private:
    void endRow() {
        for (std::size_t channel = 0; channel < row_.size(); ++channel) {
            History& history = historyAt(channel);
            const Word expected = history.value + history.change;
            history.moveTo(row_[channel]);
            row_[channel] -= expected;
        }
        const bool surprising = std::ranges::any_of(row_, [](Word miss) { return miss != 0; });
        put(surprising ? 1 : 0);
        for (std::size_t channel = 0; surprising && channel < row_.size(); ++channel) {
            put(row_[channel]);
        }
        row_.clear();
    }

    std::string bytes_;
    std::vector<Word> row_;
    Word lastActor_ = 0;
    std::unordered_map<std::string, Word> names_;
};

class Reader : public Codec {
public:
    Reader(std::string_view bytes, Point origin, std::size_t actors) : Codec(origin), rest_(bytes), actors_(actors) {}

    [[nodiscard]] bool goesOn() const { return !rest_.empty() && !damaged_; }
    [[nodiscard]] bool damaged() const { return damaged_; }

    Word get() {
        Word folded = 0;
        for (unsigned shift = 0; !rest_.empty() && shift < 64; shift += 7) {
            const Word byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            folded |= (byte & ~kMoreFollows) << shift;
            if (byte < kMoreFollows) {
                return (folded >> 1U) ^ (0U - (folded & 1U));
            }
        }
        damaged_ = true;
        return 0;
    }

    template <typename Record>
    void list(std::vector<Record>& records, const auto& describe) {
        lastActor_ = 0;
        for (Word count = get(); count > 0 && !damaged_; --count) {
            describe(*this, records.emplace_back());
        }
    }

    void actor(ActorId& id) {
        const Word step = below(get(), actors_ - lastActor_);
        id = ActorId(lastActor_ += step);
    }

    template <typename Enum>
    void choice(Enum& value) {
        value = static_cast<Enum>(below(get(), namesOf(Enum{}).size()));
    }

    Word name(std::string& text) {
        const Word index = below(get(), names_.size() + 1);
        if (index == names_.size()) {
            const Word size = get();
            names_.emplace_back(rest_.substr(0, below(size, rest_.size() + 1)));
            rest_.remove_prefix(names_.back().size());
        }
        text = names_[index];
        return index;
    }

    void beginRow(Word key) {
        follow(key);
        channel_ = 0;
        surprising_ = get() != 0;
    }

    template <typename Number>
    void whole(Number& value) {
        value = static_cast<Number>(next());
    }

    void exact(double& value) { value = std::bit_cast<double>(next()); }
    void rounded(double& value, double scale) {
        value = static_cast<double>(static_cast<std::int64_t>(next())) / scale;
    }

    void place(Point3& point) {
        for (double* value : {&point.x, &point.y, &point.z}) {
            rounded(*value, kPerMetre);
        }
        point = point + origin();
    }

private:
    Word below(Word number, Word limit) {
        damaged_ = damaged_ || number >= limit;
        return number < limit ? number : 0;
    }

    Word next() {
        History& history = historyAt(channel_++);
        history.moveTo(history.value + history.change + (surprising_ ? get() : 0));
        return history.value;
    }

    std::string_view rest_;
    std::size_t actors_;
    std::size_t channel_ = 0;
    bool surprising_ = false;
    bool damaged_ = false;
    Word lastActor_ = 0;
    std::vector<std::string> names_;
};

void describeVector(auto& codec, auto& vector, double scale) {
    codec.rounded(vector.x, scale);
    codec.rounded(vector.y, scale);
    codec.rounded(vector.z, scale);
}

constexpr auto kPuppet = [](auto& codec, auto& puppet) {
    codec.actor(puppet.actor);
    codec.beginRow(keyOf(Strand::Puppet, puppet.actor));
    for (auto& part : puppet.parts) {
        codec.place(part);
    }
    describeVector(codec, puppet.gaze, kPerMetre);
    codec.whole(puppet.planted[0]);
    codec.whole(puppet.planted[1]);
    codec.rounded(puppet.presence, kPerUnit);
};

constexpr auto kProp = [](auto& codec, auto& prop) {
    codec.actor(prop.actor);
    codec.beginRow(keyOf(Strand::Prop, prop.actor));
    codec.place(prop.centre);
    codec.rounded(prop.rise.value, kPerMetre);
    for (auto& component : prop.turn) {
        codec.rounded(component, kPerUnit);
    }
};

constexpr auto kPull = [](auto& codec, auto& pull) {
    codec.actor(pull.actor);
    codec.choice(pull.part);
    codec.beginRow(keyOf(Strand::Pull, pull.actor, static_cast<Word>(pull.part)));
    describeVector(codec, pull.acceleration, kPerPull);
};

constexpr auto kReading = [](auto& codec, auto& reading) {
    codec.actor(reading.actor);
    const Word name = codec.name(reading.name);
    codec.choice(reading.kind);
    codec.beginRow(keyOf(Strand::Reading, reading.actor, name));
    codec.exact(reading.value.value);
    codec.exact(reading.share);
    auto& dimension = reading.value.dimension;
    for (auto* power : {&dimension.length, &dimension.time, &dimension.angle, &dimension.mass}) {
        codec.whole(*power);
    }
};

constexpr auto kCamera = [](auto& codec, auto& reading) {
    codec.beginRow(keyOf(Strand::Camera, ActorId(0), codec.name(reading.camera)));
    auto& [time, eye, target, focalLength] = reading.key;
    codec.whole(time.value);
    for (auto* value : {&eye.x, &eye.y, &eye.z, &target.x, &target.y, &target.z, &focalLength.value}) {
        codec.exact(*value);
    }
};

void describeFrame(auto& codec, auto& frame) {
    if constexpr (requires { frame.puppets; }) {
        codec.list(frame.puppets, kPuppet);
        codec.list(frame.props, kProp);
        codec.list(frame.pulls, kPull);
    } else {
        codec.list(frame.readings, kReading);
        codec.list(frame.cameras, kCamera);
    }
}

template <typename Frame>
std::string encode(std::span<const Frame> frames, Point origin) {
    Writer writer(origin);
    Ticks last;
    for (const Frame& frame : frames) {
        writer.put(static_cast<Word>((frame.time - std::exchange(last, frame.time)).value));
        describeFrame(writer, frame);
    }
    return writer.take();
}

template <typename Frame>
bool decode(Reader reader, std::vector<Frame>& frames) {
    for (Ticks time; reader.goesOn();) {
        const Word gap = reader.get();
        if (gap > static_cast<Word>((kNever - time).value)) {
            return false;
        }
        time += Ticks{static_cast<std::int64_t>(gap)};
        describeFrame(reader, frames.emplace_back(Frame{time}));
    }
    return !reader.damaged();
}

} // namespace

std::string encodeFrames(std::span<const BodyFrame> frames, Point origin) {
    return encode(frames, origin);
}

std::string encodeFrames(std::span<const SignalFrame> frames, Point origin) {
    return encode(frames, origin);
}

bool decodeFrames(std::string_view bytes, Point origin, std::size_t actors, std::vector<BodyFrame>& frames) {
    return decode({bytes, origin, actors}, frames);
}

bool decodeFrames(std::string_view bytes, Point origin, std::size_t actors, std::vector<SignalFrame>& frames) {
    return decode({bytes, origin, actors}, frames);
}

} // namespace troupe
