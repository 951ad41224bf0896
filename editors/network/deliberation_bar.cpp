#include "editors/network/deliberation_bar.h"

#include "core/take/take.h"
#include "editors/common/mnemonic.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/network/network_session.h"
#include "editors/network/trial.h"
#include "editors/playback/playback.h"
#include "editors/sentence/chips.h"

#include <QMenu>
#include <QPushButton>

namespace troupe {
namespace {

constexpr int kAccountColumn = 3;
constexpr int kNarrowestWithOneRow = 580;
constexpr std::size_t kMostWitnesses = 20;

QPushButton* makeStepButton(const QString& icon, const QString& text) {
    QPushButton* button = makeIconButton(icon, text);
    button->setIcon(theme::icon(icon));
    button->setIconSize({16, 16});
    button->setObjectName(icon + "Decision");
    return button;
}

} // namespace

DeliberationBar::DeliberationBar(Playback& playback, NetworkSession& session, Trial& trial, QWidget* parent)
    : QFrame(parent),
      playback_(playback),
      session_(session),
      trial_(trial),
      grid_(new QGridLayout(this)),
      account_(makeLabel({}, "muted")),
      previous_(makeStepButton("left", tr("This actor's previous decision"))),
      next_(makeStepButton("right", tr("This actor's next decision"))),
      following_(makeButton(tr("As the actor saw it"), "toggle")) {
    setObjectName("deliberationBar");
    account_->setObjectName("deliberation");
    account_->setWordWrap(true);
    account_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // Two lines, whatever it says, so that the graph keeps its size while the take plays.
    account_->setFixedHeight(2 * QFontMetrics(theme::font(12)).lineSpacing() + 2);
    following_->setCheckable(true);
    following_->setChecked(true);
    following_->setToolTip(tr("Shows the evidence that the selected actor had, in place of your own."));
    QPushButton* witnesses = makeButton(tr("Who used it"), "menu");
    witnesses->setToolTip(tr("Those who consulted this network in the take, by what they last chose."));
    witnesses->setMenu(new QMenu(witnesses));
    grid_->setContentsMargins(8, 6, 8, 5);
    grid_->setSpacing(4);
    int column = 0;
    for (QWidget* part : std::initializer_list<QWidget*>{witnesses, previous_, next_, account_, following_}) {
        grid_->addWidget(part, 0, column++);
    }
    grid_->setColumnStretch(kAccountColumn, 1);
    connect(witnesses->menu(), &QMenu::aboutToShow, this, [this, witnesses] { fillWitnesses(*witnesses->menu()); });
    connect(previous_, &QPushButton::clicked, this, [this] { step(false); });
    connect(next_, &QPushButton::clicked, this, [this] { step(true); });
    connect(following_, &QPushButton::toggled, this, &DeliberationBar::refresh);
    connect(&trial, &Trial::tookOver, this, [this] { following_->setChecked(false); });
    connect(&session, &NetworkSession::navigated, this, &DeliberationBar::refresh, Qt::QueuedConnection);
    connectPlayback();
}

void DeliberationBar::showAsSeen(const std::string& network) {
    session_.open(network);
    following_->setChecked(true);
    refresh();
}

void DeliberationBar::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void DeliberationBar::resizeEvent(QResizeEvent* /*event*/) {
    const bool isNarrow = width() < kNarrowestWithOneRow;
    if (std::exchange(isNarrow_, isNarrow) != isNarrow) {
        grid_->removeWidget(account_);
        grid_->addWidget(account_, isNarrow ? 1 : 0, isNarrow ? 0 : kAccountColumn, 1, isNarrow ? -1 : 1);
    }
}

void DeliberationBar::connectPlayback() {
    throttle_.setSingleShot(true);
    throttle_.setInterval(120);
    connect(&throttle_, &QTimer::timeout, this, &DeliberationBar::refresh);
    const auto refreshSoon = [this] {
        if (!throttle_.isActive() && isVisible()) {
            throttle_.start();
        }
    };
    connect(&playback_, &Playback::timeChanged, this, refreshSoon);
    for (const auto signal : {&Playback::takeChanged, &Playback::takeGrew}) {
        connect(&playback_, signal, this, [this, refreshSoon] {
            isStale_ = true;
            refreshSoon();
        });
    }
    connect(&playback_, &Playback::selectionChanged, this, &DeliberationBar::followSelection);
}

void DeliberationBar::followSelection() {
    const QString earlier = actorName_;
    isStale_ = true;
    if (!isVisible()) {
        return;
    }
    reload();
    // A new take announces the same actor again, which must not take the author away from the work in hand.
    if (actorName_ != earlier) {
        following_->setChecked(true);
        const std::optional<std::size_t> latest = current() ? std::nullopt : neighbour(false);
        if (latest && session_.forms().script().find(authoring::networkHandle(deliberations_[*latest].network))) {
            session_.open(deliberations_[*latest].network);
        }
    }
    refresh();
}

void DeliberationBar::reload() {
    if (!std::exchange(isStale_, false)) {
        return;
    }
    deliberations_.clear();
    actorName_.clear();
    if (const ActorId actor = playback_.selection(); actor.valid()) {
        playback_.read([&](const Take& take) {
            actorName_ = toQt(take.actors()[actor.index()].name);
            deliberations_ = take.deliberationsOf(actor, {-kNever, kNever});
        });
    }
}

void DeliberationBar::refresh() {
    if (!isVisible()) {
        return;
    }
    reload();
    const std::optional<std::size_t> shown = current();
    trial_.watch(shown && following_->isChecked() ? std::optional(deliberations_[*shown]) : std::nullopt);
    account_->setText(account(shown));
    account_->setToolTip(plainToolTip(account_->text()));
    previous_->setEnabled(neighbour(false).has_value());
    next_->setEnabled(neighbour(true).has_value());
    following_->setVisible(shown.has_value());
}

void DeliberationBar::step(bool forwards) {
    if (const std::optional<std::size_t> index = neighbour(forwards)) {
        goTo(*index);
    }
}

void DeliberationBar::fillWitnesses(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    playback_.read([&](const Take& take) {
        std::map<std::string, std::vector<std::pair<Ticks, ActorId>>> byChoice;
        for (const ActorId actor : playback_.listedActors()) {
            if (const std::optional<Deliberation> last = take.latestDeliberation(actor, kNever, session_.name())) {
                byChoice[last->choice].emplace_back(last->time, actor);
            }
        }
        for (auto& [choice, witnesses] : byChoice) {
            const QString title = choice.empty() ? tr("Consulted it") : tr("Chose “%1”").arg(toQt(choice));
            QMenu* group =
                menu.addMenu(withoutMnemonic(QString("%1 (%2)").arg(title, QString::number(witnesses.size()))));
            std::ranges::sort(witnesses);
            witnesses.resize(std::min(witnesses.size(), kMostWitnesses));
            for (const auto& [time, actor] : witnesses) {
                const QString text =
                    tr("%1 at %2").arg(toQt(take.actors()[actor.index()].name), playback_.clock().timeAt(time));
                group->addAction(withoutMnemonic(text), this, [this, who = actor, when = time] { meet(who, when); });
            }
        }
    });
    if (menu.isEmpty()) {
        menu.addAction(tr("Nobody, in this take"))->setEnabled(false);
    }
}

void DeliberationBar::meet(ActorId actor, Ticks time) {
    playback_.setPlaying(false);
    playback_.seek(toSeconds(time));
    // The take may have been replaced while the menu was open.
    if (playback_.take() && actor.index() < playback_.take()->actors().size()) {
        playback_.select(actor);
    }
    following_->setChecked(true);
    refresh();
}

void DeliberationBar::goTo(std::size_t index) {
    const Deliberation target = deliberations_[index];
    steppedTo_ = index;
    playback_.setPlaying(false);
    playback_.seek(toSeconds(target.time));
    if (session_.trail().empty() || partFor(target, session_.trail().front()) == nullptr ||
        partFor(target, session_.name()) == nullptr) {
        session_.open(target.network);
    }
    following_->setChecked(true);
    refresh();
}

std::optional<std::size_t> DeliberationBar::current() const {
    const Ticks now = fromSeconds(playback_.time());
    const auto concerns = [&](std::size_t index) {
        return index < deliberations_.size() && deliberations_[index].time <= now &&
               partFor(deliberations_[index], session_.name()) != nullptr;
    };
    for (std::size_t index = deliberations_.size(); index-- > 0;) {
        if (concerns(index)) {
            // Those of a warm-up lie before the earliest moment that the playhead can reach.
            const bool isTwin =
                steppedTo_ && concerns(*steppedTo_) &&
                std::max(deliberations_[*steppedTo_].time, Ticks()) == std::max(deliberations_[index].time, Ticks());
            return isTwin ? *steppedTo_ : index;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> DeliberationBar::neighbour(bool forwards) const {
    const Ticks now = fromSeconds(playback_.time());
    const std::optional<std::size_t> shown = current();
    const auto past = static_cast<std::size_t>(std::ranges::upper_bound(deliberations_, now, {}, &Deliberation::time) -
                                               deliberations_.begin());
    const std::size_t index = forwards ? (shown ? *shown + 1 : past) : shown.value_or(past) - 1;
    return index < deliberations_.size() ? std::optional(index) : std::nullopt;
}

QString DeliberationBar::account(std::optional<std::size_t> shown) const {
    if (actorName_.isEmpty()) {
        return tr("Select someone to see the network as he or she saw it.");
    }
    if (!shown) {
        return deliberations_.empty() ? tr("%1 consults no network in this take.").arg(actorName_)
                                      : tr("%1 has not consulted this network so far.").arg(actorName_);
    }
    const Deliberation& deliberation = deliberations_[*shown];
    QStringList arguments;
    std::ranges::transform(deliberation.arguments, std::back_inserter(arguments), toQt);
    const QString question = toQt(deliberation.network) + (arguments.isEmpty() ? "" : "(" + arguments.join(", ") + ")");
    return tr("%1 at %2: %3 came to “%4”. Decision %5 of %6.")
        .arg(actorName_, playback_.clock().timeAt(toSeconds(deliberation.time), true), question,
             toQt(deliberation.choice), QString::number(*shown + 1), QString::number(deliberations_.size()));
}

} // namespace troupe
