#include "core/authoring/shelf.h"
#include "editors/actor/need_chart.h"
#include "editors/actor/possession_box.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/document/document.h"
#include "editors/forms/field_controls.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

#include <QCheckBox>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;

void giveNeed(const ActorPage& page, const Handle& need, bool held) {
    std::vector<FormSession::Step> steps{[&](const Script& script) { return bringIn(script, *script.find(need)); }};
    if (held && std::ranges::count(page.handles, "group", &Handle::keyword) > 0) {
        steps.emplace_back([&](const Script& script) { return overrideDeclaration(script, *script.find(need)); });
    }
    for (const Handle& subject : page.handles) {
        steps.emplace_back(
            [&](const Script& script) { return setNeed(script, *script.find(subject), *script.find(need), held); });
    }
    page.session.change((held ? ActorPage::tr("Give %1") : ActorPage::tr("Take away %1")).arg(toQt(need.name)), steps);
}

QWidget* makeTicks(const ActorPage& page) {
    const auto names = [page] {
        std::vector<std::string> found;
        std::ranges::transform(withShelf(page.script(), "need"), std::back_inserter(found), &Declared::name);
        std::ranges::sort(found);
        return found;
    };
    const auto makeCell = [page](const std::string& name) {
        const Handle need{"need", name};
        return makePossessionBox(
            page, need,
            [page, need](const Declared& subject) { return needOf(page.script(), subject, *page.script().find(need)); },
            [page, need](bool held) { giveNeed(page, need, held); });
    };
    return makeTickGrid(page, names, makeCell, ActorPage::tr("This scenario has no needs yet."));
}

QWidget* makeChart(FormSession& session, const Handle& need) {
    auto* chart = new NeedChart;
    chart->setObjectName(toQt(need.name) + " curve");
    session.follow(chart, [&session, chart, need] {
        chart->display(NeedCurve::of(*session.script().find(need)));
        chart->setEnabled(session.script().find(need)->editable());
    });
    QObject::connect(chart, &NeedChart::dragged, &session,
                     [&session, need](NeedChart::Threshold threshold, int percent) {
                         const Field field{need, threshold == NeedChart::Threshold::Felt ? "felt" : "urgent", "value"};
                         session.change(ActorPage::tr("Change %1").arg(toQt(need.name)), {[&](const Script& script) {
                                            return setField(script, field, std::to_string(percent) + "%");
                                        }},
                                        toQt(need.name + " " + field.clause));
                     });
    QObject::connect(chart, &NeedChart::released, &session.document(), &Document::endRun);
    return chart;
}

QWidget* makeRise(FormSession& session, const Handle& need, const ViewpointSource& viewpoint) {
    const Field rises{need, "rises"};
    const auto make = [&session, rises, viewpoint](const QString& key) {
        if (key == "0") {
            return makeStrip({makeClauseButton(session, rises, ActorPage::tr("Make it rise with time"),
                                               [] { return "rises 100% in 4 h"; })});
        }
        return makeStrip({makeSentenceField(session, rises.sibling("amount"), numberOf(), viewpoint),
                          makeLabel(ActorPage::tr("in"), "word"),
                          makeSentenceField(session, rises.sibling("time"), numberOf(kDuration), viewpoint)},
                         2);
    };
    return new KeyedColumn(
        session, [&session, rises] { return QStringList{nodeOf(session.script(), rises) ? "1" : "0"}; }, make);
}

QWidget* makeRemedy(FormSession& session, const Field& met, const ViewpointSource& viewpoint) {
    const auto field = [&](const std::string& slot, const Sort& sort, const QString& whenEmpty) {
        return makeSentenceField(session, met.sibling(slot), sort, viewpoint, {whenEmpty});
    };
    QWidget* form = makeForm();
    form->layout()->addWidget(makeFormLine(
        met.ordinal == 0 ? ActorPage::tr("Met by") : ActorPage::tr("Or else by"),
        makeStrip({field("call", {Kind::Call}, {}), makeClauseButton(session, met, ActorPage::tr("Remove this way"))},
                  0)));
    form->layout()->addWidget(
        makeFormLine(ActorPage::tr("which lowers it by"),
                     makeStrip({field("amount", numberOf(), ActorPage::tr("all of it")),
                                makeLabel(ActorPage::tr("allowing"), "word"),
                                field("time", numberOf(kDuration), ActorPage::tr("the usual time"))},
                               2)));
    form->layout()->addWidget(
        makeFormLine(ActorPage::tr("only when"), field("condition", {Kind::Truth}, ActorPage::tr("always"))));
    return form;
}

QWidget* makeNeedCard(const ActorPage& page, const Handle& need) {
    FormSession& session = page.session;
    const ViewpointSource viewpoint = [&session, need] {
        return viewpointOf(session.script(), *session.script().find(need));
    };
    const auto level = [&](const std::string& clause, const std::string& usual) {
        return makeSentenceField(session, {need, clause, "value"}, numberOf(), viewpoint,
                                 {.whenEmpty = toQt(usual), .usual = usual});
    };
    QWidget* card = page.makeCardFor(need);
    QLayout& lines = *card->layout();
    lines.addWidget(makeChart(session, need));
    lines.addWidget(makeFormLine(ActorPage::tr("Rises"), makeRise(session, need, viewpoint)));
    lines.addWidget(makeFormLine(ActorPage::tr("Starts at"), level("starts", "0%")));
    lines.addWidget(makeFormLine(ActorPage::tr("Felt at"), level("felt", "50%"),
                                 ActorPage::tr("From here on it is met when there is time.")));
    lines.addWidget(makeFormLine(ActorPage::tr("Urgent at"), level("urgent", "90%"),
                                 ActorPage::tr("From here on it interrupts appointments.")));
    const auto ways = [&session, need] { return session.script().find(need)->clauses("met").size(); };
    lines.addWidget(new KeyedColumn(
        session, [ways] { return countingKeys(ways()); },
        [&session, need, viewpoint](const QString& key) {
            return makeRemedy(session, {need, "met", {}, key.toULong()}, viewpoint);
        },
        10));
    lines.addWidget(
        makeStrip({makeClauseButton(session, {need, "met", {}, Field::kAnother}, ActorPage::tr("+ Way to meet it"),
                                    [] { return "met by Wait(1 min)"; })}));
    return card;
}

void addNeed(const ActorPage& page) {
    page.declare("need", "NewNeed", " for " + page.spelledNames() + " {\n  rises 100% in 4 h\n  met by Wait(1 min)\n}");
}

} // namespace

QWidget* makeNeedsPage(const ActorPage& page) {
    const auto held = [page] {
        Declarations needs = page.script().all({"need"});
        std::erase_if(needs, [&](const Declared* need) {
            return std::ranges::none_of(
                page.subjects(), [&](const Declared* each) { return needOf(page.script(), *each, *need).held(); });
        });
        return needs;
    };
    QWidget* form = makeForm();
    form->layout()->addWidget(makeTicks(page));
    form->layout()->addWidget(makeStrip({makeCommand(ActorPage::tr("+ New need"), "add", [page] { addNeed(page); })}));
    form->layout()->addWidget(page.makeCards(
        held, [page](const Handle& need) { return makeNeedCard(page, need); },
        ActorPage::tr("A need grows with time until the actor does something about it. Tick one, or make a new one.")));
    return form;
}

} // namespace troupe
