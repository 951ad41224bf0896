#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace troupe {

class StudySession;

/// Which study is open and how far it has got, with the buttons that stop it and set it going again.
class StudyProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit StudyProgressStrip(StudySession& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void display();
    [[nodiscard]] QString standing() const;
    [[nodiscard]] QString trouble() const;

    StudySession& session_;
    QLabel* title_;
    QLabel* standing_;
    QProgressBar* bar_;
    QLabel* trouble_;
    QPushButton* cancel_;
    QPushButton* resume_;
    QPushButton* retry_;
};

} // namespace troupe
