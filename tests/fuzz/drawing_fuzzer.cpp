#include "core/exchange/dxf/drawing_import.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/support/tiny_drawing.h"

namespace troupe::fuzz {
namespace {

Seeds seeds() {
    const auto room = [] { return TinyDrawing(1, 6).layer("Off", 1, -7).box("Walls", {0, 0}, {6, 4}); };
    return {officeDrawing().dxf(),
            room()
                .text("Labels", {2, 2}, R"({\fArial;K\U+00FCche}\P%%c)")
                .raw("0|TEXT|8|Labels|10|1|20|1|40|0.2|1|Hall")
                .dxf("ANSI_1251"),
            room()
                .raw("0|CIRCLE|8|Furniture|10|2|20|2|40|0.5|230|-1|0|ELLIPSE|8|Rooms|10|4|20|2|11|1|21|0|40|0.5|41|0|"
                     "42|6.28")
                .dxf(),
            room()
                .raw("0|SPLINE|8|Walls|71|2|72|6|73|3|74|0|40|0|40|0|40|0|40|1|40|1|40|1|10|1|20|1|10|2|20|3|10|3|20|1")
                .dxf(),
            room()
                .raw("0|POLYLINE|8|Walls|70|1|40|0.2|0|VERTEX|10|1|20|1|42|0.5|0|VERTEX|10|3|20|1|0|VERTEX|10|3|20|3|0|"
                     "SEQEND")
                .raw("0|SOLID|8|Walls|10|4|20|1|11|5|21|1|12|4|22|2|13|5|23|2")
                .dxf(),
            room()
                .beginBlock("Chair")
                .box("0", {0, 0}, {0.5, 0.5})
                .endBlock()
                .raw("0|INSERT|8|Furniture|2|Chair|10|1|20|1|41|1|42|-1|50|30|70|2|71|2|44|1|45|1")
                .dxf()};
}

bool read(std::string_view bytes) {
    Drawing drawing = readDrawing("fuzzed.dxf", bytes);
    DrawingChoices choices{guessKinds(drawing)};
    choices.unit = guessUnit(drawing, choices.kinds, drawing.warnings);
    const DrawnStage stage = stageOf(drawing, choices);
    requireScript(spellStage(stage, choices, "Fuzzed", {}));
    return areOnlyWarnings(drawing.warnings) && areOnlyWarnings(stage.warnings);
}

} // namespace

const Fuzzer kDrawing{"drawing", seeds, read};

} // namespace troupe::fuzz
