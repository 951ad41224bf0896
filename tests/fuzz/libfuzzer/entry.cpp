// What libFuzzer calls. It ignores arguments that begin with two dashes, so those are ours:
//   troupe-fuzz --list
//   troupe-fuzz --parser=NAME --write-seeds=FOLDER
//   troupe-fuzz --parser=NAME [libFuzzer's flags, folders and files]
#include "core/base/random.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/fuzz/libfuzzer/word_mutation.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace troupe::fuzz {
namespace {

const Fuzzer* chosen = nullptr;

void writeSeeds(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    int number = 0;
    for (const std::string& seed : chosen->seeds()) {
        std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
    }
}

void obey(std::string_view argument) {
    const auto [option, value] = splitAt("=", argument);
    for (const Fuzzer* fuzzer : kFuzzers) {
        if (option == "--list") {
            std::cout << fuzzer->name << '\n';
        } else if (option == "--parser" && value == fuzzer->name) {
            chosen = fuzzer;
        }
    }
    if (option == "--write-seeds" && chosen != nullptr) {
        writeSeeds(value);
        std::exit(EXIT_SUCCESS);
    } else if (option == "--list") {
        std::exit(EXIT_SUCCESS);
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    std::for_each(*arguments + 1, *arguments + *count, obey);
    if (chosen == nullptr) {
        std::cerr << "troupe-fuzz: give --parser=NAME, with one of the names from --list\n";
        std::exit(EXIT_FAILURE);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    feed(*chosen, {reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    RandomStream random(Seed{seed}, {}, {});
    if (random.below(2) == 0) {
        const std::string text = withOneWordChanged({reinterpret_cast<const char*>(data), size}, random);
        if (text.size() <= room) {
            std::ranges::copy(text, data);
            return text.size();
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}
// NOLINTEND(readability-identifier-naming)

} // namespace troupe::fuzz
