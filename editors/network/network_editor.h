#pragma once

#include "editors/graph/canvas_editor.h"
#include "editors/network/network_session.h"

class QLabel;
class QMenu;

namespace troupe {

class DeliberationBar;
class GraphView;
class Inspector;
class Playback;
class Trial;

/// Draws, tunes and analyses decision networks, and shows them as the actors of the take saw them.
class NetworkEditor : public CanvasEditor {
    Q_OBJECT

public:
    NetworkEditor(Workspace& workspace, StagePicker& picker, QWidget* parent = nullptr);

    [[nodiscard]] NetworkSession& session() const { return *session_; }
    /// Every node has a position.
    [[nodiscard]] decision::Network networkAsShown() const;
    /// As the selected actor last saw it.
    void showAsSeen(const std::string& network);
    /// Under a name that is free, and shows it.
    void add(const QString& description, decision::Network network);

signals:
    void sourceRequested(const troupe::SourceLocation& location);
    void importRequested();

private:
    QMenu* makeNewMenu();
    QWidget* makeCanvas(Playback& playback);
    QWidget* makeWelcome();
    void addEmpty();
    void addExample();
    void duplicate();
    void deleteNetwork();
    void rename();
    void showSource();
    /// A network of a library that is not in use is opened only if the author has `asked` for it.
    void followList(bool asked);
    void followSession();

    NetworkSession* session_;
    Trial* trial_;
    GraphView* graph_;
    Inspector* inspector_;
    QLabel* caveat_;
    DeliberationBar* deliberations_ = nullptr;
};

} // namespace troupe
