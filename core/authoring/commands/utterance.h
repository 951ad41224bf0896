#pragma once

#include "core/base/diagnostic.h"

#include <optional>

namespace troupe::authoring {

/// A typed line with its case, punctuation and spacing taken out. Places in it are offsets into its letters.
class Utterance {
public:
    struct Word {
        std::size_t begin = 0;
        std::size_t end = 0;
        TextRange typed;
    };

    explicit Utterance(std::string typed);

    [[nodiscard]] const std::string& typed() const { return typed_; }
    [[nodiscard]] const std::string& letters() const { return letters_; }
    [[nodiscard]] const std::vector<Word>& words() const { return words_; }

    /// The word that begins at the place, or at the end their number. Nothing within a word.
    [[nodiscard]] std::optional<std::size_t> wordAt(std::size_t place) const;
    /// These two take the indices of the first word and the last.
    [[nodiscard]] std::string_view lettersOf(std::size_t first, std::size_t last) const;
    [[nodiscard]] std::string_view typedOf(std::size_t first, std::size_t last) const;

private:
    std::string typed_;
    std::string letters_;
    std::vector<Word> words_;
};

/// "hotdog2" for "Hot-dog 2".
inline std::string folded(std::string text) {
    return Utterance(std::move(text)).letters();
}

/// A name for a declaration, from the first few words: "FredHugLefty".
std::string nameFromWords(const std::string& typed);

} // namespace troupe::authoring
