#include "app/studio/window/exports/chart_exports.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/status_line.h"
#include "core/base/files.h"
#include "editors/common/library_words.h"
#include "editors/common/wording.h"
#include "editors/compare/held_take.h"
#include "editors/measures/chart_desk.h"
#include "editors/measures/chart_picture.h"
#include "editors/playback/workspace.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace troupe {
namespace {

std::string tableOf(const std::filesystem::path& file, MeasureTable table, const std::optional<std::string>& name) {
    const Take take(file);
    std::vector<MeasureResult> results = take.measures();
    std::erase_if(results, [&](const MeasureResult& each) { return name && each.record.name != *name; });
    return measureCsv(table, results, take.actors());
}

std::string asPng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// What a reviewer needs to make the chart again.
QString sourceOf(const Take& take) {
    const QString seed = QString::number(static_cast<qulonglong>(take.header().seed));
    const QString title = libraryText(take.header().title);
    const QString source =
        title.isEmpty() ? ChartExports::tr("Seed %1").arg(seed) : ChartExports::tr("%1, seed %2").arg(title, seed);
    return take.complete() ? source : ChartExports::tr("%1 (an unfinished run)").arg(source);
}

} // namespace

ChartExports::ChartExports(const WindowParts& parts, const ChartDesk& desk)
    : QObject(&parts.window), parts_(parts), desk_(desk), menuOfAll_(new QMenu(&parts.window)) {
    menuOfAll_->setObjectName("measureTables");
    connect(menuOfAll_, &QMenu::aboutToShow, this, [this] {
        menuOfAll_->clear();
        addTables(*menuOfAll_, std::nullopt, true);
    });
}

void ChartExports::fillMenu(QMenu& menu, const ChartSubject& subject) {
    if (!subject.measure || !parts_.workspace.playback.take()) {
        return;
    }
    const MeasureRecord& record = subject.measure->record();
    addTables(menu, record.name, observationLabelOf(record.kind).has_value());
    menu.addAction(tr("Save the chart as PNG…"), this, [this, subject] {
        write(tr("Save the chart"), "-" + asPartOfFileName(subject.measure->record().name) + ".png",
              tr("Picture (*.png)"), std::bind_front(asPng, pictureOf(subject)));
    });
    menu.addAction(tr("Copy the chart"), this, [this, subject] {
        QGuiApplication::clipboard()->setImage(pictureOf(subject));
        parts_.status.note(tr("The chart is on the clipboard."));
    });
}

void ChartExports::addTables(QMenu& menu, const std::optional<std::string>& name, bool hasObservations) {
    const std::shared_ptr<Take>& take = parts_.workspace.playback.take();
    const bool isWhole = take && take->complete();
    for (const auto& [text, table] : {std::pair(tr("Figures as CSV…"), MeasureTable::Figures),
                                      std::pair(tr("Values over time as CSV…"), MeasureTable::Samples),
                                      std::pair(tr("People measured as CSV…"), MeasureTable::Observations)}) {
        if (hasObservations || table != MeasureTable::Observations) {
            menu.addAction(text, this, [this, name, chosen = table] { writeTable(chosen, name); })
                ->setEnabled(isWhole && !desk_.feed().measures().empty());
        }
    }
    if (take && !isWhole) {
        menu.addAction(tr("Tables can be written once the run is whole"))->setEnabled(false);
    }
}

void ChartExports::writeTable(MeasureTable table, const std::optional<std::string>& name) {
    // The take keeps its file in being.
    write(tr("Export table"), (name ? "-" + asPartOfFileName(*name) : QString()) + "-" + toQt(nameOf(table)) + ".csv",
          tr("Table (*.csv)"),
          [take = parts_.workspace.playback.take(), file = parts_.workspace.simulator.takeFile(), table, name] {
              return tableOf(file, table, name);
          });
}

QImage ChartExports::pictureOf(const ChartSubject& subject) const {
    const HeldTake& held = HeldTake::of(parts_.workspace);
    const std::shared_ptr<Take>& take = parts_.workspace.playback.take();
    return drawChartForPaper(subject, take ? sourceOf(*take) : QString(),
                             held.take() ? tr("Held take (%1): %2").arg(held.label(), sourceOf(*held.take()))
                                         : QString());
}

void ChartExports::write(const QString& title, const QString& ending, const QString& filter,
                         const std::function<std::string()>& makeBytes) {
    const QString path = askWhereToSave(&parts_.window, title, parts_.files.suggestedPath(ending), {filter});
    if (path.isEmpty()) {
        return;
    }
    const auto work = [path, makeBytes](const ProgressSink& progress) {
        if (const std::string bytes = makeBytes(); progress(1)) {
            replaceFile(path.toStdString(), bytes);
        }
    };
    runInBackground(&parts_.window, title, work, [this, path](const QString& problem) {
        problem.isEmpty() ? parts_.status.note(tr("Wrote %1").arg(path))
                          : showError(&parts_.window, tr("The file could not be written."), problem);
    });
}

} // namespace troupe
