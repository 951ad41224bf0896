#include "core/study/study_files.h"

#include "core/base/asset_path.h"
#include "core/study/study_messages.h"
#include "core/take/json_codec.h"
#include "core/take/json_numbers.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace troupe {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* kFormat = "troupe-study";
constexpr int kFormatVersion = 1;
constexpr std::array<std::string_view, 4> kSorts{"amount", "count", "moment", "share"};

class DamagedText : public std::exception {};

template <typename Value>
Value required(std::optional<Value> value) {
    if (!value) {
        throw DamagedText();
    }
    return *std::move(value);
}

std::string textOf(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json encode(Dimension dimension) {
    return Json::array({dimension.length, dimension.time, dimension.angle, dimension.mass});
}

Dimension decodeDimension(const Json& json) {
    const auto power = [&](std::size_t index) { return wholeNumberIn<std::int8_t>(json.at(index)); };
    return {power(0), power(1), power(2), power(3)};
}

Json encode(const Message& message) {
    return Json::parse(toJson(Messages{message})).at(0);
}

Message decodeMessage(const Json& json) {
    return required(fromJson<Messages>("[" + json.dump() + "]")).at(0);
}

Json encode(const Variation& variation) {
    Json values = Json::array();
    for (const VariedValue& value : variation.values) {
        values.push_back({{"text", value.text}});
        if (value.number) {
            values.back()["number"] = value.number->value;
        }
    }
    Json json{{"setting", variation.setting}, {"values", values}};
    if (const std::optional<Quantity>& first = variation.values.front().number) {
        json["dimension"] = encode(first->dimension);
    }
    return json;
}

Variation decodeVariation(const Json& json) {
    Variation variation{json.at("setting")};
    for (const Json& value : json.at("values")) {
        variation.values.push_back({value.at("text")});
        if (json.contains("dimension")) {
            variation.values.back().number = Quantity{value.at("number"), decodeDimension(json.at("dimension"))};
        }
    }
    return variation;
}

StudyDesign decodeDesign(const Json& json) {
    StudyDesign design{SeedList(json.at("seeds").get<std::string>())};
    for (const Json& variation : json.at("vary")) {
        design.variations.push_back(decodeVariation(variation));
    }
    for (const auto& [name, text] : json.at("set").items()) {
        design.settings.push_back({name, text});
    }
    if (!json.at("duration").is_null()) {
        design.duration = fromSeconds(json.at("duration"));
    }
    if (design.runCount() == 0 || design.runCount() > kMostStudyRuns) {
        throw DamagedText();
    }
    return design;
}

Json encode(const StudyFigure& figure) {
    return {{"figure", figure.name},
            {"origin", nameOf(figure.origin)},
            {"subject", figure.subject},
            {"label", encode(figure.label)},
            {"dimension", encode(figure.dimension)},
            {"headline", figure.isHeadline},
            {"no_value_means_never", figure.noValueMeansNever},
            {"rank", figure.rank},
            {"sort", kSorts.at(static_cast<std::size_t>(figure.sort))},
            {"low_is_worse", figure.lowIsWorse}};
}

StudyFigure decodeFigure(const Json& json) {
    const auto rank = [&](std::size_t index) { return wholeNumberIn<int>(json.at("rank").at(index)); };
    const auto* sort = std::ranges::find(kSorts, json.at("sort").get<std::string>());
    return {json.at("figure"),
            required(enumNamed<FigureOrigin>(json.at("origin").get<std::string>())),
            json.at("subject"),
            decodeMessage(json.at("label")),
            decodeDimension(json.at("dimension")),
            json.at("headline"),
            json.at("no_value_means_never"),
            {rank(0), rank(1), rank(2)},
            sort == kSorts.end() ? FigureSort::Amount : static_cast<FigureSort>(sort - kSorts.begin()),
            json.at("low_is_worse")};
}

JournalRun decodeRun(const Json& json) {
    JournalRun run{Seed{wholeNumberIn<std::uint64_t>(json.at("seed"))}};
    for (const auto& [setting, identity] : json.at("values").items()) {
        run.values[setting] = identity;
    }
    if (json.contains("cause")) {
        const Json& cause = json.at("cause");
        const SourceLocation location{cause.at("file"), wholeNumberIn<int>(cause.at("line")),
                                      wholeNumberIn<int>(cause.at("column"))};
        run.cause = Diagnostic{Severity::Error, location, decodeMessage(cause.at("message"))};
        return run;
    }
    for (const auto& [name, value] : json.at("figures").items()) {
        run.figures[name] = value.is_null() ? std::nullopt : std::optional(value.get<double>());
    }
    return run;
}

Key withFile(Key key, const std::string& name, const std::string& bytes) {
    return subkey(subkey(key, keyOf(name)), keyOf(bytes));
}

std::string spellKey(Key key) {
    return fmt::format("{:016x}", static_cast<std::uint64_t>(key));
}

} // namespace

StudyManifest manifestOf(const Study& study) {
    Key scenario = keyOf(study.project.scenario.text);
    for (const Attachments* attachments : {&study.project.assets, &study.project.keptTracks}) {
        scenario = subkey(scenario, attachments->size());
        for (const auto& [name, bytes] : *attachments) {
            scenario = withFile(scenario, name, bytes);
        }
    }
    Key library{};
    std::vector<std::string> names;
    names.reserve(study.library.size());
    for (const SourceFile& file : study.library) {
        library = withFile(library, file.name, file.text);
        names.push_back(file.name);
    }
    return {study.version, study.title, study.project.scenario.name, spellKey(scenario), spellKey(library),
            names,         study.design};
}

std::string encodeManifest(const StudyManifest& manifest) {
    const StudyDesign& design = manifest.design;
    Json json{{"format", kFormat},
              {"format_version", kFormatVersion},
              {"troupe_version", manifest.version},
              {"title", manifest.title},
              {"scenario", manifest.scenarioName},
              {"scenario_fingerprint", manifest.scenarioFingerprint},
              {"library", manifest.libraryNames},
              {"library_fingerprint", manifest.libraryFingerprint},
              {"seeds", design.seeds.text()},
              {"duration", design.duration ? Json(toSeconds(*design.duration)) : Json()},
              {"set", Json::object()},
              {"vary", Json::array()}};
    for (const SettingValue& setting : design.settings) {
        json["set"][setting.name] = setting.text;
    }
    for (const Variation& variation : design.variations) {
        json["vary"].push_back(encode(variation));
    }
    return textOf(json, 2);
}

StudyManifest decodeManifest(const SourceFile& file) {
    bool isNewer = false;
    try {
        const Json json = Json::parse(file.text);
        isNewer = json.at("format") == kFormat && wholeNumberIn<int>(json.at("format_version")) > kFormatVersion;
        StudyManifest manifest{json.at("troupe_version"),
                               json.at("title"),
                               json.at("scenario"),
                               json.at("scenario_fingerprint"),
                               json.at("library_fingerprint"),
                               json.at("library").get<std::vector<std::string>>(),
                               decodeDesign(json)};
        const auto isInLibrary = [](const std::string& name) {
            return name.starts_with("library/") && staysInProject(name);
        };
        if (json.at("format") != kFormat || isNewer || !std::ranges::all_of(manifest.libraryNames, isInLibrary)) {
            throw DamagedText();
        }
        return manifest;
    } catch (const std::exception&) {
        throw Failure({file.name}, isNewer ? messages::kStudyFromNewerTroupe() : messages::kStudyDamaged());
    }
}

JournalLine decodeJournalLine(std::string_view line) try {
    const Json json = Json::parse(line);
    return json.contains("figure") ? JournalLine(decodeFigure(json)) : JournalLine(decodeRun(json));
} catch (const Json::exception&) {
    return {};
} catch (const std::out_of_range&) {
    return {};
} catch (const DamagedText&) {
    return {};
}

std::string JournalEncoder::encode(const StudyDesign& design, std::size_t row, const RowResult& result) {
    Json json{{"seed", static_cast<std::uint64_t>(design.seedOf(row))}, {"values", Json::object()}};
    const std::vector<VariedValue> values = design.valuesOf(design.variantOf(row));
    for (std::size_t index = 0; index < values.size(); ++index) {
        json["values"][design.variations[index].setting] = values[index].identity();
    }
    if (result.cause) {
        const SourceLocation& location = result.cause->location;
        json["cause"] = {{"file", location.file},
                         {"line", location.line},
                         {"column", location.column},
                         {"message", troupe::encode(result.cause->message)}};
    }
    std::string lines;
    for (const auto& [figure, value] : result.figures) {
        json["figures"][figure.name] = value ? Json(*value) : Json();
        if (described_.insert(figure.name).second) {
            lines += textOf(troupe::encode(figure));
        }
    }
    return lines + textOf(json);
}

} // namespace troupe
