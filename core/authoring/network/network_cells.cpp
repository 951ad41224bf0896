#include "core/authoring/network/network_cells.h"

#include "core/authoring/network/network_messages.h"
#include "core/authoring/network/network_tables.h"
#include "core/base/diagnostic.h"
#include "core/base/trimming.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

namespace troupe::authoring {
namespace {

using Words = std::vector<std::string_view>;

/// The most that the language reads.
constexpr double kLargest = 1e18;

void replaceAll(std::string& text, std::string_view from, char to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
        text[at] = to;
        text.erase(at + 1, from.size() - 1);
    }
}

std::optional<double> readDecimal(std::string text, std::string_view exponent) {
    // Of "1.234,5" and "1,234.5", the later mark is the decimal one.
    if (text.find(',') != std::string::npos && text.find('.') != std::string::npos) {
        std::erase(text, text.rfind(',') < text.rfind('.') ? ',' : '.');
    }
    std::ranges::replace(text, ',', '.');
    text.append(exponent);
    const char* const end = text.data() + text.size();
    double number = 0;
    const auto [stop, error] = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, number);
    return error == std::errc() && stop == end && std::abs(number) <= kLargest ? std::optional(number) : std::nullopt;
}

Words split(std::string_view text, char separator) {
    Words words;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        words.push_back(withoutOuter(text.substr(start, end - start)));
        start = end + 1;
    }
    return words;
}

/// A comma that stands between digits is a decimal one, unless the line has decimal points.
Words cellsOfLine(std::string_view line) {
    const auto has = [line](std::string_view mark) { return line.find(mark) != std::string_view::npos; };
    if (has("\t") || has(";")) {
        return split(line, has("\t") ? '\t' : ';');
    }
    if (has(", ") || (has(",") && has("."))) {
        return split(line, ',');
    }
    Words words = readCell(line) ? Words{line} : split(line, ' ');
    std::erase(words, std::string_view());
    return words;
}

bool isNumber(std::string_view word) {
    return readCell(word).has_value();
}

std::vector<Words> blockOf(std::string_view text) {
    std::vector<Words> block;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty()) {
            block.push_back(cellsOfLine(line));
        }
    }
    if (block.size() > 1 && std::ranges::none_of(block.front(), isNumber)) {
        block.erase(block.begin());
    }
    const auto beginsWithLabel = [](const Words& row) { return row.size() > 1 && !isNumber(row.front()); };
    while (!block.empty() && std::ranges::all_of(block, beginsWithLabel)) {
        std::ranges::for_each(block, [](Words& row) { row.erase(row.begin()); });
    }
    return block;
}

double numberFor(const Sheet& sheet, std::string_view text) {
    const std::optional<double> number = readCell(text);
    if (!number) {
        throw Failure({}, messages::kCellNotANumber(text));
    }
    if (sheet.holdsChances && *number < 0) {
        throw Failure({}, messages::kCellNegative(text));
    }
    return *number;
}

std::map<std::size_t, std::vector<Cell>> byRow(const std::vector<Cell>& cells) {
    std::map<std::size_t, std::vector<Cell>> rows;
    for (const Cell cell : cells) {
        rows[cell.row].push_back(cell);
    }
    return rows;
}

/// The first and the last cell of the block that encloses them.
std::pair<Cell, Cell> cornersOf(const std::vector<Cell>& cells) {
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
    return {Cell{top.row, left.column}, Cell{bottom.row, right.column}};
}

} // namespace

std::optional<double> readCell(std::string_view text) {
    std::string plain(withoutOuter(text));
    replaceAll(plain, "\u2212", '-');
    replaceAll(plain, "\u00a0", ' ');
    replaceAll(plain, "\u202f", ' ');
    if (plain.ends_with('%')) {
        plain.pop_back();
        // Dividing by 100 would leave dust in the last digits.
        return readDecimal(std::string(withoutOuter(plain)), "e-2");
    }
    const std::size_t stroke = plain.find('/');
    if (stroke == std::string::npos) {
        return readDecimal(plain, {});
    }
    const std::optional<double> above = readDecimal(plain.substr(0, stroke), {});
    const std::optional<double> below = readDecimal(plain.substr(stroke + 1), {});
    return above && below && std::abs(*above / *below) <= kLargest ? std::optional(roundedCell(*above / *below))
                                                                   : std::nullopt;
}

double Sheet::sumOf(std::size_t row) const {
    double sum = 0;
    for (std::size_t column = 0; column < columns; ++column) {
        sum += at({row, column});
    }
    return sum;
}

void Sheet::type(const std::vector<Cell>& cells, std::string_view text) {
    const double number = numberFor(*this, text);
    for (const auto& [row, chosen] : byRow(cells)) {
        std::ranges::for_each(chosen, [&](Cell cell) { at(cell) = number; });
        if (holdsChances && columns == 2 && chosen.size() == 1 && number <= 1) {
            constexpr double kScale = 1e12;
            at({row, 1 - chosen.front().column}) = std::round((1 - number) * kScale) / kScale;
        }
    }
}

void Sheet::slide(Cell cell, double number) {
    at(cell) = 0;
    const double others = sumOf(cell.row);
    for (std::size_t column = 0; holdsChances && columns > 1 && column < columns; ++column) {
        const double share = others > 0 ? at({cell.row, column}) / others : 1 / static_cast<double>(columns - 1);
        at({cell.row, column}) = roundedCell(share * (1 - number));
    }
    at(cell) = number;
}

void Sheet::paste(const std::vector<Cell>& selection, std::string_view text) {
    const std::vector<Words> block = blockOf(text);
    if (block.empty() || selection.empty()) {
        return;
    }
    const auto [first, last] = cornersOf(selection);
    const std::size_t width = std::ranges::max(block, {}, &Words::size).size();
    if (block.size() == 1 && width == 1) {
        type(selection, block.front().front());
        return;
    }
    if (first.row + block.size() > rows() || first.column + width > columns) {
        throw Failure({}, messages::kCellsDoNotFit(block.size(), width, rows() - first.row, columns - first.column));
    }
    const auto reach = [](std::size_t selected, std::size_t given) { return selected % given == 0 ? selected : given; };
    for (std::size_t row = 0; row < reach(last.row - first.row + 1, block.size()); ++row) {
        const Words& words = block[row % block.size()];
        for (std::size_t column = 0; column < reach(last.column - first.column + 1, width); ++column) {
            if (column % width < words.size() && !words[column % width].empty()) {
                at({first.row + row, first.column + column}) = numberFor(*this, words[column % width]);
            }
        }
    }
}

void Sheet::normalise(const std::vector<Cell>& cells) {
    for (const auto& [row, chosen] : byRow(cells)) {
        const double sum = sumOf(row);
        for (std::size_t column = 0; std::abs(sum - 1) > 1e-12 && column < columns; ++column) {
            at({row, column}) = roundedCell(sum > 0 ? at({row, column}) / sum : 1 / static_cast<double>(columns));
        }
    }
}

void Sheet::complement(const std::vector<Cell>& cells) {
    for (const auto& [row, chosen] : byRow(cells)) {
        std::ranges::for_each(chosen, [this](Cell cell) { at(cell) = 0; });
        const double rest = 1 - sumOf(row);
        if (rest < -1e-9) {
            throw Failure({}, messages::kComplementNegative(row + 1));
        }
        const double share = rest < 1e-12 ? 0 : roundedCell(rest / static_cast<double>(chosen.size()));
        std::ranges::for_each(chosen, [&](Cell cell) { at(cell) = share; });
    }
}

std::string Sheet::copy(const std::vector<Cell>& cells, char decimalPoint) const {
    if (cells.empty()) {
        return {};
    }
    const auto [first, last] = cornersOf(cells);
    std::string text;
    std::array<char, 32> digits{};
    for (std::size_t row = first.row; row <= last.row; ++row) {
        for (std::size_t column = first.column; column <= last.column; ++column) {
            text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), at({row, column})).ptr);
            text += column == last.column ? '\n' : '\t';
        }
    }
    std::ranges::replace(text, '.', decimalPoint);
    return text;
}

} // namespace troupe::authoring
