#include "core/program/builtins.h"
#include "core/program/program.h"
#include "core/report/messages.h"
#include "core/report/run/assumption_messages.h"
#include "core/report/run/sections.h"

#include <algorithm>
#include <numeric>

namespace troupe::reporting {
namespace {

constexpr std::size_t kMostNamed = 4;
constexpr std::size_t kMostRows = 40;

bool anyInstruction(const Program& program, CodeId code, const auto& holds) {
    return code.valid() && std::ranges::any_of(program[code].instructions, [&](const Instruction& instruction) {
               return holds(instruction) || (instruction.operation == Operation::Call &&
                                             anyInstruction(program, CodeId(instruction.operand), holds));
           });
}

bool isDrawn(const Program& program, CodeId code) {
    return anyInstruction(program, code, [&](const Instruction& instruction) {
        if (instruction.operation == Operation::Query) {
            return program.queries[instruction.operand].kind == QueryKind::Any;
        }
        return instruction.operation == Operation::Apply &&
               std::ranges::any_of(builtins(), [&](const Builtin& builtin) {
                   return builtin.needs.chance && builtin.primitive == instruction.primitive;
               });
    });
}

bool buildsOnEarlier(const Program& program, const Change& change) {
    return change.kind != ChangeKind::Set || anyInstruction(program, change.value, [&](const Instruction& instruction) {
               return instruction.operation == Operation::Metric && instruction.operand == program[change.metric].slot;
           });
}

std::string spellingOf(const Program& program, const Change& change) {
    constexpr std::array kSigns{"", "+ ", "- "};
    return kSigns[static_cast<std::size_t>(change.kind)] + std::string(program.spelling(program[change.value].origin));
}

/// One way in which a metric gets its starting value, and the values that it gave.
struct Draw {
    std::set<std::string> roles;
    std::vector<double> values;
    Dimension dimension;
};

/// The metric, and the expressions that apply one after the other.
using DrawKey = std::pair<std::string, std::vector<std::string>>;

/// Finds out how each person's numbers came about. Looks are passed over, and speed and width are always of interest.
class DrawFinder {
public:
    explicit DrawFinder(const Program& program) : program_(program) {
        for (const Casting& casting : program.castings) {
            castings_[casting.name] = &casting;
        }
    }

    [[nodiscard]] std::vector<DrawKey> drawsOf(const ActorRecord& actor) const {
        std::map<MetricId, std::vector<const Change*>> chains;
        for (const Change* change : changesOf(actor)) {
            std::vector<const Change*>& chain = chains[change->metric];
            chain.resize(buildsOnEarlier(program_, *change) ? chain.size() : 0);
            chain.push_back(change);
        }
        std::vector<DrawKey> draws;
        for (const auto& [metric, chain] : chains) {
            const bool hasChance =
                std::ranges::any_of(chain, [&](const Change* each) { return isDrawn(program_, each->value); });
            if (hasChance || metric == program_.core.speed || metric == program_.core.width) {
                std::vector<std::string> spellings(chain.size());
                std::ranges::transform(chain, spellings.begin(),
                                       [&](const Change* each) { return spellingOf(program_, *each); });
                draws.emplace_back(program_[metric].name, std::move(spellings));
            }
        }
        return draws;
    }

private:
    /// In the order in which they apply.
    [[nodiscard]] std::vector<const Change*> changesOf(const ActorRecord& actor) const {
        std::vector<const Change*> changes;
        const auto take = [&](const auto& declaration) {
            std::ranges::transform(declaration.initial, std::back_inserter(changes),
                                   [](const Change& change) { return &change; });
        };
        const auto takeNamed = [&](const auto& declarations, const std::string& name) {
            const auto found = std::ranges::find_if(declarations, [&](const auto& each) { return each.name == name; });
            if (found != declarations.end()) {
                take(*found);
            }
        };
        const auto takeCasting = [&](const std::string& name) {
            if (const auto found = castings_.find(name); found != castings_.end()) {
                take(*found->second);
            }
        };
        takeNamed(program_.roles, actor.role);
        takeCasting(actor.cast);
        for (const std::string& trait : actor.traits) {
            takeNamed(program_.traits, trait);
        }
        takeCasting(actor.name);
        return changes;
    }

    const Program& program_;
    std::map<std::string, const Casting*> castings_;
};

/// Nothing for what is not a number, or not in the take.
std::optional<Quantity> startingValue(const ActorRecord& actor, const std::vector<MetricChange>& metrics,
                                      const std::string& name) {
    if (name == "width") {
        return toQuantity(actor.appearance.width);
    }
    const auto found = std::ranges::find(metrics, name, &MetricChange::metric);
    const Quantity* number = found == metrics.end() ? nullptr : std::get_if<Quantity>(&found->value);
    return number == nullptr ? std::nullopt : std::optional(*number);
}

std::map<DrawKey, Draw> drawsIn(const Take& take, const Program& program) {
    const DrawFinder finder(program);
    std::map<std::tuple<std::string, std::string, std::vector<std::string>>, std::vector<DrawKey>> known;
    std::map<DrawKey, Draw> draws;
    for (const ActorRecord& actor : take.actors()) {
        if (actor.body != BodyKind::Person) {
            continue;
        }
        const bool isNumbered = !actor.cast.empty() && actor.name.starts_with(actor.cast + "[");
        const auto [keys, isNew] = known.try_emplace({actor.role, isNumbered ? actor.cast : actor.name, actor.traits});
        if (isNew) {
            keys->second = finder.drawsOf(actor);
        }
        const std::vector<MetricChange> metrics = take.metricsOf(actor.id, std::max(actor.since, Ticks{}));
        for (const DrawKey& key : keys->second) {
            if (const std::optional<Quantity> value = startingValue(actor, metrics, key.first)) {
                Draw& draw = draws[key];
                draw.roles.insert(actor.role);
                draw.values.push_back(value->value);
                draw.dimension = value->dimension;
            }
        }
    }
    return draws;
}

std::vector<Markup> rowOf(const Page& page, const DrawKey& key, const Draw& draw, std::size_t people) {
    Markup written;
    for (const std::string& spelling : key.second) {
        written += element("div", element("code", spelling));
    }
    const auto [least, greatest] = std::ranges::minmax(draw.values);
    const double mean =
        std::accumulate(draw.values.begin(), draw.values.end(), 0.0) / static_cast<double>(draw.values.size());
    return {key.first,
            written,
            draw.values.size() == people && draw.roles.size() > 1
                ? page.say(messages::kReportAllRoles)
                : page.some({draw.roles.begin(), draw.roles.end()}, kMostNamed),
            std::to_string(draw.values.size()),
            amount({least, draw.dimension}),
            amount({mean, draw.dimension}),
            amount({greatest, draw.dimension})};
}

void addStartingValues(Page& page, const Take& take, const Program& program) {
    Table table({{page.say(messages::kReportQuantity), Cells::Names},
                 {page.say(messages::kReportAsWritten)},
                 {page.say(messages::kReportRoles)},
                 {page.say(messages::kReportPeople), Cells::Numbers},
                 {page.say(messages::kReportLeast), Cells::Numbers},
                 {page.say(messages::kReportMean), Cells::Numbers},
                 {page.say(messages::kReportGreatest), Cells::Numbers}});
    const std::map<DrawKey, Draw> draws = drawsIn(take, program);
    std::vector<const std::pair<const DrawKey, Draw>*> listed(draws.size());
    std::ranges::transform(draws, listed.begin(), [](const auto& each) { return &each; });
    const auto rankOf = [](const auto* each) {
        const std::string& metric = each->first.first;
        return std::tuple(metric != "speed", metric != "width", each->first.first, -std::ssize(each->second.values));
    };
    // Where each has a value of their own, those that the most people share are the ones to show.
    std::ranges::stable_sort(listed, std::greater(), [](const auto* each) { return each->second.values.size(); });
    listed.resize(std::min(listed.size(), kMostRows));
    std::ranges::stable_sort(listed, {}, rankOf);
    const auto people =
        static_cast<std::size_t>(std::ranges::count(take.actors(), BodyKind::Person, &ActorRecord::body));
    for (const auto* each : listed) {
        table.add(rowOf(page, each->first, each->second, people));
    }
    page.table(messages::kReportStartingValues, table);
    if (!draws.empty()) {
        page.note(messages::kReportDrawsNote());
    }
    if (draws.size() > kMostRows) {
        page.note(messages::kReportCommonestOf(kMostRows, draws.size()));
    }
}

Table drawnTimes(const Page& page, const Program& program) {
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> times;
    const auto note = [&](const Message& what, CodeId code, const std::string& owner) {
        if (isDrawn(program, code)) {
            times[{page.say(what), std::string(program.spelling(program[code].origin))}].push_back(owner);
        }
    };
    for (const Casting& casting : program.castings) {
        const Timing& entrance = casting.entrance;
        note(entrance.after.valid() ? messages::kReportEntersAfter(program[entrance.after].name)
                                    : messages::kReportEnters(),
             entrance.offset, casting.name);
        if (casting.departure) {
            note(casting.departure->fromEntrance ? messages::kReportStays() : messages::kReportLeaves(),
                 casting.departure->time, casting.name);
        }
    }
    for (const Reaction& reaction : program.reactions) {
        note(messages::kReportReactionDelay(), reaction.delay, reaction.name);
    }
    Table table({{page.say(messages::kReportTimeOf), Cells::Names},
                 {page.say(messages::kReportAsWritten)},
                 {page.say(messages::kReportAppliesTo)}});
    for (const auto& [key, owners] : times) {
        table.add({key.first, element("code", key.second), page.some(owners, 2 * kMostNamed)});
    }
    return table;
}

} // namespace

void addDraws(Page& page, const Subject& subject) {
    if (const Program* program = subject.compilation.program.get()) {
        addStartingValues(page, subject.take, *program);
        page.table(messages::kReportDrawnTimes, drawnTimes(page, *program));
    }
}

} // namespace troupe::reporting
