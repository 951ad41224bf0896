#include "app/studio/window/study/sweep_row.h"

#include "app/studio/window/study/study_controls.h"
#include "core/calendar/time_of_day.h"
#include "core/program/setting_clock.h"
#include "editors/common/flow_layout.h"
#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTimeEdit>

namespace troupe {
namespace {

constexpr int kNameWidth = 150;
constexpr int kWayWidth = 140;
constexpr int kNumberWidth = 84;
constexpr int kWidestChoice = 240;
constexpr int kLineHeight = 28;
constexpr std::size_t kValuesShown = 6;

} // namespace

SweepRow::SweepRow(SettingControl setting, SettingSweep sweep, QWidget* parent)
    : QFrame(parent),
      setting_(std::move(setting)),
      sweep_(std::move(sweep)),
      name_(toQt(setting_.name)),
      reading_(makeRemark("studyReading:" + name_)) {
    setProperty("look", "card");
    QLabel* name = makeLabel({}, "heading");
    name->ensurePolished();
    name->setText(name->fontMetrics().elidedText(name_, Qt::ElideRight, kNameWidth));
    name->setFixedSize(kNameWidth, kLineHeight);
    name->setToolTip(plainToolTip(setting_.about.empty() ? name_ : name_ + '\n' + libraryText(setting_.about)));

    QBoxLayout* row = makeRow();
    row->setSpacing(8);
    row->addWidget(name, 0, Qt::AlignTop);
    row->addWidget(makeWays(), 0, Qt::AlignTop);
    for (auto& [way, fields] : ways_) {
        fields = makeFieldsOf(way);
        row->addWidget(fields, 1);
    }
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 8, 10, 8);
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(reading_);
    showFieldsOfWay();
}

void SweepRow::display(const SweepReading& reading) {
    for (const auto& [field, control] : fields_) {
        markMistaken(*control, reading.mistake && reading.mistake->field == field);
    }
    if (reading.mistake) {
        complain(*reading_, reading.mistake->text);
    } else if (sweep_.way != Way::Hold) {
        remark(*reading_, describe(reading.values));
    } else if (reading.request) {
        remark(*reading_, tr("The scenario itself keeps %1.").arg(shown(ownValueOf(setting_))));
    } else {
        remark(*reading_, libraryText(setting_.about));
    }
}

/// The wheel scrolls the page, and does not turn a clock that passes under the pointer.
bool SweepRow::eventFilter(QObject* /*control*/, QEvent* event) {
    const bool isWheel = event->type() == QEvent::Wheel;
    if (isWheel) {
        event->ignore();
    }
    return isWheel;
}

QWidget* SweepRow::makeWays() {
    QComboBox* box = makeChoiceBox();
    const auto offer = [&](Way way, const QString& text) {
        box->addItem(text, static_cast<int>(way));
        ways_[way] = nullptr;
    };
    offer(Way::Hold, tr("Hold at"));
    if (!choicesOfSetting(setting_).empty()) {
        offer(Way::Choices, tr("Try each of"));
    } else {
        if (std::holds_alternative<Quantity>(setting_.value)) {
            offer(Way::Range, tr("Try in steps"));
        }
        offer(Way::List, tr("Try a list"));
    }
    // The setting may have been of another kind when this was chosen.
    sweep_.way = ways_.contains(sweep_.way) ? sweep_.way : Way::Hold;
    box->setCurrentIndex(box->findData(static_cast<int>(sweep_.way)));
    box->setFixedWidth(kWayWidth);
    introduce(*box, "studyWay:" + name_, tr("What to do with %1").arg(name_),
              tr("Keep the setting the same in every run, or try several values"));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
        sweep_.way = static_cast<Way>(box->currentData().toInt());
        showFieldsOfWay();
        emit edited();
    });
    return box;
}

QWidget* SweepRow::makeFieldsOf(Way way) {
    switch (way) {
    case Way::Hold:
        return makeStrip({enrol(Field::Held, makeHeldValue(), "Held", tr("Value of %1"),
                                tr("The value in every run of the study"))});
    case Way::Choices: return makeTickBoxes();
    case Way::Range: return makeRange();
    case Way::List: break;
    }
    return enrol(Field::List, makeTextField(sweep_.list, [this](const std::string& typed) { sweep_.list = typed; }),
                 "List", tr("Values of %1"),
                 tr("The values to try, with commas between them. Put semicolons between numbers that have decimal "
                    "commas, and quotes round a text that has a comma."));
}

QWidget* SweepRow::makeHeldValue() {
    const auto take = [this](const std::string& value) {
        sweep_.held = value == ownValueOf(setting_) ? std::nullopt : std::optional(value);
    };
    const std::string value = sweep_.held.value_or(ownValueOf(setting_));
    const std::vector<std::string> choices = choicesOfSetting(setting_);
    if (choices.empty()) {
        return std::holds_alternative<Quantity>(setting_.value) ? makeValueField(value, take)
                                                                : makeTextField(value, take);
    }
    QComboBox* box = makeChoiceBox();
    box->setMinimumWidth(kNumberWidth);
    box->setMaximumWidth(kWidestChoice);
    for (const std::string& choice : choices) {
        box->addItem(shown(choice), toQt(choice));
    }
    box->setCurrentIndex(box->findData(toQt(value)));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, take] {
        take(box->currentData().toString().toStdString());
        emit edited();
    });
    return box;
}

QWidget* SweepRow::makeTickBoxes() {
    auto* boxes = new QWidget;
    auto* flow = new FlowLayout(boxes, 10);
    for (const std::string& choice : choicesOfSetting(setting_)) {
        auto* box =
            new QCheckBox(withoutMnemonic(fontMetrics().elidedText(shown(choice), Qt::ElideRight, kWidestChoice)));
        introduce(*box, "studyChoice:" + name_ + ":" + toQt(choice), shown(choice),
                  tr("Try the value %1").arg(shown(choice)));
        box->setFixedHeight(kLineHeight);
        box->setChecked(!sweep_.choicesLeftOut.contains(choice));
        connect(box, &QCheckBox::toggled, this, [this, choice](bool isTicked) {
            if (isTicked) {
                sweep_.choicesLeftOut.erase(choice);
            } else {
                sweep_.choicesLeftOut.insert(choice);
            }
            emit edited();
        });
        flow->addWidget(box);
    }
    return boxes;
}

QWidget* SweepRow::makeRange() {
    QWidget* from = makeValueField(sweep_.from, [this](const std::string& typed) { sweep_.from = typed; });
    QWidget* to = makeValueField(sweep_.to, [this](const std::string& typed) { sweep_.to = typed; });
    QWidget* step = makeTextField(sweep_.step, [this](const std::string& typed) { sweep_.step = typed; });
    step->setFixedWidth(kNumberWidth);
    return makeStrip(
        {makeLabel(tr("From"), "label"),
         enrol(Field::From, from, "From", tr("First value of %1"), tr("The first value")), makeLabel(tr("To"), "label"),
         enrol(Field::To, to, "To", tr("Last value of %1"), tr("The value that is not passed")),
         makeLabel(tr("Step"), "label"),
         enrol(Field::Step, step, "Step", tr("Step of %1"), tr("How far each value is from the one before"))});
}

QWidget* SweepRow::makeValueField(const std::string& value, const Typed& take) {
    const auto time = SettingClock::of(setting_) ? readTimeOfDay(value) : std::nullopt;
    if (!time) {
        QWidget* field = makeTextField(value, take);
        field->setFixedWidth(kNumberWidth);
        return field;
    }
    auto* clock = new QTimeEdit(QTime(0, 0).addSecs(static_cast<int>(time->count())));
    clock->setDisplayFormat(clock->time().second() == 0 ? "HH:mm" : "HH:mm:ss");
    clock->setMinimumWidth(kNumberWidth);
    clock->setFocusPolicy(Qt::StrongFocus);
    clock->installEventFilter(this);
    connect(clock, &QTimeEdit::timeChanged, this, [this, take](QTime chosen) {
        take(spellDaytime(std::chrono::seconds(QTime(0, 0).secsTo(chosen))));
        emit edited();
    });
    return clock;
}

QWidget* SweepRow::makeTextField(const std::string& value, const Typed& take) {
    auto* field = new QLineEdit;
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setText(toQt(value));
    connect(field, &QLineEdit::textChanged, this, [this, take](const QString& typed) {
        take(typed.toStdString());
        emit edited();
    });
    return field;
}

QWidget* SweepRow::enrol(Field field, QWidget* control, const QString& part, const QString& name, const QString& tip) {
    introduce(*control, "study" + part + ":" + name_, name.arg(name_), tip);
    fields_[field] = control;
    return control;
}

void SweepRow::showFieldsOfWay() {
    for (const auto& [way, fields] : ways_) {
        fields->setVisible(way == sweep_.way);
    }
}

QString SweepRow::shown(const std::string& value) const {
    return std::holds_alternative<bool>(setting_.value) ? worded(MetricValue(value == "true")) : toQt(value);
}

QString SweepRow::describe(const std::vector<VariedValue>& values) const {
    QStringList texts;
    for (std::size_t index = 0; index < std::min(values.size(), kValuesShown); ++index) {
        texts << shown(values[index].text);
    }
    if (values.size() > kValuesShown) {
        texts[kValuesShown - 2] = "…";
        texts[kValuesShown - 1] = shown(values.back().text);
    }
    return values.size() == 1 ? tr("One value: %1").arg(texts.front())
                              : tr("%1 values: %2").arg(locale().toString(qulonglong{values.size()}), texts.join(", "));
}

} // namespace troupe
