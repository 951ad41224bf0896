#include "editors/happen/happen_panel.h"

#include "core/authoring/directing/errands.h"
#include "core/authoring/directing/happening_messages.h"
#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/time_text.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/happen/arranging.h"
#include "editors/happen/happening_words.h"
#include "editors/happen/when_fields.h"
#include "editors/playback/workspace.h"
#include "editors/sentence/chips.h"
#include "editors/sentence/sentence_builder.h"
#include "editors/sentence/stage_picker.h"
#include "editors/sentence/value_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>

namespace troupe {
namespace {

using namespace std::chrono_literals;
using authoring::Happening;
using When = Happening::When;

/// The playhead is left this many seconds before what has been added.
constexpr double kRunUp = 3;
/// An outcome needs a lead-up, so a playhead before this is not taken for its moment.
constexpr double kEarliestOutcome = 5;
constexpr double kUsualOutcome = 20;
constexpr int kLineHeight = 26;
constexpr int kDeed = -2;
constexpr int kOtherOutcome = -1;

QLabel* makeWrapped(const QString& name, const char* look) {
    QLabel* label = makeLabel({}, look);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

/// The next round time that people have a few minutes to get to, or else nine o'clock today.
void proposeHours(Happening& happening, std::optional<LocalTime> start, double playhead) {
    const LocalTime today = *parseLocalTime(QDate::currentDate().toString(Qt::ISODate).toStdString());
    const LocalTime soon = start ? *start + std::chrono::seconds(std::lround(playhead)) + 2min : today + 9h;
    happening.date = midnightBefore(soon);
    happening.from = std::min<std::chrono::minutes>(
        std::chrono::ceil<std::chrono::duration<int, std::ratio<300>>>(soon - happening.date), 23h);
    happening.until = happening.from + 30min;
    const QDate day = QDate::fromString(toQt(formatDate(soon)), Qt::ISODate);
    happening.days = QLocale::c().dayName(start ? day.dayOfWeek() : Qt::Monday, QLocale::ShortFormat).toStdString();
}

} // namespace

HappenPanel::HappenPanel(Workspace& workspace, StagePicker& picker, QWidget* parent)
    : QWidget(parent), workspace_(workspace), session_(workspace.document, workspace.simulator, picker) {
    setObjectName("happenPanel");
    QScrollArea* scroll = makeScroller(makeQuestions());
    asking_ = new QWidget;
    QBoxLayout* asking = makeColumn(asking_);
    asking->addWidget(scroll, 1);
    asking->addWidget(makeFooter());
    QBoxLayout* column = makeColumn(this);
    column->addWidget(asking_);
    column->addWidget(receipt_ = makeReceipt());
    receipt_->hide();

    const Playback& playback = workspace.playback;
    connect(&session_, &FormSession::changed, this, &HappenPanel::display);
    connect(&session_, &FormSession::replaced, this, [this] { begin(); });
    connect(&playback, &Playback::selectionChanged, this, &HappenPanel::followSelection);
    for (const auto signal : {&Playback::playingChanged, &Playback::heldChanged}) {
        connect(&playback, signal, this, &HappenPanel::followPlayhead);
    }
    connect(&playback, &Playback::timeChanged, this, &HappenPanel::followPlayhead);
    connect(&workspace.simulator, &Simulator::stateChanged, this, &HappenPanel::seekOnceRecorded);
}

void HappenPanel::begin(const std::string& where) {
    happening_ = {.where = where, .arrivesInTime = true};
    followsSelection_ = followsPlayhead_ = true;
    name_->clear();
    receipt_->hide();
    asking_->show();
    const QSignalBlocker quiet(what_);
    what_->setCurrentIndex(0);
    if (isVisible()) {
        workspace_.playback.setPlaying(false);
        proposeHours(happening_, startOf(session_.script()), workspace_.playback.time());
        followSelection();
        followPlayhead();
        display();
    }
}

void HappenPanel::beginWith(const authoring::Recipe& recipe) {
    begin();
    what_->setCurrentText(toQt(recipe.title()));
}

bool HappenPanel::showsReceipt() const {
    return receipt_->isVisible();
}

void HappenPanel::showEvent(QShowEvent* /*event*/) {
    session_.setShown(true);
}

void HappenPanel::hideEvent(QHideEvent* /*event*/) {
    session_.setShown(false);
}

QWidget* HappenPanel::makeQuestions() {
    auto* questions = new QWidget;
    form_ = makeColumn(questions);
    form_->setContentsMargins(12, 10, 12, 6);
    form_->setSpacing(7);
    addRow(tr("What"), makeWhat());
    addRow({}, about_ = makeWrapped("happenAbout", "muted"));
    addAnswer({&Happening::who, &HappeningWords::who}, "happenWho", tr("Who"), tr("anybody"), true);
    addAnswer({&Happening::whom, &HappeningWords::whom}, "happenWhom", tr("And"), tr("anybody"), true);
    addAnswer({&Happening::words, &HappeningWords::words}, "happenWords", tr("Does"), {}, false);
    when_ = new WhenFields(happening_, workspace_.playback);
    addRow(tr("When"), when_);
    connect(when_, &WhenFields::wayChosen, this, &HappenPanel::chooseWay);
    connect(when_, &WhenFields::momentTyped, this, [this] { followsPlayhead_ = false; });
    connect(when_, &WhenFields::edited, this, &HappenPanel::display);
    connect(when_, &WhenFields::complaintChanged, this,
            [this] { displayVerdict(HappeningWords(session_.vocabulary(), happening_)); });
    addAnswer({&Happening::cause, &HappeningWords::cause}, "happenCause", {}, {}, false);
    addAnswer({&Happening::where, &HappeningWords::where}, "happenWhere", tr("Where"), tr("anywhere"), true);
    const auto addTick = [this](const QString& name, const QString& text, const QString& tip, bool Happening::* flag) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setToolTip(tip);
        connect(box, &QCheckBox::clicked, this, [this, flag](bool ticked) {
            happening_.*flag = ticked;
            display();
        });
        addRow({}, box);
        return box;
    };
    inTime_ = addTick("happenInTime", tr("Be there by then"),
                      tr("They set off early enough. Otherwise they set off at that time"), &Happening::arrivesInTime);
    fitsRun_ = addTick("happenFitsRun", tr("Fit the run to it"),
                       tr("Move or lengthen the run, so that the take shows it"), &Happening::fitsRun);
    name_ = new QLineEdit;
    name_->setObjectName("happenName");
    name_->setAccessibleName(tr("Name"));
    name_->setToolTip(tr("What the timeline and the editors will call it"));
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& typed) {
        happening_.name = typed.trimmed().toStdString();
        display();
    });
    addRow(tr("Name"), name_);
    form_->addStretch(1);
    return questions;
}

QWidget* HappenPanel::addRow(const QString& label, QWidget* control) {
    int width = 0;
    for (const QString& each :
         {tr("What"), tr("Who"), tr("And"), tr("Does"), tr("That"), tr("When"), tr("Where"), tr("Name")}) {
        width = std::max(width, fontMetrics().horizontalAdvance(each) + 4);
    }
    QLabel* name = makeLabel(label, "label");
    name->setFixedSize(width, label.isEmpty() ? 1 : kLineHeight);
    QWidget* row = makeStrip({name, control}, 1);
    row->layout()->setAlignment(name, Qt::AlignTop);
    form_->addWidget(row);
    return row;
}

bool HappenPanel::mayBeOpen(const Answer& answer) const {
    const std::string_view gap = answer.text == &Happening::who    ? "who"
                                 : answer.text == &Happening::whom ? "whom"
                                                                   : "spot";
    return happening_.recipe != nullptr && answer.text != &Happening::cause ? !happening_.recipe->needs(gap)
                                                                            : answer.text == &Happening::where;
}

QWidget* HappenPanel::makeWhat() {
    what_ = makeChoiceBox();
    what_->setObjectName("happenWhat");
    what_->setAccessibleName(tr("What"));
    what_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    what_->addItem(tr("Somebody does something"), kDeed);
    for (const authoring::Recipe& recipe : authoring::bundledRecipes()) {
        what_->addItem(libraryText(recipe.title()), what_->count() - 1);
    }
    what_->addItem(tr("Something else comes true"), kOtherOutcome);
    connect(what_, &QComboBox::currentIndexChanged, this, &HappenPanel::chooseWhat);
    return what_;
}

void HappenPanel::addAnswer(Answer answer, const QString& name, const QString& label, const QString& whenOpen,
                            bool canBePicked) {
    answer.builders = {new SentenceBuilder(session_.picker(), {tr("choose…")}),
                       new SentenceBuilder(session_.picker(), {whenOpen})};
    auto* controls = new QWidget;
    QBoxLayout* line = makeRow(controls);
    for (SentenceBuilder* builder : answer.builders) {
        builder->setObjectName(name);
        builder->setAccessibleName(label.isEmpty() ? tr("When") : label);
        connect(builder, &SentenceBuilder::edited, this, [this, text = answer.text](const std::string& script) {
            happening_.*text = script;
            followsSelection_ = followsSelection_ && text != &Happening::who;
            display();
        });
        line->addWidget(builder, 1);
    }
    if (canBePicked) {
        QPushButton* button = makeCommand(tr("Pick"), "add", [this, index = answers_.size()] { pick(index); });
        button->setObjectName(name + "Pick");
        button->setIcon(smallIcon("pick"));
        button->setToolTip(tr("Pick on the stage"));
        line->addWidget(button, 0, Qt::AlignTop);
    }
    answer.row = addRow(label, controls);
    answers_.push_back(answer);
}

QWidget* HappenPanel::makeFooter() {
    QFrame* card = makeCard();
    add_ = makeCommand({}, "primary", [this] { add(); });
    add_->setObjectName("happenAdd");
    for (QWidget* part :
         std::initializer_list<QWidget*>{summary_ = makeWrapped("happenSummary", "heading"),
         verdict_ = makeWrapped("happenVerdict", "muted"), problem_ = makeWrapped("happenProblem", "problem"), add_}) {
        card->layout()->addWidget(part);
    }
    auto* footer = new QWidget;
    makeColumn(footer)->addWidget(card);
    footer->layout()->setContentsMargins(10, 2, 10, 10);
    return footer;
}

QWidget* HappenPanel::makeReceipt() {
    open_ = makeCommand({}, "", [this] { emit openRequested(added_); });
    open_->setObjectName("happenOpen");
    open_->setMinimumWidth(1);
    QPushButton* play = makeCommand(tr("Play it"), "primary", [this] { workspace_.playback.setPlaying(true); });
    play->setObjectName("happenPlay");
    QPushButton* another = makeCommand(tr("Make something else happen"), "link", [this] { begin(); });
    another->setObjectName("happenAnother");
    QFrame* card = makeCard();
    for (QWidget* part :
         std::initializer_list<QWidget*>{receiptText_ = makeWrapped("happenReceipt", ""), play, open_, another}) {
        card->layout()->addWidget(part);
    }
    auto* receipt = new QWidget;
    QBoxLayout* column = makeColumn(receipt);
    column->setContentsMargins(10, 10, 10, 10);
    column->addWidget(card);
    column->addStretch(1);
    return receipt;
}

void HappenPanel::pick(std::size_t answer) {
    const bool isPlace = answers_[answer].text == &Happening::where;
    session_.picker().request(
        this, isPlace ? tr("Click where it happens.") : tr("Click somebody on the stage."),
        [this, answer](const authoring::StageHit& hit) {
            const auto slot = (HappeningWords(session_.vocabulary(), happening_).*answers_[answer].slot)();
            std::vector<authoring::Offer> offers =
                slot ? session_.vocabulary()->offersFor(hit, slot->wanted) : std::vector<authoring::Offer>();
            // An appointment means the room that is clicked in, and anything else the very spot.
            std::ranges::stable_partition(
                offers, [wantsPlace = keywordFor(happening_) == "schedule"](const authoring::Offer& offer) {
                    return (offer.section == authoring::Section::Places) == wantsPlace;
                });
            if (!offers.empty()) {
                emit answers_[answer].builders.front()->edited(offers.front().text);
            }
            return !offers.empty();
        });
}

void HappenPanel::chooseWhat() {
    const int choice = what_->currentData().toInt();
    happening_.what = choice == kDeed ? Happening::What::Deed : Happening::What::Outcome;
    happening_.recipe = choice >= 0 ? &authoring::bundledRecipes()[static_cast<std::size_t>(choice)] : nullptr;
    happening_.words.clear();
    const HappeningWords words(session_.vocabulary(), happening_);
    for (const Answer& answer : answers_) {
        const std::optional<authoring::Slot> slot = (words.*answer.slot)();
        if (!slot ||
            !fits(session_.script(), session_.vocabulary()->sortOf(happening_.*answer.text, {}), slot->wanted)) {
            (happening_.*answer.text).clear();
        }
    }
    if (happening_.recipe != nullptr) {
        for (const auto& [gap, text] : {std::pair{"who", &Happening::who}, {"spot", &Happening::where}}) {
            const std::string usual = happening_.recipe->usual(gap);
            happening_.*text = usual.empty() ? happening_.*text : usual;
        }
    }
    const bool hasUsualCast = happening_.recipe != nullptr && !happening_.recipe->usual("who").empty();
    followsSelection_ = !hasUsualCast && (followsSelection_ || happening_.who.empty());
    followsPlayhead_ = followsPlayhead_ || happening_.when != When::At;
    happening_.when = When::At;
    happening_.cause.clear();
    followSelection();
    followPlayhead();
    display();
}

void HappenPanel::chooseWay() {
    happening_.cause.clear();
    happening_.time = {};
    happening_.timeOfDay.reset();
    followsPlayhead_ = true;
    followPlayhead();
    display();
}

void HappenPanel::followSelection() {
    Playback& playback = workspace_.playback;
    if (!asking_->isVisible() || !followsSelection_ || !playback.selection().valid()) {
        return;
    }
    playback.read([&](const Take& take) {
        const std::optional<authoring::Slot> slot = HappeningWords(session_.vocabulary(), happening_).who();
        const std::string& role = take.actors()[playback.selection().index()].role;
        const std::string who =
            spellActor(*session_.vocabulary(), take, playback.selection(), fromSeconds(playback.time()));
        // One who is known only by where it stands can be given an order, but not be the subject of a story.
        const bool suits = slot && session_.script().isA(role, slot->wanted.role) &&
                           (happening_.recipe == nullptr || !who.starts_with('('));
        happening_.who = suits ? who : std::string();
        happening_.role = role;
    });
    display();
}

void HappenPanel::followPlayhead() {
    const Playback& playback = workspace_.playback;
    if (!asking_->isVisible() || !followsPlayhead_ || playback.playing() || playback.held() ||
        happening_.when == When::After) {
        return;
    }
    happening_.timeOfDay.reset();
    const bool isTooSoon = keywordFor(happening_) == "story" && playback.time() < kEarliestOutcome;
    const Ticks time = fromSeconds(isTooSoon ? kUsualOutcome : snapped(playback.time(), playback.clock().format()));
    if (std::exchange(happening_.time, time) != time) {
        display();
    }
}

/// Works out when the selected actor has to set off, for those that the run cannot summon.
void HappenPanel::planRoute() {
    constexpr Ticks kUsualHeadStart{15 * kTicksPerSecond};
    Playback& playback = workspace_.playback;
    happening_.headStart = kUsualHeadStart;
    if (!followsSelection_ || !playback.selection().valid() || keywordFor(happening_) != "cue" ||
        happening_.when != When::At || happening_.recipe != nullptr) {
        return;
    }
    playback.read([&](const Take& take) {
        const std::optional<Point> spot =
            happening_.arrivesInTime ? authoring::pointIn(happening_.where) : std::nullopt;
        const Happening errand =
            errandFor(*session_.vocabulary(), take, playback.selection(), happening_.time, happening_.where, spot);
        happening_.who = errand.who;
        happening_.headStart = spot ? errand.headStart : kUsualHeadStart;
    });
}

void HappenPanel::display() {
    if (!asking_->isVisible()) {
        return;
    }
    planRoute();
    const HappeningWords words(session_.vocabulary(), happening_);
    const bool isDeed = happening_.what == Happening::What::Deed;
    for (const Answer& answer : answers_) {
        const std::optional<authoring::Slot> slot = (words.*answer.slot)();
        answer.row->setVisible(slot.has_value());
        SentenceBuilder* builder = answer.builders[mayBeOpen(answer) ? 1 : 0];
        for (SentenceBuilder* each : answer.builders) {
            each->setVisible(each == builder);
        }
        if (slot) {
            builder->display(session_.vocabulary(), *slot, happening_.*answer.text);
        }
        if (answer.text == &Happening::words) {
            answer.row->findChild<QLabel*>(QString(), Qt::FindDirectChildrenOnly)
                ->setText(isDeed ? tr("Does") : tr("That"));
        }
    }
    about_->setText(happening_.recipe == nullptr ? QString() : libraryText(happening_.recipe->about()));
    about_->parentWidget()->setVisible(happening_.recipe != nullptr);
    when_->display();
    inTime_->setChecked(happening_.arrivesInTime);
    inTime_->parentWidget()->setVisible(isDeed && happening_.when == When::At && !happening_.where.empty());
    displayVerdict(words);
}

void HappenPanel::displayVerdict(const HappeningWords& words) {
    const authoring::Arrangement arrangement = arrange(session_.script(), happening_);
    const bool isWhole = arrangement.lack.empty();
    QStringList lines{words.verdict()};
    bool concernsRun = false;
    for (const Message& remark : arrangement.remarks) {
        lines.append(tr("%1.").arg(asSentence(remark)));
        concernsRun |= remark.id == messages::kAlsoLasts.id || remark.id == messages::kOutsideTheRun.id ||
                       remark.id == messages::kAlsoStarts.id || remark.id == messages::kAlsoStartsAt.id ||
                       remark.id == messages::kEndsTooSoon.id;
    }
    fitsRun_->setChecked(happening_.fitsRun);
    fitsRun_->parentWidget()->setVisible(concernsRun);
    name_->setPlaceholderText(toQt(arrangement.declaration.name));
    summary_->setText(isWhole ? words.summary(workspace_.playback.clock())
                              : tr("%1.").arg(asSentence(arrangement.lack)));
    verdict_->setText(lines.join(' '));
    const QString complaint = when_->complaint();
    problem_->setText(complaint);
    problem_->setVisible(!complaint.isEmpty());
    add_->setText(words.command());
    add_->setEnabled(isWhole && complaint.isEmpty());
    checking_.cancel();
    if (add_->isEnabled()) {
        checking_.start([before = workspace_.document.text(), after = arrangement.text](
                            const auto& /*isWanted*/) { return authoring::errorsGained(before, after); },
                        [this](const Messages& errors) {
                            problem_->setText(objectionTo(errors));
                            problem_->setVisible(!errors.empty());
                            add_->setEnabled(errors.empty());
                        });
    }
}

void HappenPanel::add() {
    // A click on the button leaves the keyboard where it was, and so what has been typed there not yet taken.
    for (ValueField* field : asking_->findChildren<ValueField*>()) {
        field->clearFocus();
        if (field->isVisible() && !field->complaint().isEmpty()) {
            problem_->setText(field->complaint());
            problem_->show();
            return;
        }
    }
    const authoring::Arrangement arrangement = arrange(session_.script(), happening_);
    const QString summary = HappeningWords(session_.vocabulary(), happening_).summary(workspace_.playback.clock());
    if (const QString objection = carryOut(workspace_, session_, arrangement); !objection.isEmpty()) {
        problem_->setText(objection);
        problem_->show();
        return;
    }
    session_.picker().cancel();
    added_ = arrangement.declaration;
    receiptText_->setText(tr("%1 has been added.").arg(toQt(added_.name)) + "\n\n" + summary);
    open_->setText(tr("Open %1").arg(withoutMnemonic(toQt(added_.name))));
    asking_->hide();
    receipt_->show();
    if (arrangement.moment) {
        awaited_ = std::max(0.0, toSeconds(*arrangement.moment) - kRunUp);
        workspace_.playback.seek(*awaited_);
    }
}

void HappenPanel::seekOnceRecorded() {
    Playback& playback = workspace_.playback;
    const bool isOver = !workspace_.simulator.busy();
    if (awaited_ && (isOver || playback.recorded() >= *awaited_)) {
        // Unless the user has taken over meanwhile.
        if (const double time = *std::exchange(awaited_, std::nullopt); !playback.playing() && !playback.held()) {
            playback.seek(time);
        }
    }
}

} // namespace troupe
