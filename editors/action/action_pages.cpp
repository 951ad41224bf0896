#include "editors/action/action_pages.h"

#include "core/authoring/form_edits.h"
#include "editors/console/grammar_trial.h"
#include "editors/console/inquirer.h"
#include "editors/declaration/declaration_form.h"
#include "editors/declaration/slot_controls.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>

namespace troupe {

using namespace authoring;

std::vector<ActionPages::Section> ActionPages::sectionsOf(const std::string& keyword) {
    if (keyword == "action") {
        return {{{}, {"about", "label", "performer", "parameter", "heading parent"}, tr("+ Parameter or performer")},
                {tr("Steps"), {"do"}},
                {{}, {"part"}, tr("+ Steps of one performer")},
                {tr("Time and looks"), {"takes", "body", "physical", "shown"}},
                {tr("Before it starts"), {"prepare", "require", "uses", "claims", "queue", "meet", "patience"}},
                {tr("Effects and costs"), {"effect", "during", "cost"}}};
    }
    if (keyword == "motor") {
        using enum LimbSection::Region;
        return {{{}, {"about", "heading who", "heading role", "parameter"}, tr("+ Parameter")},
                {tr("When it is active"), {"activation", "signal"}, tr("+ Signal of its own")},
                {tr("Arms"), {}, {}, Arms},
                {tr("Legs"), {}, {}, Legs},
                {tr("Posture"),
                 {"crouches", "stretches", "leans", "tilts", "twists", "jumps", "limp"},
                 tr("+ Posture"),
                 Trunk},
                {tr("Gaze"), {"looks"}, tr("+ Look at")},
                {tr("Walking"), {"go", "faces", "turns"}, tr("+ Going or turning")},
                {tr("Speech"), {"say"}, tr("+ Words")},
                {tr("Props and adverbs"), {"sends", "notes"}}};
    }
    if (keyword == "scenario") {
        return {{{}, {"heading title", "about"}}};
    }
    if (keyword == "grammar") {
        return {{{}, {"about", "heading role", "parameter", "commands"}, tr("+ Parameter")},
                {tr("Phrases"), {"phrase"}, tr("+ Phrase")}};
    }
    if (keyword == "event") {
        return {{{}, {"about", "parameter"}, tr("+ Parameter")}, {tr("Who notices"), {"noticed"}}};
    }
    if (keyword == "cue" || keyword == "trigger") {
        return {{{}, {"about"}},
                {tr("When"), {"at", "every", "when"}},
                {tr("What happens"), {"order", "be", "effect", "announce", "priority", "replaces"}},
                {tr("Who notices"), {"noticed"}}};
    }
    return {};
}

QString ActionPages::purposeOf(const std::string& keyword) {
    const std::map<std::string_view, QString> purposes{
        {"action", tr("Something that actors can do: steps in order, with what it needs, changes and costs.")},
        {"motor", tr("Drives the limbs, posture, gaze or walk of a simulated body for as long as it is active.")},
        {"blender", tr("Settles between motors that want the same part of a body.")},
        {"event", tr("Something that a step announces, and that others can wait for or react to.")},
        {"trigger", tr("Makes something happen every time that a condition comes true, or at intervals.")},
        {"cue", tr("Makes something happen once: an order to somebody, or a change, at a time.")},
        {"setting", tr("A value with a name, which can be used anywhere and has a control beside the stage.")},
        {"role", tr("A new kind of prop, built of boxes, cylinders, cones and balls.")},
        {"function", tr("A calculation with a name.")},
        {"fact", tr("A relation that holds between some things, such as who is whose friend.")},
        {"grammar", tr("Phrases that actors can say in many ways, or that you can type to them as commands.")},
        {"watch", tr("A value that is plotted under the timeline, or a condition at which playback pauses.")},
        {"measure", tr("Something to count or time during the run, for charts, tables, studies and reports.")},
        {"rule", tr("A condition with a name.")}};
    return purposes.contains(keyword) ? purposes.at(keyword) : QString();
}

QWidget* ActionPages::makeCostAdvice(FormSession& session, const DeclarationPage::Opener& open) {
    const auto key = [&session] { return countingKeys(session.script().all({"cost"}).empty() ? 1 : 0); };
    return new KeyedColumn(session, key, [&session, open](const QString& /*key*/) {
        QPushButton* add = makeCommand(tr("+ New kind of cost"), "add",
                                       [&session, open] { open(addDeclaration(session, "cost", "effort", {})); });
        add->setObjectName("newCost");
        return makeStrip({makeAdvice(tr("The scene has no kinds of cost yet, such as effort or risk.")), add}, 0);
    });
}

QWidget* ActionPages::makeUseAdvice(FormSession& session, const Handle& action) {
    const auto key = [&session, action] {
        const Declared* declared = session.script().find(action);
        return countingKeys(
            declared != nullptr && declared->editable() && session.script().mentionsOf(*declared).empty() ? 1 : 0);
    };
    return new KeyedColumn(session, key, [](const QString& /*key*/) {
        QFrame* card = makeCard();
        card->layout()->addWidget(makeAdvice(tr("Nobody does this yet. Add it as a step of a routine or a reaction in "
                                                "the Actors tab, of a cue, or of an option in a network.")));
        return card;
    });
}

QWidget* ActionPages::make(FormSession& session, const Handle& declaration, const DeclarationPage::Opener& open) {
    QWidget* page = makeForm();
    QLayout& lines = *page->layout();
    FormParts rest{
        .allBut = true,
    };
    for (const Section& section : sectionsOf(declaration.keyword)) {
        if (!section.heading.isEmpty()) {
            lines.addWidget(makeFormHeading(section.heading));
        }
        if (!section.parts.empty()) {
            lines.addWidget(makeDeclarationForm(session, declaration, {section.parts, false, section.invitation}));
        }
        if (section.region) {
            lines.addWidget(LimbSection::make(session, declaration, *section.region));
            rest.names.insert(rest.names.end(), {"moves", "pushes"});
        }
        std::ranges::copy(section.parts, std::back_inserter(rest.names));
    }
    lines.addWidget(rest.names.empty() ? makeDeclarationForm(session, declaration)
                                       : makeDeclarationForm(session, declaration, rest));
    if (declaration == sceneHandle()) {
        lines.addWidget(makeFormHeading(tr("Libraries in use")));
        lines.addWidget(makeLibraryToggles(session));
    }
    if (declaration.keyword == "action" && lookUp(session.script(), {declaration}).editable) {
        lines.addWidget(makeCostAdvice(session, open));
        lines.addWidget(makeUseAdvice(session, declaration));
    }
    if (Inquirer* inquirer = declaration.keyword == "grammar" ? Inquirer::of(session.document()) : nullptr) {
        lines.addWidget(new GrammarTrial(*inquirer, session, declaration));
    }
    lines.addWidget(DeclarationPage::makeUserLinks(session, declaration, open));
    return page;
}

} // namespace troupe
