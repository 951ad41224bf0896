#include "core/exchange/crowd/heat_table.h"

#include "core/exchange/crowd/level_names.h"
#include "core/exchange/csv.h"

#include <fmt/format.h>

namespace troupe {
namespace {

constexpr std::size_t kBytesPerPiece = 1U << 20U;

/// As the tables of measures spell them.
std::string_view unitCellOf(HeatKind kind) {
    return isDensity(kind) ? "1/m^2" : kind == HeatKind::Speed ? "m/s" : kind == HeatKind::Use ? "" : "s";
}

} // namespace

void exportHeatTable(std::span<const HeatMap> maps, const Layout& layout, std::optional<Level> only,
                     FunctionRef<void(std::string_view)> sink) {
    std::string text = "map,level,x,y,value,unit,cell,from,to\n";
    for (const HeatMap& map : maps) {
        const std::string ending =
            fmt::format("{},{},{},{}", unitCellOf(map.kind), formatNumber(map.cell.value),
                        formatNumber(toSeconds(map.span.begin)), formatNumber(toSeconds(map.span.end)));
        for (const Level level : only ? std::vector{*only} : map.levels()) {
            const std::string levelCell = csvCell(levelNameOf(level, layout));
            for (const HeatCell& cell : map.cellsOn(level)) {
                const Point centre = map.boxOf(cell).centre();
                fmt::format_to(std::back_inserter(text), "{},{},{},{},{},{}\n", nameOf(map.kind), levelCell,
                               formatNumber(centre.x, 3), formatNumber(centre.y, 3), formatNumber(cell.value, 8),
                               ending);
                if (text.size() >= kBytesPerPiece) {
                    sink(std::exchange(text, {}));
                }
            }
        }
    }
    sink(text);
}

} // namespace troupe
