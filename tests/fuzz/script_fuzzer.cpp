#include "core/base/text_encoding.h"
#include "core/program/outline.h"
#include "core/scenario/bundle.h"
#include "core/scenario/network_text.h"
#include "core/scenario/parser.h"
#include "core/scenario/printer.h"
#include "core/scenario/watch_text.h"
#include "tests/fuzz/fuzzer.h"

#include <algorithm>

namespace troupe::fuzz {
namespace {

Seeds seeds() {
    Seeds texts = documentedScripts();
    texts.push_back(encodeText("actor \"Zoë\": Person\n# Größe\n", {Encoding::Utf16Little, true, LineEnding::CrLf}));
    texts.push_back(encodeText("actor \"Zoë\": Person\n# 5 €\n", {Encoding::Windows1252, false, LineEnding::Cr}));
    for (const BundledFile& file : bundledFiles()) {
        const SyntaxTree tree = parse({"", std::string(file.text)});
        for (const Node& declaration : tree.declarations) {
            texts.emplace_back(tree.spelling(declaration.range));
        }
    }
    return texts;
}

void checkPrinting(const SyntaxTree& tree) {
    const SyntaxTree again = parse({"printed.trp", print(tree)});
    require(std::ranges::equal(tree.declarations, again.declarations, sameMeaning), "printing keeps the meaning");
    require(hasErrors(again.diagnostics) == hasErrors(tree.diagnostics), "printing neither makes nor mends an error");
    require(hasErrors(tree.diagnostics) || print(again) == again.source.text, "printing twice is printing once");
}

void checkHighlights(std::string_view text) {
    std::uint32_t reached = 0;
    for (const HighlightSpan& span : highlight(text)) {
        require(reached <= span.range.begin && span.range.end <= text.size(), "highlights are in order");
        reached = span.range.end;
    }
}

bool read(std::string_view bytes) {
    const DecodedText decoded = decodeText(bytes);
    require(encodeText(decoded.text, decoded.format) == bytes, "encoding gives the same bytes back");
    const SyntaxTree tree = parse({"fuzzed.trp", decoded.text});
    checkPrinting(tree);
    checkHighlights(decoded.text);
    completionsAt(decoded.text, static_cast<std::uint32_t>(decoded.text.size()), {});
    readWatches(tree);
    for (const Node& declaration : tree.declarations) {
        if (declaration.text == "network") {
            areOnlyWarnings(readNetwork(tree, declaration).diagnostics);
        }
    }
    return areOnlyWarnings(tree.diagnostics);
}

} // namespace

const Fuzzer kScript{"script", seeds, read};

} // namespace troupe::fuzz
