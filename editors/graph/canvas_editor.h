#pragma once

#include "editors/forms/declaration_list.h"

class QPushButton;
class QStackedWidget;

namespace troupe {

class NoticeBar;
class StagePicker;
struct Workspace;

/// The frame of an editor that draws one declaration as a graph. On the left is the list, which can be put away. On the
/// right are the canvas and the inspector, or a welcome while nothing is open.
class CanvasEditor : public QWidget {
protected:
    struct Listing {
        QString objectName;
        QString name;
        /// Of the switch that shows the list.
        QString switchText;
        QStringList headings;
        std::function<std::vector<DeclarationList::Row>(const authoring::Script&)> rowsOf;
    };

    struct Parts {
        QMenu* additions = nullptr;
        QPushButton* remove = nullptr;
        QWidget* welcome = nullptr;
        QWidget* canvas = nullptr;
        /// The part of the canvas that takes the keyboard.
        QWidget* view = nullptr;
        QWidget* inspector = nullptr;
        int inspectorWidth = 0;
    };

    CanvasEditor(Workspace& workspace, StagePicker& picker, const Listing& listing, QWidget* parent);

    [[nodiscard]] FormSession& forms() const { return *forms_; }
    [[nodiscard]] DeclarationList& list() const { return *list_; }
    [[nodiscard]] NoticeBar& notice() const { return *notice_; }

    [[nodiscard]] QWidget* makeListSwitch() const;
    /// The bar over the palette and the view, and under them the notices and then `footers`.
    [[nodiscard]] QWidget* stackCanvas(QWidget* bar, QWidget* palette, QWidget* view,
                                       std::initializer_list<QWidget*> footers) const;
    void layOut(const Parts& parts);
    /// Marks it in the list and turns to the canvas, or else to the welcome.
    void showOpened(const std::optional<authoring::Handle>& opened, bool canBeDeleted);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    FormSession* forms_;
    DeclarationList* list_;
    NoticeBar* notice_;
    QStackedWidget* pages_;
    QAction* listSwitch_;
    Parts parts_;
};

} // namespace troupe
