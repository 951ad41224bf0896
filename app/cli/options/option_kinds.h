#pragma once

#include "app/cli/options/command_groups.h"
#include "core/program/run_options.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <memory>

// The kinds of option that several commands share.

namespace troupe {

template <typename Command>
struct Subcommand {
    CLI::App& app;
    Command& command;
};

template <typename Command>
Subcommand<Command> addCommand(CLI::App& parent, Request& request, const char* name, const char* about) {
    auto command = std::make_shared<Command>();
    CLI::App* app = parent.add_subcommand(name, about)->callback([command, &request] {
        request = [command](const Console& console) { return perform(*command, console); };
    });
    return {*app, *command};
}

/// `read` gives nothing for a text that is not what `wanted` describes.
CLI::Option* addValue(CLI::App& app, const char* name, auto& value, auto read, const char* wanted, const char* about) {
    const auto store = [=, &value](const std::string& text) {
        const auto result = read(text);
        if (!result) {
            throw CLI::ValidationError(name, "'" + text + "' is not " + wanted);
        }
        value = *result;
    };
    return app.add_option_function<std::string>(name, store, about);
}

CLI::Option* addTime(CLI::App& app, const char* name, auto& time, Ticks least, const char* about) {
    const auto read = [least](const std::string& text) {
        const std::optional<Ticks> given = parseTime(text);
        return given >= least ? given : std::nullopt;
    };
    const char* wanted =
        least > Ticks{} ? "a time above zero, such as 10s, 2min or 1:30" : "a time such as 42s, 2min or 1:30";
    return addValue(app, name, time, read, wanted, about)->type_name("TIME");
}

/// CLI11 would wrap a negative number round, and read "010" as 8.
template <typename Number>
std::optional<Number> readWhole(const std::string& text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(Number{number}) : std::nullopt;
}

/// A whole number from 1 up.
CLI::Option* addCount(CLI::App& app, const char* name, auto& count, const char* about) {
    const auto read = [](const std::string& text) {
        const std::optional<std::size_t> number = readWhole<std::size_t>(text);
        return number > 0U ? number : std::nullopt;
    };
    return addValue(app, name, count, read, "a whole number from 1 up", about)->type_name("N");
}

inline CLI::Option* addPath(CLI::App& app, const char* name, std::string& path, const char* about) {
    const auto read = [](const std::string& text) { return text.empty() ? std::nullopt : std::optional(text); };
    return addValue(app, name, path, read, "the name of a file", about)->type_name("FILE");
}

inline void addScenario(CLI::App& app, std::string& scenario) {
    addPath(app, "SCENARIO", scenario, "A .troupe or .trp file, or the name of an example")->required();
}

/// An option of the form NAME=VALUE that may be repeated.
inline void addAssignments(CLI::App& app, const char* name, const char* form, std::vector<SettingValue>& assigned,
                           const char* about) {
    const auto store = [name, form, &assigned](const std::vector<std::string>& assignments) {
        for (const std::string& assignment : assignments) {
            const std::size_t equals = assignment.find('=');
            if (equals == 0 || equals == std::string::npos) {
                throw CLI::ValidationError(name, "'" + assignment + "' is not of the form " + form);
            }
            assigned.push_back({assignment.substr(0, equals), assignment.substr(equals + 1)});
        }
    };
    app.add_option_function<std::vector<std::string>>(name, store, about)->type_name(form)->allow_extra_args(false);
}

inline void addSettings(CLI::App& app, std::vector<SettingValue>& settings) {
    addAssignments(app, "--set", "NAME=VALUE", settings, "Change a setting; may be repeated");
}

inline CLI::Option* addThreads(CLI::App& app, int& threads, const char* about) {
    constexpr int kMostThreads = 1024;
    return app.add_option("--threads", threads, about)->check(CLI::Range(0, kMostThreads));
}

} // namespace troupe
