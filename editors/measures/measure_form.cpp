#include "editors/measures/measure_form.h"

#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_form.h"
#include "editors/declaration/declaration_page.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

#include <QScrollArea>

namespace troupe {

using namespace authoring;

MeasureForm::MeasureForm(FormSession& session)
    : session_(session),
      page_(new KeyedColumn(session, [this] { return pageKeys(); }, [this](const QString&) { return makePage(); })) {
    setObjectName("measureForm");
    setFocusPolicy(Qt::ClickFocus);
    QScrollArea* scroller = makePageScroller(page_);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->widget()->layout()->setContentsMargins(12, 10, 8, 12);
    makeColumn(this)->addWidget(scroller);
    // Queued, since a measure that is being renamed is lost only for a moment.
    connect(
        &session, &FormSession::changed, this, [this] { pageKeys().isEmpty() ? emit lost() : void(); },
        Qt::QueuedConnection);
}

void MeasureForm::open(const Handle& measure) {
    measure_ = measure;
    page_->refresh();
}

QStringList MeasureForm::pageKeys() const {
    const Declared* declared = measure_.name.empty() ? nullptr : session_.script().find(measure_);
    return declared == nullptr ? QStringList()
                               : QStringList{(declared->editable() ? "own " : "fixed ") + toQt(measure_.name)};
}

QWidget* MeasureForm::makePage() {
    const auto follow = [this](const Handle& measure) {
        open(measure);
        emit renamed(measure_.name);
    };
    QWidget* page = makeForm();
    page->layout()->addWidget(DeclarationPage::makeHeading(
        session_, measure_, follow, [this](const SourceLocation& location) { emit sourceRequested(location); }));
    page->layout()->addWidget(makeDeclarationForm(session_, measure_));
    return page;
}

void MeasureForm::showEvent(QShowEvent* /*event*/) {
    session_.setShown(true);
}

void MeasureForm::hideEvent(QHideEvent* /*event*/) {
    session_.setShown(false);
}

} // namespace troupe
