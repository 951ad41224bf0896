#include "core/authoring/commands/nouns.h"

#include "core/authoring/directing/errands.h"
#include "core/base/spelling.h"
#include "core/scenario/parser.h"

#include <set>

namespace troupe::authoring {
namespace {

constexpr std::size_t kMostWordsOfName = 8;
/// As in "5 km/h".
constexpr std::size_t kMostWordsOfAmount = 4;

constexpr double kCostOfPlural = 0.25;
constexpr double kCostOfNearest = 0.5;
constexpr double kCostOfBareNumber = 0.5;
constexpr double kCostOfPartOfName = 1.5;
/// So that "say hello and then wave" is two commands.
constexpr double kCostOfFreeWord = 20;

bool isNumber(const Utterance& utterance, std::size_t word) {
    return word < utterance.words().size() &&
           utterance.lettersOf(word, word).find_first_not_of("0123456789.-") == std::string_view::npos &&
           parseExpression(utterance.lettersOf(word, word));
}

std::vector<Mention> readAmounts(const Utterance& utterance, std::size_t word, Dimension wanted) {
    std::vector<Mention> found;
    const std::size_t end = std::min(word + kMostWordsOfAmount, utterance.words().size());
    for (std::size_t last = word; isNumber(utterance, word) && last < end; ++last) {
        const std::string spelling = lowerCase(utterance.typedOf(word, last));
        const std::optional<Node> amount = parseExpression(spelling);
        if (amount && amount->kind == NodeKind::Number && amount->quantity.dimension == wanted) {
            found.push_back({utterance.words()[last].end, spelling});
        } else if (last == word) {
            const std::string unit = formatUnit(wanted);
            found.push_back({utterance.words()[last].end, spelling, kCostOfBareNumber});
            found.back().script.append(unit.empty() ? "" : " ").append(unit);
        }
    }
    return found;
}

/// Words in quotes are one text. Others may run on for any number of words.
std::vector<Mention> readTexts(const Utterance& utterance, std::size_t word) {
    const std::string& typed = utterance.typed();
    const std::vector<Utterance::Word>& words = utterance.words();
    const std::size_t gap = word == 0 ? 0 : words[word - 1].typed.end;
    const std::size_t open = typed.find('"', gap);
    const std::size_t close = open < words[word].typed.begin ? typed.find('"', open + 1) : std::string::npos;
    const bool isQuoted = close != std::string::npos && close >= words[word].typed.end;
    std::vector<Mention> found;
    for (std::size_t last = word; last < words.size(); ++last) {
        if (!isQuoted) {
            const std::size_t begin = words[word].typed.begin;
            const std::size_t end = std::min(typed.find_first_not_of("!?", words[last].typed.end), typed.size());
            found.push_back({words[last].end, typed.substr(begin, end - begin),
                             kCostOfFreeWord * static_cast<double>(last - word + 1)});
        } else if (words[last].typed.end <= close) {
            found = {{words[last].end, typed.substr(open + 1, close - open - 1)}};
        }
    }
    for (Mention& mention : found) {
        // What is said would otherwise have its braces filled in.
        std::string said;
        for (const char letter : mention.script) {
            said.append(letter == '{' || letter == '}' ? 2 : 1, letter);
        }
        mention.script = spellText(said);
    }
    return found;
}

} // namespace

Nouns::Nouns(const Script& script) : script_(script) {
    std::set<std::string> roles;
    for (const Declared* each :
         script.all({"actor", "prop", "place", "door", "path", "road", "cast", "arrivals", "props", "group"})) {
        const std::string& keyword = each->keyword();
        const bool numbered = keyword == "cast" || keyword == "props";
        add({each->name(), script.roleOf(*each), numbered || keyword == "arrivals" || keyword == "group", numbered});
        roles.insert(nouns_.back().role);
    }
    std::set<std::string> kinds;
    for (const std::string& role : roles) {
        const Declared* declared = script.find({"role", role});
        for (const Declared* kind : declared == nullptr ? Declarations() : script.lineage(*declared)) {
            if (kinds.insert(kind->name()).second) {
                add({kind->name(), kind->name(), true});
            }
        }
    }
}

void Nouns::add(Noun noun) {
    const auto call = [&](const std::string& letters, double cost) {
        byLetters_.emplace(letters, std::pair(nouns_.size(), cost));
    };
    const Utterance name(nameInWords(noun.name));
    const std::string& letters = name.letters();
    call(letters, 0);
    if (noun.several && letters.ends_with('s')) {
        call(letters.substr(0, letters.size() - (letters.ends_with("ches") || letters.ends_with("xes") ? 2 : 1)),
             kCostOfPlural);
    } else if (noun.several) {
        call(letters + "s", kCostOfPlural);
        call(letters + "es", kCostOfPlural);
    }
    for (std::size_t word = 1; word < name.words().size(); ++word) {
        if (!isNumber(name, word)) {
            call(letters.substr(name.words()[word].begin), kCostOfPartOfName);
        }
    }
    nouns_.push_back(std::move(noun));
}

bool Nouns::suits(const Noun& noun, const Sort& wanted) const {
    return wanted.kind == Kind::Destination || wanted.kind == Kind::Point ||
           (wanted.kind == Kind::Thing && script_.isA(noun.role, wanted.role));
}

std::vector<Mention> Nouns::readNames(const Utterance& utterance, std::size_t word, const Sort& wanted) const {
    std::vector<Mention> found;
    const std::vector<Utterance::Word>& words = utterance.words();
    for (std::size_t last = word; last < std::min(word + kMostWordsOfName, words.size()); ++last) {
        for (auto [entry, end] = byLetters_.equal_range(utterance.lettersOf(word, last)); entry != end; ++entry) {
            const auto [index, cost] = entry->second;
            const Noun& noun = nouns_[index];
            if (!suits(noun, wanted)) {
                continue;
            }
            const std::string name = spellName(noun.name);
            if (noun.numbered && isNumber(utterance, last + 1)) {
                found.push_back({words[last + 1].end, name, cost});
                found.back().script.append("[").append(utterance.lettersOf(last + 1, last + 1)).append("]");
            }
            const bool takesAll = !noun.several || (wanted.several && wanted.kind == Kind::Thing);
            found.push_back({words[last].end, takesAll ? "" : "nearest ", takesAll ? cost : cost + kCostOfNearest});
            found.back().script.append(name);
        }
    }
    return found;
}

std::vector<Mention> Nouns::read(const Utterance& utterance, std::size_t word, const Sort& wanted) const {
    if (word >= utterance.words().size()) {
        return {};
    }
    if (wanted.kind == Kind::Number) {
        return readAmounts(utterance, word, wanted.dimension.value_or(Dimension{}));
    }
    if (wanted.kind == Kind::Text) {
        return readTexts(utterance, word);
    }
    if (const std::string_view letters = utterance.lettersOf(word, word);
        wanted.kind == Kind::Truth && (letters == "true" || letters == "false")) {
        return {{utterance.words()[word].end, std::string(letters)}};
    }
    std::vector<Mention> found = readNames(utterance, word, wanted);
    if ((wanted.kind == Kind::Destination || wanted.kind == Kind::Point) && isNumber(utterance, word) &&
        isNumber(utterance, word + 1)) {
        found.push_back({utterance.words()[word + 1].end, "(" + std::string(utterance.lettersOf(word, word)) + ", " +
                                                              std::string(utterance.lettersOf(word + 1, word + 1)) +
                                                              ")"});
    }
    return found;
}

std::vector<std::string> Nouns::namesFor(const Sort& wanted) const {
    std::vector<std::string> names;
    for (const bool several : {false, true}) {
        for (const Noun& noun : nouns_) {
            if (noun.several == several && suits(noun, wanted)) {
                names.push_back(noun.name);
            }
        }
    }
    return names;
}

} // namespace troupe::authoring
