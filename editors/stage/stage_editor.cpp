#include "editors/stage/stage_editor.h"

#include "editors/common/mnemonic.h"
#include "editors/common/notice_bar.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/form_parts.h"
#include "editors/playback/workspace.h"
#include "editors/sentence/stage_picker.h"
#include "editors/stage/piece_inspector.h"
#include "editors/stage/plan_view.h"
#include "editors/stage/stage_bar.h"
#include "editors/stage/tool_driver.h"
#include "editors/stage/tool_palette.h"

#include <QInputDialog>
#include <QMenu>
#include <QStackedWidget>
#include <QStyle>

namespace troupe {

using namespace authoring;

StageEditor::StageEditor(Workspace& workspace, DepthMaker makeDepthView, QWidget* parent)
    : QWidget(parent),
      makeDepthView_(std::move(makeDepthView)),
      picker_(new StagePicker(this)),
      session_(new FormSession(workspace.document, workspace.simulator, *picker_, this)),
      board_(new StageBoard(*session_, workspace.simulator, this)),
      driver_(new ToolDriver(*board_, *picker_, this)),
      plan_(new PlanView(*board_, *driver_, workspace.playback)),
      inspector_(new PieceInspector(*board_, *driver_)),
      views_(new QStackedWidget),
      notice_(new NoticeBar),
      advice_(makeAdvice({})),
      position_(makeLabel({}, "muted")) {
    setObjectName("stageEditor");
    auto* palette = new ToolPalette(*board_, *driver_);
    QBoxLayout* row = makeRow(this);
    row->addWidget(palette);
    row->addWidget(makeMiddle(), 1);
    row->addWidget(inspector_);
    setFocusProxy(plan_);
    connectDriver();
    connect(palette, &ToolPalette::chosen, this, qOverload<>(&QWidget::setFocus));
    connect(inspector_, &PieceInspector::chosen, this, &StageEditor::reveal);
    connect(inspector_, &PieceInspector::deletionAsked, this, &StageEditor::deleteSelection);
    connect(inspector_, &PieceInspector::chartAsked, this, &StageEditor::chartAsked);
    connect(session_, &FormSession::refused, this,
            [this](const QString& reason) { notice_->post(reason, {{tr("OK")}}); });
    connect(session_, &FormSession::replaced, this, [this] { needsFit_ = true; });
    connect(board_, &StageBoard::edited, notice_, &QWidget::hide);
    connect(board_, &StageBoard::selectionChanged, notice_, &QWidget::hide);
    connect(board_, &StageBoard::selectionChanged, this, &StageEditor::showAdvice);
    connect(board_, &StageBoard::changed, this, [this] {
        if (std::exchange(needsFit_, false)) {
            plan_->fit();
        }
        showAdvice();
    });
    connect(picker_, &StagePicker::promptChanged, this, [this](const QString& prompt) {
        prompt_ = prompt;
        showAdvice();
    });
}

bool StageEditor::edits(const Handle& declaration) {
    const std::optional<PieceKind> kind = pieceKindOf(declaration.keyword);
    return declaration.keyword == "level" || (kind && *kind < PieceKind::Actor);
}

void StageEditor::reveal(const Handle& declaration) {
    if (const Piece* piece = board_->find(declaration)) {
        board_->setLevel(board_->shows(*piece) ? std::string(board_->level().name) : piece->level);
        plan_->reveal(board_->find(declaration)->bounds());
    } else if (declaration.keyword == "level") {
        board_->setLevel(declaration.name);
    }
    driver_->take(ToolId::Select);
    board_->select({declaration});
    setFocus();
}

void StageEditor::takeMeasureTool() {
    driver_->take(ToolId::Measure);
    setFocus();
}

void StageEditor::showEvent(QShowEvent* /*event*/) {
    session_->setShown(true);
}

void StageEditor::hideEvent(QHideEvent* /*event*/) {
    session_->setShown(false);
}

QWidget* StageEditor::makeMiddle() {
    auto* bar = new StageBar(*board_, *driver_);
    connect(bar, &StageBar::depthChosen, this, &StageEditor::setInDepth);
    connect(bar, &StageBar::fitAsked, plan_, &PlanView::fit);
    connect(bar, &StageBar::fitAsked, this, &StageEditor::fitAsked);
    views_->addWidget(plan_);
    auto* middle = new QWidget;
    QBoxLayout* column = makeColumn(middle);
    column->addWidget(bar);
    column->addWidget(notice_);
    column->addWidget(views_, 1);
    column->addWidget(makeFooter());
    return middle;
}

QWidget* StageEditor::makeFooter() {
    advice_->setObjectName("stageAdvice");
    // Two lines, so that the plan keeps its size whatever is said.
    advice_->setFixedHeight(34);
    advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    position_->setFixedWidth(130);
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* footer = new QFrame;
    footer->setObjectName("storyFooter");
    QBoxLayout* row = makeRow(footer);
    row->setContentsMargins(10, 2, 10, 2);
    row->addWidget(advice_, 1);
    row->addWidget(position_);
    return footer;
}

void StageEditor::connectDriver() {
    driver_->bench().popUp = [this](QMenu* menu) {
        menu->setParent(this, menu->windowFlags());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(QCursor::pos());
    };
    connect(driver_, &ToolDriver::toolChanged, this, [this] {
        explanation_.clear();
        showAdvice();
    });
    connect(driver_, &ToolDriver::deletionAsked, this, &StageEditor::deleteSelection);
    connect(driver_, &ToolDriver::renamingAsked, inspector_, &PieceInspector::offerToRename);
    connect(driver_, &ToolDriver::menuAsked, this, &StageEditor::showMenu);
    connect(driver_, &ToolDriver::measured, this, &StageEditor::takeMeasurement);
    connect(driver_, &ToolDriver::explained, this, [this](const QString& news) {
        explanation_ = news;
        showAdvice();
    });
    connect(board_, &StageBoard::edited, this, [this] { explanation_.clear(); });
    connect(driver_, &ToolDriver::pointerMoved, this, [this] {
        const std::optional<Point> point = driver_->point();
        position_->setText(point ? wordLength(onGrid(*point, {0.1}).x) + "; " + wordLength(onGrid(*point, {0.1}).y)
                                 : QString());
    });
}

void StageEditor::setInDepth(bool inDepth) {
    if (inDepth && views_->count() == 1) {
        views_->addWidget(makeDepthView_(*board_, *driver_));
    }
    views_->setCurrentIndex(inDepth ? 1 : 0);
    setFocusProxy(views_->currentWidget());
    setFocus();
}

void StageEditor::say(const QString& news, const char* look) {
    advice_->setText(news);
    advice_->setProperty("look", look);
    advice_->style()->polish(advice_);
}

void StageEditor::showAdvice() {
    const auto error = std::ranges::find_if(board_->faults(), [this](const auto& each) {
        return each.second.severity == Severity::Error || std::ranges::count(board_->selection(), each.first) > 0;
    });
    if (!prompt_.isEmpty()) {
        say(prompt_, "label");
    } else if (!explanation_.isEmpty()) {
        say(explanation_, "problem");
    } else if (error != board_->faults().end()) {
        say(toQt(error->first.name) + ": " + asSentence(error->second.message), "problem");
    } else if (driver_->tool() == ToolId::Select && !board_->unreached().empty()) {
        say(tr("Nobody can walk to the red parts. Give them a door, stairs or ground that joins them to the rest."),
            "problem");
    } else {
        say(entryOf(driver_->tool()).advice(), "muted");
    }
}

void StageEditor::deleteSelection() {
    const StageBoard::Handles going = driver_->bench().commands.selectionWithAttached();
    const auto erase = [this, going] { deleteDeclarations(*session_, *notice_, going); };
    const StageBoard::Handles stranded = handlesOf(standingOn(board_->pieces(), board_->selectedWithAttached()));
    if (!stranded.empty()) {
        notice_->post(tr("These stand on %1: %2.").arg(namesOf(board_->selection()), namesOf(stranded)),
                      {{FormSession::tr("Delete anyway"), erase}, {FormSession::tr("Keep")}});
    } else if (!going.empty()) {
        erase();
    }
}

void StageEditor::showMenu(QPoint global, const std::vector<Handle>& here) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const StageCommands commands = driver_->bench().commands;
    if (!board_->selection().empty()) {
        menu->addAction(tr("Turn left"), Qt::CTRL | Qt::Key_Left, this,
                        [commands] { commands.turnSelection(fromDegrees(15)); });
        menu->addAction(tr("Turn right"), Qt::CTRL | Qt::Key_Right, this,
                        [commands] { commands.turnSelection(fromDegrees(-15)); });
        menu->addAction(tr("Turn a quarter"), this, [commands] { commands.turnSelection(fromDegrees(90)); });
        menu->addSeparator();
        menu->addAction(tr("Rename"), Qt::Key_F2, inspector_, &PieceInspector::offerToRename)
            ->setEnabled(board_->selection().size() == 1);
        menu->addAction(tr("Duplicate"), Qt::CTRL | Qt::Key_D, driver_, &ToolDriver::duplicate);
        menu->addAction(tr("Delete"), Qt::Key_Delete, this, &StageEditor::deleteSelection);
        menu->addAction(tr("Copy"), QKeySequence::Copy, this, [commands] { commands.copy(); });
    }
    menu->addAction(tr("Paste here"), QKeySequence::Paste, this,
                    [commands, where = driver_->point()] { commands.paste(where, {0.5}); });
    menu->addSeparator();
    for (const Handle& piece : here.size() > 1 ? here : std::vector<Handle>()) {
        menu->addAction(tr("Select %1").arg(withoutMnemonic(toQt(piece.name))), this,
                        [this, piece] { board_->select({piece}); });
    }
    menu->popup(global);
}

void StageEditor::takeMeasurement(Point from, Point to) {
    const double drawn = length(to - from);
    if (driver_->tool() != ToolId::Scale) {
        say(tr("That is %1: %2 east and %3 north.")
                .arg(wordLength(drawn), wordLength(to.x - from.x), wordLength(to.y - from.y)),
            "label");
        return;
    }
    driver_->take(ToolId::Select);
    const QString typed = QInputDialog::getText(this, tr("Set the scale"), tr("How long is that really?"),
                                                QLineEdit::Normal, wordLength(drawn));
    const std::optional<Metres> real = readLength(typed);
    const Pieces pictures = board_->selected();
    if (!real || real->value <= 0 || pictures.size() != 1) {
        say(tr("The scale is as it was. It takes a length, such as 12 m."), "problem");
        return;
    }
    driver_->bench().commands.scalePicture(*pictures.front(), from, real->value / drawn);
    plan_->fit();
}

} // namespace troupe
