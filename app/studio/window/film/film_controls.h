#pragma once

#include "editors/common/accessible_name.h"

namespace troupe {

/// Gives a control of the film's dialog its object name, the name that is read out and its tooltip.
template <typename Control>
Control* described(Control* control, const char* objectName, const QString& name, const QString& tip) {
    control->setObjectName(objectName);
    nameControl(*control, name);
    control->setToolTip(tip);
    return control;
}

} // namespace troupe
