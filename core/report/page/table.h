#pragma once

#include "core/report/page/markup.h"

#include <cstdint>
#include <vector>

namespace troupe::reporting {

/// `Numbers` take as little room as they can, and `Figures` are numbers that share the page's width.
enum class Cells : std::uint8_t { Names, Prose, Numbers, Figures };

struct Column {
    std::string heading;
    Cells cells = Cells::Prose;
};

/// A column in which every cell is empty is left out.
class Table {
public:
    explicit Table(std::vector<Column> columns) : columns_(std::move(columns)) {}

    /// One cell for each column.
    void add(std::vector<Markup> cells, std::string_view style = {});

    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    /// Nothing if there are no rows.
    [[nodiscard]] Markup markup() const;

private:
    struct Row {
        std::vector<Markup> cells;
        std::string style;
    };

    std::vector<Column> columns_;
    std::vector<Row> rows_;
};

} // namespace troupe::reporting
