// The gauges that need only where people are.
#include "core/simulation/measures/gauges.h"

#include <algorithm>
#include <utility>

namespace troupe {
namespace {

Point originOf(const MeasureStep& step) {
    return step.world.program->header.layout.origin;
}

bool holdsExactly(const MeasuredArea& area, Position position) {
    return area.isWholeStage || std::ranges::any_of(area.parts, [&](const MeasuredArea::Part& part) {
               return part.level == position.level && contains(part.area, position.point);
           });
}

} // namespace

void MoveFilter::forEach(const MeasureStep& step, FunctionRef<void(const Move&)> visit) {
    const std::vector<BodyLedger::Entry>& entries = step.ledger.entries();
    const bool asksAll = step.isFresh || (step.measure.of.varies && step.isWholeSecond());
    included_.resize(entries.size());
    const auto pass = [&](LedgerIndex index) {
        const BodyLedger::Entry& entry = entries[index];
        const bool wasIncluded = included_[index];
        const bool isIncluded = !entry.isGone && (asksAll || entry.isNew ? step.includes(entry.thing) : wasIncluded);
        included_[index] = isIncluded;
        if (wasIncluded || isIncluded) {
            visit({index, entry.actor, isIncluded ? &entry.here : nullptr, wasIncluded ? &entry.before : nullptr,
                   entry.jumped});
        }
    };
    if (!asksAll) {
        std::ranges::for_each(step.ledger.changed(), pass);
        return;
    }
    for (LedgerIndex index = 0; index < entries.size(); ++index) {
        if (entries[index].actor.valid()) {
            pass(index);
        }
    }
}

GaugeReading FlowGauge::read(const MeasureStep& step) {
    if (step.isFresh) {
        line_ = RoundedLine(step.measure.line, originOf(step));
        begun_ = step.isFirst ? step.world.now : begun_;
    }
    moves_.forEach(step, [&](const MoveFilter::Move& move) { follow(step, move); });
    return step.takesSample ? rate(step) : GaugeReading{};
}

/// One who shuffles about on the line is counted on first crossing it, and once more on going back for good.
void FlowGauge::follow(const MeasureStep& step, const MoveFilter::Move& move) {
    constexpr Metres kClear{0.25};
    const int direction =
        move.here != nullptr && move.before != nullptr ? line_.crossingOf(*move.before, *move.here) : 0;
    auto lingerer = lingering_.find(move.actor);
    if (lingerer != lingering_.end()) {
        lingerer->second += direction;
    } else if (direction != 0) {
        count(step, move.actor, direction);
        lingerer = lingering_.emplace(move.actor, 0).first;
    } else {
        return;
    }
    if (move.here == nullptr || line_.distanceTo(*move.here) > kClear) {
        count(step, move.actor, lingerer->second);
        lingering_.erase(lingerer);
    }
}

void FlowGauge::count(const MeasureStep& step, ActorId actor, int direction) {
    if (direction != 0) {
        step.observe(actor, direction > 0 ? 1 : -1);
        recent_.push_back(step.world.now);
    }
}

/// Even the last sample is over a whole interval, or one crossing just before the end would show as a surge.
GaugeReading FlowGauge::rate(const MeasureStep& step) {
    const Ticks now = step.world.now;
    const Ticks span = std::min(step.interval, now - begun_);
    while (!recent_.empty() && recent_.front() <= now - step.measure.every) {
        recent_.pop_front();
    }
    const auto crossings = static_cast<double>(recent_.end() - std::ranges::upper_bound(recent_, now - span));
    return {span > Ticks{} ? std::optional(crossings / toSeconds(span)) : std::nullopt, 0};
}

void FlowGauge::close(const MeasureStep& step, GaugeReading& reading) {
    for (const auto& [actor, sum] : std::exchange(lingering_, {})) {
        count(step, actor, sum);
    }
    reading = rate(step);
}

GaugeReading AreaGauge::read(const MeasureStep& step) {
    const MeasureRecord& record = step.measure.record;
    if (step.isFresh) {
        area_ = RoundedArea(step.measure.area, originOf(step));
    }
    insideSince_.resize(step.ledger.entries().size());
    Metres strides;
    std::size_t withoutSpeed = 0;
    moves_.forEach(step, [&](const MoveFilter::Move& move) {
        const bool isInside = move.here != nullptr && area_.holds(*move.here);
        note(step, move.index, isInside);
        if (isInside && (move.before == nullptr || move.jumped)) {
            ++withoutSpeed;
        } else if (isInside && record.kind == MeasureKind::Speed) {
            strides += distance(move.before->point, move.here->point);
        }
    });
    if (record.kind == MeasureKind::Speed) {
        constexpr double kToMetresPerSecond = kRoundedUnitsPerMetre * toSeconds(kMotionStep);
        const auto timed = static_cast<double>(inside_ - withoutSpeed);
        return {timed > 0 ? std::optional(strides.value / timed / kToMetresPerSecond) : std::nullopt, timed};
    }
    return {static_cast<double>(inside_) / (record.kind == MeasureKind::Density ? record.extent : 1)};
}

void AreaGauge::note(const MeasureStep& step, LedgerIndex index, bool isInside) {
    std::optional<Ticks>& since = insideSince_[index];
    const ActorId actor = step.ledger.entries()[index].actor;
    if (isInside && !since) {
        since = step.world.now;
        ++inside_;
        outAt_.erase(actor);
    } else if (!isInside && since) {
        if (step.measure.record.kind == MeasureKind::Occupancy) {
            step.observeTimeSince(actor, *since);
        } else if (step.measure.record.kind == MeasureKind::Clearing) {
            outAt_[actor] = step.world.now;
        }
        since.reset();
        --inside_;
    }
}

void AreaGauge::close(const MeasureStep& step, GaugeReading& reading) {
    if (step.measure.record.kind != MeasureKind::Clearing) {
        return;
    }
    for (LedgerIndex index = 0; index < insideSince_.size(); ++index) {
        // A run that `ends once` nobody is in the area must not be contradicted by the rounding of a position.
        const BodyLedger::Entry& entry = step.ledger.entries()[index];
        if (insideSince_[index] && holdsExactly(step.measure.area, entry.exact)) {
            step.fallShort(entry.actor);
        } else {
            note(step, index, false);
        }
    }
    for (const auto& [actor, time] : outAt_) {
        step.frame.observations.push_back({step.id, time, actor, toSeconds(time - step.since)});
    }
    reading.value = static_cast<double>(inside_);
}

GaugeReading TravelGauge::read(const MeasureStep& step) {
    if (step.isFresh) {
        start_ = RoundedArea(step.measure.area, originOf(step));
        goal_ = RoundedArea(step.measure.goal, originOf(step));
    }
    travellers_.resize(step.ledger.entries().size());
    moves_.forEach(step, [&](const MoveFilter::Move& move) { follow(step, move); });
    return {static_cast<double>(onTheirWay_)};
}

void TravelGauge::follow(const MeasureStep& step, const MoveFilter::Move& move) {
    Traveller& traveller = travellers_[move.index];
    const bool isAtGoal = move.here != nullptr && goal_.holds(*move.here);
    const bool isAtStart = move.here != nullptr && !isAtGoal && start_.holds(*move.here);
    if (std::exchange(traveller.isAtStart, isAtStart) && !isAtStart && move.here != nullptr) {
        traveller.setOut = step.world.now - kMotionStep;
        ++onTheirWay_;
    }
    if (!traveller.setOut || !(isAtGoal || isAtStart || move.here == nullptr)) {
        return;
    }
    // People leave the stage as soon as they reach an exit, which may be on its very edge.
    if (isAtGoal || (move.here == nullptr && move.before != nullptr && goal_.borders(*move.before))) {
        step.observeTimeSince(move.actor, *traveller.setOut);
    } else if (!isAtStart) {
        step.fallShort(move.actor);
    }
    traveller.setOut.reset();
    --onTheirWay_;
}

void TravelGauge::close(const MeasureStep& step, GaugeReading& /*reading*/) const {
    for (LedgerIndex index = 0; index < travellers_.size(); ++index) {
        if (travellers_[index].setOut) {
            step.fallShort(step.ledger.entries()[index].actor);
        }
    }
}

} // namespace troupe
