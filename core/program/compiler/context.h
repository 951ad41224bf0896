#pragma once

#include "core/program/builtins.h"
#include "core/program/compiler/symbols.h"
#include "core/program/outline.h"
#include "core/program/run_options.h"

#include <set>

namespace troupe {

class CircuitBuilder;
struct WiringSources;

/// A compiled expression, or part of one.
struct Fragment {
    std::vector<Instruction> instructions;
    Type type;
    Needs needs;
    /// The most values that it has on the stack at once.
    std::size_t depth = 1;
    TextRange range;

    /// Null unless the value is already known.
    [[nodiscard]] const Value* constant() const;
    /// Zero needs no unit.
    [[nodiscard]] bool isBareZero() const;
    [[nodiscard]] bool failed() const { return type == Type{}; }
};

struct Local {
    std::string name;
    Type type;
};

/// What names mean at one point of the text.
struct Scope {
    FileId file;
    /// Not valid where there is no `self`.
    RoleId self;
    std::vector<Local> locals;
    /// In a dependent cast, the name of the one for whom each member is made.
    std::optional<Local> host;
    /// Where filters go. Null where there can be none, which is outside signals, motors and cameras.
    CircuitBuilder* circuit = nullptr;
    /// Names that stand for a value in that circuit.
    std::vector<std::pair<std::string, Fragment>> wires;
};

/// Where a metric was declared, for working out its type when that is first needed.
struct MetricSource {
    const Node* node = nullptr;
    FileId file;
    RoleId role;
    std::size_t entry = 0;
    Progress progress = Progress::Waiting;
};

struct Function {
    std::vector<Parameter> parameters;
    CodeId body;
    Needs needs;
    /// It uses a filter, so it has no body: each call is written out anew, with filters of its own.
    bool filters = false;
};

/// A network while it is being compiled.
struct NetworkSource {
    std::shared_ptr<BoundNetwork> network;
    FileId file;
    /// The clause that declares each node.
    std::vector<const Node*> syntax;
    bool isRead = false;
    /// Its options' steps are being written into an action.
    bool isDeciding = false;
};

/// What the parts of the compiler share while they turn syntax trees into a program.
struct Context {
    Program& program;
    const RunOptions& options;
    Diagnostics diagnostics;
    Outline outline;
    Symbols symbols;
    /// Indexed like the program's metrics.
    std::vector<MetricSource> metricSources;
    std::vector<Fragment> settings;
    std::vector<Function> functions;
    std::vector<NetworkSource> networks;
    std::map<std::string, TextId, std::less<>> textIds{{"", TextId(0)}};
    /// The words in declarations that did not parse. Such a name may well be declared, so its uses are not errors.
    std::set<std::string, std::less<>> doubtfulNames;
    /// Of expressions within one another, through functions and metrics too.
    int depth = 0;
    /// They are numbered only once their heights are known, which settings and functions can give.
    bool levelsAreKnown = false;
    /// These become the program's. Each is null until a declaration needs it.
    std::shared_ptr<Diagrams> diagrams;
    std::shared_ptr<Grammars> grammars;
    std::shared_ptr<Measures> measures;
    std::shared_ptr<WiringSources> wiring;

    void error(Origin origin, Message message);
    void warn(Origin origin, Message message);
    /// Reports a name that was not found, with the likeliest mend.
    void unknown(FileId file, const Node& name, Message message, const std::vector<std::string>& candidates);

    /// Adds the declaration, or the clause that declares a metric, to the outline, and returns its entry.
    std::size_t addEntry(FileId file, const Node& node);
    void refer(FileId file, const Node& name, std::size_t entry);
    /// Finds what the name stands for and notes the reference, or reports that nothing does.
    Declaration* lookUp(NameSpace space, FileId file, const Node& name, std::string_view keyword,
                        const Wording& missing);
    RoleId findRole(FileId file, const Node& name);
    ActionId findAction(FileId file, const Node& name);
    TraitId findTrait(FileId file, const Node& name);
    EventId findEvent(FileId file, const Node& name);
    /// Not valid if the role has none of that name; that is not reported.
    [[nodiscard]] MetricId findMetric(RoleId role, std::string_view name) const;
    /// The clause of that form, whose absence is reported with `example`.
    const Node* requiredClause(const Declaration& declaration, std::string_view form, std::string_view example);

    /// Whether work on something should begin now. It should not if it is done, or if it is under way, which is
    /// reported.
    bool begin(Progress& progress, Origin origin);
    TextId intern(std::string_view text);
    [[nodiscard]] std::string spelling(FileId file, const Node& node) const;
};

} // namespace troupe
