#pragma once

#include "editors/forms/field_controls.h"

#include <QCoreApplication>

namespace troupe {

class Playback;
class StoryTracker;

/// What the pages of the story editor share. Controls keep a copy.
struct StoryPage {
    Q_DECLARE_TR_FUNCTIONS(troupe::StoryPage)

public:
    FormSession& session;
    Playback& playback;
    const StoryTracker& stories;
    /// Turns the editor to a declaration.
    std::function<void(const authoring::Handle&)> open;
    /// Selects the actor of that name, and shows them on the stage or in Why.
    std::function<void(const std::string&)> showOnStage;
    std::function<void(const std::string&)> explain;

    [[nodiscard]] const authoring::Script& script() const { return session.script(); }
    /// A sentence with what is in scope at that field.
    [[nodiscard]] QWidget* makeField(const authoring::Field& field, const authoring::Sort& wanted,
                                     const SentenceBuilder::Options& options = {}) const;
    [[nodiscard]] QWidget* makeLine(const QString& label, const authoring::Field& field, const authoring::Sort& wanted,
                                    const SentenceBuilder::Options& options = {}, const QString& help = {}) const;
    [[nodiscard]] QWidget* makeLink(const authoring::Handle& declaration) const;
    /// The description, and whom it is for if its heading says so.
    [[nodiscard]] QWidget* startForm(const authoring::Handle& declaration) const;
    /// The values of the settings that the declaration names.
    [[nodiscard]] QWidget* makeSettingLines(const authoring::Handle& declaration) const;
    /// The declarations that name it.
    [[nodiscard]] QWidget* makeUserLinks(const authoring::Handle& declaration) const;
    /// Keeps the control enabled only while the declaration can be edited.
    void lockWith(QWidget* control, const authoring::Handle& declaration) const;
};

/// The behaviour or the story that a take names as an aim, or null.
const authoring::Declared* aimNamed(const authoring::Script& script, const std::string& name);

QWidget* makeStoryForm(const StoryPage& page, const authoring::Handle& story);
QWidget* makeBehaviorForm(const StoryPage& page, const authoring::Handle& behavior);
QWidget* makeDomainForm(const StoryPage& page, const authoring::Handle& domain);
QWidget* makeCostForm(const StoryPage& page, const authoring::Handle& cost);
/// For a constraint or a trait: a card for each of its clauses.
QWidget* makeRulesForm(const StoryPage& page, const authoring::Handle& declaration);
/// A slider for each weighted cost.
QWidget* makeObjectiveSliders(const StoryPage& page, const authoring::Handle& behavior);

/// How a story went in the take on show. With `titled`, it names the story and leads to it.
QWidget* makeOutcomeCard(const StoryPage& page, const authoring::Handle& story, bool titled);
QWidget* makeOutcomesPage(const StoryPage& page);
/// The domains at the playhead.
QWidget* makeGroupingPage(const StoryPage& page);
/// What the selected actor planned, each with the options weighed.
QWidget* makeDecisionList(const StoryPage& page);

} // namespace troupe
