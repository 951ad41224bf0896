#include "editors/action/limb_section.h"

#include "core/authoring/signal_sorts.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/clause_row.h"
#include "editors/declaration/slot_binding.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

#include <QMenu>

namespace troupe {
namespace {

using namespace authoring;
using Region = LimbSection::Region;

Region regionOf(const Node& clause) {
    constexpr std::array kOfLegs{"foot", "feet", "knee", "knees"};
    return clause.find("side") == nullptr                         ? Region::Trunk
           : std::ranges::count(kOfLegs, clause["limb"].text) > 0 ? Region::Legs
                                                                  : Region::Arms;
}

std::vector<Field> clausesOf(const Script& script, const Handle& motor, Region region) {
    std::vector<Field> fields;
    for (const char* clause : {"moves", "pushes"}) {
        for (Field field{motor, clause}; field.ordinal < countOf(script, field); ++field.ordinal) {
            if (regionOf(*lookUp(script, field).node) == region) {
                fields.push_back(field);
            }
        }
    }
    return fields;
}

/// One that the motor does not move yet. Empty if it moves both.
std::string freeSide(const Script& script, const Handle& motor, Region region) {
    std::vector<std::string> sides{"right", "left"};
    for (const Field& field : clausesOf(script, motor, region)) {
        const std::string taken = field.clause == "moves" ? textOf(script, field.sibling("side")) : std::string();
        std::erase_if(sides, [&](const std::string& side) { return taken == side || taken == "both"; });
    }
    return sides.empty() ? std::string() : sides.front();
}

} // namespace

std::vector<Addition> LimbSection::additions(FormSession& session, const Handle& motor, Region region) {
    const Script& script = session.script();
    std::vector<Addition> found;
    const auto offer = [&](const QString& label, const std::string& clause) {
        found.push_back({label, toQt(clause), [&session, motor, clause] {
                             changeDeclaration(session, motor, [&](const Script& draft) {
                                 return TextEdits{appendClause(draft.tree(), *draft.find(motor)->node, clause)};
                             });
                         }});
    };
    if (region == Region::Trunk) {
        offer(tr("Push the shoulders"), "pushes the shoulders ahead 3 m/s^2");
        offer(tr("Push the hips"), "pushes the hips ahead 3 m/s^2");
        return found;
    }
    const bool arms = region == Region::Arms;
    if (const std::string side = freeSide(script, motor, region); !side.empty()) {
        const Viewpoint viewpoint = viewpointOfMotor(script, *script.find(motor));
        const auto example = [&](const Sort& sort) {
            return fittedTo(ElementKind::Term, exampleFor(*session.vocabulary(), {sort, viewpoint}));
        };
        const std::string moves = "moves " + side + (arms ? " hand " : " foot ");
        offer(tr("Move it near the body"),
              moves + (arms ? "ahead 40 cm out 20 cm up 1.2 m" : "ahead 30 cm out 10 cm up 20 cm"));
        offer(tr("Move it to a thing or a spot"), moves + "to " + example({Kind::Destination}));
        offer(tr("Move it to another’s limb"),
              moves + "to the right " + (arms ? "hand" : "knee") + " of " + example(oneOf("Person")));
        offer(tr("Move it to another’s body"),
              moves + "to the " + (arms ? "chest" : "pelvis") + " of " + example(oneOf("Person")));
    }
    offer(tr("Push it with a force"), arms ? "pushes right hand ahead 5 m/s^2" : "pushes right knee ahead 5 m/s^2");
    return found;
}

QWidget* LimbSection::make(FormSession& session, const Handle& motor, Region region) {
    const auto keyOf = [&session](const Field& field) { return layoutKeyOf(session.script(), field); };
    const auto keys = [&session, motor, region, keyOf] {
        QStringList found;
        std::ranges::transform(clausesOf(session.script(), motor, region), std::back_inserter(found), keyOf);
        return found;
    };
    const auto makeOne = [&session, motor, region, keyOf](const QString& key) {
        const std::vector<Field> fields = clausesOf(session.script(), motor, region);
        const Field& field = *std::ranges::find(fields, key, keyOf);
        return makeClauseRow(session, field, *lookUp(session.script(), field).form);
    };
    const auto [name, invitation] = region == Region::Arms   ? std::pair{"add arm", tr("+ Arm")}
                                    : region == Region::Legs ? std::pair{"add leg", tr("+ Leg")}
                                                             : std::pair{"add trunk", tr("+ Force on the trunk")};
    QPushButton* add = makeButton(invitation, "add");
    add->setObjectName(name);
    add->setToolTip(tr("Lists the ways in which a motor can drive it."));
    QObject::connect(add, &QPushButton::clicked, add, [&session, motor, region, add] {
        auto* menu = new QMenu(add);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        std::ranges::for_each(additions(session, motor, region), [menu](const Addition& each) { each.offerIn(*menu); });
        menu->popup(add->mapToGlobal(add->rect().bottomLeft()));
    });
    QWidget* form = makeForm();
    form->layout()->addWidget(new KeyedColumn(session, keys, makeOne, 6));
    form->layout()->addWidget(makeStrip({add}));
    session.follow(form, [&session, motor, form, add] {
        form->setEnabled(lookUp(session.script(), {motor}).editable);
        add->parentWidget()->setVisible(lookUp(session.script(), {motor}).editable);
    });
    return form;
}

} // namespace troupe
