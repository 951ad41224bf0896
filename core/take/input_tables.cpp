#include "core/take/input_tables.h"

#include "core/take/json_codec.h"

namespace troupe {

void writeInputs(Database& database, const Inputs& inputs) {
    for (const KeyChange& change : inputs.keys) {
        database.execute("INSERT INTO keys VALUES (NULL, ?, ?, ?, ?)", change.time, change.actor, change.key,
                         change.down);
    }
    for (const OutsideIntent& intent : inputs.intents) {
        database.execute("INSERT INTO outside_intents VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", intent.time, intent.actor,
                         intent.action, toJson(intent.arguments), intent.source, intent.reason, intent.priority,
                         intent.replaces);
    }
}

Inputs readInputs(Database& database) {
    Inputs inputs;
    for (Rows row = database.query("SELECT tick, actor, key, down FROM keys ORDER BY tick, id"); row.next();) {
        inputs.keys.push_back({row.time(), row.text(), row.text(), row.integer() != 0});
    }
    for (Rows row = database.query("SELECT tick, actor, action, arguments, source, reason, priority, replaces "
                                   "FROM outside_intents ORDER BY tick, id");
         row.next();) {
        inputs.intents.push_back({row.time(), row.text(), row.text(),
                                  database.sound(fromJson<std::vector<std::string>>(row.bytes())), row.text(),
                                  row.text(), static_cast<int>(row.integer()), row.integer() != 0});
    }
    return inputs;
}

} // namespace troupe
