#pragma once

#include "app/studio/window/window_parts.h"
#include "core/exchange/map/map_import.h"

#include <QObject>

#include <functional>

namespace troupe {

class StartScreen;
struct PlanPaths;

/// Brings in what makes a stage: maps, floor plans, pictures to trace and models. Each reports what goes wrong, and
/// says when it is `finished`, unless the author stops it while it reads.
class StageImports : public QObject {
    Q_OBJECT

public:
    StageImports(const WindowParts& parts, StartScreen& start);

    void importMap(const QString& path);
    void importDrawing(const QString& path);
    void importShapes(const PlanPaths& paths);
    void importPicture(const QString& path);
    void importModel(const QString& path);

    /// On the start page, this first opens an empty scenario. Returns false if the author would rather not.
    bool ensureScenario();

signals:
    void finished();

private:
    /// Does `read` in the background and then `use`, unless that has failed.
    void readThen(const QString& path, std::function<void()> read, std::function<void()> use);
    void readMap(const QString& path, const MapOptions& options, bool adds);
    /// The text takes the place of the open scenario's as one undo step, or else becomes a new scenario.
    void land(const QString& path, const std::string& text, bool adds, const Diagnostics& warnings);

    WindowParts parts_;
    StartScreen& start_;
    /// Counts the readings that have begun, since one may lead to another before the import is finished.
    int reading_ = 0;
};

} // namespace troupe
