#include "core/authoring/actors/spread.h"
#include "editors/actor/actor_page.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/field_controls.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/sentence/value_field.h"

#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;

QWidget* makeTieShare(FormSession& session, const Field& tie) {
    auto* field = new ValueField([&session, tie](const QString& typed) {
        const std::string share = typed.isEmpty() ? "100%" : withUnitOf("1%", typed.toStdString());
        if (const std::optional<Message> mistake = Snippet(Kind::Number, share).mistake()) {
            return worded(*mistake);
        }
        session.change(ActorPage::tr("Change %1").arg(toQt(tie.declaration.name)),
                       {[&](const Script& script) { return setTieShare(script, tie, share); }});
        return QString();
    });
    field->setAccessibleName(ActorPage::tr("Share of the pairs"));
    field->setToolTip(ActorPage::tr("Of all the pairs that these make, so many are related."));
    field->setPlaceholderText("100%");
    field->setFixedWidth(60);
    field->setAlignment(Qt::AlignRight);
    session.follow(field, [&session, field, tie] {
        field->display(toQt(textOf(session.script(), tie.sibling("share"))));
        field->setEnabled(session.script().find(tie.declaration)->editable());
    });
    return field;
}

QWidget* makeTie(FormSession& session, const Field& tie) {
    QWidget* members =
        makeSentenceField(session, tie.sibling("members"), {Kind::Members, {}, "Thing"}, {}, {.extensible = false});
    return makeFormLine(ActorPage::tr("Holds for"),
                        makeStrip({makeTieShare(session, tie), makeLabel(ActorPage::tr("of"), "word"), members,
                                   makeClauseButton(session, tie, ActorPage::tr("Remove"))},
                                  2));
}

/// Between the first two subjects, or else between the only one and its like.
std::string newTie(const ActorPage& page, const std::vector<Variable>& parameters) {
    std::string members;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Declared& subject = *page.subjects()[std::min(index, page.handles.size() - 1)];
        const bool isAlone = index >= page.handles.size() && subject.keyword() == "actor";
        const bool suits = page.script().isA(page.script().roleOf(subject), parameters[index].sort.role);
        members.append(index == 0 ? "" : ", ")
            .append(spellName(!suits    ? parameters[index].sort.role
                              : isAlone ? page.role()
                                        : subject.name()));
    }
    return (page.handles.size() > 1 ? "holds for " : "holds for 10% of ") + members;
}

QWidget* makeFactCard(const ActorPage& page, const Handle& fact) {
    FormSession& session = page.session;
    const auto ties = [page, fact] {
        QList<std::size_t> ordinals;
        for (const Declared* subject : page.subjects()) {
            std::ranges::copy(tiesOf(page.script(), *subject, *page.script().find(fact)), std::back_inserter(ordinals));
        }
        std::ranges::sort(ordinals);
        QStringList keys;
        std::ranges::transform(ordinals, std::back_inserter(keys),
                               [](std::size_t each) { return QString::number(each); });
        return keys;
    };
    QWidget* card = page.makeCardFor(fact);
    card->layout()->addWidget(new KeyedColumn(session, ties, [&session, fact](const QString& key) {
        return makeTie(session, {fact, "holds", {}, key.toULong()});
    }));
    card->layout()->addWidget(
        makeStrip({makeFlagField(session, {fact, "mutual"}, ActorPage::tr("It goes both ways")),
                   makeClauseButton(session, {fact, "holds", {}, Field::kAnother}, ActorPage::tr("+ Who is related"),
                                    [page, fact] { return newTie(page, parametersOf(*page.script().find(fact))); })},
                  0));
    return card;
}

QWidget* makeRuleCard(const ActorPage& page, const Handle& rule) {
    const auto viewpoint = [page, rule] { return Viewpoint{{}, parametersOf(*page.script().find(rule))}; };
    QWidget* card = page.makeCardFor(rule);
    card->layout()->addWidget(makeFormLine(
        ActorPage::tr("Holds when"), makeSentenceField(page.session, {rule, {}, "value"}, {Kind::Truth}, viewpoint)));
    return card;
}

} // namespace

QWidget* makeRelationsPage(const ActorPage& page) {
    const auto relations = [page] {
        Declarations all = page.script().all({"fact", "rule"});
        std::erase_if(all, [&](const Declared* each) {
            return std::ranges::none_of(parametersOf(*each), [&](const Variable& parameter) {
                return page.script().isA(page.role(), parameter.sort.role);
            });
        });
        return all;
    };
    const auto declare = [page](const std::string& keyword, const std::string& name, const std::string& rest) {
        const std::string role = page.script().isA(page.role(), "Person") ? "Person" : "Actor";
        page.declare(keyword, name, "(a: " + role + ", b: " + role + ")" + rest);
    };
    const auto addFact = [page, declare] {
        const std::vector<Variable> pair(2, {{}, oneOf("Actor")});
        declare("fact", "new_relation", " {\n  both ways\n  " + newTie(page, pair) + "\n}");
    };
    QPushButton* addRule = makeCommand(ActorPage::tr("+ New rule"), "add",
                                       [declare] { declare("rule", "new_rule", " when a is within 2 m of b"); });
    addRule->setToolTip(ActorPage::tr("A relation that holds whenever a condition does."));
    QWidget* form = makeForm();
    form->layout()->addWidget(makeStrip({makeCommand(ActorPage::tr("+ New relation"), "add", addFact), addRule}));
    form->layout()->addWidget(page.makeCards(
        relations,
        [page](const Handle& each) {
            return each.keyword == "fact" ? makeFactCard(page, each) : makeRuleCard(page, each);
        },
        ActorPage::tr("A relation, such as who is a friend of whom, can be asked about in any condition.")));
    return form;
}

} // namespace troupe
