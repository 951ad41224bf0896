#include "core/authoring/commands/utterance.h"

#include "core/base/spelling.h"

#include <algorithm>

namespace troupe::authoring {
namespace {

/// An apostrophe is left out without ending its word.
enum class Class : std::uint8_t { Gap, Apostrophe, Letter, Digit };

bool isDigitAt(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::string_view characterAt(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U) {
        ++end;
    }
    return text.substr(at, end - at);
}

Class classOf(std::string_view text, std::size_t at, Class before) {
    const std::string_view character = characterAt(text, at);
    const bool leadsDigit = isDigitAt(text, at + 1);
    if (isDigitAt(text, at) || (leadsDigit && character == "." && before == Class::Digit) ||
        (leadsDigit && character == "-" && before == Class::Gap)) {
        return Class::Digit;
    }
    if (character == "'" || character == "’") {
        return Class::Apostrophe;
    }
    if (character.size() == 1) {
        return std::isalpha(static_cast<unsigned char>(character.front())) != 0 || character == "%" ? Class::Letter
                                                                                                    : Class::Gap;
    }
    // The punctuation of Latin-1, the general punctuation and that of Chinese and Japanese.
    const bool isPunctuation = (character.starts_with('\xc2') && character != "°") ||
                               character.starts_with("\xe2\x80") || character.starts_with("\xe3\x80") ||
                               character == "，";
    return isPunctuation ? Class::Gap : Class::Letter;
}

/// For the Latin, Greek and Cyrillic alphabets.
std::string smallLetter(std::string_view character) {
    if (character.size() != 2) {
        return lowerCase(character);
    }
    unsigned code =
        (static_cast<unsigned char>(character[0]) & 0x1fU) << 6U | (static_cast<unsigned char>(character[1]) & 0x3fU);
    const auto isWithin = [code](unsigned first, unsigned last) { return code >= first && code <= last; };
    if ((isWithin(0xc0, 0xde) && code != 0xd7) || isWithin(0x391, 0x3a9) || isWithin(0x410, 0x42f)) {
        code += 0x20;
    } else if (isWithin(0x400, 0x40f)) {
        code += 0x50;
    } else if (isWithin(0x100, 0x137) || isWithin(0x14a, 0x177)) {
        code |= 1U;
    } else if (isWithin(0x139, 0x148) || isWithin(0x179, 0x17e)) {
        code += code % 2;
    }
    return {static_cast<char>(0xc0U | code >> 6U), static_cast<char>(0x80U | (code & 0x3fU))};
}

} // namespace

Utterance::Utterance(std::string typed) : typed_(std::move(typed)) {
    Class before = Class::Gap;
    for (std::size_t at = 0; at < typed_.size(); at += characterAt(typed_, at).size()) {
        const Class present = classOf(typed_, at, before);
        if (present == Class::Letter || present == Class::Digit) {
            const std::string_view character = characterAt(typed_, at);
            if (present != before) {
                words_.push_back({letters_.size(), 0, {static_cast<std::uint32_t>(at), 0}});
            }
            letters_ += smallLetter(character);
            words_.back().end = letters_.size();
            words_.back().typed.end = static_cast<std::uint32_t>(at + character.size());
        }
        before = present == Class::Apostrophe ? before : present;
    }
}

std::optional<std::size_t> Utterance::wordAt(std::size_t place) const {
    const auto word = std::ranges::lower_bound(words_, place, {}, &Word::begin);
    const bool isBoundary = word == words_.end() ? place == letters_.size() : word->begin == place;
    return isBoundary ? std::optional<std::size_t>(word - words_.begin()) : std::nullopt;
}

std::string_view Utterance::lettersOf(std::size_t first, std::size_t last) const {
    return std::string_view(letters_).substr(words_[first].begin, words_[last].end - words_[first].begin);
}

std::string_view Utterance::typedOf(std::size_t first, std::size_t last) const {
    return std::string_view(typed_).substr(words_[first].typed.begin,
                                           words_[last].typed.end - words_[first].typed.begin);
}

std::string nameFromWords(const std::string& typed) {
    constexpr std::size_t kMostWordsOfName = 4;
    const Utterance utterance(typed);
    std::string name;
    for (std::size_t word = 0; word < std::min(utterance.words().size(), kMostWordsOfName); ++word) {
        std::string part(utterance.typedOf(word, word));
        std::erase_if(part, [](char letter) { return std::ispunct(static_cast<unsigned char>(letter)) != 0; });
        if (!part.empty()) {
            part.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(part.front())));
        }
        name += part;
    }
    return name.empty() ? "Unnamed" : name;
}

} // namespace troupe::authoring
