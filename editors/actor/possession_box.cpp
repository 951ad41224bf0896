#include "editors/actor/possession_box.h"

#include "core/base/spelling.h"
#include "editors/common/flow_layout.h"
#include "editors/common/library_words.h"
#include "editors/common/mnemonic.h"
#include "editors/common/wording.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/keyed_column.h"

#include <QCheckBox>

namespace troupe {

using namespace authoring;

QCheckBox* makePossessionBox(const ActorPage& page, const Handle& possessed, PossessionReader read,
                             std::function<void(bool held)> set) {
    auto* box = new QCheckBox;
    box->setObjectName(toQt(possessed.keyword + " " + possessed.name));
    box->setFocusPolicy(Qt::TabFocus);
    page.session.follow(box, [page, box, possessed, read = std::move(read)] {
        std::vector<Possession> all;
        std::ranges::transform(page.subjects(), std::back_inserter(all),
                               [&](const Declared* each) { return read(*each); });
        const bool inherited = !all.empty() && std::ranges::all_of(all, [](const Possession& each) {
            return each.through != nullptr && !each.own;
        });
        const QString name = toQt(possessed.name);
        box->setText(withoutMnemonic(
            inherited ? ActorPage::tr("%1 (from %2)").arg(name, toQt(all.front().through->name())) : name));
        box->setCheckState(
            checkStateOf(static_cast<std::size_t>(std::ranges::count_if(all, &Possession::held)), all.size()));
        box->setEnabled(page.editable() && !inherited);
        const Declared* declared = page.script().find(possessed);
        box->setToolTip(plainToolTip(declared == nullptr ? QString() : libraryText(declared->about())));
        box->setProperty("held", box->checkState() == Qt::Checked);
    });
    // Half a tick is only ever shown: a click goes to a whole one or to none.
    QObject::connect(box, &QCheckBox::clicked, &page.session,
                     [box, set = std::move(set)] { set(!box->property("held").toBool()); });
    return box;
}

QWidget* makeTickGrid(const ActorPage& page, std::function<std::vector<std::string>()> names,
                      std::function<QWidget*(const std::string&)> makeCell, const QString& advice) {
    static constexpr int kNarrowestCell = 184;
    const auto keys = [names] { return QStringList{toQt(listOf(names()))}; };
    const auto make = [names = std::move(names), makeCell = std::move(makeCell),
                       advice](const QString& key) -> QWidget* {
        if (key.isEmpty()) {
            return makeAdvice(advice);
        }
        auto* grid = new QWidget;
        auto* flow = new FlowLayout(grid, 6);
        for (const std::string& name : names()) {
            QWidget* cell = makeCell(name);
            cell->setMinimumWidth(std::max(kNarrowestCell, cell->sizeHint().width()));
            flow->addWidget(cell);
        }
        return grid;
    };
    return new KeyedColumn(page.session, keys, make);
}

} // namespace troupe
