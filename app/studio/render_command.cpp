#include "app/studio/render_command.h"

#include "app/studio/render_options.h"
#include "app/studio/window/film/film_words.h"
#include "app/studio/window/language.h"
#include "core/base/files.h"
#include "core/base/stop_signals.h"
#include "editors/common/clock.h"
#include "editors/common/wording.h"
#include "viewport/film/private_display.h"
#include "viewport/heat/heat_layer.h"

#include <QBuffer>
#include <QGuiApplication>
#include <unistd.h>

#include <iostream>

namespace troupe {
namespace {

constexpr int kInterrupted = 130;

/// Shows how far the work has got, on a terminal only, and wipes itself away.
class TerminalBar {
public:
    ~TerminalBar() { draw({}); }

    void show(double share, const QString& words) {
        constexpr int kWidth = 30;
        const QString filled(static_cast<int>(kWidth * share), '#');
        draw("[" + filled.leftJustified(kWidth, '.') + "] " + words);
    }

    void show(const FilmProgress& progress) {
        show(static_cast<double>(progress.drawn) / static_cast<double>(progress.total), worded(progress));
    }

private:
    void draw(const QString& line) {
        if (onTerminal_ && std::exchange(shown_, line) != line) {
            std::cerr << "\r\x1b[K" + line.toStdString() << std::flush;
        }
    }

    bool onTerminal_ = isatty(STDERR_FILENO) != 0;
    QString shown_;
};

class RenderCommand {
    Q_DECLARE_TR_FUNCTIONS(RenderCommand)

public:
    static void perform(const RenderOptions& options, bool hasDisplay) {
        if (!options.help().isEmpty()) {
            std::cout << options.help().toStdString();
            return;
        }
        const auto take = std::make_shared<const Take>(options.takeFile().toStdString());
        const FilmOrder order = options.orderFor(*take);
        const std::optional<HeatOrder> heat = options.heatFor(*take);
        if (std::error_code absent;
            std::filesystem::equivalent(options.takeFile().toStdString(), order.output.toStdString(), absent)) {
            throw RenderRefusal{RenderRefusal::kWrongUsage, tr("-o: '%1' is the take itself.").arg(order.output)};
        }
        const Graphics graphics =
            hasDisplay ? probeGraphics()
                       : Graphics{tr("The 3D view needs a display, or the program Xvfb to stand in for one.")};
        FilmMaker maker(graphics, take, order);
        if (heat) {
            maker.setHeat(layerOf(*take, *heat));
        }
        if (options.wantsStill()) {
            save(maker.frame(0), order.output);
            return;
        }
        for (const QString& warning : film(maker, order)) {
            std::cerr << tr("%1: warning: %2").arg(order.output, warning).toStdString() << '\n';
        }
        std::cout << (order.output + ": " + worded(order)).toStdString() << '\n' << std::flush;
    }

    static int reportStop() {
        std::cerr << tr("Stopped. Nothing was written.").toStdString() << '\n';
        return kInterrupted;
    }

private:
    static std::shared_ptr<const HeatLayer> layerOf(const Take& take, const HeatOrder& heat) {
        TerminalBar bar;
        const auto progress = [&](double share) { bar.show(share, tr("Working out the heat map")); };
        const auto map = std::make_shared<const HeatMap>(makeHeatMap(take, heat.kind, {heat.span}, progress));
        const Clock clock(take.header());
        const QString when = tr("From %1 to %2").arg(clock.timeAt(map->span.begin), clock.timeAt(map->span.end));
        return std::make_shared<const HeatLayer>(map, HeatScale(*map, heat.colours), when);
    }

    static QStringList film(FilmMaker& maker, const FilmOrder& order) {
        catchStopSignals(SecondSignal::AlsoWaits);
        surviveFailedWrites();
        TerminalBar bar;
        bar.show(FilmProgress{.total = order.times.count()});
        const auto checkStop = [] {
            if (stopSignalHasCome()) {
                throw FilmStopped();
            }
        };
        return maker.make(
            {.checkStop = checkStop, .drew = [&](const FilmProgress& progress, const QImage&) { bar.show(progress); }});
    }

    static void save(const Still& still, const QString& path) {
        // Not QSaveFile, which on a full disk puts an empty file in place of the old one and reports success.
        QBuffer png;
        if (!still.image.save(&png, "PNG")) {
            throw std::bad_alloc();
        }
        replaceFile(path.toStdString(), png.data().toStdString());
        if (!still.whyPlan.isEmpty()) {
            std::cerr << tr("%1: warning: this is a plan. %2").arg(path, still.whyPlan).toStdString() << '\n';
        }
    }
};

int render(int argc, char** argv) {
    const PrivateDisplay display;
    const bool hasDisplay = prepareToRunWithoutWindow();
    const QGuiApplication application(argc, argv);
    const Language language{QLocale()};
    try {
        RenderCommand::perform(RenderOptions(QGuiApplication::arguments()), hasDisplay);
        return 0;
    } catch (const RenderRefusal& refusal) {
        std::cerr << refusal.reason.toStdString() << '\n';
        return refusal.status;
    } catch (const FilmStopped&) {
        return RenderCommand::reportStop();
    } catch (const std::exception& problem) {
        std::cerr << worded(problem).toStdString() << '\n';
        return RenderRefusal::kBadInput;
    }
}

} // namespace

int runRenderCommand(int argc, char** argv) {
    const int status = render(argc, argv);
    dieOfStopSignal();
    return status;
}

} // namespace troupe
