#include "editors/console/watch_desk.h"

#include "core/authoring/commands/utterance.h"
#include "core/authoring/fields.h"
#include "editors/common/wording.h"
#include "editors/console/inquirer.h"
#include "editors/forms/form_session.h"
#include "editors/playback/workspace.h"

#include <QElapsedTimer>

namespace troupe {
namespace {

using namespace authoring;

constexpr qint64 kMillisecondsBetweenReports = 200;
/// Playing never moves the playhead further than this at once, so anything more is a jump.
constexpr double kLongestFrame = 0.55;
const std::string kKeyword = "watch";

const std::string& plottedBy(const Watch& watch) {
    return !watch.shows.empty() ? watch.shows : !watch.reads.empty() ? watch.reads : watch.breaksWhen;
}

/// Whether it pauses makes no difference to its trace.
bool tracesAlike(Watch one, const Watch& other) {
    one.pauses = other.pauses;
    return one == other;
}

Tracing traceOrExplain(FunctionRef<std::optional<Tracing>()> work, std::size_t watches) {
    try {
        return work().value_or(Tracing());
    } catch (const Failure& failure) {
        return {std::vector<Trace>(watches, Trace{.problem = failure.diagnostic().message}), kNever};
    }
}

} // namespace

WatchDesk::WatchDesk(Inquirer& inquirer, FormSession& session, QObject* parent)
    : QObject(parent), inquirer_(inquirer), session_(session) {
    Workspace& workspace = inquirer.workspace();
    connect(&workspace.simulator, &Simulator::checked, this, &WatchDesk::readDocument);
    connect(&workspace.simulator, &Simulator::stateChanged, this, &WatchDesk::retraceIfDue);
    connect(&workspace.document, &Document::replaced, this, [this] { traces_.clear(); });
    connect(&workspace.playback, &Playback::takeChanged, this, [this] {
        isDue_ = true;
        retraceIfDue();
    });
    connect(&workspace.playback, &Playback::timeChanged, this, &WatchDesk::followPlayhead);
    isDue_ = true;
    readDocument();
}

Playback& WatchDesk::playback() const {
    return inquirer_.workspace().playback;
}

const Trace* WatchDesk::traceOf(const std::string& name) const {
    const auto found = traces_.find(name);
    return found == traces_.end() ? nullptr : &found->second;
}

bool WatchDesk::busy() const {
    return isTracing_ || (isDue_ && !watches_.empty());
}

QString WatchDesk::subjectOf(const Watch& watch) {
    const QString plotted = toQt(plottedBy(watch)).simplified();
    return watch.within.empty()
               ? plotted
               : (watch.believed ? tr("%1 believes: %2") : tr("%1: %2")).arg(toQt(watch.within), plotted);
}

void WatchDesk::add(Watch watch) {
    const auto isSame = [&](Watch other) {
        other.name = watch.name;
        return tracesAlike(other, watch);
    };
    if (std::ranges::any_of(readWatches(session_.script().tree()), isSame)) {
        return;
    }
    watch.name = session_.script().freshName(nameFromWords(watch.within + " " + plottedBy(watch)));
    session_.change(FormSession::tr("Add %1").arg(toQt(watch.name)), {[&](const Script& script) {
                        return TextEdits{appendDeclaration(script.tree(), kKeyword, spellWatch(watch))};
                    }});
    readDocument();
}

void WatchDesk::remove(const std::string& name) {
    session_.change(FormSession::tr("Delete %1").arg(toQt(name)), {[&](const Script& script) {
                        const Declared* watch = script.find({kKeyword, name});
                        return watch == nullptr || !watch->editable()
                                   ? TextEdits()
                                   : TextEdits{removeDeclaration(script.tree(), *watch->node)};
                    }});
    readDocument();
}

void WatchDesk::setPauses(const std::string& name, bool pauses) {
    session_.change(FormSession::tr("Change %1").arg(toQt(name)),
                    {[&](const Script& script) { return setFlag(script, {{kKeyword, name}, "marks"}, !pauses); }});
    readDocument();
}

void WatchDesk::readDocument() {
    const Document& document = inquirer_.workspace().document;
    std::vector<Watch> watches = document.text().find(kKeyword) == std::string::npos
                                     ? std::vector<Watch>()
                                     : readWatches(document.script()->tree());
    if (watches == watches_) {
        return;
    }
    for (const Watch& old : watches_) {
        if (std::ranges::none_of(watches, [&](const Watch& each) { return tracesAlike(each, old); })) {
            traces_.erase(old.name);
        }
    }
    isDue_ = isDue_ || !std::ranges::equal(watches, watches_, tracesAlike);
    watches_ = std::move(watches);
    emit watchesChanged();
    retraceIfDue();
}

/// The run comes first: until it is over, the take may gain keys that somebody presses.
void WatchDesk::retraceIfDue() {
    if (!isDue_) {
        return;
    }
    job_.cancel();
    ++tracing_;
    isTracing_ = false;
    if (std::exchange(tracedUntil_, -kNever) != -kNever) {
        emit tracesChanged();
    }
    const Workspace& workspace = inquirer_.workspace();
    if (watches_.empty() || !workspace.playback.take() || workspace.simulator.running()) {
        return;
    }
    isDue_ = false;
    isTracing_ = true;
    const auto showProgress = [this, watches = watches_, number = tracing_](const Tracing& sofar) {
        QMetaObject::invokeMethod(this, [this, number, watches, sofar] {
            if (number == tracing_) {
                adopt(watches, sofar);
            }
        });
    };
    // Holding the take on show keeps its file there.
    const auto work = [showProgress, watches = watches_, retrace = inquirer_.retrace(),
                       held = workspace.playback.take(), file = workspace.simulator.takeFile()](const auto& isWanted) {
        QElapsedTimer sinceReport;
        sinceReport.start();
        const auto report = [&](const Tracing& sofar) {
            if (sinceReport.hasExpired(kMillisecondsBetweenReports)) {
                sinceReport.restart();
                showProgress(sofar);
            }
        };
        return traceOrExplain([&] { return trace(*retrace, Take(file), watches, report, isWanted); }, watches.size());
    };
    job_.start(work, [this, watches = watches_](const Tracing& tracing) {
        isTracing_ = false;
        adopt(watches, tracing);
    });
}

void WatchDesk::adopt(const std::vector<Watch>& traced, const Tracing& tracing) {
    for (std::size_t index = 0; index < tracing.traces.size(); ++index) {
        traces_[traced[index].name] = tracing.traces[index];
    }
    tracedUntil_ = tracing.until;
    emit tracesChanged();
    pauseIfDue();
}

void WatchDesk::followPlayhead(double seconds) {
    const double moved = seconds - std::exchange(lastPlayhead_, seconds);
    if (!playback().playing() || playback().held() || moved < 0 || moved > kLongestFrame * playback().speed()) {
        clearUntil_ = fromSeconds(seconds);
    } else if (!watches_.empty()) {
        // Others have yet to hear of this move, and must not hear of it after the next.
        QMetaObject::invokeMethod(this, &WatchDesk::pauseIfDue, Qt::QueuedConnection);
    }
}

void WatchDesk::pauseIfDue() {
    const Ticks reached = std::min(fromSeconds(playback().time()), tracedUntil_);
    if (!playback().playing()) {
        clearUntil_ = fromSeconds(playback().time());
        return;
    }
    Ticks first = kNever;
    for (const Watch& watch : watches_) {
        if (const Trace* trace = watch.pauses ? traceOf(watch.name) : nullptr) {
            const auto next = std::ranges::upper_bound(trace->breaks, clearUntil_);
            first = next == trace->breaks.end() ? first : std::min(first, *next);
        }
    }
    if (first <= reached) {
        stopAt(first);
    } else {
        clearUntil_ = std::max(clearUntil_, reached);
    }
}

bool WatchDesk::seekBreak(bool forwards, const std::string& onlyOf) {
    const Ticks now = fromSeconds(playback().time());
    std::optional<Ticks> nearest;
    for (const auto& [name, trace] : traces_) {
        for (const Ticks time : trace.breaks) {
            const bool isAhead = forwards ? time > now : time < now;
            const bool isNearer = !nearest || (forwards ? time < *nearest : time > *nearest);
            if (isAhead && isNearer && time <= tracedUntil_ && (onlyOf.empty() || onlyOf == name)) {
                nearest = time;
            }
        }
    }
    if (nearest) {
        stopAt(*nearest);
    }
    return nearest.has_value();
}

void WatchDesk::stopAt(Ticks time) {
    playback().setPlaying(false);
    playback().seek(toSeconds(time));
    clearUntil_ = time;
    QStringList conditions;
    for (const Watch& watch : watches_) {
        if (const Trace* trace = traceOf(watch.name);
            trace != nullptr && std::ranges::binary_search(trace->breaks, time)) {
            conditions << subjectOf(
                {.within = watch.within, .believed = watch.believed, .breaksWhen = watch.breaksWhen});
        }
    }
    emit broke(tr("Paused at %1, where this comes true: %2")
                   .arg(playback().clock().timeAt(toSeconds(time), true), conditions.join("; ")));
}

} // namespace troupe
