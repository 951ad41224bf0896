#pragma once

#include "app/studio/window/study/study_proposal.h"
#include "app/studio/window/study/study_session.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace troupe {

class SweepRow;

/// Where a study of the open scenario is set up and checked.
class StudySetupPage : public QWidget {
    Q_OBJECT

public:
    StudySetupPage(Workspace& workspace, StudySession& session, QWidget* parent = nullptr);

    /// Fills the page in so that it asks for this study again, if that is of the scenario as it is now.
    void takeOver(const Study& study, const QString& folder);

signals:
    void started();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Aim : bool { Check, Run };

    QWidget* makeSettingsSide();
    QWidget* makeRunsSide();
    void addFolder(QBoxLayout& column);
    void addCommand(QBoxLayout& column);
    QWidget* makeFooter();

    void followScenario();
    void rebuildRows();
    void showDraft();
    void chooseFolder();

    /// Checks what is quick to check, and has the rest checked once the typing pauses.
    void review();
    /// These show what they find. The first gives the number of variants, and the second that of seeds.
    std::optional<double> readSettings(StudyRequest& request);
    std::optional<std::size_t> readSeeds(StudyRequest& request);
    bool readLength(StudyRequest& request);
    void propose(Aim aim);
    void showProposal(const StudyProposal& proposal);
    void showReadiness();

    Workspace& workspace_;
    StudySession& session_;
    StudyDraft& draft_;
    std::vector<SweepRow*> rows_;
    /// Nothing while a field has a mistake.
    std::optional<StudyRequest> request_;
    QString obstacle_;
    QTimer pause_;

    QBoxLayout* rowColumn_;
    QLabel* noSettings_;
    QLabel* noMeasures_;
    QLineEdit* seeds_;
    QLabel* seedsRemark_;
    QLineEdit* length_;
    QLabel* lengthRemark_;
    QLineEdit* folder_;
    QLabel* folderRemark_;
    QPlainTextEdit* command_;
    QLabel* commandRemark_;
    QPushButton* copy_;
    QLabel* count_;
    QLabel* problem_;
    QPushButton* run_;
    LatestJob proposer_;
};

} // namespace troupe
