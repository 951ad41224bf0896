#pragma once

#include "core/authoring/commands/utterance.h"
#include "core/authoring/sorts.h"

namespace troupe::authoring {

/// Words that stand for a value.
struct Mention {
    /// The place at which they end.
    std::size_t end = 0;
    std::string script;
    /// How far-fetched it is. The cheapest reading of a command wins.
    double cost = 0;
};

/// What a command can call the things on stage.
class Nouns {
public:
    explicit Nouns(const Script& script);

    /// Every way to read a name, an amount, a point or a text of that sort from that word on.
    [[nodiscard]] std::vector<Mention> read(const Utterance& utterance, std::size_t word, const Sort& wanted) const;
    /// The names that fit, as the author wrote them, with those of individuals first.
    [[nodiscard]] std::vector<std::string> namesFor(const Sort& wanted) const;

private:
    struct Noun {
        std::string name;
        std::string role;
        bool several = false;
        /// Whether it has members by number.
        bool numbered = false;
    };

    void add(Noun noun);
    [[nodiscard]] bool suits(const Noun& noun, const Sort& wanted) const;
    [[nodiscard]] std::vector<Mention> readNames(const Utterance& utterance, std::size_t word,
                                                 const Sort& wanted) const;

    const Script& script_;
    std::vector<Noun> nouns_;
    /// By the letters that may be typed: the noun, and the cost of calling it that.
    std::multimap<std::string, std::pair<std::size_t, double>, std::less<>> byLetters_;
};

} // namespace troupe::authoring
