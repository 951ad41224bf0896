#include "core/exchange/plan_import.h"
#include "tests/fuzz/fuzzer.h"

namespace troupe::fuzz {
namespace {

/// The floor, an exit and the people.
Seeds seeds() {
    const std::string next(kNextFile);
    const std::string rest = next + "POLYGON ((9 0, 10 0, 10 2, 9 2, 9 0))" + next + "x,y\n1,1\n2.5,1\n";
    return {
        "POLYGON ((0 0, 10 0, 10 8, 0 8, 0 0), (4 4, 5 4, 5 5, 4 5, 4 4))" + rest,
        "SRID=25832;MULTIPOLYGON Z (((0 0 1, 10 0 1, 10 3 1, 0 3 1, 0 0 1)), ((20 0 1, 22 0 1, 22 2e0 1, 20 0 1)))" +
            rest,
        "GEOMETRYCOLLECTION (POLYGON ((0 0, 6 0, 6 3, 0 3, 0 0)), POLYGON EMPTY)\npolygon((5 0,10 0,10 3,5 3,5 0))" +
            rest};
}

bool read(std::string_view bytes) {
    const auto [floor, rest] = splitAt(kNextFile, bytes);
    const auto [exit, people] = splitAt(kNextFile, rest);
    const ImportedScenario imported =
        importPlan({textFile("floor.wkt", floor), {textFile("exit.wkt", exit)}, textFile("people.csv", people)});
    require(areOnlyWarnings(imported.diagnostics) == imported.text.has_value(), "there is either a text or an error");
    requireScript(imported.text.value_or(""));
    return imported.text.has_value();
}

} // namespace

const Fuzzer kPlan{"plan", seeds, read};

} // namespace troupe::fuzz
