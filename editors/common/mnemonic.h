#pragma once

#include <QString>

namespace troupe {

/// For a button or an item of a menu that shows the user's own words, in which "&" would mark a shortcut.
inline QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace troupe
