#include "editors/measures/measure_feed.h"

#include "core/take/take.h"
#include "editors/common/wording.h"

#include <QElapsedTimer>

namespace troupe {
namespace {

constexpr std::chrono::milliseconds kShortestRest{300};
/// So that reading a long take again and again leaves most of a core to the run that writes it.
constexpr int kRestsForEachReading = 4;

} // namespace

struct MeasureFeed::Source {
    std::shared_ptr<const Take> keeper;
    std::filesystem::path file;
    /// It belongs to the thread that reads.
    std::optional<Take> take;
};

MeasureFeed::MeasureFeed() {
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &MeasureFeed::readIfDue);
}

void MeasureFeed::setTake(std::shared_ptr<const Take> keeper, const std::filesystem::path& file) {
    job_.cancel();
    rest_.stop();
    isReading_ = false;
    isDue_ = keeper != nullptr;
    isBehind_ = isDue_;
    source_ = isDue_ ? std::make_shared<Source>() : nullptr;
    if (source_) {
        source_->keeper = std::move(keeper);
        source_->file = file;
        readIfDue();
    } else {
        found_ = {};
        emit changed();
    }
}

void MeasureFeed::noteGrowth() {
    isDue_ = source_ != nullptr;
    readIfDue();
}

void MeasureFeed::setWanted(bool wanted) {
    isWanted_ = wanted;
    readIfDue();
}

std::shared_ptr<const ChartedMeasure> MeasureFeed::find(const std::string& name) const {
    const auto found = std::ranges::find_if(measures(), [&](const auto& each) { return each->record().name == name; });
    return found == measures().end() ? nullptr : *found;
}

MeasureFeed::Found MeasureFeed::read(Source& source) {
    QElapsedTimer timer;
    timer.start();
    Found found;
    try {
        Take& take = source.take ? *source.take : source.take.emplace(source.file);
        take.refresh();
        for (const MeasureResult& result : take.measures()) {
            found.measures.push_back(std::make_shared<const ChartedMeasure>(chartedFrom(result, take.actors())));
        }
    } catch (const std::exception& problem) {
        found = {.trouble = worded(problem)};
    }
    found.took = std::chrono::milliseconds(timer.elapsed());
    return found;
}

void MeasureFeed::readIfDue() {
    if (!isDue_ || !isWanted_ || isReading_ || rest_.isActive()) {
        return;
    }
    isDue_ = false;
    isReading_ = true;
    job_.start([source = source_](const auto& /*isWanted*/) { return read(*source); },
               [this](const Found& found) {
                   isReading_ = false;
                   isBehind_ = false;
                   found_ = found;
                   rest_.start(std::max(kShortestRest, found.took * kRestsForEachReading));
                   emit changed();
               });
}

} // namespace troupe
