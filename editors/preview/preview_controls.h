#pragma once

#include "core/authoring/preview/preview_scene.h"

#include <QFrame>

class QBoxLayout;
class QComboBox;

namespace troupe {

class Preview;
class SettingRow;

/// What is previewed, on whom, with what, and the values to try.
class PreviewControls : public QFrame {
    Q_OBJECT

public:
    explicit PreviewControls(Preview& preview, QWidget* parent = nullptr);

private:
    QWidget* makeSubjects();
    QWidget* makeCommands();
    void listSubjects();
    void showRoles();
    void showKnobs();
    [[nodiscard]] static QString headingOf(const authoring::Knob& knob);
    [[nodiscard]] static QString labelOf(const authoring::Knob& knob);

    Preview& preview_;
    QComboBox* subjects_ = nullptr;
    /// For each entry of `subjects_`. That of a heading is empty.
    std::vector<authoring::Handle> listed_;
    QWidget* roles_;
    std::vector<authoring::RoleChoice> rolesShown_;
    QWidget* knobs_;
    std::vector<SettingRow*> rows_;
};

} // namespace troupe
