#pragma once

#include "app/studio/window/study/study_digest.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace troupe {

class StudyChart;
class StudySession;
class StudyTable;

/// The open study's progress, and what it has found so far.
class StudyResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit StudyResultsPage(StudySession& session, QWidget* parent = nullptr);

    [[nodiscard]] const FigureInView& view() const { return view_; }

signals:
    void takeRequested(std::size_t row);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeChoices();
    QWidget* makeFindings();
    QWidget* makeTables();
    QWidget* makeFooter();

    void followDigest();
    void listChoices();
    void display();
    void showSelection();
    [[nodiscard]] std::optional<std::size_t> selectedRun() const;
    [[nodiscard]] std::optional<std::size_t> worstRun() const;

    StudySession& session_;
    FigureInView view_;
    /// What the reader has chosen, which lasts while the figures come and go.
    std::string chosenFigure_;
    std::optional<WorstIs> chosenWorst_;
    QString chosenAcross_;
    /// The variant to which the summary was last scrolled.
    std::optional<std::size_t> shownWorst_;

    QLabel* nothing_;
    QWidget* content_;
    QComboBox* figures_;
    QComboBox* worst_;
    QComboBox* across_;
    QWidget* worstLine_ = nullptr;
    QWidget* acrossLine_ = nullptr;
    QLabel* verdict_;
    QPushButton* openWorst_;
    StudyChart* chart_;
    QTabBar* tabs_;
    StudyTable* summary_;
    StudyTable* runs_;
    QLabel* selection_;
    QPushButton* open_;
    QList<QPushButton*> exports_;
};

} // namespace troupe
