#pragma once

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace troupe {

class CameraDesk;
class ValueField;

/// The list of cameras, and the lens, keys, subject and cuts of the current one.
class CameraPanel : public QWidget {
    Q_OBJECT

public:
    explicit CameraPanel(CameraDesk& desk, QWidget* parent = nullptr);

private:
    void showEvent(QShowEvent* event) override;
    QWidget* makeDetails();
    QWidget* makeLensControls();
    QPushButton* makeDeskButton(const QString& name, const QString& text, const QString& tip,
                                std::function<void()> act);
    QString rename(const QString& typed);
    QString typeLens(QString typed);
    void display();
    void displayMoment();
    void displaySubjects();
    void chooseSubject();

    CameraDesk& desk_;
    QListWidget* list_;
    QLabel* advice_;
    QPushButton* film_ = nullptr;
    QWidget* details_ = nullptr;
    ValueField* name_;
    ValueField* lens_;
    QButtonGroup* presets_;
    QComboBox* subject_;
    QWidget* drivenAdvice_ = nullptr;
    QPushButton* editDriving_ = nullptr;
    QPushButton* setToView_ = nullptr;
    QPushButton* addKey_ = nullptr;
    QPushButton* removeKey_ = nullptr;
};

} // namespace troupe
