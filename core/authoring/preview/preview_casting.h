#pragma once

#include "core/authoring/preview/preview_scene.h"

// Who and what stands in for the real thing in a preview.

namespace troupe::authoring {

/// The role that the performer must have.
std::string performingRole(const Script& script, const Declared& subject);
/// The declarations, and all that they name in turn. Routines and needs are not followed, since a preview drops them,
/// and nor is what a piece of the stage names, apart from its role, its traits and its own values.
Declarations withAllNamed(const Script& script, Declarations roots);
/// Whether a preview leaves this clause of a role, an actor or a piece of the stage out.
bool isLeftOut(const Declared& declared, const Node& clause);
/// Whether it puts something on stage.
bool isStaged(const Declared& declared);

/// The roles that could stand in for one of `wanted`, and `wish` or else the likeliest for what `uses` do with it.
RoleChoice castingFor(const Script& script, const std::string& wanted, const std::string& wish,
                      const Declarations& uses);
/// The roles of props and places that `uses` search for, as in `nearest Chair`.
std::vector<std::string> rolesSought(const Script& script, const Declarations& uses);

/// Puts things on the floor in front of the performer, who stands on the origin and faces +x.
class StandIns {
public:
    /// `distance` is the script for how far off the first one stands.
    StandIns(const Script& script, std::string distance) : script_(script), distance_(std::move(distance)) {}

    /// `count` is 0 for one who is not a cast or a row. `traits` and `clauses` are script.
    void add(const std::string& name, const std::string& role, std::size_t count = 0, const std::string& traits = {},
             const std::string& clauses = {});
    /// Takes the next free spot. `margin` is how many metres further off it is.
    std::string nextSpot(double margin = 0);
    [[nodiscard]] bool has(const std::string& role) const;
    [[nodiscard]] bool usesDistance() const { return spots_ > 0; }
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    const Script& script_;
    std::string distance_;
    std::vector<std::string> roles_;
    int spots_ = 0;
    std::string text_;
};

} // namespace troupe::authoring
