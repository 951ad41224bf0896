#include "editors/declaration/motor_choices.h"

#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/sentence/chips.h"

#include <QMenu>

namespace troupe {
namespace {

using namespace authoring;
using Names = std::vector<std::string>;

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kPlurals{
    {{"hand", "hands"}, {"foot", "feet"}, {"elbow", "elbows"}, {"knee", "knees"}}};

Names membersOf(const Declared* blender) {
    Names names;
    if (const Node* clause = blender == nullptr ? nullptr : blender->node->clause("of")) {
        std::ranges::transform(clause->items("members"), std::back_inserter(names), &Node::text);
    }
    return names;
}

void changeMembers(const SlotBinding& binding, const std::function<void(Names&)>& change) {
    Names names = membersOf(binding.session.script().find(binding.field.declaration));
    change(names);
    std::string text;
    for (const std::string& name : names) {
        text.append(text.empty() ? "" : ", ").append(spellName(name));
    }
    binding.write(text);
}

QWidget* makeMember(const SlotBinding& binding, std::size_t index, const std::string& name) {
    QPushButton* up = makeIconButton("up", MotorChoices::tr("Move up"));
    up->setObjectName("raise " + toQt(name));
    up->setEnabled(index > 0);
    QObject::connect(up, &QPushButton::clicked, up, [binding, index] {
        changeMembers(binding, [index](Names& names) { std::swap(names.at(index), names.at(index - 1)); });
    });
    QPushButton* remove = makeIconButton("close", MotorChoices::tr("Take it out of this blender"));
    remove->setObjectName("unblend " + toQt(name));
    QObject::connect(remove, &QPushButton::clicked, remove,
                     [binding, name] { changeMembers(binding, [&](Names& names) { std::erase(names, name); }); });
    return makeStrip({makeLabel(QString::number(index + 1), "muted"), makeLabel(toQt(name)), up, remove}, 1);
}

} // namespace

std::vector<Choice> MotorChoices::limbs(const Script& script, const Field& field) {
    const std::string side = textOf(script, field.sibling("side"));
    if (side.empty()) {
        return {{"shoulders", tr("shoulders")}, {"hips", tr("hips")}};
    }
    std::vector<Choice> choices{
        {"hand", tr("hand")}, {"foot", tr("foot")}, {"elbow", tr("elbow")}, {"knee", tr("knee")}};
    if (side == "both") {
        choices = {{"hands", tr("hands")}, {"feet", tr("feet")}, {"elbows", tr("elbows")}, {"knees", tr("knees")}};
    }
    choices.resize(field.clause == "moves" ? 2 : choices.size());
    return choices;
}

/// Whatever is in no blender yet, apart from this one and those that it is within.
std::vector<Choice> MotorChoices::unblended(const Script& script, const Handle& blender) {
    std::map<std::string, std::string> blenderOf;
    for (const Declared* each : script.all({"blender"})) {
        std::ranges::for_each(membersOf(each), [&](const std::string& member) { blenderOf[member] = each->name(); });
    }
    Names above{blender.name};
    while (blenderOf.contains(above.back()) && above.size() <= blenderOf.size()) {
        above.push_back(blenderOf[above.back()]);
    }
    std::vector<Choice> choices;
    for (const Declared* each : script.all({"motor", "blender"})) {
        if (!blenderOf.contains(each->name()) && std::ranges::count(above, each->name()) == 0) {
            choices.push_back({each->name(), toQt(each->name()), libraryText(each->about())});
        }
    }
    return choices;
}

std::optional<std::vector<Choice>> MotorChoices::of(Takes takes, const Script& script, const Field& field) {
    using List = std::vector<Choice>;
    switch (takes) {
    case Takes::LimbSide: return List{{"right", tr("right")}, {"left", tr("left")}, {"both", tr("both")}};
    case Takes::Limb: return limbs(script, field);
    case Takes::BodyPart:
        if (textOf(script, field.sibling("partSide")).empty()) {
            return List{{"chest", tr("chest")}, {"head", tr("head")}, {"pelvis", tr("pelvis")}};
        }
        return List{{"hand", tr("hand")}, {"elbow", tr("elbow")}, {"shoulder", tr("shoulder")},
                    {"hip", tr("hip")},   {"knee", tr("knee")},   {"foot", tr("foot")},
                    {"toe", tr("toe")}};
    case Takes::Blending:
        return List{{"average", tr("weighted average"), tr("Each active motor counts by its activation.")},
                    {"priority", tr("order of the list"), tr("The first that is active has all the say.")},
                    {"activation", tr("highest activation"), tr("The most active has all the say.")}};
    case Takes::Blended: return unblended(script, field.declaration);
    default: return std::nullopt;
    }
}

TextEdits MotorChoices::setSide(const Script& script, const Field& field, const std::string& side) {
    const Node& clause = *lookUp(script, field).node;
    TextEdits edits{{clause["side"].range, side}};
    for (const auto& [one, both] : kPlurals) {
        if (const Node& limb = clause["limb"]; limb.text == one || limb.text == both) {
            edits.push_back({limb.range, std::string(side == "both" ? both : one)});
        }
    }
    return edits;
}

QWidget* MotorChoices::makeMembers(const SlotBinding& binding) {
    const auto keys = [binding] {
        QStringList found;
        for (const std::string& name : membersOf(binding.session.script().find(binding.field.declaration))) {
            found.append(QString::number(found.size()) + "\n" + toQt(name));
        }
        return found;
    };
    const auto make = [binding](const QString& key) {
        return makeMember(binding, key.section('\n', 0, 0).toULongLong(), key.section('\n', 1).toStdString());
    };
    QPushButton* add = makeButton(tr("+ Motor or blender"), "add");
    add->setObjectName("addBlended");
    add->setToolTip(tr("Lists those that are in no blender yet."));
    QObject::connect(add, &QPushButton::clicked, add, [binding, add] {
        auto* menu = new QMenu(add);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Choice& choice : unblended(binding.session.script(), binding.field.declaration)) {
            menu->addAction(withoutMnemonic(choice.label), menu, [binding, name = choice.name] {
                changeMembers(binding, [&](Names& names) { names.push_back(name); });
            });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("There is no other motor. Make one with New."))->setEnabled(false);
        }
        menu->popup(add->mapToGlobal(add->rect().bottomLeft()));
    });
    QWidget* list = makeForm();
    list->layout()->addWidget(new KeyedColumn(binding.session, keys, make));
    list->layout()->addWidget(makeStrip({add}));
    return list;
}

} // namespace troupe
