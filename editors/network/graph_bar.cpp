#include "editors/network/graph_bar.h"

#include "editors/common/mnemonic.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/graph/canvas_controls.h"
#include "editors/network/graph_scene.h"
#include "editors/network/graph_view.h"
#include "editors/network/trial.h"
#include "editors/sentence/chips.h"

#include <QPushButton>

namespace troupe {

GraphBar::GraphBar(NetworkSession& session, Trial& trial, GraphView& graph, QWidget* listSwitch, QWidget* parent)
    : QFrame(parent), session_(session), crumbs_(makeRow()) {
    setObjectName("viewBar");
    setFixedHeight(kPanelHeadingHeight);
    QBoxLayout* row = makeRow(this);
    row->setContentsMargins(6, 0, 6, 0);
    row->setSpacing(2);
    row->addWidget(listSwitch);
    row->addLayout(crumbs_);
    row->addStretch(1);
    QPushButton* clear = makeCommand(tr("Clear evidence"), "add", [&trial] { trial.clear(); });
    QPushButton* tidy = makeCommand(tr("Tidy"), "add", [&graph] {
        graph.graph().tidy();
        graph.fit();
    });
    tidy->setToolTip(tr("Lays the nodes out in rows, with parents above their children."));
    row->addWidget(clear);
    row->addWidget(tidy);
    addCanvasTools(*row, graph, [this] { emit sourceRequested(); });
    connect(&trial, &Trial::solvingStarted, clear, [&trial, clear] { clear->setEnabled(trial.hasEvidence()); });
    connect(&session, &NetworkSession::changed, tidy, [&session, tidy] { tidy->setEnabled(session.editable()); });
    connect(&session, &NetworkSession::navigated, this, &GraphBar::showTrail);
}

void GraphBar::showTrail() {
    while (const std::unique_ptr<QLayoutItem> item{crumbs_->takeAt(0)}) {
        discard(item->widget(), &session_);
    }
    for (std::size_t length = 1; length <= session_.trail().size(); ++length) {
        const bool isLast = length == session_.trail().size();
        const QString name = toQt(session_.trail()[length - 1]);
        QPushButton* crumb = makeCommand(withoutMnemonic(name), isLast ? "crumb" : "link", [this, length] {
            session_.stepBackTo(length);
            session_.select({});
        });
        crumb->setObjectName("crumb " + name);
        crumb->setToolTip(plainToolTip(isLast ? tr("Edit %1 as a whole").arg(name) : tr("Back to %1").arg(name)));
        crumb->setMinimumWidth(24);
        crumbs_->addWidget(crumb);
        if (!isLast) {
            crumbs_->addWidget(makeLabel("›", "muted"));
        }
    }
}

} // namespace troupe
