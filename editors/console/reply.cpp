#include "editors/console/reply.h"

#include "core/scenario/question_parser.h"

namespace troupe {
namespace {

std::optional<bool> holdsFor(const ConsoleRequest& request, std::string who, const std::string& condition,
                             const Retrace::GoOn& goOn) {
    std::erase(who, '"');
    const std::optional<Answer> answer = ask(*request.retrace, {condition, who, true}, request.time, goOn);
    return answer && answer->kind == Answer::Kind::Truth ? std::optional(answer->rows.front().front() == "true")
                                                         : std::nullopt;
}

} // namespace

bool looksLikeFormula(std::string_view line) {
    const std::vector<Token> tokens = tokenise(line);
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        const std::string_view symbol = token->kind == TokenKind::Symbol ? slice(line, token->range) : "";
        const bool joinsWords =
            token->touchesPrevious &&
            (symbol == "(" || (symbol == "." && token[1].touchesPrevious && token[1].kind == TokenKind::Word));
        if (joinsWords || symbol.find_first_of("<>=+*/^") != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

ConsoleReply replyTo(const ConsoleRequest& request, const Retrace::GoOn& goOn) {
    const std::string& text = request.question.text;
    const ParsedQuestion parsed = parseQuestion(text);
    const bool isFormula = looksLikeFormula(text) || !parsed.unknowns.empty();
    const std::string line = text.substr(std::min(text.find_first_not_of(' '), text.size()));
    // Words that cannot be a question need no world, which may take long to get at.
    const authoring::Understanding understanding =
        isFormula && parsed.value ? authoring::Understanding() : understand(*request.phrasebook, line);
    const bool isUnderstood = !understanding.candidates.empty();
    if (parsed.value || (isFormula && !isUnderstood)) {
        std::optional<Answer> answer = ask(*request.retrace, request.question, request.time, goOn);
        const bool mayBeCommand =
            isUnderstood ||
            (!isFormula && (understanding.wordsUnderstood > 1 ||
                            (understanding.wordsUnderstood == 1 && parsed.value->kind == NodeKind::Name)));
        if (!answer || answer->kind != Answer::Kind::Mistake || !mayBeCommand) {
            return {std::move(answer)};
        }
    }
    const auto holds = [&](const std::string& who, const std::string& condition) {
        return holdsFor(request, who, condition, goOn);
    };
    return {std::nullopt, interpret(*request.phrasebook, line, understanding, request.addressee, holds),
            understanding.suggestions};
}

} // namespace troupe
