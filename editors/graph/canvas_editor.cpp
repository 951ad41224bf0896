#include "editors/graph/canvas_editor.h"

#include "editors/common/notice_bar.h"
#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/form_session.h"
#include "editors/playback/workspace.h"

#include <QPushButton>
#include <QResizeEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace troupe {
namespace {

/// Any narrower, and the list is put away for the graph's sake.
constexpr int kNarrowestWithList = 1200;

} // namespace

CanvasEditor::CanvasEditor(Workspace& workspace, StagePicker& picker, const Listing& listing, QWidget* parent)
    : QWidget(parent),
      forms_(new FormSession(workspace.document, workspace.simulator, picker, this)),
      list_(new DeclarationList(*forms_, listing.headings,
                                [this, rowsOf = listing.rowsOf] { return rowsOf(forms_->script()); })),
      notice_(makeRefusalBar(*forms_, *list_)),
      pages_(new QStackedWidget),
      listSwitch_(new QAction(theme::icon("list"), listing.switchText, this)) {
    list_->setObjectName(listing.objectName);
    list_->setAccessibleName(listing.name);
    listSwitch_->setCheckable(true);
    listSwitch_->setChecked(true);
}

QWidget* CanvasEditor::makeListSwitch() const {
    return makeToolButton(listSwitch_);
}

QWidget* CanvasEditor::stackCanvas(QWidget* bar, QWidget* palette, QWidget* view,
                                   std::initializer_list<QWidget*> footers) const {
    QWidget* middle = makeStrip({palette, view}, 1);
    middle->layout()->setSpacing(0);
    auto* canvas = new QWidget;
    QBoxLayout* column = makeColumn(canvas);
    column->addWidget(bar);
    column->addWidget(middle, 1);
    // The notices lie below the graph, so that none moves a node from under the pointer.
    column->addWidget(notice_);
    for (QWidget* footer : footers) {
        column->addWidget(footer);
    }
    return canvas;
}

void CanvasEditor::layOut(const Parts& parts) {
    parts_ = parts;
    QWidget* side = makeListSide(list_, parts.additions, parts.remove);
    QSplitter* work = makeSplitter(Qt::Horizontal, {parts.canvas, parts.inspector}, 0);
    work->setSizes({1, parts.inspectorWidth});
    pages_->addWidget(parts.welcome);
    pages_->addWidget(work);
    QBoxLayout* row = makeRow(this);
    row->addWidget(side);
    row->addWidget(pages_, 1);
    setFocusProxy(parts.view);
    connect(listSwitch_, &QAction::toggled, side, &QWidget::setVisible);
}

void CanvasEditor::showOpened(const std::optional<authoring::Handle>& opened, bool canBeDeleted) {
    const QSignalBlocker quiet(list_);
    list_->select(opened ? std::vector{*opened} : std::vector<authoring::Handle>());
    pages_->setCurrentIndex(opened ? 1 : 0);
    listSwitch_->setChecked(listSwitch_->isChecked() || !opened);
    parts_.remove->setEnabled(canBeDeleted);
    // An edit can replace the form, and with it the field that had the keyboard.
    if (parts_.view->isVisible() && window()->focusWidget() == nullptr) {
        parts_.view->setFocus();
    }
}

void CanvasEditor::showEvent(QShowEvent* /*event*/) {
    forms_->setShown(true);
}

void CanvasEditor::hideEvent(QHideEvent* /*event*/) {
    forms_->setShown(false);
}

void CanvasEditor::resizeEvent(QResizeEvent* event) {
    const bool hasRoom = width() >= kNarrowestWithList;
    if (event->oldSize().width() < 0 || hasRoom != (event->oldSize().width() >= kNarrowestWithList)) {
        // The welcome has no switch to bring the list back.
        listSwitch_->setChecked(hasRoom || parts_.welcome->isVisible());
    }
}

} // namespace troupe
