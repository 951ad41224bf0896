#include "editors/network/binding_forms.h"

#include "core/authoring/composing.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/sentence/sentence_builder.h"
#include "editors/sentence/step_list.h"

#include <QMenu>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;
using namespace decision;

/// The prior or the likelihood.
using Which = Weighing NodeNotes::*;

/// Where a sentence is kept among a node's notes.
struct Holder {
    std::function<Sort()> wanted;
    std::function<std::string&(NodeNotes&)> text;
};

SentenceBuilder* makeBuilder(const NodePage& page, const Holder& holder, const SentenceBuilder::Options& options) {
    auto* builder = new SentenceBuilder(page.session.forms().picker(), options);
    page.follow(builder, [page, holder, builder] {
        NodeNotes notes = page.notes();
        builder->display(page.session.forms().vocabulary(),
                         {holder.wanted(), viewpointOfNetwork(*page.session.declared())}, holder.text(notes));
    });
    QObject::connect(builder, &SentenceBuilder::edited, builder, [page, holder](const std::string& text) {
        page.edit([&](NetworkDraft& draft, NodeId node) { holder.text(draft.notes[node.index()]) = text; });
    });
    return builder;
}

void setWeighing(const NodePage& page, Which which, const Weighing& weighing) {
    page.edit([&](NetworkDraft& draft, NodeId node) { draft.notes[node.index()].*which = weighing; });
}

std::vector<Variable> parametersOfFeed(const NodePage& page, const std::optional<Feed>& feed) {
    const Declared* source = feed ? page.session.forms().script().find(networkHandle(feed->network)) : nullptr;
    return source == nullptr ? std::vector<Variable>() : parametersOf(*source);
}

/// It passes on this network's own parameters where the names agree.
Feed feedFrom(const NodePage& page, const std::string& network, const std::string& node) {
    const Viewpoint viewpoint = viewpointOfNetwork(*page.session.declared());
    Feed feed{network, {}, node};
    for (const Variable& parameter : parametersOfFeed(page, feed)) {
        const std::string argument = std::ranges::count(viewpoint.variables, parameter) > 0
                                         ? spellName(parameter.name)
                                         : exampleFor(*page.session.forms().vocabulary(), {parameter.sort, viewpoint});
        feed.arguments.push_back(argument.empty() ? "nobody" : argument);
    }
    return feed;
}

void addFeeds(QMenu& menu, const NodePage& page, Which which, const Declared& source) {
    QMenu* nodes = nullptr;
    for (const NetworkNode& node : openNetwork(page.session.forms().script(), source).draft.network.nodes) {
        if (node.type == NodeType::Decision || node.states.size() != page.node().states.size()) {
            continue;
        }
        if (nodes == nullptr) {
            nodes = menu.addMenu(withoutMnemonic(NetworkSession::tr("From %1").arg(toQt(source.name()))));
        }
        nodes->addAction(withoutMnemonic(toQt(node.name)), &menu,
                         [page, which, network = source.name(), name = node.name] {
                             setWeighing(page, which, {.feed = feedFrom(page, network, name)});
                         });
    }
}

void fillSources(QMenu& menu, const NodePage& page, Which which) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    menu.addAction(NetworkSession::tr("None"), &menu, [page, which] { setWeighing(page, which, {}); });
    menu.addAction(NetworkSession::tr("The actor's own numbers"), &menu, [page, which] {
        const std::size_t states = page.node().states.size();
        if ((page.notes().*which).values.empty()) {
            setWeighing(page, which, {std::vector<std::string>(states == 2 ? 1 : states, states == 2 ? "0.5" : "1")});
        }
    });
    for (const Declared* source : page.session.forms().script().all({kNetworkKeyword})) {
        if (source->name() != page.session.name()) {
            addFeeds(menu, page, which, *source);
        }
    }
}

QWidget* makeSourceChip(const NodePage& page, Which which) {
    QPushButton* chip = makeButton({}, "menu");
    chip->setObjectName(which == &NodeNotes::prior ? "priorSource" : "likelihoodSource");
    chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(chip);
    chip->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [page, which, menu] { fillSources(*menu, page, which); });
    page.follow(chip, [page, which, chip] {
        const Weighing& weighing = page.notes().*which;
        const QString text =
            weighing.feed ? NetworkSession::tr("%1 of %2").arg(toQt(weighing.feed->node), toQt(weighing.feed->network))
            : weighing.empty() ? NetworkSession::tr("None")
                               : NetworkSession::tr("The actor's own numbers");
        chip->setText(withoutMnemonic(text));
        chip->setToolTip(plainToolTip(text));
    });
    return chip;
}

/// Indented, under a label that follows the script.
QWidget* makeSubLine(const NodePage& page, QWidget* control, std::function<QString()> label) {
    QLabel* name = makeLabel({}, "muted");
    name->setMaximumWidth(kFormLabelWidth);
    page.follow(name, [name, control, label = std::move(label)] {
        name->setText(label());
        control->setAccessibleName(name->text());
    });
    QWidget* line = makeStrip({name, control}, 1);
    line->layout()->setContentsMargins(14, 0, 0, 0);
    return line;
}

QWidget* makeValueLine(const NodePage& page, Which which, std::size_t index) {
    const Holder holder{[] { return numberOf(); },
                        [which, index](NodeNotes& notes) -> std::string& { return (notes.*which).values[index]; }};
    return makeSubLine(page, makeBuilder(page, holder, {.extensible = false}), [page, index] {
        return index < page.node().states.size() ? toQt(page.node().states[index]) : QString("?");
    });
}

QWidget* makeArgumentLine(const NodePage& page, Which which, std::size_t index) {
    const auto parameter = [page, which, index] {
        const std::vector<Variable> parameters = parametersOfFeed(page, (page.notes().*which).feed);
        return index < parameters.size() ? parameters[index] : Variable{"?"};
    };
    const Holder holder{
        [parameter] { return parameter().sort; },
        [which, index](NodeNotes& notes) -> std::string& { return (notes.*which).feed->arguments[index]; }};
    return makeSubLine(page, makeBuilder(page, holder, {.extensible = false}),
                       [parameter] { return toQt(parameter().name); });
}

QWidget* makeWeighingForm(const NodePage& page, Which which, const QString& label, const QString& help) {
    const auto values = [which](const NodePage& now) { return (now.notes().*which).values.size(); };
    const auto arguments = [which](const NodePage& now) {
        return (now.notes().*which).feed.value_or(Feed()).arguments.size();
    };
    QWidget* form = makeForm();
    form->layout()->setSpacing(2);
    form->layout()->addWidget(makeFormLine(label, makeSourceChip(page, which), help));
    form->layout()->addWidget(page.makeRows(
        values, [which](const NodePage& now, std::size_t index) { return makeValueLine(now, which, index); }));
    form->layout()->addWidget(page.makeRows(
        arguments, [which](const NodePage& now, std::size_t index) { return makeArgumentLine(now, which, index); }));
    return form;
}

QWidget* makeObservation(const NodePage& page) {
    const auto wanted = [page] {
        const bool isCondition =
            page.node().states.size() == 2 && (page.notes().observe.empty() || page.notes().observesTruth);
        return isCondition || page.notes().observesTruth ? Sort{Kind::Truth}
                                                         : Sort{.kind = Kind::Text, .words = page.node().states};
    };
    SentenceBuilder* builder =
        makeBuilder(page, {wanted, [](NodeNotes& notes) -> std::string& { return notes.observe; }},
                    {NetworkSession::tr("nothing")});
    builder->setObjectName("observe");
    builder->setAccessibleName(NetworkSession::tr("Observes"));
    builder->setContentsMargins(14, 0, 0, 0);
    QLabel* label = makeLabel({}, "label");
    label->setWordWrap(true);
    page.follow(label, [page, label] {
        label->setText(page.notes().observesTruth && !page.node().states.empty()
                           ? NetworkSession::tr("Observed as “%1” if").arg(toQt(page.node().states.front()))
                           : NetworkSession::tr("Observes"));
    });
    QWidget* form = makeForm();
    form->layout()->addWidget(label);
    form->layout()->addWidget(builder);
    return form;
}

} // namespace

QWidget* makeBindingsForm(const NodePage& page) {
    const auto takesPrior = [](const NodePage& now) -> std::size_t {
        return now.node().type == NodeType::Chance && (now.node().parents.empty() || !now.notes().prior.empty()) ? 1
                                                                                                                 : 0;
    };
    QWidget* form = makeForm();
    form->layout()->addWidget(makeFormHeading(NetworkSession::tr("In the scene")));
    form->layout()->addWidget(page.makeRows(takesPrior, [](const NodePage& now, std::size_t /*index*/) {
        return makeWeighingForm(now, &NodeNotes::prior, NetworkSession::tr("Prior"),
                                NetworkSession::tr("Takes the place of the table, as a trait of character does."));
    }));
    form->layout()->addWidget(makeWeighingForm(page, &NodeNotes::likelihood, NetworkSession::tr("Likelihood"),
                                               NetworkSession::tr("Uncertain evidence: a weight for each state.")));
    form->layout()->addWidget(makeObservation(page));
    return form;
}

QWidget* makeStepsField(const NodePage& page, StateId option) {
    auto* builder = new StepList(page.session.forms().picker());
    page.follow(builder, [page, option, builder] {
        builder->display(page.session.forms().vocabulary(), viewpointOfNetwork(*page.session.declared()),
                         page.notes().steps[option.index()]);
    });
    QObject::connect(builder, &StepList::edited, builder, [page, option](const std::string& text) {
        page.edit([&](NetworkDraft& draft, NodeId node) { draft.notes[node.index()].steps[option.index()] = text; });
    });
    builder->setObjectName(QString("steps %1").arg(option.index()));
    builder->setAccessibleName(NetworkSession::tr("Steps of option %1").arg(option.index() + 1));
    builder->setContentsMargins(14, 0, 0, 4);
    return builder;
}

} // namespace troupe
