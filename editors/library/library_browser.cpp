#include "editors/library/library_browser.h"

#include "core/authoring/actors/profile.h"
#include "core/authoring/form_edits.h"
#include "core/authoring/library_items.h"
#include "core/authoring/preview/preview_scene.h"
#include "core/base/files.h"
#include "editors/common/flow_layout.h"
#include "editors/common/mnemonic.h"
#include "editors/common/notice_bar.h"
#include "editors/common/widgets.h"
#include "editors/common/wording.h"
#include "editors/declaration/declaration_kinds.h"
#include "editors/forms/form_parts.h"
#include "editors/forms/form_session.h"
#include "editors/library/item_list.h"
#include "editors/library/item_sheet.h"
#include "editors/playback/workspace.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace troupe {
namespace {

using namespace authoring;

/// The names of the declarations that have a position on the stage, leaving out those that `known` has.
QString piecesOf(const Script& script, const Script* known = nullptr) {
    QStringList names;
    for (const Declared* each : script.all({"ground", "building", "wall", "door", "place", "prop", "props", "road",
                                            "crossing", "path", "stairs", "ramp"})) {
        if (each->home == Home::Scenario && (known == nullptr || known->find(each->handle()) == nullptr)) {
            names.append(toQt(each->name()));
        }
    }
    return QLocale().createSeparatedList(names);
}

constexpr int kItemSideWidth = 470;

QPushButton* makeNamedCommand(const char* name, const QString& text, const QString& help, std::function<void()> act,
                              const char* look = "") {
    QPushButton* button = makeCommand(text, look, std::move(act));
    button->setObjectName(name);
    button->setToolTip(help);
    return button;
}

QString fileFilter() {
    return LibraryBrowser::tr("Library items (*.trp)");
}

} // namespace

LibraryBrowser::LibraryBrowser(Workspace& workspace, StagePicker& picker, Portraitist portraitist, QWidget* parent)
    : QWidget(parent),
      session_(new FormSession(workspace.document, workspace.simulator, picker, this)),
      own_(workspace.root + "/library"),
      list_(new ItemList),
      sheet_(new ItemSheet(workspace.simulator, std::move(portraitist))),
      notice_(new NoticeBar),
      name_(makeLabel({}, "title")),
      standing_(makeAdvice({})) {
    QBoxLayout* sides = makeRow();
    sides->addWidget(makeListSide(), 1);
    sides->addWidget(makeItemSide());
    QBoxLayout* column = makeColumn(this);
    column->addWidget(notice_);
    column->addLayout(sides, 1);
    setFocusProxy(list_);
    connect(list_, &ItemList::selectionChanged, this, &LibraryBrowser::showItem);
    connect(session_, &FormSession::changed, this, &LibraryBrowser::showCommands);
    connect(session_, &FormSession::refused, this,
            [this](const QString& reason) { notice_->post(reason, {{tr("OK")}}); });
    connect(sheet_, &ItemSheet::itemRequested, this, [this](const Handle& handle) {
        list_->select([&](const LibraryItem& each) { return !each.isOwn && each.handle == handle; });
    });
}

void LibraryBrowser::showEvent(QShowEvent* /*event*/) {
    reload();
    session_->setShown(true);
}

void LibraryBrowser::hideEvent(QHideEvent* /*event*/) {
    session_->setShown(false);
    notice_->hide();
}

QWidget* LibraryBrowser::makeListSide() {
    QPushButton* keep = makeButton(tr("Save from this scene…"));
    keep->setObjectName("saveItem");
    keep->setToolTip(tr("Saves a role, an action or anything else to your library, with all that it depends on."));
    connect(keep, &QPushButton::clicked, this, [this, keep] { chooseWhatToSave(*keep); });
    QPushButton* add = makeNamedCommand(
        "addItemFile", tr("Add a file…"), tr("Takes an item that somebody has sent you into your library."), [this] {
            if (const QString path = QFileDialog::getOpenFileName(this, tr("Add to my library"), {}, fileFilter());
                !path.isEmpty()) {
                addFile(path);
            }
        });
    QWidget* commands = makeStrip({makeLabel(tr("My library"), "muted"), keep, add});
    commands->layout()->setContentsMargins(10, 6, 10, 8);
    auto* side = new QFrame;
    side->setObjectName("formSide");
    QBoxLayout* column = makeColumn(side);
    column->addWidget(list_, 1);
    column->addWidget(commands);
    return side;
}

QWidget* LibraryBrowser::makeItemSide() {
    use_ = makeNamedCommand(
        "useItem", tr("Use in this scene"), tr("Makes it available in the lists of the other tabs."), [this] { use(); },
        "primary");
    copy_ = makeNamedCommand("copyItem", tr("Copy into the scene to change it"),
                             tr("The copy takes the place of the original in this scene."), [this] { copyIn(); });
    open_ = makeNamedCommand("openItem", tr("Open in its form"), {},
                             [this] { emit declarationRequested(list_->selected()->handle); });
    preview_ = makeNamedCommand("previewItem", tr("Preview"), tr("Loops it on a body of your choice."),
                                [this] { emit previewRequested(list_->selected()->handle); });
    share_ = makeNamedCommand("shareItem", tr("Share…"),
                              tr("Writes it to a file that others can add to their library."), [this] { share(); });
    remove_ = makeNamedCommand("removeItem", tr("Remove"),
                               tr("Takes it out of your library. Scenes keep their copies."), [this] { remove(); });
    auto* commands = new QWidget;
    auto* flow = new FlowLayout(commands, 6);
    for (QPushButton* each : {use_, preview_, copy_, open_, share_, remove_}) {
        flow->addWidget(each);
    }
    name_->setObjectName("itemName");
    standing_->setObjectName("itemStanding");
    QWidget* head = makeForm();
    head->layout()->setContentsMargins(16, 14, 14, 8);
    head->layout()->addWidget(name_);
    head->layout()->addWidget(standing_);
    head->layout()->addWidget(commands);
    auto* side = new QWidget;
    side->setFixedWidth(kItemSideWidth);
    QBoxLayout* column = makeColumn(side);
    column->addWidget(head);
    column->addWidget(sheet_, 1);
    return side;
}

void LibraryBrowser::reload() {
    if (bundled_.empty()) {
        bundled_ = bundledItems();
    }
    std::vector<LibraryItem> items = own_.items();
    std::ranges::copy(bundled_, std::back_inserter(items));
    list_->setItems(std::move(items));
}

void LibraryBrowser::showItem() {
    if (const LibraryItem* item = list_->selected()) {
        name_->setText(toQt(item->handle.name));
        sheet_->display(*item);
    } else {
        name_->setText(tr("Nothing is selected"));
        sheet_->displayAdvice(
            list_->showsOnlyOwn()
                ? tr("Save a role, an action or anything else from this scene, and it is here for your other scenes.")
                : tr("Choose an item from the list. If that is empty, try fewer words."));
    }
    showCommands();
}

void LibraryBrowser::showCommands() {
    const LibraryItem* item = list_->selected();
    const bool isOwn = item != nullptr && item->isOwn;
    const bool isSound = item != nullptr && item->script != nullptr;
    const Declared* there = isSound && !isOwn ? session_->script().find(item->handle) : nullptr;
    const Home home = there != nullptr ? there->home : Home::Shelf;
    use_->setVisible(isSound && home == Home::Shelf);
    use_->setText(isOwn ? tr("Add to this scene") : tr("Use in this scene"));
    copy_->setVisible(there != nullptr && (home == Home::Shelf || home == Home::Library));
    open_->setVisible(there != nullptr && home != Home::Shelf);
    preview_->setVisible(there != nullptr && canBePreviewed(session_->script(), *there));
    share_->setVisible(isOwn && isSound);
    remove_->setVisible(isOwn);
    const QString standing = isOwn                   ? tr("%1 of your own. A scene gets a copy of it.")
                             : home == Home::Core    ? tr("%1 that every scene has.")
                             : home == Home::Library ? tr("%1 of the library “%2”, which this scene uses.")
                             : home == Home::Scenario
                                 ? tr("%1 of the library “%2”. This scene has its own version.")
                                 : tr("%1 of the library “%2”, which this scene does not use yet.");
    standing_->setText(!isSound ? QString()
                                : QString(standing)
                                      .replace("%1", DeclarationKinds::nameOf(item->handle.keyword))
                                      .replace("%2", item->file));
}

void LibraryBrowser::attempt(const QString& heading, const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        notice_->post(heading + " " + worded(failure.diagnostic()), {{tr("OK")}});
    }
}

void LibraryBrowser::store(const SourceFile& item) {
    const Handle handle = checkItem(item);
    const auto put = [this, item](const QString& at) {
        attempt(tr("It could not be saved."), [&] {
            const QString path = own_.store(item, at);
            reload();
            list_->select([&](const LibraryItem& each) { return each.file == path; });
            if (const QString pieces = piecesOf(Script(item)); !pieces.isEmpty()) {
                notice_->post(tr("Saved with the pieces of the stage that it needs: %1. Another scene gets them at the "
                                 "same coordinates.")
                                  .arg(pieces),
                              {{tr("OK")}});
            }
        });
    };
    if (const QString earlier = own_.find(handle); earlier.isEmpty()) {
        notice_->hide();
        put({});
    } else {
        notice_->post(tr("Your library has %1 already.").arg(toQt(handle.name)),
                      {{tr("Replace it"), [put, earlier] { put(earlier); }},
                       {tr("Keep both"), [put] { put({}); }},
                       {tr("Cancel")}});
    }
}

void LibraryBrowser::save(const Handle& declaration) {
    const Script& script = session_->script();
    for (const Handle& each : withDependencies(script, declaration)) {
        if (script.find(each)->broken) {
            notice_->post(tr("%1 has a mistake in the script, which must be mended first.").arg(toQt(each.name)),
                          {{tr("OK")}});
            return;
        }
    }
    attempt(tr("It could not be saved."), [&] { store({declaration.name, spellItem(script, declaration)}); });
}

void LibraryBrowser::addFile(const QString& path) {
    attempt(tr("The file could not be added."), [&] { store(readTextFile(path.toStdString())); });
}

void LibraryBrowser::chooseWhatToSave(const QWidget& anchor) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string_view keyword : DeclarationKinds::keywords()) {
        QMenu* names = nullptr;
        for (const Declared* each : session_->script().all({keyword})) {
            if (each->home == Home::Scenario) {
                names = names != nullptr ? names : menu->addMenu(DeclarationKinds::headingOf(keyword));
                names->addAction(withoutMnemonic(toQt(each->name())), this,
                                 [this, handle = each->handle()] { save(handle); });
            }
        }
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("This scene has nothing of its own yet"))->setEnabled(false);
    }
    menu->popup(anchor.mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

void LibraryBrowser::use() {
    const LibraryItem item = *list_->selected();
    const QString description = tr("Add %1").arg(toQt(item.handle.name));
    if (!item.isOwn) {
        session_->change(description, {[&](const Script& script) {
                             return setLibraryUsed(script, item.declared().library(), true);
                         }});
        return;
    }
    const AddedItem added = addItem(session_->script(), item.script->tree().source);
    const bool isNew = added.text != session_->document().text();
    const QString pieces = piecesOf(Script({{}, added.text}), &session_->script());
    if (isNew) {
        session_->document().replaceText(description, added.text);
    }
    const QString name = toQt(added.declaration.name);
    QString news = !isNew                             ? tr("This scene has %1 already.").arg(name)
                   : added.declaration == item.handle ? tr("%1 has been added to this scene.").arg(name)
                                                      : tr("The name was taken, so it has been added as %1.").arg(name);
    if (!pieces.isEmpty()) {
        news += " " + tr("It brought pieces of the stage, which you may need to move on the Draw tab: %1.").arg(pieces);
    }
    notice_->post(
        news, {{tr("Open it"), [this, handle = added.declaration] { emit declarationRequested(handle); }}, {tr("OK")}});
}

void LibraryBrowser::copyIn() {
    const Handle handle = list_->selected()->handle;
    if (session_->change(tr("Override %1").arg(toQt(handle.name)),
                         {[&](const Script& script) { return bringIn(script, *script.find(handle)); },
                          [&](const Script& script) { return overrideDeclaration(script, *script.find(handle)); }})) {
        emit declarationRequested(handle);
    }
}

void LibraryBrowser::share() {
    const LibraryItem item = *list_->selected();
    QFileDialog dialog(this, tr("Share %1").arg(toQt(item.handle.name)), QFileInfo(item.file).fileName(), fileFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("trp");
    if (dialog.exec() == QDialog::Accepted) {
        attempt(tr("It could not be saved."),
                [&] { replaceFile(dialog.selectedFiles().front().toStdString(), item.script->tree().source.text); });
    }
}

void LibraryBrowser::remove() {
    const auto erase = [this, path = list_->selected()->file] {
        if (QFile file(path); !file.remove()) {
            notice_->post(tr("%1 could not be removed: %2").arg(path, file.errorString()), {{tr("OK")}});
        }
        reload();
    };
    notice_->post(tr("Remove %1 from your library? This cannot be undone.").arg(toQt(list_->selected()->handle.name)),
                  {{tr("Remove it"), erase}, {tr("Keep")}});
}

} // namespace troupe
