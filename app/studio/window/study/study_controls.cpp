#include "app/studio/window/study/study_controls.h"

#include "editors/common/accessible_name.h"
#include "editors/common/paragraph.h"
#include "editors/common/restyle.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"

#include <QLabel>
#include <QTabBar>

namespace troupe {
namespace {

void say(QLabel& label, const QString& text, const QString& look) {
    constexpr qsizetype kLongest = 600;
    label.setText(text.size() > kLongest ? text.left(kLongest) + "…" : text);
    label.setHidden(text.isEmpty());
    restyle(label, "look", look);
}

} // namespace

void introduce(QWidget& control, const QString& objectName, const QString& name, const QString& tip) {
    control.setObjectName(objectName);
    nameControl(control, name);
    control.setToolTip(plainToolTip(tip));
}

void markMistaken(QWidget& field, bool isMistaken) {
    restyle(field, "refused", isMistaken);
}

QLabel* makeRemark(const QString& objectName) {
    QLabel* label = makeDialogParagraph(objectName, "muted");
    label->hide();
    return label;
}

void remark(QLabel& label, const QString& text) {
    say(label, text, "muted");
}

void complain(QLabel& label, const QString& text) {
    say(label, text, "problem");
}

QWidget* makeStudyFooter() {
    auto* footer = new QFrame;
    footer->setProperty("look", "footer");
    QBoxLayout* row = makeRow(footer);
    row->setContentsMargins(16, 9, 16, 9);
    row->setSpacing(8);
    return footer;
}

QTabBar* makeStudyTabs(const QString& objectName, const QString& name, const QStringList& tabs) {
    auto* bar = new QTabBar;
    introduce(*bar, objectName, name, name);
    bar->setDrawBase(false);
    bar->setExpanding(false);
    bar->setUsesScrollButtons(false);
    for (const QString& tab : tabs) {
        bar->addTab(tab);
    }
    return bar;
}

} // namespace troupe
