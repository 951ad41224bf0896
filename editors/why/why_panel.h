#pragma once

#include "core/take/records.h"

#include <QTimer>
#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace troupe {

class Playback;
class WhySheet;

/// Says what the selected actor is doing at the playhead, and why. With nobody selected, it says how to begin.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(Playback& playback, QWidget* parent = nullptr);

signals:
    void actorRequested(troupe::ActorId actor);
    void drawingRequested();
    /// For the behaviour or the story of that name.
    void aimRequested(const std::string& name);
    /// As the selected actor last saw it.
    void networkRequested(const std::string& name);
    /// For the machine or tree of that name.
    void diagramRequested(const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeWelcome();
    void pickSomeone();
    void refresh();

    Playback& playback_;
    QStackedWidget* pages_;
    WhySheet* sheet_;
    QPushButton* aim_;
    QPushButton* networkLink_;
    QPushButton* diagramLink_;
    /// By which the selected actor last decided. Empty if by none.
    std::string network_;
    /// In which the selected actor last moved. Empty if it follows none.
    std::string diagram_;
    /// Nobody can read sixty reports a second.
    QTimer throttle_;
};

} // namespace troupe
