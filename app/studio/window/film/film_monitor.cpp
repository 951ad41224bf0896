#include "app/studio/window/film/film_monitor.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "viewport/overlay/captions.h"

#include <QPainter>

namespace troupe {

FilmMonitor::FilmMonitor() {
    setObjectName("filmMonitor");
    setAccessibleName(tr("Preview"));
    setToolTip(tr("The first frame, and then the one that has just been drawn"));
    setMinimumSize(480, 270);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FilmMonitor::setPicture(const QImage& picture) {
    picture_ = picture;
    setWords({});
}

void FilmMonitor::setWords(const QString& words) {
    words_ = words;
    update();
}

void FilmMonitor::setShape(QSize shape) {
    if (shape.width() * shape_.height() != shape.height() * shape_.width()) {
        shape_ = shape;
        setPicture({});
    }
}

void FilmMonitor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    fillRounded(painter, rect(), theme::colours().well, 6);
    QRect frame({}, shape_.scaled(size(), Qt::KeepAspectRatio));
    frame.moveCenter(rect().center());
    painter.fillRect(frame, theme::colours().raised);
    if (!picture_.isNull()) {
        painter.setOpacity(words_.isEmpty() ? 1 : 0.5);
        painter.drawImage(frame, picture_.scaled(frame.size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                                 Qt::SmoothTransformation));
        painter.setOpacity(1);
    }
    paintNotice(painter, words_, rect());
}

} // namespace troupe
