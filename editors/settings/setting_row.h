#pragma once

#include "editors/document/document.h"

#include <QWidget>

class QLineEdit;

namespace troupe {

/// The control for one setting: a tick box, a list of choices, or a field, with a slider if there is a range.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    /// Without a title it shows the name of the setting.
    SettingRow(Document& document, const SettingControl& setting, const QString& title = {}, QWidget* parent = nullptr);

    /// Whether this is the control that `setting` would get.
    [[nodiscard]] bool suits(const SettingControl& setting) const;
    void display(const SettingControl& setting);

signals:
    void displayed();

protected:
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    QWidget* makeTickBox();
    QWidget* makeChoices();
    QWidget* makeField();
    QWidget* makeSlider();
    void change(const std::string& value, const QString& run = {});

    Document& document_;
    SettingControl setting_;
    QString title_;
    QLineEdit* field_ = nullptr;
};

} // namespace troupe
