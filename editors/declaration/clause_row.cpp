#include "editors/declaration/clause_row.h"

#include "core/authoring/signatures.h"
#include "editors/common/accessible_name.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/fitting_line.h"
#include "editors/declaration/slot_controls.h"
#include "editors/forms/form_parts.h"
#include "editors/sentence/chips.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;
using Room = FittingLine::Room;

Room roomFor(const SlotBinding& binding) {
    switch (binding.takes) {
    case Takes::Steps:
        return binding.field.clause == "do" && binding.field.declaration.keyword == "action" ? Room::Whole : Room::Much;
    case Takes::Truth:
    case Takes::Effect:
    case Takes::Cost:
    case Takes::Call:
    case Takes::EventCall:
    case Takes::MotorCall:
    case Takes::Decision:
    case Takes::Outline:
    case Takes::Library:
    case Takes::MeasuredArea:
    case Takes::Schedule:
    case Takes::Day:
    case Takes::Need: return Room::Much;
    default: return binding.kind == ElementKind::NewName || binding.field.clause == "about" ? Room::Much : Room::Little;
    }
}

QString labelOf(const SlotWords& words) {
    return words.label == nullptr ? toQt(words.slot) : FormWords::text(words.label);
}

bool needsNoSlot(const Form& form) {
    return std::ranges::all_of(slotsOf(form), &SlotShape::optional);
}

FittingLine* makeLine(const SlotBinding& binding, const QString& label, const char* help) {
    const Room room = roomFor(binding);
    auto* line = new FittingLine(room == Room::Whole ? QString() : label, FormWords::text(help), room);
    QWidget* control = makeSlotControl(binding);
    nameControl(*control, label);
    line->addControl(control);
    return line;
}

FittingLine* makeTickLine(FormSession& session, const Field& field, const QString& text,
                          const std::function<bool()>& isTicked,
                          const std::function<TextEdits(const Script&, bool)>& edit) {
    auto* box = new QCheckBox(withoutMnemonic(text));
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setAccessibleName(text);
    box->setObjectName(toQt(field.declaration.name + " " + field.clause + " " + field.slot).simplified());
    session.follow(box, [box, isTicked] { box->setChecked(isTicked()); });
    QObject::connect(box, &QCheckBox::clicked, box, [&session, declaration = field.declaration, edit](bool ticked) {
        changeDeclaration(session, declaration, [&](const Script& script) { return edit(script, ticked); });
    });
    auto* line = new FittingLine({}, text, Room::Whole);
    line->addControl(box);
    return line;
}

FittingLine* makeFlagLine(FormSession& session, const Field& clause, const Form& form) {
    return makeTickLine(
        session, clause, FormWords::labelOf(lookUp(session.script(), clause).group, form),
        [&session, clause] { return lookUp(session.script(), clause).node != nullptr; },
        [clause, &form](const Script& script, bool ticked) {
            return ticked ? writeForm(script, clause, form, {}) : removeForm(script, clause);
        });
}

FittingLine* makeSwitchLine(FormSession& session, const Field& field, const Form& form) {
    const SlotWords words = wordsAt(session.script(), field, form, {field.slot});
    return makeTickLine(
        session, field, labelOf(words),
        [&session, field] { return hasSwitch(lookUp(session.script(), field), field.slot); },
        [field](const Script& script, bool ticked) { return setSwitch(script, field, field.slot, ticked); });
}

std::vector<Addition> alternativesTo(FormSession& session, const Field& clause, const Form& form) {
    const Written written = lookUp(session.script(), clause);
    std::vector<Addition> alternatives;
    for (const SlotShape& spare : linesOf(session.script(), clause, form).spare) {
        alternatives.push_back(slotAddition(session, clause.sibling(std::string(spare.name)), form, spare));
        alternatives.back().label = FormWords::tr("+ %1").arg(alternatives.back().label);
    }
    for (const Form* other : variantsOf(written.group, form.id)) {
        if (FormWords::labelOf(written.group, *other) != FormWords::labelOf(written.group, form)) {
            alternatives.push_back(clauseAddition(session, clause, *other));
        }
    }
    return alternatives;
}

QPushButton* makeAlternativesButton(FormSession& session, const Field& clause, const Form& form) {
    QPushButton* button = makeIconButton("list", FormWords::tr("Other ways to say this"));
    button->setObjectName("other ways");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&session, menu, clause, &form] {
        menu->clear();
        for (const Addition& each : alternativesTo(session, clause, form)) {
            each.offerIn(*menu);
        }
    });
    button->setMenu(menu);
    return button;
}

QPushButton* makeRemoveButton(FormSession& session, const Field& clause) {
    QPushButton* button = makeIconButton("close", FormWords::tr("Remove"));
    button->setObjectName("remove");
    QObject::connect(button, &QPushButton::clicked, button, [&session, clause] {
        changeDeclaration(session, clause.declaration,
                          [&](const Script& script) { return removeForm(script, clause); });
    });
    return button;
}

/// Whether its one control is also the way to take the clause out.
bool emptiesItself(const Form& form, const SlotWords& first) {
    const bool isAlone = slotsOf(form).size() == 1 && switchesOf(form).empty();
    return isAlone && first.takes != Takes::Outline && (first.whenEmpty != nullptr || first.takes == Takes::Steps);
}

} // namespace

std::vector<const Form*> variantsOf(std::string_view group, std::string_view clause) {
    std::vector<const Form*> variants;
    for (const Form& form : formsOf(group)) {
        const auto meansTheSame = [&](const Form* other) {
            return FormWords::firstOf(group, form) != nullptr &&
                   FormWords::firstOf(group, *other) == FormWords::firstOf(group, form);
        };
        if (form.id == clause && std::ranges::none_of(variants, meansTheSame)) {
            variants.push_back(&form);
        }
    }
    std::ranges::stable_sort(variants, {},
                             [&](const Form* form) { return FormWords::rankOf(FormWords::firstOf(group, *form)); });
    return variants;
}

SlotLines linesOf(const Script& script, const Field& field, const Form& form) {
    const Written written = lookUp(script, field);
    SlotLines lines;
    for (const SlotShape& shape : slotsOf(form)) {
        if (written.node == nullptr) {
            lines.shown.assign(needsNoSlot(form) ? 0 : 1, shape);
            break;
        }
        const SlotWords words = wordsAt(script, field, form, shape);
        if (written.node->find(shape.name) != nullptr || words.whenEmpty != nullptr) {
            lines.shown.push_back(shape);
        } else if (shape.kind != ElementKind::NewName) {
            lines.spare.push_back(shape);
        }
    }
    return lines;
}

QString layoutKeyOf(const Script& script, const Field& clause) {
    const Written written = lookUp(script, clause);
    QStringList parts{toQt(clause.declaration.name), toQt(clause.clause), QString::number(clause.ordinal),
                      toQt(skeletonOf(written.form->elements)), written.editable ? "own" : "fixed"};
    for (const SlotShape& shape : linesOf(script, clause, *written.form).shown) {
        parts.append(toQt(shape.name));
    }
    return parts.join('\n');
}

QWidget* makeClauseRow(FormSession& session, const Field& clause, const Form& form) {
    const Written written = lookUp(session.script(), clause);
    const SlotLines lines = linesOf(session.script(), clause, form);
    std::vector<FittingLine*> made;
    bool needsRemover = false;
    if (needsNoSlot(form)) {
        made.push_back(makeFlagLine(session, clause, form));
    }
    for (const SlotShape& shape : lines.shown) {
        const Field field = clause.sibling(std::string(shape.name));
        const SlotWords words = wordsAt(session.script(), field, form, shape);
        SlotBinding binding = bindSlot(session, field, form, shape);
        if (shape.optional && binding.whenEmpty.isEmpty()) {
            binding.whenEmpty = FormWords::tr("none");
        } else if (!shape.optional && written.node != nullptr && !emptiesItself(form, words)) {
            binding.whenEmpty.clear();
            needsRemover = true;
        }
        if (words.beside && !made.empty()) {
            QWidget* control = makeSlotControl(binding);
            nameControl(*control, labelOf(words));
            made.back()->addControl(control);
        } else {
            made.push_back(
                makeLine(binding, made.empty() ? FormWords::labelOf(written.group, form) : labelOf(words), words.help));
        }
    }
    for (const std::string& words : written.node != nullptr ? switchesOf(form) : std::vector<std::string>()) {
        made.push_back(makeSwitchLine(session, clause.sibling(words), form));
    }
    if (!lines.spare.empty() || variantsOf(written.group, form.id).size() > 1) {
        made.front()->addButton(makeAlternativesButton(session, clause, form));
    }
    if (needsRemover) {
        made.front()->addButton(makeRemoveButton(session, clause));
    }
    QWidget* row = makeForm();
    row->setObjectName(toQt("row " + clause.clause + " " + std::to_string(clause.ordinal)));
    // A little room keeps the lines of one clause apart from those of the next.
    row->layout()->setContentsMargins(0, 0, 0, made.size() > 1 ? 6 : 0);
    row->layout()->setSpacing(3);
    std::ranges::for_each(made, [row](QWidget* line) { row->layout()->addWidget(line); });
    return row;
}

QWidget* makeHeadingLine(FormSession& session, const Field& field, const Form& form, const SlotShape& shape) {
    const SlotWords words = wordsAt(session.script(), field, form, shape);
    SlotBinding binding = bindSlot(session, field, form, shape);
    if (!shape.optional && shape.kind != ElementKind::Text) {
        binding.whenEmpty.clear();
    } else if (binding.whenEmpty.isEmpty()) {
        binding.whenEmpty = FormWords::tr("none");
    }
    return makeLine(binding, labelOf(words), words.help);
}

QWidget* makeMetricLine(FormSession& session, const Handle& declaration, const std::string& metric) {
    QString label = toQt(metric).replace('_', ' ');
    return makeLine(bindMetric(session, declaration, metric), label.replace(0, 1, label.left(1).toUpper()), nullptr);
}

void Addition::offerIn(QMenu& menu) const {
    QAction* action = menu.addAction(withoutMnemonic(label));
    action->setEnabled(add != nullptr);
    action->setToolTip(plainToolTip(add ? help : FormWords::tr("The scenario has nothing yet for this to be about.")));
    if (add) {
        QObject::connect(action, &QAction::triggered, action, add);
    }
}

Addition slotAddition(FormSession& session, const Field& field, const Form& form, const SlotShape& shape) {
    const SlotWords words = wordsAt(session.script(), field, form, shape);
    const std::string example = examplesFor(session, field, form)(shape);
    Addition addition{labelOf(words), FormWords::text(words.help)};
    if (!example.empty()) {
        addition.add = [write = bindSlot(session, field, form, shape).write, example] { write(example); };
    }
    return addition;
}

Addition clauseAddition(FormSession& session, const Field& clause, const Form& form) {
    const std::string_view group = lookUp(session.script(), clause).group;
    const SlotWords* words = FormWords::firstOf(group, form);
    Addition addition{FormWords::labelOf(group, form), words == nullptr ? QString() : FormWords::text(words->help)};
    if (!spellElements(form.elements, examplesFor(session, clause, form)).empty()) {
        addition.add = [&session, clause, &form] {
            const Filler examples = examplesFor(session, clause, form);
            changeDeclaration(
                session, clause.declaration,
                [&](const Script& script) { return writeForm(script, clause, form, examples); },
                [&](const Script& script) {
                    return clause.clause == kPerformers ? nameFirstPerformer(script, clause)
                                                        : supplyDefault(script, clause);
                });
        };
    }
    return addition;
}

} // namespace troupe
