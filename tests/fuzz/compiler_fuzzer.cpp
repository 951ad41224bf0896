#include "core/program/compile.h"
#include "tests/fuzz/fuzzer.h"

namespace troupe::fuzz {
namespace {

Seeds seeds() {
    return documentedScripts();
}

bool read(std::string_view bytes) {
    const SourceFile file = textFile("fuzzed.trp", bytes);
    const Compilation compilation = compile(file);
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        require(diagnostic.location.file != file.name || diagnostic.location.range.end <= file.text.size(),
                "a diagnostic points into the text");
    }
    const bool isSound = areOnlyWarnings(compilation.diagnostics);
    require(isSound == (compilation.program != nullptr), "there is either a program or an error");
    return isSound;
}

} // namespace

const Fuzzer kCompiler{"compiler", seeds, read};

} // namespace troupe::fuzz
