#include "app/cli/arguments.h"

#include "app/cli/messages.h"
#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/store/project.h"
#include "core/store/project_file.h"
#include "core/take/messages.h"
#include "core/take/schema.h"

#include <algorithm>

namespace troupe {
namespace {

/// How to come by the format that was asked for, as the end of a sentence. Empty if there is no way.
std::string_view wayTo(std::string_view wanted, std::string_view own) {
    if (own == ".html" && wanted == ".pdf") {
        return ", then open that in a browser and print it as a PDF";
    }
    if (own == ".html" && (wanted == ".docx" || wanted == ".doc" || wanted == ".odt")) {
        return ", which any browser shows, and can print as a PDF";
    }
    if (own == ".html") {
        return ", or get tables for a spreadsheet from 'troupe export'";
    }
    return own == ".csv" ? ", which any spreadsheet opens" : "";
}

} // namespace

void protectInputs(const std::string& output, const std::vector<std::string>& inputs) {
    for (const std::string& input : inputs) {
        if (std::error_code ignored; std::filesystem::equivalent(output, input, ignored)) {
            throw Failure({output}, messages::kOutputIsInput());
        }
    }
}

void protectOtherKinds(const std::string& output, std::string_view ownEnding) {
    const std::string ending = endingOf(output);
    const std::string proper = std::filesystem::path(output).replace_extension(ownEnding).string();
    if (ending != ownEnding && (ending == ".trp" || ending == ".troupe" || ending == ".take")) {
        throw Failure({output}, messages::kOutputEnding(ending, proper));
    }
    constexpr std::array kOfficeEndings{".pdf", ".docx", ".doc", ".odt", ".xlsx", ".xls", ".ods"};
    if (std::ranges::count(kOfficeEndings, ending) > 0) {
        throw Failure({output}, messages::kOutputFormat(ending, proper, wayTo(ending, ownEnding)));
    }
}

void protectNewer(const std::string& output) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(output, ignored)) {
        return;
    }
    try {
        if (endingOf(output) == ".troupe") {
            readRevisions(output);
        } else {
            const Database take(output, kTakeFormat);
        }
    } catch (const Failure& failure) {
        if (failure.diagnostic().message.id == messages::kFileTooNew.id) {
            throw;
        }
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
        const Message problem = messages::kTakeEndsBefore(take.recordedUntil(), time);
        const bool mayMeanTheClock = !moment.byTheClock && !take.header().startsAt.empty();
        throw Failure({takeFile}, mayMeanTheClock ? messages::kNotByTheClock(problem) : problem);
    }
    return time;
}

} // namespace troupe
