#pragma once

#include "core/base/diagnostic.h"
#include "core/base/function_ref.h"

#include <span>

// A harness for each family of parsers. docs/testing.md says how they are run.

namespace troupe::fuzz {

using Seeds = std::vector<std::string>;

struct Fuzzer {
    std::string_view name;
    /// Sound inputs, for mutation to start from.
    Seeds (*seeds)();
    /// Takes any bytes, and returns whether the product accepted them. It may refuse them with a `Failure` too.
    /// Anything else that it throws is a find.
    bool (*read)(std::string_view bytes);
};

extern const Fuzzer kCalendar;
extern const Fuzzer kCompiler;
extern const Fuzzer kConsole;
extern const Fuzzer kDrawing;
extern const Fuzzer kMap;
extern const Fuzzer kModel;
extern const Fuzzer kNetwork;
extern const Fuzzer kPddl;
extern const Fuzzer kPlan;
extern const Fuzzer kScript;
extern const Fuzzer kTable;
extern const Fuzzer kTake;
extern const Fuzzer kValues;

inline constexpr std::array kFuzzers{&kCalendar, &kCompiler, &kConsole, &kDrawing, &kMap,  &kModel, &kNetwork,
                                     &kPddl,     &kPlan,     &kScript,  &kTable,   &kTake, &kValues};

/// Whether the bytes were accepted.
bool feed(const Fuzzer& fuzzer, std::string_view bytes);

/// False if it throws a `Failure`, which must name a cause.
bool succeeds(FunctionRef<void()> work);
/// Throws unless the property holds.
void require(bool holds, const std::string& property);
/// Every diagnostic must name a cause. Returns whether none is an error.
bool areOnlyWarnings(const Diagnostics& diagnostics);
/// For what an importer writes.
void requireScript(const std::string& text);

/// Stands between the files of an input that has several.
inline constexpr std::string_view kNextFile = "\n@@\n";
/// The first file and the rest, which is empty if there is only one.
std::pair<std::string_view, std::string_view> splitAt(std::string_view separator, std::string_view bytes);
/// As `readTextFile` would give it.
SourceFile textFile(std::string name, std::string_view bytes);

/// The scripts in the manual.
Seeds documentedScripts();

} // namespace troupe::fuzz
