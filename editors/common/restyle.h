#pragma once

#include <QStyle>
#include <QVariant>
#include <QWidget>

namespace troupe {

/// Sets a property that resources/studio.qss selects by. Qt does not look at the style sheet again unless it is told
/// to.
inline void restyle(QWidget& widget, const char* property, const QVariant& value) {
    if (widget.property(property) != value) {
        widget.setProperty(property, value);
        widget.style()->unpolish(&widget);
        widget.style()->polish(&widget);
    }
}

} // namespace troupe
