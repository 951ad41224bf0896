#include "editors/actor/actor_page.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_form.h"
#include "editors/forms/field_controls.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/forms/steps_field.h"

#include <QComboBox>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;

Field roleField(const Declared& subject) {
    return {subject.handle(), {}, "role"};
}

/// A role cannot descend from itself.
QStringList possibleRoles(const ActorPage& page) {
    QStringList names;
    for (const Declared* role : castingsOf(page.script())) {
        const auto descendsFrom = [&](const Handle& each) {
            return each.keyword == "role" && page.script().isA(role->name(), each.name);
        };
        if (role->keyword() == "role" && std::ranges::none_of(page.handles, descendsFrom)) {
            names.append(toQt(role->name()));
        }
    }
    return names;
}

QWidget* makeRoleLine(const ActorPage& page) {
    QComboBox* box = makeChoiceBox();
    box->setObjectName("role");
    box->setAccessibleName(ActorPage::tr("Role"));
    page.session.follow(box, [page, box] {
        QStringList present;
        for (const Declared* subject : page.subjects()) {
            const Node* role = subject->node->find("role");
            present.append(role == nullptr ? "Actor" : toQt(role->text));
        }
        present.removeDuplicates();
        box->clear();
        box->setPlaceholderText(present.size() == 1 ? present.front() : ActorPage::tr("Mixed"));
        box->addItems(possibleRoles(page));
        box->setCurrentIndex(present.size() == 1 ? box->findText(present.front()) : -1);
        box->setEnabled(page.editable());
    });
    QObject::connect(box, &QComboBox::textActivated, &page.session, [page](const QString& role) {
        page.changeEach(ActorPage::tr("Change role"),
                        [name = spellName(role.toStdString())](const Script& script, const Declared& subject) {
                            return setField(script, roleField(subject), name);
                        });
    });
    const bool areRoles = std::ranges::count(page.handles, "role", &Handle::keyword) == std::ssize(page.handles);
    return makeFormLine(areRoles ? ActorPage::tr("A kind of") : ActorPage::tr("Role"), makeStrip({box}));
}

/// The nearest in its lineage that has a routine.
const Declared* ownerOfRoutine(const ActorPage& page) {
    for (const Declared* subject : page.subjects()) {
        for (const Declared* each : page.script().lineage(*subject)) {
            if (each->node->clause("routine") != nullptr) {
                return each;
            }
        }
    }
    return nullptr;
}

QWidget* makeRoutine(const ActorPage& page, const Handle& handle) {
    const auto owner = [page, handle] { return ownerOfRoutine(page) ? ownerOfRoutine(page)->handle() : handle; };
    const auto make = [page, handle, owner](const QString& /*key*/) -> QWidget* {
        const Field field{owner(), "routine", "steps"};
        QWidget* steps = makeStepsField(page.session, field);
        steps->setAccessibleName(ActorPage::tr("Routine"));
        if (owner() == handle) {
            return steps;
        }
        QWidget* locked = makeStrip({steps}, 0);
        locked->setEnabled(false);
        QWidget* form = makeForm();
        form->layout()->addWidget(locked);
        form->layout()->addWidget(
            makeStrip({makeLabel(ActorPage::tr("from %1").arg(toQt(owner().name)), "origin"),
                       makeClauseButton(page.session, {handle, "routine", "steps"}, ActorPage::tr("Override"),
                                        [page, field] { return textOf(page.script(), field); })}));
        return form;
    };
    return new KeyedColumn(page.session, [owner] { return QStringList{toQt(owner().name)}; }, make);
}

void addGroupLines(const ActorPage& page, const Handle& group, QLayout& form) {
    form.addWidget(makeFormLine(ActorPage::tr("Members"),
                                makeSentenceField(page.session, {group, {}, "members"}, {Kind::Members, {}, "Actor"})));
    const auto viewpoint = [page] { return Viewpoint{{}, {{"it", oneOf(page.role())}}}; };
    form.addWidget(makeFormLine(
        ActorPage::tr("Only while"),
        makeSentenceField(page.session, {group, {}, "condition"}, {Kind::Truth}, viewpoint, {ActorPage::tr("always")}),
        ActorPage::tr("Members come and go as this changes. Each of them is “it”.")));
}

/// All that has neither a line of its own here nor another page.
QWidget* makeRest(const ActorPage& page, const Handle& handle) {
    return makeDeclarationForm(page.session, handle,
                               {{"about", "heading role", "heading member", "heading traits", "routine", "needs",
                                 "share", "set", "metric", "signal", "adverb"},
                                true});
}

/// A role puts nobody on the stage, which surprises whoever has just made one.
QWidget* makeCastingAdvice(const ActorPage& page, const Handle& role) {
    const auto key = [page, role] {
        const auto plays = [&](const Declared* each) {
            return page.script().isA(page.script().roleOf(*each), role.name);
        };
        return countingKeys(
            page.editable() && std::ranges::none_of(page.script().all({"cast", "actor", "arrivals"}), plays) ? 1 : 0);
    };
    return new KeyedColumn(page.session, key, [page, role](const QString& /*key*/) {
        QPushButton* add = makeCommand(ActorPage::tr("Add a cast"), "", [page, role] {
            page.select({page.declare("cast", role.name + "Cast", ": 5 " + spellName(role.name))});
        });
        add->setObjectName("addCast");
        QFrame* card = makeCard();
        card->layout()->addWidget(makeStrip({makeAdvice(ActorPage::tr("Nobody plays this role yet.")), add}, 0));
        return card;
    });
}

void addCastingLines(const ActorPage& page, const Handle& handle, QLayout& form) {
    const Node* member = nodeOf(page.script(), {handle, {}, "member"});
    if (member != nullptr) {
        form.addWidget(makeFormLine(ActorPage::tr("Singled out of"),
                                    makeLabel(toQt(textOf(page.script(), {handle, {}, "member"})))));
    } else {
        form.addWidget(makeRoleLine(page));
    }
    if (handle.keyword != "role") {
        form.addWidget(makeRest(page, handle));
    }
    form.addWidget(makeFormLine(ActorPage::tr("Routine"), makeRoutine(page, handle),
                                ActorPage::tr("What they do when nothing else calls for them.")));
    if (handle.keyword == "role") {
        form.addWidget(makeRest(page, handle));
        form.addWidget(makeCastingAdvice(page, handle));
    }
}

} // namespace

QWidget* makeGeneralPage(const ActorPage& page) {
    QWidget* form = makeForm();
    if (page.handles.size() > 1) {
        if (std::ranges::all_of(page.subjects(), [](const Declared* each) {
                return each->keyword() == "role" || each->node->find("role") != nullptr;
            })) {
            form->layout()->addWidget(makeRoleLine(page));
        }
        form->layout()->addWidget(
            makeAdvice(ActorPage::tr("Looks, character and needs can be changed for all of them at once.")));
        return form;
    }
    const Handle& handle = page.handles.front();
    form->layout()->addWidget(makeFormLine(ActorPage::tr("About"), makeAboutField(page.session, handle)));
    (handle.keyword == "group" ? addGroupLines : addCastingLines)(page, handle, *form->layout());
    return form;
}

} // namespace troupe
