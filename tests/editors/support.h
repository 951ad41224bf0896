#pragma once

#include "editors/common/theme.h"
#include "editors/playback/workspace.h"
#include "tests/support/replaced.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace troupe::test {

/// Small enough to simulate at once. The letters beyond ASCII put every later byte offset out of step with its column.
inline const std::string kYard = R"(scenario "Größerer Hof" { lasts 20 s  seed 3 }
use library.people

setting people = 4 { from 1 to 50  about "How many stroll" }

ground Yard { area rectangle((-10, -8), (10, 8)) }
place West { area rectangle((-9, -7), (-6, 7)) }
place East { area rectangle((7, -1), (9, 1)) }
camera Opening { at (0, -14) height 8 m  looks at (0, 0) height 1 m }

action Cross by Pedestrian {
  about "Goes over to the far side"
  label "Crossing the yard"
  do wait 2 s then walk to East then wait 60 s
}

cast Strollers: people Pedestrian in West { routine wait 60 s }
actor Ann: Pedestrian at (0, 0) { routine Cross() }
)";

/// Made only when tests run, so that listing them needs no display.
class QtEnvironment : public testing::Environment {
public:
    void SetUp() override {
        QLocale::setDefault(QLocale::c());
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        application_ = std::make_unique<QApplication>(argumentCount_, arguments_.data());
        theme::apply();
    }
    void TearDown() override { application_.reset(); }

private:
    int argumentCount_ = 1;
    std::string name_ = "test";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    std::unique_ptr<QApplication> application_;
};

/// Runs the event loop until `condition` holds. The limit only keeps a failure from hanging.
template <typename Condition>
[[nodiscard]] bool eventually(Condition condition) {
    return QTest::qWaitFor(condition, 60'000);
}

inline void writeFile(const QString& path, std::string_view text) {
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(text.data(), static_cast<qint64>(text.size()));
}

class WorkspaceTest : public testing::Test {
protected:
    /// Waits for the check and any run.
    void settle() {
        ASSERT_TRUE(eventually([this] { return !simulator.busy(); }));
    }

    /// Leaves it paused at the start.
    void open(const std::string& text) {
        document.reset({{"yard.trp", text}});
        playback.setPlaying(false);
        settle();
    }

    void change(std::string_view from, std::string_view to) {
        document.replaceText("Change", replaced(document.text(), from, to));
    }

    [[nodiscard]] TextRange rangeOf(std::string_view words) const {
        const auto begin = static_cast<std::uint32_t>(document.text().find(words));
        return {begin, begin + static_cast<std::uint32_t>(words.size())};
    }

    [[nodiscard]] ActorId actorNamed(std::string_view name) const {
        const std::vector<ActorRecord>& actors = playback.take()->actors();
        const auto found = std::ranges::find(actors, name, &ActorRecord::name);
        return found == actors.end() ? ActorId() : found->id;
    }

    QTemporaryDir folder;
    Workspace workspace{folder.filePath("work")};
    Document& document = workspace.document;
    Playback& playback = workspace.playback;
    Simulator& simulator = workspace.simulator;
};

} // namespace troupe::test
