#pragma once

#include "app/studio/window/study/setting_sweep.h"

#include <QFrame>

#include <map>

class QLabel;

namespace troupe {

/// The controls with which one setting is held or varied in a study.
class SweepRow : public QFrame {
    Q_OBJECT

public:
    SweepRow(SettingControl setting, SettingSweep sweep, QWidget* parent = nullptr);

    [[nodiscard]] const SettingControl& setting() const { return setting_; }
    [[nodiscard]] const SettingSweep& sweep() const { return sweep_; }

    /// Says how the fields were understood, or what is wrong with one.
    void display(const SweepReading& reading);

signals:
    void edited();

private:
    using Field = SettingSweep::Field;
    using Way = SettingSweep::Way;
    using Typed = std::function<void(const std::string&)>;

    bool eventFilter(QObject* control, QEvent* event) override;

    QWidget* makeWays();
    QWidget* makeFieldsOf(Way way);
    QWidget* makeHeldValue();
    QWidget* makeTickBoxes();
    QWidget* makeRange();
    /// A clock if the setting is a time of day.
    QWidget* makeValueField(const std::string& value, const Typed& take);
    QWidget* makeTextField(const std::string& value, const Typed& take);
    QWidget* enrol(Field field, QWidget* control, const QString& part, const QString& name, const QString& tip);
    void showFieldsOfWay();
    [[nodiscard]] QString shown(const std::string& value) const;
    [[nodiscard]] QString describe(const std::vector<VariedValue>& values) const;

    SettingControl setting_;
    SettingSweep sweep_;
    QString name_;
    std::map<Way, QWidget*> ways_;
    std::map<Field, QWidget*> fields_;
    QLabel* reading_;
};

} // namespace troupe
