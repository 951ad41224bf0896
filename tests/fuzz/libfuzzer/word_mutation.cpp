#include "tests/fuzz/libfuzzer/word_mutation.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace troupe::fuzz {
namespace {

constexpr auto kAwkwardNumbers = std::to_array<std::string_view>({"0",
                                                                  "-0",
                                                                  "1",
                                                                  "-1",
                                                                  "2",
                                                                  "3",
                                                                  "0.5",
                                                                  "24",
                                                                  "60",
                                                                  "127",
                                                                  "128",
                                                                  "256",
                                                                  "9999",
                                                                  "32768",
                                                                  "65536",
                                                                  "1000000",
                                                                  "2147483647",
                                                                  "2147483648",
                                                                  "-2147483648",
                                                                  "4294967295",
                                                                  "4294967296",
                                                                  "9223372036854775807",
                                                                  "-9223372036854775808",
                                                                  "18446744073709551615",
                                                                  "99999999999999999999",
                                                                  "1e-9",
                                                                  "1e-320",
                                                                  "1e9",
                                                                  "1e15",
                                                                  "1e30",
                                                                  "1e154",
                                                                  "1e308",
                                                                  "-1e308",
                                                                  "1e999",
                                                                  "nan",
                                                                  "inf"});

bool isInNumber(unsigned char letter) {
    return std::isdigit(letter) != 0 || letter == '.';
}

bool isInWord(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter > 127;
}

bool isInLine(unsigned char letter) {
    return letter != '\n';
}

struct Stretch {
    std::size_t begin = 0;
    std::size_t size = 0;
};

/// The first run of such letters at or after a random place. It is empty if there is none.
Stretch anyRun(const std::string& text, bool (*belongs)(unsigned char), RandomStream& random) {
    const auto inside =
        std::find_if(text.begin() + static_cast<std::ptrdiff_t>(random.below(text.size() + 1)), text.end(), belongs);
    const auto begin = std::find_if_not(std::make_reverse_iterator(inside), text.rend(), belongs).base();
    const auto end = std::find_if_not(inside, text.end(), belongs);
    return {static_cast<std::size_t>(begin - text.begin()), static_cast<std::size_t>(end - begin)};
}

} // namespace

std::string withOneWordChanged(std::string text, RandomStream& random) {
    if (random.below(3) == 0) {
        const Stretch number = anyRun(text, isInNumber, random);
        return text.replace(number.begin, number.size, kAwkwardNumbers[random.below(kAwkwardNumbers.size())]);
    }
    const bool byLine = random.below(2) == 0;
    const Stretch target = anyRun(text, byLine ? isInLine : isInWord, random);
    const Stretch source = anyRun(text, byLine ? isInLine : isInWord, random);
    const std::string copy = text.substr(source.begin, source.size);
    switch (random.below(4)) {
    case 0: return text.erase(target.begin, target.size + (byLine ? 1 : 0));
    case 1: return text.insert(target.begin, copy + (byLine ? '\n' : ' '));
    default: return text.replace(target.begin, target.size, copy);
    }
}

} // namespace troupe::fuzz
