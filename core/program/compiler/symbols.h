#pragma once

#include "core/program/program.h"

#include <deque>
#include <map>

namespace troupe {

/// A name need only be unique within its space, so a ground and the place on it can share one.
enum class NameSpace : std::uint8_t {
    Values,
    Actions,
    Traits,
    Costs,
    Wants,
    Events,
    Reactions,
    Schedules,
    Behaviors,
    Domains,
    Networks,
    Grounds,
    Buildings,
    Walls,
    Flights,
    Crossings,
    Pictures,
    Cameras,
    Motors,
    Diagrams,
    Grammars,
    Looks,
    Measures
};

enum class Progress : std::uint8_t { Waiting, UnderWay, Done };

struct Declaration {
    const Node* node = nullptr;
    FileId file;
    std::string name;
    /// Into the outline's entries.
    std::size_t entry = 0;
    /// Into the program's table for this kind of declaration.
    std::size_t index = 0;
    /// For those that are compiled when first needed, which is how their order comes not to matter.
    Progress progress = Progress::Waiting;

    [[nodiscard]] const std::string& keyword() const { return node->text; }
    [[nodiscard]] Origin origin() const { return {file, (*node)["name"].range}; }
    /// The name that it had first, from which its key follows.
    [[nodiscard]] const std::string& permanentName() const;
};

/// Every named declaration. One in the scenario replaces the library's of the same name and kind, for the library too.
/// If the kinds differ it only hides the library's, so that a growing library breaks no scenario.
class Symbols {
public:
    /// Library declarations come first. Returns the one that stands in the way, if any.
    const Declaration* add(NameSpace space, Declaration declaration);

    /// Given a keyword, only a declaration of that kind is found.
    Declaration* find(NameSpace space, std::string_view name, FileId from, std::string_view keyword = {});
    [[nodiscard]] std::vector<std::string> names(NameSpace space, std::string_view keyword = {}) const;
    /// In order of permanent name, so that neither moving nor renaming an actor's declaration changes a take.
    std::vector<Declaration*> all(std::string_view keyword);

private:
    using Index = std::map<std::pair<NameSpace, std::string>, Declaration*>;

    std::deque<Declaration> declarations_;
    Index scenario_;
    Index library_;
};

} // namespace troupe
