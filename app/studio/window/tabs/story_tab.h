#pragma once

namespace troupe {

class CastPanel;
class StagePicker;
class StoryEditor;
class Timeline;
class ViewArea;
class WhyPanel;
struct Workspace;

/// The editor belongs to `views`.
StoryEditor& addStoryEditor(ViewArea& views, Workspace& workspace, StagePicker& picker);
/// Lets the panels open the story or the behaviour that they show.
void leadToStoryEditor(StoryEditor& editor, ViewArea& views, Workspace& workspace, CastPanel& cast, WhyPanel& why,
                       Timeline& timeline);

} // namespace troupe
