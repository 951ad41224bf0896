#pragma once

#include "core/authoring/directing/happening.h"
#include "core/authoring/vocabulary.h"
#include "core/take/take.h"

// Cues that are given by pointing at an actor of a take, and then at a spot or a thing.

namespace troupe::authoring {

/// "Wave to" for "WaveTo".
std::string nameInWords(const std::string& name);

/// How the script can speak of the actor at that moment: by name or, for one who has arrived, by where it then is.
/// Empty if it has no name there and is not on stage.
std::string spellActor(const Vocabulary& vocabulary, const Take& take, ActorId actor, Ticks time);

/// The actor is to set off for `where` at that time. With `spot`, which is where that lies, it is to be there by then.
Happening errandFor(const Vocabulary& vocabulary, const Take& take, ActorId actor, Ticks time, const std::string& where,
                    std::optional<Point> spot = {});

/// Nothing unless the script is a point in plain numbers.
std::optional<Point> pointIn(const std::string& script);

/// A call of each action that somebody of the role can do with nothing but the thing, the most particular first.
std::vector<Offer> actionsWith(const Vocabulary& vocabulary, const std::string& role, const std::string& thing);
/// Those that take the thing and then a spot, as a kick does.
std::vector<Pattern> actionsTakingSomewhere(const Vocabulary& vocabulary, const std::string& role,
                                            const std::string& thing);

} // namespace troupe::authoring
