#include "editors/preview/preview_controls.h"

#include "core/authoring/shelf.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/preview/preview.h"
#include "editors/settings/setting_row.h"

#include <QComboBox>
#include <QScrollArea>
#include <QStandardItemModel>

namespace troupe {
namespace {

using namespace authoring;
using Purpose = Knob::Purpose;

constexpr int kWidth = 290;

/// Later, since the control that has asked for this may be among them.
void discardChildren(QWidget& form) {
    while (const std::unique_ptr<QLayoutItem> item{form.layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->setObjectName({});
        item->widget()->deleteLater();
    }
}

std::vector<Handle> subjectsAmong(const Script& script, Declarations declarations, bool own) {
    std::ranges::sort(declarations, {}, &Declared::name);
    std::vector<Handle> handles;
    for (const Declared* each : declarations) {
        if ((each->home == Home::Scenario) == own && canBePreviewed(script, *each)) {
            handles.push_back(each->handle());
        }
    }
    return handles;
}

} // namespace

PreviewControls::PreviewControls(Preview& preview, QWidget* parent)
    : QFrame(parent), preview_(preview), roles_(makeForm()), knobs_(makeForm()) {
    setObjectName("formSide");
    setFixedWidth(kWidth);
    QWidget* form = makeForm();
    form->layout()->setContentsMargins(14, 12, 14, 8);
    for (QWidget* part : {makeSubjects(), roles_, knobs_}) {
        form->layout()->addWidget(part);
    }
    form->layout()->setAlignment(Qt::AlignTop);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makeScroller(form), 1);
    column->addWidget(makeCommands());
    connect(&preview, &Preview::sceneChanged, this, &PreviewControls::listSubjects);
    connect(&preview, &Preview::sceneChanged, this, &PreviewControls::showRoles);
    connect(&preview.simulator(), &Simulator::checked, this, &PreviewControls::showKnobs);
}

QWidget* PreviewControls::makeSubjects() {
    subjects_ = makeChoiceBox();
    subjects_->setObjectName("previewSubject");
    subjects_->setAccessibleName(tr("What to preview"));
    subjects_->setToolTip(tr("A gait, an action or a motor. Type its first letters to find it."));
    subjects_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    subjects_->setMaxVisibleItems(24);
    connect(subjects_, &QComboBox::activated, this, [this](int index) { preview_.choose(Handle(listed_[index])); });
    return subjects_;
}

QWidget* PreviewControls::makeCommands() {
    QPushButton* keep = makeCommand(tr("Keep values"), "", [this] { preview_.keepValues(); });
    keep->setObjectName("previewKeep");
    keep->setToolTip(
        tr("Writes the parameters, adverbs and settings that you have changed here into your own declarations."));
    QPushButton* reset = makeCommand(tr("Reset"), "", [this] { preview_.resetValues(); });
    reset->setObjectName("previewReset");
    reset->setToolTip(tr("Goes back to the values that the scene has."));
    connect(&preview_, &Preview::valuesChanged, this, [this, keep, reset] {
        keep->setEnabled(preview_.canKeep());
        reset->setEnabled(preview_.anyTried());
    });
    QWidget* strip = makeStrip({keep, reset});
    strip->layout()->setContentsMargins(14, 8, 14, 10);
    return strip;
}

void PreviewControls::listSubjects() {
    const Script& script = *preview_.authors().script();
    const auto ofLibrary = [&](std::string_view keyword) {
        return subjectsAmong(script, withShelf(script, keyword), false);
    };
    subjects_->clear();
    listed_.clear();
    for (const auto& [heading, handles] : {std::pair{tr("Gaits"), std::vector{kPosedGait, kSimulatedGait}},
                                           {tr("Your actions"), subjectsAmong(script, script.all({"action"}), true)},
                                           {tr("Your motors"), subjectsAmong(script, script.all({"motor"}), true)},
                                           {tr("Actions of the library"), ofLibrary("action")},
                                           {tr("Motors of the library"), ofLibrary("motor")}}) {
        if (!handles.empty()) {
            subjects_->addItem(heading);
            qobject_cast<QStandardItemModel*>(subjects_->model())->item(subjects_->count() - 1)->setEnabled(false);
            listed_.emplace_back();
        }
        for (const Handle& each : handles) {
            subjects_->addItem(each == kPosedGait       ? tr("Walking and running, posed")
                               : each == kSimulatedGait ? tr("Walking and running, simulated")
                                                        : toQt(each.name));
            listed_.push_back(each);
        }
    }
    const auto current = std::ranges::find(listed_, preview_.subject());
    subjects_->setCurrentIndex(current == listed_.end() ? -1 : static_cast<int>(current - listed_.begin()));
}

void PreviewControls::showRoles() {
    const std::vector<RoleChoice>& choices = preview_.scene().roles;
    const auto sameLine = [](const RoleChoice& one, const RoleChoice& other) {
        return one.name == other.name && one.candidates == other.candidates;
    };
    if (!std::ranges::equal(std::exchange(rolesShown_, choices), choices, sameLine)) {
        discardChildren(*roles_);
        for (const RoleChoice& choice : choices) {
            QComboBox* box = makeChoiceBox();
            box->setObjectName("previewRole " + toQt(choice.name));
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            std::ranges::for_each(choice.candidates, [box](const std::string& role) { box->addItem(toQt(role)); });
            connect(box, &QComboBox::textActivated, this,
                    [this, name = choice.name](const QString& role) { preview_.cast(name, role.toStdString()); });
            roles_->layout()->addWidget(
                choice.name.empty() ? makeFormLine(tr("Body"), box, tr("The role of the one who performs it."))
                                    : makeFormLine(toQt(choice.name), box, tr("The role of what stands in for this.")));
        }
    }
    for (std::size_t index = 0; index < choices.size(); ++index) {
        roles_->layout()
            ->itemAt(static_cast<int>(index))
            ->widget()
            ->findChild<QComboBox*>()
            ->setCurrentText(toQt(choices[index].role));
    }
}

QString PreviewControls::headingOf(const Knob& knob) {
    switch (knob.purpose) {
    case Purpose::Parameter: return tr("Parameters");
    case Purpose::Adverb: return tr("Adverbs");
    case Purpose::Setting: return tr("Settings");
    default: return {};
    }
}

QString PreviewControls::labelOf(const Knob& knob) {
    switch (knob.purpose) {
    case Purpose::Height: return tr("Height");
    case Purpose::Speed: return tr("Speed");
    case Purpose::Distance: return tr("Starts this far off");
    case Purpose::Time: return tr("Runs for");
    case Purpose::Forced: return tr("Active whatever its condition");
    default: return toQt(knob.name);
    }
}

void PreviewControls::showKnobs() {
    const Check& check = preview_.simulator().check();
    std::vector<std::pair<const Knob*, SettingControl>> wanted;
    for (const Knob& knob : preview_.scene().knobs) {
        const auto setting = std::ranges::find(check.outline->settings, knob.setting, &SettingControl::name);
        if (setting != check.outline->settings.end()) {
            wanted.emplace_back(&knob, *setting);
        }
    }
    const auto suits = [](const SettingRow* row, const auto& each) { return row->suits(each.second); };
    // A value that is refused takes its setting out of the outline, but its control is needed to mend it.
    if (check.source.text.empty() || (hasErrors(check.diagnostics) && preview_.anyTried())) {
        return;
    }
    if (std::ranges::equal(rows_, wanted, suits)) {
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            rows_[index]->display(wanted[index].second);
        }
        return;
    }
    discardChildren(*knobs_);
    rows_.clear();
    QString heading;
    for (const auto& [knob, setting] : wanted) {
        if (std::exchange(heading, headingOf(*knob)) != headingOf(*knob)) {
            knobs_->layout()->addWidget(makeFormHeading(heading));
        }
        knobs_->layout()->addWidget(rows_.emplace_back(new SettingRow(preview_.document(), setting, labelOf(*knob))));
    }
}

} // namespace troupe
