#include "editors/actor/actor_list.h"

#include "core/authoring/actors/profile.h"
#include "editors/common/wording.h"
#include "editors/forms/form_session.h"

namespace troupe {
namespace {

using namespace authoring;

QString headingOf(const Declared& declared) {
    if (declared.home != Home::Scenario) {
        return ActorList::tr("Library");
    }
    const std::string& keyword = declared.keyword();
    return keyword == "role"    ? ActorList::tr("Roles")
           : keyword == "actor" ? ActorList::tr("Individuals")
           : keyword == "group" ? ActorList::tr("Groups")
                                : ActorList::tr("Casts");
}

std::vector<DeclarationList::Row> rowsOf(const Script& script) {
    std::vector<DeclarationList::Row> rows;
    for (const Declared* each : castingsOf(script)) {
        const Node* detail = each->node->find(each->node->find("role") != nullptr ? "role" : "member");
        rows.push_back({each->handle(),
                        headingOf(*each),
                        toQt(each->name()),
                        detail == nullptr ? QString() : toQt(each->spelling(*detail)),
                        {},
                        each->broken});
    }
    return rows;
}

} // namespace

ActorList::ActorList(FormSession& session, QWidget* parent)
    : DeclarationList(
          session, {tr("Roles"), tr("Individuals"), tr("Casts"), tr("Groups"), tr("Library")},
          [&session] { return rowsOf(session.script()); }, parent) {
    setObjectName("actorList");
    setAccessibleName(tr("Roles, individuals, casts and groups"));
    setSelectionMode(ExtendedSelection);
}

} // namespace troupe
