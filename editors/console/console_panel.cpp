#include "editors/console/console_panel.h"

#include "core/authoring/directing/errands.h"
#include "core/authoring/snippet.h"
#include "core/authoring/stage/measure_drafts.h"
#include "core/simulation/inquiry/recorded_answer.h"
#include "editors/common/flow_layout.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/console/console_card.h"
#include "editors/console/console_line.h"
#include "editors/console/inquirer.h"
#include "editors/console/watch_desk.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/form_session.h"
#include "editors/playback/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace troupe {
namespace {

constexpr qsizetype kMostCards = 100;

void discardChildren(QWidget& parent) {
    for (QWidget* child : parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        parent.layout()->removeWidget(child);
        child->hide();
        child->deleteLater();
    }
}

/// Those whom the script can speak of by name.
QStringList namesOfPeople(const Playback& playback, std::size_t most) {
    QStringList names;
    for (const ActorId id : playback.listedActors()) {
        const ActorRecord& actor = playback.take()->actors()[id.index()];
        if (actor.body == BodyKind::Person && static_cast<std::size_t>(names.size()) < most) {
            names << toQt(actor.cast.empty() ? spellName(actor.name) : actor.name);
        }
    }
    return names;
}

/// Those whom `who` stands for. A group is too changeable to tell.
std::vector<const ActorRecord*> actorsAddressed(const Take& take, const authoring::Script& script,
                                                const std::string& who) {
    const authoring::Snippet snippet(authoring::Kind::Any, who);
    if (snippet.root() == nullptr) {
        return {};
    }
    const Node& root = *snippet.root();
    std::vector<const ActorRecord*> addressed;
    for (const ActorRecord& actor : take.actors()) {
        const auto meansThem = [&](const Node& node) {
            const std::string name = authoring::isName(node) ? node.text : snippet.spelling(node);
            return name == actor.name || name == actor.cast || script.isA(actor.role, name);
        };
        if (root.kind == NodeKind::List ? std::ranges::any_of(root.children, meansThem) : meansThem(root)) {
            addressed.push_back(&actor);
        }
    }
    return addressed;
}

QString spelled(const authoring::TypedCue& cue) {
    return toQt(cue.who + " does " + cue.steps);
}

} // namespace

ConsolePanel::ConsolePanel(Inquirer& inquirer, FormSession& session, WatchDesk& watches, QSettings& settings)
    : inquirer_(inquirer),
      session_(session),
      watches_(watches),
      viewpoint_(makeAdvice({})),
      believed_(new QCheckBox(tr("As believed"))),
      cards_(makeForm()),
      welcome_(makeForm()),
      completions_(new QWidget),
      line_(new ConsoleLine(inquirer, settings)) {
    setObjectName("console");
    setFocusProxy(line_);
    QWidget* page = makeForm();
    page->layout()->addWidget(welcome_);
    static_cast<QBoxLayout*>(page->layout())->addStretch(1);
    page->layout()->addWidget(cards_);
    scroller_ = makeScroller(page);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    new FlowLayout(completions_, 0);
    completions_->hide();
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 0, 12, 10);
    column->setSpacing(6);
    column->addWidget(makeViewpointBar());
    column->addWidget(scroller_, 1);
    column->addWidget(completions_);
    column->addWidget(line_);

    Workspace& workspace = inquirer.workspace();
    QScrollBar* bar = scroller_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this,
            [this, bar] { bar->setValue(welcome_->isHidden() ? bar->maximum() : 0); });
    connect(line_, &ConsoleLine::entered, this, &ConsolePanel::submit);
    connect(line_, &ConsoleLine::completionsChanged, this, &ConsolePanel::showCompletions);
    connect(&workspace.playback, &Playback::selectionChanged, this, &ConsolePanel::showViewpoint);
    connect(&workspace.playback, &Playback::takeChanged, this, &ConsolePanel::showWelcome);
    connect(&workspace.simulator, &Simulator::stateChanged, this, &ConsolePanel::startNext, Qt::QueuedConnection);
    connect(&workspace.document, &Document::replaced, this, &ConsolePanel::clear);
}

void ConsolePanel::showEvent(QShowEvent* /*event*/) {
    showViewpoint();
    showWelcome();
}

QWidget* ConsolePanel::makeViewpointBar() {
    viewpoint_->setObjectName("consoleViewpoint");
    believed_->setObjectName("asBelieved");
    believed_->setToolTip(tr("Answer as the selected actor believes things to be, and not as they are"));
    QPushButton* wipe = makeCommand(tr("Clear"), "link", [this] { clear(); });
    wipe->setObjectName("clearConsole");
    wipe->setToolTip(tr("Take away the earlier answers"));
    return makeStrip({viewpoint_, believed_, wipe}, 0);
}

void ConsolePanel::showViewpoint() {
    const std::string actor = inquirer_.selectedActor();
    viewpoint_->setText(actor.empty() ? tr("Nobody is selected") : tr("Within %1").arg(toQt(actor)));
    believed_->setEnabled(!actor.empty());
}

void ConsolePanel::showWelcome() {
    if (!isVisible() || welcome_->isHidden()) {
        return;
    }
    discardChildren(*welcome_);
    const QStringList people = namesOfPeople(inquirer_.workspace().playback, 2);
    const auto add = [this](const QString& advice, const QStringList& lines) {
        welcome_->layout()->addWidget(makeAdvice(advice));
        for (const QString& line : lines) {
            QWidget* link = makeConsoleLink(line, tr("Try this"), [this, line] { line_->propose(line); });
            link->setObjectName("example");
            welcome_->layout()->addWidget(makeStrip({link}));
        }
    };
    QStringList questions{"number of Person", "who where who.pace > 1 m/s"};
    QStringList commands{"everybody, turn round"};
    if (people.size() == 2) {
        questions.prepend(QString("distance(%1, %2)").arg(people[0], people[1]));
        commands.prepend(QString("%1, walk to %2 and then wave").arg(people[0], people[1]).remove('"'));
    }
    add(tr("Ask about the moment at the playhead. An answer can then be watched over the whole take."), questions);
    add(tr("Or give a command. It becomes a cue at the playhead, which you can move or undo."), commands);
}

void ConsolePanel::showCompletions() {
    discardChildren(*completions_);
    for (const QString& word : line_->completions()) {
        const QString tip =
            word == line_->completions().front() ? tr("Complete the word (Tab)") : tr("Complete the word");
        QWidget* link = makeConsoleLink(word, tip, [this, word] { line_->complete(word); });
        link->setObjectName("completion");
        completions_->layout()->addWidget(link);
    }
    completions_->setHidden(line_->completions().isEmpty());
}

void ConsolePanel::clear() {
    job_.cancel();
    waiting_.clear();
    working_ = false;
    discardChildren(*cards_);
    welcome_->show();
    showWelcome();
}

void ConsolePanel::submit(const QString& line) {
    const std::string selected = inquirer_.selectedActor();
    const Question question =
        withOwnViewpoint({line.toStdString(), selected, !selected.empty() && believed_->isChecked()});
    const Ticks time = inquirer_.playhead();
    const QString moment = inquirer_.workspace().playback.clock().timeAt(toSeconds(time), true);
    auto* card = new ConsoleCard(line);
    card->setContext(
        question.within.empty()
            ? moment
            : (question.believed ? tr("%1 believes, %2") : tr("%1, %2")).arg(toQt(question.within), moment));
    card->showNote(tr("Waiting for the take…"));
    welcome_->hide();
    if (cards_->layout()->count() >= kMostCards) {
        delete cards_->layout()->itemAt(0)->widget();
    }
    cards_->layout()->addWidget(card);
    waiting_.push_back({card, {question, time}});
    startNext();
}

std::string ConsolePanel::addresseeFor(const std::string& within) const {
    const Take& take = *inquirer_.workspace().playback.take();
    const auto actor = std::ranges::find_if(take.actors(), [&](const ActorRecord& each) {
        return toQt(each.name).compare(toQt(within), Qt::CaseInsensitive) == 0;
    });
    if (actor == take.actors().end()) {
        return within.empty() ? within : spellName(within);
    }
    std::string spelling;
    inquirer_.workspace().playback.read([&](const Take& /*take*/) {
        spelling = spellActor(*session_.vocabulary(), take, actor->id, inquirer_.playhead());
    });
    return spelling;
}

/// A line that follows a command or an edit waits for the take that comes of that.
void ConsolePanel::startNext() {
    const Simulator& simulator = inquirer_.workspace().simulator;
    if (working_ || waiting_.empty() || (simulator.busy() && !simulator.takeIsCurrent())) {
        return;
    }
    auto& [card, request] = waiting_.front();
    request.retrace = inquirer_.retrace();
    if (!card || !request.retrace) {
        if (card) {
            card->showTrouble(tr("There is no take yet. Mend the scenario’s errors, and simulate it."));
        }
        waiting_.pop_front();
        startNext();
        return;
    }
    request.phrasebook = inquirer_.phrasebook();
    request.addressee = addresseeFor(request.question.within);
    working_ = true;
    card->showNote(tr("Working it out…"));
    card->offer(tr("Stop"), "stopQuestion", tr("Give up on this line"), [this] { stop(); });
    job_.start([work = request](const auto& isWanted) { return replyTo(work, isWanted); },
               [this](const ConsoleReply& reply) { finish(reply); });
}

void ConsolePanel::stop() {
    job_.cancel();
    waiting_.front().card->showNote(tr("Stopped."));
    waiting_.pop_front();
    working_ = false;
    startNext();
}

void ConsolePanel::finish(const ConsoleReply& reply) {
    const Pending pending = std::move(waiting_.front());
    waiting_.pop_front();
    working_ = false;
    const bool madeSense = reply.answer ? reply.answer->kind != Answer::Kind::Mistake : !reply.command.cues.empty();
    if (pending.card && (madeSense || !showReading(*pending.card, pending.request))) {
        reply.answer ? showAnswer(*pending.card, pending.request.question, *reply.answer)
                     : showCommand(*pending.card, reply);
    }
    startNext();
}

bool ConsolePanel::showReading(ConsoleCard& card, const ConsoleRequest& request) {
    std::optional<RecordedAnswer> recorded;
    inquirer_.workspace().playback.read(
        [&](const Take& take) { recorded = answerFromTake(take, request.question, request.time); });
    if (recorded) {
        card.showAnswer(recorded->answer, request.question.text);
        card.offer(
            tr("Watch"), "watchAnswer", tr("Plot this under the timeline"),
            [this, watch = Watch{.within = recorded->actor, .reads = recorded->reading}] { watches_.add(watch); });
    }
    return recorded.has_value();
}

void ConsolePanel::showAnswer(ConsoleCard& card, const Question& question, const Answer& answer) {
    using enum Answer::Kind;
    card.showAnswer(answer, question.text);
    const std::string text = toQt(question.text).trimmed().toStdString();
    const Watch watch{.within = question.within, .believed = question.believed};
    if (answer.kind == Number || answer.kind == Truth || answer.kind == State) {
        card.offer(tr("Watch"), "watchAnswer", tr("Plot this under the timeline"), [this, watch, text] {
            Watch plot = watch;
            plot.shows = text;
            watches_.add(plot);
        });
    }
    // A measure reads the truth, and never a belief.
    if ((answer.kind == Number || answer.kind == Truth) && !question.believed) {
        card.offer(tr("Make a measure"), "measureAnswer", tr("Record this in every run, with a chart and figures"),
                   [this, text, self = addresseeFor(question.within)] { addMeasure(text, self); });
    }
    if (answer.kind == Truth) {
        card.offer(tr("Break when true"), "breakOnAnswer", tr("Pause playback whenever this comes true"),
                   [this, watch, text] {
                       Watch pause = watch;
                       pause.breaksWhen = text;
                       watches_.add(pause);
                   });
    }
}

void ConsolePanel::addMeasure(const std::string& expression, const std::string& self) {
    const authoring::MeasureDraft draft = authoring::expressionDraft(session_.script(), expression, self);
    emit openRequested(addDeclaration(session_, authoring::kMeasureKeyword, draft.name, draft.block()));
}

void ConsolePanel::showCommand(ConsoleCard& card, const ConsoleReply& reply) {
    const std::vector<authoring::TypedCue>& cues = reply.command.cues;
    if (cues.size() == 1) {
        give(card, cues.front());
        return;
    }
    cues.empty()
        ? card.showTrouble(asSentence(reply.command.trouble), reply.suggestions.empty() ? QString() : tr("Perhaps:"))
        : card.showNote(tr("This can mean more than one thing. Choose which:"));
    for (const authoring::TypedCue& cue : cues) {
        card.offer(spelled(cue), "meaning", spelled(cue), [this, &card, cue] { give(card, cue); });
    }
    for (const std::string& suggestion : reply.suggestions) {
        card.offer(toQt(suggestion), "suggestion", toQt(suggestion),
                   [this, line = toQt(suggestion)] { line_->propose(line); });
    }
}

void ConsolePanel::give(ConsoleCard& card, const authoring::TypedCue& cue) {
    Workspace& workspace = inquirer_.workspace();
    if (hasErrors(workspace.simulator.check().diagnostics)) {
        card.showTrouble(tr("A command cannot be given while the scenario has errors. Mend those first."));
        return;
    }
    std::vector<const ActorRecord*> addressed;
    workspace.playback.read([&](const Take& take) { addressed = actorsAddressed(take, session_.script(), cue.who); });
    const auto isKept = [](const ActorRecord* actor) { return !actor->keptFrom.empty(); };
    const bool someAreKept = std::ranges::any_of(addressed, isKept);
    if (someAreKept && std::ranges::all_of(addressed, isKept)) {
        card.showTrouble(
            tr("Whoever is kept from an earlier take follows no orders. Release %1 first.").arg(toQt(cue.who)));
        return;
    }
    const Ticks time = inquirer_.playhead();
    const authoring::CueInScript written = writeCue(session_.script(), cue, time);
    std::vector<FormSession::Step> steps;
    std::ranges::transform(written.stages, std::back_inserter(steps), [](const authoring::TextEdits& stage) {
        return [&stage](const authoring::Script& /*script*/) { return stage; };
    });
    if (!session_.change(FormSession::tr("Add %1").arg(toQt(written.cue.name)), steps)) {
        card.showTrouble(tr("This would not make a sound cue."), spelled(cue));
        return;
    }
    workspace.simulator.swapIn();
    const QString where = written.isNew  ? tr("The cue %1 is at %2.")
                          : cue.replaces ? tr("This replaces the earlier order in the cue %1, at %2.")
                                         : tr("This follows the earlier order in the cue %1, at %2.");
    QStringList notes{where.arg(toQt(written.cue.name), workspace.playback.clock().timeAt(toSeconds(time), true))};
    if (someAreKept) {
        notes << tr("Those who are kept from an earlier take will not follow it.");
    }
    for (const std::string& library : written.libraries) {
        notes << tr("The scene now uses %1.").arg(toQt(library));
    }
    card.showResult(spelled(cue), notes.join(' '));
    card.offer(tr("Play from there"), "playCue", tr("Go to the cue, and play"), [&playback = workspace.playback, time] {
        playback.seek(toSeconds(time));
        playback.setPlaying(true);
    });
    card.offer(tr("Open the cue"), "openCue", tr("Change or delete it in its form"),
               [this, handle = written.cue] { emit openRequested(handle); });
}

} // namespace troupe
