#pragma once

#include "viewport/overlay/annotations.h"

#include <QFont>
#include <QRectF>
#include <QString>

class QPainter;

namespace troupe {

/// A speech bubble, whose tail leads to the speaker wherever it has had to go.
class Bubble {
public:
    explicit Bubble(const Caption& speech);

    /// Takes the free room that is nearest the speaker, and adds it to `taken`. Returns false if there is none near.
    bool place(const QRectF& frame, std::vector<QRectF>& taken);
    void paint(QPainter& painter) const;

private:
    QString words_;
    QFont font_;
    QPointF anchor_;
    double opacity_;
    QRectF box_;
};

} // namespace troupe
