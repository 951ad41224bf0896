#include "app/studio/window/film/film_view_fields.h"

#include "app/studio/window/film/film_controls.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"
#include "viewport/viewport.h"

#include <QComboBox>
#include <QFormLayout>

namespace troupe {
namespace {

// The data of the lists' items. Those that the scenario names have its name after `kNamed`.
const QString kPresent = QStringLiteral("view");
const QString kCuts = QStringLiteral("cuts");
const QString kMap = QStringLiteral("map");
const QString kAllFloors = QStringLiteral("all");
const QString kNamed = QStringLiteral("named ");

using Choices = QList<std::pair<QString, QString>>;

/// It keeps the choice if it can. A list that is the same is left alone, since it may be open.
void offer(QComboBox& list, const Choices& choices) {
    Choices listed;
    for (int row = 0; row < list.count(); ++row) {
        listed.append({list.itemText(row), list.itemData(row).toString()});
    }
    if (listed == choices) {
        return;
    }
    const QVariant chosen = list.currentData();
    const QSignalBlocker blocker(list);
    list.clear();
    for (const auto& [text, data] : choices) {
        list.addItem(text, data);
    }
    list.setCurrentIndex(std::max(0, list.findData(chosen)));
}

} // namespace

FilmViewFields::FilmViewFields(const Workspace& workspace, Viewport& viewport, QFormLayout& form)
    : QObject(&form),
      workspace_(workspace),
      viewport_(viewport),
      form_(form),
      camera_(described(new QComboBox, "filmCamera", tr("Camera"), tr("What the film is seen through"))),
      floors_(described(new QComboBox, "filmFloors", tr("Floors"), tr("The floors above this one are cut away"))) {
    form.addRow(tr("&Camera"), camera_);
    form.addRow(tr("F&loors"), floors_);
    for (QComboBox* list : {camera_, floors_}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(list, &QComboBox::currentIndexChanged, this, &FilmViewFields::changed);
    }
}

void FilmViewFields::refresh() {
    const Take* take = workspace_.playback.take().get();
    if (take == nullptr) {
        return;
    }
    QStringList cameras = cameraNames(take->header(), {}, kNever);
    bool hasCuts = !take->header().layout.cuts.empty() || !take->header().layoutAt(kNever).cuts.empty();
    // A camera that has just been added comes with the take that is being made.
    if (const Production& next = workspace_.simulator.production(); workspace_.simulator.running() && next.ready()) {
        cameras += cameraNames(*next.header, {}, kNever);
        cameras.removeDuplicates();
        hasCuts |= !next.header->layout.cuts.empty();
    }
    Choices choices{{tr("The present view"), kPresent}};
    if (hasCuts) {
        choices.prepend({tr("The film, with its cuts"), kCuts});
    }
    for (const QString& name : cameras) {
        choices.append({name, kNamed + name});
    }
    choices.append({tr("A map of the whole stage"), kMap});
    offer(*camera_, choices);

    const QStringList levels = levelNames(take->header(), {}, kNever);
    choices = {{tr("As in the present view"), kPresent}, {tr("All floors"), kAllFloors}};
    for (const QString& name : levels) {
        choices.append({name, kNamed + name});
    }
    offer(*floors_, choices);
    form_.setRowVisible(floors_, levels.size() > 1);
}

QString FilmViewFields::camera() const {
    return camera_->currentData().toString();
}

void FilmViewFields::chooseCamera(const QString& camera) {
    camera_->setCurrentIndex(std::max(0, camera_->findData(camera)));
    floors_->setCurrentIndex(0);
}

Viewpoint FilmViewFields::presentView() const {
    if (viewport_.showsFilm()) {
        return {Viewpoint::Kind::Cuts};
    }
    // This also brings the rig up to date, which it is not while the stage is hidden.
    viewport_.view();
    if (const std::string name = viewport_.cameraInUse(); !name.empty()) {
        return {Viewpoint::Kind::Named, toQt(name)};
    }
    const std::vector<ActorRecord>& actors = workspace_.playback.take()->actors();
    const std::size_t selected = viewport_.selection().index();
    return {
        Viewpoint::Kind::Rig, selected < actors.size() ? toQt(actors[selected].name) : QString(), {}, viewport_.rig()};
}

Viewpoint FilmViewFields::viewpoint() const {
    Viewpoint viewpoint = camera() == kPresent ? presentView()
                          : camera() == kCuts  ? Viewpoint{Viewpoint::Kind::Cuts}
                          : camera() == kMap   ? Viewpoint{Viewpoint::Kind::Map}
                                               : Viewpoint{Viewpoint::Kind::Named, camera().mid(kNamed.size())};
    const Layout& layout = workspace_.playback.take()->header().layoutAt(fromSeconds(workspace_.playback.time()));
    const QString floors = floors_->currentData().toString();
    viewpoint.level = floors == kPresent ? nameOfLevel(layout, viewport_.topLevel()) : floors.mid(kNamed.size());
    return viewpoint;
}

} // namespace troupe
