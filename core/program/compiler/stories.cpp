// Behaviours, stories and domains: the declarations that say what is wanted, and leave the rest to the planner.
#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/story_messages.h"

#include <algorithm>

namespace troupe {
namespace {

/// Between an urgent need and a schedule. The priority of `plan` itself is that of stories.
constexpr int kBehaviorPriority = 50;
constexpr double kUsualSlack = 1;
constexpr double kLongestTime = 366 * 86'400;

ActionId readMovesBy(Context& context, FileId file, const Node& name) {
    const ActionId id = context.findAction(file, name);
    if (!id.valid()) {
        return id;
    }
    const Action& action = context.program[id];
    const auto hasDefault = [](const Parameter& parameter) { return parameter.fallback.valid(); };
    if (action.parameters.empty() || action.parameters.front().type != kDestinationType || !action.parts.empty() ||
        !std::ranges::all_of(std::span(action.parameters).subspan(1), hasDefault)) {
        context.error({file, name.range}, messages::kCannotMoveBy(action.name));
        return {};
    }
    return id;
}

void readPurpose(Context& context, const Declaration& declaration, RoleId self, int priority, Purpose& purpose) {
    const Node& node = *declaration.node;
    ExpressionCompiler expressions(context, {declaration.file, self});
    purpose.name = declaration.name;
    purpose.origin = declaration.origin();
    if (const Node* when = node.clause("when")) {
        purpose.when = expressions.code((*when)["condition"], kTruthType);
    }
    if (const Node* wants = node.clause("wants")) {
        Fragment condition = expressions.compileAs((*wants)["condition"], kTruthType);
        if (condition.needs.chance) {
            context.error({declaration.file, wants->range}, messages::kWishByChance());
        }
        purpose.wants = expressions.finish(std::move(condition));
        purpose.wantsSpelling = context.spelling(declaration.file, (*wants)["condition"]);
    }
    const Node* own = valueOf(node, "priority");
    purpose.priority = own == nullptr ? priority : ConstantReader(context, declaration.file).priority(*own);
    if (const Node* moves = node.clause("moves")) {
        purpose.movesBy = readMovesBy(context, declaration.file, (*moves)["action"]);
    }
    if (const Node* means = node.clause("using")) {
        for (const Node& name : means->items("actions")) {
            purpose.means.push_back(context.findAction(declaration.file, name));
        }
    }
}

/// Reads a sum of weighted costs.
class ObjectiveReader {
public:
    ObjectiveReader(Context& context, const Scope& scope) : context_(context), expressions_(context, scope) {}

    void read(const Node& node, std::vector<WeightedCost>& terms) {
        if (isOperation(node, "+")) {
            read(node.children[0], terms);
            read(node.children[1], terms);
            return;
        }
        const bool isProduct = isOperation(node, "*");
        const std::size_t place = isProduct && !costNamed(node.children[1]).valid() ? 0 : 1;
        const Node& cost = isProduct ? node.children[place] : node;
        WeightedCost term{.cost = costNamed(cost)};
        if (!term.cost.valid()) {
            const Node& culprit = isProduct ? node.children[1] : node;
            context_.unknown(file(), nameIn(culprit), messages::kNotAWeightedCost(context_.spelling(file(), culprit)),
                             context_.symbols.names(NameSpace::Costs));
            return;
        }
        context_.refer(file(), nameIn(cost), context_.metricSources[term.cost.index()].entry);
        term.weight = expressions_.optionalCode(isProduct ? &node.children[1 - place] : nullptr, numberType());
        if (cost.kind == NodeKind::Member) {
            term.owner = expressions_.finish(expressions_.things(cost.children[0], context_.program.core.actor));
        }
        terms.push_back(term);
    }

private:
    static bool isOperation(const Node& node, std::string_view meaning) {
        return node.kind == NodeKind::Operation && node.text == meaning;
    }

    static const Node& nameIn(const Node& node) { return node.kind == NodeKind::Member ? node.children[1] : node; }

    [[nodiscard]] FileId file() const { return expressions_.scope().file; }

    [[nodiscard]] MetricId costNamed(const Node& node) const {
        const Node& name = nameIn(node);
        const MetricId metric = name.kind == NodeKind::Name || name.kind == NodeKind::Text
                                    ? context_.findMetric(context_.program.core.actor, name.text)
                                    : MetricId();
        return metric.valid() && context_.program[metric].costWeight ? metric : MetricId();
    }

    Context& context_;
    ExpressionCompiler expressions_;
};

Ticks readTime(ConstantReader& reader, const Node* node, double fallback = 0) {
    return fromSeconds(node == nullptr
                           ? fallback
                           : reader.numberBetween(*node, {0, kDuration}, {kLongestTime, kDuration}).value_or(fallback));
}

void readWindow(Context& context, FileId file, const Node& clause, Story& story) {
    ConstantReader reader(context, file);
    if (const Node* at = clause.find("at")) {
        const Ticks slack = std::max(readTime(reader, clause.find("slack"), kUsualSlack), kMotionStep / 2);
        story.at = readTime(reader, at);
        story.from = std::max(*story.at - slack, Ticks{});
        story.until = *story.at + slack;
    } else if (const Node* until = clause.find("until")) {
        story.from = readTime(reader, clause.find("from"));
        story.until = readTime(reader, until, kLongestTime);
    }
    if (story.until < story.from) {
        context.error({file, clause.range}, messages::kWindowIsEmpty(story.until, story.from));
    }
}

Leeway readLeeway(Context& context, const Declaration& declaration) {
    constexpr double kLargestShare = 0.9;
    const Node& node = *declaration.node;
    ConstantReader reader(context, declaration.file);
    const auto share = [&](std::string_view form) {
        const Node* value = valueOf(node, form);
        return value == nullptr ? 0 : reader.numberBetween(*value, {0}, {kLargestShare}).value_or(0);
    };
    return {share("slow"), share("dim"), node.clause("lawless") != nullptr, readTime(reader, valueOf(node, "late"))};
}

void checkOrder(Context& context, const Story& story) {
    const std::vector<Story>& stories = context.program.stories;
    EventId earlier = story.after;
    for (std::size_t links = 0; links < stories.size() && earlier != story.event; ++links) {
        const auto found = std::ranges::find(stories, earlier, &Story::event);
        earlier = found == stories.end() ? EventId() : found->after;
    }
    if (earlier == story.event) {
        context.error(story.origin, messages::kStoriesInCircle(story.name));
    }
}

} // namespace

void defineCostRate(Context& context, Declaration& declaration) {
    const MetricId cost(declaration.index);
    if (const Node* rate = valueOf(*declaration.node, "rate")) {
        ExpressionCompiler expressions(context, {declaration.file, context.program.core.actor});
        context.program.costRates.push_back(
            {{}, cost, ChangeKind::Add, expressions.code(*rate, typeOfMetric(context, cost))});
    }
}

void defineBehavior(Context& context, Declaration& declaration) {
    const Node& node = *declaration.node;
    ExpressionCompiler outside(context, {declaration.file});
    const Fragment who = outside.things(node["who"], context.program.core.actor);
    const std::optional<Value> whoValue = outside.constantOf(who);
    if (!whoValue || !who.type.role.valid()) {
        return;
    }
    Behavior behavior{.who = *whoValue, .role = who.type.role, .alone = node.clause("alone") != nullptr};
    const Scope scope{declaration.file, behavior.role};
    readPurpose(context, declaration, behavior.role, kBehaviorPriority, behavior);
    if (const Node* objective = valueOf(node, "minimize")) {
        ObjectiveReader(context, scope).read(*objective, behavior.objective);
    } else if (!behavior.wants.valid() && context.program.files[declaration.file.index()]->broken.empty()) {
        context.error(declaration.origin(), messages::kBehaviorIsAimless(declaration.name));
    }
    if (const Node* meanwhile = node.clause("meanwhile")) {
        behavior.meanwhile = defineSteps(context, scope, (*meanwhile)["steps"]);
    }
    context.program.behaviors.push_back(std::move(behavior));
}

void defineStory(Context& context, Declaration& declaration) {
    const Node& node = *declaration.node;
    Story story{.event = EventId(declaration.index), .always = node.clause("always") != nullptr};
    context.requiredClause(declaration, "wants", "wants Ann is in Hall");
    readPurpose(context, declaration, {}, context.program.priorityOf(IntentSource::Plan), story);
    if (const Node* time = node.clause("time")) {
        readWindow(context, declaration.file, *time, story);
    }
    if (const Node* after = node.clause("after")) {
        story.after = context.findEvent(declaration.file, (*after)["event"]);
    }
    story.leeway = readLeeway(context, declaration);
    context.program.stories.push_back(std::move(story));
}

void defineDomain(Context& context, Declaration& declaration) {
    DeclaredDomain domain{declaration.name};
    ExpressionCompiler expressions(context, {declaration.file});
    if (const Node* who = context.requiredClause(declaration, "who", "who Ann, Bob")) {
        for (const Node& member : who->items("members")) {
            domain.members.push_back(
                expressions.constantOf(expressions.things(member, context.program.core.actor)).value_or(kNobody));
        }
    }
    context.program.domains.push_back(std::move(domain));
}

void finishPlanning(Context& context) {
    Program& program = context.program;
    for (const Story& story : program.stories) {
        checkOrder(context, story);
    }
    const bool isOrderedFromOutside = context.options.takesOutsideIntents || !context.options.inputs.intents.empty();
    if (program.behaviors.empty() && program.stories.empty() && !isOrderedFromOutside) {
        return;
    }
    for (const Declaration* declaration : context.symbols.all("action")) {
        const ActionId id(declaration->index);
        const ActionId call =
            defineCall(context, id, program[id].parameters.size() + program[id].parts.size(), declaration->origin());
        program.actions[id.index()].call = call;
    }
}

} // namespace troupe
