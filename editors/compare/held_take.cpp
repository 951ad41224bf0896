#include "editors/compare/held_take.h"

#include "editors/playback/take_scenario.h"
#include "editors/playback/workspace.h"

#include <QFileInfo>
#include <QLocale>

namespace troupe {

HeldTake& HeldTake::of(Workspace& workspace) {
    auto* held = workspace.playback.findChild<HeldTake*>();
    return held != nullptr ? *held : *new HeldTake(workspace);
}

HeldTake::HeldTake(Workspace& workspace) : QObject(&workspace.playback), workspace_(workspace) {
    connect(&workspace.document, &Document::replaced, this, &HeldTake::release);
}

bool HeldTake::canHold() const {
    return workspace_.playback.take() && workspace_.playback.take()->complete();
}

void HeldTake::holdTakeOnShow() {
    hold(workspace_.playback.take(), workspace_.simulator.takeFile(),
         QLocale().toString(QTime::currentTime(), QLocale::ShortFormat));
}

void HeldTake::open(const QString& path) {
    auto take = std::make_shared<const Take>(path.toStdString());
    hold(std::move(take), path.toStdString(), QFileInfo(path).fileName());
}

void HeldTake::release() {
    hold(nullptr, {}, {});
}

void HeldTake::hold(std::shared_ptr<const Take> take, std::filesystem::path file, QString label) {
    take_ = std::move(take);
    file_ = std::move(file);
    label_ = std::move(label);
    emit changed();
}

void HeldTake::goBack() {
    workspace_.document.restore(tr("Go back to the held take"), projectOfRun(take_->header()));
    workspace_.simulator.noteChangeAt({});
}

} // namespace troupe
