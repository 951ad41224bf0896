// The scenario's own clauses, and the settings by which a run can differ from it.
#include "core/calendar/local_time.h"
#include "core/calendar/time_of_day.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/setting_messages.h"
#include "core/program/compiler/types.h"
#include "core/program/setting_clock.h"
#include "core/program/value_text.h"
#include "core/scenario/parser.h"

#include <algorithm>
#include <cstdio>

namespace troupe {
namespace {

constexpr Ticks kUsualDuration{60 * kTicksPerSecond};
constexpr Quantity kLongestRun{366.0 * 24 * 3600, kDuration};

/// "2026-05-04T08:00:00", from a date, a time of day or both.
std::optional<std::string> readMoment(const std::string& text) {
    const bool hasDate = text.find('-') != std::string::npos;
    const std::string whole = hasDate ? text : "2000-01-01 " + text;
    CivilTime civil;
    std::sscanf(whole.c_str(), "%4d-%2d-%2d %3d:%2d:%2d", &civil.year, &civil.month, &civil.day, &civil.hour,
                &civil.minute, &civil.second);
    const std::optional<LocalTime> time = localTimeOf(civil);
    return time ? std::optional(formatIso(*time)) : std::nullopt;
}

void readScenario(Context& context, const Node& scenario) {
    Program& program = context.program;
    ConstantReader reader(context, kScenarioFile);
    program.header.title = scenario["title"].text;
    program.endsWhenEmpty = scenario.clause("ends") != nullptr;
    for (const Node& clause : scenario.items("block")) {
        if (clause.text == "credit") {
            program.header.credit = clause["value"].text;
        } else if (clause.text == "side") {
            program.header.layout.drivingSide =
                reader.choice<DrivingSide>(clause["value"]).value_or(DrivingSide::Right);
        } else if (clause.text == "lasts") {
            const std::optional<double> seconds = reader.numberBetween(clause["value"], {0, kDuration}, kLongestRun);
            program.header.duration = fromSeconds(seconds.value_or(0));
        } else if (clause.text == "warm") {
            const Ticks warmUp =
                fromSeconds(reader.numberBetween(clause["value"], {0, kDuration}, kLongestRun).value_or(0));
            program.header.warmUp = nextMotionStep(warmUp - Ticks{1});
        } else if (clause.text == "seed") {
            constexpr double kLargestExactInteger = 0x1p53;
            program.header.seed = Seed{static_cast<std::uint64_t>(
                reader.numberBetween(clause["value"], {0}, {kLargestExactInteger}).value_or(1))};
        } else if (clause.text == "starts") {
            const std::optional<std::string> moment = readMoment(clause["value"].text);
            program.header.startsAt = moment.value_or("");
            if (!moment) {
                context.error({kScenarioFile, clause["value"].range}, messages::kBadDate(clause["value"].text));
            }
        } else if (clause.text == "once") {
            program.endsOnce = ExpressionCompiler(context, {kScenarioFile}).code(clause["condition"], kTruthType);
        } else if (clause.text == "ranking") {
            const IntentSource source = reader.choice<IntentSource>(clause["source"]).value_or(IntentSource::Author);
            program.priorities[static_cast<std::size_t>(source)] = reader.priority(clause["value"]);
        }
    }
}

std::optional<Value> readGivenNumber(Context& context, std::string_view text, Dimension dimension) {
    const bool isNegative = text.starts_with('-');
    const std::optional<Node> node = parseExpression(text.substr(isNegative ? 1 : 0));
    if (node && node->text == "daytime") {
        ExpressionCompiler expressions(context, {kScenarioFile});
        const bool isSound = dimension == kDuration && !isNegative && startOfDay(context);
        return isSound ? expressions.constantOf(expressions.compile(*node)) : std::nullopt;
    }
    if (!node || node->kind != NodeKind::Number ||
        (node->quantity.dimension != dimension && node->quantity.value != 0)) {
        return std::nullopt;
    }
    return node->quantity.value * (isNegative ? -1 : 1);
}

/// A value from the command line or a study, where text needs no quotes.
std::optional<Value> readGiven(Context& context, std::string_view text, Type type) {
    if (type.is(TypeKind::Number)) {
        return readGivenNumber(context, text, type.dimension);
    }
    const std::optional<Node> node = parseExpression(text);
    const std::string plain = node && node->kind == NodeKind::Text ? node->text : std::string(text);
    if (type == kTruthType) {
        const std::string word = lowerCase(plain);
        const bool isTrue = word == "true" || word == "yes" || word == "on";
        return isTrue || word == "false" || word == "no" || word == "off" ? std::optional<Value>(isTrue) : std::nullopt;
    }
    if (type == kColourType) {
        return parseColour(plain);
    }
    return type == kTextType ? std::optional<Value>(context.intern(plain)) : std::nullopt;
}

/// Reports a value that cannot be read, and otherwise spells it in the control.
std::optional<Value> takeGiven(Context& context, const Declaration& declaration, const std::string& given, Type type,
                               SettingControl& control) {
    const bool isByTheClock = (*declaration.node)["value"].text == "daytime" && type == numberType(kDuration);
    const std::string text = isByTheClock ? asDaytime(given) : given;
    const std::optional<Value> value = readGiven(context, text, type);
    const std::optional<Ticks> start = startOfDay(context);
    if (!value) {
        const bool lacksStart = !start && type == numberType(kDuration) && isPlainlyTimeOfDay(text);
        context.error(declaration.origin(),
                      lacksStart ? messages::kDaytimeNeedsStart(control.name, given)
                                 : messages::kBadSettingValue(control.name, describeType(context.program, type),
                                                              control.text, given));
    }
    control.text = isByTheClock && value && start
                       ? spellDaytime(std::chrono::seconds(std::llround(toSeconds(*start) + std::get<double>(*value))))
                       : text;
    return value;
}

/// In the author's own units, so that it also shows how to write a value.
Message outOfRange(const Context& context, FileId file, const Node& range, const SettingControl& control) {
    const std::optional<SettingClock> clock = SettingClock::of(control);
    const auto spell = [&](const Node& written, Quantity limit) {
        if (clock) {
            return clock->spell(limit.value);
        }
        return written.kind == NodeKind::Number ? context.spelling(file, written) : formatQuantity(limit);
    };
    return messages::kSettingOutOfRange(control.name, spell(range["from"], *control.lowest),
                                        spell(range["to"], *control.highest), control.text);
}

/// Fills in the control's limits, and returns what is wrong if its value breaks them.
std::optional<Message> readLimits(Context& context, const Declaration& declaration, Type type,
                                  SettingControl& control) {
    ConstantReader reader(context, declaration.file);
    if (const Node* range = declaration.node->clause("from")) {
        const std::optional<double> lowest = reader.number((*range)["from"], type.dimension);
        const std::optional<double> highest = reader.number((*range)["to"], type.dimension);
        const auto* number = std::get_if<Quantity>(&control.value);
        if (lowest && highest && number != nullptr) {
            control.lowest = Quantity{*lowest, type.dimension};
            control.highest = Quantity{*highest, type.dimension};
            if (number->value < *lowest || number->value > *highest) {
                return outOfRange(context, declaration.file, *range, control);
            }
        }
    }
    if (const Node* choices = declaration.node->clause("one")) {
        for (const Node& choice : choices->items("choices")) {
            const std::optional<Value> text = reader.value(choice, kTextType);
            control.choices.push_back(text ? context.program[std::get<TextId>(*text)] : "");
        }
        const auto* text = std::get_if<std::string>(&control.value);
        if (text == nullptr || std::ranges::count(control.choices, *text) == 0) {
            return messages::kSettingNotAChoice(control.name, listOf(control.choices),
                                                text == nullptr ? control.text : *text);
        }
    }
    return std::nullopt;
}

} // namespace

void defineScenario(Context& context) {
    TakeHeader& header = context.program.header;
    header.seed = Seed{1};
    header.duration = kUsualDuration;
    const Node* first = nullptr;
    for (const Node& node : context.program.files.front()->declarations) {
        if (node.text == "scenario" && first != nullptr) {
            context.error({kScenarioFile, node["title"].range},
                          messages::kSecondScenario(context.program.locate({kScenarioFile, first->range}).line));
        } else if (node.text == "scenario") {
            first = &node;
            readScenario(context, node);
        }
    }
    header.seed = context.options.seed.value_or(header.seed);
    header.duration = context.options.duration.value_or(header.duration);
    header.settings = context.options.settings;
    header.inputs = context.options.inputs;
    if (header.duration < Ticks{} || toSeconds(header.duration) > kLongestRun.value) {
        context.diagnostics.push_back({Severity::Error, {"--duration"}, messages::kOutOfRange(Ticks{}, kLongestRun)});
    }
    context.outline.title = header.title;
    context.outline.seed = header.seed;
}

std::optional<Ticks> startOfDay(const Context& context) {
    for (const Node& node : context.program.files.front()->declarations) {
        const Node* starts = node.text == "scenario" ? valueOf(node, "starts") : nullptr;
        if (const std::optional<std::string> moment = starts == nullptr ? std::nullopt : readMoment(starts->text)) {
            return parseTime(moment->substr(moment->find('T') + 1));
        }
    }
    return std::nullopt;
}

void reserveSetting(Context& context, Declaration& declaration) {
    declaration.index = context.settings.size();
    context.settings.emplace_back();
}

void defineSetting(Context& context, Declaration& declaration) {
    if (!context.begin(declaration.progress, declaration.origin())) {
        return;
    }
    const Node& written = (*declaration.node)["value"];
    ExpressionCompiler expressions(context, {declaration.file});
    // A choice is text even if something has it for a name.
    const Fragment fragment =
        expressions.compile(written, declaration.node->clause("one") != nullptr ? kTextType : Type());
    std::optional<Value> value = expressions.constantOf(fragment);
    SettingControl control{declaration.name, context.outline.entries[declaration.entry].about};
    control.text = context.spelling(declaration.file, written);
    for (const SettingValue& given : context.options.settings) {
        if (given.name == declaration.name && value) {
            value = takeGiven(context, declaration, given.text, fragment.type, control);
        }
    }
    if (value) {
        control.value = toMetricValue(context.program, nullptr, *value, fragment.type);
        if (std::optional<Message> breach = readLimits(context, declaration, fragment.type, control)) {
            context.error({declaration.file, written.range}, std::move(*breach));
        } else {
            context.settings[declaration.index] = ExpressionCompiler::known(*value, fragment.type);
        }
        context.outline.settings.push_back(std::move(control));
    }
    declaration.progress = Progress::Done;
}

void checkGivenSettings(Context& context) {
    const std::vector<std::string> names = context.symbols.names(NameSpace::Values, "setting");
    for (const SettingValue& given : context.options.settings) {
        if (std::ranges::count(names, given.name) == 0 && !context.doubtfulNames.contains(given.name)) {
            context.diagnostics.push_back({Severity::Error,
                                           {context.program.files.front()->source.name},
                                           withSuggestion(messages::kUnknownSetting(given.name), given.name, names)});
        }
    }
    // The controls stand in the order in which the author wrote them.
    std::ranges::sort(context.outline.settings, {}, [&](const SettingControl& control) {
        const Origin origin = context.symbols.find(NameSpace::Values, control.name, kScenarioFile, "setting")->origin();
        return std::pair(origin.file, origin.range.begin);
    });
}

} // namespace troupe
