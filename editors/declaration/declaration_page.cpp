#include "editors/declaration/declaration_page.h"

#include "core/authoring/form_edits.h"
#include "editors/common/flow_layout.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_kinds.h"
#include "editors/forms/declaration_commands.h"
#include "editors/forms/declaration_list.h"
#include "editors/forms/field_controls.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;

/// A role of a town's buildings may be named by thousands.
constexpr std::size_t kMostLinks = 40;

std::vector<Handle> usersOf(const Script& script, const Handle& handle) {
    const Declared* declared = script.find(handle);
    std::vector<Handle> users = declared == nullptr ? std::vector<Handle>() : script.mentionsOf(*declared);
    users.resize(std::min(users.size(), kMostLinks));
    return users;
}

} // namespace

KeyedColumn* DeclarationPage::makeFollower(FormSession& session, DeclarationList& list,
                                           std::function<QWidget*()> make) {
    const auto key = [&session, &list] {
        const Handle handle = list.selected().empty() ? Handle() : list.selected().front();
        const bool editable = lookUp(session.script(), {handle}).editable;
        return QStringList{toQt(handle.keyword + (editable ? " own " : " fixed ") + handle.name)};
    };
    auto* column = new KeyedColumn(session, key, [make = std::move(make)](const QString& /*key*/) { return make(); });
    QObject::connect(&list, &QTreeWidget::itemSelectionChanged, column, &KeyedColumn::refresh);
    return column;
}

QWidget* DeclarationPage::makeCaveat(FormSession& session, const Declared& declared) {
    const QString why =
        declared.broken ? tr("%1 has a mistake in the script, and cannot be edited here until that is mended.")
        : declared.home == Home::Library ? tr("%1 belongs to the library. Override it to change it here.")
        : declared.home == Home::Shelf   ? tr("%1 belongs to a library that this scene does not use.")
                                         : tr("%1 is built in, and cannot be changed.");
    QWidget* strip = makeStrip({makeAdvice(why.arg(toQt(declared.name())))}, 0);
    if (declared.home == Home::Library) {
        strip->layout()->addWidget(makeOverrideButton(session, declared.handle(), ""));
    }
    QFrame* card = makeCard();
    card->setObjectName("caveat");
    card->layout()->addWidget(strip);
    return card;
}

QWidget* DeclarationPage::makeHeading(FormSession& session, const Handle& declaration, const Opener& renamed,
                                      const std::function<void(const SourceLocation&)>& showSource) {
    QPushButton* source = makeCommand(tr("Show in the script"), "link", [&session, declaration, showSource] {
        const Written written = lookUp(session.script(), {declaration});
        const Node* name = written.node == nullptr ? nullptr : written.node->find("name");
        showSource(written.node == nullptr ? session.script().tree().locate({})
                                           : written.tree->locate((name != nullptr ? name : written.node)->range));
    });
    QWidget* heading = makeForm();
    const Declared* declared = session.script().find(declaration);
    if (declared == nullptr) {
        QLabel* title = makeLabel(DeclarationKinds::nameOf(declaration.keyword), "title");
        title->setContentsMargins(6, 5, 0, 0);
        heading->layout()->addWidget(makeStrip({title, source}, 0));
        return heading;
    }
    QWidget* name = makeNameField(session, declaration, renamed);
    heading->layout()->addWidget(
        makeStrip({name, makeLabel(DeclarationKinds::nameOf(declaration.keyword), "muted"), source}, 0));
    heading->layout()->addWidget(makeProblemLabel(session, declaration));
    if (!declared->editable()) {
        heading->layout()->addWidget(makeCaveat(session, *declared));
    }
    return heading;
}

QWidget* DeclarationPage::makeLink(const Handle& declaration, const Opener& open) {
    QPushButton* link =
        makeCommand(withoutMnemonic(toQt(declaration.name)), "link", [open, declaration] { open(declaration); });
    link->setObjectName("open " + toQt(declaration.name));
    return link;
}

QWidget* DeclarationPage::makeUserLinks(FormSession& session, const Handle& declaration, const Opener& open) {
    const auto key = [&session, declaration] {
        QStringList names;
        for (const Handle& user : usersOf(session.script(), declaration)) {
            names << toQt(user.keyword) << toQt(user.name);
        }
        return names.isEmpty() ? names : QStringList{names.join('\n')};
    };
    return new KeyedColumn(session, key, [&session, declaration, open](const QString& /*key*/) {
        auto* links = new QWidget;
        auto* flow = new FlowLayout(links);
        for (const Handle& user : usersOf(session.script(), declaration)) {
            flow->addWidget(makeLink(user, open));
        }
        QWidget* form = makeForm();
        form->layout()->addWidget(makeFormHeading(tr("Used by")));
        form->layout()->addWidget(links);
        return form;
    });
}

} // namespace troupe
