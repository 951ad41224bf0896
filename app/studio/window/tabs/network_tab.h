#pragma once

#include <QObject>

class QAction;

namespace troupe {

class FileCommands;
class NetworkEditor;
class StagePicker;
class ViewArea;
class WhyPanel;
struct Workspace;

/// Gives the network editor its tab, leads to it from Why, and brings networks in from other programs' files and out.
class NetworkTab : public QObject {
    Q_OBJECT

public:
    NetworkTab(Workspace& workspace, ViewArea& views, FileCommands& files, StagePicker& picker, WhyPanel& why,
               QWidget* window);

    [[nodiscard]] QAction* exportAction() const { return export_; }
    /// For a file dialog.
    [[nodiscard]] static QString fileFilter();
    /// Adds it to the scenario, and reports what goes wrong.
    void importFile(const QString& path);

signals:
    void noted(const QString& news);

private:
    void chooseAndImport();
    void exportNetwork();

    ViewArea& views_;
    FileCommands& files_;
    NetworkEditor* editor_;
    QWidget* window_;
    QAction* export_;
};

} // namespace troupe
