#pragma once

#include "app/studio/window/heat/heat_choice.h"

#include <QObject>

namespace troupe {

/// Keeps the choice of heat map while the window is made anew for another theme or language.
class HeatMemory : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// There is one for each owner, which is made when it is first asked for.
    static HeatMemory& of(QObject& owner) {
        auto* memory = owner.findChild<HeatMemory*>();
        return memory != nullptr ? *memory : *new HeatMemory(&owner);
    }

    HeatChoice choice;
};

} // namespace troupe
