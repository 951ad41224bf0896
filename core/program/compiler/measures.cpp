#include "core/program/compiler/measures.h"

#include "core/base/messages.h"
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/measure_messages.h"
#include "core/program/compiler/types.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr Quantity kLongestRun{366 * 24 * 3600.0, kDuration};
constexpr Ticks kSecond{kTicksPerSecond};

/// The shortest round interval that gives a few thousand samples at most.
Ticks usualInterval(Ticks length) {
    constexpr std::int64_t kMostSamples = 3600;
    for (const std::int64_t seconds : {1, 10, 60, 600}) {
        if (length <= kSecond * seconds * kMostSamples) {
            return kSecond * seconds;
        }
    }
    return kSecond * 3600;
}

/// By the first word of the clause.
MeasureKind kindOf(std::string_view clause) {
    const auto names = namesOf(MeasureKind{});
    const auto* found = std::ranges::find_if(
        names, [&](std::string_view name) { return clause.starts_with(name.substr(0, name.find(' '))); });
    return static_cast<MeasureKind>(found - names.begin());
}

class MeasureReader {
public:
    MeasureReader(Context& context, const Declaration& declaration)
        : context_(context), program_(context.program), node_(*declaration.node), file_(declaration.file) {
        measure_.origin = declaration.origin();
        measure_.key = keyOf(declaration.name);
        measure_.record.name = declaration.name;
        measure_.record.declared = program_.locate(measure_.origin);
        if (const Node* about = valueOf(node_, "about")) {
            measure_.record.about = about->text;
        }
    }

    DeclaredMeasure read() && {
        const Node* clause = node_.clause("kind");
        if (clause != nullptr) {
            measure_.record.kind = kindOf(program_.spelling({file_, clause->range}));
        } else if (!context_.doubtfulNames.contains(measure_.record.name)) {
            context_.error(measure_.origin, messages::kMeasureOfNothing());
        }
        readActors();
        if (clause != nullptr) {
            measure_.record.definition = qualified(readKind(*clause));
        }
        readBounds();
        readInterval();
        return std::move(measure_);
    }

private:
    [[nodiscard]] std::string spell(const Node& node) const { return spellingForPeople(context_, file_, node); }

    [[nodiscard]] Messages spellEach(const std::vector<Node>& nodes) const {
        Messages names(nodes.size());
        std::ranges::transform(nodes, names.begin(),
                               [&](const Node& node) { return messages::kVerbatim(spell(node)); });
        return names;
    }

    [[nodiscard]] Message spellBound(const Node& clause) const {
        const Node* event = clause.find("event");
        return event == nullptr ? messages::kVerbatim(spell(clause["offset"]))
                                : messages::kMeasureAfter(spell(clause["offset"]), spell(*event));
    }

    [[nodiscard]] Message qualified(Message definition) const {
        if (const Node* of = node_.clause("of")) {
            const Messages members = spellEach(of->items("members"));
            const Node* condition = of->find("condition");
            definition = condition == nullptr ? messages::kMeasureAmong(definition, members)
                                              : messages::kMeasureAmongWhere(definition, members, spell(*condition));
        }
        if (const Node* since = node_.clause("since")) {
            definition = messages::kMeasureSince(definition, spellBound(*since));
        }
        const Node* until = node_.clause("until");
        return until == nullptr ? definition : messages::kMeasureUntil(definition, spellBound(*until));
    }

    void readActors() {
        const bool needsBodies = measure_.record.kind != MeasureKind::Expression;
        const Node* clause = node_.clause("of");
        MeasuredActors& of = measure_.of;
        if (clause == nullptr) {
            if (needsBodies && program_.core.person.valid()) {
                of.parts.emplace_back(program_[program_.core.person].members);
            }
            return;
        }
        ExpressionCompiler expressions(context_, {file_});
        for (const Node& member : clause->items("members")) {
            const Fragment part = expressions.things(member, needsBodies ? program_.core.actor : program_.core.thing);
            if (const std::optional<Value> value = expressions.constantOf(part); value && part.type.role.valid()) {
                of.parts.push_back(*value);
                of.varies = of.varies || hasCondition(program_, *value);
                role_ = commonRole(program_, role_, part.type.role);
                if (needsBodies && part.type.role != program_.core.actor &&
                    program_[part.type.role].body == BodyKind::None) {
                    context_.error({file_, member.range}, messages::kMeasureNoBody(spell(member)));
                }
            } else if (value) {
                context_.error({file_, member.range}, messages::kMeasureNoBody(spell(member)));
            }
        }
        if (const Node* condition = clause->find("condition"); condition != nullptr && role_.valid()) {
            expressions.addLocal(*clause, {"it", thingType(role_)});
            of.condition = expressions.code(*condition, kTruthType);
            of.varies = true;
        }
    }

    Message readKind(const Node& clause) {
        switch (measure_.record.kind) {
        case MeasureKind::Flow: return readFlow(clause);
        case MeasureKind::Density:
            measure_.record.dimension = Dimension{.length = -2};
            return messages::kMeasureDensityIn(readArea(clause));
        case MeasureKind::Speed: measure_.record.dimension = kSpeed; return messages::kMeasureSpeedIn(readArea(clause));
        case MeasureKind::Queue: return readQueues(clause);
        case MeasureKind::Occupancy: return messages::kMeasureOccupancyOf(readArea(clause));
        case MeasureKind::TravelTime: return readTravel(clause);
        case MeasureKind::Lateness: return readLateness(clause);
        case MeasureKind::Clearing:
            measure_.area.isWholeStage = clause.find("where") == nullptr;
            return measure_.area.isWholeStage ? messages::kMeasureClearStage()
                                              : messages::kMeasureClear(readArea(clause));
        case MeasureKind::Expression: break;
        }
        return readValue(clause["value"]);
    }

    Message readFlow(const Node& clause) {
        const MeasuredLine& line = measure_.line = readMeasuredLine(context_, file_, clause);
        measure_.record.dimension = Dimension{.time = -1};
        measure_.record.extent = distance(line.from, line.to).value;
        if (const Node* way = clause.find("way")) {
            return messages::kMeasureFlowAcross(way->text);
        }
        const Node* level = clause.find("level");
        const Message flow = messages::kMeasureFlowFromTo(line.from, line.to);
        return level == nullptr ? flow : messages::kMeasureOn(flow, spell(*level));
    }

    Messages readArea(const Node& clause) {
        MeasuredAreaReading reading = readMeasuredArea(context_, file_, clause.items("where"), clause.find("level"));
        measure_.area = std::move(reading.area);
        measure_.record.extent = reading.squareMetres;
        return std::move(reading.names);
    }

    Message readTravel(const Node& clause) {
        MeasuredAreaReading from = readMeasuredArea(context_, file_, {&clause["start"], 1}, clause.find("startLevel"));
        MeasuredAreaReading to = readMeasuredArea(context_, file_, {&clause["goal"], 1}, clause.find("goalLevel"));
        if (coversAllOf(to.area, from.area)) {
            context_.error({file_, clause.range}, messages::kMeasureGoalCoversStart());
        }
        measure_.area = std::move(from.area);
        measure_.goal = std::move(to.area);
        return messages::kMeasureTravel(from.names, to.names);
    }

    Message readQueues(const Node& clause) {
        ExpressionCompiler expressions(context_, {file_});
        for (const Node& term : clause.items("points")) {
            const Fragment points = expressions.compile(term, thingType(program_.core.servicePoint));
            const std::array kinds{program_.core.servicePoint, program_.core.path};
            if (!points.failed() && (!points.type.role.valid() || !program_.isAnyOf(points.type.role, kinds))) {
                context_.error({file_, term.range}, messages::kMeasureNotAQueue(describeType(program_, points.type)));
            } else if (const std::optional<Value> value = expressions.constantOf(points)) {
                measure_.queues.push_back(*value);
            }
        }
        return messages::kMeasureQueueAt(spellEach(clause.items("points")));
    }

    Message readLateness(const Node& clause) {
        const std::vector<Node>& names = clause.items("schedules");
        for (const Node& name : names) {
            if (context_.lookUp(NameSpace::Schedules, file_, name, {}, messages::kMeasureUnknownSchedule) != nullptr) {
                measure_.schedules.push_back(name.text);
            }
        }
        const bool hasAppointments = std::ranges::any_of(program_.schedules, [&](const Schedule& schedule) {
            return schedule.where.valid() &&
                   (names.empty() || std::ranges::count(measure_.schedules, schedule.name) > 0);
        });
        if (!hasAppointments && !hasErrors(context_.diagnostics)) {
            context_.warn({file_, clause.range}, messages::kMeasureNoAppointments());
        }
        return names.empty() ? messages::kMeasureLateness() : messages::kMeasureLatenessFor(spellEach(names));
    }

    Message readValue(const Node& node) {
        const bool isOfSeveral = node_.clause("of") != nullptr;
        if (isOfSeveral && !role_.valid()) {
            return {};
        }
        ExpressionCompiler expressions(context_, {file_, role_});
        if (isOfSeveral) {
            expressions.addLocal(node, {"it", thingType(role_)});
        }
        Fragment value = expressions.compile(node);
        if (!value.failed() && !value.type.is(TypeKind::Number) && !value.type.is(TypeKind::Truth)) {
            context_.error({file_, node.range}, messages::kMeasureNotMeasurable(describeType(program_, value.type)));
            return {};
        }
        measure_.record.dimension = value.type.dimension;
        measure_.record.isCondition = value.type == kTruthType && !isOfSeveral;
        measure_.value = expressions.finish(std::move(value));
        return (isOfSeveral ? messages::kMeasureMeanValue : messages::kMeasureValue)(spell(node));
    }

    /// A name alone is that of an event, unless there is none and it is a setting's.
    MeasureBound readBound(const Node& clause) {
        const Node& offset = clause["offset"];
        const Node* event = clause.find("event");
        if (event == nullptr && (offset.kind == NodeKind::Name || offset.kind == NodeKind::Text)) {
            if (context_.symbols.find(NameSpace::Events, offset.text, file_) != nullptr) {
                return {{}, context_.findEvent(file_, offset)};
            }
            if (context_.symbols.find(NameSpace::Values, offset.text, file_) == nullptr) {
                std::vector<std::string> names = context_.symbols.names(NameSpace::Events);
                std::ranges::move(context_.symbols.names(NameSpace::Values, "setting"), std::back_inserter(names));
                context_.unknown(file_, offset, messages::kMeasureUnknownBound(offset.text), names);
                return {};
            }
        }
        const auto seconds = ConstantReader(context_, file_).numberBetween(offset, {0, kDuration}, kLongestRun);
        return {fromSeconds(seconds.value_or(0)), event == nullptr ? EventId() : context_.findEvent(file_, *event)};
    }

    void readBounds() {
        const std::size_t errorsBefore = context_.diagnostics.size();
        if (const Node* since = node_.clause("since")) {
            measure_.since = readBound(*since);
        }
        if (const Node* clause = node_.clause("until")) {
            const MeasureBound until = readBound(*clause);
            if (!until.after.valid() && until.offset <= measure_.since.offset &&
                context_.diagnostics.size() == errorsBefore) {
                context_.error({file_, clause->range}, messages::kMeasureEndsTooSoon());
            }
            measure_.until = until;
        }
    }

    void readInterval() {
        if (const Node* given = valueOf(node_, "every")) {
            const auto seconds =
                ConstantReader(context_, file_).numberBetween(*given, toQuantity(kMotionStep), kLongestRun);
            measure_.every = measure_.everyAtFirst =
                kMotionStep * std::llround(seconds.value_or(1) / toSeconds(kMotionStep));
            return;
        }
        // A second holds too few crossings to make a rate.
        const Ticks shortest = measure_.record.kind == MeasureKind::Flow ? kSecond * 5 : kSecond;
        const MeasureBound until = measure_.until.value_or(MeasureBound{kNever});
        const Ticks end =
            std::min(until.after == measure_.since.after ? until.offset : kNever, program_.header.duration);
        measure_.every = std::max(shortest, usualInterval(end - measure_.since.offset));
        measure_.everyAtFirst = measure_.since.after.valid() ? shortest : measure_.every;
    }

    Context& context_;
    const Program& program_;
    const Node& node_;
    FileId file_;
    DeclaredMeasure measure_;
    /// The most particular one that all after `of` have.
    RoleId role_;
};

} // namespace

std::string spellingForPeople(const Context& context, FileId file, const Node& node) {
    return node.kind == NodeKind::Name || node.kind == NodeKind::Text ? node.text : context.spelling(file, node);
}

void defineMeasures(Context& context) {
    std::vector<Declaration*> declarations = context.symbols.all("measure");
    if (declarations.empty()) {
        return;
    }
    std::ranges::sort(declarations, {},
                      [](const Declaration* each) { return std::pair(each->file, each->node->range.begin); });
    context.measures = std::make_shared<Measures>();
    for (const Declaration* declaration : declarations) {
        addMeasureSites(context.measures->all.emplace_back(MeasureReader(context, *declaration).read()),
                        context.program.header.layout);
    }
    context.program.measures = context.measures;
    noteBodyLanguage(context);
}

} // namespace troupe
