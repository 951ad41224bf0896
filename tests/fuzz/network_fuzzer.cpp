#include "core/scenario/network_text.h"
#include "core/scenario/parser.h"
#include "tests/core/exchange/network_samples.h"
#include "tests/fuzz/fuzzer.h"

namespace troupe::fuzz {
namespace {

Seeds seeds() {
    Seeds files(kLawnFiles.begin(), kLawnFiles.end());
    files.emplace_back(R"(<smile version="1.0" id="Cough"><nodes>
<cpt id="Cold"><state id="yes"/><state id="no"/><probabilities>0.2 0.8</probabilities></cpt>
<deterministic id="Ill"><state id="yes"/><state id="no"/><parents>Cold</parents><resultingstates>yes no</resultingstates></deterministic>
<noisymax id="Cough"><state id="yes"/><state id="no"/><parents>Ill</parents><strengths>0 1</strengths>
<parameters>0.8 0.2 0 1 0.1 0.9</parameters></noisymax>
<utility id="Pain"><parents>Cough</parents><utilities>-1 0</utilities></utility>
<mau id="Total"><parents>Pain</parents><weights>2</weights></mau>
</nodes></smile>)");
    return files;
}

bool read(std::string_view bytes) {
    const NetworkImport imported = importOf(bytes);
    const std::string text = printNetwork(imported.network);
    requireScript(text);
    const SyntaxTree tree = parse({"printed.trp", text});
    const decision::Network printed = readNetwork(tree, tree.declarations.front()).network;
    require(printNetwork(printed) == text, "a network is read as it is printed");
    require(succeeds([&] { importOf(writeXdsl(imported.network)); }), "a network that is written can be read");
    return areOnlyWarnings(imported.warnings);
}

} // namespace

const Fuzzer kNetwork{"network", seeds, read};

} // namespace troupe::fuzz
