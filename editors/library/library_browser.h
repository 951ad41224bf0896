#pragma once

#include "editors/actor/actor_preview.h"
#include "editors/library/personal_library.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace troupe {

class FormSession;
class ItemList;
class ItemSheet;
class NoticeBar;
class StagePicker;
struct Workspace;

/// Finds items of the bundled library and of the author's own, and brings them into the scene.
class LibraryBrowser : public QWidget {
    Q_OBJECT

public:
    LibraryBrowser(Workspace& workspace, StagePicker& picker, Portraitist portraitist, QWidget* parent = nullptr);

    /// Saves a declaration of the scene with those that it depends on. It asks first if that would replace an item.
    void save(const authoring::Handle& declaration);
    /// Takes an item that somebody has sent into the author's library.
    void addFile(const QString& path);

signals:
    void previewRequested(const troupe::authoring::Handle& declaration);
    void declarationRequested(const troupe::authoring::Handle& declaration);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QWidget* makeListSide();
    QWidget* makeItemSide();
    void reload();
    void showItem();
    void showCommands();
    /// Reports a `Failure` in the notice bar, under that heading.
    void attempt(const QString& heading, const std::function<void()>& work);
    void store(const SourceFile& item);
    void chooseWhatToSave(const QWidget& anchor);

    void use();
    void copyIn();
    void share();
    void remove();

    FormSession* session_;
    PersonalLibrary own_;
    /// Read when it is first shown.
    std::vector<LibraryItem> bundled_;
    ItemList* list_;
    ItemSheet* sheet_;
    NoticeBar* notice_;
    QLabel* name_;
    QLabel* standing_;
    QPushButton* use_ = nullptr;
    QPushButton* copy_ = nullptr;
    QPushButton* open_ = nullptr;
    QPushButton* preview_ = nullptr;
    QPushButton* share_ = nullptr;
    QPushButton* remove_ = nullptr;
};

} // namespace troupe
