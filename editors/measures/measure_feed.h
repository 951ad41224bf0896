#pragma once

#include "editors/common/latest_job.h"
#include "editors/measures/charted_measure.h"

#include <QTimer>

#include <filesystem>

namespace troupe {

/// Reads the measures of a take on a thread of its own, again as the take grows, and only while they are wanted.
class MeasureFeed : public QObject {
    Q_OBJECT

public:
    MeasureFeed();

    /// `keeper` keeps the file in being, and is not read. What was read of an earlier take stays until this one has
    /// been, unless it is null.
    void setTake(std::shared_ptr<const Take> keeper, const std::filesystem::path& file);
    void noteGrowth();
    void setWanted(bool wanted);

    [[nodiscard]] const ChartedMeasures& measures() const { return found_.measures; }
    /// Null if there is none of that name.
    [[nodiscard]] std::shared_ptr<const ChartedMeasure> find(const std::string& name) const;
    /// Why the take could not be read. Empty if it could.
    [[nodiscard]] const QString& trouble() const { return found_.trouble; }
    [[nodiscard]] bool busy() const { return isReading_ || (isDue_ && isWanted_); }
    /// Whether the measures are still those of an earlier take.
    [[nodiscard]] bool isBehind() const { return isBehind_; }

signals:
    void changed();

private:
    struct Source;

    struct Found {
        ChartedMeasures measures;
        QString trouble;
        std::chrono::milliseconds took{};
    };

    static Found read(Source& source);
    void readIfDue();

    std::shared_ptr<Source> source_;
    Found found_;
    bool isWanted_ = false;
    bool isDue_ = false;
    bool isReading_ = false;
    bool isBehind_ = false;
    QTimer rest_;
    LatestJob job_;
};

} // namespace troupe
