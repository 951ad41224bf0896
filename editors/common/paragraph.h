#pragma once

#include "editors/common/widgets.h"

#include <QLabel>

namespace troupe {

/// An empty label for plain text that wraps, and that can be selected and copied.
inline QLabel* makeParagraph(const QString& objectName, const char* look) {
    QLabel* label = makeLabel({}, look);
    label->setObjectName(objectName);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

/// The same in a dialog, which a long path or name must not widen, though it has nowhere to wrap.
inline QLabel* makeDialogParagraph(const QString& objectName, const char* look) {
    QLabel* label = makeParagraph(objectName, look);
    label->setMinimumWidth(1);
    return label;
}

} // namespace troupe
