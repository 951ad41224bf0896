#include "core/authoring/commands/chart.h"

#include "core/base/spelling.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

constexpr int kDeepestGrammar = 200;
/// Of those that end at the same place.
constexpr std::size_t kMostReadings = 24;
constexpr double kCostOfMissingSpace = 0.75;

/// A value goes to the first of an action's parameters that it fits. So "linger for 5 s" gives the action its own time.
double costOfGaps(const PhraseSet& set, const Meaning& meaning) {
    constexpr double kCostOfPlace = 0.02;
    double cost = 0;
    for (std::size_t index = 0; set.isAction() && index < set.gaps.size(); ++index) {
        cost += meaning.values.contains(set.gaps[index].name) ? kCostOfPlace * static_cast<double>(index) : 0;
    }
    return cost;
}

/// Drops repeats and the most far-fetched.
void prune(Chart::Readings& readings) {
    std::ranges::stable_sort(readings, {}, [](const Chart::Reading& each) { return std::pair(each.end, each.cost); });
    Chart::Readings kept;
    for (Chart::Reading& reading : readings) {
        const auto rivals = std::ranges::equal_range(kept, reading.end, {}, &Chart::Reading::end);
        if (rivals.size() < kMostReadings &&
            std::ranges::count(rivals, reading.meaning, &Chart::Reading::meaning) == 0) {
            kept.push_back(std::move(reading));
        }
    }
    readings = std::move(kept);
}

} // namespace

Chart::Readings Chart::readWhole(const PhraseSet& grammar) {
    Readings readings = read(grammar, 0);
    for (const Reading& reading : readings) {
        reach(reading.end);
    }
    std::erase_if(readings, [&](const Reading& reading) { return reading.end < utterance_.letters().size(); });
    return readings;
}

Chart::Readings Chart::read(const PhraseSet& set, std::size_t place) {
    const auto [entry, isNew] = cells_.try_emplace({place, &set});
    Cell& cell = entry->second;
    if (!isNew) {
        cell.wasReentered = cell.wasReentered || cell.isOpen;
        return cell.readings;
    }
    stepsLeft_ = ++depth_ > kDeepestGrammar ? -1 : stepsLeft_;
    // A grammar that begins with itself is read again and again, on top of what it has found, until that grows no more.
    for (bool grows = true; grows && !isExhausted();) {
        Readings found = readPhrases(set, place);
        grows = cell.wasReentered && found.size() > cell.readings.size();
        cell.readings = std::move(found);
        if (grows) {
            std::erase_if(cells_, [&](const auto& each) { return each.first.first == place && !each.second.isOpen; });
        }
    }
    --depth_;
    cell.isOpen = false;
    return cell.readings;
}

Chart::Readings Chart::readPhrases(const PhraseSet& set, std::size_t place) {
    Readings found;
    for (const PhraseSet::Phrase& phrase : set.phrases) {
        for (Reading& reading : follow({set, phrase}, phrase.parts, {Reading{place, {}, phrase.cost}})) {
            reading.cost += costOfGaps(set, reading.meaning);
            if (reading.meaning.conclude(set, phrase)) {
                found.push_back(std::move(reading));
            }
        }
    }
    prune(found);
    return found;
}

Chart::Readings Chart::readStock(std::string_view name, std::size_t place) {
    const PhraseSet* grammar = phrasebook_.grammar(name);
    ++withinStock_;
    Readings readings = grammar == nullptr ? Readings() : read(*grammar, place);
    --withinStock_;
    return readings;
}

Chart::Readings Chart::follow(const Attempt& attempt, const Phrasing& parts, Readings readings) {
    for (auto part = parts.begin(); part != parts.end() && !readings.empty(); ++part) {
        Readings further;
        for (const Reading& reading : readings) {
            if (--stepsLeft_ >= 0) {
                followPart(attempt, *part, reading, further);
            }
        }
        stepsLeft_ -= static_cast<int>(further.size());
        prune(further);
        readings = std::move(further);
    }
    return readings;
}

void Chart::followPart(const Attempt& attempt, const PhrasePart& part, const Reading& sofar, Readings& results) {
    switch (part.kind) {
    case PhrasePart::Kind::Words: followWords(attempt, part.words, sofar, results); break;
    case PhrasePart::Kind::Slot: followSlot(attempt, part.slot, sofar, results); break;
    case PhrasePart::Kind::Choice:
        for (const Phrasing& option : part.options) {
            std::ranges::move(follow(attempt, option, {sofar}), std::back_inserter(results));
        }
        break;
    case PhrasePart::Kind::Command:
        for (const PhraseSet* command : phrasebook_.commands()) {
            for (const Reading& inner : read(*command, sofar.end)) {
                results.emplace_back(Reading{inner.end, sofar.meaning, sofar.cost + inner.cost})
                    .meaning.absorb(inner.meaning);
            }
        }
        break;
    }
}

void Chart::followWords(const Attempt& attempt, const std::string& words, Reading reading, Readings& results) {
    const Utterance wanted(words);
    for (std::size_t word = 0; word < wanted.words().size(); ++word) {
        const std::string_view letters = wanted.lettersOf(word, word);
        if (!std::string_view(utterance_.letters()).substr(reading.end).starts_with(letters) ||
            !utterance_.wordAt(reading.end + letters.size())) {
            if (reach(reading.end) && attempt.phrase.isOffered && withinStock_ == 0) {
                (depth_ == 1 ? frontier_.asides : frontier_.words)
                    .emplace_back(wanted.typedOf(word, wanted.words().size() - 1));
            }
            if (!std::string_view(utterance_.letters()).substr(reading.end).starts_with(letters)) {
                return;
            }
            reading.cost += kCostOfMissingSpace;
        }
        reading.end += letters.size();
    }
    results.push_back(std::move(reading));
}

void Chart::followSlot(const Attempt& attempt, const Node& slot, const Reading& sofar, Readings& results) {
    const PhraseSet::Gap* gap = attempt.set.gapNamedBy(slot);
    const bool mayBeGrammar = gap == nullptr && (slot.kind == NodeKind::Name || slot.kind == NodeKind::Call);
    if (const PhraseSet* called = mayBeGrammar ? phrasebook_.grammar(calleeOf(slot).text) : nullptr) {
        const bool isStock = attempt.set.isAction() || called->declared->name() == stock::kLinking;
        for (const Reading& inner :
             isStock ? readStock(called->declared->name(), sofar.end) : read(*called, sofar.end)) {
            Reading reading{inner.end, sofar.meaning, sofar.cost + inner.cost};
            reading.meaning.absorb(inner.meaning);
            if (reading.meaning.takeValues(attempt.set, slot, *called, inner.meaning)) {
                results.push_back(std::move(reading));
            }
        }
        return;
    }
    // A slot that is worked out in speech could have come to any words.
    for (const Mention& mention : mentionsAt(sofar.end, gap != nullptr ? gap->sort : Sort{Kind::Text})) {
        Reading reading{mention.end, sofar.meaning, sofar.cost + mention.cost};
        if (gap == nullptr || reading.meaning.bind(gap->name, mention.script)) {
            results.push_back(std::move(reading));
        }
    }
}

std::vector<Mention> Chart::mentionsAt(std::size_t place, const Sort& wanted) {
    std::vector<Mention> mentions = bareMentionsAt(place, wanted);
    const std::optional<std::size_t> word = utterance_.wordAt(place);
    if (!word || wanted.kind == Kind::Text || wanted.kind == Kind::Truth) {
        return mentions;
    }
    if (wanted.kind == Kind::Number) {
        addAmountsInWords(place, wanted, mentions);
        return mentions;
    }
    for (const Reading& article : readStock(stock::kArticle, place)) {
        std::ranges::move(bareMentionsAt(article.end, wanted), std::back_inserter(mentions));
    }
    for (const Reading& pronoun : readStock(stock::kPronoun, place)) {
        // The first word is passed over, since that is who is addressed if it is anybody.
        std::vector<Mention> earlier;
        for (std::size_t before = *word; before > 1 && earlier.empty(); --before) {
            earlier = phrasebook_.nouns().read(utterance_, before - 1, wanted);
        }
        if (!earlier.empty()) {
            mentions.push_back({pronoun.end, std::ranges::max(earlier, {}, [](const Mention& each) {
                                                 return std::pair(each.end, -each.cost);
                                             }).script});
        }
    }
    return mentions;
}

std::vector<Mention> Chart::bareMentionsAt(std::size_t place, const Sort& wanted) {
    const std::optional<std::size_t> word = utterance_.wordAt(place);
    if (reach(place) && std::ranges::count(frontier_.values, wanted) == 0 && withinStock_ == 0) {
        frontier_.values.push_back(wanted);
    }
    return word ? phrasebook_.nouns().read(utterance_, *word, wanted) : std::vector<Mention>();
}

void Chart::addAmountsInWords(std::size_t place, const Sort& wanted, std::vector<Mention>& mentions) {
    for (const Reading& numeral : readStock(stock::kNumeral, place)) {
        const std::optional<std::size_t> next = utterance_.wordAt(numeral.end);
        if (!next || *next == 0 || numeral.meaning.values.size() != 1) {
            continue;
        }
        const std::string& digits = numeral.meaning.values.begin()->second;
        const Utterance inDigits(
            std::string(digits).append(utterance_.typed(), utterance_.words()[*next - 1].typed.end));
        for (Mention amount : phrasebook_.nouns().read(inDigits, 0, wanted)) {
            amount.end += numeral.end - inDigits.words().front().end;
            mentions.push_back(std::move(amount));
        }
    }
}

bool Chart::reach(std::size_t place) {
    const std::optional<std::size_t> word = utterance_.wordAt(place);
    if (word > frontier_.word) {
        frontier_ = {*word};
    }
    return word == frontier_.word;
}

} // namespace troupe::authoring
