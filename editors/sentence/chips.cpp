#include "editors/sentence/chips.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"

#include <QApplication>
#include <QPixmapCache>
#include <QPushButton>

namespace troupe {

QIcon smallIcon(const QString& name) {
    QPixmap pixmap;
    if (!QPixmapCache::find("small " + name, &pixmap)) {
        pixmap = theme::icon(name, theme::colours().muted).pixmap(24);
        QPixmapCache::insert("small " + name, pixmap);
    }
    QIcon icon(pixmap);
    pixmap.fill(Qt::transparent);
    icon.addPixmap(pixmap, QIcon::Disabled);
    return icon;
}

QPushButton* makeIconButton(const QString& icon, const QString& text) {
    QPushButton* button = makeButton({}, "icon");
    button->setIcon(smallIcon(icon));
    button->setIconSize({12, 12});
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

void discard(QWidget* widget, const QObject* source) {
    source->disconnect(widget);
    for (QObject* child : widget->findChildren<QObject*>()) {
        source->disconnect(child);
        // A field that loses the keyboard would write what was typed into a script that has moved on.
        child->blockSignals(child->inherits("QLineEdit"));
    }
    // Otherwise the keyboard would jump to the next control, and the form would scroll to that.
    if (QWidget* focused = QApplication::focusWidget(); focused != nullptr && widget->isAncestorOf(focused)) {
        focused->clearFocus();
    }
    widget->hide();
    widget->deleteLater();
}

} // namespace troupe
