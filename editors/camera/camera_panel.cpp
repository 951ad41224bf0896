#include "editors/camera/camera_panel.h"

#include "editors/camera/camera_desk.h"
#include "editors/common/flow_layout.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/playback/workspace.h"
#include "editors/sentence/chips.h"
#include "editors/sentence/value_field.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QListWidget>

namespace troupe {
namespace {

constexpr std::array kUsualLenses{14, 24, 35, 50, 85, 135};
/// In millimetres: what the viewport can draw.
constexpr double kShortestLens = 5;
constexpr double kLongestLens = 2000;
constexpr int kMostRowsShown = 5;
constexpr int kFollowingRole = Qt::UserRole + 1;
/// The length of an actor to be chased. Only the items that chase have it.
constexpr int kChaseRole = Qt::UserRole + 2;

QWidget* makeFlow(std::initializer_list<QWidget*> parts) {
    auto* flow = new QWidget;
    auto* layout = new FlowLayout(flow);
    for (QWidget* part : parts) {
        layout->addWidget(part);
    }
    return flow;
}

} // namespace

CameraPanel::CameraPanel(CameraDesk& desk, QWidget* parent)
    : QWidget(parent),
      desk_(desk),
      list_(new QListWidget),
      advice_(makeAdvice(tr("There are no cameras yet. Frame the stage as you want it, and add one from that view."))),
      name_(new ValueField([this](const QString& typed) { return rename(typed); })),
      lens_(new ValueField([this](const QString& typed) { return typeLens(typed); })),
      presets_(new QButtonGroup(this)),
      subject_(makeChoiceBox()) {
    list_->setObjectName("cameraList");
    list_->setAccessibleName(tr("Cameras"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    film_ = makeDeskButton("showFilm", tr("Watch the film"), tr("Look through whichever camera the cuts give"),
                           [this] { emit desk_.lookRequested({}); });
    QBoxLayout* column = makeColumn(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->setSpacing(6);
    column->addWidget(advice_);
    column->addWidget(list_);
    column->addWidget(
        makeFlow({makeDeskButton("newCamera", tr("Add from this view"), tr("Add a camera that sees what you see now"),
                                 [this] { desk_.addFromView(); }),
                  film_}));
    column->addWidget(details_ = makeDetails());
    column->addStretch(1);

    const auto choose = [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            desk_.choose(item->text().toStdString());
        }
    };
    connect(list_, &QListWidget::currentItemChanged, this, choose);
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(&desk, &CameraDesk::changed, this, &CameraPanel::display);
    connect(&desk.workspace().playback, &Playback::timeChanged, this, &CameraPanel::displayMoment);
    connect(&desk.workspace().playback, &Playback::selectionChanged, this, &CameraPanel::displaySubjects);
}

void CameraPanel::showEvent(QShowEvent* /*event*/) {
    display();
}

QPushButton* CameraPanel::makeDeskButton(const QString& name, const QString& text, const QString& tip,
                                         std::function<void()> act) {
    QPushButton* button = makeCommand(text, "", std::move(act));
    button->setObjectName(name);
    button->setToolTip(tip);
    return button;
}

QWidget* CameraPanel::makeDetails() {
    name_->setObjectName("cameraName");
    name_->setAccessibleName(tr("Name"));
    name_->setToolTip(tr("Type over the name to change it"));
    name_->setProperty("look", "title");
    QPushButton* remove = makeCommand(tr("Delete"), "link", [this] { desk_.removeCurrent(); });
    remove->setObjectName("deleteCamera");
    remove->setToolTip(tr("Delete the camera, with its keys and cuts"));
    addKey_ = makeDeskButton("addKey", {},
                             tr("At the playhead, the camera sees what you see now. It moves smoothly from key to key"),
                             [this] { desk_.addKey(); });
    removeKey_ = makeDeskButton("removeKey", tr("Remove key"), tr("Remove the key at the playhead"),
                                [this] { desk_.moveKey(desk_.playhead(), {}); });
    subject_->setObjectName("cameraSubject");
    subject_->setAccessibleName(tr("Follows"));
    subject_->setToolTip(tr("Select an actor on the stage to have it offered here"));
    subject_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(subject_, &QComboBox::activated, this, &CameraPanel::chooseSubject);
    drivenAdvice_ = makeAdvice(tr("Signals move this camera as the scene runs, so it needs no keys."));
    editDriving_ = makeDeskButton("editDriving", tr("Edit what drives it…"), tr("Open the camera’s form"),
                                  [this] { emit desk_.formRequested(desk_.current()->name); });
    setToView_ = makeDeskButton("setToView", tr("Set to this view"),
                                tr("Move the camera to where you are looking from"), [this] { desk_.setToView(); });
    QWidget* form = makeForm();
    for (QWidget* part : std::initializer_list<QWidget*>{
             makeStrip({name_, remove}, 0), makeLensControls(),
             makeStrip({makeLabel(tr("Follows"), "label"), subject_}, 1), drivenAdvice_, makeFlow({editDriving_}),
             makeFormHeading(tr("At the playhead")),
             makeFlow({setToView_, addKey_, removeKey_,
                       makeDeskButton("cutHere", tr("Cut to it here"),
                                      tr("From the playhead on, the film shows this camera"),
                                      [this] { desk_.cutTo({desk_.playhead(), desk_.current()->name}); })})}) {
        form->layout()->addWidget(part);
    }
    return form;
}

QWidget* CameraPanel::makeLensControls() {
    lens_->setObjectName("lens");
    lens_->setAccessibleName(tr("Lens"));
    lens_->setToolTip(tr("The focal length in mm, for a frame 36 mm wide"));
    lens_->setFixedWidth(68);
    QWidget* flow = makeFlow({makeLabel(tr("Lens"), "label"), lens_});
    presets_->setExclusive(false);
    for (const int millimetres : kUsualLenses) {
        QPushButton* button = makeButton(QString::number(millimetres), "toggle");
        button->setObjectName("lens " + QString::number(millimetres));
        button->setToolTip(tr("%1 mm").arg(millimetres));
        button->setAccessibleName(button->toolTip());
        button->setCheckable(true);
        presets_->addButton(button, millimetres);
        flow->layout()->addWidget(button);
    }
    connect(presets_, &QButtonGroup::idClicked, this, [this](int millimetres) {
        desk_.setLens({millimetres / 1000.0});
        displayMoment();
    });
    return flow;
}

QString CameraPanel::rename(const QString& typed) {
    const std::string name = desk_.current() == nullptr ? typed.toStdString() : desk_.current()->name;
    try {
        if (name != typed.toStdString()) {
            desk_.workspace().document.rename(name, typed.toStdString());
            desk_.noteRenamed(name, typed.toStdString());
        }
    } catch (const Failure& failure) {
        return worded(failure.diagnostic().message);
    }
    return {};
}

QString CameraPanel::typeLens(QString typed) {
    const double millimetres = typed.remove("mm").replace(',', '.').trimmed().toDouble();
    if (!(millimetres >= kShortestLens && millimetres <= kLongestLens)) {
        return tr("A lens is from %1 to %2 mm.").arg(kShortestLens).arg(kLongestLens);
    }
    if (desk_.current() != nullptr) {
        desk_.setLens({millimetres / 1000});
    }
    return {};
}

void CameraPanel::display() {
    if (!isVisible()) {
        return;
    }
    const NamedCamera* current = desk_.current();
    QStringList names;
    for (const NamedCamera& camera : desk_.film().cameras) {
        names.append(toQt(camera.name));
    }
    // Rows are kept where they can be, since this may be called while one of them is being clicked.
    const QSignalBlocker quiet(list_);
    while (list_->count() > names.size()) {
        delete list_->item(list_->count() - 1);
    }
    list_->addItems(names.mid(list_->count()));
    for (int row = 0; row < names.size(); ++row) {
        list_->item(row)->setText(names[row]);
    }
    advice_->setVisible(current == nullptr);
    for (QWidget* part : std::initializer_list<QWidget*>{list_, details_, film_}) {
        part->setVisible(current != nullptr);
    }
    if (current != nullptr) {
        list_->setCurrentRow(static_cast<int>(names.indexOf(toQt(current->name))));
        list_->setFixedHeight(std::min(list_->count(), kMostRowsShown) * list_->sizeHintForRow(0) +
                              2 * list_->frameWidth() + 2);
        name_->display(toQt(current->name));
        drivenAdvice_->setVisible(current->driven);
        editDriving_->parentWidget()->setVisible(current->driven);
        for (QPushButton* byHand : {setToView_, addKey_, removeKey_}) {
            byHand->setVisible(!current->driven);
        }
    }
    displayMoment();
    displaySubjects();
}

void CameraPanel::displayMoment() {
    if (!isVisible() || desk_.current() == nullptr) {
        return;
    }
    const double millimetres =
        std::round(keyedView(*desk_.current(), toSeconds(desk_.playhead())).focalLength.value * 1e4) / 10;
    lens_->display(tr("%1 mm").arg(locale().toString(millimetres)));
    for (QAbstractButton* preset : presets_->buttons()) {
        preset->setChecked(presets_->id(preset) == millimetres);
    }
    const bool isOnKey = desk_.hasKeyAt(desk_.playhead());
    addKey_->setText(isOnKey ? tr("Update key") : tr("Add key"));
    removeKey_->setEnabled(isOnKey);
}

void CameraPanel::displaySubjects() {
    const NamedCamera* camera = desk_.current();
    if (!isVisible() || camera == nullptr) {
        return;
    }
    const Playback& playback = desk_.workspace().playback;
    QStringList actors{toQt(camera->follows)};
    if (const ActorId selected = playback.selection();
        selected.valid() && playback.take()->actors()[selected.index()].body != BodyKind::None) {
        actors.append(toQt(playback.take()->actors()[selected.index()].name));
    }
    actors.removeAll(QString());
    actors.removeDuplicates();
    subject_->clear();
    subject_->addItem(actors.isEmpty() ? tr("Nobody (select an actor first)") : tr("Nobody"));
    for (const QString& actor : actors) {
        for (const Following way : {Following::Turning, Following::Travelling}) {
            subject_->addItem((way == Following::Turning ? tr("Turn to follow %1") : tr("Travel with %1")).arg(actor),
                              actor);
            subject_->setItemData(subject_->count() - 1, static_cast<int>(way), kFollowingRole);
        }
    }
    if (const ActorId selected = playback.selection(); selected.valid()) {
        if (const ActorRecord& actor = playback.take()->actors()[selected.index()]; actor.body != BodyKind::None) {
            subject_->addItem(tr("Chase %1 from behind").arg(toQt(actor.name)), toQt(actor.name));
            subject_->setItemData(subject_->count() - 1, actor.length.value, kChaseRole);
        }
    }
    subject_->setCurrentIndex(camera->follows.empty() ? 0 : 1 + static_cast<int>(camera->following));
    if (camera->driven) {
        subject_->addItem(tr("Driven by signals"));
        subject_->setCurrentIndex(subject_->count() - 1);
    }
}

void CameraPanel::chooseSubject() {
    const std::string actor = subject_->currentData().toString().toStdString();
    if (const QVariant length = subject_->currentData(kChaseRole); length.isValid()) {
        desk_.chase(actor, {length.toDouble()});
    } else if (!actor.empty() || subject_->currentIndex() == 0) {
        desk_.goWith(actor, static_cast<Following>(subject_->currentData(kFollowingRole).toInt()));
    }
}

} // namespace troupe
