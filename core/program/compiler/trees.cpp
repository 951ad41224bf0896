#include "core/program/compiler/constant_reader.h"
#include "core/program/compiler/declarations.h"
#include "core/program/compiler/diagram_messages.h"
#include "core/program/compiler/diagrams.h"
#include "core/program/limit_messages.h"
#include "core/program/limits.h"

#include <algorithm>

namespace troupe {
namespace {

/// Subtrees are written out wherever they are used, so a few that each use the next twice would fill the memory.
constexpr std::size_t kMostNodes = 1000;

NodeRole roleOfNode(const Node& node) {
    static const std::map<std::string_view, NodeRole> kRoles{
        {"selector", NodeRole::Selector}, {"random", NodeRole::Random}, {"parallel", NodeRole::Parallel},
        {"do", NodeRole::Steps},          {"check", NodeRole::Check},   {"wait until", NodeRole::WaitUntil},
        {"wait", NodeRole::Wait}};
    const auto found = kRoles.find(node.text);
    return found == kRoles.end() ? NodeRole::Sequence : found->second;
}

/// Where a node stands.
struct Surroundings {
    Scope scope;
    NodeIndex parent;
    /// The identity of the subtree node that it is within, if any.
    std::string within;
    /// It is not in the first branch of some parallel, and so has no body to use.
    bool isAlongside = false;
};

class TreeReader {
public:
    TreeReader(Context& context, const Declaration& declaration)
        : context_(context),
          declaration_(declaration),
          tree_(context.diagrams->all[declaration.index]),
          open_{&declaration} {
        for (const Diagram& other : context.diagrams->all) {
            nodesElsewhere_ += other.nodes.size();
        }
    }

    void read(RoleId role) {
        tree_.runsOnce = declaration_.node->clause("once") != nullptr;
        const DiagramPart whole = wholeDiagram(*declaration_.node);
        tree_.nodes.push_back({.role = NodeRole::Sequence,
                               .key = whole.key,
                               .identity = whole.key,
                               .caption = tree_.name,
                               .origin = declaration_.origin()});
        addChildren(whole, {{declaration_.file, role}, kRootNode});
    }

private:
    void addChildren(const DiagramPart& owner, Surroundings surroundings) {
        const std::vector<DiagramPart> parts = partsOf(owner);
        const FileId file = surroundings.scope.file;
        if (parts.empty() && !context_.doubtfulNames.contains(open_.back()->name)) {
            context_.warn({file, owner.node->range}, messages::kBranchIsEmpty());
        }
        const NodeRole role = roleOfNode(*owner.node);
        bool followsEndless = false;
        for (const DiagramPart& part : parts) {
            if (tree_.nodes.size() >= kMostNodes) {
                context_.error(declaration_.origin(), messages::kTreeTooLarge(kMostNodes));
                return;
            }
            if (nodesElsewhere_ + tree_.nodes.size() >= kMostDiagramNodes) {
                context_.error(declaration_.origin(), messages::kTooManyDiagramNodes(kMostDiagramNodes));
                return;
            }
            if (followsEndless) {
                context_.warn({file, part.node->range}, messages::kNodeNeverReached());
            }
            if (const Node* weight = part.node->clause("weight"); weight != nullptr && role != NodeRole::Random) {
                context_.warn({file, weight->range}, messages::kWeightNeedsRandom());
            }
            const Decorators& added = tree_[add(part, surroundings)].decorators;
            followsEndless = role == NodeRole::Sequence && added.repetition == Repetition::Forever &&
                             !added.limit.valid() && !added.whileGuard.code.valid();
            surroundings.isAlongside = surroundings.isAlongside || role == NodeRole::Parallel;
        }
    }

    NodeIndex add(const DiagramPart& part, Surroundings surroundings) {
        const Node& written = *part.node;
        const Scope& scope = surroundings.scope;
        DiagramNode node = readDiagramNode(context_, scope, part);
        node.role = roleOfNode(written);
        node.identity.insert(0, surroundings.within);
        node.parent = surroundings.parent;
        node.decorators = readDecorators(scope, written);
        node.isRace = written.clause("race") != nullptr;
        if (!isComposite(written)) {
            readLeaf(surroundings, written, node);
        }
        node.caption = node.caption.empty() ? written.text : node.caption;
        for (const auto& [deed, clause] : {std::pair(node.entering, written.clause("entering")),
                                           {node.body, &written},
                                           {node.leaving, written.clause("leaving")}}) {
            if (deed.needsBody && surroundings.isAlongside) {
                context_.error({scope.file, clause->range}, messages::kOneBody());
            }
        }

        const NodeIndex index(tree_.nodes.size());
        tree_.nodes[node.parent.index()].children.push_back(index);
        tree_.nodes.push_back(std::move(node));
        surroundings.parent = index;
        if (isComposite(written)) {
            addChildren(part, std::move(surroundings));
        } else if (const Node* subtree = written.find("tree")) {
            addSubtree(*subtree, std::move(surroundings));
        }
        return index;
    }

    void readLeaf(const Surroundings& surroundings, const Node& written, DiagramNode& node) {
        const Scope& scope = surroundings.scope;
        const Node& subject = written.children.front();
        node.content.append(context_.program.spelling({scope.file, subject.range}));
        if (node.caption.empty()) {
            const bool speaksForItself = node.role == NodeRole::Steps || node.role == NodeRole::Sequence;
            node.caption = (speaksForItself ? "" : written.text + " ") + context_.spelling(scope.file, subject);
        }
        const bool waits = node.role == NodeRole::Wait || node.role == NodeRole::WaitUntil;
        if (waits && !surroundings.isAlongside) {
            // With a body to hold still, it is the step that is written the same way.
            node.role = NodeRole::Steps;
            Node step = written;
            step.range.end = subject.range.end;
            node.body = {defineSteps(context_, scope, step), true};
            return;
        }
        node.body = readDeed(context_, scope, &written);
        node.condition = readGuard(context_, scope, &written);
        node.duration =
            ExpressionCompiler(context_, scope).optionalCode(written.find("duration"), numberType(kDuration));
    }

    Decorators readDecorators(const Scope& scope, const Node& written) {
        ExpressionCompiler expressions(context_, scope);
        Decorators decorators{.cooldown = expressions.optionalCode(valueOf(written, "cooldown"), numberType(kDuration)),
                              .when = readGuard(context_, scope, written.clause("when")),
                              .whileGuard = readGuard(context_, scope, written.clause("while")),
                              .alwaysSucceeds = written.clause("succeeds") != nullptr,
                              .inverted = written.clause("inverted") != nullptr,
                              .limit = expressions.optionalCode(valueOf(written, "limit"), numberType(kDuration)),
                              .weight = expressions.optionalCode(valueOf(written, "weight"), numberType())};
        if (const Node* repeats = written.clause("repeats")) {
            decorators.count = expressions.optionalCode(repeats->find("count"), numberType());
            decorators.repetition = repetitionOf(scope.file, *repeats);
        }
        return decorators;
    }

    Repetition repetitionOf(FileId file, const Node& clause) {
        const Node* outcome = clause.find("outcome");
        if (outcome == nullptr) {
            return clause.find("count") == nullptr ? Repetition::Forever : Repetition::Counted;
        }
        if (const std::vector<std::string> words{"succeeds", "fails"}; std::ranges::count(words, outcome->text) == 0) {
            context_.error(
                {file, outcome->range},
                withSuggestion(messages::kUnknownChoice(outcome->text, listOf(words)), outcome->text, words));
        }
        return outcome->text == "fails" ? Repetition::UntilFailure : Repetition::UntilSuccess;
    }

    void addSubtree(const Node& name, Surroundings surroundings) {
        const Program& program = context_.program;
        const Origin origin{surroundings.scope.file, name.range};
        const Declaration* subtree =
            context_.lookUp(NameSpace::Diagrams, origin.file, name, kTreeKeyword, messages::kUnknownTree);
        if (subtree == nullptr) {
            return;
        }
        if (const auto first = std::ranges::find(open_, subtree); first != open_.end()) {
            std::vector<std::string> names;
            std::ranges::transform(first, open_.end(), std::back_inserter(names), &Declaration::name);
            context_.error(origin, messages::kSubtreeCycle(listOf(names)));
            return;
        }
        if (open_.size() > kDeepestInclusion) {
            context_.error(origin, messages::kSubtreesTooDeep(kDeepestInclusion));
            return;
        }
        const RoleId self = surroundings.scope.self;
        if (const RoleId wanted = followerRole(context_, *subtree); wanted.valid() && !program.isA(self, wanted)) {
            context_.error(origin,
                           messages::kSubtreeIsForOthers(subtree->name, program[wanted].name, program[self].name));
            return;
        }
        surroundings.scope.file = subtree->file;
        surroundings.within = tree_[surroundings.parent].identity + "\n";
        open_.push_back(subtree);
        addChildren(wholeDiagram(*subtree->node), std::move(surroundings));
        open_.pop_back();
    }

    Context& context_;
    const Declaration& declaration_;
    Diagram& tree_;
    /// This tree, and the subtrees that are being written out within it.
    std::vector<const Declaration*> open_;
    std::size_t nodesElsewhere_ = 0;
};

} // namespace

void defineTree(Context& context, Declaration& declaration) {
    if (const RoleId role = readDiagramHeading(context, declaration); role.valid()) {
        TreeReader(context, declaration).read(role);
    }
}

} // namespace troupe
