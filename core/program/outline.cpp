#include "core/program/outline.h"

#include "core/base/spelling.h"
#include "core/program/compiler/types.h"
#include "core/scenario/bundle.h"
#include "core/scenario/parser.h"
#include "core/stage/traffic_rules.h"

#include <algorithm>

namespace troupe {
namespace {

template <typename Enum>
void addSpellings(std::vector<std::string>& words) {
    const auto names = namesOf(Enum{});
    words.insert(words.end(), names.begin(), names.end());
}

/// The fixed words that can fill a slot, which the word before it helps to tell.
void addFixedWords(std::string_view slot, std::string_view wordBefore, std::vector<std::string>& words) {
    static const std::map<std::string_view, void (*)(std::vector<std::string>&)> kAfterWord{
        {"surface", addSpellings<Surface>}, {"facade", addSpellings<Facade>},   {"part", addSpellings<Shape>},
        {"finish", addSpellings<Finish>},   {"as", addSpellings<ActivityKind>}, {"body", addSpellings<Gesture>},
        {"the", addSpellings<DrivingSide>}};
    if (const auto found = kAfterWord.find(wordBefore); found != kAfterWord.end() && slot != "expression") {
        found->second(words);
    } else if (slot == "source" && wordBefore == "of") {
        addSpellings<IntentSource>(words);
    } else if (slot == "rules") {
        addSpellings<TrafficRule>(words);
    } else if (slot == "type") {
        std::ranges::move(builtinTypeNames(), std::back_inserter(words));
    } else if (slot == "library") {
        words.emplace_back("library");
    } else if (slot == "library file") {
        std::ranges::move(libraryNames(), std::back_inserter(words));
    } else if (slot == "member") {
        words.insert(words.end(), {"position", "heading", "pace", "carrier", "aboard"});
    }
}

bool canFill(std::string_view slot, std::string_view keyword) {
    static const std::map<std::string_view, std::string_view> kKeywordsBySlot{
        {"role", " role "},
        {"type", " role "},
        {"element", " role "},
        {"action", " action "},
        {"network", " network "},
        {"state", " state "},
        {"tree", " tree "},
        {"call", " action event cue trigger "},
        {"event", " event cue trigger "},
        {"hosts", " role cast arrivals group props "},
        {"firsts", " role cast arrivals actor group "},
        {"seconds", " role cast arrivals actor group place prop props "},
        {"traits", " trait "},
        {"way", " door stairs ramp "},
        {"schedules", " schedule "},
        {"constraints", " constraint "},
        {"who", " role cast arrivals actor group "},
        {"member", " metric derived cost "},
        {"expression", " metric derived cost setting function rule fact grammar role cast arrivals actor group place "
                       "path door prop props network "}};
    const auto found = kKeywordsBySlot.find(slot);
    return found != kKeywordsBySlot.end() &&
           found->second.find(" " + std::string(keyword) + " ") != std::string_view::npos;
}

std::string_view slotAfter(std::string_view wordBefore, std::string_view slot) {
    return wordBefore == "decide" && slot == "call" ? "network" : slot;
}

bool mayBeEvent(std::string_view wordBefore, std::string_view slot) {
    return slot == "expression" && (wordBefore == "since" || wordBefore == "until");
}

bool isInWord(char byte) {
    return byte == '_' || static_cast<unsigned char>(byte) >= 0x80 ||
           std::isalnum(static_cast<unsigned char>(byte)) != 0;
}

} // namespace

const OutlineEntry* Outline::entryAt(std::uint32_t offset) const {
    const auto found =
        std::ranges::lower_bound(references, offset, {}, [](const Reference& each) { return each.range.end; });
    return found != references.end() && found->range.begin <= offset ? &entries[found->entry] : nullptr;
}

std::vector<std::string> completionsAt(std::string_view text, std::uint32_t offset, const Outline& outline) {
    std::string_view before = text.substr(0, offset);
    while (!before.empty() && isInWord(before.back())) {
        before.remove_suffix(1);
    }
    const std::string typed = lowerCase(text.substr(0, offset).substr(before.size()));
    const std::vector<Token> tokens = tokenise(before);
    const Token& last = tokens[tokens.size() > 1 ? tokens.size() - 2 : 0];
    if (!tokens.back().startsLine && (last.kind == TokenKind::Comment || last.kind == TokenKind::UnclosedText)) {
        return {};
    }
    const Expectations expectations = expectationsAfter(before);
    std::vector<std::string> words;
    for (const std::string_view slot : expectations.slots) {
        addFixedWords(slot, slice(before, last.range), words);
        for (const OutlineEntry& entry : outline.entries) {
            if (canFill(slotAfter(slice(before, last.range), slot), entry.keyword) ||
                (mayBeEvent(slice(before, last.range), slot) && canFill("event", entry.keyword))) {
                words.push_back(entry.declared.file.empty() ? entry.name : spellName(entry.name));
            }
        }
    }
    words.insert(words.end(), expectations.words.begin(), expectations.words.end());
    std::erase_if(words, [&](const std::string& each) {
        return !lowerCase(each).substr(each.starts_with('"') ? 1 : 0).starts_with(typed);
    });
    // Those that match in case come first, and the shorter of them before the longer.
    const std::string_view exact = text.substr(before.size(), typed.size());
    std::ranges::sort(words, {}, [&](const std::string& each) {
        return std::tuple(!each.starts_with(exact), typed.empty() ? 0 : each.size(), each);
    });
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

} // namespace troupe
