#include "app/cli/commands.h"
#include "app/cli/options/option_kinds.h"

namespace troupe {
namespace {

std::optional<WhyCommand::Moment> parseMoment(std::string_view text) {
    constexpr Ticks kHalfADay{12 * 3600 * kTicksPerSecond};
    const bool byTheClock = text.ends_with("am") || text.ends_with("pm");
    std::string digits(byTheClock ? text.substr(0, text.find_first_of(" ap")) : text);
    if (byTheClock) {
        digits += std::ranges::count(digits, ':') == 0 ? ":00:00" : (std::ranges::count(digits, ':') == 1 ? ":00" : "");
    }
    const std::optional<Ticks> time = parseTime(digits);
    if (!time || *time < Ticks{}) {
        return std::nullopt;
    }
    const Ticks afternoon = text.ends_with("pm") ? kHalfADay : Ticks{};
    return WhyCommand::Moment{byTheClock ? Ticks{time->value % kHalfADay.value} + afternoon : *time, byTheClock};
}

void addMoment(CLI::App& app, WhyCommand::Moment& moment) {
    addValue(app, "--at", moment, parseMoment, "a time such as 42s, 2min, 1:30 or '10:15 am'",
             "From the start of the run, or by the clock with am or pm")
        ->type_name("TIME")
        ->required();
}

std::optional<ExportFormat> readExportFormat(const std::string& text) {
    if (const std::optional<TakeTable> table = enumNamed<TakeTable>(text)) {
        return *table;
    }
    return enumNamed<AnimationFormat>(text);
}

std::optional<double> readFrameRate(const std::string& text) {
    double rate = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), rate);
    const bool isRead = error == std::errc() && end == text.data() + text.size();
    return isRead && rate >= 1 && rate <= kMostFramesPerSecond ? std::optional(rate) : std::nullopt;
}

void checkExportOptions(const CLI::App& app, const ExportCommand& command) {
    const bool isTable = std::holds_alternative<TakeTable>(command.format);
    for (const char* option : {"--from", "--to", "--fps", "--max-size"}) {
        if (isTable && app.count(option) > 0) {
            throw CLI::ValidationError(option, "only gltf and bvh take this");
        }
    }
    if (!isTable && app.count("--every") > 0) {
        throw CLI::ValidationError("--every", "gltf and bvh take --fps instead");
    }
    if (command.format == ExportFormat(AnimationFormat::Bvh) && !command.actor) {
        throw CLI::ValidationError("--format", "bvh holds one person; say which with --actor");
    }
}

void addExportCommand(CLI::App& parent, Request& request) {
    const auto added = addCommand<ExportCommand>(parent, request, "export", "Write a take as a table or as animation");
    CLI::App& app = added.app;
    ExportCommand& command = added.command;
    addPath(app, "TAKE", command.take, "A .take file")->required();
    addValue(app, "--format", command.format, readExportFormat, "one of tracks, actors, events, gltf and bvh",
             "A table as CSV, the scene as .glb or .gltf, or one person's skeleton")
        ->type_name("tracks|actors|events|gltf|bvh")
        ->required();
    addPath(app, "-o,--output", command.output, "The file to write, or - for standard output")->required();
    addTime(app, "--every", command.every, Ticks{1}, "The time between rows of tracks; 0.1s by default");
    app.add_option("--actor", command.actor, "Only this actor")->type_name("NAME");
    addTime(app, "--from", command.animation.span.begin, Ticks{}, "Where an animation begins");
    addTime(app, "--to", command.animation.span.end, Ticks{}, "Where it ends");
    addValue(app, "--fps", command.animation.framesPerSecond, readFrameRate, "a number from 1 to 240",
             "Its frames a second; 30 by default")
        ->type_name("N");
    app.add_option("--max-size", command.animation.megabytes, "Fail rather than write more; 500 by default")
        ->type_name("MB")
        ->check(CLI::Range(std::size_t{1}, kMostMegabytes));
    app.parse_complete_callback([&app, &command] { checkExportOptions(app, command); });
}

} // namespace

void addTakeCommands(CLI::App& app, Request& request) {
    const auto why = addCommand<WhyCommand>(app, request, "why", "Explain what an actor is doing at one moment");
    addPath(why.app, "TAKE", why.command.take, "A .take file")->required();
    why.app.add_option("ACTOR", why.command.actor, "A name, as in the table of actors")->required();
    addMoment(why.app, why.command.at);

    const auto ask = addCommand<AskCommand>(app, request, "ask", "Work out an expression or a query at one moment");
    addPath(ask.app, "TAKE", ask.command.take, "A .take file")->required();
    ask.app.add_option("EXPRESSION", ask.command.question, "Such as 'Ann.money' or 'friend(Ann, who)'")->required();
    addMoment(ask.app, ask.command.at);
    ask.app.add_option("--within", ask.command.within, "The actor who is 'self'")->type_name("ACTOR");
    ask.app.add_flag("--believed", ask.command.believed, "As that actor believes things to be");

    addExportCommand(app, request);
}

} // namespace troupe
