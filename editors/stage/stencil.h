#pragma once

#include "core/authoring/stage/stage_pieces.h"

namespace troupe {

/// A piece of script with gaps, from `resources/drawing_kit.json`.
struct Stencil {
    using Fillings = std::map<std::string, std::string>;

    /// What its declarations are named after. If this is empty, after their role.
    std::string name;
    /// The role from which those on offer descend, and the usual one.
    std::string family;
    std::string role;
    /// For people whose role gives them nothing to do.
    std::string routine;
    std::string text;

    static Stencil named(const char* id);
};

std::string filled(std::string_view text, const Stencil::Fillings& fillings);
/// The `area` and `hole` clauses, with `rectangle` where that will do.
std::string spellAreaClauses(const Area& area);
/// The scenario's own first, and then those of the library, whether it is used yet or not.
authoring::Declarations rolesOfFamily(const authoring::Script& script, const std::string& family);

} // namespace troupe
