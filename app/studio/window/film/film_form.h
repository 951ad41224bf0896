#pragma once

#include "viewport/film/film_order.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSettings;
class QSpinBox;

namespace troupe {

class FileCommands;
class FilmMomentField;
class FilmViewFields;
struct WindowParts;
struct Workspace;

/// Asks all that a `FilmOrder` holds.
class FilmForm : public QWidget {
    Q_OBJECT

public:
    explicit FilmForm(const WindowParts& parts);

    /// Why there is no order, as a sentence. Empty if there is one.
    [[nodiscard]] QString problem() const;
    [[nodiscard]] FilmOrder order() const;
    [[nodiscard]] bool wantsMovie() const;
    /// Whether the film is to go on to the end, however long the take turns out to be.
    [[nodiscard]] bool endsWithTake() const;
    void choosePictures();

    /// Follows the take on show.
    void refresh();
    /// The picture's choices are for any scenario. The camera, the range, the speed and the file are for the one that
    /// they were made for.
    void recall();
    void remember() const;

signals:
    void changed();
    /// The present view is another, and so perhaps is the order.
    void viewMoved();

private:
    void addSize(QFormLayout& form);
    void addTimes(QFormLayout& form);
    void addBurnIn(QFormLayout& form);
    void addOutput(QFormLayout& form);
    void followFields();
    void followFormat();
    void browse();
    [[nodiscard]] BurnIn burnIn() const;
    [[nodiscard]] QString output() const;
    [[nodiscard]] QString problemWithOutput() const;

    const Workspace& workspace_;
    const FileCommands& files_;
    QSettings& settings_;
    /// The one that the choices were recalled for.
    QString scenario_;
    FilmViewFields* view_ = nullptr;
    QComboBox* sizes_;
    QSpinBox* width_;
    QSpinBox* height_;
    QComboBox* rate_;
    QComboBox* speed_;
    FilmMomentField* from_;
    FilmMomentField* to_;
    std::vector<std::pair<QCheckBox*, bool BurnIn::*>> burnIns_;
    QComboBox* format_;
    QSpinBox* firstFrame_;
    QCheckBox* keepOthers_;
    QLineEdit* file_;
};

} // namespace troupe
