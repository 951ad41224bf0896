#include "editors/network/inspector.h"

#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/editor_frame.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"
#include "editors/network/analysis_page.h"
#include "editors/network/network_form.h"
#include "editors/network/table_editor.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace troupe {

Inspector::Inspector(NetworkSession& session, Trial& trial, QWidget* parent)
    : QFrame(parent),
      session_(session),
      tabs_(new QTabBar),
      pages_(new QStackedWidget),
      form_(new KeyedColumn(
          session.forms(), [this] { return formKey(); },
          [this](const QString& /*key*/) { return makeCurrentForm(); })) {
    setMinimumWidth(320);
    // Its buttons and tabs do not take the keyboard, so a click on one would otherwise drop what was being typed.
    setFocusPolicy(Qt::ClickFocus);
    tabs_->setObjectName("formTabs");
    tabs_->setAccessibleName(tr("Inspector"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    auto* bar = new QFrame;
    bar->setObjectName("viewBar");
    bar->setFixedHeight(kPanelHeadingHeight);
    makeRow(bar)->addWidget(tabs_, 1, Qt::AlignBottom);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(pages_, 1);
    QScrollArea* forms = makePageScroller(form_);
    forms->widget()->layout()->setContentsMargins(12, 8, 10, 12);
    addPage(tr("Edit"), tr("The selected node, or else the network"), forms);
    addPage(
        tr("Sensitivity"), tr("Which numbers matter most"),
        makeScroller(makeTornadoPage(session, trial, [this](auto node, auto number) { goToNumber(node, number); })));
    addPage(tr("Information"), tr("What is most worth finding out"), makeScroller(makeInformationPage(session, trial)));
    addPage(tr("Map"), tr("The best option over any two inputs"), makeScroller(makeMapPage(session, trial)));
    connect(tabs_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(&session, &NetworkSession::selectionChanged, form_, &KeyedColumn::refresh);
}

void Inspector::offerName() {
    tabs_->setCurrentIndex(0);
    offerToRename(*form_);
}

/// All that decides which controls the form has.
QStringList Inspector::formKey() const {
    if (session_.declared() == nullptr) {
        return {};
    }
    QStringList parts{toQt(session_.name()), session_.editable() ? "editable" : "locked"};
    if (const decision::NodeId node = session_.selection(); node.valid()) {
        parts << toQt(session_.network()[node].name) << worded(session_.network()[node].type);
    }
    return {parts.join('\n')};
}

QWidget* Inspector::makeCurrentForm() {
    const decision::NodeId node = session_.selection();
    return node.valid() ? makeNodeForm({session_, session_.network()[node].name})
                        : makeNetworkForm(session_, [this](const auto& network) { emit networkRenamed(network); });
}

void Inspector::addPage(const QString& title, const QString& help, QWidget* page) {
    tabs_->setTabToolTip(tabs_->addTab(title), help);
    pages_->addWidget(page);
}

void Inspector::goToNumber(decision::NodeId node, std::size_t number) {
    tabs_->setCurrentIndex(0);
    session_.select(node);
    for (TableView* table : form_->findChildren<TableView*>()) {
        if (table->isVisible()) {
            table->goToNumber(number);
        }
    }
}

} // namespace troupe
