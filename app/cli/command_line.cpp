#include "app/cli/command_line.h"

#include "app/cli/options/command_groups.h"
#include "core/base/memory_cap.h"
#include "core/base/spelling.h"
#include "core/base/version.h"

#include <CLI/CLI.hpp>

namespace troupe {
namespace {

/// Names a mistyped command or option first, as CLI11 would only say that the right one is missing.
void explainUsage(const CLI::App& app, const CLI::ParseError& error, const Console& console) {
    const CLI::App* reached = &app;
    std::string path = app.get_name();
    while (!reached->get_subcommands().empty()) {
        reached = reached->get_subcommands().front();
        path += " " + reached->get_name();
    }
    std::string cause = error.what();
    if (const std::vector<std::string> unknown = reached->remaining(); !unknown.empty()) {
        std::vector<std::string> known;
        for (const CLI::App* command : reached->get_subcommands({})) {
            known.push_back(command->get_name());
        }
        for (const CLI::Option* option : reached->get_options()) {
            known.push_back(option->get_name());
        }
        const auto closest = closestName(unknown.front(), known);
        cause = "'" + unknown.front() + "' has no meaning here" + (closest ? "; did you mean '" + *closest + "'?" : "");
    }
    console.errors << path << ": " << cause << "\nSee '" << path << " --help'.\n";
}

ExitStatus carryOut(const Request& request, const Console& console) {
    try {
        const ExitStatus status = request(console);
        if (console.out.flush()) {
            return status;
        }
        console.errors << "troupe: standard output cannot be written\n";
    } catch (const Interruption&) {
        console.errors << "troupe: interrupted; no file was changed\n";
        return ExitStatus::Interrupted;
    } catch (const Failure& failure) {
        console.errors << failure.what() << '\n';
    } catch (const std::bad_alloc&) {
        console.errors << "troupe: " << word(outOfMemory()) << '\n';
    } catch (const std::exception& error) {
        console.errors << "troupe: " << error.what() << '\n';
    }
    return ExitStatus::BadInput;
}

} // namespace

ExitStatus runCommandLine(const std::vector<std::string>& words, const Console& console) {
    CLI::App app("Simulates the people of a place from a scenario, and says why they do what they do.", "troupe");
    app.set_version_flag("--version", "troupe " + std::string(troupeVersion()));
    app.require_subcommand(1);
    Request request;
    addRunCommands(app, request);
    addTakeCommands(app, request);
    addStudyCommand(app, request);
    addImportCommands(app, request);
    addEditCommands(app, request);
    if (words.empty()) {
        console.errors << app.help();
        return ExitStatus::WrongUsage;
    }
    try {
        std::vector<std::string> lastFirst(words.rbegin(), words.rend());
        app.parse(lastFirst);
    } catch (const CLI::Success& helpOrVersion) {
        app.exit(helpOrVersion, console.out, console.errors);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        explainUsage(app, error, console);
        return ExitStatus::WrongUsage;
    }
    return carryOut(request, console);
}

} // namespace troupe
