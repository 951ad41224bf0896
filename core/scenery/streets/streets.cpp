#include "core/scenery/streets/streets.h"

namespace troupe {

Streetscape streetscapeOf(const Layout& layout) {
    // The checker has told the author of these already.
    Diagnostics faults;
    Streetscape streets{buildRoadNetwork(layout, faults)};
    streets.markings = markingsOf(layout, streets.network);
    streets.signalPoles = signalPolesOf(streets.network);
    return streets;
}

} // namespace troupe
