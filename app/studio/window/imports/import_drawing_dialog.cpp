#include "app/studio/window/imports/import_drawing_dialog.h"

#include "app/studio/window/imports/import_drawing_preview.h"
#include "core/authoring/script.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QTreeWidget>
#include <QWheelEvent>

namespace troupe {
namespace {

/// Scrolling the table must not change the choices that pass under the pointer.
class TableChoice final : public QComboBox {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QIcon swatchOf(LayerKind kind) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    fillRounded(painter, QRectF(6, 6, 20, 20), colourOf(kind), 5);
    return pixmap;
}

/// The ground has no name.
bool hasWalls(const authoring::Script& script, const std::string& level) {
    return std::ranges::any_of(script.all({"wall", "ground"}), [&](const authoring::Declared* each) {
        const Node* on = each->node->clause("level");
        return (each->keyword() == "wall" || each->node->clause("walls") != nullptr) &&
               (on == nullptr ? level.empty() : authoring::mentions(*on, level));
    });
}

} // namespace

ImportDrawingDialog::ImportDrawingDialog(const std::shared_ptr<const Drawing>& drawing, const authoring::Script* open,
                                         QWidget* parent)
    : ImportDrawingDialog(drawing, new DrawingPreview(drawing), parent) {
    setObjectName("importDrawing");
    choices_.kinds = guessKinds(*drawing_);
    QLabel* hint = makeLabel(tr("Say what each layer holds. Click a layer to see its lines."), "muted");
    hint->setWordWrap(true);
    side().addWidget(hint);
    addLayerTable();
    QFormLayout& form = addForm();
    addMeasures(form);
    if (open != nullptr) {
        addDestination(form, *open);
    }
    resize(1120, 660);
    refresh();
}

ImportDrawingDialog::ImportDrawingDialog(const std::shared_ptr<const Drawing>& drawing, DrawingPreview* preview,
                                         QWidget* parent)
    : ImportDialog(toQt(drawing->file), preview, parent), drawing_(drawing), preview_(preview) {}

bool ImportDrawingDialog::addsToScenario() const {
    return adds_ != nullptr && adds_->isChecked();
}

void ImportDrawingDialog::addLayerTable() {
    auto* table = new QTreeWidget;
    table->setObjectName("layerTable");
    table->setAccessibleName(tr("Layers"));
    table->setHeaderLabels({tr("Layer"), tr("Items"), tr("Holds")});
    table->setRootIsDecorated(false);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (std::size_t index = 0; index < drawing_->layers.size(); ++index) {
        const DrawingLayer& layer = drawing_->layers[index];
        const QString name = toQt(layer.name);
        auto* row = new QTreeWidgetItem(
            table, {layer.hidden ? tr("%1 (hidden)").arg(name) : name,
                    locale().toString(static_cast<qulonglong>(layer.strokes.size() + layer.labels.size()))});
        row->setToolTip(0, plainToolTip(name));
        QComboBox* choice = makeKindChoice(index);
        table->setItemWidget(row, 2, choice);
        row->setSizeHint(2, choice->sizeHint() + QSize(0, 4));
        table->setColumnWidth(2, choice->sizeHint().width() + 12);
    }
    connect(table, &QTreeWidget::itemSelectionChanged, this, [this, table] {
        const int row = table->indexOfTopLevelItem(table->selectedItems().value(0));
        preview_->highlight(row < 0 ? std::nullopt : std::optional<std::size_t>(row));
    });
    side().addWidget(table, 1);
}

QComboBox* ImportDrawingDialog::makeKindChoice(std::size_t layer) {
    const QString name = toQt(drawing_->layers[layer].name);
    auto* choice = new TableChoice;
    choice->setObjectName("layer-" + name);
    choice->setAccessibleName(tr("What the layer %1 holds").arg(name));
    // In the order of `LayerKind`.
    for (const QString& text : {tr("Leave out"), tr("Walls"), tr("Doors"), tr("Ground"), tr("Buildings"), tr("Rooms"),
                                tr("Exits"), tr("Props"), tr("Room names")}) {
        choice->addItem(swatchOf(static_cast<LayerKind>(choice->count())), text);
    }
    choice->setCurrentIndex(static_cast<int>(choices_.kinds[layer]));
    connect(choice, &QComboBox::currentIndexChanged, this, [this, layer](int kind) {
        choices_.kinds[layer] = static_cast<LayerKind>(kind);
        refresh();
    });
    return choice;
}

void ImportDrawingDialog::addMeasures(QFormLayout& form) {
    unit_ = new QComboBox;
    // In the order of `DrawingUnit`.
    unit_->addItems({tr("Millimetres"), tr("Centimetres"), tr("Decimetres"), tr("Metres"), tr("Inches"), tr("Feet")});
    addField(form, tr("Drawn in"), unit_, "drawingUnit",
             tr("What one unit of the drawing is. Check it by the size under the preview."));
    connect(unit_, &QComboBox::currentIndexChanged, this, [this](int unit) {
        unitIsChosen_ = true;
        choices_.unit = static_cast<DrawingUnit>(unit);
        refresh();
    });
    QDoubleSpinBox* height = makeLengthField(0.1, 30);
    height->setValue(choices_.wallHeight.value);
    addField(form, tr("Height of walls"), height, "wallHeight",
             tr("In metres. People see over walls that are lower than their eyes."));
    connect(height, &QDoubleSpinBox::valueChanged, this, [this](double metres) {
        choices_.wallHeight = {metres};
        refresh();
    });
}

void ImportDrawingDialog::addDestination(QFormLayout& form, const authoring::Script& open) {
    adds_ = new QCheckBox(tr("Add to the open scenario"));
    addField(form, {}, adds_, "addToScenario", tr("Otherwise the plan becomes a new scenario"));
    auto* level = new QComboBox;
    level->addItem(tr("The ground"), QString());
    for (const authoring::Declared* each : open.all({"level"})) {
        level->addItem(toQt(each->name()), toQt(each->name()));
    }
    level->addItem(tr("A new level above the others"), toQt(open.freshName("Upstairs")));
    // A plan is most likely of the first storey that has no walls yet.
    while (level->currentIndex() + 1 < level->count() &&
           hasWalls(open, level->currentData().toString().toStdString())) {
        level->setCurrentIndex(level->currentIndex() + 1);
    }
    adds_->setChecked(true);
    choices_.level = level->currentData().toString().toStdString();
    addField(form, tr("On level"), level, "drawingLevel", tr("The storey that the plan shows"));
    const auto follow = [this, level] {
        level->setEnabled(addsToScenario());
        choices_.level = addsToScenario() ? level->currentData().toString().toStdString() : "";
        refresh();
    };
    connect(adds_, &QCheckBox::toggled, this, follow);
    connect(level, &QComboBox::currentIndexChanged, this, follow);
}

void ImportDrawingDialog::refresh() {
    Diagnostics warnings = drawing_->warnings;
    if (!unitIsChosen_) {
        choices_.unit = guessUnit(*drawing_, choices_.kinds, warnings);
        const QSignalBlocker quiet(unit_);
        unit_->setCurrentIndex(static_cast<int>(choices_.unit));
    }
    beginWork();
    using Outcome = std::pair<std::shared_ptr<const DrawnStage>, QString>;
    const auto work = [drawing = drawing_, choices = choices_](const auto& /*isWanted*/) {
        try {
            return Outcome(std::make_shared<const DrawnStage>(stageOf(*drawing, choices)), {});
        } catch (const std::exception& problem) {
            return Outcome(nullptr, causeOf(problem));
        }
    };
    job_.start(work, [this, warnings](const Outcome& outcome) {
        stage_ = outcome.first;
        preview_->display(stage_, choices_.unit);
        if (!stage_) {
            showProblem(outcome.second);
            return;
        }
        Diagnostics all = warnings;
        all.insert(all.end(), stage_->warnings.begin(), stage_->warnings.end());
        showResult(summary(), all);
    });
}

QString ImportDrawingDialog::summary() const {
    const Layout& layout = stage_->layout;
    const Point size = stage_->bounds.size();
    const auto exits = static_cast<std::size_t>(std::ranges::count(layout.places, "Exit", &Place::role));
    QStringList parts{tr("%1 m by %2 m").arg(locale().toString(size.x, 'f', 1), locale().toString(size.y, 'f', 1))};
    for (const auto& [text, count] : {std::pair(tr("Walls: %1"), layout.walls.size()),
                                      {tr("Doors: %1"), layout.doors.size()},
                                      {tr("Rooms: %1"), layout.places.size() - exits},
                                      {tr("Exits: %1"), exits},
                                      {tr("Buildings: %1"), layout.buildings.size()},
                                      {tr("Props: %1"), layout.props.size()}}) {
        if (count > 0) {
            parts << text.arg(count);
        }
    }
    return parts.join("  ·  ");
}

} // namespace troupe
