#include "core/exchange/csv.h"

#include "core/exchange/messages.h"
#include "core/exchange/table_limits.h"
#include "core/exchange/text_scan.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr std::string_view kSeparators = ",;\t| ";

class RowReader {
public:
    RowReader(const SourceFile& file, char separator)
        : text_(file.text),
          separator_(separator),
          cellEnds_(separator == ' ' ? std::string(" \t\r\n") : std::string{separator, '\r', '\n'}),
          locations_(file) {}

    [[nodiscard]] bool atEnd() const { return at_ >= text_.size(); }
    [[nodiscard]] const std::optional<SourceLocation>& openQuote() const { return openQuote_; }

    TableRow next() {
        TableRow row{locations_.at(at_).line};
        openQuote_.reset();
        do {
            row.cells.push_back(nextCell());
        } while (row.cells.size() <= kMostTableColumns && skipSeparator());
        // Of a row that is too wide, the rest is passed over.
        while (!atEndOfRow()) {
            ++at_;
        }
        at_ += rest().starts_with("\r\n") ? 2 : 1;
        return row;
    }

private:
    [[nodiscard]] std::string_view rest() const { return text_.substr(std::min(at_, text_.size())); }
    [[nodiscard]] bool atEndOfRow() const { return atEnd() || text_[at_] == '\r' || text_[at_] == '\n'; }
    [[nodiscard]] std::size_t endOfCell(std::size_t from) const {
        return std::min(text_.find_first_of(cellEnds_, from), text_.size());
    }

    bool skipSeparator() {
        const bool found = !atEndOfRow();
        at_ += found ? 1 : 0;
        return found;
    }

    std::string nextCell() {
        at_ = std::min(text_.find_first_not_of(separator_ == '\t' ? " " : " \t", at_), text_.size());
        std::string cell = rest().starts_with('"') ? nextQuoted() : "";
        const std::size_t end = endOfCell(at_);
        cell += text_.substr(at_, end - at_);
        at_ = end;
        return std::string(trimmed(cell));
    }

    std::string nextQuoted() {
        std::string cell;
        for (std::size_t from = at_ + 1, quote = 0; (quote = text_.find('"', from)) != std::string_view::npos;) {
            cell += text_.substr(from, quote - from);
            if (!text_.substr(quote).starts_with("\"\"")) {
                // Across lines, a quote that does not end the cell most likely opens another row's.
                const bool endsCell = trimmed(text_.substr(quote + 1, endOfCell(quote) - quote - 1)).empty();
                if (!endsCell && cell.find('\n') != std::string::npos) {
                    break;
                }
                at_ = quote + 1;
                return cell;
            }
            cell += '"';
            from = quote + 2;
        }
        openQuote_ = locations_.at(at_);
        return {};
    }

    std::string_view text_;
    char separator_;
    std::string cellEnds_;
    LocationFinder locations_;
    std::size_t at_ = 0;
    std::optional<SourceLocation> openQuote_;
};

/// Spreadsheets write as many separators as the widest row ever needed.
TableRow withoutEmptyEnd(TableRow row) {
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
    return row;
}

bool startsAsNumber(const std::string& cell) {
    return cell.find_first_of("+-0123456789") == 0;
}

/// A hash also starts a name such as "#12", which has numbers beside it, and a failed formula such as "#N/A".
bool isComment(const TableRow& row) {
    const std::string& first = row.cells.front();
    if (first == "#" || first.starts_with("# ") || first.starts_with("```")) {
        return true;
    }
    const bool isFailedFormula = first == "#N/A" || first.ends_with('!') || first.ends_with('?');
    return first.starts_with('#') && !isFailedFormula && std::ranges::none_of(row.cells, startsAsNumber);
}

bool isTooLongForHeading(const std::string& cell) {
    return cell.size() > kLongestHeading;
}

void requireFewColumns(const Table& table, const TableRow& row) {
    if (row.cells.size() > kMostTableColumns) {
        throw Failure({table.file, row.line}, messages::kTableTooWide(kMostTableColumns));
    }
}

void readBody(RowReader& reader, Table& table) {
    requireFewColumns(table, table.header);
    const std::vector<std::string> headings = withoutEmptyEnd(table.header).cells;
    while (!reader.atEnd()) {
        TableRow row = reader.next();
        requireFewColumns(table, row);
        row = withoutEmptyEnd(std::move(row));
        if (reader.openQuote()) {
            throw Failure(*reader.openQuote(), messages::kTableOpenQuote());
        }
        if (row.cells.empty() || row.cells == headings || isComment(row)) {
            continue;
        }
        // Under an empty heading there may be a note, but a number there has been pushed over by a decimal comma.
        const bool spillsOver =
            table.separator == ',' && row.cells.size() > headings.size() && startsAsNumber(row.cells.back());
        if (spillsOver || row.cells.size() > table.header.cells.size()) {
            throw Failure({table.file, row.line}, messages::kTableTooManyCells(row.cells.size(), headings.size(),
                                                                               std::string(1, table.separator)));
        }
        if (table.rows.size() == kMostTableRows ||
            (table.rows.size() + 1) * table.header.cells.size() > kMostTableCells) {
            throw Failure({table.file, row.line}, messages::kTableTooLong(kMostTableRows, kMostTableCells));
        }
        row.cells.resize(table.header.cells.size());
        table.rows.push_back(std::move(row));
    }
}

bool looksLikeFormula(std::string_view text) {
    const bool isNumber = text.starts_with('-') && text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    return text.find_first_of("=+-@\t\r") == 0 && !isNumber;
}

} // namespace

std::optional<Table> readTable(const SourceFile& file, FunctionRef<bool(const TableRow&)> isHeader) {
    if (file.text.starts_with("PK\x03\x04")) {
        throw Failure({file.name}, messages::kTableIsWorkbook());
    }
    for (const char separator : kSeparators) {
        RowReader reader(file, separator);
        for (std::size_t rows = 0; rows < kLatestTableHeader && !reader.atEnd(); ++rows) {
            if (TableRow row = reader.next(); std::ranges::none_of(row.cells, isTooLongForHeading) && isHeader(row)) {
                // NumPy writes its header as a comment, "# x y".
                if (separator == ' ' && row.cells.front() == "#") {
                    row.cells.erase(row.cells.begin());
                }
                Table table{file.name, separator, std::move(row)};
                readBody(reader, table);
                return table;
            }
        }
    }
    return std::nullopt;
}

std::string csvCell(std::string_view text) {
    std::string cell = looksLikeFormula(text) ? "'" : "";
    for (const char letter : text) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return text.find_first_of(",;\t\"\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

} // namespace troupe
