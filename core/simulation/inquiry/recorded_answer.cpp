#include "core/simulation/inquiry/recorded_answer.h"

#include "core/base/spelling.h"
#include "core/take/signal_records.h"

namespace troupe {
namespace {

std::string withoutSpacing(std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '"'; });
    return text;
}

Answer answerOf(const SignalReading& reading, Ticks time) {
    const bool isTruth = reading.kind == ReadingKind::Truth;
    const std::string text = !isTruth ? formatMeasure(reading.value) : reading.value.value > 0 ? "true" : "false";
    return {.kind = isTruth ? Answer::Kind::Truth : Answer::Kind::Number, .time = time, .rows = {{text}}, .total = 1};
}

} // namespace

std::optional<RecordedAnswer> answerFromTake(const Take& take, const Question& question, Ticks time) {
    const std::string asked = withoutSpacing(question.text);
    const std::string within = lowerCase(question.within);
    const SignalFrame frame = take.signalsAt(time);
    for (const SignalReading& reading : frame.readings) {
        const std::string& actor = take.actors().at(reading.actor.index()).name;
        const std::string name = withoutSpacing(reading.name);
        const auto isAskedOf = [&](const std::string& owner) {
            return asked == withoutSpacing(owner).append(".").append(name);
        };
        if (isAskedOf(actor) || (lowerCase(actor) == within && (asked == name || isAskedOf("self")))) {
            return RecordedAnswer{actor, reading.name, answerOf(reading, frame.time)};
        }
    }
    return std::nullopt;
}

} // namespace troupe
