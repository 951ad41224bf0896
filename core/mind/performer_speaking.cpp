#include "core/mind/performer.h"

namespace troupe {

Performer::Pause Performer::take(const steps::Speak& /*step*/) {
    return goOn();
}

} // namespace troupe
