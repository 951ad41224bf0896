#include "editors/sentence/steps_dialog.h"

#include "editors/common/dialog_form.h"
#include "editors/sentence/stage_picker.h"
#include "editors/sentence/step_list.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QScrollArea>

namespace troupe {

std::optional<std::string> composeSteps(QWidget* parent, const QString& title,
                                        const std::shared_ptr<const authoring::Vocabulary>& vocabulary,
                                        const authoring::Viewpoint& viewpoint, std::string steps) {
    StagePicker withoutStage;
    QDialog dialog(parent);
    dialog.setObjectName("stepsDialog");
    dialog.setWindowTitle(title);
    dialog.resize(640, 380);
    auto* list = new StepList(withoutStage);
    list->display(vocabulary, viewpoint, steps);
    QObject::connect(list, &StepList::edited, list, [&](const std::string& text) {
        steps = text;
        list->display(vocabulary, viewpoint, steps);
    });
    auto* content = new QWidget;
    auto* inner = new QVBoxLayout(content);
    inner->addWidget(list);
    inner->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(scroller, 1);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(steps) : std::nullopt;
}

} // namespace troupe
