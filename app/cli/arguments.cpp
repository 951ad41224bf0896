#include "app/cli/arguments.h"

#include "app/cli/messages.h"
#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/store/project.h"

namespace troupe {

void protectInputs(const std::string& output, const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        if (std::error_code ignored; std::filesystem::equivalent(output, input, ignored)) {
            throw Failure({output}, messages::kOutputIsInput());
        }
    }
}

void protectOtherKinds(const std::string& output, std::string_view ownEnding) {
    const std::string ending = endingOf(output);
    if (ending != ownEnding && (ending == ".trp" || ending == ".troupe" || ending == ".take")) {
        throw Failure({output}, messages::kOutputEnding(
                                    ending, std::filesystem::path(output).replace_extension(ownEnding).string()));
    }
}

std::string destinationOf(const std::string& scenario, const std::string& output) {
    if (output.empty() && namesExample(scenario)) {
        throw Failure({scenario}, messages::kExampleIsReadOnly());
    }
    return output.empty() ? scenario : output;
}

const ActorRecord& actorNamed(const std::string& name, const Take& take, const std::string& takeFile) {
    std::vector<std::string> names;
    for (const ActorRecord& actor : take.actors()) {
        if (actor.name == name) {
            return actor;
        }
        names.push_back(actor.name);
    }
    throw Failure({takeFile}, withSuggestion(messages::kNoSuchActor(name), name, names));
}

Ticks timeInTake(WhyCommand::Moment moment, const Take& take, const std::string& takeFile) {
    constexpr std::int64_t kDay = 24 * 3600 * kTicksPerSecond;
    Ticks time = moment.time;
    if (moment.byTheClock) {
        const std::optional<LocalTime> start = parseLocalTime(take.header().startsAt);
        if (!start) {
            throw Failure({takeFile}, messages::kTakeHasNoClock());
        }
        time = {(time.value - (*start - midnightBefore(*start)).count() * kTicksPerSecond + kDay) % kDay};
    }
    if (time > take.recordedUntil()) {
        throw Failure({takeFile}, messages::kTakeEndsBefore(take.recordedUntil(), time));
    }
    return time;
}

} // namespace troupe
