#include "app/studio/window/help/help_menu.h"

#include "app/studio/window/help/key_list.h"
#include "app/studio/window/help/manual_window.h"
#include "app/studio/window/view_area.h"
#include "core/base/version.h"
#include "core/scenario/bundle.h"
#include "editors/common/wording.h"

#include <QMenuBar>
#include <QMessageBox>

namespace troupe {

void HelpMenu::addTo(QMenuBar& menus, ViewArea& views) {
    QMenu* help = menus.addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), &menus, [&menus] { ManualWindow::showContents(*menus.window()); });
    for (const Tutorial& tutorial : ManualWindow::tutorials()) {
        help->addAction(tr("Tutorial: %1").arg(ManualWindow::tr(tutorial.title)), &menus,
                        [&menus, id = tutorial.id] { ManualWindow::showTutorial(*menus.window(), id); });
    }
    help->addSeparator();
    help->addAction(tr("&Keys and mouse"), Qt::Key_F1, &menus, [&menus, &views] { KeyList(menus, views).exec(); });
    QMenu* library = help->addMenu(tr("Read the &library"));
    for (const BundledFile& file : bundledFiles()) {
        if (file.path.starts_with("library/")) {
            library->addAction(toQt(file.path).section('/', 1), &views,
                               [&views, path = std::string(file.path)] { views.showSource({path}); });
        }
    }
    help->addAction(tr("&About Troupe"), &menus, [&menus] {
        QMessageBox::about(menus.window(), tr("About Troupe"),
                           tr("Troupe %1\nA studio for authoring living places.\n\nFree software under the GNU General "
                              "Public License, version 3.")
                               .arg(toQt(troupeVersion())));
    });
}

} // namespace troupe
