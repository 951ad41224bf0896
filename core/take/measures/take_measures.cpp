#include "core/take/measures/measure_records.h"
#include "core/take/take.h"

namespace troupe {

std::vector<MeasureResult> Take::measures() const {
    return {};
}

} // namespace troupe
