#include "core/exchange/crowd/level_names.h"

#include "core/exchange/crowd/messages.h"
#include "core/stage/survey.h"

#include <algorithm>

namespace troupe {

std::string levelNameOf(Level level, const Layout& layout) {
    const auto storey = std::ranges::find(layout.storeys, level, &Storey::level);
    return storey == layout.storeys.end() ? "Ground" : storey->name;
}

Level levelCalled(const std::string& name, const Layout& layout, const std::string& file) {
    std::string names;
    for (const Level level : levelsOf(layout)) {
        if (levelNameOf(level, layout) == name) {
            return level;
        }
        names.append(names.empty() ? "" : ", ").append(levelNameOf(level, layout));
    }
    throw Failure({file}, messages::kNoSuchLevelInTake(name, names));
}

} // namespace troupe
