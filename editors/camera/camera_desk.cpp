#include "editors/camera/camera_desk.h"

#include "core/authoring/clipping.h"
#include "core/authoring/directing/camera_edits.h"
#include "editors/common/time_text.h"
#include "editors/common/wording.h"
#include "editors/playback/workspace.h"

namespace troupe {
namespace {

using authoring::Script;
using authoring::TextEdits;

/// Of keys or of cuts, which are in order of time.
template <typename Timed>
void putInOrder(std::vector<Timed>& all, const Timed& one) {
    std::erase_if(all, [&](const Timed& each) { return each.time == one.time; });
    all.insert(std::ranges::upper_bound(all, one.time, {}, &Timed::time), one);
}

template <typename Timed>
void moveInOrder(std::vector<Timed>& all, Ticks from, std::optional<Ticks> to) {
    const auto found = std::ranges::find(all, from, &Timed::time);
    Timed moved = *found;
    all.erase(found);
    if (to) {
        moved.time = *to;
        putInOrder(all, moved);
    }
}

template <typename Timed>
bool hasOneAt(const std::vector<Timed>& all, std::optional<Ticks> time) {
    return time && std::ranges::count(all, *time, &Timed::time) > 0;
}

} // namespace

CameraDesk::CameraDesk(Workspace& workspace, StagePicker& picker, ViewSource view, QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      session_(workspace.document, workspace.simulator, picker),
      view_(std::move(view)) {
    connect(&workspace.simulator, &Simulator::checked, this, &CameraDesk::readCheck);
    connect(&session_, &FormSession::refused, this, &CameraDesk::refused);
    connect(&workspace.document, &Document::replaced, this, [this] {
        film_ = {};
        current_.clear();
        emit changed();
    });
    readCheck();
}

const NamedCamera* CameraDesk::current() const {
    const NamedCamera* chosen = film_.find(current_);
    return chosen != nullptr || film_.cameras.empty() ? chosen : &film_.cameras.front();
}

NamedCamera& CameraDesk::edited() {
    return film_.cameras[static_cast<std::size_t>(current() - film_.cameras.data())];
}

Ticks CameraDesk::playhead() const {
    const Playback& playback = workspace_.playback;
    const Ticks exact = fromSeconds(playback.time());
    return hasKeyAt(exact) ? exact : fromSeconds(snapped(playback.time(), playback.clock().format()));
}

bool CameraDesk::hasKeyAt(Ticks time) const {
    return current() != nullptr && hasOneAt(current()->keys, time);
}

void CameraDesk::readCheck() {
    const std::shared_ptr<const Layout>& layout = workspace_.simulator.check().layout;
    if (Film checked = layout ? Film{layout->cameras, layout->cuts} : film_; checked != film_) {
        film_ = std::move(checked);
        emit changed();
    }
}

bool CameraDesk::change(const QString& description, const std::vector<FormSession::Step>& steps,
                        const std::function<void()>& follow) {
    const std::string before = workspace_.document.text();
    if (!session_.change(description, steps) || workspace_.document.text() == before) {
        return false;
    }
    follow();
    emit changed();
    return true;
}

void CameraDesk::choose(const std::string& name) {
    current_ = name;
    emit changed();
    emit lookRequested(current_);
}

void CameraDesk::addFromView() {
    const std::optional<CameraKey> seen = view_();
    if (!seen) {
        emit refused(tr("There is no view yet to make a camera from."));
        return;
    }
    const CameraKey view = authoring::rounded(*seen);
    const NamedCamera camera{authoring::numberedName(session_.script(), "Camera"), view.eye, view.target,
                             view.focalLength};
    if (change(tr("Add %1").arg(toQt(camera.name)), {[&](const Script& script) { return addCamera(script, camera); }},
               [&] { film_.cameras.push_back(camera); })) {
        choose(camera.name);
    }
}

void CameraDesk::noteRenamed(const std::string& name, const std::string& newName) {
    for (NamedCamera& camera : film_.cameras) {
        camera.name = camera.name == name ? newName : camera.name;
    }
    for (Cut& cut : film_.cuts) {
        cut.camera = cut.camera == name ? newName : cut.camera;
    }
    choose(newName);
}

void CameraDesk::removeCurrent() {
    const std::string name = current()->name;
    const auto remove = [&](const Script& script) {
        const authoring::Declared* declared = script.find({"camera", name});
        return declared != nullptr && declared->editable()
                   ? TextEdits{authoring::removeDeclaration(script.tree(), *declared->node)}
                   : TextEdits();
    };
    change(tr("Delete %1").arg(toQt(name)), {remove}, [&] {
        std::erase_if(film_.cameras, [&](const NamedCamera& each) { return each.name == name; });
        std::erase_if(film_.cuts, [&](const Cut& each) { return each.camera == name; });
    });
}

void CameraDesk::setToView() {
    if (const std::optional<CameraKey> view = view_()) {
        place(*view);
    }
}

void CameraDesk::setLens(Metres focalLength) {
    const std::string name = current()->name;
    CameraKey view = keyedView(*current(), toSeconds(playhead()));
    view.focalLength = focalLength;
    if (!current()->keys.empty() && !current()->driven) {
        setKey(view);
        return;
    }
    change(tr("Change the lens of %1").arg(toQt(name)),
           {[&](const Script& script) { return setCameraLens(script, name, focalLength); }},
           [&] { edited().focalLength = focalLength; });
    emit lookRequested(name);
}

void CameraDesk::place(const CameraKey& view) {
    if (!current()->keys.empty()) {
        setKey(view);
        return;
    }
    const std::string name = current()->name;
    const CameraKey pose = authoring::rounded(view);
    change(tr("Move %1").arg(toQt(name)), {[&](const Script& script) { return setCameraView(script, name, pose); }},
           [&] {
               edited().eye = pose.eye;
               edited().target = pose.target;
               edited().focalLength = pose.focalLength;
           });
    emit lookRequested(name);
}

void CameraDesk::goWith(const std::string& actor, Following following) {
    const std::string name = current()->name;
    std::vector<FormSession::Step> steps{
        [&](const Script& script) { return setCameraSubject(script, name, actor, following); }};
    if (current()->driven) {
        // A driven camera need not say where it stands, and any other must.
        steps.emplace_back([&](const Script& script) { return setCameraChase(script, name, {}); });
        steps.emplace_back([&](const Script& script) { return setCameraView(script, name, keyedView(*current(), 0)); });
    }
    change(tr("Change whom %1 follows").arg(toQt(name)), steps, [&] {
        edited().driven = false;
        edited().follows = actor;
        edited().following = following;
    });
    emit lookRequested(name);
}

void CameraDesk::chase(const std::string& actor, Metres length) {
    const std::string name = current()->name;
    change(tr("Have %1 chase %2").arg(toQt(name), toQt(actor)),
           {[&](const Script& script) { return setCameraSubject(script, name, {}, {}); },
            [&](const Script& script) { return setCameraChase(script, name, actor, length); }},
           [&] {
               edited().follows.clear();
               edited().driven = true;
           });
    emit lookRequested(name);
}

void CameraDesk::addKey() {
    if (const std::optional<CameraKey> view = view_(); view && current() != nullptr) {
        setKey(*view);
    }
}

void CameraDesk::setKey(const CameraKey& view) {
    const std::string name = current()->name;
    if (current()->driven) {
        emit refused(tr("Signals drive %1, so it takes no keys.").arg(toQt(name)));
        return;
    }
    CameraKey key = authoring::rounded(view);
    key.time = playhead();
    change(tr("Set a key of %1").arg(toQt(name)),
           {[&](const Script& script) { return setCameraKey(script, name, key); }},
           [&] { putInOrder(edited().keys, key); });
    emit lookRequested(name);
}

void CameraDesk::moveKey(Ticks from, std::optional<Ticks> to) {
    if (!hasKeyAt(from) || to == from) {
        return;
    }
    const std::string name = current()->name;
    if (hasOneAt(current()->keys, to)) {
        emit refused(tr("%1 already has a key there.").arg(toQt(name)));
    } else if (!change((to ? tr("Move a key of %1") : tr("Delete a key of %1")).arg(toQt(name)),
                       {[&](const Script& script) { return moveCameraClause(script, name, "key", from, to); }},
                       [&] { moveInOrder(edited().keys, from, to); })) {
        emit refused(tr("That key is timed by a formula, so it can be changed only in the script."));
    }
}

void CameraDesk::moveCut(Ticks from, std::optional<Ticks> to) {
    if (!hasOneAt(film_.cuts, from) || to == from) {
        return;
    }
    const std::string name = std::ranges::find(film_.cuts, from, &Cut::time)->camera;
    if (hasOneAt(film_.cuts, to)) {
        emit refused(tr("There is already a cut there."));
    } else if (!change(to ? tr("Move a cut") : tr("Delete a cut"),
                       {[&](const Script& script) { return moveCameraClause(script, name, "cut", from, to); }},
                       [&] { moveInOrder(film_.cuts, from, to); })) {
        emit refused(tr("That cut is timed by a formula, so it can be changed only in the script."));
    }
}

void CameraDesk::cutTo(const Cut& cut) {
    std::vector<FormSession::Step> steps;
    if (const auto old = std::ranges::find(film_.cuts, cut.time, &Cut::time); old != film_.cuts.end()) {
        steps.emplace_back([replaced = *old](const Script& script) {
            return moveCameraClause(script, replaced.camera, "cut", replaced.time, {});
        });
    }
    steps.emplace_back([&](const Script& script) { return addCut(script, cut); });
    change(tr("Cut to %1").arg(toQt(cut.camera)), steps, [&] {
        putInOrder(film_.cuts, cut);
        current_ = cut.camera;
    });
    emit lookRequested({});
}

} // namespace troupe
