#include "editors/forms/editor_frame.h"

#include "editors/common/notice_bar.h"
#include "editors/common/widgets.h"
#include "editors/document/document.h"
#include "editors/forms/declaration_list.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/form_session.h"
#include "editors/forms/keyed_column.h"
#include "editors/forms/list_commands.h"

#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace troupe {
namespace {

constexpr int kSideWidth = 210;
constexpr int kNarrowestBody = 480;
/// A slider across a wide screen is harder to read, not easier.
constexpr int kWidestPage = 860;

} // namespace

QWidget* makeListSide(DeclarationList* list, QMenu* additions, QPushButton* remove) {
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(DeclarationList::tr("Filter"));
    filter->setAccessibleName(DeclarationList::tr("Filter the list"));
    filter->setClearButtonEnabled(true);
    QObject::connect(filter, &QLineEdit::textChanged, list, &DeclarationList::setFilter);
    list->findChild<ListCommands*>()->allowDeleting([remove] { remove->click(); });
    QPushButton* add = makeButton(DeclarationList::tr("New"));
    add->setMenu(additions);
    QWidget* top = makeStrip({filter}, 0);
    top->layout()->setContentsMargins(10, 10, 10, 4);
    QWidget* commands = makeStrip({add, remove}, 0);
    commands->layout()->setContentsMargins(10, 6, 10, 8);
    auto* side = new QFrame;
    side->setObjectName("formSide");
    side->setFixedWidth(kSideWidth);
    QBoxLayout* column = makeColumn(side);
    column->addWidget(top);
    column->addWidget(list, 2);
    column->addWidget(commands);
    return side;
}

QScrollArea* makeScroller(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

QScrollArea* makePageScroller(KeyedColumn* pages) {
    pages->setMaximumWidth(kWidestPage);
    auto* content = new QWidget;
    QBoxLayout* inner = makeColumn(content);
    inner->setContentsMargins(16, 12, 14, 14);
    inner->addWidget(pages);
    inner->addStretch(1);
    QScrollArea* scroller = makeScroller(content);
    pages->onChange([scroller] { scroller->verticalScrollBar()->setValue(0); });
    return scroller;
}

QWidget* makeEditorBody(std::initializer_list<QWidget*> parts, QScrollArea* scroller) {
    auto* body = new QWidget;
    body->setMinimumWidth(kNarrowestBody);
    // Its buttons and tabs do not take the keyboard, so a click on one would otherwise drop what was being typed.
    body->setFocusPolicy(Qt::ClickFocus);
    QBoxLayout* column = makeColumn(body);
    for (QWidget* part : parts) {
        column->addWidget(part, part == scroller ? 1 : 0);
    }
    return body;
}

NoticeBar* makeRefusalBar(FormSession& session, DeclarationList& list) {
    auto* notice = new NoticeBar;
    QObject::connect(&session, &FormSession::refused, notice,
                     [notice](const QString& reason) { notice->post(reason, {{FormSession::tr("OK")}}); });
    QObject::connect(&session.document(), &Document::edited, notice, &QWidget::hide);
    QObject::connect(&session.document(), &Document::replaced, notice, &QWidget::hide);
    QObject::connect(&list, &QTreeWidget::itemSelectionChanged, notice, &QWidget::hide);
    return notice;
}

void offerToRename(QWidget& heading) {
    for (QLineEdit* name : heading.findChildren<QLineEdit*>()) {
        if (name->isVisible() && name->property("look") == "title") {
            name->setFocus();
            name->selectAll();
        }
    }
}

} // namespace troupe
