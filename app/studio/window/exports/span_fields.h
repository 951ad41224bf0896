#pragma once

#include "core/take/take.h"

#include <QCoreApplication>

class QDoubleSpinBox;
class QFormLayout;

namespace troupe {

/// Asks for the part of a take that is to be exported. At first that is all of it.
class SpanFields {
    Q_DECLARE_TR_FUNCTIONS(troupe::SpanFields)

public:
    /// `recorded` is in seconds.
    void addTo(QFormLayout& form, double recorded);

    [[nodiscard]] TimeSpan span() const;

private:
    QDoubleSpinBox* from_ = nullptr;
    QDoubleSpinBox* to_ = nullptr;
};

} // namespace troupe
