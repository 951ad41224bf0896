#include "core/base/version.h"
#include "core/take/asset_tables.h"
#include "core/take/input_tables.h"
#include "core/take/json_codec.h"
#include "core/take/tables.h"

#include <algorithm>

namespace troupe {
namespace {

Layout readLayout(const Database& database, Rows& row) {
    Layout layout = database.sound(fromJson<Layout>(row.bytes()));
    const auto lacksModel = [&](const Prop& prop) {
        return prop.model.valid() && prop.model.index() >= layout.models.size();
    };
    if (std::ranges::any_of(layout.props, lacksModel)) {
        database.failAsDamaged();
    }
    return layout;
}

} // namespace

void writeHeader(Database& database, const TakeHeader& header) {
    database.execute("INSERT INTO header VALUES (?, ?, ?, ?, ?, ?, ?, ?)", header.title, header.credit,
                     static_cast<std::uint64_t>(header.seed), header.duration, header.warmUp, header.startsAt,
                     troupeVersion(), toJson(header.layout));
    const auto writeSource = [&](const SourceFile& source) {
        database.execute("INSERT INTO sources (name, text) VALUES (?, ?)", source.name, source.text);
    };
    writeSource(header.scenario);
    std::ranges::for_each(header.library, writeSource);
    for (const Swap& swap : header.swaps) {
        database.execute("INSERT INTO swaps VALUES (NULL, ?, ?, ?, ?)", swap.time, swap.scenario.name,
                         swap.scenario.text, toJson(swap.layout));
    }
    for (const auto& [name, bytes] : header.kept) {
        database.execute("INSERT INTO kept VALUES (?, ?)", name, Blob{bytes});
    }
    writeAssets(database, header);
    writeInputs(database, header.inputs);
    for (const SettingValue& setting : header.settings) {
        database.execute("INSERT INTO settings (name, value) VALUES (?, ?)", setting.name, setting.text);
    }
}

TakeHeader readHeader(Database& database) {
    Rows row = database.query("SELECT title, credit, seed, duration, warm_up, starts_at, layout FROM header");
    row.require();
    TakeHeader header{.title = row.text(),
                      .credit = row.text(),
                      .seed = static_cast<Seed>(row.integer()),
                      .duration = row.time(),
                      .warmUp = row.time(),
                      .startsAt = row.text(),
                      .layout = readLayout(database, row)};

    Rows sources = database.query("SELECT name, text FROM sources ORDER BY id");
    header.scenario = {sources.require().text(), sources.text()};
    while (sources.next()) {
        header.library.push_back({sources.text(), sources.text()});
    }
    for (Rows settings = database.query("SELECT name, value FROM settings ORDER BY id"); settings.next();) {
        header.settings.push_back({settings.text(), settings.text()});
    }
    for (Rows swap = database.query("SELECT tick, name, text, layout FROM swaps ORDER BY tick, id"); swap.next();) {
        header.swaps.push_back({swap.time(), SourceFile{swap.text(), swap.text()}, readLayout(database, swap)});
    }
    for (Rows kept = database.query("SELECT name, take FROM kept"); kept.next();) {
        header.kept.insert({kept.text(), kept.text()});
    }
    readAssets(database, header);
    header.inputs = readInputs(database);
    return header;
}

} // namespace troupe
