#pragma once

#include "core/authoring/actors/minds.h"
#include "core/authoring/actors/profile.h"
#include "editors/forms/declaration_commands.h"

#include <QCoreApplication>

class QWidget;

namespace troupe {

class Playback;

/// What the pages of the actor editor are about: one or more roles, actors, casts or groups. Controls keep a copy.
struct ActorPage {
    Q_DECLARE_TR_FUNCTIONS(troupe::ActorPage)

public:
    using Edit = std::function<authoring::TextEdits(const authoring::Script&, const authoring::Declared& subject)>;

    FormSession& session;
    std::vector<authoring::Handle> handles;
    /// Turns the editor to other subjects.
    std::function<void(const std::vector<authoring::Handle>&)> select;

    [[nodiscard]] const authoring::Script& script() const { return session.script(); }
    /// Those that are still declared.
    [[nodiscard]] authoring::Declarations subjects() const;
    [[nodiscard]] bool editable() const;
    /// The narrowest role that all have.
    [[nodiscard]] std::string role() const;
    /// With commas between them, as a script lists them.
    [[nodiscard]] std::string spelledNames() const;
    /// Makes the edit for each subject, all as one step.
    void changeEach(const QString& description, const Edit& edit, const QString& run = {}) const;
    /// Adds a declaration, given all that follows its name, and returns its handle.
    authoring::Handle declare(const std::string& keyword, const std::string& wishedName, const std::string& rest) const;
    /// The name of a need, a reaction, a goal or a relation, with what can be done to it as a whole, and its problems.
    [[nodiscard]] QWidget* makeCardFor(const authoring::Handle& declaration) const;
    /// A card for each of the declarations, and the advice if there are none.
    [[nodiscard]] QWidget* makeCards(std::function<authoring::Declarations()> declarations,
                                     std::function<QWidget*(const authoring::Handle&)> make,
                                     const QString& advice) const;
};

/// Its role, number, place and routine, or a group's members.
QWidget* makeGeneralPage(const ActorPage& page);
QWidget* makeLooksPage(const ActorPage& page);
/// Traits, personality and the other metrics.
QWidget* makeCharacterPage(const ActorPage& page);
QWidget* makeNeedsPage(const ActorPage& page);
/// Reactions and goals.
QWidget* makeReactionsPage(const ActorPage& page);
QWidget* makeRelationsPage(const ActorPage& page);
/// Those of the role and its adverbs, each with its course in the take.
QWidget* makeSignalsPage(const ActorPage& page, Playback& playback);

/// For a tick-box that stands for several subjects.
Qt::CheckState checkStateOf(std::size_t ticked, std::size_t all);

} // namespace troupe
