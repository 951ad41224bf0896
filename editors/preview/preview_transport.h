#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QSlider;

namespace troupe {

class Preview;

/// Plays, slows, steps and scrubs a preview, and says what the performer is doing and what has gone wrong.
class PreviewTransport : public QWidget {
    Q_OBJECT

public:
    explicit PreviewTransport(Preview& preview, QWidget* parent = nullptr);

private:
    void addButtons(QBoxLayout& bar);
    QWidget* makeSpeeds();
    void showMoment();

    Preview& preview_;
    QSlider* scrubber_;
    QLabel* time_;
    QLabel* doing_;
    QLabel* trouble_;
};

} // namespace troupe
