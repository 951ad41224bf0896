#pragma once

#include "viewport/film/viewpoint.h"

#include <QObject>

class QComboBox;
class QFormLayout;

namespace troupe {

class Viewport;
struct Workspace;

/// The rows of the film's form that choose the camera and the floors.
class FilmViewFields : public QObject {
    Q_OBJECT

public:
    FilmViewFields(const Workspace& workspace, Viewport& viewport, QFormLayout& form);

    /// There must be a take.
    [[nodiscard]] Viewpoint viewpoint() const;
    /// For the settings.
    [[nodiscard]] QString camera() const;
    /// If there is no such camera, it takes the cuts if there are any, and otherwise the present view.
    void chooseCamera(const QString& camera);
    /// Lists the cameras and the levels that there are now.
    void refresh();

signals:
    void changed();

private:
    [[nodiscard]] Viewpoint presentView() const;

    const Workspace& workspace_;
    Viewport& viewport_;
    QFormLayout& form_;
    QComboBox* camera_;
    QComboBox* floors_;
};

} // namespace troupe
