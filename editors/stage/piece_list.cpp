#include "editors/stage/piece_list.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/stage/stage_commands.h"

#include <QLineEdit>
#include <QListView>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace troupe {
namespace {

using namespace authoring;

/// Between a row's name and its kind. No name has one.
constexpr QChar kJoint = u'\0';

class RowPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const theme::Colours& colours = theme::colours();
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            fillRounded(*painter, option.rect, colours.selection, 4);
        }
        const QString row = index.data().toString();
        const QRectF box = option.rect.adjusted(6, 0, -6, 0);
        const int taken = drawLine(*painter, box, row.section(kJoint, -1), colours.muted, Qt::AlignRight);
        drawLine(*painter, box.adjusted(0, 0, -taken - 8, 0), row.section(kJoint, 0, 0), colours.text);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {100, 24};
    }
};

} // namespace

QString kindOf(const Piece& piece) {
    switch (piece.kind) {
    case PieceKind::Ground: return PieceList::tr("Ground");
    case PieceKind::Road: return PieceList::tr("Road");
    case PieceKind::Picture: return PieceList::tr("Picture");
    case PieceKind::Crossing: return PieceList::tr("Crossing");
    case PieceKind::Path: return PieceList::tr("Path");
    case PieceKind::Flight: return piece.handle.keyword == "ramp" ? PieceList::tr("Ramp") : PieceList::tr("Stairs");
    case PieceKind::Building: return PieceList::tr("Building");
    case PieceKind::Wall: return PieceList::tr("Wall");
    case PieceKind::Door: return PieceList::tr("Door");
    case PieceKind::Camera: return PieceList::tr("Camera");
    case PieceKind::Measure: return PieceList::tr("Measure");
    case PieceKind::Crowd:
        return piece.handle.keyword == "arrivals" ? PieceList::tr("Arrivals") : PieceList::tr("Cast");
    default: return piece.role.empty() ? PieceList::tr("Place") : toQt(piece.role);
    }
}

PieceList::PieceList(StageBoard& board, QWidget* parent)
    : QWidget(parent), board_(board), filter_(new QLineEdit), view_(new QListView), model_(new QStringListModel(this)) {
    filter_->setPlaceholderText(tr("Find on the stage"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    view_->setObjectName("pieceList");
    view_->setAccessibleName(tr("Everything on the stage"));
    view_->setModel(model_);
    view_->setItemDelegate(new RowPainter(this));
    view_->setUniformItemSizes(true);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->viewport()->setAttribute(Qt::WA_Hover);
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(10, 10, 6, 4);
    column->setSpacing(8);
    column->addWidget(makeAdvice(tr("Nothing is selected. Click on something, or choose it here.")));
    column->addWidget(filter_);
    column->addWidget(view_, 1);
    const auto choose = [this](const QModelIndex& index) {
        if (index.isValid()) {
            emit chosen(Handle(listed_[static_cast<std::size_t>(index.row())]));
        }
    };
    connect(view_, &QListView::clicked, this, choose);
    connect(view_, &QListView::activated, this, choose);
    connect(filter_, &QLineEdit::returnPressed, this, [this, choose] { choose(model_->index(0)); });
    connect(filter_, &QLineEdit::textChanged, this, &PieceList::refill);
    connect(&board, &StageBoard::changed, this, &PieceList::refill);
}

void PieceList::showEvent(QShowEvent* /*event*/) {
    refill();
}

void PieceList::refill() {
    if (!isVisible()) {
        return;
    }
    Pieces pieces = addressesOf(board_.pieces());
    std::ranges::sort(pieces, {}, [](const Piece* each) { return std::pair(each->kind, each->range.begin); });
    const QString words = filter_->text().trimmed();
    QStringList rows;
    listed_.clear();
    for (const Piece* piece : pieces) {
        if (const QString row = toQt(piece->handle.name) + kJoint + kindOf(*piece);
            row.contains(words, Qt::CaseInsensitive)) {
            rows.append(row);
            listed_.push_back(piece->handle);
        }
    }
    if (rows != model_->stringList()) {
        model_->setStringList(rows);
    }
}

} // namespace troupe
