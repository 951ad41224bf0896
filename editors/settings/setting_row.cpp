#include "editors/settings/setting_row.h"

#include "editors/common/library_words.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/settings/slider_scale.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QToolTip>

namespace troupe {
namespace {

/// Anything else would break the declaration, after which the control could no longer find the value to mend it.
bool isOneValue(const std::string& typed) {
    const std::string declaration = "setting x = " + typed;
    const std::optional<TextEdit> value = editSetting(declaration, "x", "0");
    return value && value->range.end == declaration.size();
}

/// A name that is too long loses its middle, since names tend to differ at their ends.
class NameLabel : public QLabel {
public:
    explicit NameLabel(const QString& name) : QLabel(name), name_(name) {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

private:
    void resizeEvent(QResizeEvent* event) override {
        constexpr int kGap = 4;
        QLabel::resizeEvent(event);
        setText(fontMetrics().elidedText(name_, Qt::ElideMiddle, width() - kGap));
    }

    QString name_;
};

} // namespace

SettingRow::SettingRow(Document& document, const SettingControl& setting, const QString& title, QWidget* parent)
    : QWidget(parent), document_(document), setting_(setting), title_(title.isEmpty() ? toQt(setting.name) : title) {
    setObjectName("setting:" + toQt(setting.name));
    QWidget* control = nullptr;
    if (std::holds_alternative<bool>(setting.value)) {
        control = makeTickBox();
    } else {
        control = setting.choices.empty() ? makeField() : makeChoices();
    }
    control->setAccessibleName(title_);
    QBoxLayout* row = makeRow();
    row->addWidget(new NameLabel(title_), 1);
    row->addWidget(control);
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(2);
    column->addLayout(row);
    if (SliderScale::of(setting)) {
        column->addWidget(makeSlider());
    }
    display(setting);
}

bool SettingRow::suits(const SettingControl& setting) const {
    return setting.name == setting_.name && setting.value.index() == setting_.value.index() &&
           setting.choices == setting_.choices && setting.lowest == setting_.lowest &&
           setting.highest == setting_.highest;
}

void SettingRow::display(const SettingControl& setting) {
    setting_ = setting;
    QString help = setting.about.empty() ? title_ : title_ + '\n' + libraryText(setting.about);
    if (const std::optional<SliderScale> scale = SliderScale::of(setting)) {
        help += '\n' + tr("From %1 to %2").arg(toQt(scale->textAt(0)), toQt(scale->textAt(SliderScale::kLastStop)));
    }
    setToolTip(plainToolTip(help));
    emit displayed();
}

/// The wheel scrolls the panel. Left to a control that passes under the pointer, it would edit the script.
bool SettingRow::eventFilter(QObject* /*control*/, QEvent* event) {
    if (event->type() != QEvent::Wheel) {
        return false;
    }
    event->ignore();
    return true;
}

QWidget* SettingRow::makeTickBox() {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this](bool ticked) { change(ticked ? "true" : "false"); });
    connect(this, &SettingRow::displayed, box, [this, box] { box->setChecked(std::get<bool>(setting_.value)); });
    return box;
}

QWidget* SettingRow::makeChoices() {
    auto* list = new QComboBox;
    for (const std::string& choice : setting_.choices) {
        list->addItem(toQt(choice));
    }
    list->setMaximumWidth(130);
    list->installEventFilter(this);
    connect(list, &QComboBox::activated, this, [this](int index) { change(spellText(setting_.choices[index])); });
    connect(this, &SettingRow::displayed, list, [this, list] { list->setCurrentText(worded(setting_.value)); });
    return list;
}

QWidget* SettingRow::makeField() {
    field_ = new QLineEdit;
    field_->setFixedWidth(84);
    field_->setAlignment(Qt::AlignRight);
    const bool isText = std::holds_alternative<std::string>(setting_.value);
    connect(field_, &QLineEdit::editingFinished, this, [this, isText] {
        const std::string typed = field_->text().trimmed().toStdString();
        const std::string value = SettingClock::of(setting_) ? asDaytime(typed) : OwnUnit::of(setting_).complete(typed);
        const bool modified = field_->isModified();
        field_->setModified(false);
        if (modified && isText) {
            change(spellText(typed));
        } else if (modified && isOneValue(value)) {
            change(value);
        } else if (modified) {
            QToolTip::showText(field_->mapToGlobal(QPoint()),
                               plainToolTip(tr("“%1” is not a value.").arg(toQt(typed))));
            emit displayed();
        }
        // With the keyboard here, Ctrl+Z would undo only in the field.
        field_->clearFocus();
    });
    connect(this, &SettingRow::displayed, field_, [this, isText] {
        if (!field_->isModified()) {
            field_->setText(isText ? worded(setting_.value) : toQt(setting_.text));
        }
    });
    return field_;
}

QWidget* SettingRow::makeSlider() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(title_);
    slider->installEventFilter(this);
    slider->setRange(0, SliderScale::kLastStop);
    slider->setSingleStep(SliderScale::kLastStop / 50);
    slider->setPageStep(SliderScale::kLastStop / 10);
    connect(slider, &QSlider::valueChanged, this, [this](int stop) {
        if (const std::optional<SliderScale> scale = SliderScale::of(setting_)) {
            field_->setText(toQt(scale->textAt(stop)));
            change(scale->textAt(stop), objectName());
        }
    });
    connect(slider, &QSlider::sliderReleased, &document_, &Document::endRun);
    connect(this, &SettingRow::displayed, slider, [this, slider] {
        const std::optional<SliderScale> scale = SliderScale::of(setting_);
        if (scale && !slider->isSliderDown() && scale->textAt(slider->value()) != setting_.text) {
            const QSignalBlocker quiet(slider);
            slider->setValue(scale->stopOf(std::get<Quantity>(setting_.value)));
        }
    });
    return slider;
}

void SettingRow::change(const std::string& value, const QString& run) {
    document_.setSetting(setting_.name, value, run);
}

} // namespace troupe
