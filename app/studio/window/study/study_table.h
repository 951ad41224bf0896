#pragma once

#include "app/studio/window/study/study_digest.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace troupe {

/// What a table shows. Its lines count from 0, in the order of the study.
struct StudySheet {
    struct Column {
        QString heading;
        QString tip;
        std::function<QString(std::size_t line)> text;
        /// What it is sorted by. Lines that have nothing come last.
        std::function<std::optional<double>(std::size_t line)> key;
        Qt::Alignment alignment = Qt::AlignRight;
    };

    std::size_t lineCount = 0;
    std::vector<Column> columns;
    /// What stays the same of a line while the study grows.
    std::function<std::size_t(std::size_t line)> identity;
    /// The run that stands for it, if any.
    std::function<std::optional<std::size_t>(std::size_t line)> run;
    /// Not valid for the usual one.
    std::function<QColor(std::size_t line)> ink;
};

/// Words a cell only when it is looked at, so its cost does not grow with the study.
class StudySheetModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// It stays sorted by the same column.
    void setSheet(StudySheet sheet);
    [[nodiscard]] const StudySheet& sheet() const { return sheet_; }
    [[nodiscard]] std::size_t lineAt(int row) const { return order_[static_cast<std::size_t>(row)]; }
    /// Negative if there is none.
    [[nodiscard]] int rowWith(std::size_t identity) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void putInOrder();

    StudySheet sheet_;
    std::vector<std::size_t> order_;
    int sortedBy_ = -1;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

/// Keeps its selection, order and place as the results come in.
class StudyTable : public QTableView {
    Q_OBJECT

public:
    explicit StudyTable(QWidget* parent = nullptr);

    void display(StudySheet sheet);
    void selectLineWith(std::size_t identity);
    void scrollToLineWith(std::size_t identity);
    [[nodiscard]] std::optional<std::size_t> selectedRun() const;

signals:
    void selectedRunChanged();
    void runActivated(std::size_t row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void activateSelection();
    void reselect();
    void fitColumns();

    StudySheetModel* model_;
    std::optional<std::size_t> selected_;
    /// Those that the columns were last fitted to.
    QStringList headings_;
};

} // namespace troupe
