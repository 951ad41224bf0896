#pragma once

#include "core/take/database.h"
#include "core/take/records.h"

namespace troupe {

/// They take the place of any that the take has.
void writeInputs(Database& database, const Inputs& inputs);
Inputs readInputs(Database& database);

} // namespace troupe
