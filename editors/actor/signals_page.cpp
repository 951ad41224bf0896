#include "core/authoring/form_edits.h"
#include "editors/actor/actor_page.h"
#include "editors/actor/signal_plot.h"
#include "editors/actor/signal_traces.h"
#include "editors/common/wording.h"
#include "editors/declaration/clause_row.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

namespace troupe {
namespace {

using namespace authoring;

/// The role's own first, and then those that it inherits.
std::vector<Field> clausesOf(const Script& script, const Handle& role, const std::string& clause) {
    std::vector<Field> fields;
    const Declared* declared = script.find(role);
    for (const Declared* each : declared == nullptr ? Declarations() : script.lineage(*declared)) {
        for (std::size_t ordinal = 0; ordinal < each->clauses(clause).size(); ++ordinal) {
            fields.push_back({each->handle(), clause, {}, ordinal});
        }
    }
    return fields;
}

QWidget* makeSignalCard(const ActorPage& page, const Field& field, SignalTraces& traces) {
    const Written written = lookUp(page.script(), field);
    QFrame* card = makeCard();
    if (field.declaration != page.handles.front()) {
        card->layout()->addWidget(
            makeAdvice((written.editable ? ActorPage::tr("From the role %1. A change applies to all who have that.")
                                         : ActorPage::tr("From the role %1."))
                           .arg(toQt(field.declaration.name))));
    }
    QWidget* row = makeClauseRow(page.session, field, *written.form);
    row->setEnabled(written.editable);
    auto* plot = new SignalPlot(traces);
    page.session.follow(plot, [page, field, plot] {
        if (const Node* name = nodeOf(page.script(), field.sibling("name"))) {
            plot->setSignal(name->text);
        }
    });
    card->layout()->addWidget(row);
    card->layout()->addWidget(plot);
    return card;
}

struct Section {
    std::string clause;
    QString heading;
    QString advice;
    QString invitation;
};

void addSection(QLayout& lines, const ActorPage& page, const Section& section, SignalTraces& traces) {
    const auto role = [page] { return Handle{"role", page.role()}; };
    const auto fields = [page, role, clause = section.clause] { return clausesOf(page.script(), role(), clause); };
    const auto keyOf = [page](const Field& field) { return layoutKeyOf(page.script(), field); };
    const auto keys = [fields, keyOf] {
        QStringList found;
        std::ranges::transform(fields(), std::back_inserter(found), keyOf);
        return found.isEmpty() ? QStringList{QString()} : found;
    };
    const auto make = [page, fields, keyOf, &traces, advice = section.advice](const QString& key) -> QWidget* {
        const std::vector<Field> all = fields();
        return key.isEmpty() ? makeAdvice(advice) : makeSignalCard(page, *std::ranges::find(all, key, keyOf), traces);
    };
    QPushButton* add = makeCommand(section.invitation, "add", [page, role, clause = section.clause] {
        const Field next{role(), clause, {}, countOf(page.script(), {role(), clause})};
        clauseAddition(page.session, next, *variantsOf(lookUp(page.script(), next).group, clause).front()).add();
    });
    add->setObjectName("add " + toQt(section.clause));
    page.session.follow(add, [page, role, add, advice = section.advice] {
        add->setEnabled(lookUp(page.script(), {role()}).editable);
        add->setToolTip(add->isEnabled() ? advice : ActorPage::tr("Only a role of your own can be given more."));
    });
    lines.addWidget(makeFormHeading(section.heading));
    lines.addWidget(new KeyedColumn(page.session, keys, make, 10));
    lines.addWidget(makeStrip({add}));
}

} // namespace

QWidget* makeSignalsPage(const ActorPage& page, Playback& playback) {
    QWidget* form = makeForm();
    const auto belongs = [page](const ActorRecord& actor) {
        return std::ranges::any_of(page.handles, [&](const Handle& each) {
            return each.keyword == "role" || each.keyword == "group"
                       ? page.script().isA(actor.role, page.role())
                       : each.name == actor.name || each.name == actor.cast;
        });
    };
    auto* traces = new SignalTraces(playback, belongs, form);
    addSection(*form->layout(), page,
               {"signal", ActorPage::tr("Signals"),
                ActorPage::tr("A signal is a value that is worked out at every moment, such as how loud the nearest "
                              "footsteps are. Motors, reactions and other signals can read it."),
                ActorPage::tr("+ Signal")},
               *traces);
    addSection(*form->layout(), page,
               {"adverb", ActorPage::tr("Adverbs"),
                ActorPage::tr("An adverb says how something is done, such as how hard to kick. It has its usual value "
                              "unless an active motor notes another."),
                ActorPage::tr("+ Adverb")},
               *traces);
    return form;
}

} // namespace troupe
