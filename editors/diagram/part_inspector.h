#pragma once

#include "core/authoring/diagram/diagram_reading.h"

#include <QFrame>

#include <span>

namespace troupe {

class DiagramSession;
class DiagramView;
class KeyedColumn;

/// The form of the selected state, transition or node, or else of the whole machine or tree.
class PartInspector : public QFrame {
    Q_OBJECT

public:
    PartInspector(DiagramSession& session, DiagramView& view, QWidget* parent = nullptr);

    /// Makes the name ready to be typed over.
    void offerName();

signals:
    void sourceRequested(const troupe::SourceLocation& location);

private:
    [[nodiscard]] QStringList formKey() const;
    QWidget* makeWholeForm();
    QWidget* makePartForm(authoring::PartId part);
    QWidget* makeNameField(authoring::PartId part);
    /// Returns why it cannot be done, if it cannot.
    QString rename(authoring::PartId part, const QString& typed, bool keepsSelection);
    /// For a composite or a transition.
    QWidget* makeKindBox(std::span<const std::string_view> forms);
    void changeKind(std::string_view form);
    QWidget* makeProblemLabel();
    QWidget* makeTransitionList();
    QWidget* makeOrderLine();

    DiagramSession& session_;
    DiagramView& view_;
    KeyedColumn* form_;
};

} // namespace troupe
