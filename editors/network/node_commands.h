#pragma once

#include "core/authoring/network/network_clipping.h"

#include <QObject>

class QAction;

namespace troupe {

class GraphView;
class NetworkSession;
class NoticeBar;

/// Gives the graph the actions that cut, copy, paste, duplicate, rename and delete what is selected in it.
class NodeCommands : public QObject {
    Q_OBJECT

public:
    NodeCommands(NetworkSession& session, GraphView& view, NoticeBar& notice);

signals:
    void renameRequested();

private:
    [[nodiscard]] authoring::NodeIds selected() const;
    [[nodiscard]] std::vector<authoring::Handle> named(const authoring::NodeIds& nodes) const;
    void copy();
    void paste();
    void duplicate();
    /// Null for `source` stands for the network on show.
    void addCopies(const QString& description, const authoring::NetworkDraft* source, const authoring::NodeIds& nodes);
    void remove();
    void removeAndTell(const authoring::NodeIds& nodes);

    NetworkSession& session_;
    GraphView& view_;
    NoticeBar& notice_;
};

} // namespace troupe
