#include "app/studio/window/heat/heat_desk.h"
#include "core/base/files.h"
#include "tests/studio/window_test.h"
#include "viewport/heat/heat_layer.h"
#include "viewport/heat/heat_painting.h"
#include "viewport/viewport.h"

#include <QDoubleSpinBox>
#include <QSignalSpy>

namespace troupe::test {
namespace {

using testing::HasSubstr;

class HeatMapTest : public WindowTest {
protected:
    [[nodiscard]] HeatDesk& desk() const { return *window.findChild<HeatDesk*>(); }

    /// Waits for a map of that part of the take.
    [[nodiscard]] bool showsSeconds(double from, double to) const {
        return eventually([&] {
            const auto& layer = desk().layer();
            return layer && layer->map->span.begin == fromSeconds(from) && layer->map->span.end == fromSeconds(to);
        });
    }
};

TEST_F(HeatMapTest, LiesUnderThePointerUntilItIsHiddenAndCanBeExported) {
    Viewport& viewport = views().viewport();
    viewport.setCameraMode(CameraMode::Map);
    choose("Time spent");
    ASSERT_TRUE(showsSeconds(0, 20));
    const auto readingAtAStroller = [&] {
        return viewport.heatReadingAt(viewport.whereIs(actorNamed("Strollers[1]")).value_or(QPoint()));
    };
    EXPECT_TRUE(eventually([&] { return readingAtAStroller() == "20 s"; })) << readingAtAStroller().toStdString();

    const QString file = folder.filePath("map.csv");
    answerWithFile(file);
    window.findChild<QAction*>("exportHeatMap")->trigger();
    ASSERT_TRUE(eventually([&] { return QFile::exists(file); }));
    EXPECT_THAT(readFile(file.toStdString()), HasSubstr(",20,s,0.5,0,20\n"));

    const QRect legend(QPoint(12, viewport.height() - 12 - kLargestHeatLegend.height()), kLargestHeatLegend);
    EXPECT_FALSE(viewport.findChild<QWidget*>("hideHeatMapButton")->parentWidget()->geometry().intersects(legend));
    click(viewport, "Hide the heat map");
    EXPECT_EQ(desk().layer(), nullptr);
    EXPECT_TRUE(eventually([&] { return readingAtAStroller().isEmpty(); }));
    EXPECT_FALSE(window.findChild<QAction*>("exportHeatMap")->isEnabled());
}

TEST_F(HeatMapTest, IsStillChosenInAWindowThatIsMadeAnew) {
    choose("Time spent");
    EXPECT_EQ(HeatDesk(workspace).choice().kind, HeatKind::TimeSpent);
}

TEST_F(HeatMapTest, FollowsThePlayheadAnEventAndEdits) {
    choose("Peak density");
    answer([](QDialog& dialog) {
        dialog.findChild<QDoubleSpinBox*>("heatWindow")->setValue(5);
        dialog.findChild<QDoubleSpinBox*>("heatCell")->setValue(1);
        dialog.accept();
    });
    window.findChild<QAction*>("heatSettings")->trigger();
    choose("Last 5 s up to the playhead");
    playback.seek(12);
    ASSERT_TRUE(showsSeconds(7, 12));
    EXPECT_EQ(desk().layer()->map->cell, Metres{1});

    const std::shared_ptr<const HeatMap> before = desk().layer()->map;
    choose("Fruin’s levels of service for queues");
    ASSERT_TRUE(eventually([&] { return desk().layer()->scale.colours() == HeatColours::Queues; }));
    EXPECT_EQ(desk().layer()->map, before) << "other colours need no new map";

    document.replaceText("Add", kYard + "cue \"R&D <b>\" { at 4 s }\n");
    settle();
    choose("Since RD <b>");
    ASSERT_TRUE(showsSeconds(4, 20));
    EXPECT_THAT(desk().layer()->when.toStdString(), HasSubstr("Since R&D <b>, "));

    QSignalSpy notes(&desk(), &HeatDesk::noted);
    change("at 4 s", "at 40 s");
    settle();
    EXPECT_EQ(desk().layer(), nullptr);
    EXPECT_THAT(notes.back().front().toString().toStdString(), HasSubstr("R&D <b> has not happened"));
}

TEST_F(HeatMapTest, TrajectoriesAreExportedFromTheFileMenu) {
    const QString file = folder.filePath("yard.txt");
    answer([](QDialog& dialog) {
        dialog.findChild<QDoubleSpinBox*>("exportEvery")->setValue(2);
        dialog.accept();
    });
    answerWithFile(file);
    choose("For PedPy");
    ASSERT_TRUE(eventually([&] { return QFile::exists(file); }));
    const std::string text = readFile(file.toStdString());
    EXPECT_THAT(text, testing::StartsWith("# framerate: 0.5 fps\n"));
    EXPECT_EQ(std::ranges::count(text, '\n'), 2 + 5 * 11);
}

} // namespace
} // namespace troupe::test
