#pragma once

#include "app/studio/window/imports/import_dialog.h"
#include "core/exchange/model/model_import.h"
#include "core/models/gltf.h"
#include "editors/common/latest_job.h"

class QCheckBox;

namespace troupe {

class ModelPreview;

/// Asks what a 3D model is for, what it is called and how large it is.
class ImportModelDialog : public ImportDialog {
    Q_OBJECT

public:
    ImportModelDialog(const QString& path, std::shared_ptr<const ModelFile> file, QWidget* parent);

    /// These two are for a dialog that has been accepted.
    [[nodiscard]] const ModelChoices& choices() const { return choices_; }
    [[nodiscard]] const FittedModel& model() const { return *model_; }

private:
    ImportModelDialog(const QString& path, ModelPreview* preview, QWidget* parent);

    void addUse(QFormLayout& form);
    void addSize(QFormLayout& form);
    void addOptionsOfSet(QFormLayout& form);
    /// Length, width and height as it is turned now, in the file's units.
    [[nodiscard]] std::array<double, 3> sides() const;
    void refresh();

    std::string path_;
    ModelPreview* preview_;
    std::shared_ptr<const ModelFile> file_;
    Point3 size_;
    ModelChoices choices_{.obstacles = true};
    QLabel* explanation_ = nullptr;
    std::array<QDoubleSpinBox*, 3> sides_{};
    std::vector<QCheckBox*> optionsOfSet_;
    std::shared_ptr<const FittedModel> model_;
    LatestJob job_;
};

} // namespace troupe
