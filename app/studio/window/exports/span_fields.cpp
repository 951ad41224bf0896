#include "app/studio/window/exports/span_fields.h"

#include "editors/common/dialog_form.h"

#include <QDoubleSpinBox>

namespace troupe {

void SpanFields::addTo(QFormLayout& form, double recorded) {
    from_ = new QDoubleSpinBox;
    to_ = new QDoubleSpinBox;
    for (QDoubleSpinBox* field : {from_, to_}) {
        field->setDecimals(1);
        field->setRange(0, recorded);
        field->setSuffix(tr(" s"));
    }
    to_->setValue(to_->maximum());
    // Each pushes the other along, so the span is never backwards.
    QObject::connect(from_, &QDoubleSpinBox::editingFinished, to_,
                     [from = from_, to = to_] { to->setValue(std::max(to->value(), from->value())); });
    QObject::connect(to_, &QDoubleSpinBox::editingFinished, from_,
                     [from = from_, to = to_] { from->setValue(std::min(to->value(), from->value())); });
    addDialogField(form, tr("From"), from_, "exportFrom", tr("This moment of the take becomes the first frame"));
    addDialogField(form, tr("To"), to_, "exportTo", tr("The moment of the last frame"));
}

TimeSpan SpanFields::span() const {
    return {fromSeconds(from_->value()), fromSeconds(to_->value())};
}

} // namespace troupe
