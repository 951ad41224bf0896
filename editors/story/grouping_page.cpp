#include "core/authoring/actors/profile.h"
#include "editors/common/flow_layout.h"
#include "editors/common/mnemonic.h"
#include "editors/common/natural_order.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/playback/groupings.h"
#include "editors/playback/playback.h"
#include "editors/story/story_page.h"

#include <QCheckBox>
#include <QPushButton>

#include <ranges>
#include <set>

namespace troupe {

using namespace authoring;

namespace {

/// A crowd that shares a goal is one side, and nobody reads hundreds of names.
constexpr std::size_t kMostMembersShown = 24;

/// The behaviours that would have to say `alone` for the side to part.
std::vector<Handle> behaviorsOf(const Script& script, const SideRecord& side) {
    std::vector<Handle> found;
    for (const std::string& aim : side.aims) {
        if (const Declared* behavior = script.find({"behavior", aim})) {
            found.push_back(behavior->handle());
        }
    }
    return found;
}

void planAlone(FormSession& session, const SideRecord& side, const std::string& domain) {
    std::vector<FormSession::Step> steps{[&](const Script& script) {
        const Declared* declared = script.find({"domain", domain});
        const bool binds = declared != nullptr && declared->editable();
        return binds ? TextEdits{removeDeclaration(script.tree(), *declared->node)} : TextEdits();
    }};
    for (const Handle& behavior : behaviorsOf(session.script(), side)) {
        steps.emplace_back(
            [behavior](const Script& script) { return overrideDeclaration(script, *script.find(behavior)); });
        steps.emplace_back([behavior](const Script& script) { return setFlag(script, {behavior, "alone"}, true); });
    }
    session.change(StoryPage::tr("Plan alone"), steps);
}

bool isLoner(const DomainRecord& domain) {
    return domain.name.empty() && domain.links.empty() && domain.sides.size() == 1 &&
           domain.sides.front().members.size() == 1;
}

QString titleOf(const DomainRecord& domain) {
    if (domain.sides.size() != 1) {
        return StoryPage::tr("%1 sides that bear on each other").arg(domain.sides.size());
    }
    return domain.sides.front().members.size() > 1 ? StoryPage::tr("Planning together")
                                                   : StoryPage::tr("Planning alone");
}

QWidget* inset(QWidget* line) {
    line->setAttribute(Qt::WA_StyledBackground);
    line->setProperty("look", "side");
    line->layout()->setContentsMargins(8, 6, 6, 6);
    return line;
}

class GroupingPage : public QWidget {
public:
    explicit GroupingPage(const StoryPage& page)
        : page_(page),
          moment_(makeAdvice({})),
          together_(makeCommand(StoryPage::tr("Plan these together"), "", [this] { planTogether(); })) {
        together_->setToolTip(StoryPage::tr("Tick two or more sides first."));
        cards_ = new KeyedColumn(
            page.session, [this] { return QStringList{QString::number(version_)}; },
            [this](const QString& /*version*/) { return makeCards(); });
        QBoxLayout* column = makeColumn(this);
        column->setSpacing(8);
        column->addWidget(makeStrip({moment_, together_}, 0));
        column->addWidget(cards_);
        connect(&page.playback, &Playback::takeChanged, this, &GroupingPage::followTake);
        connect(&page.playback, &Playback::takeGrew, this, &GroupingPage::followTake);
        connect(&page.playback, &Playback::timeChanged, this, &GroupingPage::followPlayhead);
    }

private:
    void showEvent(QShowEvent* /*event*/) override { followTake(); }

    void followTake() {
        if (isVisible()) {
            groupings_.clear();
            page_.playback.read([this](const Take& take) { groupings_ = take.groupings(); });
            followPlayhead();
        }
    }

    void followPlayhead() {
        if (!isVisible()) {
            return;
        }
        const std::span<const DomainRecord> domains = domainsAt(groupings_, fromSeconds(page_.playback.time()));
        const QString time = page_.playback.clock().timeAt(page_.playback.time());
        moment_->setText(domains.empty()
                             ? StoryPage::tr("At %1 nobody is planning.").arg(time)
                             : StoryPage::tr("At %1. Each side plans for itself, against its rivals.").arg(time));
        if (!std::ranges::equal(domains, shown_)) {
            shown_.assign(domains.begin(), domains.end());
            ++version_;
            cards_->refresh();
        }
        together_->setEnabled(tickedSides().size() > 1);
    }

    [[nodiscard]] std::vector<const SideRecord*> tickedSides() const {
        std::vector<const SideRecord*> sides;
        for (const DomainRecord& domain : shown_) {
            for (const SideRecord& side : domain.sides) {
                if (ticked_.contains(side.members)) {
                    sides.push_back(&side);
                }
            }
        }
        return sides;
    }

    void planTogether() {
        std::string members;
        for (const SideRecord* side : tickedSides()) {
            for (const Offer& each : page_.session.vocabulary()->offersFor({side->members}, oneOf({}))) {
                members.append(members.empty() ? "" : ", ").append(each.text);
            }
        }
        if (members.empty()) {
            emit page_.session.refused(StoryPage::tr("Those who arrive during a run cannot be named one by one."));
            return;
        }
        addDeclaration(page_.session, "domain", "Together", " { who " + members + " }");
        for (QCheckBox* box : cards_->findChildren<QCheckBox*>()) {
            box->setChecked(false);
        }
    }

    QWidget* makeCards() {
        QWidget* form = makeForm();
        form->layout()->setSpacing(10);
        std::map<std::vector<std::string>, std::vector<const SideRecord*>> loners;
        for (const DomainRecord& domain : shown_) {
            if (isLoner(domain)) {
                loners[domain.sides.front().aims].push_back(&domain.sides.front());
            } else {
                form->layout()->addWidget(makeDomainCard(domain));
            }
        }
        if (!loners.empty()) {
            QFrame* card = makeCard();
            card->layout()->addWidget(makeLabel(StoryPage::tr("Each on their own"), "heading"));
            for (const auto& [aims, sides] : loners) {
                card->layout()->addWidget(makeLoners(sides));
            }
            form->layout()->addWidget(card);
        }
        return form;
    }

    QWidget* makeDomainCard(const DomainRecord& domain) {
        QFrame* card = makeCard();
        QLabel* title = makeLabel(titleOf(domain), "heading");
        title->setWordWrap(true);
        QWidget* heading = makeStrip({title}, 0);
        if (!domain.name.empty()) {
            heading->layout()->addWidget(makeLabel(StoryPage::tr("as you asked in"), "muted"));
            heading->layout()->addWidget(page_.makeLink({"domain", domain.name}));
        }
        card->layout()->addWidget(heading);
        for (const SideRecord& side : domain.sides) {
            card->layout()->addWidget(makeSide(side, domain.name));
        }
        for (const Message& link : domain.links) {
            card->layout()->addWidget(makeAdvice("•  " + asSentence(link)));
        }
        return card;
    }

    QWidget* makeSide(const SideRecord& side, const std::string& domain) {
        auto* members = new QWidget;
        auto* flow = new FlowLayout(members);
        for (const std::string& name : side.members | std::views::take(kMostMembersShown)) {
            flow->addWidget(makeMember(name));
        }
        addAims(*flow, side, side.members.size());
        QWidget* line = inset(makeStrip({makeTick(side), members}, 1));
        if (side.members.size() > 1 && !behaviorsOf(page_.script(), side).empty()) {
            QPushButton* alone =
                makeCommand(StoryPage::tr("Plan alone"), "link",
                            [&session = page_.session, side, domain] { planAlone(session, side, domain); });
            alone->setObjectName("alone " + toQt(side.members.front()));
            alone->setToolTip(StoryPage::tr("Everybody with these behaviours then plans for themselves."));
            line->layout()->addWidget(alone);
        }
        return line;
    }

    /// They have the same aims.
    QWidget* makeLoners(std::vector<const SideRecord*> sides) {
        std::ranges::sort(sides, naturallyBefore,
                          [](const SideRecord* side) { return std::string_view(side->members.front()); });
        auto* members = new QWidget;
        auto* flow = new FlowLayout(members, 6);
        for (const SideRecord* side : sides | std::views::take(kMostMembersShown)) {
            QWidget* pair = makeStrip({makeTick(*side), makeMember(side->members.front())}, 1);
            pair->layout()->setSpacing(0);
            flow->addWidget(pair);
        }
        addAims(*flow, *sides.front(), sides.size());
        return inset(makeStrip({members}, 0));
    }

    QWidget* makeTick(const SideRecord& side) {
        const QString first = side.members.empty() ? QString() : toQt(side.members.front());
        auto* tick = new QCheckBox;
        tick->setObjectName("side " + first);
        tick->setAccessibleName(StoryPage::tr("The side of %1").arg(first));
        tick->setFocusPolicy(Qt::TabFocus);
        tick->setChecked(ticked_.contains(side.members));
        connect(tick, &QCheckBox::toggled, this, [this, members = side.members](bool ticked) {
            if (ticked) {
                ticked_.insert(members);
            } else {
                ticked_.erase(members);
            }
            together_->setEnabled(tickedSides().size() > 1);
        });
        return tick;
    }

    [[nodiscard]] QWidget* makeMember(const std::string& name) const {
        QPushButton* member =
            makeCommand(withoutMnemonic(toQt(name)), "member", [page = page_, name] { page.explain(name); });
        member->setObjectName("member " + toQt(name));
        member->setToolTip(StoryPage::tr("Shows what they decided, and why."));
        return member;
    }

    /// Ends a line of `count` members.
    void addAims(QLayout& line, const SideRecord& side, std::size_t count) const {
        if (count > kMostMembersShown) {
            line.addWidget(makeLabel(StoryPage::tr("and %1 more").arg(count - kMostMembersShown), "muted"));
        }
        line.addWidget(makeLabel(StoryPage::tr("for"), "muted"));
        for (const std::string& aim : side.aims) {
            const Declared* declared = aimNamed(page_.script(), aim);
            line.addWidget(declared != nullptr ? page_.makeLink(declared->handle()) : makeLabel(toQt(aim), "muted"));
        }
    }

    StoryPage page_;
    QLabel* moment_;
    QPushButton* together_;
    KeyedColumn* cards_ = nullptr;
    std::vector<Grouping> groupings_;
    std::vector<DomainRecord> shown_;
    int version_ = 0;
    /// By their members, so that ticks outlast a regrouping of others while the take plays.
    std::set<std::vector<std::string>> ticked_;
};

} // namespace

QWidget* makeGroupingPage(const StoryPage& page) {
    return new GroupingPage(page);
}

} // namespace troupe
