#pragma once

#include <QWidget>

class QMenu;
class QSettings;
class QTabBar;

namespace troupe {

class FocusRing;
class StudyResultsPage;
class StudySession;
class StudySetupPage;
struct FigureInView;
struct Workspace;

/// Sets up, runs and shows a study. It is a window of its own, and the study goes on when it is closed.
class StudyDialog : public QWidget {
    Q_OBJECT

public:
    StudyDialog(Workspace& workspace, QSettings& settings, QWidget* parent);

    void bringUp();
    /// Says so if the folder holds no study.
    void openStudy(const QString& folder);

signals:
    void takeRequested(const troupe::FigureInView& view, std::size_t row);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QWidget* makeHeader();
    void fillOpenMenu(QMenu& menu);
    void chooseStudy();
    void rememberStudy();

    Workspace& workspace_;
    QSettings& settings_;
    StudySession& session_;
    QTabBar* tabs_;
    StudySetupPage* setup_;
    StudyResultsPage* results_;
    FocusRing* focusRing_;
    /// A study has been opened, and the set-up is to show it once it is read.
    bool awaitsDesign_ = false;
};

} // namespace troupe
