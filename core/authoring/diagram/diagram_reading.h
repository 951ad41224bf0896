#pragma once

#include "core/authoring/fields.h"
#include "core/authoring/sorts.h"
#include "core/base/geometry.h"
#include "core/base/id.h"
#include "core/scenario/diagram_text.h"

// A state machine or a behaviour tree, as its editor sees it. All of this points into a script, and lasts as long.
namespace troupe::authoring {

using PartId = Id<struct PartTag>;
using PartIds = std::vector<PartId>;

/// The declaration itself.
inline constexpr PartId kWholeDiagram{0};

struct OpenedPart : DiagramPart {
    PartId owner;
    PartIds parts;
    std::optional<Point> position;

    /// Empty if it has none.
    [[nodiscard]] std::string name() const;
    /// By this, a `Field` can be in a part as it can in a declaration.
    [[nodiscard]] Handle handle() const;
};

struct OpenedDiagram {
    /// Null if nothing is open.
    const Declared* declared = nullptr;
    /// In the order of the text.
    std::vector<OpenedPart> parts;

    [[nodiscard]] const OpenedPart& operator[](PartId part) const { return parts[part.index()]; }
    [[nodiscard]] const SyntaxTree& tree() const { return *declared->tree; }
    [[nodiscard]] bool isMachine() const { return declared != nullptr && declared->keyword() == kMachineKeyword; }
    [[nodiscard]] PartIds all() const;
    /// These give an id that is not valid if there is no such part.
    [[nodiscard]] PartId withKey(std::string_view key) const;
    [[nodiscard]] PartId named(std::string_view name) const;
    /// The innermost that holds the offset.
    [[nodiscard]] PartId at(std::uint32_t offset) const;
    [[nodiscard]] PartId firstState() const;
    [[nodiscard]] PartId targetOf(PartId transition) const;
    /// Its place among the parts of its owner.
    [[nodiscard]] std::size_t placeOf(PartId part) const;
    /// Whether the part is that one, or anywhere below it.
    [[nodiscard]] bool isWithin(PartId part, PartId ancestor) const;
};

OpenedDiagram openDiagram(const Declared& declared);
/// The scenario's and those of the libraries that it uses.
Declarations allDiagrams(const Script& script);

struct FoundPart {
    /// Null if the handle is not that of a part.
    const Declared* diagram = nullptr;
    const Node* node = nullptr;
    const Node* owner = nullptr;
};

FoundPart findPart(const Script& script, const Handle& handle);
/// The group of the grammar that the clauses of a diagram or a part belong to. Empty for a transition.
std::string_view groupWithin(const Node& part);
/// Whose it is and, in a transition on an event, the names that that brings in.
Viewpoint viewpointOfPart(const Script& script, const FoundPart& part);

} // namespace troupe::authoring
