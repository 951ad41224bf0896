#pragma once

#include "core/authoring/script.h"

#include <QWidget>

namespace troupe {

class FormSession;
class KeyedColumn;

/// The form of one measure, narrow enough to stand beside the stage and the charts.
class MeasureForm : public QWidget {
    Q_OBJECT

public:
    explicit MeasureForm(FormSession& session);

    void open(const authoring::Handle& measure);

signals:
    void renamed(const std::string& name);
    /// The measure is no longer in the scenario.
    void lost();
    void sourceRequested(const troupe::SourceLocation& location);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    [[nodiscard]] QStringList pageKeys() const;
    QWidget* makePage();

    FormSession& session_;
    authoring::Handle measure_;
    KeyedColumn* page_;
};

} // namespace troupe
