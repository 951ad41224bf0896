#pragma once

#include "app/studio/window/window_parts.h"
#include "core/exchange/file_kind.h"

#include <QObject>

#include <map>

namespace troupe {

class ExchangeCommands;
class NetworkTab;
class StageImports;
class StartScreen;

/// Takes files from the Import menu, the start page or a drop on the window, and hands each to its importer in turn.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    ImportCommands(const WindowParts& parts, StartScreen& start, ExchangeCommands& exchange, NetworkTab& networks);

    void fillMenu(QMenu& menu);
    /// Files of any kinds. Those that belong together, such as a plan and its exits, are imported as one.
    void importFiles(const QStringList& paths);

private:
    bool eventFilter(QObject* target, QEvent* event) override;
    [[nodiscard]] QStringList choose(const QString& title, const QString& filter) const;
    void addCommand(QMenu& menu, const QString& text, const QString& filter, FileKind kind);
    void importNext();
    void importOne(FileKind kind, const QString& path);
    /// Nothing if the author cancels.
    [[nodiscard]] std::optional<FileKind> askKindOfTable(const QString& path) const;
    void importShapes();
    void importTask();
    void refuse(const QString& path);

    WindowParts parts_;
    ExchangeCommands& exchange_;
    NetworkTab& networks_;
    StageImports* stage_;
    std::multimap<FileKind, QString> waiting_;
};

} // namespace troupe
