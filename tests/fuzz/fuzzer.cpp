#include "tests/fuzz/fuzzer.h"

#include "core/base/files.h"
#include "core/base/text_encoding.h"
#include "core/scenario/parser.h"

#include <algorithm>
#include <stdexcept>

namespace troupe::fuzz {

bool feed(const Fuzzer& fuzzer, std::string_view bytes) {
    bool accepted = false;
    return succeeds([&] { accepted = fuzzer.read(bytes); }) && accepted;
}

bool succeeds(FunctionRef<void()> work) {
    try {
        work();
        return true;
    } catch (const Failure& failure) {
        areOnlyWarnings({failure.diagnostic()});
        return false;
    }
}

void require(bool holds, const std::string& property) {
    if (!holds) {
        throw std::logic_error("It is not so that " + property);
    }
}

bool areOnlyWarnings(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        require(!diagnostic.message.empty() && !describe(diagnostic).empty(), "a diagnostic names its cause");
    }
    return !hasErrors(diagnostics);
}

void requireScript(const std::string& text) {
    if (const Diagnostics errors = parse({"imported.trp", text}).diagnostics; hasErrors(errors)) {
        require(false, "what is imported parses: " + describe(errors.front()) + "\n" + text);
    }
}

std::pair<std::string_view, std::string_view> splitAt(std::string_view separator, std::string_view bytes) {
    const std::size_t at = bytes.find(separator);
    return {bytes.substr(0, at), at == std::string_view::npos ? "" : bytes.substr(at + separator.size())};
}

SourceFile textFile(std::string name, std::string_view bytes) {
    return {std::move(name), decodeText(bytes).text};
}

Seeds documentedScripts() {
    Seeds scripts;
    for (const auto& entry : std::filesystem::directory_iterator(TROUPE_SOURCE_FOLDER "/docs")) {
        const std::string page = entry.path().extension() == ".md" ? readFile(entry.path()) : "";
        for (std::string_view rest = page; !(rest = splitAt("```trp", rest).second).empty();) {
            scripts.emplace_back(splitAt("```", splitAt("\n", rest).second).first);
        }
    }
    std::ranges::sort(scripts);
    return scripts;
}

} // namespace troupe::fuzz
