#include "app/studio/window/tabs/diagram_tab.h"

#include "app/studio/window/navigator.h"
#include "app/studio/window/view_area.h"
#include "app/studio/window/window_parts.h"
#include "editors/diagram/diagram_editor.h"
#include "editors/playback/workspace.h"
#include "editors/why/why_panel.h"

namespace troupe {

void addDiagramEditor(const WindowParts& parts) {
    using namespace authoring;
    ViewArea& views = parts.views;
    const Document& document = parts.workspace.document;
    auto* editor = new DiagramEditor(parts.workspace, parts.picker);
    views.addEditor(DiagramEditor::tr("Behaviour"), editor, ViewArea::Stage::Hidden, ViewArea::Width::Whole);
    QObject::connect(editor, &DiagramEditor::sourceRequested, &views, &ViewArea::showSource);

    const auto open = [&views, &document, editor](const Handle& handle) {
        const Declarations diagrams = allDiagrams(*document.script());
        const bool isOne = std::ranges::count(diagrams, handle, &Declared::handle) > 0;
        if (isOne) {
            views.showEditor(editor);
            editor->session().open(handle);
        }
        return isOne;
    };
    parts.navigator.add(open);
    QObject::connect(&parts.why, &WhyPanel::diagramRequested, editor, [open](const std::string& name) {
        if (!open({std::string(kMachineKeyword), name})) {
            open({std::string(kTreeKeyword), name});
        }
    });
}

} // namespace troupe
