#include "editors/declaration/slot_controls.h"

#include "core/scenario/bundle.h"
#include "editors/common/flow_layout.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/measure_fields.h"
#include "editors/declaration/motor_choices.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/sentence/sentence_builder.h"
#include "editors/sentence/step_list.h"
#include "editors/sentence/value_field.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;
using Items = std::vector<std::string>;

std::string withoutSpelling(const std::string& text) {
    return text.starts_with('"') ? unquote(text) : text;
}

Items itemsOf(const std::string& text) {
    const Snippet snippet(Kind::Members, text);
    const Node* root = snippet.root();
    if (root == nullptr || root->kind != NodeKind::Sequence) {
        return text.empty() ? Items() : Items{text};
    }
    Items items;
    std::ranges::transform(root->children, std::back_inserter(items),
                           [&](const Node& each) { return snippet.spelling(each); });
    return items;
}

std::string listOf(const Items& items) {
    std::string text;
    for (const std::string& item : items) {
        text.append(text.empty() || item.empty() ? "" : ", ").append(fittedTo(ElementKind::Term, item));
    }
    return text;
}

QWidget* makeTextField(const SlotBinding& binding) {
    auto* field = new ValueField([binding](const QString& typed) {
        const std::string words = typed.toStdString();
        const bool isName = binding.kind == ElementKind::NewName || binding.kind == ElementKind::Name;
        if (words.empty() && (binding.whenEmpty.isEmpty() || binding.kind == ElementKind::NewName)) {
            return FormWords::tr("This cannot be left empty.");
        }
        const bool isQuoted = binding.kind == ElementKind::Text && (!words.empty() || binding.field.clause.empty());
        if (binding.write(isQuoted ? spellText(words) : isName && !words.empty() ? spellName(words) : words)) {
            return QString();
        }
        return binding.kind == ElementKind::Moment
                   ? FormWords::tr("Write a date as 2026-05-04, a time as 8:00, or one after the other.")
                   : FormWords::tr("“%1” cannot be used here.").arg(typed);
    });
    field->setPlaceholderText(binding.whenEmpty);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    binding.session.follow(field, [binding, field] { field->display(toQt(withoutSpelling(binding.read()))); });
    return field;
}

void fillChoices(QComboBox& box, const SlotBinding& binding) {
    const QString present = toQt(withoutSpelling(binding.read()));
    box.clear();
    if (!binding.whenEmpty.isEmpty()) {
        box.addItem(FormWords::tr("(%1)").arg(binding.whenEmpty), QString());
    }
    for (const Choice& choice : Choices::of(binding.takes, binding.session.script(), binding.field)) {
        box.addItem(choice.label, toQt(choice.name));
        box.setItemData(box.count() - 1, plainToolTip(choice.help), Qt::ToolTipRole);
    }
    if (box.findData(present) < 0) {
        box.addItem(present, present);
    }
    box.setCurrentIndex(box.findData(present));
}

QWidget* makeChoice(const SlotBinding& binding) {
    constexpr int kWidestBox = 260;
    constexpr int kNarrowestBox = 50;
    QComboBox* box = makeChoiceBox();
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    if (binding.field.clause == "moves" || binding.field.clause == "pushes") {
        // Two of these share a line.
        box->setMinimumWidth(kNarrowestBox);
    }
    box->setMaximumWidth(kWidestBox);
    box->setMaxVisibleItems(20);
    binding.session.follow(box, [binding, box] { fillChoices(*box, binding); });
    QObject::connect(box, &QComboBox::activated, box, [binding, box](int index) {
        const std::string name = box->itemData(index).toString().toStdString();
        binding.write(name.empty() ? name : spellName(name));
    });
    return box;
}

QPushButton* addToggle(QLayout& line, const QString& label, const std::string& name) {
    QPushButton* toggle = makeButton(withoutMnemonic(label), "toggle");
    toggle->setCheckable(true);
    toggle->setObjectName("toggle " + toQt(name));
    line.addWidget(toggle);
    return toggle;
}

QWidget* makeToggles(const SlotBinding& binding) {
    const auto choices = [binding] { return Choices::of(binding.takes, binding.session.script(), binding.field); };
    const auto key = [choices] {
        QStringList names;
        std::ranges::transform(choices(), std::back_inserter(names), &Choice::label);
        return QStringList{names.join('\n')};
    };
    return new KeyedColumn(binding.session, key, [binding, choices](const QString& /*key*/) {
        auto* toggles = new QWidget;
        auto* line = new FlowLayout(toggles);
        for (const Choice& choice : choices()) {
            QPushButton* toggle = addToggle(*line, choice.label, choice.name);
            const std::string name = spellName(choice.name);
            binding.session.follow(toggle,
                                   [=] { toggle->setChecked(std::ranges::count(itemsOf(binding.read()), name) > 0); });
            QObject::connect(toggle, &QPushButton::clicked, toggle, [binding, name] {
                Items items = itemsOf(binding.read());
                if (std::erase(items, name) == 0) {
                    items.push_back(name);
                }
                binding.write(listOf(items));
            });
        }
        return toggles;
    });
}

QWidget* makeItemList(const SlotBinding& binding) {
    const auto make = [binding](const QString& key) {
        const std::size_t index = key.toULongLong();
        SlotBinding item = binding;
        item.kind = ElementKind::Term;
        item.whenEmpty = FormWords::tr("none");
        item.read = [binding, index] {
            const Items items = itemsOf(binding.read());
            return index < items.size() ? items[index] : std::string();
        };
        item.write = [binding, index](const std::string& text) {
            Items items = itemsOf(binding.read());
            items.at(index) = text;
            return binding.write(listOf(items));
        };
        QWidget* sentence = makeSlotSentence(item);
        sentence->setObjectName("item " + key);
        return sentence;
    };
    QPushButton* add = makeCommand(FormWords::tr("+ Another"), "add", [binding] {
        Items items = itemsOf(binding.read());
        items.push_back(items.empty() ? exampleFor(*binding.session.vocabulary(), binding.slot()) : items.back());
        binding.write(listOf(items));
    });
    QWidget* list = makeForm();
    list->layout()->addWidget(
        new KeyedColumn(binding.session, [binding] { return countingKeys(itemsOf(binding.read()).size()); }, make));
    list->layout()->addWidget(makeStrip({add}));
    return list;
}

QWidget* makeSteps(const SlotBinding& binding) {
    auto* steps = new StepList(binding.session.picker(), binding.kind == ElementKind::Step);
    binding.session.follow(steps, [binding, steps] {
        steps->display(binding.session.vocabulary(), binding.slot().viewpoint, binding.read());
    });
    QObject::connect(steps, &StepList::edited, steps, [binding](const std::string& text) { binding.write(text); });
    return steps;
}

QWidget* makeBareControl(const SlotBinding& binding) {
    switch (binding.takes) {
    case Takes::Steps: return makeSteps(binding);
    case Takes::Outline: return makeOutlineField(binding);
    case Takes::Library: return makeLibraryToggles(binding.session);
    case Takes::Blended: return MotorChoices::makeMembers(binding);
    case Takes::MeasuredArea:
    case Takes::MeasuredQueue:
    case Takes::MeasureBound: return MeasureFields::make(binding);
    case Takes::Text:
    case Takes::Name: return makeTextField(binding);
    default: break;
    }
    if (isChoice(binding.takes)) {
        return binding.kind == ElementKind::Names ? makeToggles(binding) : makeChoice(binding);
    }
    const bool isList = binding.kind == ElementKind::Terms && binding.slot().wanted.kind != Kind::Members;
    return isList ? makeItemList(binding) : makeSlotSentence(binding);
}

} // namespace

QWidget* makeSlotSentence(const SlotBinding& binding) {
    const Slot slot = binding.slot();
    const ElementKind kind = binding.kind;
    const bool holdsSeveral = kind == ElementKind::Names || kind == ElementKind::Terms ||
                              kind == ElementKind::Changes || slot.wanted.kind == Kind::Truth;
    const std::string usual = slot.wanted.kind != Kind::Number ? std::string()
                              : binding.usual.empty()          ? exampleFor(*binding.session.vocabulary(), slot)
                                                               : binding.usual;
    auto* builder = new SentenceBuilder(binding.session.picker(),
                                        {binding.whenEmpty, holdsSeveral && binding.takes != Takes::Any, usual});
    binding.session.follow(builder, [binding, builder] {
        builder->display(binding.session.vocabulary(), binding.slot(), binding.read());
    });
    QObject::connect(builder, &SentenceBuilder::edited, builder,
                     [binding](const std::string& text) { binding.write(text); });
    return builder;
}

QWidget* makeLibraryToggles(FormSession& session) {
    auto* toggles = new QWidget;
    auto* line = new FlowLayout(toggles);
    for (const std::string& name : libraryNames()) {
        if (name == "core") {
            continue;
        }
        QPushButton* toggle = addToggle(*line, toQt(name), name);
        const std::string path = "library." + name;
        session.follow(toggle, [&session, toggle, path] { toggle->setChecked(usesLibrary(session.script(), path)); });
        QObject::connect(toggle, &QPushButton::clicked, toggle, [&session, path](bool used) {
            session.change(FormWords::tr("Change the libraries"),
                           {[&](const Script& script) { return setLibraryUsed(script, path, used); }});
        });
    }
    return toggles;
}

QWidget* makeSlotControl(const SlotBinding& binding) {
    const Field& field = binding.field;
    const std::string owner =
        binding.session.script().find(field.declaration) ? field.declaration.name : field.declaration.keyword;
    QWidget* control = makeBareControl(binding);
    control->setObjectName(QStringList{toQt(owner), toQt(field.clause),
                                       field.ordinal > 0 ? QString::number(field.ordinal) : QString(), toQt(field.slot)}
                               .join(' ')
                               .simplified());
    return control;
}

} // namespace troupe
