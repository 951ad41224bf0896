#pragma once

#include "core/authoring/commands/typed_cue.h"
#include "core/simulation/inquiry/question.h"

namespace troupe {

/// A line of the console, with all that is needed to deal with it away from the window's thread.
struct ConsoleRequest {
    Question question;
    Ticks time;
    /// As the script speaks of the actor within whom it is asked. Empty if there is none.
    std::string addressee;
    std::shared_ptr<Retrace> retrace;
    std::shared_ptr<const authoring::Phrasebook> phrasebook;
};

/// Either an answer, or what was made of the line as a command.
struct ConsoleReply {
    std::optional<Answer> answer;
    authoring::Interpretation command;
    std::vector<std::string> suggestions;
};

/// A line is a question if it can be one, and otherwise a command. It changes nothing.
ConsoleReply replyTo(const ConsoleRequest& request, const Retrace::GoOn& goOn);

/// Whether the line has the signs of a formula outside its quotes.
bool looksLikeFormula(std::string_view line);

} // namespace troupe
