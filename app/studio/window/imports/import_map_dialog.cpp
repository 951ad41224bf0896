#include "app/studio/window/imports/import_map_dialog.h"

#include "editors/common/dialog_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace troupe {

ImportMapDialog::ImportMapDialog(bool canAdd, QWidget* parent)
    : QDialog(parent),
      people_(new QSpinBox),
      cars_(new QSpinBox),
      side_(new QComboBox),
      adds_(new QCheckBox(tr("Add to the open scenario"))) {
    setWindowTitle(tr("Import map"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 16);
    form->setSpacing(10);
    for (const auto& [label, field] : {std::pair(tr("People"), people_), std::pair(tr("Cars"), cars_)}) {
        field->setRange(-1, 100'000);
        field->setValue(-1);
        field->setSpecialValueText(tr("To suit the streets"));
        field->setAccessibleName(label);
        field->setToolTip(tr("How many are kept on stage"));
        form->addRow(label, field);
    }
    side_->addItems({tr("As is usual there"), tr("On the left"), tr("On the right")});
    side_->setAccessibleName(tr("Traffic drives"));
    form->addRow(tr("Traffic drives"), side_);
    adds_->setObjectName("addToScenario");
    adds_->setToolTip(tr("Otherwise the map becomes a new scenario"));
    form->addRow(adds_);
    adds_->setVisible(canAdd);
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
}

MapOptions ImportMapDialog::options() const {
    constexpr std::array<std::optional<DrivingSide>, 3> kSides{std::nullopt, DrivingSide::Left, DrivingSide::Right};
    const auto countIn = [](const QSpinBox* field) {
        return field->value() < 0 ? std::nullopt : std::optional<std::size_t>(field->value());
    };
    return {countIn(people_), countIn(cars_), kSides.at(static_cast<std::size_t>(side_->currentIndex()))};
}

bool ImportMapDialog::addsToScenario() const {
    return adds_->isChecked();
}

} // namespace troupe
