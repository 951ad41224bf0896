#pragma once

#include "core/authoring/commands/nouns.h"
#include "core/scenario/phrasing.h"

#include <deque>

namespace troupe::authoring {

/// The grammars of the library that reading itself relies on. A scenario can replace them, as for another language.
namespace stock {
/// A whole line. Its first parameter is who is addressed, and its second whoever is addressed along with them.
inline constexpr std::string_view kCommand = "Command";
/// What may come before any name, and what stands for the last one.
inline constexpr std::string_view kArticle = "Article";
inline constexpr std::string_view kPronoun = "Pronoun";
/// A number in words.
inline constexpr std::string_view kNumeral = "Numeral";
/// What may come before each value that an action is given, and after them all to say for how long it is done.
inline constexpr std::string_view kLinking = "Linking";
inline constexpr std::string_view kLasting = "Lasting";
} // namespace stock

/// A grammar, or an action with the phrases that follow from its name and its label.
struct PhraseSet {
    struct Phrase {
        Phrasing parts;
        /// Null for an action's.
        const Node* clause = nullptr;
        double cost = 0;
        /// Whether its words are worth suggesting.
        bool isOffered = true;
    };

    struct Gap {
        std::string name;
        Sort sort;
        /// What stands for it if it is not mentioned. Empty if it has to be.
        std::string fallback;
    };

    /// The gap of an action's phrases for how long it is done. No parameter can have this name.
    static constexpr std::string_view kTime = "";

    const Declared* declared = nullptr;
    std::vector<Gap> gaps;
    std::vector<Phrase> phrases;

    [[nodiscard]] bool isAction() const { return declared->keyword() == "action"; }
    /// Null unless the node is the bare name of one.
    [[nodiscard]] const Gap* gapNamedBy(const Node& node) const;
};

/// All that can be typed to the actors of one version of a scenario, whether or not it uses the libraries for that yet.
class Phrasebook {
public:
    explicit Phrasebook(std::shared_ptr<const Script> script);

    [[nodiscard]] const Script& script() const { return *script_; }
    [[nodiscard]] const Nouns& nouns() const { return nouns_; }
    /// Null if there is none.
    [[nodiscard]] const PhraseSet* grammar(std::string_view name) const;
    /// What `{a command}` stands for.
    [[nodiscard]] const std::vector<const PhraseSet*>& commands() const { return commands_; }

private:
    std::shared_ptr<const Script> script_;
    Nouns nouns_;
    std::map<std::string, PhraseSet, std::less<>> grammars_;
    std::deque<PhraseSet> actions_;
    std::vector<const PhraseSet*> commands_;
};

} // namespace troupe::authoring
