#pragma once

#include "core/authoring/composing.h"
#include "core/authoring/directing/happening.h"

#include <QCoreApplication>

namespace troupe {

class Clock;

/// What each answer of a happening takes, and how the whole reads in plain words.
class HappeningWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::HappeningWords)

public:
    HappeningWords(std::shared_ptr<const authoring::Vocabulary> vocabulary, const authoring::Happening& happening)
        : vocabulary_(std::move(vocabulary)), happening_(happening) {}

    /// Each is nothing if the happening has no such answer.
    [[nodiscard]] std::optional<authoring::Slot> who() const;
    [[nodiscard]] std::optional<authoring::Slot> whom() const { return gap("whom"); }
    [[nodiscard]] std::optional<authoring::Slot> words() const;
    [[nodiscard]] std::optional<authoring::Slot> where() const;
    [[nodiscard]] std::optional<authoring::Slot> cause() const;

    [[nodiscard]] QString summary(const Clock& clock) const;
    /// Which kind of declaration it makes, and why.
    [[nodiscard]] QString verdict() const;
    /// "Add the cue", and so on.
    [[nodiscard]] QString command() const;

private:
    [[nodiscard]] std::optional<authoring::Slot> gap(std::string_view name) const;
    [[nodiscard]] authoring::Viewpoint ownViewpoint() const;
    [[nodiscard]] QString read(const std::optional<authoring::Slot>& slot, const std::string& text) const;
    [[nodiscard]] QString deed() const;
    [[nodiscard]] QString outcome() const;

    std::shared_ptr<const authoring::Vocabulary> vocabulary_;
    const authoring::Happening& happening_;
};

/// "9:05".
QString spellTimeOfDay(std::chrono::minutes time);
QString momentInWords(const authoring::Happening& happening, const Clock& clock);

} // namespace troupe
