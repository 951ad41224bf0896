#pragma once

#include "core/authoring/script.h"

#include <QCoreApplication>

class QWidget;

namespace troupe {

class FormSession;
struct Addition;

/// The `moves` and `pushes` clauses of a motor that are about one part of the body.
class LimbSection {
    Q_DECLARE_TR_FUNCTIONS(troupe::LimbSection)

public:
    enum class Region : std::uint8_t { Arms, Legs, Trunk };

    static QWidget* make(FormSession& session, const authoring::Handle& motor, Region region);

private:
    static std::vector<Addition> additions(FormSession& session, const authoring::Handle& motor, Region region);
};

} // namespace troupe
