#include "app/studio/window/heat/heat_dialog.h"

#include "editors/common/dialog_form.h"
#include "editors/common/wording.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>

namespace troupe {
namespace {

struct NumberRange {
    double least = 0;
    double most = 0;
    double step = 1;
    int decimals = 0;
};

QDoubleSpinBox* makeNumberField(NumberRange range, double value, const QString& unit) {
    auto* field = new QDoubleSpinBox;
    field->setDecimals(range.decimals);
    field->setRange(range.least, range.most);
    field->setSingleStep(range.step);
    field->setValue(value);
    field->setSuffix(" " + unit);
    return field;
}

} // namespace

HeatDialog::HeatDialog(HeatChoice choice, QWidget* parent)
    : QDialog(parent),
      given_(std::move(choice)),
      window_(makeNumberField({0.1, 86'400, 5, 1}, toSeconds(given_.window), tr("s"))),
      cell_(makeNumberField({0, kLargestHeatCell.value, kSmallestHeatCell.value, 2},
                            given_.cell.value_or(Metres{}).value, tr("m"))),
      congestion_(makeNumberField({0.1, 10, 0.5, 2}, given_.congestedFrom, worded(unitOf(HeatKind::PeakDensity)))),
      top_(makeNumberField({0, 1e6, 1, 3}, given_.top.value_or(0),
                           given_.kind ? worded(unitOf(*given_.kind)) : QString())) {
    setWindowTitle(tr("Heat map settings"));
    QFormLayout& form = makeDialogForm(*this);
    cell_->setSpecialValueText(tr("Automatic"));
    top_->setSpecialValueText(tr("Automatic"));
    top_->setEnabled(given_.kind.has_value());
    addDialogField(form, tr("Time up to the playhead"), window_, "heatWindow",
                   tr("How far back a map that follows the playhead reaches"));
    addDialogField(form, tr("Size of a cell"), cell_, "heatCell",
                   tr("From 0.1 m to 5 m. Automatic is 0.5 m, or more for a city"));
    addDialogField(form, tr("Congested from"), congestion_, "heatCongestion",
                   tr("The map of congestion counts the time at this density or more"));
    addDialogField(form, tr("End of the scale"), top_, "heatTop", tr("Fix it to compare the colours of several takes"));
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form.addRow(buttons);
}

HeatChoice HeatDialog::choice() const {
    HeatChoice chosen = given_;
    chosen.window = fromSeconds(window_->value());
    chosen.cell = cell_->value() > 0 ? std::optional(Metres{cell_->value()}) : std::nullopt;
    chosen.congestedFrom = congestion_->value();
    chosen.top = top_->value() > 0 ? std::optional(top_->value()) : std::nullopt;
    return chosen;
}

} // namespace troupe
