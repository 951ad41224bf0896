#include "core/authoring/commands/understanding.h"

#include "core/authoring/commands/chart.h"
#include "core/authoring/commands/messages.h"
#include "core/base/spelling.h"

#include <algorithm>
#include <set>

namespace troupe::authoring {
namespace {

constexpr std::size_t kMostWords = 60;
constexpr std::size_t kMostSuggestions = 6;
constexpr int kMostSlips = 3;

void addOnce(auto& items, const auto& item) {
    if (std::ranges::find(items, item) == items.end()) {
        items.push_back(item);
    }
}

/// Names first.
std::vector<std::string> whatFits(const Phrasebook& phrasebook, const Chart::Frontier& frontier) {
    std::vector<std::string> all;
    for (const Sort& sort : frontier.values) {
        std::ranges::move(phrasebook.nouns().namesFor(sort), std::back_inserter(all));
    }
    all.insert(all.end(), frontier.words.begin(), frontier.words.end());
    all.insert(all.end(), frontier.asides.begin(), frontier.asides.end());
    std::set<std::string> seen;
    std::erase_if(all, [&](const std::string& each) { return !seen.insert(each).second; });
    return all;
}

Message describeGap(const Sort& sort) {
    switch (sort.kind) {
    case Kind::Thing: return messages::kCommandWantsThing(sort.role);
    case Kind::Number: return messages::kCommandWantsAmount(Quantity{2, sort.dimension.value_or(Dimension{})});
    case Kind::Destination:
    case Kind::Point: return messages::kCommandWantsSpot();
    default: return messages::kCommandWantsText();
    }
}

Message troubleAt(const Utterance& utterance, const Chart::Frontier& frontier, bool isCommand) {
    const std::size_t word = frontier.word;
    if (word == 0) {
        return (isCommand ? messages::kCommandUnknownWord : messages::kCommandNotOpening)(utterance.typedOf(0, 0));
    }
    Message trouble = word == utterance.words().size() ? messages::kCommandStopsShort(utterance.typedOf(0, word - 1))
                                                       : messages::kCommandUnknownAfter(utterance.typedOf(word, word),
                                                                                        utterance.typedOf(0, word - 1));
    Messages wanted;
    const bool takesAnything = std::ranges::count(frontier.values, Kind::Destination, &Sort::kind) > 0;
    for (const Sort& sort : frontier.values) {
        if (!takesAnything || sort.kind != Kind::Thing) {
            addOnce(wanted, describeGap(sort));
        }
    }
    return wanted.empty() ? trouble : messages::kCommandWants(std::move(trouble), std::move(wanted));
}

class Suggester {
public:
    Suggester(const Phrasebook& phrasebook, const PhraseSet& grammar) : phrasebook_(phrasebook), grammar_(grammar) {}

    std::vector<std::string> suggest(const Utterance& utterance, const Chart::Frontier& frontier) {
        if (const std::optional<std::string> line = mended(utterance, frontier, kMostSlips)) {
            return {*line};
        }
        // Whole commands come before beginnings of ones.
        std::vector<std::string> whole;
        std::vector<std::string> begun;
        const std::vector<std::string> options =
            frontier.word == 0 ? std::vector<std::string>() : whatFits(phrasebook_, frontier);
        const std::string start = options.empty() ? std::string() : openingOf(utterance, frontier.word);
        for (std::size_t index = 0; index < std::min(options.size(), 8 * kMostSuggestions); ++index) {
            const Utterance line(start + options[index]);
            (Chart(phrasebook_, line).readWhole(grammar_).empty() ? begun : whole).push_back(line.typed());
        }
        whole.insert(whole.end(), begun.begin(), begun.end());
        whole.resize(std::min(whole.size(), kMostSuggestions));
        return whole;
    }

private:
    static std::string openingOf(const Utterance& utterance, std::size_t word) {
        const std::string& typed = utterance.typed();
        return word < utterance.words().size() ? typed.substr(0, utterance.words()[word].typed.begin)
                                               : typed.substr(0, utterance.words().back().typed.end) + " ";
    }

    /// The line with its slips of spelling put right, if that makes it whole.
    std::optional<std::string> mended(const Utterance& utterance, const Chart::Frontier& frontier, int slipsLeft) {
        if (slipsLeft == 0 || frontier.word >= utterance.words().size()) {
            return std::nullopt;
        }
        std::vector<std::string> words;
        for (const std::string& each : whatFits(phrasebook_, frontier)) {
            words.push_back(each);
            words.push_back(each.substr(0, each.find(' ')));
        }
        const TextRange slip = utterance.words()[frontier.word].typed;
        const std::optional<std::string> meant = closestName(slice(utterance.typed(), slip), words);
        if (!meant) {
            return std::nullopt;
        }
        const Utterance line(applyEdits(utterance.typed(), {{slip, *meant}}));
        Chart chart(phrasebook_, line);
        if (!chart.readWhole(grammar_).empty()) {
            return line.typed();
        }
        return chart.frontier().word > frontier.word ? mended(line, chart.frontier(), slipsLeft - 1) : std::nullopt;
    }

    const Phrasebook& phrasebook_;
    const PhraseSet& grammar_;
};

} // namespace

Understanding understand(const Phrasebook& phrasebook, const std::string& line, std::string_view grammar) {
    const Utterance utterance(line);
    const PhraseSet* root = phrasebook.grammar(grammar);
    if (utterance.words().empty() || utterance.words().size() > kMostWords || root == nullptr) {
        return {.trouble = utterance.words().size() > kMostWords ? messages::kCommandTooLong(kMostWords)
                                                                 : messages::kCommandIsEmpty()};
    }
    Chart chart(phrasebook, utterance);
    Understanding understanding;
    for (Chart::Reading& reading : chart.readWhole(*root)) {
        understanding.candidates.push_back({std::move(reading.meaning), reading.cost});
    }
    understanding.wordsUnderstood = chart.frontier().word;
    if (chart.isExhausted()) {
        return {.trouble = messages::kCommandTooInvolved()};
    }
    if (understanding.candidates.empty()) {
        understanding.trouble = troubleAt(utterance, chart.frontier(), grammar == stock::kCommand);
        understanding.suggestions = Suggester(phrasebook, *root).suggest(utterance, chart.frontier());
    }
    return understanding;
}

std::vector<std::string> continuationsOf(const Phrasebook& phrasebook, const std::string& line) {
    const std::size_t lastWord = line.find_last_of(" ,") + 1;
    const Utterance before(line.substr(0, lastWord));
    const PhraseSet* root = phrasebook.grammar(stock::kCommand);
    if (root == nullptr || before.words().size() > kMostWords) {
        return {};
    }
    Chart chart(phrasebook, before);
    chart.readWhole(*root);
    std::vector<std::string> options = chart.frontier().word == before.words().size()
                                           ? whatFits(phrasebook, chart.frontier())
                                           : std::vector<std::string>();
    const std::string begun = folded(line.substr(lastWord));
    std::erase_if(options, [&](const std::string& option) { return !folded(option).starts_with(begun); });
    return options;
}

} // namespace troupe::authoring
