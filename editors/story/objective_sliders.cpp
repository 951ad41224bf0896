#include "core/authoring/actors/objective.h"
#include "core/authoring/rules.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/document/document.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/sentence/chips.h"
#include "editors/story/story_page.h"

#include <QPushButton>
#include <QSlider>
#include <QWheelEvent>

namespace troupe {

using namespace authoring;

namespace {

constexpr int kSliderWidth = 220;
/// Weights matter by their ratios, so the stops rise by factors.
constexpr auto kWeights = std::to_array<double>(
    {0, 0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100});

int stopOf(double weight) {
    const auto nearest =
        std::ranges::min_element(kWeights, {}, [weight](double each) { return std::abs(each - weight); });
    return static_cast<int>(nearest - kWeights.begin());
}

/// The wheel scrolls the form, and does not move it.
class WeightSlider : public QSlider {
public:
    WeightSlider() : QSlider(Qt::Horizontal) {}

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// One weighted cost of a behaviour, by its place in the sum.
struct TermControls {
    StoryPage page;
    Handle behavior;
    std::size_t index;

    [[nodiscard]] CostTerm term() const {
        const std::optional<std::vector<CostTerm>> terms = objectiveOf(page.script(), behavior);
        return terms && index < terms->size() ? (*terms)[index] : CostTerm();
    }

    void change(const FormSession::Step& step, const QString& run = {}) const {
        page.session.change(StoryPage::tr("Change %1").arg(toQt(behavior.name)), {step}, run);
    }

    template <typename Control>
    Control* named(Control* control, const QString& part, const QString& spoken) const {
        control->setObjectName(toQt(behavior.name) + " " + part + " " + QString::number(index));
        control->setAccessibleName(spoken);
        return control;
    }

    /// `whenEmpty` is what the part means while it is not written.
    [[nodiscard]] SentenceBuilder* makePart(std::string CostTerm::* part, const Sort& wanted,
                                            const std::function<std::string()>& whenEmpty) const {
        auto* builder = new SentenceBuilder(page.session.picker(), {.extensible = false});
        page.session.follow(builder, [*this, builder, part, wanted, whenEmpty] {
            const std::string text = term().*part;
            builder->display(page.session.vocabulary(), {wanted, viewpointAt(page.script(), {behavior})},
                             text.empty() && whenEmpty ? whenEmpty() : text);
        });
        QObject::connect(builder, &SentenceBuilder::edited, &page.session, [*this, part](const std::string& text) {
            CostTerm edited = term();
            edited.*part = part == &CostTerm::owner && text == "self" ? std::string() : text;
            change([&](const Script& script) { return setTerm(script, behavior, index, edited); });
        });
        return builder;
    }

    [[nodiscard]] QSlider* makeSlider() const {
        auto* slider = named(new WeightSlider, "slider", StoryPage::tr("Weight"));
        slider->setRange(0, static_cast<int>(kWeights.size()) - 1);
        slider->setPageStep(3);
        // It must not change its length under the pointer as the weight beside it grows.
        slider->setFixedWidth(kSliderWidth);
        page.session.follow(slider, [*this, slider] {
            const QSignalBlocker quiet(slider);
            slider->setValue(slider->isSliderDown() ? slider->value() : stopOf(weightOf(page.script(), term())));
        });
        QObject::connect(slider, &QSlider::valueChanged, &page.session, [*this, slider](int stop) {
            const double weight = kWeights.at(static_cast<std::size_t>(stop));
            change([&](const Script& script) { return setWeight(script, behavior, index, weight); },
                   slider->objectName());
        });
        QObject::connect(slider, &QSlider::sliderReleased, &page.session.document(), &Document::endRun);
        return slider;
    }

    [[nodiscard]] QWidget* makeCard() const {
        QPushButton* remove =
            named(makeIconButton("close", StoryPage::tr("Remove")), "remove", StoryPage::tr("Remove"));
        QObject::connect(remove, &QPushButton::clicked, &page.session, [*this] {
            change([&](const Script& script) { return removeTerm(script, behavior, index); });
        });
        const auto ownWeight = [*this] { return weightTextOf(page.script(), term()); };
        QWidget* cost = named(makePart(&CostTerm::cost, {Kind::CostName}, {}), "cost", StoryPage::tr("Which cost"));
        QWidget* owner = named(makePart(&CostTerm::owner, {Kind::Members, {}, "Actor"}, [] { return "self"; }), "owner",
                               StoryPage::tr("Whose cost"));
        QWidget* weight = named(makePart(&CostTerm::weight, numberOf(), ownWeight), "weight", StoryPage::tr("Weight"));
        QFrame* card = troupe::makeCard();
        card->layout()->addWidget(makeStrip({cost, makeLabel(StoryPage::tr("of"), "word"), owner, remove}, 2));
        card->layout()->addWidget(makeStrip({makeSlider(), weight}, 1));
        return card;
    }
};

void addTerm(const StoryPage& page, const Handle& behavior) {
    const auto declareCost = [](const Script& script) {
        return script.all({"cost"}).empty()
                   ? TextEdits{appendDeclaration(script.tree(), "cost", "cost " + script.freshName("effort"))}
                   : TextEdits();
    };
    const auto add = [&](const Script& script) {
        const std::optional<CostTerm> term = anotherTerm(script, behavior);
        return term ? setTerm(script, behavior, SIZE_MAX, *term) : TextEdits();
    };
    page.session.change(StoryPage::tr("Change %1").arg(toQt(behavior.name)), {declareCost, add});
}

} // namespace

QWidget* makeObjectiveSliders(const StoryPage& page, const Handle& behavior) {
    const auto keys = [page, behavior] {
        const std::optional<std::vector<CostTerm>> terms = objectiveOf(page.script(), behavior);
        return !terms ? QStringList{"formula"} : terms->empty() ? QStringList{"none"} : countingKeys(terms->size());
    };
    const auto make = [page, behavior](const QString& key) -> QWidget* {
        if (key == "formula") {
            return page.makeField({behavior, "minimize", "value"}, {Kind::Number}, {StoryPage::tr("nothing")});
        }
        if (key == "none") {
            return makeAdvice(StoryPage::tr("Every cost of the actor’s own counts, each at its usual weight."));
        }
        return TermControls{page, behavior, key.toULongLong()}.makeCard();
    };
    QPushButton* add = makeCommand(StoryPage::tr("+ Cost"), "add", [page, behavior] { addTerm(page, behavior); });
    QWidget* form = makeForm();
    form->layout()->addWidget(makeStrip({makeFormHeading(StoryPage::tr("Keeps these costs low")), add}, 0));
    form->layout()->addWidget(new KeyedColumn(page.session, keys, make, 6));
    page.lockWith(form, behavior);
    return form;
}

} // namespace troupe
