#pragma once

#include <QImage>
#include <QWidget>

namespace troupe {

/// Shows a frame whole, within the shape that the film will have.
class FilmMonitor : public QWidget {
    Q_OBJECT

public:
    FilmMonitor();

    [[nodiscard]] const QImage& picture() const { return picture_; }
    void setPicture(const QImage& picture);
    /// Dims the picture and writes over it, until there is another.
    void setWords(const QString& words);
    /// A picture of another shape goes.
    void setShape(QSize shape);

private:
    void paintEvent(QPaintEvent* event) override;

    QImage picture_;
    QSize shape_{16, 9};
    QString words_;
};

} // namespace troupe
