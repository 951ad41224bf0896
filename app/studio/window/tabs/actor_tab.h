#pragma once

namespace troupe {

class StagePicker;
class ViewArea;
struct Workspace;

/// Lets the sentence builders of any editor ask for a click on the stage. The picker belongs to `views`.
StagePicker& addStagePicker(ViewArea& views);
void addActorEditor(ViewArea& views, Workspace& workspace, StagePicker& picker);

} // namespace troupe
