#pragma once

#include "core/authoring/composing.h"
#include "core/authoring/directing/happening.h"
#include "editors/common/latest_job.h"
#include "editors/forms/form_session.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace troupe {

class HappeningWords;
class SentenceBuilder;
class WhenFields;
struct Workspace;

/// "Make something happen": asks who, what, when and where, and adds the declaration that says so.
class HappenPanel : public QWidget {
    Q_OBJECT

public:
    HappenPanel(Workspace& workspace, StagePicker& picker, QWidget* parent = nullptr);

    /// Starts afresh from the selected actor and the playhead, both of which it follows until they are answered
    /// otherwise. `where` is script.
    void begin(const std::string& where = {});
    /// Starts afresh on something ready made.
    void beginWith(const authoring::Recipe& recipe);
    /// Whether it only tells of what has been added.
    [[nodiscard]] bool showsReceipt() const;

signals:
    void openRequested(const troupe::authoring::Handle& declaration);

private:
    /// A line of the form that the sentence builder fills.
    struct Answer {
        std::string authoring::Happening::* text;
        std::optional<authoring::Slot> (HappeningWords::*slot)() const;
        QWidget* row = nullptr;
        /// The second is for an answer that can be left open. One of them is on show.
        std::array<SentenceBuilder*, 2> builders{};
    };

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    QWidget* makeQuestions();
    QWidget* makeWhat();
    /// Returns the row, which is also the parent of `control`.
    QWidget* addRow(const QString& label, QWidget* control);
    [[nodiscard]] bool mayBeOpen(const Answer& answer) const;
    QWidget* makeFooter();
    QWidget* makeReceipt();
    void addAnswer(Answer answer, const QString& name, const QString& label, const QString& whenOpen, bool canBePicked);
    void pick(std::size_t answer);
    void chooseWhat();
    void chooseWay();
    void followSelection();
    void followPlayhead();
    void planRoute();
    void display();
    void displayVerdict(const HappeningWords& words);
    void add();
    void seekOnceRecorded();

    Workspace& workspace_;
    FormSession session_;
    authoring::Happening happening_;
    bool followsSelection_ = true;
    bool followsPlayhead_ = true;
    authoring::Handle added_;
    /// Where the playhead is to go, once the take has got there.
    std::optional<double> awaited_;

    QBoxLayout* form_ = nullptr;
    std::vector<Answer> answers_;
    QComboBox* what_ = nullptr;
    QLabel* about_ = nullptr;
    WhenFields* when_ = nullptr;
    QCheckBox* inTime_ = nullptr;
    QCheckBox* fitsRun_ = nullptr;
    QLineEdit* name_ = nullptr;
    QWidget* asking_ = nullptr;
    QLabel* summary_ = nullptr;
    QLabel* verdict_ = nullptr;
    QLabel* problem_ = nullptr;
    QPushButton* add_ = nullptr;
    QWidget* receipt_ = nullptr;
    QLabel* receiptText_ = nullptr;
    QPushButton* open_ = nullptr;
    LatestJob checking_;
};

} // namespace troupe
