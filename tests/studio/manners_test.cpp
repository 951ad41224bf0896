#include "app/studio/window/menu_commands.h"
#include "app/studio/window/preferences.h"
#include "app/studio/window/studio.h"
#include "editors/cast/cast_tree.h"
#include "editors/common/notice_bar.h"
#include "editors/forms/declaration_list.h"
#include "editors/network/graph_scene.h"
#include "editors/network/graph_view.h"
#include "editors/network/node_item.h"
#include "editors/problems/problem_list.h"
#include "editors/why/why_panel.h"
#include "tests/studio/form_test.h"
#include "viewport/viewport.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QClipboard>
#include <QInputDialog>
#include <QMenuBar>
#include <QTextEdit>
#include <QToolButton>

namespace troupe::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Gives every editor something to show.
const std::string kMore = R"(
schedule Break { who Ann  every Mon 10:00 to 10:30  where East }
behavior Arrive for Strollers { wants self is in West }
network Weather {
  chance Rain { states yes, no  table 0.3, 0.7 }
  chance Wet { given Rain  states yes, no  row yes: 0.9, 0.1  row no: 0.1, 0.9 }
}
network Outing { chance Soaked { states yes, no  prior from Weather.Wet } }
)";

std::string describe(const QWidget* widget) {
    QString path;
    for (const QWidget* each = widget; each != nullptr && !each->isWindow(); each = each->parentWidget()) {
        path += QString(each->metaObject()->className()) + "#" + each->objectName() + " < ";
    }
    return (path + widget->accessibleName() + " " + widget->toolTip()).toStdString();
}

bool isControl(const QWidget* widget) {
    const bool isPart = widget->focusProxy() != nullptr || widget->inherits("QScrollBar") ||
                        widget->inherits("QHeaderView") || widget->inherits("QTableCornerButton") ||
                        widget->parentWidget()->inherits("QLineEdit") || widget->parentWidget()->inherits("QTabBar");
    const auto kinds = {"QAbstractButton",  "QLineEdit",         "QComboBox", "QAbstractSlider",
                        "QAbstractSpinBox", "QAbstractItemView", "QTabBar"};
    const bool isKnown = std::ranges::any_of(kinds, [widget](const char* kind) { return widget->inherits(kind); });
    return widget->isVisible() && widget->isEnabled() && !isPart &&
           (isKnown || (widget->focusPolicy() & Qt::TabFocus) != 0);
}

bool isNamed(const QWidget* control) {
    const auto* button = qobject_cast<const QAbstractButton*>(control);
    const bool saysIt =
        button != nullptr && std::ranges::any_of(button->text(), [](QChar each) { return each.isLetterOrNumber(); });
    return saysIt || !control->accessibleName().isEmpty();
}

/// By a key of its own, or by the arrows from another of its group.
bool hasOtherWay(const QWidget* control, const QSet<QWidget*>& reached) {
    const auto* tool = qobject_cast<const QToolButton*>(control);
    if (tool != nullptr && tool->defaultAction() != nullptr && !tool->defaultAction()->shortcut().isEmpty()) {
        return true;
    }
    const auto* button = qobject_cast<const QAbstractButton*>(control);
    return button != nullptr && button->group() != nullptr &&
           std::ranges::any_of(button->group()->buttons(),
                               [&](QAbstractButton* each) { return reached.contains(each); });
}

void expectDistinctMnemonics(const QList<QAction*>& actions) {
    QSet<QKeySequence> taken;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        EXPECT_FALSE(!key.isEmpty() && taken.contains(key)) << action->text().toStdString();
        taken.insert(key);
        if (action->menu() != nullptr) {
            expectDistinctMnemonics(action->menu()->actions());
        }
    }
}

class MannersTest : public FormTest {
protected:
    void addMore() {
        document.replaceText("More", replaced(kYard, "seed 3", "seed 3  starts 2026-05-04 09:59") + kMore);
        settle();
        ASSERT_TRUE(simulator.takeIsCurrent()) << views().problems().topLevelItem(0)->text(0).toStdString();
    }

    void focusRow(const QString& label) {
        press(Qt::Key_3, Qt::ControlModifier);
        clickRow("actorList", label);
        control("actorList").setFocus();
    }

    void search(const QString& words) {
        answer([words](QDialog& popup) {
            QTest::keyClicks(popup.findChild<QLineEdit*>(), words);
            QTest::keyClick(popup.findChild<QLineEdit*>(), Qt::Key_Return);
            EXPECT_FALSE(popup.isVisible()) << "Nothing was found.";
            popup.close();
        });
        press(Qt::Key_K, Qt::ControlModifier);
    }

    QSet<QWidget*> tabRound() {
        QSet<QWidget*> reached;
        for (press(Qt::Key_Tab, Qt::ControlModifier); !reached.contains(window.focusWidget());) {
            reached.insert(window.focusWidget());
            EXPECT_TRUE(window.findChild<QWidget*>("focusRing")->isVisible()) << describe(window.focusWidget());
            const bool usesTab = window.focusWidget() == &editor() || window.focusWidget()->inherits("QTableView");
            QTest::keyClick(window.focusWidget(), Qt::Key_Tab, usesTab ? Qt::ControlModifier : Qt::NoModifier);
        }
        return reached;
    }

    void expectAllNamedAndInReach() {
        const QSet<QWidget*> reached = tabRound();
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (isControl(widget) && !std::exchange(judged_[describe(widget)], true)) {
                EXPECT_TRUE(isNamed(widget)) << "No name: " << describe(widget);
                EXPECT_TRUE(reached.contains(widget) || hasOtherWay(widget, reached))
                    << "Out of reach: " << describe(widget);
            }
        }
    }

private:
    std::map<std::string, bool> judged_;
};

TEST_F(MannersTest, EveryControlHasANameAndTabReachesIt) {
    addMore();
    playback.select(actorNamed("Ann"));
    for (const ViewArea::Tab& tab : views().tabs()) {
        tab.action->trigger();
        expectAllNamedAndInReach();
        QTabBar* pages = tab.editor != nullptr ? tab.editor->findChild<QTabBar*>() : nullptr;
        for (int page = 1; pages != nullptr && page < pages->count(); ++page) {
            pages->setCurrentIndex(page);
            expectAllNamedAndInReach();
        }
    }
}

TEST_F(MannersTest, SoHaveThoseOfTheConsoleAWatchAndAGrammar) {
    document.replaceText("More",
                         kYard + "watch W { breaks when now > 1 s }\ngrammar Salute(other: Person) { phrase \"Hi\" }");
    settle();
    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    expectAllNamedAndInReach();
    search("Salute");
    expectAllNamedAndInReach();
}

TEST_F(MannersTest, SoHaveThoseOfTheChartsAndOfAMeasure) {
    press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
    expectAllNamedAndInReach();
    document.replaceText("More", kYard + "measure Journey { travel time from West to East }");
    settle();
    ASSERT_TRUE(eventually([this] { return window.findChild<QWidget*>("enlargeChart") != nullptr; }));
    search("Journey");
    expectAllNamedAndInReach();
    tap(control("enlargeChart"));
    expectAllNamedAndInReach();
}

TEST_F(MannersTest, TheTabsAreInTheOrderOfTheirKeys) {
    QStringList tabs;
    for (const ViewArea::Tab& tab : views().tabs()) {
        press(static_cast<Qt::Key>(Qt::Key_0 + (tabs.size() + 1) % 10), Qt::ControlModifier);
        EXPECT_EQ(&views().currentTab(), &tab);
        tabs << tab.action->text();
    }
    EXPECT_EQ(tabs.join(' '), "Stage Draw Actors Actions Calendar Story Networks Library Script Behaviour");
}

TEST_F(MannersTest, AnAppointmentIsDuplicatedAndPasted) {
    addMore();
    press(Qt::Key_5, Qt::ControlModifier);
    press(Qt::Key_Down);
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(document.text(), HasSubstr("on 2026-05-04 10:30 to 11:00"));
    press(Qt::Key_C, Qt::ControlModifier);
    press(Qt::Key_Right);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(document.text(), HasSubstr("on 2026-05-05 10:30 to 11:00"));
    EXPECT_EQ(document.undoStack().count(), 3);
}

TEST_F(MannersTest, NoTwoCommandsShareAKeyOrAMnemonic) {
    QMenuBar& menus = *window.findChild<QMenuBar*>();
    expectDistinctMnemonics(menus.actions());
    QMap<QKeySequence, QAction*> everywhere;
    for (const auto& [action, trail] : commandsIn(menus)) {
        for (const QKeySequence& key :
             action->shortcutContext() == Qt::WindowShortcut ? action->shortcuts() : QList<QKeySequence>()) {
            EXPECT_EQ(everywhere.value(key, action), action) << key.toString().toStdString();
            everywhere[key] = action;
        }
    }
    EXPECT_GT(everywhere.size(), 30);
    for (QAction* action : window.findChildren<QAction*>()) {
        for (const QKeySequence& key : action->shortcuts()) {
            EXPECT_EQ(everywhere.value(key, action), action)
                << key.toString().toStdString() << " " << action->text().toStdString();
        }
    }
}

TEST_F(MannersTest, TheSearchRunsACommandAndOpensADeclaration) {
    search("another seed");
    EXPECT_EQ(document.undoStack().undoText(), "Change seed");
    search("stroller");
    EXPECT_EQ(views().view(), ViewArea::View::Editor);
    EXPECT_THAT(control<DeclarationList>("actorList").selected(),
                testing::ElementsAre(authoring::Handle{"cast", "Strollers"}));
}

TEST_F(MannersTest, AProblemLeadsToItsFormAndNotToTheScript) {
    open(replaced(kYard, "in West", "in Wset"));
    EXPECT_EQ(views().view(), ViewArea::View::Stage);
    EXPECT_TRUE(views().problems().isVisible());
    press(Qt::Key_F8);
    EXPECT_EQ(views().view(), ViewArea::View::Editor);
    EXPECT_TRUE(views().problems().isVisible());
    EXPECT_EQ(control<DeclarationList>("actorList").selected().at(0).name, "Strollers");
    tap(control("alert"));
    EXPECT_FALSE(views().problems().isVisible());
}

TEST_F(MannersTest, AListDuplicatesRenamesCutsAndPastesIntoAnotherProject) {
    focusRow("Ann");
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(document.text(), HasSubstr("actor Ann1: Pedestrian at (0, 0) { routine Cross() }"));
    answer([](QDialog& dialog) {
        static_cast<QInputDialog&>(dialog).setTextValue("Bea");
        dialog.accept();
    });
    choose("Rename");
    EXPECT_EQ(document.undoStack().undoText(), "Rename Ann1 to Bea");
    press(Qt::Key_X, Qt::ControlModifier);
    EXPECT_EQ(document.text(), kYard);
    EXPECT_EQ(document.undoStack().count(), 3);

    open("ground Lawn { area rectangle((-5, -5), (5, 5)) }\n");
    control("actorList").setFocus();
    choose("Paste");
    EXPECT_THAT(document.text(), testing::AllOf(HasSubstr("use library.people"), HasSubstr("actor Bea: Pedestrian")));
    QGuiApplication::clipboard()->setText("Dear Ann,");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(control<NoticeBar>({}).text().toStdString(), HasSubstr("nothing to paste"));
    EXPECT_EQ(document.undoStack().count(), 1);
}

TEST_F(MannersTest, NodesAreCopiedWithTheirArcsAndDeletingOneSaysWhatItFeeds) {
    addMore();
    press(Qt::Key_7, Qt::ControlModifier);
    const std::string before = document.text();
    auto& view = control<GraphView>("networkGraph");
    view.setFocus();
    for (const Qt::Key key : {Qt::Key_A, Qt::Key_C, Qt::Key_V}) {
        press(key, Qt::ControlModifier);
    }
    EXPECT_EQ(view.graph().nodes().size(), 4U);
    EXPECT_THAT(document.text(), HasSubstr("given Rain2"));
    press(Qt::Key_Z, Qt::ControlModifier);

    view.graph().selectOnly(view.graph().nodes().at(1));
    press(Qt::Key_Delete);
    EXPECT_EQ(document.text(), before);
    EXPECT_EQ(control<NoticeBar>({}).text(), "Deleting Wet would leave mistakes in: Outing.");
    view.graph().selectOnly(view.graph().nodes().at(0));
    press(Qt::Key_Delete);
    EXPECT_THAT(document.text(), Not(HasSubstr("Rain")));
    EXPECT_THAT(control<NoticeBar>({}).text().toStdString(), HasSubstr("check their numbers: Wet"));
}

TEST_F(MannersTest, GoesBackToAnEarlierVersionWithItsPictureInOneStep) {
    for (const QString& file : {path, folder.filePath("yard.troupe")}) {
        const std::string traced = kYard + "picture Plan { file \"plan.png\"  at (0, 0)  width 20 m }\n";
        document.reset({.scenario = SourceFile{"yard.trp", traced}, .assets = {{"plan.png", "old"}}});
        document.saveAs(file);
        const std::string later = replaced(traced, "people = 4", "people = 9");
        document.reset({.scenario = SourceFile{"yard.trp", later}, .assets = {{"plan.png", "new"}}});
        document.saveAs(file);
        answer([](QDialog& dialog) {
            auto* list = dialog.findChild<QTreeWidget*>();
            EXPECT_TRUE(eventually([&] { return list->topLevelItem(0)->text(1) == "Changed people."; }));
            EXPECT_THAT(dialog.findChild<QTextEdit*>()->toPlainText().toStdString(), HasSubstr("+ setting people = 4"));
            click(dialog, "Go back");
        });
        choose("Earlier versions");
        EXPECT_EQ(document.text(), traced);
        EXPECT_EQ(document.project().assets.at("plan.png"), "old");
        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_EQ(document.text(), later);
        EXPECT_EQ(document.project().assets.at("plan.png"), "new");
        EXPECT_FALSE(document.modified());
    }
}

class StudioTest : public WorkspaceTest {
protected:
    void TearDown() override {
        QLocale::setDefault(QLocale::c());
        theme::apply();
    }

    void show(const Preferences& preferences) {
        preferences.store(settings);
        studio.emplace(workspace, settings);
        studio->window().setWindowState(Qt::WindowNoState);
        studio->window().resize(1366, 768);
        studio->window().show();
        open(kYard);
    }

    [[nodiscard]] ViewArea& views() const { return *studio->window().findChild<ViewArea*>(); }

    void prefer(const QString& choice) {
        const QPointer<MainWindow> before = &studio->window();
        for (const auto& [action, path] : commandsIn(*before->findChild<QMenuBar*>())) {
            if (plainTextOf(*action) == choice) {
                action->trigger();
            }
        }
        ASSERT_TRUE(eventually([&] { return before.isNull(); }));
    }

    QSettings settings{folder.filePath("settings.ini"), QSettings::IniFormat};
    std::optional<Studio> studio;
};

TEST_F(StudioTest, AnotherThemeAndLanguageLeaveTheWorkAsItWas) {
    show({theme::Look::Dark, "en"});
    document.setSetting("people", "6");
    settle();
    playback.seek(4);
    playback.select(actorNamed("Ann"));
    views().setView(ViewArea::View::Script);
    const std::shared_ptr<Take> take = playback.take();

    prefer("Light");
    prefer("Deutsch");
    EXPECT_EQ(Preferences::in(settings), (Preferences{theme::Look::Light, "de"}));
    EXPECT_GT(studio->window().palette().window().color().lightness(), 200);
    EXPECT_EQ(views().currentTab().action->text(), "Skript");
    EXPECT_EQ(views().view(), ViewArea::View::Script);
    EXPECT_EQ(playback.take(), take);
    EXPECT_EQ(playback.time(), 4);
    EXPECT_EQ(views().viewport().selection(), actorNamed("Ann"));
    EXPECT_EQ(studio->window().findChild<CastTree*>()->currentIndex().data().toString(), "Ann");
    EXPECT_TRUE(studio->window().isWindowModified());
    document.undoStack().undo();
    EXPECT_EQ(views().script().editor().script(), kYard);
}

TEST_F(StudioTest, EveryTabFitsASmallLaptopInGerman) {
    show({theme::Look::Dark, "de"});
    MainWindow& window = studio->window();
    expectDistinctMnemonics(window.findChild<QMenuBar*>()->actions());
    playback.select(actorNamed("Ann"));
    for (const ViewArea::Tab& tab : views().tabs()) {
        for (int again = 0; again < 2; ++again) {
            tab.action->trigger();
            QCoreApplication::processEvents();
            EXPECT_LE(window.minimumSizeHint().width(), 1366) << tab.action->text().toStdString();
            // The desktop's own bars take the rest.
            EXPECT_LE(window.minimumSizeHint().height(), 700) << tab.action->text().toStdString();
            views().showStage();
        }
    }
    views().setView(ViewArea::View::Stage);
    QCoreApplication::processEvents();
    EXPECT_TRUE(window.findChild<CastTree*>()->isVisible() && window.findChild<WhyPanel*>()->isVisible());
    const QTabBar& tabs = *window.findChild<QTabBar*>("viewTabs");
    EXPECT_GE(tabs.width(), tabs.sizeHint().width());
    EXPECT_EQ(window.width(), 1366);
}

} // namespace
} // namespace troupe::test
