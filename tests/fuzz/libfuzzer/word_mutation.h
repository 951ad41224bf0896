#pragma once

#include "core/base/random.h"

#include <string>

namespace troupe::fuzz {

/// Most changes of a byte only make a syntax error. This gives a number an awkward value, puts one of the text's words
/// in the place of another, or drops or repeats a word or a line, all of which tend to get past the syntax.
std::string withOneWordChanged(std::string text, RandomStream& random);

} // namespace troupe::fuzz
