#include "editors/happen/when_fields.h"

#include "core/authoring/typed_values.h"
#include "editors/common/flow_layout.h"
#include "editors/common/time_text.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/happen/happening_words.h"
#include "editors/playback/playback.h"
#include "editors/sentence/value_field.h"

#include <QButtonGroup>
#include <QComboBox>

namespace troupe {
namespace {

using authoring::Happening;
using When = Happening::When;

/// "9", "9:30", "9.30" or "2:30 pm".
bool readClockTime(QString typed, std::chrono::minutes& time) {
    const std::string text = typed.replace('.', ':').toStdString();
    const auto read = readTimeOfDay(typed.contains(':') || namesHalfOfDay(text) ? text : text + ":00");
    if (read) {
        time = std::chrono::floor<std::chrono::minutes>(*read);
    }
    return read.has_value();
}

QString scriptNameOf(int day) {
    return QLocale::c().dayName(day, QLocale::ShortFormat);
}

} // namespace

WhenFields::WhenFields(Happening& happening, const Playback& playback, QWidget* parent)
    : QWidget(parent),
      happening_(happening),
      playback_(playback),
      ways_(makeChoiceBox()),
      days_(new QButtonGroup(this)) {
    ways_->setObjectName("happenWhen");
    ways_->setAccessibleName(tr("When"));
    ways_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(ways_, &QComboBox::currentIndexChanged, this, [this] {
        happening_.when = static_cast<When>(ways_->currentData().toInt());
        emit wayChosen();
    });
    moment_ = makeField("happenTime", tr("Time"),
                        tr("Type a time such as 12.5 s, 1:05 or 300 f, or a time of day such as 8:30 am."),
                        [this](const QString& typed) { return readMoment(typed); });
    date_ = makeField("happenDate", tr("Date"), tr("Type a date such as 2026-03-02."), [this](const QString& typed) {
        const std::optional<LocalTime> date = parseLocalTime(typed.toStdString());
        happening_.date = date.value_or(happening_.date);
        return date.has_value();
    });
    const QString tip = tr("Type a time of day such as 9:30.");
    from_ = makeField("happenFrom", tr("From"), tip, [this](const QString& typed) {
        const std::chrono::minutes length = happening_.until - happening_.from;
        const bool isRead = readClockTime(typed, happening_.from);
        happening_.until = std::min(happening_.from + length, std::chrono::minutes(24 * 60 - 1));
        return isRead;
    });
    until_ = makeField("happenUntil", tr("Until"), tip,
                       [this](const QString& typed) { return readClockTime(typed, happening_.until); });
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(6);
    column->addWidget(makeStrip({ways_, moment_}, 0));
    column->addWidget(week_ = makeDays());
    column->addWidget(hours_ = makeStrip({date_, from_, makeLabel("–", "word"), until_}));
}

bool WhenFields::readMoment(const QString& typed) {
    const bool isDelay = happening_.when == When::After;
    Clock clock = isDelay ? Clock() : playback_.clock();
    clock.setFormat(playback_.clock().format());
    const std::string text = typed.toStdString();
    const std::optional<double> seconds = readTime(clock, typed, playback_.length());
    const bool isByTheClock = clock.hasWallClock()
                                  ? seconds != readTime(Clock(), typed, playback_.length()) || isPlainlyTimeOfDay(text)
                                  : !isDelay && isPlainlyTimeOfDay(text);
    const auto timeOfDay = isByTheClock ? readTimeOfDay(text) : std::nullopt;
    if (!seconds && !timeOfDay) {
        return false;
    }
    happening_.timeOfDay = timeOfDay;
    happening_.time = seconds && (clock.hasWallClock() || !timeOfDay) ? fromSeconds(*seconds) : happening_.time;
    emit momentTyped();
    return true;
}

QString WhenFields::complaint() const {
    for (const ValueField* field : {moment_, date_, from_, until_}) {
        if (field->isVisibleTo(this) && !field->complaint().isEmpty()) {
            return tr("“%1” cannot be used: %2").arg(field->text(), field->complaint());
        }
    }
    return {};
}

ValueField* WhenFields::makeField(const QString& name, const QString& label, const QString& tip,
                                  std::function<bool(const QString&)> read) {
    auto* field = new ValueField([this, tip, read = std::move(read)](const QString& typed) {
        if (!read(typed)) {
            return tip;
        }
        emit edited();
        return QString();
    });
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setToolTip(tip);
    const auto report = [this] {
        if (const QString now = complaint(); std::exchange(complaint_, now) != now) {
            emit complaintChanged();
        }
    };
    connect(field, &QLineEdit::editingFinished, this, report);
    connect(field, &QLineEdit::textChanged, this, [field, report] {
        if (field->complaint().isEmpty()) {
            report();
        }
    });
    return field;
}

QWidget* WhenFields::makeDays() {
    auto* week = new QWidget;
    auto* flow = new FlowLayout(week);
    days_->setExclusive(false);
    for (int day = Qt::Monday; day <= Qt::Sunday; ++day) {
        QPushButton* button = makeButton(QLocale().dayName(day, QLocale::ShortFormat).left(2), "toggle");
        button->setObjectName("happen " + scriptNameOf(day));
        button->setToolTip(QLocale().dayName(day));
        button->setAccessibleName(button->toolTip());
        button->setCheckable(true);
        days_->addButton(button, day);
        flow->addWidget(button);
    }
    connect(days_, &QButtonGroup::idClicked, this, [this] {
        QStringList names;
        for (QAbstractButton* button : days_->buttons()) {
            if (button->isChecked()) {
                names.append(scriptNameOf(days_->id(button)));
            }
        }
        happening_.days = names.join(", ").toStdString();
        emit edited();
    });
    return week;
}

void WhenFields::listWays() {
    const auto add = [this](When way, const QString& text) { ways_->addItem(text, static_cast<int>(way)); };
    ways_->clear();
    add(When::At, tr("At a moment"));
    add(When::After, tr("After an event"));
    if (keywordFor(happening_) == "story") {
        add(When::By, tr("By a moment"));
        add(When::Sometime, tr("Sometime"));
    }
    if (happening_.what == Happening::What::Outcome) {
        return;
    }
    add(When::Once, tr("On one day, from … to …"));
    add(When::Weekly, tr("Every week, from … to …"));
    add(When::Seeing, tr("Whenever they see …"));
    add(When::Hearing, tr("Whenever they hear …"));
    add(When::EachTime, tr("Each time an event happens"));
    add(When::Whenever, tr("Whenever a condition holds"));
}

void WhenFields::display() {
    const QSignalBlocker quiet(ways_);
    const std::pair kind(happening_.what == Happening::What::Deed, keywordFor(happening_) == "story");
    if (std::exchange(listedFor_, kind) != kind) {
        listWays();
    }
    const When way = happening_.when;
    ways_->setCurrentIndex(ways_->findData(static_cast<int>(way)));
    const bool isDelay = way == When::After && keywordFor(happening_) == "cue";
    moment_->setVisible(way == When::At || way == When::By || isDelay);
    moment_->display(isDelay ? toQt(authoring::spellTime(happening_.time))
                             : momentInWords(happening_, playback_.clock()));
    hours_->setVisible(way == When::Once || way == When::Weekly);
    week_->setVisible(way == When::Weekly);
    date_->setVisible(way == When::Once);
    date_->display(toQt(formatDate(happening_.date)));
    from_->display(spellTimeOfDay(happening_.from));
    until_->display(spellTimeOfDay(happening_.until));
    for (QAbstractButton* button : days_->buttons()) {
        button->setChecked(toQt(happening_.days).contains(scriptNameOf(days_->id(button))));
    }
}

} // namespace troupe
