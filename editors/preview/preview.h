#pragma once

#include "core/authoring/preview/preview_scene.h"
#include "editors/playback/activity_bars.h"
#include "editors/playback/simulator.h"

namespace troupe {

/// Loops one action, motor or gait. It has a small scenario of its own, which follows the author's while it is shown,
/// and which is simulated and played just as that one is.
class Preview : public QObject {
    Q_OBJECT

public:
    Preview(Document& authors, const QString& takesFolder, QObject* parent = nullptr);

    void choose(const authoring::Handle& subject);
    /// An empty name is the body's.
    void cast(const std::string& name, const std::string& role);
    /// While it is hidden, it neither plays nor follows edits.
    void setShown(bool shown);

    [[nodiscard]] const authoring::Handle& subject() const { return order_.subject; }
    [[nodiscard]] const authoring::PreviewScene& scene() const { return scene_; }
    [[nodiscard]] const Document& authors() const { return authors_; }
    /// A change to one of its settings tries that value out.
    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const Simulator& simulator() const { return simulator_; }
    [[nodiscard]] Playback& playback() { return playback_; }

    [[nodiscard]] bool anyTried() const { return !tried_.empty(); }
    /// Whether any value that is being tried has a place in the author's text.
    [[nodiscard]] bool canKeep() const { return !editsToKeep().empty(); }
    /// Writes those there, as one step that can be undone.
    void keepValues();
    void resetValues();

    /// Not valid without a take.
    [[nodiscard]] ActorId performer() const { return performer_; }
    /// In seconds. The loop starts again a little after the action has ended.
    [[nodiscard]] double length() const;
    [[nodiscard]] const std::vector<ActivityBar>& steps() const { return steps_; }
    /// Why there is nothing new to see, or why the action failed. Empty if all is well.
    [[nodiscard]] QString trouble() const;

signals:
    /// Another subject or other roles are on show, from the start.
    void recast();
    void sceneChanged();
    void valuesChanged();
    /// The take, or what there is to say about it, has changed.
    void performed();

private:
    void regenerate(bool afresh);
    void noteValues();
    void readTake();
    [[nodiscard]] std::vector<TextEdit> editsToKeep() const;

    Document& authors_;
    authoring::PreviewOrder order_;
    authoring::PreviewScene scene_;
    /// From a knob's setting to the script of its value.
    std::map<std::string, std::string> tried_;
    Document document_;
    Playback playback_;
    Simulator simulator_;
    /// Runs out several times in the course of a drag, where the simulator would wait for its end.
    QTimer rerun_;
    QTimer afterEdit_;
    bool shown_ = false;

    ActorId performer_;
    std::optional<Ticks> ended_;
    std::vector<ActivityBar> steps_;
    QString failure_;
};

} // namespace troupe
