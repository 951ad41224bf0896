#pragma once

#include "core/authoring/network/network_cells.h"
#include "editors/network/node_page.h"

#include <QAbstractTableModel>

namespace troupe {

/// A node's table as a sheet. The first columns name the parents' states, and the rest hold the numbers. A utility has
/// a column for each state of its last parent.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using Change = std::function<void(authoring::Sheet&)>;

    TableModel(NodePage page, QObject* parent);

    [[nodiscard]] const authoring::Sheet& sheet() const { return sheet_; }
    [[nodiscard]] decision::NodeType type() const { return type_; }
    [[nodiscard]] int labelColumns() const { return static_cast<int>(headings_.size() - std::ssize(columnNames_)); }
    /// Leaves out the labels.
    [[nodiscard]] std::vector<authoring::Cell> cellsOf(const QModelIndexList& indices) const;
    /// Counting through the node's table.
    [[nodiscard]] QModelIndex indexOfNumber(std::size_t number) const;
    [[nodiscard]] bool addsUp(std::size_t row) const;
    void change(const QString& description, const Change& change, const QString& run = {});

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Into the current cell. The view knows which others are to get the same.
    void typed(const QModelIndex& index, const QString& text);

private:
    void refresh();
    [[nodiscard]] QString labelAt(const QModelIndex& index) const;
    [[nodiscard]] QVariant numberData(authoring::Cell cell, int role) const;

    NodePage page_;
    decision::NodeType type_ = decision::NodeType::Chance;
    authoring::Sheet sheet_;
    QStringList headings_;
    QStringList columnNames_;
    /// The states of each parent.
    QList<QStringList> parentStates_;
    QStringList parentNames_;
    double largest_ = 1;
};

} // namespace troupe
