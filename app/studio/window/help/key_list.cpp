#include "app/studio/window/help/key_list.h"

#include "app/studio/window/menu_commands.h"
#include "app/studio/window/view_area.h"
#include "editors/common/theme.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QTextBrowser>

namespace troupe {
namespace {

struct Section {
    QString heading;
    /// Keys, and what they do.
    std::vector<std::pair<QString, QString>> rows;
};

Section& sectionOf(std::vector<Section>& sections, const QString& heading) {
    const auto found = std::ranges::find(sections, heading, &Section::heading);
    return found != sections.end() ? *found : sections.emplace_back(heading);
}

/// What no action stands for.
std::vector<Section> gestures() {
    return {{KeyList::tr("Everywhere"),
             {{KeyList::tr("Tab, Shift+Tab"), KeyList::tr("Next or previous control")},
              {KeyList::tr("Esc"), KeyList::tr("Give up a drag, or select nobody")}}},
            {ViewArea::tr("Stage"),
             {{KeyList::tr("Click"), KeyList::tr("Select someone")},
              {KeyList::tr("Drag, right-drag, wheel"), KeyList::tr("Turn, pan, zoom")}}},
            {KeyList::tr("Timeline"),
             {{KeyList::tr("Drag"), KeyList::tr("Scrub, or move a cue or a story")},
              {KeyList::tr("Arrows"), KeyList::tr("Step in time, or select an actor")},
              {KeyList::tr("Ctrl+wheel"), KeyList::tr("Zoom")}}},
            {KeyList::tr("Calendar"),
             {{KeyList::tr("Drag"), KeyList::tr("Make, move or resize an appointment")},
              {KeyList::tr("Ctrl+drag"), KeyList::tr("Copy an appointment")}}},
            {KeyList::tr("Networks"),
             {{KeyList::tr("Click a state, or 1 to 9"), KeyList::tr("Observe it, or take that back")},
              {KeyList::tr("Drag a bar"), KeyList::tr("Uncertain evidence")},
              {KeyList::tr("Arrows, Shift+arrows"), KeyList::tr("Select a node, move it")},
              {KeyList::tr("Enter, Backspace"), KeyList::tr("Step into a sub-network, and back")}}}};
}

/// Leaves out the keys that the menus have listed already.
void addKeysOfEditor(Section& section, const QWidget& editor, const QList<QKeySequence>& listed) {
    const auto add = [&](const QKeySequence& key, const QString& meaning) {
        const std::pair row(key.toString(QKeySequence::NativeText), meaning);
        if (!key.isEmpty() && !listed.contains(key) && std::ranges::count(section.rows, row) == 0) {
            section.rows.push_back(row);
        }
    };
    QList<QAction*> actions = editor.actions();
    for (const QWidget* part : editor.findChildren<QWidget*>()) {
        actions += part->actions();
    }
    for (const QAction* action : actions) {
        add(action->shortcut(), action->iconText());
    }
    for (const QAbstractButton* button : editor.findChildren<QAbstractButton*>()) {
        add(button->shortcut(), button->accessibleName().isEmpty() ? button->text() : button->accessibleName());
    }
}

QString tableOf(const std::vector<Section>& sections) {
    const QString heading = "<tr><th colspan=2 align=left style='padding-top:12px'>%1</th></tr>";
    const QString row = "<tr><td width=210 style='color:%1'>%2</td><td>%3</td></tr>";
    QString table = "<table cellpadding=2>";
    for (const Section& section : sections) {
        table += section.rows.empty() ? QString() : heading.arg(section.heading.toHtmlEscaped());
        for (const auto& [keys, meaning] : section.rows) {
            table += row.arg(theme::colours().accent.name(), keys.toHtmlEscaped(), meaning.toHtmlEscaped());
        }
    }
    return table + "</table>";
}

} // namespace

KeyList::KeyList(QMenuBar& menus, const ViewArea& views) : QDialog(menus.window()) {
    std::vector<Section> sections = gestures();
    QList<QKeySequence> listed;
    for (const auto& [action, path] : commandsIn(menus)) {
        if (!action->shortcut().isEmpty()) {
            sectionOf(sections, path.front()).rows.emplace_back(keysOf(*action), action->iconText());
            listed += action->shortcuts();
        }
    }
    for (const ViewArea::Tab& tab : views.tabs()) {
        if (tab.editor != nullptr) {
            addKeysOfEditor(sectionOf(sections, tab.action->iconText()), *tab.editor, listed);
        }
    }
    setWindowTitle(tr("Keys and mouse"));
    resize(600, 620);
    auto* page = new QTextBrowser;
    page->setObjectName("keyList");
    page->setAccessibleName(windowTitle());
    page->setHtml(tableOf(sections));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(page);
    column->addWidget(buttons);
}

} // namespace troupe
