#include "core/authoring/directing/look_edits.h"

#include "core/authoring/directing/happening.h"
#include "core/base/enum_names.h"

namespace troupe::authoring {

TextEdits addLook(const Script& script, const std::string& name, RenderStyle style, Ticks from) {
    const std::string timing = from > Ticks{} ? "  from " + spellTime(from) : "";
    return {appendDeclaration(script.tree(), "look",
                              "look " + spellName(name) + " { style " + std::string(nameOf(style)) + timing + " }")};
}

TextEdits setLookStyle(const Script& script, const std::string& name, RenderStyle style) {
    return setField(script, {{"look", name}, "style", "value"}, nameOf(style));
}

} // namespace troupe::authoring
