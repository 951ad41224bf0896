#include "app/studio/window/study/study_table.h"

#include "editors/common/wording.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <numeric>

namespace troupe {
namespace {

constexpr int kRowHeight = 24;
constexpr int kWidestColumn = 320;
constexpr int kRoomToGrow = 12;
constexpr int kAroundHeading = 24;
constexpr int kRowsThatSizeAColumn = 40;

} // namespace

void StudySheetModel::setSheet(StudySheet sheet) {
    beginResetModel();
    sheet_ = std::move(sheet);
    putInOrder();
    endResetModel();
}

int StudySheetModel::rowWith(std::size_t identity) const {
    const auto found =
        std::ranges::find_if(order_, [&](std::size_t line) { return sheet_.identity(line) == identity; });
    return found == order_.end() ? -1 : static_cast<int>(found - order_.begin());
}

int StudySheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int StudySheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(sheet_.columns.size());
}

QVariant StudySheetModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const StudySheet::Column& column = sheet_.columns[static_cast<std::size_t>(index.column())];
    const std::size_t line = lineAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return column.text(line);
    case Qt::ToolTipRole: return column.alignment == Qt::AlignLeft ? plainToolTip(column.text(line)) : QString();
    case Qt::TextAlignmentRole: return static_cast<int>(column.alignment | Qt::AlignVCenter);
    case Qt::ForegroundRole: return sheet_.ink(line).isValid() ? QVariant(sheet_.ink(line)) : QVariant();
    default: return {};
    }
}

QVariant StudySheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const StudySheet::Column& column = sheet_.columns[static_cast<std::size_t>(section)];
    switch (role) {
    case Qt::DisplayRole: return column.heading;
    case Qt::ToolTipRole: return plainToolTip(column.tip.isEmpty() ? column.heading : column.tip);
    case Qt::TextAlignmentRole: return static_cast<int>(column.alignment | Qt::AlignVCenter);
    default: return {};
    }
}

void StudySheetModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sortedBy_ = column;
    direction_ = order;
    putInOrder();
    endResetModel();
}

void StudySheetModel::putInOrder() {
    order_.resize(sheet_.lineCount);
    std::iota(order_.begin(), order_.end(), std::size_t{0});
    if (sortedBy_ < 0 || sortedBy_ >= columnCount()) {
        return;
    }
    const StudySheet::Column& column = sheet_.columns[static_cast<std::size_t>(sortedBy_)];
    std::vector<std::pair<bool, double>> keys(order_.size());
    std::ranges::transform(order_, keys.begin(), [&](std::size_t line) {
        const std::optional<double> key = column.key(line);
        return std::pair(!key, key.value_or(0) * (direction_ == Qt::AscendingOrder ? 1 : -1));
    });
    std::ranges::stable_sort(order_, {}, [&](std::size_t line) { return keys[line]; });
}

StudyTable::StudyTable(QWidget* parent) : QTableView(parent), model_(new StudySheetModel(this)) {
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(kRowHeight);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(kRowsThatSizeAColumn);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(model_, &QAbstractItemModel::modelReset, this, &StudyTable::reselect);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &QTableView::scrollToTop);
    connect(this, &QTableView::doubleClicked, this, &StudyTable::activateSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& chosen) {
        selected_ = chosen.isEmpty() ? std::nullopt
                                     : std::optional(model_->sheet().identity(model_->lineAt(chosen.front().top())));
        emit selectedRunChanged();
    });
}

void StudyTable::display(StudySheet sheet) {
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const bool wasEmpty = model_->rowCount() == 0;
    QStringList headings;
    for (const StudySheet::Column& column : sheet.columns) {
        headings << column.heading;
    }
    if (sheet.columns.empty()) {
        selected_.reset();
    }
    model_->setSheet(std::move(sheet));
    if (std::exchange(headings_, headings) != headings || wasEmpty) {
        fitColumns();
    }
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
    emit selectedRunChanged();
}

void StudyTable::selectLineWith(std::size_t identity) {
    selected_ = identity;
    reselect();
    scrollTo(currentIndex());
}

void StudyTable::scrollToLineWith(std::size_t identity) {
    scrollTo(model_->index(model_->rowWith(identity), 0), PositionAtCenter);
}

std::optional<std::size_t> StudyTable::selectedRun() const {
    const QItemSelection chosen = selectionModel()->selection();
    return chosen.isEmpty() ? std::nullopt : model_->sheet().run(model_->lineAt(chosen.front().top()));
}

/// Enter opens the run, and Space sorts by the column of the cell that has the keyboard.
void StudyTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activateSelection();
    } else if (event->key() == Qt::Key_Space && currentIndex().isValid()) {
        const int column = currentIndex().column();
        const bool rises = horizontalHeader()->sortIndicatorSection() == column &&
                           horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(column, rises ? Qt::DescendingOrder : Qt::AscendingOrder);
        setCurrentIndex(model_->index(0, column));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void StudyTable::activateSelection() {
    if (const std::optional<std::size_t> run = selectedRun()) {
        emit runActivated(*run);
    }
}

void StudyTable::reselect() {
    if (const int row = selected_ ? model_->rowWith(*selected_) : -1; row >= 0) {
        setAutoScroll(false);
        setCurrentIndex(model_->index(row, 0));
        setAutoScroll(true);
    }
}

void StudyTable::fitColumns() {
    for (int column = 0; column < model_->columnCount(); ++column) {
        const int heading = fontMetrics().horizontalAdvance(headings_[column]) + kAroundHeading;
        const int needed = std::max(sizeHintForColumn(column) + kRoomToGrow, heading);
        setColumnWidth(column, std::min(needed, kWidestColumn));
    }
}

} // namespace troupe
