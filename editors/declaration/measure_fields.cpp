#include "editors/declaration/measure_fields.h"

#include "core/authoring/calls.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/slot_controls.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

#include <QComboBox>

namespace troupe {

using namespace authoring;

struct MeasureFields::Variety {
    QString label;
    Takes takes = Takes::Any;
    Sort sort;
    /// Empty if the scenario has none.
    std::string example;
    bool isPresent = false;
};

namespace {

/// The second of them for a goal, so that it is not the start as well.
std::string nameAmong(const Declarations& declarations, const Field& field) {
    const std::size_t index = field.slot == "goal" ? 1 : 0;
    return index < declarations.size() ? spellName(declarations[index]->name()) : std::string();
}

Declarations servicePointsOf(const Script& script) {
    Declarations points = script.all({"prop", "props"});
    std::erase_if(points, [&](const Declared* each) { return !script.isA(script.roleOf(*each), "ServicePoint"); });
    return points;
}

const Node* firstTermAt(const Script& script, const Field& field) {
    const Node* node = nodeOf(script, field);
    return node != nullptr && node->kind == NodeKind::Sequence ? &node->children.front() : node;
}

} // namespace

std::vector<MeasureFields::Variety> MeasureFields::varietiesOf(const Script& script, const Field& field, Takes takes) {
    const Node* term = firstTermAt(script, field);
    const Sort given = term == nullptr ? Sort{} : sortOf(script, {}, *term);
    const auto named = [&](const QString& label, const std::string& role, const Declarations& declarations) {
        return Variety{label, Takes::Things, Sort{Kind::Members, {}, role}, nameAmong(declarations, field),
                       given.kind == Kind::Thing && script.isA(given.role, role)};
    };
    if (takes == Takes::MeasuredQueue) {
        return {named(tr("service points"), "ServicePoint", servicePointsOf(script)),
                named(tr("a drawn line"), "Path", script.all({"path"}))};
    }
    if (takes == Takes::MeasuredArea) {
        return {named(tr("places"), "Place", script.all({"place"})),
                named(tr("a whole level"), "Level", script.all({"level"})),
                Variety{tr("an area of its own"), Takes::Outline, outline(),
                        field.slot == "goal" ? "rectangle((6, 0), (10, 4))" : "rectangle((0, 0), (4, 4))",
                        given.kind == Kind::Point}};
    }
    const bool isDelay = nodeOf(script, field.sibling("event")) != nullptr;
    const Declarations events = isDelay ? Declarations() : script.all({"event", "cue", "trigger", "story"});
    const bool isEvent =
        term != nullptr && isName(*term) && std::ranges::count(events, term->text, &Declared::name) > 0;
    return {Variety{tr("a time"), Takes::Duration, numberOf(kDuration), field.clause == "since" ? "10 s" : "1 min",
                    !isEvent},
            Variety{tr("an event"), Takes::Event, Sort{Kind::EventName}, nameAmong(events, field), isEvent}};
}

std::optional<MeasureFields::Variety> MeasureFields::varietyIn(const SlotBinding& binding) {
    if (binding.read().empty()) {
        return std::nullopt;
    }
    const std::vector<Variety> varieties = varietiesOf(binding.session.script(), binding.field, binding.takes);
    const auto present = std::ranges::find_if(varieties, &Variety::isPresent);
    return present == varieties.end() ? varieties.front() : *present;
}

std::optional<std::string> MeasureFields::exampleFor(const Script& script, const Field& field, Takes takes) {
    if (takes != Takes::MeasuredArea && takes != Takes::MeasuredQueue) {
        return std::nullopt;
    }
    const std::vector<Variety> varieties = varietiesOf(script, field, takes);
    const auto found = std::ranges::find_if(varieties, [](const Variety& each) { return !each.example.empty(); });
    return found == varieties.end() ? std::string() : found->example;
}

void MeasureFields::fill(QComboBox& box, const SlotBinding& binding) {
    const std::optional<Variety> present = varietyIn(binding);
    box.clear();
    if (binding.takes == Takes::MeasureBound) {
        box.addItem(binding.field.clause == "since" ? tr("the start") : tr("the end"), QString());
    }
    for (const Variety& variety : varietiesOf(binding.session.script(), binding.field, binding.takes)) {
        const bool isPresent = present && present->label == variety.label;
        if (isPresent || !variety.example.empty()) {
            box.addItem(variety.label, toQt(isPresent ? binding.read() : variety.example));
            box.setCurrentIndex(isPresent ? box.count() - 1 : box.currentIndex());
        }
    }
}

QWidget* MeasureFields::make(const SlotBinding& binding) {
    constexpr int kWidestBox = 260;
    const QString name = toQt(binding.field.clause + " " + binding.field.slot);
    QComboBox* box = makeChoiceBox();
    box->setObjectName(name + " variety");
    box->setAccessibleName(binding.takes == Takes::MeasureBound ? tr("How the moment is given")
                                                                : tr("How the site is given"));
    box->setToolTip(box->accessibleName());
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    box->setMaximumWidth(kWidestBox);
    binding.session.follow(box, [binding, box] { fill(*box, binding); });
    QObject::connect(box, &QComboBox::activated, box,
                     [binding, box](int index) { binding.write(box->itemData(index).toString().toStdString()); });
    const auto key = [binding] {
        const std::optional<Variety> variety = varietyIn(binding);
        return variety ? QStringList{variety->label} : QStringList();
    };
    const auto makeControl = [binding, name](const QString& /*key*/) {
        const Variety variety = varietyIn(binding).value_or(Variety{});
        SlotBinding narrowed = binding;
        narrowed.takes = variety.takes;
        narrowed.kind = variety.takes == Takes::Things ? binding.kind : ElementKind::Term;
        narrowed.whenEmpty.clear();
        narrowed.slot = [sort = variety.sort] { return Slot{sort}; };
        QWidget* control = variety.takes == Takes::Outline ? makeOutlineField(narrowed) : makeSlotSentence(narrowed);
        control->setObjectName(name + " value");
        return control;
    };
    QWidget* form = makeForm();
    form->layout()->addWidget(box);
    form->layout()->addWidget(new KeyedColumn(binding.session, key, makeControl));
    return form;
}

} // namespace troupe
