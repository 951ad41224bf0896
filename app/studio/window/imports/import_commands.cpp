#include "app/studio/window/imports/import_commands.h"

#include "app/studio/window/dialogs.h"
#include "app/studio/window/file_commands.h"
#include "app/studio/window/imports/exchange_commands.h"
#include "app/studio/window/imports/import_plan_dialog.h"
#include "app/studio/window/imports/import_stage.h"
#include "app/studio/window/start_screen.h"
#include "app/studio/window/tabs/network_tab.h"
#include "core/base/files.h"
#include "core/exchange/wkt.h"
#include "editors/common/wording.h"
#include "editors/start/start_page.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace troupe {
namespace {

QStringList filesIn(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll(QString());
    return paths;
}

QStringList takeAll(std::multimap<FileKind, QString>& files, FileKind kind) {
    QStringList paths;
    while (const auto entry = files.extract(kind)) {
        paths << entry.mapped();
    }
    return paths;
}

/// Zero for a file that cannot be read, which the import will report.
double extentOfShapes(const QString& path) {
    try {
        return length(boundsOf(readWkt(readTextFile(path.toStdString())).area).size());
    } catch (const Failure&) {
        return 0;
    }
}

QString adviceOn(const QString& path) {
    const auto isOneOf = [&](const char* endings) {
        return QString(endings).split(' ').contains(QFileInfo(path).suffix().toLower());
    };
    if (isOneOf("xlsx xls ods numbers")) {
        return ImportCommands::tr("Save the sheet as CSV, and import that.");
    }
    if (isOneOf("obj fbx blend dae stl 3ds skp usd usdz abc ply")) {
        return ImportCommands::tr("Export the model as glTF 2.0 (.glb), and import that.");
    }
    if (isOneOf("ifc rvt pln dgn")) {
        return ImportCommands::tr("Export a floor plan as DXF, or the model as glTF 2.0 (.glb), and import that.");
    }
    if (isOneOf("pdf svg heic psd")) {
        return ImportCommands::tr("Save the plan as a PNG or JPEG picture, and trace that.");
    }
    return ImportCommands::tr(
        "Troupe reads its own projects and takes, maps (.osm, .pbf), floor plans (.dxf, .wkt), pictures (.png, .jpg), "
        "models (.glb, .gltf), calendars (.ics, .csv), casts (.csv), networks (.xdsl, .net, .dne, .bif) and planning "
        "tasks (.pddl).");
}

} // namespace

ImportCommands::ImportCommands(const WindowParts& parts, StartScreen& start, ExchangeCommands& exchange,
                               NetworkTab& networks)
    : QObject(&parts.window),
      parts_(parts),
      exchange_(exchange),
      networks_(networks),
      stage_(new StageImports(parts, start)) {
    // Text fields take drops too, and would keep the window from seeing them.
    qApp->installEventFilter(this);
    parts.window.setAcceptDrops(true);
    connect(stage_, &StageImports::finished, this, &ImportCommands::importNext, Qt::QueuedConnection);
    connect(&start.page(), &StartPage::mapRequested, this,
            [this] { importFiles(choose(tr("Import map"), tr("OpenStreetMap (*.osm *.pbf)"))); });
    connect(&start.page(), &StartPage::floorPlanRequested, this, [this] {
        importFiles(choose(tr("Import floor plan"), tr("Floor plans and pictures (*.dxf *.wkt *.png *.jpg *.jpeg)")));
    });
}

void ImportCommands::fillMenu(QMenu& menu) {
    addCommand(menu, tr("&Map (OpenStreetMap)…"), tr("OpenStreetMap (*.osm *.pbf)"), FileKind::Map);
    addCommand(menu, tr("&Floor plan (DXF)…"), tr("Drawings (*.dxf)"), FileKind::Drawing);
    menu.addAction(tr("Floor plan (&WKT)…"), this, [this] { stage_->importShapes({}); });
    addCommand(menu, tr("&Picture to trace…"), tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif)"), FileKind::Picture);
    addCommand(menu, tr("3D m&odel (glTF)…"), tr("Models (*.glb *.gltf)"), FileKind::Model);
    menu.addSeparator();
    addCommand(menu, tr("&Cast (CSV)…"), tr("Spreadsheets, contacts and tasks (*.csv *.txt)"), FileKind::Cast);
    addCommand(menu, tr("Ca&lendar (iCalendar, CSV)…"), tr("Calendars (*.ics *.csv)"), FileKind::Calendar);
    addCommand(menu, tr("&Network (GeNIe, Hugin, Netica, BIF)…"), NetworkTab::fileFilter(), FileKind::Network);
    addCommand(menu, tr("Planning &task (PDDL)…"), tr("Planning tasks (*.pddl)"), FileKind::Task);
    menu.addSeparator();
    menu.addAction(tr("&Any files…"), Qt::CTRL | Qt::Key_I, this, [this] { importFiles(choose(tr("Import"), {})); });
}

void ImportCommands::importFiles(const QStringList& paths) {
    waiting_.clear();
    const bool hasLooseModel =
        std::ranges::any_of(paths, [](const QString& path) { return path.endsWith(".gltf", Qt::CaseInsensitive); });
    for (const QString& path : paths) {
        try {
            const FileKind kind = kindOfFile(path.toStdString());
            // A model's buffers and textures come in with it.
            if (!hasLooseModel || (kind != FileKind::Picture && !path.endsWith(".bin", Qt::CaseInsensitive))) {
                waiting_.emplace(kind, path);
            }
        } catch (const Failure& failure) {
            if (!hasLooseModel || !QFileInfo(path).isDir()) {
                showError(&parts_.window, tr("%1 could not be imported.").arg(QFileInfo(path).fileName()),
                          worded(failure));
            }
        }
    }
    importNext();
}

bool ImportCommands::eventFilter(QObject* target, QEvent* event) {
    const bool isDrag =
        event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove || event->type() == QEvent::Drop;
    if (!isDrag || !target->isWidgetType() || static_cast<QWidget*>(target)->window() != &parts_.window) {
        return false;
    }
    auto* drag = static_cast<QDropEvent*>(event);
    const QStringList paths = filesIn(*drag->mimeData());
    if (paths.isEmpty()) {
        return false;
    }
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (event->type() == QEvent::Drop) {
        // The program that the files came from waits until the drop has returned, so no question may be asked during
        // it.
        QMetaObject::invokeMethod(this, [this, paths] { importFiles(paths); }, Qt::QueuedConnection);
    }
    return true;
}

QStringList ImportCommands::choose(const QString& title, const QString& filter) const {
    return QFileDialog::getOpenFileNames(&parts_.window, title, QFileInfo(parts_.files.suggestedPath({})).path(),
                                         (filter.isEmpty() ? filter : filter + ";;") + tr("All files (*)"));
}

void ImportCommands::addCommand(QMenu& menu, const QString& text, const QString& filter, FileKind kind) {
    menu.addAction(text, this, [this, filter, kind] {
        waiting_.clear();
        for (const QString& path : choose(tr("Import"), filter)) {
            waiting_.emplace(kind, path);
        }
        importNext();
    });
}

void ImportCommands::importNext() {
    while (!waiting_.empty()) {
        const auto [kind, path] = *waiting_.begin();
        if (kind == FileKind::Shapes || kind == FileKind::Positions) {
            importShapes();
            return;
        }
        if (kind == FileKind::Task) {
            importTask();
            continue;
        }
        waiting_.erase(waiting_.begin());
        switch (kind) {
        case FileKind::Map: stage_->importMap(path); return;
        case FileKind::Drawing: stage_->importDrawing(path); return;
        case FileKind::Picture: stage_->importPicture(path); return;
        case FileKind::Model: stage_->importModel(path); return;
        default: importOne(kind, path);
        }
    }
}

void ImportCommands::importOne(FileKind kind, const QString& path) {
    if (kind == FileKind::Scenario) {
        parts_.files.open(path);
        if (!takeAll(waiting_, kind).isEmpty()) {
            parts_.files.report(
                tr("Only one scenario can be open, so only %1 was read.").arg(QFileInfo(path).fileName()));
        }
    } else if (kind == FileKind::Unknown) {
        refuse(path);
    } else if (kind == FileKind::Table) {
        if (const std::optional<FileKind> meant = askKindOfTable(path)) {
            importOne(*meant, path);
        }
    } else if (!stage_->ensureScenario()) {
        waiting_.clear();
    } else if (kind == FileKind::Network) {
        networks_.importFile(path);
    } else {
        kind == FileKind::Cast ? exchange_.importCast(path) : exchange_.importCalendar(path);
    }
}

std::optional<FileKind> ImportCommands::askKindOfTable(const QString& path) const {
    QMessageBox box(QMessageBox::Question, tr("Import"),
                    tr("What does %1 list? Its headings do not tell.").arg(QFileInfo(path).fileName()),
                    QMessageBox::Cancel, &parts_.window);
    box.setTextFormat(Qt::PlainText);
    const std::map<const QAbstractButton*, FileKind> kinds{
        {box.addButton(tr("People"), QMessageBox::YesRole), FileKind::Cast},
        {box.addButton(tr("Appointments"), QMessageBox::NoRole), FileKind::Calendar}};
    box.exec();
    return kinds.contains(box.clickedButton()) ? std::optional(kinds.at(box.clickedButton())) : std::nullopt;
}

/// The largest shape is the floor, and the others are its exits.
void ImportCommands::importShapes() {
    PlanPaths paths{.exits = takeAll(waiting_, FileKind::Shapes),
                    .people = takeAll(waiting_, FileKind::Positions).value(0)};
    if (!paths.exits.isEmpty()) {
        paths.area = std::ranges::max(paths.exits, {}, extentOfShapes);
        paths.exits.removeAll(paths.area);
    }
    stage_->importShapes(paths);
}

void ImportCommands::importTask() {
    QStringList paths = takeAll(waiting_, FileKind::Task);
    try {
        const bool startsWithDomain = isPddlDomain(paths.front().toStdString());
        if (paths.size() == 1) {
            paths << QFileDialog::getOpenFileName(
                &parts_.window,
                startsWithDomain ? tr("Import PDDL: choose the problem") : tr("Import PDDL: choose the domain"),
                QFileInfo(paths.front()).path(), tr("Planning tasks (*.pddl)") + ";;" + tr("All files (*)"));
        }
        if (paths.size() > 2) {
            showError(&parts_.window, tr("The task could not be imported."), tr("Choose one domain and one problem."));
        } else if (!paths.back().isEmpty()) {
            exchange_.importPddl(paths[startsWithDomain ? 0 : 1], paths[startsWithDomain ? 1 : 0]);
        }
    } catch (const Failure& failure) {
        showError(&parts_.window, tr("The task could not be imported."), worded(failure));
    }
}

void ImportCommands::refuse(const QString& path) {
    QStringList names{QFileInfo(path).fileName()};
    for (const QString& other : takeAll(waiting_, FileKind::Unknown)) {
        names << QFileInfo(other).fileName();
    }
    showError(&parts_.window, tr("Troupe cannot read %1.").arg(names.mid(0, 5).join(", ")), adviceOn(path));
}

} // namespace troupe
