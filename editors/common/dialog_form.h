#pragma once

#include <QFormLayout>
#include <QWidget>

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

} // namespace troupe
