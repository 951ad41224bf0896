#pragma once

#include "editors/measures/chart_plot.h"

#include <QWidget>

namespace troupe {

/// One line of plain text that is cut short to fit. Changing it lays nothing out, so it can follow the playhead.
class CardLine : public QWidget {
    Q_OBJECT

public:
    CardLine(const QString& objectName, const QFont& font, const QColor& colour,
             Qt::Alignment alignment = Qt::AlignLeft);

    [[nodiscard]] const QString& text() const { return text_; }
    void setText(const QString& text);

private:
    void paintEvent(QPaintEvent* event) override;

    QString text_;
    QColor colour_;
    Qt::Alignment alignment_;
};

/// A figure in words.
struct WordedFigure {
    QString label;
    QString value;
    /// Both are empty without a held take.
    QString held;
    QString difference;
};

/// The headline first.
std::vector<WordedFigure> wordedFigures(const ChartSubject& subject);

/// As many of a measure's figures as fit side by side. Its tooltip has them all.
class FigureStrip : public QWidget {
    Q_OBJECT

public:
    FigureStrip();

    [[nodiscard]] const std::vector<WordedFigure>& figures() const { return figures_; }
    void setFigures(std::vector<WordedFigure> figures);

private:
    void paintEvent(QPaintEvent* event) override;

    std::vector<WordedFigure> figures_;
};

} // namespace troupe
