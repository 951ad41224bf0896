#pragma once

#include <QRegularExpression>

namespace troupe {

/// Ends each path into a work folder at that folder's root. The rest means nothing to the user, and is so long that it
/// would push the cause out of sight.
inline QString withoutWorkNames(QString problem) {
    return problem.remove(QRegularExpression("/studio-[0-9a-f]{32}[^:']*"));
}

} // namespace troupe
