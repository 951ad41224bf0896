#include "core/program/compiler/step_compiler.h"

#include "core/base/spelling.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/grammars.h"
#include "core/program/compiler/messages.h"
#include "core/program/compiler/motors.h"
#include "core/program/compiler/types.h"

#include <algorithm>
#include <map>

namespace troupe {
namespace {

std::string usageOf(const Action& action) {
    std::vector<std::string> names;
    std::ranges::transform(action.parameters, std::back_inserter(names), &Parameter::name);
    return action.name + "(" + listOf(names) + ")";
}

} // namespace

StepCompiler::StepCompiler(Context& context, Scope scope, Action& action)
    : context_(context), program_(context.program), expressions_(context, std::move(scope)), action_(action) {
    action_.localCount = expressions_.scope().locals.size();
}

std::uint32_t StepCompiler::addLocal(const Node& node, Local local) {
    const std::uint32_t index = expressions_.addLocal(node, std::move(local));
    action_.localCount = std::max<std::size_t>(action_.localCount, index + 1);
    return index;
}

std::size_t StepCompiler::jumpIf(const Node& condition) {
    return emit(steps::Jump{expressions_.finish(expressions_.negated(expressions_.compileAs(condition, kTruthType)))},
                condition);
}

void StepCompiler::add(const Node& node) {
    static const std::map<std::string_view, void (StepCompiler::*)(const Node&)> kCompound{
        {"walk", &StepCompiler::addWalk},     {"wait", &StepCompiler::addWait},
        {"if", &StepCompiler::addIf},         {"wait until", &StepCompiler::addWaitUntil},
        {"repeat", &StepCompiler::addRepeat}, {"for each", &StepCompiler::addForEach},
        {"choose", &StepCompiler::addChoice}, {"cheapest", &StepCompiler::addChoice},
        {"keep up", &StepCompiler::addForm},  {"march", &StepCompiler::addForm},
        {"line up", &StepCompiler::addForm},  {"look", &StepCompiler::addMental},
        {"tell", &StepCompiler::addMental},   {"learn", &StepCompiler::addMental},
        {"forget", &StepCompiler::addMental}, {"decide", &StepCompiler::addDecision},
        {"start", &StepCompiler::addSwitch},  {"stop", &StepCompiler::addSwitch},
        {"run", &StepCompiler::addSwitch}};
    const std::size_t outerLocals = expressions_.scope().locals.size();
    if (node.kind == NodeKind::Sequence) {
        for (const Node& step : node.children) {
            step.text == "let" ? addLet(step) : add(step);
        }
    } else if (const auto compound = kCompound.find(node.text); compound != kCompound.end()) {
        (this->*compound->second)(node);
    } else {
        addSimple(node);
    }
    expressions_.dropLocalsFrom(outerLocals);
}

void StepCompiler::addSimple(const Node& node) {
    static const std::map<std::string_view, steps::Handling> kHandlings{
        {"drive", steps::Handling::Drive},        {"get on", steps::Handling::GetOn},
        {"get off", steps::Handling::GetOff},     {"pick up", steps::Handling::PickUp},
        {"put down", steps::Handling::PutDown},   {"grip", steps::Handling::Grip},
        {"drive off", steps::Handling::DriveOff}, {"pass", steps::Handling::Pass},
        {"fall off", steps::Handling::FallOff}};
    if (const auto handling = kHandlings.find(node.text); handling != kHandlings.end()) {
        const bool drives = handling->second == steps::Handling::Drive || handling->second == steps::Handling::DriveOff;
        requirePerformer(drives ? program_.core.vehicle : program_.core.person, node.text, node);
        emit(steps::Handle{handling->second,
                           expressions_.optionalCode(node.find("target"),
                                                     drives ? kDestinationType : thingType(program_.core.thing))},
             node);
    } else if (node.text == "run into") {
        requirePerformer(program_.core.vehicle, node.text, node);
        emit(steps::RunInto{expressions_.code(node["target"], thingType(program_.core.vehicle)),
                            expressions_.code(node["spot"], kPointType),
                            expressions_.code(node["time"], numberType(kDuration))},
             node);
    } else if (node.text == "announce") {
        emit(readAnnouncement(context_, expressions_, node["call"]).value_or(steps::Announce()), node);
    } else if (node.text == "call") {
        addCall(node["call"], node.find("duration"));
    } else if (node.text == "let") {
        addLet(node);
    } else if (node.text == "face") {
        emit(steps::Face{expressions_.code(node["target"], kPointType)}, node);
    } else if (node.text == "say" && namesGrammar(context_, scope(), node["words"])) {
        emit(readSpeech(context_, expressions_, node["words"]), node);
    } else if (node.text == "say") {
        emit(steps::Say{expressions_.text(node["words"])}, node);
    } else if (node.text == "leave") {
        emit(steps::Leave{}, node);
    } else if (const std::optional<Change> change = expressions_.change(node["change"])) {
        emit(steps::Apply{*change}, node);
    }
}

void StepCompiler::requirePerformer(RoleId wanted, const std::string& of, const Node& node) {
    if (const RoleId self = expressions_.scope().self; wanted.valid() && !program_.isA(self, wanted)) {
        context_.error({file(), node.range},
                       messages::kWrongPerformer(describeType(program_, thingType(wanted)), of, program_[self].name));
    }
}

void StepCompiler::addForm(const Node& node) {
    const bool followsLeader = node.text == "keep up";
    requirePerformer(program_.core.person, node.text, node);
    emit(steps::Form{followsLeader ? steps::Figure::Company
                                   : (node.text == "march" ? steps::Figure::Column : steps::Figure::Cordon),
                     expressions_.code(node["target"],
                                       thingType(followsLeader ? program_.core.person : program_.core.path)),
                     expressions_.optionalCode(node.find("abreast"), numberType()),
                     expressions_.optionalCode(node.find("until"), kTruthType)},
         node);
}

void StepCompiler::addQueue(const Node& clause) {
    requirePerformer(program_.core.person, "queues for", clause);
    const CodeId among = expressions_.finish(expressions_.things(clause["among"], program_.core.servicePoint));
    const CodeId patience = expressions_.optionalCode(clause.find("limit"), numberType(kDuration));
    emit(steps::Queue{among, patience, addLocal(clause, {clause["name"].text, program_[among].type.element()})},
         clause);
}

void StepCompiler::addUse(const Node& clause) {
    const Fragment among = expressions_.things(clause["among"], program_.core.thing);
    steps::Use use{.among = expressions_.finish(among),
                   .patience = expressions_.optionalCode(clause.find("limit"), numberType(kDuration))};
    if (const Node* place = clause.find("place")) {
        use.place = expressions_.finish(expressions_.places(*place));
    }
    use.local = addLocal(clause, {clause["name"].text, among.type.element()});
    use.condition = expressions_.optionalCode(clause.find("condition"), kTruthType);
    action_.keepsClaims = action_.keepsClaims ||
                          program_.spelling({file(), clause.range}).find("and keeps hold") != std::string_view::npos;
    action_.usesResources = true;
    emit(use, clause);
}

void StepCompiler::addMental(const Node& node) {
    if (node.text == "look") {
        emit(steps::Look{expressions_.code(node["target"], kDestinationType),
                         expressions_.optionalCode(node.find("duration"), numberType(kDuration))},
             node);
    } else if (node.text == "tell") {
        const Node* subject = node.find("subject");
        emit(steps::Tell{expressions_.finish(expressions_.things(node["target"], program_.core.actor)),
                         subject == nullptr ? CodeId()
                                            : expressions_.finish(expressions_.things(*subject, program_.core.thing))},
             node);
    } else {
        emit(readLearning(context_, expressions_, node).value_or(steps::Learn()), node);
    }
}

void StepCompiler::addSwitch(const Node& node) {
    using enum steps::Switching;
    const steps::Switching switching = node.text == "run" ? Run : (node.text == "start" ? Start : Stop);
    emit(readSwitch(context_, expressions_, switching, node["call"]).value_or(steps::Switch()), node);
    if (switching == Run) {
        const Node* time = node.find("duration") != nullptr ? node.find("duration") : node.find("limit");
        performWait({.motor = node["call"].children.front().text, .activityKind = ActivityKind::Work},
                    {expressions_.optionalCode(node.find("condition"), kTruthType),
                     expressions_.optionalCode(time, numberType(kDuration))},
                    node);
    }
}

void StepCompiler::addCall(const Node& call, const Node* duration) {
    std::vector<const Node*> arguments;
    for (const Node& argument : std::span(call.children).subspan(1)) {
        arguments.push_back(&argument);
    }
    const ActionId action = context_.findAction(file(), call.children.front());
    perform(action, arguments, call);
    if (duration == nullptr || !action.valid()) {
        return;
    }
    if (!program_[action].parts.empty()) {
        context_.error({file(), duration->range}, messages::kJointHasOwnTime(program_[action].name));
    }
    Step& step = action_.steps.back();
    step.origin.range.end = duration->range.end;
    std::get<steps::Perform>(step.what).duration = expressions_.code(*duration, numberType(kDuration));
}

void StepCompiler::perform(ActionId performed, std::span<const Node* const> arguments, const Node& node) {
    if (!performed.valid()) {
        return;
    }
    const Action& callee = program_[performed];
    requirePerformer(callee.performer, callee.name, node);
    steps::Perform step{performed, {}, preparesFor_};
    bool isComplete = arguments.size() < callee.parameters.size() + std::max<std::size_t>(callee.parts.size(), 1);
    const auto given = [&](std::size_t index) { return index < arguments.size() ? arguments[index] : nullptr; };
    for (std::size_t index = 0; index < callee.parameters.size(); ++index) {
        const Parameter& parameter = callee.parameters[index];
        step.arguments.push_back(given(index) != nullptr ? expressions_.code(*given(index), parameter.type)
                                                         : parameter.fallback);
        isComplete = isComplete && step.arguments.back().valid();
    }
    for (std::size_t part = 0; part < callee.parts.size(); ++part) {
        // A part that is left as nobody goes to whoever is free.
        const Type type = thingType(callee.parts[part].role);
        const Node* named = part == 0 ? nullptr : given(callee.parameters.size() + part - 1);
        Fragment unnamed = part == 0 ? expressions_.apply(primitives::self, {}, type, {.world = true}, node.range)
                                     : ExpressionCompiler::known(kNobody, type, node.range);
        step.arguments.push_back(named != nullptr ? expressions_.code(*named, type)
                                                  : expressions_.finish(std::move(unnamed)));
    }
    if (!isComplete) {
        context_.error(
            {file(), node.range},
            messages::kArgumentCount(arguments.size() < callee.parameters.size() ? usageOf(callee) : callee.name,
                                     callee.parameters.size(), arguments.size()));
    }
    emit(std::move(step), node);
}

// Outside the core library, walking and waiting go through its actions GoTo and Wait. So they show on the timeline and
// have a reason, and whatever a trait says of GoTo holds for all walking.
void StepCompiler::addWalk(const Node& node) {
    if (file() == kCoreFile && action_.name == program_[program_.core.goTo].name) {
        emit(steps::Walk{expressions_.code(node["target"], kDestinationType),
                         expressions_.code(node["reach"], numberType(kLength))},
             node);
    } else {
        perform(program_.core.goTo, std::array{&node["target"], node.find("reach")}, node);
    }
}

void StepCompiler::addWait(const Node& node) {
    perform(program_.core.wait, std::array{&node["duration"]}, node);
}

Fragment StepCompiler::awaited(const Node& node) {
    if (const Node* event = node.find("event")) {
        const auto countBefore =
            static_cast<std::uint32_t>(std::min(expressions_.scope().locals.size(), kMostLocals) - 1);
        return expressions_.builtin(
            ">", {expressions_.timesHappened(*event), ExpressionCompiler::local(countBefore, numberType())},
            node.range);
    }
    return expressions_.compileAs(node["condition"], kTruthType);
}

// The wait is an action of its own for the same reason. It is handed all of the locals, for its condition to read.
void StepCompiler::performWait(Action wait, steps::Wait until, const Node& node) {
    wait.name = program_[program_.core.wait].name;
    wait.performer = expressions_.scope().self;
    wait.localCount = expressions_.scope().locals.size();
    wait.steps.push_back({until, {file(), node.range}});
    steps::Perform step{ActionId(program_.actions.size()), {}, preparesFor_};
    for (std::uint32_t index = 0; index < wait.localCount; ++index) {
        step.arguments.push_back(expressions_.finish(ExpressionCompiler::local(index, kTruthType, node.range)));
    }
    program_.actions.push_back(std::move(wait));
    emit(std::move(step), node);
}

void StepCompiler::addWaitUntil(const Node& node) {
    const Node* event = node.find("event");
    if (event != nullptr) {
        const CodeId count = expressions_.finish(expressions_.timesHappened(*event));
        emit(steps::Let{addLocal(node, {}), count}, node);
    }
    performWait(
        {.awaits = event != nullptr ? "for " + event->text : "until " + context_.spelling(file(), node["condition"]),
         .activityKind = ActivityKind::Wait},
        {expressions_.finish(awaited(node)), expressions_.optionalCode(node.find("limit"), numberType(kDuration))},
        node);
    if (const Node* otherwise = node.find("otherwise")) {
        const std::size_t skip = emit(steps::Jump{expressions_.finish(expressions_.negated(awaited(node)))}, node);
        add(*otherwise);
        land(skip);
    }
}

void StepCompiler::addLet(const Node& node) {
    const CodeId value = expressions_.finish(expressions_.compile(node["value"]));
    emit(steps::Let{addLocal(node, {node["name"].text, program_[value].type}), value}, node);
}

void StepCompiler::addIf(const Node& node) {
    std::size_t jump = emit(steps::Jump{expressions_.code(node["condition"], kTruthType)}, node);
    add(node["steps"]);
    if (const Node* otherwise = node.find("otherwise")) {
        const std::size_t toEnd = emit(steps::Jump{}, node);
        land(jump);
        add(*otherwise);
        jump = toEnd;
    }
    land(jump);
}

void StepCompiler::addRepeat(const Node& node) {
    const Node* count = node.find("count");
    const Node* until = node.find("until");
    std::uint32_t counter = 0;
    if (count != nullptr) {
        const CodeId times = expressions_.code(*count, numberType());
        counter = addLocal(node, {});
        emit(steps::Let{counter, times}, node);
    }
    const StepIndex top = next();
    if (count != nullptr) {
        emit(steps::CountDown{counter}, node);
    } else if (until != nullptr) {
        jumpIf(*until);
    }
    add(node["steps"]);
    emit(steps::Jump{{}, top}, node);
    if (count != nullptr) {
        std::get<steps::CountDown>(action_.steps[top.index()].what).done = next();
    } else if (until != nullptr) {
        land(top.index());
    }
}

void StepCompiler::addForEach(const Node& node) {
    Fragment among = expressions_.compile(node["among"], numberType());
    if (!among.failed() && !among.type.many) {
        context_.error({file(), among.range},
                       messages::kWrongType(messages::kACollection(), describeType(program_, among.type)));
    }
    const Type element = among.type.element();
    const std::uint32_t first = addLocal(node, {});
    emit(steps::Let{first, expressions_.finish(std::move(among))}, node);
    addLocal(node, {node["name"].text, element});
    emit(steps::Let{addLocal(node, {}), expressions_.finish(ExpressionCompiler::known(0.0, numberType()))}, node);
    const StepIndex top(emit(steps::NextMember{first}, node));
    if (const Node* condition = node.find("condition")) {
        emit(steps::Jump{expressions_.code(*condition, kTruthType), top}, node);
    }
    add(node["steps"]);
    emit(steps::Jump{{}, top}, node);
    std::get<steps::NextMember>(action_.steps[top.index()].what).done = next();
}

void StepCompiler::addChoice(const Node& node) {
    steps::Choose choice{.cheapest = node.text == "cheapest"};
    const std::size_t index = emit(choice, node);
    std::vector<std::size_t> exits;
    for (const Node& option : node.items("block")) {
        const Node* condition = option.find("condition");
        const Node& body = option[choice.cheapest ? "call" : "steps"];
        choice.options.push_back({context_.spelling(file(), body),
                                  expressions_.optionalCode(option.find("weight"), numberType()),
                                  expressions_.optionalCode(condition, kTruthType),
                                  condition == nullptr ? "" : context_.spelling(file(), *condition), next()});
        choice.cheapest ? addCall(body) : add(body);
        exits.push_back(emit(steps::Jump{}, option));
    }
    for (const std::size_t exit : exits) {
        land(exit);
    }
    if (exits.empty() && program_.files[file().index()]->broken.empty()) {
        context_.error({file(), node.range}, messages::kNoOptions());
    }
    action_.steps[index].what = std::move(choice);
}

void StepCompiler::addPreparation(const Node& clause) {
    action_.preparedWhen.push_back(expressions_.code(clause["condition"], kTruthType));
    const std::size_t skip = jumpIf(clause["condition"]);
    preparesFor_ = context_.spelling(file(), clause["condition"]);
    add(clause["steps"]);
    preparesFor_.clear();
    land(skip);
}

void StepCompiler::addClaims(const Node& clause) {
    steps::Claim claim;
    for (const Node& thing : clause.items("things")) {
        claim.things.push_back(expressions_.code(thing, thingType(program_.core.thing)));
    }
    action_.keepsClaims = context_.spelling(file(), clause).ends_with("keeps hold");
    emit(std::move(claim), clause);
}

void StepCompiler::addMeeting(const Node& clause, const Action& joint, std::size_t part) {
    constexpr double kArmsLength = 1;
    // With nowhere named, two walk up to each other, and more gather round the first.
    const Node* target = clause.find("target");
    if (target == nullptr && part == 0 && joint.parts.size() > 2) {
        return;
    }
    const std::size_t other = part == 0 ? 1 : 0;
    const auto otherLocal = static_cast<std::uint32_t>(std::min(joint.parameters.size() + other, kMostLocals - 1));
    const Node* reach = clause.find("reach");
    emit(steps::Perform{program_.core.goTo,
                        {expressions_.finish(target != nullptr
                                                 ? expressions_.compileAs(*target, kDestinationType)
                                                 : ExpressionCompiler::local(
                                                       otherLocal, thingType(joint.parts[other].role), clause.range)),
                         expressions_.finish(reach != nullptr ? expressions_.compileAs(*reach, numberType(kLength))
                                                              : ExpressionCompiler::known(
                                                                    kArmsLength, numberType(kLength), clause.range))}},
         clause);
}

steps::Require StepCompiler::addRequirement(const Node& clause) {
    steps::Require requirement{expressions_.code(clause["condition"], kTruthType),
                               context_.spelling(file(), clause["condition"])};
    emit(requirement, clause);
    return requirement;
}

} // namespace troupe
