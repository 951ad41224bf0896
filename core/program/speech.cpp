#include "core/program/speech.h"

#include "core/program/speech_messages.h"

#include <algorithm>

namespace troupe {
namespace {

/// Tries that come to nothing count too.
constexpr int kMostPieces = 10'000;

/// Takes out the spaces that words which were left out leave behind.
std::string evenlySpaced(std::string_view words) {
    std::string text;
    for (const char letter : words) {
        const bool followsSpace = text.empty() || text.back() == ' ';
        if (followsSpace && !text.empty() && std::string_view(",.!?;:").find(letter) != std::string_view::npos) {
            text.pop_back();
        }
        if (letter != ' ' || !followsSpace) {
            text += letter;
        }
    }
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

class Speaker {
public:
    Speaker(Evaluator& evaluator, ValueDescriber describeValue)
        : evaluator_(evaluator), program_(evaluator.program()), describeValue_(describeValue) {}

    std::string say(const steps::Speak& speech, std::span<const Value> locals) {
        const Grammar& grammar = (*program_.grammars)[speech.grammar];
        if (!sayGrammar(speech, {&grammar, locals, 0, Grammar::kGreatestDepth + 1})) {
            throw Fault{messages::kNoPhraseFits(grammar.name), grammar.origin};
        }
        return evenlySpaced(text_);
    }

private:
    struct Frame {
        const Grammar* grammar = nullptr;
        std::span<const Value> locals;
        int depth = 0;
        /// How many more levels of grammars there may be.
        int room = 0;
    };

    struct Option {
        const Saying* saying = nullptr;
        double weight = 1;
    };

    bool sayGrammar(const steps::Speak& speech, const Frame& caller) {
        const Grammar& grammar = (*program_.grammars)[speech.grammar];
        std::vector<Value> arguments;
        arguments.reserve(speech.arguments.size());
        for (const CodeId argument : speech.arguments) {
            arguments.push_back(evaluator_.evaluate(argument, caller.locals));
        }
        return sayOneOf(grammar.phrases,
                        {&grammar, arguments, caller.depth + 1, std::min(caller.room - 1, grammar.nestsAtMost)});
    }

    /// If the one that is drawn leads to a grammar with nothing to say, another is tried.
    bool sayOneOf(const std::vector<Saying>& sayings, const Frame& frame) {
        std::vector<Option> options;
        for (const Saying& saying : sayings) {
            if (saying.depth < Saying::kEndless && evaluator_.holds(saying.condition, frame.locals)) {
                options.push_back(
                    {&saying, saying.weight.valid() ? evaluator_.number(saying.weight, frame.locals) : 1});
            }
        }
        std::erase_if(options, [](const Option& option) { return option.weight <= 0; });
        for (const std::size_t length = text_.size(); !options.empty(); text_.resize(length)) {
            const auto drawn = options.begin() + draw(options, frame.room);
            if (std::ranges::all_of(drawn->saying->pieces,
                                    [&](const SpeechPiece& piece) { return sayPiece(piece, frame); })) {
                return true;
            }
            options.erase(drawn);
        }
        return false;
    }

    /// Among those for which there is room, or else those that end soonest.
    std::ptrdiff_t draw(const std::vector<Option>& options, int room) {
        const auto depthOf = [](const Option& option) { return option.saying->depth; };
        const int deepest = std::max(room, depthOf(std::ranges::min(options, {}, depthOf)));
        std::ptrdiff_t drawn = 0;
        double total = 0;
        for (auto option = options.begin(); option != options.end(); ++option) {
            if (depthOf(*option) <= deepest) {
                total += option->weight;
                drawn = evaluator_.random().uniform() * total <= option->weight ? option - options.begin() : drawn;
            }
        }
        return drawn;
    }

    bool sayPiece(const SpeechPiece& piece, const Frame& frame) {
        if (++piecesSaid_ > kMostPieces || frame.depth > Grammar::kGreatestDepth + 1) {
            throw Fault{messages::kSpeechRunsOn(frame.grammar->name), frame.grammar->origin};
        }
        text_ += piece.words;
        if (piece.value.valid()) {
            text_ += describeValue_(evaluator_.evaluate(piece.value, frame.locals), program_[piece.value].type);
        }
        if (piece.inner.grammar.valid()) {
            return sayGrammar(piece.inner, frame);
        }
        return piece.options.empty() || sayOneOf(piece.options, frame);
    }

    Evaluator& evaluator_;
    const Program& program_;
    ValueDescriber describeValue_;
    std::string text_;
    int piecesSaid_ = 0;
};

} // namespace

std::string speak(const steps::Speak& speech, std::span<const Value> locals, Evaluator& evaluator,
                  ValueDescriber describeValue) {
    return Speaker(evaluator, describeValue).say(speech, locals);
}

} // namespace troupe
