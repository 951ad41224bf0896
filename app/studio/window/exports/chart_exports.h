#pragma once

#include "app/studio/window/window_parts.h"
#include "core/exchange/results/measure_tables.h"

#include <QObject>

namespace troupe {

class ChartDesk;
struct ChartSubject;

/// Writes the measures as tables, and their charts as pictures.
class ChartExports : public QObject {
    Q_OBJECT

public:
    ChartExports(const WindowParts& parts, const ChartDesk& desk);

    /// Offers the tables of all the measures together.
    [[nodiscard]] QMenu& menuOfAll() const { return *menuOfAll_; }
    /// Adds what is offered for one chart.
    void fillMenu(QMenu& menu, const ChartSubject& subject);

private:
    /// Without a name, they are those of all the measures.
    void addTables(QMenu& menu, const std::optional<std::string>& name, bool hasObservations);
    void writeTable(MeasureTable table, const std::optional<std::string>& name);
    [[nodiscard]] QImage pictureOf(const ChartSubject& subject) const;
    void write(const QString& title, const QString& ending, const QString& filter,
               const std::function<std::string()>& makeBytes);

    WindowParts parts_;
    const ChartDesk& desk_;
    QMenu* menuOfAll_;
};

} // namespace troupe
