#pragma once

class QMainWindow;
class QMenu;
class QSettings;

namespace troupe {

class CastPanel;
class FileCommands;
class Navigator;
class StagePicker;
class StatusLine;
class Timeline;
class TopBar;
class ViewArea;
class WhyPanel;
struct Workspace;

/// What an editor or a set of commands is joined to. The parts last as long as the window.
struct WindowParts {
    Workspace& workspace;
    QSettings& settings;
    QMainWindow& window;
    TopBar& topBar;
    ViewArea& views;
    CastPanel& cast;
    WhyPanel& why;
    Timeline& timeline;
    StatusLine& status;
    FileCommands& files;
    StagePicker& picker;
    Navigator& navigator;
    QMenu& editMenu;
    QMenu& directMenu;
    QMenu& resultsMenu;
    QMenu& viewMenu;
};

} // namespace troupe
