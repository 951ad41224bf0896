#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a spreadsheet does to the numbers of a table. What cannot be done throws `Failure`.

namespace troupe::authoring {

/// Reads "0.25", "0,25", "25%", "1/4" and "2.5e-1".
std::optional<double> readCell(std::string_view text);

struct Cell {
    std::size_t row = 0;
    std::size_t column = 0;

    friend auto operator<=>(Cell, Cell) = default;
};

/// A node's table as it is laid out for editing.
struct Sheet {
    std::vector<double> numbers;
    std::size_t columns = 1;
    /// As opposed to utilities.
    bool holdsChances = true;

    [[nodiscard]] std::size_t rows() const { return columns == 0 ? 0 : numbers.size() / columns; }
    [[nodiscard]] double at(Cell cell) const { return numbers[cell.row * columns + cell.column]; }
    [[nodiscard]] double& at(Cell cell) { return numbers[cell.row * columns + cell.column]; }
    [[nodiscard]] double sumOf(std::size_t row) const;

    /// Sets all of the cells. Where that is one of only two chances in a row, the other takes the rest.
    void type(const std::vector<Cell>& cells, std::string_view text);
    /// Sets one cell. Where they are chances, the others of its row share the rest in their present proportions.
    void slide(Cell cell, double number);
    /// Takes rows on lines, with tabs, semicolons or spaces between the numbers. Leading columns and a first line that
    /// hold no numbers are labels, and are passed over. The block is repeated if it fills the selection evenly.
    void paste(const std::vector<Cell>& selection, std::string_view text);
    /// Scales each row that has one of the cells, so that it adds up to 1.
    void normalise(const std::vector<Cell>& cells);
    /// Shares among the cells whatever the others of their row lack of 1.
    void complement(const std::vector<Cell>& cells);
    /// The block that encloses the cells, with tabs and lines.
    [[nodiscard]] std::string copy(const std::vector<Cell>& cells, char decimalPoint = '.') const;

    friend bool operator==(const Sheet&, const Sheet&) = default;
};

} // namespace troupe::authoring
