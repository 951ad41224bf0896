#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// Lengths are in metres, times in seconds, angles in radians and masses in kilograms. Text is UTF-8.
///
/// Later versions only add: names, functions, and members with a default at the end of a struct.
namespace Troupe {

namespace detail {
struct Compiled;
}

/// Of the library that is running, such as "0.1.0".
std::string version();

/// Thrown for whatever the caller or the author can mend. The call that throws it has changed nothing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    ~Error() override;
};

/// An error or a warning about a scenario, or a problem that arose while it ran.
struct Diagnostic {
    bool isError = false;
    std::string file;
    /// Counted from 1. Zero where it does not apply.
    int line = 0;
    int column = 0;
    std::string message;
    /// All of that in one line, as the command line prints it.
    std::string text;
};

/// What a run changes about a scenario without editing it.
struct Options {
    std::optional<std::uint64_t> seed;
    std::optional<double> duration;
    /// By name, each as the author would type it: "200", "25 s", "true".
    std::map<std::string, std::string> settings;
    /// Zero for as many as there are cores. What happens does not depend on it.
    int threads = 0;
};

/// A scenario that has been checked. It never changes, is cheap to copy, and may be shared between threads.
class Scenario {
public:
    /// A `.troupe` or `.trp` file, or the name of a bundled example. A file that cannot be read gives a diagnostic.
    static Scenario load(const std::filesystem::path& fileOrExample, const Options& options = {});
    static Scenario fromText(const std::string& text, const Options& options = {});

    /// Whether it has no errors, and so can be run.
    [[nodiscard]] bool ok() const;
    [[nodiscard]] std::vector<Diagnostic> diagnostics() const;

private:
    friend class Run;
    explicit Scenario(std::shared_ptr<const detail::Compiled> compiled);

    std::shared_ptr<const detail::Compiled> compiled_;
};

} // namespace Troupe
