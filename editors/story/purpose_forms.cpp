// The forms of what is wanted: stories, behaviours, and the domains that join them.
#include "core/authoring/directing/story_times.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/forms/steps_field.h"
#include "editors/playback/playback.h"
#include "editors/playback/story_tracker.h"
#include "editors/story/story_page.h"

#include <QComboBox>
#include <QPushButton>

namespace troupe {

using namespace authoring;

namespace {

Timing timingNow(const Script& script, const Handle& story) {
    const Declared* declared = script.find(story);
    return declared == nullptr ? Timing::Sometime : timingOf(*declared);
}

/// When the story came about by itself, so that giving it a time changes little. Otherwise halfway through.
Ticks usualTime(const StoryPage& page, const Handle& story) {
    const StoryState* state = page.stories.find(toQt(story.name));
    const bool wasMet = state != nullptr && state->met() && state->time;
    return fromSeconds(std::max(1.0, std::ceil(wasMet ? toSeconds(*state->time) : page.playback.length() / 2)));
}

QWidget* makeTimingBox(const StoryPage& page, const Handle& story) {
    QComboBox* box = makeChoiceBox();
    box->setObjectName(toQt(story.name) + " timing");
    box->setAccessibleName(StoryPage::tr("When"));
    box->addItems({StoryPage::tr("at any time"), StoryPage::tr("at a moment"), StoryPage::tr("by a deadline"),
                   StoryPage::tr("between two times")});
    page.lockWith(box, story);
    page.session.follow(
        box, [page, box, story] { box->setCurrentIndex(static_cast<int>(timingNow(page.script(), story))); });
    QObject::connect(box, &QComboBox::activated, &page.session, [page, story](int index) {
        page.session.change(StoryPage::tr("Change %1").arg(toQt(story.name)), {[&](const Script& script) {
                                return setTiming(script, story, static_cast<Timing>(index), usualTime(page, story));
                            }});
    });
    return makeStrip({box});
}

QWidget* makeTimeLines(const StoryPage& page, const Handle& story) {
    QWidget* form = makeForm();
    const auto add = [&](const QString& label, const std::string& slot, const QString& whenEmpty = {}) {
        form->layout()->addWidget(page.makeLine(label, {story, "time", slot}, numberOf(kDuration), {whenEmpty}));
    };
    switch (timingNow(page.script(), story)) {
    case Timing::At:
        add(StoryPage::tr("At"), "at");
        add(StoryPage::tr("Give or take"), "slack", StoryPage::tr("a second"));
        break;
    case Timing::Between: add(StoryPage::tr("No sooner than"), "from"); [[fallthrough]];
    case Timing::By: add(StoryPage::tr("No later than"), "until"); break;
    case Timing::Sometime: break;
    }
    return form;
}

/// A button that allows a concession at a usual size, and then the field for that.
QWidget* makeLeewayLine(const StoryPage& page, const Field& field, const QString& label, const std::string& usual,
                        const Sort& sort) {
    const auto key = [page, field] { return QStringList{nodeOf(page.script(), field) == nullptr ? "no" : "yes"}; };
    const auto make = [page, field, usual, sort](const QString& allowed) -> QWidget* {
        if (allowed == "yes") {
            return page.makeField(field, sort, {StoryPage::tr("not at all")});
        }
        return makeStrip({makeClauseButton(page.session, field, StoryPage::tr("+ Allow"), [usual] { return usual; })});
    };
    return makeFormLine(label, new KeyedColumn(page.session, key, make));
}

void addMeans(const StoryPage& page, const Handle& purpose, QLayout& lines) {
    lines.addWidget(makeFormHeading(StoryPage::tr("Means")));
    lines.addWidget(page.makeLine(StoryPage::tr("Using"), {purpose, "using", "actions"},
                                  {.kind = Kind::ActionName, .several = true}, {StoryPage::tr("any action")},
                                  StoryPage::tr("The actions that plans may be made of.")));
    lines.addWidget(page.makeLine(StoryPage::tr("Moves by"), {purpose, "moves", "action"}, {Kind::WayOfMoving},
                                  {StoryPage::tr("the usual way")}));
    lines.addWidget(page.makeLine(StoryPage::tr("Priority"), {purpose, "priority", "value"}, numberOf(),
                                  {StoryPage::tr("the usual")},
                                  StoryPage::tr("Of two things that an actor wants, the higher is done.")));
}

} // namespace

QWidget* makeStoryForm(const StoryPage& page, const Handle& story) {
    QWidget* form = page.startForm(story);
    QLayout& lines = *form->layout();
    lines.addWidget(page.makeLine(StoryPage::tr("Wants that"), {story, "wants", "condition"}, {Kind::Truth}));
    lines.addWidget(makeFormLine(StoryPage::tr("Happens"), makeTimingBox(page, story)));
    lines.addWidget(new KeyedColumn(
        page.session,
        [page, story] { return QStringList{QString::number(static_cast<int>(timingNow(page.script(), story)))}; },
        [page, story](const QString& /*timing*/) { return makeTimeLines(page, story); }));
    lines.addWidget(page.makeLine(StoryPage::tr("After"), {story, "after", "event"}, {Kind::EventName},
                                  {StoryPage::tr("nothing in particular")}));
    lines.addWidget(makeFormLine(
        {}, makeFlagField(page.session, {story, "always"}, StoryPage::tr("It must hold all the time, not just once"))));
    lines.addWidget(page.makeLine(StoryPage::tr("Only if"), {story, "when", "condition"}, {Kind::Truth},
                                  {StoryPage::tr("in any case")}));
    lines.addWidget(page.makeSettingLines(story));
    lines.addWidget(makeFormHeading(StoryPage::tr("If there is no other way, the director may")));
    lines.addWidget(makeLeewayLine(page, {story, "slow", "value"}, StoryPage::tr("Slow rivals by"), "30%", numberOf()));
    lines.addWidget(
        makeLeewayLine(page, {story, "dim", "value"}, StoryPage::tr("Shorten sight by"), "50%", numberOf()));
    lines.addWidget(
        makeLeewayLine(page, {story, "late", "value"}, StoryPage::tr("Be late by"), "10 s", numberOf(kDuration)));
    lines.addWidget(
        makeFormLine({}, makeFlagField(page.session, {story, "lawless"}, StoryPage::tr("Break traffic rules"))));
    addMeans(page, story, lines);
    lines.addWidget(page.makeUserLinks(story));
    return form;
}

QWidget* makeBehaviorForm(const StoryPage& page, const Handle& behavior) {
    QWidget* form = page.startForm(behavior);
    QLayout& lines = *form->layout();
    lines.addWidget(page.makeLine(StoryPage::tr("When"), {behavior, "when", "condition"}, {Kind::Truth},
                                  {StoryPage::tr("always")}));
    lines.addWidget(page.makeLine(StoryPage::tr("Wants that"), {behavior, "wants", "condition"}, {Kind::Truth},
                                  {StoryPage::tr("only that the costs stay low")}));
    lines.addWidget(makeFormLine({}, makeFlagField(page.session, {behavior, "alone"},
                                                   StoryPage::tr("Each plans alone, even if the goal is shared"))));
    lines.addWidget(makeObjectiveSliders(page, behavior));
    addMeans(page, behavior, lines);
    lines.addWidget(makeFormLine(StoryPage::tr("Meanwhile"),
                                 makeStepsField(page.session, {behavior, "meanwhile", "steps"}),
                                 StoryPage::tr("What the actor does while it is best to stay put.")));
    lines.addWidget(page.makeSettingLines(behavior));
    return form;
}

QWidget* makeDomainForm(const StoryPage& page, const Handle& domain) {
    QWidget* form = page.startForm(domain);
    form->layout()->addWidget(
        page.makeLine(StoryPage::tr("Who"), {domain, "who", "members"}, {Kind::Members, {}, "Actor"}));
    form->layout()->addWidget(
        makeAdvice(StoryPage::tr("These plan together as one side, whatever each of them wants.")));
    return form;
}

} // namespace troupe
