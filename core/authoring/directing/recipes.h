#pragma once

#include "core/authoring/sorts.h"

namespace troupe::authoring {

/// What the author has put into the gaps of a recipe, as script, by the name of the gap. An open gap is left out.
using Fillings = std::map<std::string, std::string>;

/// A ready-made outcome: a file of `resources/recipes`, whose stories or whose cue have gaps.
class Recipe {
public:
    struct Story {
        std::string name;
        /// A sentence without its full stop.
        std::string summary;
        std::vector<std::string> clauses;
    };

    explicit Recipe(SourceFile file) : script_(std::move(file)) {}

    [[nodiscard]] std::string title() const;
    [[nodiscard]] std::string about() const;
    /// Such as "library.accidents".
    [[nodiscard]] std::vector<std::string> libraries() const;
    [[nodiscard]] std::vector<Variable> gaps() const;
    /// Whether no story can do without that gap.
    [[nodiscard]] bool needs(std::string_view gap) const;
    /// The answer to start with, as script. Empty if there is none.
    [[nodiscard]] std::string usual(std::string_view gap) const;
    /// "story" or "cue".
    [[nodiscard]] std::string keyword() const;
    /// The name of its cue if its library reacts to a cue of that name, so that no other will do. Otherwise empty.
    [[nodiscard]] std::string libraryCue() const;
    /// How many seconds the run should go on after it, if it says.
    [[nodiscard]] std::optional<double> aftermath() const;
    /// The groups and reactions that go with its cue.
    [[nodiscard]] std::vector<Handle> companions() const;
    /// The fillings may also give the cue and its companions other names.
    [[nodiscard]] std::string spell(const Handle& companion, const Fillings& fillings) const;
    /// The first that speaks only of gaps that are filled. Nothing if there is none.
    [[nodiscard]] std::optional<Story> storyFor(const Fillings& fillings) const;

private:
    [[nodiscard]] const Node& heading() const { return script_.tree().declarations.front(); }

    Script script_;
};

const std::vector<Recipe>& bundledRecipes();

} // namespace troupe::authoring
