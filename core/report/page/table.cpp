#include "core/report/page/table.h"

#include <algorithm>
#include <array>

namespace troupe::reporting {
namespace {

std::string_view styleOf(Cells cells) {
    constexpr std::array kStyles{"name", "", "number tight", "number"};
    return kStyles[static_cast<std::size_t>(cells)];
}

} // namespace

void Table::add(std::vector<Markup> cells, std::string_view style) {
    cells.resize(columns_.size());
    rows_.push_back({std::move(cells), std::string(style)});
}

Markup Table::markup() const {
    Markup headings;
    std::vector<Markup> lines(rows_.size());
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        if (std::ranges::all_of(rows_, [&](const Row& row) { return row.cells[column].empty(); })) {
            continue;
        }
        const std::string_view style = styleOf(columns_[column].cells);
        headings += element("th", {{"scope", "col"}, {"class", style}}, columns_[column].heading);
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            lines[row] += styled("td", style, rows_[row].cells[column]);
        }
    }
    Markup body;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        body += styled("tr", rows_[row].style, lines[row]) + "\n";
    }
    const Markup table = element("table", element("thead", element("tr", headings)) + element("tbody", body));
    return rows_.empty() ? Markup() : styled("div", "scrolls", table);
}

} // namespace troupe::reporting
