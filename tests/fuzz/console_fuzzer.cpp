#include "core/authoring/commands/typed_cue.h"
#include "core/program/compile.h"
#include "core/simulation/inquiry/question.h"
#include "core/simulation/inquiry/retrace.h"
#include "core/simulation/production.h"
#include "tests/fuzz/fuzzer.h"

namespace troupe::fuzz {
namespace {

const SourceFile kHall{"hall.trp", R"(scenario "Hall" { lasts 1 s }
setting width = 1 m
ground Floor { area rectangle((0, 0), (20, 20)) }
place NorthCorner { area rectangle((0, 15), (5, 20)) }
door FrontDoor { from (20, 4) to (20, 6) }
role Crate: Prop { portable }
prop Box: Crate at (9, 9)
role Guest: Person { metric money = 3 }
actor Fred: Guest at (2, 8)
actor "Frau Özil": Guest at (8, 12)
cast Guards: 3 Guest in NorthCorner
fact friend(a: Person, b: Person) { holds for Fred, Guards[1] }
grammar Hail(other: Person) { phrase "[Hello|Good day], {other}[!]" }
)"};

/// The first character says what a line is.
constexpr char kQuestion = '?';
constexpr char kSetting = '=';

Seeds seeds() {
    return {"?distance(Fred, Box) / 2 s + 1 m/s",
            "?within Fred: money ^ 2",
            "?as Fred believes: FrontDoor.open",
            "?friend(Fred, who)",
            "?a, b in Guards where a.money >= b.money",
            "?Guards[2] is in NorthCorner",
            "?number of p in Guards within 3 m of Fred where p.money > 1",
            "?within Fred: Hail(Fred)",
            "?[1, 2, 3][2]",
            "?if Fred.money > 2 then \"rich\" otherwise \"poor\"",
            "?round(normal(5, 2)) * max(1, 2)",
            "=80 cm",
            "everybody go to the door",
            "Fred, walk to Frau Özil slowly and then wave at her",
            "tell Fred to run to 3, -4.5 instead",
            "guard 2, wait for five seconds, then leave by the front door",
            "Fred pick up the box, go to the north corner",
            "Fred, say \"go {and} wait\""};
}

bool answer(std::string text) {
    static Retrace retrace(*prepare(kHall).header);
    const Answer given = *ask(retrace, withOwnViewpoint({std::move(text)}), Ticks{}, [] { return true; });
    return given.kind != Answer::Kind::Mistake || areOnlyWarnings({given.mistake});
}

bool obey(const std::string& line) {
    using namespace authoring;
    static const Phrasebook phrasebook(std::make_shared<const Script>(kHall));
    continuationsOf(phrasebook, line);
    const Interpretation meant =
        interpret(phrasebook, line, understand(phrasebook, line), "Fred",
                  [](const std::string&, const std::string&) { return std::optional<bool>(); });
    for (const TypedCue& cue : meant.cues) {
        requireScript(writeCue(phrasebook.script(), cue, Ticks{}).text);
    }
    return !meant.cues.empty();
}

bool read(std::string_view bytes) {
    const std::string line = textFile({}, bytes).text;
    if (line.starts_with(kSetting)) {
        return areOnlyWarnings(compile(kHall, {.settings = {{"width", line.substr(1)}}}).diagnostics);
    }
    return line.starts_with(kQuestion) ? answer(line.substr(1)) : obey(line);
}

} // namespace

const Fuzzer kConsole{"console", seeds, read};

} // namespace troupe::fuzz
