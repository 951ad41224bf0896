#include "editors/common/paragraph.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/playback/playback.h"
#include "editors/playback/story_tracker.h"
#include "editors/story/story_page.h"

#include <QPushButton>

namespace troupe {
namespace {

/// Long enough to see how it comes about.
constexpr double kLeadIn = 5;

void fill(QLabel& label, const QString& text) {
    label.setText(text);
    label.setHidden(text.isEmpty());
}

QString bulleted(const QString& heading, const QStringList& lines) {
    return lines.isEmpty() ? QString() : (QStringList{heading} + lines).join("\n•  ");
}

class OutcomeCard : public QFrame {
public:
    OutcomeCard(const StoryPage& page, const authoring::Handle& story, bool titled)
        : page_(page),
          name_(toQt(story.name)),
          verdict_(makeLabel({})),
          explanation_(makeParagraph(name_ + " explanation", "")),
          concessions_(makeParagraph(name_ + " concessions", "label")),
          suggestions_(makeParagraph(name_ + " suggestions", "label")),
          goTo_(makeCommand({}, "link", [this] { go(false); })),
          watch_(makeCommand(StoryPage::tr("Watch"), "link", [this] { go(true); })) {
        setProperty("look", "card");
        verdict_->setObjectName(name_ + " verdict");
        QBoxLayout* column = makeColumn(this);
        column->setContentsMargins(12, 10, 10, 10);
        column->setSpacing(6);
        QBoxLayout* top = makeRow();
        top->setSpacing(8);
        if (titled) {
            QLabel* title = makeLabel(name_, "title");
            title->setMinimumWidth(1);
            top->addWidget(title);
        }
        top->addWidget(verdict_, 0, Qt::AlignVCenter);
        top->addStretch(1);
        top->addWidget(goTo_);
        top->addWidget(watch_);
        if (titled) {
            top->addWidget(makeCommand(StoryPage::tr("Edit"), "link", [page, story] { page.open(story); }));
        }
        column->addLayout(top);
        for (QLabel* label : {explanation_, concessions_, suggestions_}) {
            column->addWidget(label);
        }
        connect(&page.stories, &StoryTracker::changed, this, &OutcomeCard::display);
        display();
    }

private:
    [[nodiscard]] StoryState state() const {
        const StoryState* found = page_.stories.find(name_);
        return found != nullptr ? *found : StoryState{.verdict = StoryPage::tr("Not simulated")};
    }

    void display() {
        const StoryState shown = state();
        const Clock& clock = page_.playback.clock();
        const QColor colour = colourOf(shown.status);
        verdict_->setText(shown.verdict);
        verdict_->setStyleSheet(
            QString(
                "color: %1; background: %2; border-radius: 9px; padding: 2px 6px; font-size: 12px; font-weight: 600")
                .arg(colour.name(), theme::blend(colour, theme::colours().raised, 0.18F).name()));
        fill(*explanation_, shown.explanation);
        fill(*concessions_, bulleted(StoryPage::tr("What had to give:"), shown.concessions));
        fill(*suggestions_, bulleted(StoryPage::tr("Tried, and any one of these would meet it:"), shown.suggestions));
        const QString time = clock.timeAt(shown.time.value_or(Ticks{}));
        goTo_->setText(shown.missed() ? StoryPage::tr("Go to the nearest miss, %1").arg(time)
                                      : StoryPage::tr("Go to %1").arg(time));
        goTo_->setVisible(shown.status && shown.time);
        watch_->setVisible(shown.status && shown.time);
    }

    void go(bool playing) {
        const StoryState shown = state();
        page_.playback.setPlaying(playing);
        page_.playback.seek(toSeconds(shown.time.value_or(Ticks{})) - (playing ? kLeadIn : 0));
        if (!shown.steered.isEmpty()) {
            page_.showOnStage(shown.steered.front().toStdString());
        }
    }

    StoryPage page_;
    QString name_;
    QLabel* verdict_;
    QLabel* explanation_;
    QLabel* concessions_;
    QLabel* suggestions_;
    QPushButton* goTo_;
    QPushButton* watch_;
};

} // namespace

QWidget* makeOutcomeCard(const StoryPage& page, const authoring::Handle& story, bool titled) {
    return new OutcomeCard(page, story, titled);
}

QWidget* makeOutcomesPage(const StoryPage& page) {
    const auto names = [page] {
        QStringList found;
        for (const authoring::Declared* story : page.script().all({"story"})) {
            found.append(toQt(story->name()));
        }
        return found.isEmpty() ? QStringList{QString()} : found;
    };
    const auto make = [page](const QString& name) -> QWidget* {
        if (name.isEmpty()) {
            return makeAdvice(StoryPage::tr(
                "This scenario has no story yet. A story is something that must happen, such as a thief being caught "
                "within a minute: you say what, and the director finds out how.\n\nA behaviour is what somebody wants "
                "and plans for. Constraints and traits bind and change whatever they do, and costs are what they weigh "
                "when they choose.\n\nAdd any of them with New."));
        }
        return makeOutcomeCard(page, {"story", name.toStdString()}, true);
    };
    return new KeyedColumn(page.session, names, make, 10);
}

} // namespace troupe
