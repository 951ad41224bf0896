#include "editors/stage/piece_inspector.h"

#include "editors/common/flow_layout.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_form.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/field_controls.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/stage/piece_list.h"
#include "editors/stage/piece_measures.h"
#include "editors/stage/piece_width.h"
#include "editors/stage/tool_driver.h"

#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace troupe {
namespace {

using namespace authoring;

constexpr int kWidth = 330;

QWidget* makeWidthCommand(StageBoard& board, const Handle& piece) {
    const PieceWidth width(board, piece);
    QPushButton* command =
        makeCommand(PieceInspector::tr("Make the width a setting"), "", [width] { width.makeSetting(); });
    command->setObjectName("pieceWidthSetting");
    command->setToolTip(PieceInspector::tr("It gets a slider beside the stage, and a study can vary it."));
    const auto display = [command, width] { command->setEnabled(width.canBecomeSetting()); };
    QObject::connect(&board, &StageBoard::changed, command, display);
    display();
    return command;
}

} // namespace

PieceInspector::PieceInspector(StageBoard& board, ToolDriver& driver, QWidget* parent)
    : QFrame(parent),
      board_(board),
      driver_(driver),
      list_(new PieceList(board)),
      page_(new KeyedColumn(
          board.session(), [this] { return pageKeys(); }, [this](const QString&) { return makePage(); })) {
    setFixedWidth(kWidth);
    QScrollArea* scroller = makePageScroller(page_);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->widget()->layout()->setContentsMargins(12, 10, 8, 12);
    scroller->hide();
    QBoxLayout* column = makeColumn(this);
    column->addWidget(list_);
    column->addWidget(scroller);
    connect(list_, &PieceList::chosen, this, &PieceInspector::chosen);
    connect(&board, &StageBoard::selectionChanged, this, [this, scroller] {
        page_->refresh();
        list_->setVisible(board_.selection().empty());
        scroller->setVisible(!board_.selection().empty());
    });
}

void PieceInspector::offerToRename() {
    // That of the last selection may linger, hidden.
    for (QWidget* heading : page_->findChildren<QWidget*>("pieceHeading")) {
        troupe::offerToRename(*heading);
    }
}

QStringList PieceInspector::pageKeys() const {
    const StageBoard::Handles& selection = board_.selection();
    if (selection.empty()) {
        return {};
    }
    return {selection.size() == 1 ? toQt(selection.front().keyword + " " + selection.front().name)
                                  : QString::number(selection.size())};
}

QWidget* PieceInspector::makePage() {
    QWidget* page = makeForm();
    page->layout()->addWidget(makeHeading());
    const bool isOne = board_.selection().size() == 1;
    if (isOne) {
        page->layout()->addWidget(makeProblemLabel(board_.session(), board_.selection().front()));
    }
    if (const Pieces pieces = board_.selected();
        std::ranges::any_of(pieces, [](const Piece* each) { return !each->figures.empty() && !each->computed; })) {
        page->layout()->addWidget(new PieceMeasures(driver_.bench()));
    }
    page->layout()->addWidget(makeCommands());
    if (isOne) {
        page->layout()->addWidget(makeDeclarationForm(board_.session(), board_.selection().front()));
    }
    return page;
}

QWidget* PieceInspector::makeHeading() {
    if (board_.selection().size() > 1) {
        return makeLabel(tr("Selected: %1").arg(board_.selection().size()), "title");
    }
    const Handle handle = board_.selection().front();
    const Piece* piece = board_.find(handle);
    QWidget* name =
        makeNameField(board_.session(), handle, [this](const Handle& renamed) { board_.select({renamed}); });
    QWidget* heading = makeStrip({name, makeLabel(piece == nullptr ? tr("Floor") : kindOf(*piece), "muted")}, 0);
    heading->setObjectName("pieceHeading");
    return heading;
}

QWidget* PieceInspector::makeCommands() {
    auto* commands = new QWidget;
    auto* flow = new FlowLayout(commands);
    const Pieces pieces = board_.selected();
    if (pieces.size() == 1 && pieces.front()->kind == PieceKind::Picture) {
        flow->addWidget(makeCommand(tr("Set the scale"), "primary", [this] { driver_.take(ToolId::Scale); }));
    }
    if (pieces.size() == 1 && pieces.front()->kind == PieceKind::Measure) {
        flow->addWidget(
            makeCommand(tr("Show its chart"), "primary", [this] { emit chartAsked(board_.selection().front()); }));
    }
    if (std::ranges::any_of(pieces, [](const Piece* each) { return !each->figures.empty(); })) {
        auto* turn = new QLineEdit;
        turn->setObjectName("pieceTurn");
        turn->setPlaceholderText(tr("Turn by…"));
        turn->setAccessibleName(tr("Turn by"));
        turn->setToolTip(tr("Degrees anticlockwise. Press Enter."));
        turn->setFixedWidth(turn->fontMetrics().horizontalAdvance(turn->placeholderText()) + 24);
        connect(turn, &QLineEdit::returnPressed, this, [this, turn] {
            if (const std::optional<TypedMeasure> angle = readMeasure("1 @ " + turn->text())) {
                turn->clear();
                driver_.bench().commands.turnSelection(fromDegrees(angle->second));
            } else {
                driver_.bench().explain(tr("Type an angle in degrees, such as 30."));
            }
        });
        flow->addWidget(turn);
    }
    if (!pieces.empty()) {
        flow->addWidget(makeCommand(tr("Duplicate"), "", [this] { driver_.duplicate(); }));
    }
    flow->addWidget(makeCommand(tr("Delete"), "", [this] { emit deletionAsked(); }));
    if (pieces.size() == 1 && (pieces.front()->kind == PieceKind::Door || pieces.front()->kind == PieceKind::Flight)) {
        flow->addWidget(makeWidthCommand(board_, pieces.front()->handle));
    }
    return commands;
}

} // namespace troupe
