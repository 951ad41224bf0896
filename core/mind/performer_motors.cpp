#include "core/mind/performer.h"

namespace troupe {

Performer::Pause Performer::take(const steps::Switch& /*step*/) {
    return goOn();
}

} // namespace troupe
