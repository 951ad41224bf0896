#include "editors/stage/stage_bar.h"

#include "editors/common/library_words.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/stage/tool_driver.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QSpinBox>
#include <QToolButton>

namespace troupe {

using namespace authoring;

StageBar::StageBar(StageBoard& board, ToolDriver& driver, QWidget* parent)
    : QFrame(parent), board_(board), driver_(driver), levels_(makeChoiceBox()), roles_(makeChoiceBox()) {
    setObjectName("viewBar");
    setFixedHeight(kPanelHeadingHeight);
    QBoxLayout* row = makeRow(this);
    row->setContentsMargins(8, 0, 6, 0);
    row->setSpacing(6);
    row->addWidget(makeViewSwitch());
    makeLevels();
    addOptions();
    addMeasureChoice();
    row->addStretch(1);
    QAction* snap = addAction(theme::icon("tool-snap", theme::colours().soft),
                              tr("Snap to corners, lines and the grid (hold Ctrl not to)"));
    snap->setCheckable(true);
    snap->setChecked(true);
    connect(snap, &QAction::toggled, this, [&driver](bool on) { driver.bench().snapper.enabled = on; });
    QAction* fit =
        addAction(theme::icon("fit", theme::colours().soft), tr("Show the whole stage (F)"), this, &StageBar::fitAsked);
    for (const auto& [name, action] : {std::pair("snap", snap), std::pair("fitStage", fit)}) {
        QToolButton* button = makeToolButton(action);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    connect(&board, &StageBoard::changed, this, &StageBar::listLevels);
    connect(&driver, &ToolDriver::toolChanged, this, &StageBar::listRoles);
    listRoles();
}

QWidget* StageBar::makeViewSwitch() {
    auto* views = new QButtonGroup(this);
    auto* both = new QWidget;
    QBoxLayout* row = makeRow(both);
    row->setSpacing(2);
    for (const bool inDepth : {false, true}) {
        QPushButton* button = makeButton(inDepth ? tr("3D") : tr("Plan"), "toggle");
        button->setObjectName(inDepth ? "drawIn3d" : "drawInPlan");
        button->setCheckable(true);
        button->setChecked(!inDepth);
        views->addButton(button);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, inDepth] { emit depthChosen(inDepth); });
    }
    return both;
}

void StageBar::makeLevels() {
    levels_->setObjectName("stageLevel");
    levels_->setAccessibleName(tr("Floor"));
    levels_->setToolTip(tr("The floor to draw on"));
    levels_->setMinimumWidth(90);
    layout()->addWidget(levels_);
    connect(levels_, &QComboBox::activated, this, [this](int index) {
        if (levels_->itemData(index).isNull() && index + 1 == levels_->count()) {
            driver_.bench().commands.addLevel();
            return;
        }
        const std::string name = levels_->itemData(index).toString().toStdString();
        board_.setLevel(name);
        board_.select(name.empty() ? StageBoard::Handles() : StageBoard::Handles{{"level", name}});
    });
}

void StageBar::addOptions() {
    roles_->setObjectName("toolRole");
    roles_->setAccessibleName(tr("Role"));
    roles_->setToolTip(tr("The role of what is drawn next"));
    roles_->setMinimumWidth(90);
    layout()->addWidget(roles_);
    connect(roles_, &QComboBox::textActivated, this,
            [this](const QString& role) { driver_.setRole(role.toStdString()); });
    ToolOptions& options = driver_.bench().options;
    const auto addNumber = [this](ToolId tool, const QString& name, const QString& suffix, int value, int most,
                                  const auto& set) {
        auto* box = new QSpinBox;
        box->setAccessibleName(name);
        box->setToolTip(name);
        box->setSuffix(" " + suffix);
        box->setRange(1, most);
        box->setValue(value);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setProperty("look", "option");
        box->hide();
        layout()->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, set);
        connect(&driver_, &ToolDriver::toolChanged, box,
                [this, box, tool] { box->setVisible(driver_.tool() == tool); });
    };
    addNumber(ToolId::Crowd, tr("People to 100 square metres"), tr("per 100 m²"), options.density, 300,
              [&options](int value) { options.density = value; });
    addNumber(ToolId::Crowd, tr("Width of the brush, in metres"), tr("m wide"),
              static_cast<int>(options.brushWidth.value), 200,
              [&options](int value) { options.brushWidth = {static_cast<double>(value)}; });
    addNumber(ToolId::Traffic, tr("Number of vehicles"), tr("at a time"), options.count, 9999,
              [&options](int value) { options.count = value; });
}

void StageBar::addMeasureChoice() {
    QComboBox* kinds = makeChoiceBox();
    kinds->setObjectName("toolMeasure");
    kinds->setAccessibleName(tr("What to measure"));
    kinds->setToolTip(tr("What is measured along the line, or in the area, that is drawn next"));
    for (const auto& [text, kind] : {std::pair(tr("Flow across a line"), MeasureKind::Flow),
                                     std::pair(tr("Density in an area"), MeasureKind::Density),
                                     std::pair(tr("Speed in an area"), MeasureKind::Speed),
                                     std::pair(tr("Occupancy of an area"), MeasureKind::Occupancy),
                                     std::pair(tr("Time to clear an area"), MeasureKind::Clearing)}) {
        kinds->addItem(text, static_cast<int>(kind));
    }
    kinds->hide();
    layout()->addWidget(kinds);
    connect(kinds, &QComboBox::currentIndexChanged, this, [this, kinds] {
        driver_.bench().options.measured = static_cast<MeasureKind>(kinds->currentData().toInt());
        driver_.take(ToolId::Measure);
    });
    connect(&driver_, &ToolDriver::toolChanged, kinds,
            [this, kinds] { kinds->setVisible(driver_.tool() == ToolId::Measure); });
}

void StageBar::listLevels() {
    levels_->clear();
    for (const LevelEntry& level : board_.levels()) {
        levels_->insertItem(0, level.name.empty() ? tr("Ground floor") : toQt(level.name), toQt(level.name));
    }
    levels_->setCurrentIndex(static_cast<int>(&board_.levels().back() - &board_.level()));
    levels_->addItem(tr("Add a floor"));
}

void StageBar::listRoles() {
    const std::string family =
        driver_.tool() == ToolId::Stamp ? "" : Stencil::named(entryOf(driver_.tool()).name).family;
    roles_->setVisible(!family.empty());
    roles_->clear();
    for (const Declared* role : family.empty() ? Declarations() : rolesOfFamily(board_.script(), family)) {
        if (role->home != Home::Core || board_.script().isA(role->name(), "Place")) {
            roles_->addItem(toQt(role->name()));
            roles_->setItemData(roles_->count() - 1, plainToolTip(libraryText(role->about())), Qt::ToolTipRole);
        }
    }
    roles_->setCurrentText(toQt(driver_.bench().options.role));
}

} // namespace troupe
