#include "core/authoring/actors/spread.h"
#include "core/authoring/network/network_cells.h"
#include "core/authoring/typed_values.h"
#include "core/base/colour.h"
#include "core/calendar/time_of_day.h"
#include "core/calendar/zone.h"
#include "core/exchange/date_style.h"
#include "core/exchange/measured_column.h"
#include "core/program/compile.h"
#include "core/program/setting_clock.h"
#include "core/scenario/parser.h"
#include "core/scenario/question_parser.h"
#include "core/study/comma_list.h"
#include "core/study/study_files.h"
#include "tests/fuzz/fuzzer.h"

namespace troupe::fuzz {
namespace {

const SourceFile kSettings{"settings.trp", R"(scenario "Settings" { starts 2026-05-04 08:00 }
setting count = 10 { from 0 to 100 }
setting width = 1 m { from 50 cm to 3 m }
setting alarm = 9:00 am
setting weather = "dry" { one of "dry", "wet" }
setting open = true
)"};

Variation variationOf(const std::string& setting, const std::string& values) {
    static const Outline outline = compile(kSettings).outline;
    return readVariation(kSettings, outline, {setting, values});
}

Seeds seeds() {
    StudyManifest manifest{"1.0", "Title", "settings.trp", "0", "0", {"library/core.trp"}, {SeedList("1-3")}};
    manifest.design.variations = {variationOf("width", "1m..2m/50cm"), variationOf("weather", "dry,wet")};
    manifest.design.settings = {{"count", "4"}};
    manifest.design.duration = fromSeconds(60);
    return {
        encodeManifest(manifest),
        R"({"seed":1,"values":{"width":"1"},"figures":{"time":2.5,"never":null}})",
        R"({"seed":1,"values":{},"cause":{"file":"a","line":1,"column":2,"message":{"message":"m","pattern":"%1 %2","arguments":[1,{"value":2,"m":1}]}}})",
        "1-10,20,30-35",
        "10..50/10",
        "80cm..1.6m/20cm,2m",
        "8:30am..5pm/10min",
        "dry,\"wet\"",
        "true,false",
        "95s",
        "1.5 min",
        "1:30",
        "8:30 am",
        "2026-03-02T09:00:30",
        "UTC+05:30",
        "W. Europe Standard Time",
        "#10a0ff",
        "1.234,5",
        "3. März 2026 9:30 Uhr",
        "03/24/26 9:00 pm",
        "46000.5",
        "Mo-Fr, Sun",
        "25%",
        "1/4",
        "a\t0,25\t0,75\nb\t1\t0",
        "clamp(normal(1.3 m/s, 0.2 m/s), 0 m/s, 2 m/s)",
        "1 m to 2 m"};
}

bool readStudyTexts(const std::string& text) {
    const bool isManifest = succeeds([&] {
        const StudyManifest manifest = decodeManifest({"study.json", text});
        require(manifest.design.valuesOf(manifest.design.variantOf(manifest.design.runCount() - 1)).size() ==
                    manifest.design.variations.size(),
                "the last run has a value for each varied setting");
        encodeManifest(manifest);
    });
    return decodeJournalLine(text).index() != 0 || isManifest;
}

bool readStudyOptions(const std::string& text) {
    bool accepted = succeeds([&] {
        const SeedList list(text);
        require(SeedList(list.text()) == list, "seeds are read as they are spelled");
        require(list.indexOf(list[list.size() - 1]) == list.size() - 1, "the last seed is found");
    });
    for (const char* setting : {"count", "width", "alarm", "weather", "open"}) {
        accepted |= succeeds([&] { require(!variationOf(setting, text).values.empty(), "a variation has values"); });
    }
    splitAtCommas(spellListItem(text));
    return accepted;
}

bool readTimes(const std::string& text) {
    asDaytime(text);
    isPlainlyTimeOfDay(text);
    const std::optional<LocalTime> time = parseLocalTime(text);
    require(!time || parseLocalTime(formatIso(*time)) == time, "a date is read as it is spelled");
    const std::optional<std::chrono::seconds> daytime = readTimeOfDay(text);
    require(!daytime || readTimeOfDay(spellDaytime(*daytime)) == daytime, "a time of day is read as it is spelled");
    const bool isZone = Zone::named(text).has_value();
    return parseTime(text) || time || daytime || isZone;
}

bool readCells(const std::string& text) {
    parseHeading(text);
    NumberStyle numbers(';');
    numbers.learnFrom(text);
    DateStyle dates(std::nullopt);
    dates.learnFrom(text, 1);
    bool accepted = numbers.read(text).has_value();
    accepted |= succeeds([&] { formatIso(dates.read(text, {}).day); });
    accepted |= succeeds([&] { spellDaytime(readTimeOfDay(text, {})); });
    accepted |= succeeds([&] { readWeekdays(text, {}); });
    return accepted;
}

bool readFields(const std::string& text) {
    using namespace authoring;
    static const Script script(kSettings);
    asMoment(script, withDecimalPoints(text));
    withUnitOf(text, "2");
    parseQuestion(text);
    const Spread spread = Spread::read(text);
    for (const Spread::Form form : {Spread::Form::Fixed, Spread::Form::Range, Spread::Form::Normal}) {
        spanFor("speed", {spread.as(form, 1)});
    }
    bool accepted = parseColour(text) || spread.form != Spread::Form::Formula;
    accepted |= succeeds([&] { Sheet{{1, 0, 0, 1}, 2}.paste({{0, 0}}, text); });
    return readCell(text) || accepted;
}

bool read(std::string_view bytes) {
    const std::string text(bytes);
    if (text.starts_with('{')) {
        return readStudyTexts(text);
    }
    bool accepted = false;
    for (const auto reader : {readStudyOptions, readTimes, readCells, readFields}) {
        accepted |= reader(text);
    }
    return accepted;
}

} // namespace

const Fuzzer kValues{"values", seeds, read};

} // namespace troupe::fuzz
