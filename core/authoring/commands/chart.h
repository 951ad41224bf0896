#pragma once

#include "core/authoring/commands/meaning.h"

namespace troupe::authoring {

/// The ways to read one utterance. What a grammar makes of the words from some place on is worked out only once.
class Chart {
public:
    struct Reading {
        std::size_t end = 0;
        Meaning meaning;
        double cost = 0;
    };
    using Readings = std::vector<Reading>;

    /// The furthest word at which anything was looked for, and what that was.
    struct Frontier {
        std::size_t word = 0;
        std::vector<std::string> words;
        std::vector<Sort> values;
        /// Words of the outermost grammar itself, such as "please", which are the least worth suggesting.
        std::vector<std::string> asides;
    };

    Chart(const Phrasebook& phrasebook, const Utterance& utterance) : phrasebook_(phrasebook), utterance_(utterance) {}

    /// Those that take in every word, the cheapest first.
    Readings readWhole(const PhraseSet& grammar);

    [[nodiscard]] const Frontier& frontier() const { return frontier_; }
    /// Whether it gave up before it had tried everything.
    [[nodiscard]] bool isExhausted() const { return stepsLeft_ < 0; }

private:
    struct Cell {
        Readings readings;
        bool isOpen = true;
        /// The grammar begins with itself.
        bool wasReentered = false;
    };

    /// A phrase while it is being read.
    struct Attempt {
        const PhraseSet& set;
        const PhraseSet::Phrase& phrase;
    };

    Readings read(const PhraseSet& set, std::size_t place);
    Readings readPhrases(const PhraseSet& set, std::size_t place);
    /// No readings if the phrasebook lacks it.
    Readings readStock(std::string_view name, std::size_t place);
    Readings follow(const Attempt& attempt, const Phrasing& parts, Readings readings);
    void followPart(const Attempt& attempt, const PhrasePart& part, const Reading& sofar, Readings& results);
    void followWords(const Attempt& attempt, const std::string& words, Reading reading, Readings& results);
    void followSlot(const Attempt& attempt, const Node& slot, const Reading& sofar, Readings& results);
    std::vector<Mention> mentionsAt(std::size_t place, const Sort& wanted);
    std::vector<Mention> bareMentionsAt(std::size_t place, const Sort& wanted);
    void addAmountsInWords(std::size_t place, const Sort& wanted, std::vector<Mention>& mentions);
    /// Whether what is looked for at the place belongs in the frontier.
    bool reach(std::size_t place);

    const Phrasebook& phrasebook_;
    const Utterance& utterance_;
    std::map<std::pair<std::size_t, const PhraseSet*>, Cell> cells_;
    Frontier frontier_;
    int stepsLeft_ = 500'000;
    int depth_ = 0;
    /// Articles and their like would crowd out what is worth suggesting.
    int withinStock_ = 0;
};

} // namespace troupe::authoring
