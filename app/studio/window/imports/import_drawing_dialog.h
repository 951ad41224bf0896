#pragma once

#include "app/studio/window/imports/import_dialog.h"
#include "core/exchange/dxf/drawing_import.h"
#include "editors/common/latest_job.h"

class QCheckBox;
class QComboBox;

namespace troupe {

class DrawingPreview;

namespace authoring {
class Script;
}

/// Asks what each layer of a DXF drawing holds.
class ImportDrawingDialog : public ImportDialog {
    Q_OBJECT

public:
    /// `open` is the scenario that it could be added to, or null.
    ImportDrawingDialog(const std::shared_ptr<const Drawing>& drawing, const authoring::Script* open, QWidget* parent);

    [[nodiscard]] bool addsToScenario() const;
    /// These two are for a dialog that has been accepted.
    [[nodiscard]] const DrawingChoices& choices() const { return choices_; }
    [[nodiscard]] const DrawnStage& stage() const { return *stage_; }

private:
    ImportDrawingDialog(const std::shared_ptr<const Drawing>& drawing, DrawingPreview* preview, QWidget* parent);

    void addLayerTable();
    QComboBox* makeKindChoice(std::size_t layer);
    void addMeasures(QFormLayout& form);
    void addDestination(QFormLayout& form, const authoring::Script& open);
    void refresh();
    [[nodiscard]] QString summary() const;

    std::shared_ptr<const Drawing> drawing_;
    DrawingPreview* preview_;
    DrawingChoices choices_;
    /// Until the author chooses a unit, it follows from the layers that are used.
    bool unitIsChosen_ = false;
    QComboBox* unit_ = nullptr;
    QCheckBox* adds_ = nullptr;
    std::shared_ptr<const DrawnStage> stage_;
    LatestJob job_;
};

} // namespace troupe
