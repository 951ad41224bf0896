#include "editors/forms/declaration_commands.h"

#include "core/authoring/actors/profile.h"
#include "core/authoring/network/network_block.h"
#include "editors/common/notice_bar.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"

#include <QPushButton>

namespace troupe {

using namespace authoring;

Handle addDeclaration(FormSession& session, const std::string& keyword, const std::string& wishedName,
                      const std::string& rest) {
    Handle handle{keyword, session.script().freshName(wishedName)};
    const std::string text = keyword + " " + spellName(handle.name) + rest;
    session.change(FormSession::tr("Add %1").arg(toQt(handle.name)),
                   {[&](const Script& draft) { return TextEdits{appendDeclaration(draft.tree(), keyword, text)}; }});
    return handle;
}

void deleteDeclarations(FormSession& session, NoticeBar& notice, const std::vector<Handle>& handles) {
    std::vector<Handle> users;
    for (const Handle& handle : handles) {
        const Declared* declared = session.script().find(handle);
        if (declared == nullptr || !declared->editable()) {
            return;
        }
        std::ranges::copy_if(session.script().mentionsOf(*declared), std::back_inserter(users),
                             [&](const Handle& each) {
                                 return std::ranges::count(handles, each) + std::ranges::count(users, each) == 0;
                             });
    }
    const auto erase = [&session, handles] {
        session.change(FormSession::tr("Delete %1").arg(namesOf(handles)), {[&](const Script& script) {
                           TextEdits edits;
                           for (const Handle& handle : handles) {
                               edits.push_back(removeDeclaration(script.tree(), *script.find(handle)->node));
                           }
                           return joined(std::move(edits));
                       }});
    };
    if (users.empty()) {
        erase();
    } else {
        notice.post(FormSession::tr("Deleting %1 would leave mistakes in: %2.").arg(namesOf(handles), namesOf(users)),
                    {{FormSession::tr("Delete anyway"), erase}, {FormSession::tr("Keep")}});
    }
}

QPushButton* makeOverrideButton(FormSession& session, const Handle& declaration, const char* look) {
    QPushButton* button = makeCommand(FormSession::tr("Override"), look, [&session, declaration] {
        session.change(FormSession::tr("Override %1").arg(toQt(declaration.name)),
                       {[&](const Script& draft) { return overrideDeclaration(draft, *draft.find(declaration)); }});
    });
    button->setToolTip(FormSession::tr("Copies it into this scenario, where it can be changed for all who use it."));
    return button;
}

QString namesOf(const std::vector<Handle>& handles) {
    constexpr std::size_t kMostNamed = 4;
    QStringList names;
    for (std::size_t index = 0; index < std::min(handles.size(), kMostNamed); ++index) {
        names.append(toQt(handles[index].name));
    }
    return handles.size() <= kMostNamed
               ? names.join(", ")
               : FormSession::tr("%1 and %2 more").arg(names.join(", "), QString::number(handles.size() - kMostNamed));
}

} // namespace troupe
