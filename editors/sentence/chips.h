#pragma once

#include <QString>

class QIcon;
class QObject;
class QPushButton;
class QWidget;

// Small parts that the sentence builder and the forms round it share.

namespace troupe {

/// A muted picture of `resources/icons`, blank while disabled. A form has hundreds, so each is drawn only once.
QIcon smallIcon(const QString& name);
/// Shows only a small icon. The text is its tooltip.
QPushButton* makeIconButton(const QString& icon, const QString& text);
/// Takes a widget out of use at once, though one of its own signals may be under way. It and all within it hear no more
/// from `source`.
void discard(QWidget* widget, const QObject* source);

} // namespace troupe
