#include "core/stage/walkable_floors.h"

#include "core/stage/survey.h"
#include "core/stage/terrain.h"

namespace troupe {

std::vector<Floor> walkableFloorsOf(const Layout& layout, Furniture furniture) {
    Layout survey = surveyOf(layout);
    if (furniture == Furniture::TakenAway) {
        survey.props.clear();
    }
    Diagnostics faults;
    const RoadNetwork roads = buildRoadNetwork(layout, faults);
    return Terrain(std::move(survey), Streets(roads, layout, std::move(faults))).walkable();
}

} // namespace troupe
