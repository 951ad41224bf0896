#pragma once

#include "core/exchange/date_style.h"
#include "core/exchange/import_target.h"

#include <QObject>

#include <functional>

namespace troupe {

class FileCommands;
struct Workspace;

/// Brings calendars, casts and planning tasks into the studio, and writes the calendar out.
class ExchangeCommands : public QObject {
    Q_OBJECT

public:
    ExchangeCommands(Workspace& workspace, FileCommands& files, QWidget* window);

    /// These report what goes wrong. The first two add to the open scenario as one undo step.
    void importCalendar(const QString& file);
    void importCast(const QString& file);
    void importPddl(const QString& domain, const QString& problem);
    void exportCalendar();

signals:
    void noted(const QString& news);

private:
    /// Reads a file and adds it to the scenario's text. Throws `Failure`.
    using Importer = std::function<ImportedLives(const std::string& path, std::optional<DateOrder>, const Assignments&,
                                                 Diagnostics&)>;

    [[nodiscard]] std::optional<DateOrder> askDateOrder(const Message& ambiguity) const;
    void addToScenario(const QString& path, const QString& forUnassigned, const Importer& importer,
                       std::optional<DateOrder> dates = {});
    /// Says so if there are errors.
    bool refuses(const Diagnostics& diagnostics, const QString& heading);

    Workspace& workspace_;
    FileCommands& files_;
    QWidget* window_;
};

} // namespace troupe
