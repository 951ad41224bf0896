#include "app/studio/window/heat/heat_commands.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/heat/heat_desk.h"
#include "app/studio/window/heat/heat_dialog.h"
#include "app/studio/window/status_line.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "core/base/files.h"
#include "core/exchange/crowd/heat_table.h"
#include "editors/common/mnemonic.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"
#include "viewport/heat/heat_layer.h"
#include "viewport/viewport.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMainWindow>
#include <QMenu>

namespace troupe {
namespace {

constexpr int kMostEvents = 25;

class HeatCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(troupe::HeatCommands)

public:
    explicit HeatCommands(const WindowParts& parts)
        : QObject(&parts.window), parts_(parts), desk_(*new HeatDesk(parts.workspace, this)) {
        QMenu& menu = addMenu(parts.resultsMenu, tr("&Heat map"), "heatMenu");
        addKinds(menu);
        menu.addSeparator();
        addTimes(addMenu(menu, tr("T&ime"), "heatTimeMenu"));
        addColours(addMenu(menu, tr("C&olours"), "heatColourMenu"));
        addItem(menu, tr("S&ettings…"), "heatSettings", tr("The size of the cells, and other numbers"),
                [this] { askForSettings(); });
        export_ = addItem(menu, tr("E&xport as CSV…"), "exportHeatMap",
                          tr("The value of every cell of the map on show"), [this] { exportMap(); });

        Viewport& viewport = parts.views.viewport();
        hide_ = new QAction(tr("Hide the heat map"), this);
        hide_->setObjectName("hideHeatMap");
        hide_->setToolTip(tr("Take the heat map off the floors, and stop working it out"));
        connect(hide_, &QAction::triggered, this, [this] { showKind(std::nullopt); });
        viewport.addCommand(hide_);
        viewport.installEventFilter(this);
        desk_.setWatched(viewport.isVisible());
        connect(&desk_, &HeatDesk::noted, &viewport, &Viewport::setHeatNote);
        connect(&desk_, &HeatDesk::layerChanged, &viewport, [this, &viewport] { viewport.setHeat(desk_.layer()); });
        connect(&desk_, &HeatDesk::layerChanged, this, &HeatCommands::showChoice);
        connect(&desk_, &HeatDesk::choiceChanged, this, &HeatCommands::showChoice);
        showChoice();
    }

private:
    using Change = std::function<void(HeatChoice&)>;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
            desk_.setWatched(event->type() == QEvent::Show);
        }
        return false;
    }

    static QMenu& addMenu(QMenu& parent, const QString& title, const char* name) {
        QMenu* menu = parent.addMenu(title);
        menu->setObjectName(name);
        menu->setToolTipsVisible(true);
        return *menu;
    }

    QAction* addItem(QMenu& menu, const QString& text, const QString& name, const QString& tip,
                     const std::function<void()>& act) {
        QAction* action = menu.addAction(text, this, act);
        action->setObjectName(name);
        action->setToolTip(tip);
        return action;
    }

    static void makeOneOf(QActionGroup* group, QAction* action) {
        action->setCheckable(true);
        group->addAction(action);
    }

    void change(const Change& edit) {
        HeatChoice choice = desk_.choice();
        edit(choice);
        desk_.choose(choice);
    }

    void showKind(std::optional<HeatKind> kind) {
        change([kind](HeatChoice& choice) {
            // The end of one kind's scale means nothing to another.
            choice.top = !kind || kind == choice.kind ? choice.top : std::nullopt;
            choice.kind = kind;
        });
        if (kind) {
            parts_.views.showStage();
        }
    }

    void addKinds(QMenu& menu) {
        makeOneOf(kinds_, addItem(menu, tr("&None"), "heatNone", tr("The floors as they are"),
                                  [this] { showKind(std::nullopt); }));
        const auto add = [&](HeatKind kind, const QString& text, const QString& tip) {
            makeOneOf(kinds_, addItem(menu, text, "heat-" + toQt(nameOf(kind)), tip, [this, kind] { showKind(kind); }));
        };
        add(HeatKind::MeanDensity, tr("&Mean density"), tr("How crowded each spot was on average"));
        add(HeatKind::PeakDensity, tr("&Peak density"), tr("How crowded each spot was at its worst"));
        add(HeatKind::Congestion, tr("&Congestion"), tr("For how long each spot was too crowded"));
        add(HeatKind::Use, tr("&Use"), tr("How often somebody passed each spot"));
        add(HeatKind::TimeSpent, tr("&Time spent"), tr("How long people were at each spot, added up"));
        add(HeatKind::Speed, tr("Mean &speed"), tr("How fast people were at each spot"));
        add(HeatKind::LastOccupied, tr("&Last occupied"), tr("How long it took until each spot was clear for good"));
    }

    void addTimes(QMenu& menu) {
        const auto add = [&](HeatTime time, const QString& text, const char* name, const QString& tip) {
            makeOneOf(times_, addItem(menu, text, name, tip,
                                      [this, time] { change([time](HeatChoice& choice) { choice.time = time; }); }));
        };
        add(HeatTime::WholeTake, tr("&Whole take"), "heatWholeTake", tr("All that has been simulated"));
        add(HeatTime::Lately, {}, "heatLately", tr("The map follows the playhead. Its length is among the settings"));
        menu.addSeparator();
        connect(&menu, &QMenu::aboutToShow, this, [this, &menu] { listEvents(menu); });
    }

    void listEvents(QMenu& menu) {
        qDeleteAll(std::exchange(events_, {}));
        for (const QString& event : desk_.events().mid(0, kMostEvents)) {
            const auto since = [event](HeatChoice& choice) {
                choice.time = HeatTime::SinceEvent;
                choice.event = event;
            };
            events_ << addItem(menu, tr("Since %1").arg(withoutMnemonic(event)), "heatSince" + event,
                               tr("From the first time that it happened to the end of the take"),
                               [this, since] { change(since); });
            makeOneOf(times_, events_.back());
            events_.back()->setChecked(desk_.choice().time == HeatTime::SinceEvent && desk_.choice().event == event);
        }
        if (events_.empty()) {
            events_ << menu.addAction(tr("Since an event (this take has none)"));
            events_.back()->setEnabled(false);
        }
    }

    void addColours(QMenu& menu) {
        const auto add = [&](HeatColours colours, const QString& text, const QString& tip) {
            const auto use = [this, colours] { change([colours](HeatChoice& choice) { choice.colours = colours; }); };
            makeOneOf(colours_, addItem(menu, text, "heat-" + toQt(nameOf(colours)), tip, use));
        };
        const QString tip = tr("Densities in six bands, from A for free flow to F for a jam");
        add(HeatColours::Even, tr("&Even scale"), tr("From pale to dark in steps that look equal"));
        add(HeatColours::Walkways, tr("Fruin’s levels of service for &walkways"), tip);
        add(HeatColours::Stairs, tr("Fruin’s levels of service for &stairs"), tip);
        add(HeatColours::Queues, tr("Fruin’s levels of service for &queues"), tip);
    }

    void showChoice() {
        const HeatChoice& choice = desk_.choice();
        kinds_->actions().at(choice.kind ? 1 + static_cast<int>(*choice.kind) : 0)->setChecked(true);
        if (choice.time != HeatTime::SinceEvent) {
            times_->actions().at(static_cast<int>(choice.time))->setChecked(true);
        }
        times_->actions()
            .at(static_cast<int>(HeatTime::Lately))
            ->setText(tr("&Last %1 s up to the playhead").arg(toQt(formatNumber(toSeconds(choice.window)))));
        const bool mayBeBanded = !choice.kind || isDensity(*choice.kind);
        for (QAction* action : colours_->actions().mid(1)) {
            action->setEnabled(mayBeBanded);
        }
        colours_->actions().at(mayBeBanded ? static_cast<int>(choice.colours) : 0)->setChecked(true);
        export_->setEnabled(desk_.layer() != nullptr);
        hide_->setEnabled(choice.kind.has_value());
    }

    void askForSettings() {
        HeatDialog dialog(desk_.choice(), &parts_.window);
        if (dialog.exec() == QDialog::Accepted) {
            desk_.choose(dialog.choice());
        }
    }

    void exportMap() {
        if (!desk_.layer() || !parts_.workspace.playback.take()) {
            return;
        }
        const std::shared_ptr<const HeatMap> map = desk_.layer()->map;
        const Layout levels{.storeys = parts_.workspace.playback.take()->header().layoutAt(map->span.begin).storeys};
        const QString title = tr("Export heat map");
        const QString path =
            askWhereToSave(&parts_.window, title, parts_.files.suggestedPath("-" + toQt(nameOf(map->kind)) + ".csv"),
                           {tr("Table (*.csv)")});
        if (path.isEmpty()) {
            return;
        }
        const auto write = [map, levels, path](const ProgressSink& progress) {
            ReplacementFile file(path.toStdString());
            std::size_t rows = 0;
            bool goOn = true;
            exportHeatTable({map.get(), 1}, levels, std::nullopt, [&](std::string_view text) {
                file.append(text);
                rows += static_cast<std::size_t>(std::ranges::count(text, '\n'));
                goOn = goOn && progress(static_cast<double>(rows) / static_cast<double>(map->cells.size() + 1));
            });
            if (goOn) {
                file.commit();
            }
        };
        runInBackground(&parts_.window, title, write, [this, path](const QString& problem) {
            problem.isEmpty() ? parts_.status.note(tr("Wrote %1").arg(path))
                              : showError(&parts_.window, tr("The file could not be written."), problem);
        });
    }

    WindowParts parts_;
    HeatDesk& desk_;
    QActionGroup* kinds_ = new QActionGroup(this);
    /// Those of `HeatTime` come first, and then the events.
    QActionGroup* times_ = new QActionGroup(this);
    QActionGroup* colours_ = new QActionGroup(this);
    QList<QAction*> events_;
    QAction* export_ = nullptr;
    QAction* hide_ = nullptr;
};

} // namespace

void addHeatMaps(const WindowParts& parts) {
    new HeatCommands(parts);
}

} // namespace troupe
