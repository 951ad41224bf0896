#include "app/studio/window/heat/heat_desk.h"

#include "app/studio/window/heat/heat_memory.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"
#include "viewport/heat/heat_layer.h"

namespace troupe {
namespace {

constexpr int kShortestRestMilliseconds = 250;
/// A map that takes less is shown without a word on its progress.
constexpr int kPatienceMilliseconds = 300;

struct NoLongerWanted : std::exception {};

bool differOnlyInColours(HeatChoice first, const HeatChoice& second) {
    first.colours = second.colours;
    first.top = second.top;
    return first == second;
}

} // namespace

/// Only the worker's thread looks inside.
struct HeatDesk::Source {
    explicit Source(std::filesystem::path path) : file(std::move(path)) {}

    HeatMap make(HeatKind kind, const HeatRequest& request, HeatProgress progress) {
        if (!mapper) {
            take = std::make_unique<Take>(file);
            mapper = std::make_unique<HeatMapper>(*take);
        }
        take->refresh();
        return std::move(mapper->make({kind}, request, progress).front());
    }

    std::filesystem::path file;
    std::unique_ptr<Take> take;
    std::unique_ptr<HeatMapper> mapper;
};

struct HeatDesk::Outcome {
    std::shared_ptr<const HeatLayer> layer;
    QString problem;
};

HeatDesk::HeatDesk(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), choice_(HeatMemory::of(workspace.playback).choice) {
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &HeatDesk::catchUp);
    const Playback* playback = &workspace.playback;
    connect(playback, &Playback::takeChanged, this, &HeatDesk::followTake);
    for (const auto signal : {&Playback::takeGrew, &Playback::marksChanged, &Playback::timeFormatChanged}) {
        connect(playback, signal, this, &HeatDesk::catchUp);
    }
    connect(playback, &Playback::timeChanged, this, &HeatDesk::catchUp);
    followTake();
}

HeatDesk::~HeatDesk() = default;

void HeatDesk::choose(const HeatChoice& choice) {
    if (choice == choice_) {
        return;
    }
    if (!differOnlyInColours(choice, choice_)) {
        map_.reset();
        show(nullptr);
    }
    choice_ = choice;
    HeatMemory::of(workspace_.playback).choice = choice;
    emit choiceChanged();
    startAfresh();
}

void HeatDesk::setWatched(bool watched) {
    watched_ = watched;
    catchUp();
}

QStringList HeatDesk::events() const {
    QStringList names;
    for (const Mark& mark : workspace_.playback.marks()) {
        if (mark.kind == MarkKind::Named) {
            names << mark.label;
        }
    }
    names.removeDuplicates();
    return names;
}

void HeatDesk::followTake() {
    const std::shared_ptr<Take>& take = workspace_.playback.take();
    if (const std::filesystem::path& file = workspace_.simulator.takeFile(); take && file != latestFile_) {
        latestFile_ = file;
        latestTake_ = take;
    }
    source_ = take && take == latestTake_.lock() ? std::make_shared<Source>(latestFile_) : nullptr;
    map_.reset();
    show(nullptr);
    startAfresh();
}

void HeatDesk::startAfresh() {
    job_.cancel();
    rest_.stop();
    working_ = false;
    begun_.reset();
    leastTop_ = 0;
    emit noted({});
    catchUp();
}

std::optional<HeatDesk::Period> HeatDesk::period() const {
    const Playback& playback = workspace_.playback;
    const Ticks end = lastMotionStep(fromSeconds(playback.recorded()));
    const auto between = [&](TimeSpan span, const QString& pattern) {
        return Period{span, pattern.arg(playback.clock().timeAt(span.begin), playback.clock().timeAt(span.end))};
    };
    if (choice_.time == HeatTime::WholeTake) {
        return between({{}, end}, tr("Whole take, %1 to %2"));
    }
    if (choice_.time == HeatTime::Lately) {
        const Ticks now = std::min(lastMotionStep(fromSeconds(playback.time())), end);
        return between({std::max(now - choice_.window, Ticks{}), now}, tr("Up to the playhead, %1 to %2"));
    }
    for (const Mark& mark : playback.marks()) {
        if (mark.kind == MarkKind::Named && mark.label == choice_.event) {
            const TimeSpan span{std::max(mark.time, Ticks{}), end};
            return Period{span,
                          tr("Since %1, %2 to %3")
                              .arg(mark.label, playback.clock().timeAt(span.begin), playback.clock().timeAt(end))};
        }
    }
    return std::nullopt;
}

void HeatDesk::catchUp() {
    if (!choice_.kind || !watched_ || working_ || rest_.isActive() || !workspace_.playback.take()) {
        return;
    }
    const std::optional<Period> wanted = period();
    if (!source_) {
        emit noted(tr("The heat map comes back when the steering stops."));
    } else if (!wanted) {
        emit noted(tr("There is no heat map yet, because %1 has not happened.").arg(choice_.event));
    } else if (!begun_ || begun_->words != wanted->words || begun_->span.begin != wanted->span.begin ||
               begun_->span.end != wanted->span.end) {
        start(*wanted);
    }
}

void HeatDesk::start(const Period& wanted) {
    // A map's own span is held to whole steps.
    const bool suits =
        map_ && map_->span.begin == nextMotionStep(wanted.span.begin - Ticks{1}) && map_->span.end == wanted.span.end;
    begun_ = wanted;
    working_ = true;
    sinceStart_.start();
    const auto work = [this, wanted, source = source_, choice = choice_, leastTop = leastTop_, watch = sinceStart_,
                       known = suits ? map_ : nullptr](const auto& isWanted) {
        int shown = -1;
        const auto progress = [&](double share) {
            if (!isWanted()) {
                throw NoLongerWanted();
            }
            if (const auto percent = static_cast<int>(100 * share);
                watch.hasExpired(kPatienceMilliseconds) && std::exchange(shown, percent) != percent) {
                noteProgress(percent, isWanted);
            }
        };
        try {
            const HeatRequest request{wanted.span, choice.cell, choice.congestedFrom};
            const auto map = known ? known
                                   : std::make_shared<const HeatMap>(
                                         source->make(choice.kind.value_or(HeatKind{}), request, progress));
            const double top = choice.top.value_or(std::max(HeatScale(*map).top(), leastTop));
            return Outcome{std::make_shared<const HeatLayer>(map, HeatScale(*map, choice.colours, top), wanted.words)};
        } catch (const std::exception& problem) {
            return Outcome{nullptr, worded(problem)};
        }
    };
    job_.start(work, [this](const Outcome& outcome) { finish(outcome); });
}

void HeatDesk::noteProgress(int percent, const std::function<bool()>& isWanted) {
    QMetaObject::invokeMethod(&job_, [this, isWanted, percent] {
        if (isWanted()) {
            emit noted(tr("Working out the heat map… %1%").arg(percent));
        }
    });
}

void HeatDesk::finish(const Outcome& outcome) {
    working_ = false;
    map_ = outcome.layer ? outcome.layer->map : nullptr;
    if (map_ && !map_->cells.empty() && choice_.time == HeatTime::Lately) {
        leastTop_ = outcome.layer->scale.top();
    }
    emit noted(outcome.layer ? QString() : tr("There is no heat map: %1").arg(outcome.problem));
    show(outcome.layer);
    rest_.start(std::max(kShortestRestMilliseconds, static_cast<int>(sinceStart_.elapsed())));
}

void HeatDesk::show(std::shared_ptr<const HeatLayer> layer) {
    if (std::exchange(layer_, std::move(layer)) != layer_) {
        emit layerChanged();
    }
}

} // namespace troupe
