#include "core/take/track_codec.h"

#include <algorithm>

namespace troupe {
namespace {

struct Channel {
    std::int32_t Sample::* field;
    /// Whether it tends to go on changing at the same rate, so that only changes of rate are worth storing.
    bool hasMomentum;
};

/// A new channel goes at the end, with a new version of the format.
constexpr std::array<Channel, 9> kChannels{{{&Sample::x, true},
                                            {&Sample::y, true},
                                            {&Sample::elevation, false},
                                            {&Sample::level, false},
                                            {&Sample::heading, false},
                                            {&Sample::walked, true},
                                            {&Sample::gesture, false},
                                            {&Sample::posture, false},
                                            {&Sample::gaze, false}}};

constexpr std::uint32_t kMoreFollows = 0x80;

// Differences are unsigned and wrap round, so that no value, however wild, can overflow.

/// Seven bits a byte, with the sign in the lowest bit, so that small numbers of either sign take one byte.
void putNumber(std::uint32_t number, std::string& bytes) {
    std::uint32_t folded = (number << 1U) ^ (0U - (number >> 31U));
    for (; folded >= kMoreFollows; folded >>= 7U) {
        bytes += static_cast<char>(folded | kMoreFollows);
    }
    bytes += static_cast<char>(folded);
}

class NumberReader {
public:
    explicit NumberReader(std::string_view bytes) : at_(bytes.data()), end_(at_ + bytes.size()) {}

    [[nodiscard]] bool atEnd() const { return at_ == end_; }
    [[nodiscard]] bool damaged() const { return damaged_; }

    std::uint32_t next() {
        // Nearly every number is a single byte.
        if (at_ != end_ && static_cast<unsigned char>(*at_) < kMoreFollows) {
            return unfold(static_cast<unsigned char>(*at_++));
        }
        std::uint32_t folded = 0;
        for (unsigned shift = 0; at_ != end_ && shift < 32; shift += 7) {
            const std::uint32_t byte = static_cast<unsigned char>(*at_++);
            folded |= (byte & ~kMoreFollows) << shift;
            if (byte < kMoreFollows) {
                return unfold(folded);
            }
        }
        damaged_ = true;
        return 0;
    }

private:
    static std::uint32_t unfold(std::uint32_t folded) { return (folded >> 1U) ^ (0U - (folded & 1U)); }

    const char* at_;
    const char* end_;
    bool damaged_ = false;
};

void encodeChanges(Channel channel, std::span<const Sample> samples, std::string& bytes) {
    std::uint32_t expected = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const std::uint32_t change = static_cast<std::uint32_t>(samples[index].*channel.field) -
                                     static_cast<std::uint32_t>(samples[index - 1].*channel.field);
        putNumber(change - expected, bytes);
        expected = channel.hasMomentum ? change : 0;
    }
}

void decodeChanges(Channel channel, NumberReader& numbers, std::span<std::int32_t> values) {
    auto value = static_cast<std::uint32_t>(values.front());
    std::uint32_t expected = 0;
    for (std::int32_t& decoded : values.subspan(1)) {
        const std::uint32_t change = expected + numbers.next();
        value += change;
        decoded = static_cast<std::int32_t>(value);
        expected = channel.hasMomentum ? change : 0;
    }
}

bool changes(std::uint32_t changing, std::size_t channel) {
    return (changing >> channel & 1U) != 0;
}

} // namespace

void encodeStretch(const TrackStretch& stretch, std::span<const Sample> samples, std::string& bytes) {
    putNumber(stretch.actor.index() % kActorsPerBlock, bytes);
    putNumber(stretch.firstStep, bytes);
    putNumber(stretch.length, bytes);
    putNumber(static_cast<std::uint32_t>(stretch.strideBefore), bytes);
    std::uint32_t changing = 0;
    for (std::size_t index = 0; index < kChannels.size(); ++index) {
        const auto field = kChannels[index].field;
        const std::int32_t first = samples.front().*field;
        putNumber(static_cast<std::uint32_t>(first), bytes);
        if (std::ranges::any_of(samples, [&](const Sample& sample) { return sample.*field != first; })) {
            changing |= 1U << index;
        }
    }
    putNumber(changing, bytes);
    for (std::size_t index = 0; index < kChannels.size(); ++index) {
        if (changes(changing, index)) {
            encodeChanges(kChannels[index], samples, bytes);
        }
    }
}

bool decodeStretches(std::string_view bytes, std::uint32_t block, Chunk& chunk) {
    NumberReader numbers(bytes);
    while (!numbers.atEnd()) {
        const std::uint32_t member = numbers.next();
        UnpackedStretch& stretch = chunk.stretches.emplace_back();
        stretch.actor = ActorId(std::size_t{block} * kActorsPerBlock + member);
        stretch.firstStep = numbers.next();
        stretch.length = numbers.next();
        stretch.strideBefore = static_cast<std::int32_t>(numbers.next());
        if (member >= kActorsPerBlock || stretch.length == 0 ||
            Step{stretch.firstStep} + stretch.length > kStepsPerChunk + 1) {
            return false;
        }
        for (const Channel& channel : kChannels) {
            stretch.first.*channel.field = static_cast<std::int32_t>(numbers.next());
        }
        stretch.changing = numbers.next();
        stretch.firstValue = chunk.values.size();
        for (std::size_t index = 0; index < kChannels.size(); ++index) {
            if (changes(stretch.changing, index)) {
                chunk.values.resize(chunk.values.size() + stretch.length);
                const std::span values = std::span(chunk.values).last(stretch.length);
                values.front() = stretch.first.*kChannels[index].field;
                decodeChanges(kChannels[index], numbers, values);
            }
        }
    }
    return !numbers.damaged();
}

Sample Chunk::sampleOf(const UnpackedStretch& stretch, std::size_t index) const {
    Sample sample = stretch.first;
    std::size_t at = stretch.firstValue + index;
#pragma GCC unroll 8
    for (std::size_t channel = 0; channel < kChannels.size(); ++channel) {
        if (changes(stretch.changing, channel)) {
            sample.*kChannels[channel].field = values[at];
            at += stretch.length;
        }
    }
    return sample;
}

} // namespace troupe
