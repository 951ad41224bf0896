#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace troupe {

/// Lays out a small dialog, which then keeps the size that its rows need.
inline QFormLayout& makeDialogForm(QWidget& dialog) {
    auto* form = new QFormLayout(&dialog);
    form->setContentsMargins(18, 16, 18, 16);
    form->setSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);
    return *form;
}

inline void addDialogField(QFormLayout& form, const QString& label, QWidget* field, const char* name,
                           const QString& tip) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setToolTip(tip);
    form.addRow(label, field);
}

/// They accept or reject the dialog, and so do any that are added.
inline QDialogButtonBox* makeDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons which) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace troupe
