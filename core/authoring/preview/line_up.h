#pragma once

#include "core/authoring/script.h"
#include "core/take/records.h"

namespace troupe::authoring {

/// How up to `most` people of these roles, casts, actors and groups look, without simulating. An actor and the first of
/// a cast are drawn just as a run draws them; a role gives made-up examples. Nothing if the scenario has errors.
std::optional<std::vector<Appearance>> lineUp(const SourceFile& scenario, const std::vector<Handle>& subjects,
                                              std::size_t most, const KeptTakes& kept = {});

} // namespace troupe::authoring
