#pragma once

#include <QDialog>

class QMenuBar;

namespace troupe {

class ViewArea;

/// Lists the keys of the menus and of each editor, and what the mouse does.
class KeyList : public QDialog {
    Q_OBJECT

public:
    KeyList(QMenuBar& menus, const ViewArea& views);
};

} // namespace troupe
