#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "core/simulation/inquiry/recorded_answer.h"

#include <ostream>

namespace troupe {
namespace {

void print(const Answer& answer, std::ostream& out) {
    for (const std::vector<std::string>& row : answer.rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            out << (column > 0 ? ", " : "");
            if (column < answer.unknowns.size()) {
                out << answer.unknowns[column] << " = ";
            }
            out << row[column];
        }
        out << '\n';
    }
}

} // namespace

ExitStatus perform(const AskCommand& command, const Console& console) {
    const Take take(command.take);
    const Ticks at = timeInTake(command.at, take, command.take);
    Retrace retrace(take.header());
    const Question question = withOwnViewpoint({command.question, command.within, command.believed});
    std::optional<Answer> answer = ask(retrace, question, at, [&] { return !console.interrupted(); });
    if (!answer) {
        throw Interruption();
    }
    if (retrace.libraryHasChanged()) {
        console.report({{Severity::Warning, {command.take}, messages::kLibraryChanged()}});
    }
    if (const auto recorded =
            answer->kind == Answer::Kind::Mistake ? answerFromTake(take, question, at) : std::nullopt) {
        answer = recorded->answer;
    }
    if (answer->kind == Answer::Kind::Mistake) {
        SourceLocation place = answer->mistake.location;
        if (place.file.empty()) {
            place = place.column > 0 ? SourceLocation{"EXPRESSION", 1, place.column} : SourceLocation{command.take};
        }
        throw Failure(place, answer->mistake.message);
    }
    print(*answer, console.out);
    if (answer->rows.empty() || answer->total > answer->rows.size()) {
        console.errors << counted(answer->total, "answer")
                       << (answer->rows.empty() ? "\n" : " in all; the rest are left out\n");
    }
    return ExitStatus::Done;
}

} // namespace troupe
