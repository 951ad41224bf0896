#pragma once

#include "core/authoring/directing/story_times.h"
#include "core/take/records.h"

#include <QWidget>

class QBoxLayout;

namespace troupe {

class Document;
class Playback;
class Simulator;
class TrackView;

/// The controls for playing, above the tracks. Its `actions` are those of the controls, for a menu.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, Simulator& simulator, Playback& playback, QWidget* parent = nullptr);

    /// The height at which the rows of so many actors are in view.
    static int heightForRows(int rows);
    [[nodiscard]] TrackView& tracks() const { return *tracks_; }
    /// Under the tracks.
    void addLane(QWidget* lane);

signals:
    void actorActivated(troupe::ActorId actor);
    void storyActivated(const std::string& name);

protected:
    bool event(QEvent* event) override;

private:
    void addTransport(QBoxLayout& bar);
    QAction* addControl(QBoxLayout& bar, const QString& icon, const QString& text, const QKeySequence& key);
    void addPlayButton(QBoxLayout& bar);
    QWidget* makeSpeeds();
    QWidget* makeZoom();
    void moveCue(const std::string& name, const std::string& offset, Ticks earliest);
    void moveStory(const std::string& name, authoring::StoryWindow before, authoring::StoryWindow after);

    Document& document_;
    Simulator& simulator_;
    Playback& playback_;
    TrackView* tracks_;
    QWidget* legend_;
};

} // namespace troupe
