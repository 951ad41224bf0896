#include "editors/console/grammar_trial.h"

#include "core/authoring/commands/understanding.h"
#include "core/authoring/composing.h"
#include "core/simulation/inquiry/question.h"
#include "editors/common/restyle.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/console/inquirer.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/form_session.h"
#include "editors/forms/keyed_column.h"
#include "editors/playback/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;

constexpr std::size_t kMostMeanings = 3;

QLineEdit* makeField(const QString& name, const QString& tip) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setToolTip(tip);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

QLabel* makeOutcome(const QString& name) {
    QLabel* label = makeAdvice({});
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void setOutcome(QLabel& label, const QString& text, const char* look) {
    label.setText(text);
    restyle(label, "look", look);
}

QStringList linesOf(const Meaning& meaning) {
    QStringList lines;
    for (const auto& [name, value] : meaning.values) {
        lines << toQt(name) + " = " + toQt(value);
    }
    for (const std::string& condition : meaning.conditions) {
        lines << GrammarTrial::tr("Only when: %1").arg(toQt(condition));
    }
    if (!meaning.steps.empty()) {
        lines << GrammarTrial::tr("Means: %1").arg(toQt(meaning.spellSteps()));
    }
    return lines.isEmpty() ? QStringList{GrammarTrial::tr("The grammar has this phrase.")} : lines;
}

std::vector<Variable> parametersIn(const Script& script, const Handle& grammar) {
    const Declared* declared = script.find(grammar);
    return declared == nullptr ? std::vector<Variable>() : parametersOf(*declared);
}

} // namespace

GrammarTrial::GrammarTrial(Inquirer& inquirer, FormSession& session, Handle grammar)
    : inquirer_(inquirer),
      session_(session),
      grammar_(std::move(grammar)),
      speaker_(makeField("trialSpeaker", tr("The name of somebody who is on stage at the playhead"))),
      speech_(makeOutcome("trialSpeech")),
      typed_(makeField("trialWords", tr("Case, punctuation and spaces do not matter"))),
      meaning_(makeOutcome("trialMeaning")) {
    QBoxLayout* column = makeColumn(this);
    column->setSpacing(6);
    column->addWidget(makeFormHeading(tr("Try it: speaking")));
    column->addWidget(makeSpeaking());
    column->addWidget(makeFormHeading(tr("Try it: understanding")));
    column->addWidget(makeReading());
    connect(&inquirer.workspace().playback, &Playback::takeChanged, this, &GrammarTrial::speak);
    connect(&session, &FormSession::changed, this, &GrammarTrial::read);
    read();
}

void GrammarTrial::showEvent(QShowEvent* /*event*/) {
    speak();
}

QWidget* GrammarTrial::makeSpeaking() {
    speaker_->setText(toQt(firstSpeaker()));
    connect(speaker_, &QLineEdit::editingFinished, this, &GrammarTrial::speak);
    const auto keys = [this] {
        QStringList all;
        for (const Variable& parameter : parametersIn(session_.script(), grammar_)) {
            all << QString("%1 %2 %3 %4")
                       .arg(all.size())
                       .arg(static_cast<int>(parameter.sort.kind))
                       .arg(toQt(parameter.sort.role), toQt(parameter.name));
        }
        return all;
    };
    arguments_ = new KeyedColumn(session_, keys, [this](const QString& key) { return makeArgumentLine(key); });
    QPushButton* again = makeCommand(tr("Say it again"), "", [this] {
        ++draw_;
        speak();
    });
    again->setObjectName("trialAgain");
    again->setToolTip(tr("Draw other words"));
    QFrame* card = makeCard();
    for (QWidget* part :
         {makeFormLine(tr("Said by"), speaker_), arguments_, static_cast<QWidget*>(speech_), makeStrip({again})}) {
        card->layout()->addWidget(part);
    }
    return card;
}

QWidget* GrammarTrial::makeArgumentLine(const QString& key) {
    const Variable parameter = parametersIn(session_.script(), grammar_).at(key.section(' ', 0, 0).toULongLong());
    QLineEdit* field = makeField("trial " + toQt(parameter.name), tr("A name or a value, as in the script"));
    field->setText(toQt(exampleFor(*session_.vocabulary(), {parameter.sort, {speakerRole()}},
                                   {"self", "nobody", spellName(speaker_->text().toStdString())})));
    connect(field, &QLineEdit::editingFinished, this, &GrammarTrial::speak);
    return makeFormLine(toQt(parameter.name), field);
}

QWidget* GrammarTrial::makeReading() {
    typed_->setPlaceholderText(tr("Type a phrase"));
    connect(typed_, &QLineEdit::textChanged, this, &GrammarTrial::read);
    QFrame* card = makeCard();
    card->layout()->addWidget(makeFormLine(tr("Typed words"), typed_));
    card->layout()->addWidget(meaning_);
    return card;
}

std::string GrammarTrial::speakerRole() const {
    const Declared* declared = session_.script().find(grammar_);
    const Node* role = declared == nullptr ? nullptr : declared->node->find("role");
    return role == nullptr ? "Person" : role->text;
}

std::string GrammarTrial::firstSpeaker() const {
    const Playback& playback = inquirer_.workspace().playback;
    std::vector<ActorId> candidates = playback.listedActors();
    candidates.insert(candidates.begin(), playback.selection().valid() ? 1 : 0, playback.selection());
    const std::string role = speakerRole();
    const auto found = std::ranges::find_if(candidates, [&](ActorId actor) {
        return session_.script().isA(playback.take()->actors()[actor.index()].role, role);
    });
    return found == candidates.end() ? std::string() : playback.take()->actors()[found->index()].name;
}

void GrammarTrial::speak() {
    if (!isVisible()) {
        return;
    }
    const std::shared_ptr<Retrace> retrace = inquirer_.retrace();
    if (speaker_->text().isEmpty()) {
        speaker_->setText(toQt(firstSpeaker()));
    }
    if (!retrace || speaker_->text().isEmpty() || !inquirer_.workspace().simulator.takeIsCurrent()) {
        job_.cancel();
        setOutcome(*speech_, tr("This needs a take of the scene as it is now, with somebody in it who can speak."),
                   "muted");
        return;
    }
    QStringList arguments;
    for (const Variable& parameter : parametersIn(session_.script(), grammar_)) {
        const auto* field = arguments_->findChildren<QLineEdit*>("trial " + toQt(parameter.name)).value(0);
        arguments << (field == nullptr ? QString() : field->text());
    }
    const Question question{spellName(grammar_.name) + "(" + arguments.join(", ").toStdString() + ")",
                            speaker_->text().trimmed().toStdString(), true, draw_};
    // Before the last swap, the take runs on an earlier text.
    const std::vector<Swap>& swaps = retrace->header().swaps;
    const Ticks time = std::max(inquirer_.playhead(), swaps.empty() ? Ticks{} : swaps.back().time);
    job_.start([retrace, question, time](const auto& isWanted) { return ask(*retrace, question, time, isWanted); },
               [this](const std::optional<Answer>& answer) {
                   QStringList lines;
                   for (const std::vector<std::string>& row : answer->rows) {
                       lines << toQt(row.front());
                   }
                   lines.isEmpty() ? setOutcome(*speech_, asSentence(answer->mistake.message), "problem")
                                   : setOutcome(*speech_, lines.join('\n'), "answer");
               });
}

void GrammarTrial::read() {
    if (typed_->text().trimmed().isEmpty()) {
        setOutcome(*meaning_, tr("What the grammar makes of the words shows here."), "muted");
        return;
    }
    const Understanding understanding =
        understand(*inquirer_.phrasebook(), typed_->text().toStdString(), grammar_.name);
    if (understanding.candidates.empty()) {
        QStringList lines{asSentence(understanding.trouble)};
        for (const std::string& suggestion : understanding.suggestions) {
            lines << tr("Perhaps: %1").arg(toQt(suggestion));
        }
        setOutcome(*meaning_, lines.join('\n'), "problem");
        return;
    }
    QStringList meanings;
    for (const Understanding::Candidate& each :
         std::span(understanding.candidates).first(std::min(understanding.candidates.size(), kMostMeanings))) {
        if (each.cost <= understanding.candidates.front().cost) {
            meanings << linesOf(each.meaning).join('\n');
        }
    }
    setOutcome(*meaning_, meanings.join("\n" + tr("or") + "\n"), "answer");
}

} // namespace troupe
