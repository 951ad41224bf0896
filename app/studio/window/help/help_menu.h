#pragma once

#include <QCoreApplication>

class QMenuBar;

namespace troupe {

class ViewArea;

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(troupe::HelpMenu)

public:
    /// Adds it to `menus`, whose shortcuts it lists.
    static void addTo(QMenuBar& menus, ViewArea& views);
};

} // namespace troupe
