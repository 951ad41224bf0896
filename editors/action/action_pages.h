#pragma once

#include "editors/action/limb_section.h"
#include "editors/declaration/declaration_page.h"

namespace troupe {

/// The pages of the Actions tab.
class ActionPages {
    Q_DECLARE_TR_FUNCTIONS(troupe::ActionPages)

public:
    /// In sections for an action, a motor, an event, a trigger, a cue and the scene, and for all else the plain form.
    static QWidget* make(FormSession& session, const authoring::Handle& declaration,
                         const DeclarationPage::Opener& open);
    /// What a declaration of that kind is for. Empty if this tab does not add such.
    static QString purposeOf(const std::string& keyword);

private:
    struct Section {
        QString heading;
        std::vector<std::string> parts;
        QString invitation;
        /// The clauses about this come after the parts.
        std::optional<LimbSection::Region> region;
    };

    static std::vector<Section> sectionsOf(const std::string& keyword);
    static QWidget* makeCostAdvice(FormSession& session, const DeclarationPage::Opener& open);
    static QWidget* makeUseAdvice(FormSession& session, const authoring::Handle& action);
};

} // namespace troupe
