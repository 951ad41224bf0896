#include "core/simulation/inquiry/question.h"

#include "core/base/spelling.h"
#include "core/base/trimming.h"
#include "core/mind/narration.h"
#include "core/program/speech.h"
#include "core/program/value_text.h"
#include "core/program/wiring.h"
#include "core/simulation/inquiry/examiner.h"
#include "core/simulation/inquiry/messages.h"
#include "core/world/world.h"

#include <algorithm>
#include <cmath>

namespace troupe {
namespace {

constexpr std::size_t kSamplesOfSpeech = 5;
constexpr int kTriesAtSpeech = 40;

class Answerer {
public:
    Answerer(const World& world, const CompiledProbe& probe, Evaluator& evaluator, Answer& answer)
        : world_(world), probe_(probe), evaluator_(evaluator), program_(evaluator.program()), answer_(answer) {}

    void fillIn() {
        if (answer_.kind == Answer::Kind::Speech) {
            addSpeech();
        } else if (answer_.kind == Answer::Kind::Bindings) {
            addBindings();
        } else if (answer_.kind == Answer::Kind::Several) {
            addMembers();
        } else {
            answer_.rows = {{textOf(evaluator_.evaluate(probe_.value), program_[probe_.value].type)}};
        }
        answer_.total = std::max(answer_.total, answer_.rows.size());
    }

private:
    [[nodiscard]] std::string textOf(const Value& value, Type type) const {
        const auto* number = std::get_if<double>(&value);
        return number != nullptr ? formatMeasure({*number, type.dimension})
                                 : formatValue(program_, &evaluator_.view(), value, type);
    }

    void addSpeech() {
        // A text that only the question has is not in the program that the world runs.
        const auto describeAsSaid = [&](const Value& value, Type type) {
            return std::holds_alternative<Position>(value) ? describeValue(world_, value, type)
                                                           : formatValue(program_, &evaluator_.view(), value, type);
        };
        for (int tries = 0; tries < kTriesAtSpeech && answer_.rows.size() < kSamplesOfSpeech; ++tries) {
            std::vector<std::string> row{speak(*probe_.speech, {}, evaluator_, describeAsSaid)};
            if (std::ranges::count(answer_.rows, row) == 0) {
                answer_.rows.push_back(std::move(row));
            }
        }
    }

    void addMembers() {
        evaluator_.forEachIn(evaluator_.evaluate(probe_.value), [&](const Value& member) {
            if (++answer_.total <= kMostRowsOfAnswer) {
                answer_.rows.push_back({textOf(member, program_[probe_.value].type.element())});
            }
            return true;
        });
    }

    void addBindings() {
        std::ranges::transform(probe_.unknowns, std::back_inserter(answer_.unknowns), &Unknown::name);
        // This stops a search that is too large. Listing the answers then takes no longer than counting them did.
        answer_.total = static_cast<std::size_t>(evaluator_.number(probe_.count));
        std::vector<Value> bound;
        if (answer_.total > 0) {
            bindTheRest(bound);
        }
    }

    /// Returns whether there is room for more rows.
    bool bindTheRest(std::vector<Value>& bound) {
        if (bound.size() == probe_.unknowns.size()) {
            if (evaluator_.holds(probe_.value, bound)) {
                std::ranges::transform(bound, probe_.unknowns, std::back_inserter(answer_.rows.emplace_back()),
                                       [&](const Value& value, const Unknown& unknown) {
                                           return textOf(value, program_[unknown.among].type.element());
                                       });
            }
            return answer_.rows.size() < kMostRowsOfAnswer;
        }
        std::vector<Value> candidates;
        evaluator_.forEachIn(evaluator_.evaluate(probe_.unknowns[bound.size()].among, bound), [&](const Value& member) {
            candidates.push_back(member);
            return true;
        });
        return std::ranges::all_of(candidates, [&](const Value& candidate) {
            bound.push_back(candidate);
            const bool hasRoom = bindTheRest(bound);
            bound.pop_back();
            return hasRoom;
        });
    }

    const World& world_;
    const CompiledProbe& probe_;
    Evaluator& evaluator_;
    const Program& program_;
    Answer& answer_;
};

/// The compiler knows of no value by the name of a motor, and would say that there is no such thing.
Diagnostic mindingMotors(Diagnostic mistake, const Program& program, const std::string& asked) {
    if (!program.wiring || !mistake.location.file.empty()) {
        return mistake;
    }
    const SyntaxTree line{.source = {{}, asked}, .lineStarts = {0}};
    for (const Token& token : tokenise(asked)) {
        const std::string_view word = slice(asked, token.range);
        if (std::ranges::count(program.wiring->motors, word, &Motor::name) > 0 &&
            line.locate(token.range).column == mistake.location.column) {
            mistake.message = messages::kAskedAboutMotor(word);
        }
    }
    return mistake;
}

Answer answerIn(const World& world, const RunOptions& options, const Question& question) {
    Examiner examiner(options, question);
    if (!examiner.turnTo(world)) {
        const Message absent = messages::kAskedActorAbsent(question.within, world.now);
        return {.time = world.now,
                .mistake = Diagnostic{.message = withSuggestion(absent, question.within, namesOfActors(world))}};
    }
    Answer answer{examiner.kind(), world.now};
    const std::optional<Diagnostic> mistake = examiner.examine(
        world, [&](Evaluator& evaluator) { Answerer(world, examiner.probe(), evaluator, answer).fillIn(); });
    return mistake ? Answer{.time = world.now, .mistake = mindingMotors(*mistake, *world.program, question.text)}
                   : answer;
}

} // namespace

Question withOwnViewpoint(Question question) {
    constexpr std::string_view kWithin = "within ";
    constexpr std::string_view kAs = "as ";
    constexpr std::string_view kBelieves = " believes";
    const std::size_t colon = question.text.find(':');
    const std::string opening(withoutOuter(std::string_view(question.text).substr(0, colon), " "));
    const std::string lowered = lowerCase(opening);
    const bool isBelief =
        lowered.starts_with(kAs) && lowered.ends_with(kBelieves) && lowered.size() > kAs.size() + kBelieves.size();
    if (colon == std::string::npos || !(isBelief || lowered.starts_with(kWithin))) {
        return question;
    }
    const std::string name = isBelief ? opening.substr(kAs.size(), opening.size() - kAs.size() - kBelieves.size())
                                      : opening.substr(kWithin.size());
    question.within = withoutOuter(name, " \"");
    question.believed = isBelief || question.believed;
    const SyntaxTree line{.source = {{}, question.text}, .lineStarts = {0}};
    const int letters = line.locate({static_cast<std::uint32_t>(colon), static_cast<std::uint32_t>(colon)}).column;
    question.text.replace(0, colon + 1, static_cast<std::size_t>(letters), ' ');
    return question;
}

std::optional<Answer> ask(Retrace& retrace, const Question& question, Ticks time, const Retrace::GoOn& goOn) {
    std::optional<Answer> answer;
    try {
        retrace.visit(
            {time, time}, [&](const World& world) { answer = answerIn(world, retrace.options(), question); }, goOn);
    } catch (const Failure& failure) {
        answer = Answer{.time = time, .mistake = failure.diagnostic()};
    }
    return answer;
}

std::string formatMeasure(Quantity quantity) {
    constexpr int kMostDecimals = 9;
    const double number = quantity.value * std::pow(180 / kPi, quantity.dimension.angle);
    const int decimals = number == 0 ? 0 : 2 - static_cast<int>(std::floor(std::log10(std::abs(number))));
    const std::string digits = formatNumber(number, std::clamp(decimals, 2, kMostDecimals));
    const std::string unit = formatUnit(quantity.dimension);
    return unit.empty() ? digits : digits + " " + unit;
}

} // namespace troupe
