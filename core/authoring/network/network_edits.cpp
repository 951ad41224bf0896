#include "core/authoring/network/network_edits.h"

#include "core/authoring/actors/profile.h"
#include "core/authoring/network/network_block.h"
#include "core/base/enum_names.h"
#include "core/scenario/network_text.h"
#include "core/scenario/parser.h"

#include <algorithm>
#include <array>

namespace troupe::authoring {
namespace {

using namespace decision;
using Clauses = std::vector<std::string>;
/// What tells a clause from the others of its node: its form, and for a row the states that it stands for.
using ClauseKey = std::vector<std::string>;

/// The clauses of a node in the order in which new ones are written. Those of one part change together.
enum class Part : std::uint8_t { Title, About, At, Given, States, Table, Weight, Prior, Observe, Likelihood };
constexpr std::array<std::string_view, 10> kFormsOfParts{"title", "about",  "at",    "given",   "states",
                                                         "table", "weight", "prior", "observe", "likelihood"};

Part partOf(const Node& clause) {
    const auto found = std::ranges::find(kFormsOfParts, clause.text);
    if (found == kFormsOfParts.end()) {
        return clause.text == "option" ? Part::States : Part::Table;
    }
    return static_cast<Part>(found - kFormsOfParts.begin());
}

template <typename Item, typename Spell>
std::string listed(const std::vector<Item>& items, Spell spell) {
    std::string text;
    for (const Item& item : items) {
        text.append(text.empty() ? "" : ", ").append(spell(item));
    }
    return text;
}

/// A list of terms ends at a comparison, so anything looser than arithmetic needs brackets.
std::string asTerm(const std::string& expression) {
    constexpr std::array<std::string_view, 6> kArithmetic{"+", "-", "*", "/", "^", "negative"};
    const std::optional<Node> root = parseExpression(expression);
    const bool isLoose = root && root->range.begin == 0 &&
                         (root->kind == NodeKind::Query ||
                          (root->kind == NodeKind::Operation && std::ranges::count(kArithmetic, root->text) == 0));
    return isLoose ? "(" + expression + ")" : expression;
}

Clauses printWeighing(const std::string& keyword, const Weighing& weighing) {
    if (const std::optional<Feed>& feed = weighing.feed) {
        return {keyword + " from " + spellName(feed->network) + "(" + listed(feed->arguments, std::identity()) + ")." +
                spellName(feed->node)};
    }
    return weighing.empty() ? Clauses() : Clauses{keyword + " " + listed(weighing.values, asTerm)};
}

Clauses printOptions(const NetworkNode& node, const NodeNotes& notes) {
    Clauses clauses = printStates(node);
    for (std::size_t option = 0; node.type == NodeType::Decision && option < clauses.size(); ++option) {
        clauses[option].append(notes.steps[option].empty() ? "" : ": ").append(notes.steps[option]);
    }
    return clauses;
}

/// `flat` asks for one list in place of rows.
Clauses printPart(const NetworkDraft& draft, NodeId id, Part part, bool flat) {
    const NetworkNode& node = draft.network[id];
    const NodeNotes& notes = draft.notes[id.index()];
    const auto onlyIf = [](bool present, std::string clause) {
        return present ? Clauses{std::move(clause)} : Clauses();
    };
    switch (part) {
    case Part::Title: return onlyIf(!node.title.empty(), "title " + spellText(node.title));
    case Part::About: return onlyIf(!notes.about.empty(), "about " + spellText(notes.about));
    case Part::At: return onlyIf(node.position.has_value(), printPosition(node.position.value_or(Point())));
    case Part::Given: return onlyIf(!node.parents.empty(), printParents(draft.network, node));
    case Part::States: return printOptions(node, notes);
    case Part::Table:
        return flat ? Clauses{"table " + listed(node.table, spellExactly)} : printTable(draft.network, node);
    case Part::Weight: return onlyIf(node.weight != 1, "weight " + spellExactly(node.weight));
    case Part::Prior: return printWeighing("prior", notes.prior);
    case Part::Observe: return onlyIf(!notes.observe.empty(), "observe " + notes.observe);
    case Part::Likelihood: return printWeighing("likelihood", notes.likelihood);
    }
    return {};
}

std::string nodeText(const NetworkNode& node, const Clauses& clauses) {
    std::string text = std::string(nameOf(node.type)) + " " + spellName(node.name) + " {\n";
    for (const std::string& clause : clauses) {
        text.append("    ").append(clause).append("\n");
    }
    return text + "  }";
}

std::string printNewNode(const NetworkDraft& draft, NodeId node) {
    Clauses clauses;
    for (std::size_t part = 0; part < kFormsOfParts.size(); ++part) {
        std::ranges::move(printPart(draft, node, static_cast<Part>(part), false), std::back_inserter(clauses));
    }
    return nodeText(draft.network[node], clauses);
}

ClauseKey keyOf(const Node& clause) {
    ClauseKey key{clause.text};
    if (clause.text == "row") {
        std::ranges::transform(clause.items("states"), std::back_inserter(key), &Node::text);
    } else if (clause.text == "cause") {
        key.insert(key.end(), {clause["parent"].text, clause["state"].text});
    }
    return key;
}

/// Rewrites one node that the text already has.
class NodeRewrite {
public:
    NodeRewrite(const Declared& declared, const OpenedNetwork& opened, const NetworkDraft& after, NodeId node,
                TextEdits& edits)
        : before_(opened.draft),
          after_(after),
          id_(node),
          origin_(after.notes[node.index()].origin),
          syntax_(*opened.syntax[origin_.index()]),
          edits_(edits),
          block_(*declared.tree, *declared.node, syntax_, edits) {}

    void run() {
        if (was().type != is().type) {
            const auto length = static_cast<std::uint32_t>(nameOf(was().type).size());
            edits_.push_back({{syntax_.range.begin, syntax_.range.begin + length}, std::string(nameOf(is().type))});
        }
        if (was().name != is().name) {
            edits_.push_back({syntax_["name"].range, spellName(is().name)});
        }
        for (std::size_t part = 0; part < kFormsOfParts.size(); ++part) {
            rewrite(static_cast<Part>(part));
        }
        block_.finish();
    }

private:
    [[nodiscard]] const NetworkNode& was() const { return before_.network[origin_]; }
    [[nodiscard]] const NetworkNode& is() const { return after_.network[id_]; }

    void rewrite(Part part) {
        std::vector<const Node*> present;
        for (const Node& clause : syntax_.items("block")) {
            if (partOf(clause) == part) {
                present.push_back(&clause);
            }
        }
        const bool wasFlat = syntax_.clause("table") != nullptr;
        const bool flat = wasFlat && was().table.size() == is().table.size() &&
                          was().parents.size() == is().parents.size() && !is().table.empty();
        const Clauses wanted = printPart(after_, id_, part, flat);
        const bool mayStay = part != Part::Table || was().type == is().type;
        if (mayStay && wanted == printPart(before_, origin_, part, wasFlat)) {
            std::ranges::for_each(present, [this](const Node* clause) { block_.keep(*clause); });
        } else if (!wanted.empty()) {
            replace(present, wanted);
        }
    }

    void replace(const std::vector<const Node*>& present, const Clauses& wanted) {
        const SyntaxTree draft = parse({{}, "network n {\n" + nodeText(is(), wanted) + "\n}"});
        if (!draft.diagnostics.empty()) {
            throw Failure({}, draft.diagnostics.front().message);
        }
        const std::vector<Node>& clauses = draft.declarations.front().items("block").front().items("block");
        const std::vector<const Node*> matches =
            clauses.front().text == "option" ? matchOptions(present) : matchByKey(present, clauses);
        for (std::size_t index = 0; index < clauses.size(); ++index) {
            if (index < matches.size() && matches[index] != nullptr) {
                block_.amend(*matches[index], draft, clauses[index]);
            } else {
                block_.add(draft.spelling(clauses[index].range));
            }
        }
    }

    /// The order of options is their meaning, so those that stay share out the same places anew.
    [[nodiscard]] std::vector<const Node*> matchOptions(const std::vector<const Node*>& present) const {
        const std::vector<StateId>& origins = after_.notes[id_.index()].stateOrigins;
        std::vector<StateId> places = origins;
        std::ranges::sort(places);
        std::vector<const Node*> matches;
        auto place = places.begin();
        for (const StateId origin : was().type == NodeType::Decision ? origins : std::vector<StateId>()) {
            matches.push_back(origin.valid() ? present[(place++)->index()] : nullptr);
        }
        return matches;
    }

    [[nodiscard]] std::vector<const Node*> matchByKey(const std::vector<const Node*>& present,
                                                      const std::vector<Node>& clauses) const {
        std::map<ClauseKey, const Node*> unused;
        for (const Node* clause : present) {
            unused.emplace(keyOf(*clause), clause);
        }
        std::vector<const Node*> matches;
        for (const Node& clause : clauses) {
            const auto match = unused.extract(earlierKeyOf(clause));
            matches.push_back(match ? match.mapped() : nullptr);
        }
        return matches;
    }

    /// The key of the clause whose numbers this one has taken over. Empty if it is new.
    [[nodiscard]] ClauseKey earlierKeyOf(const Node& clause) const {
        ClauseKey key{clause.text};
        if (clause.text == "cause") {
            const NodeId parent = findNode(after_.network, clause["parent"].text);
            const std::string* state = earlierName(parent, clause["state"].text);
            return state == nullptr ? ClauseKey() : ClauseKey{"cause", before_.network[originOf(parent)].name, *state};
        }
        for (const NodeId parent : clause.text == "row" ? was().parents : std::vector<NodeId>()) {
            const auto now = std::ranges::find(is().parents, parent, [this](NodeId each) { return originOf(each); });
            const std::string* state =
                now == is().parents.end()
                    ? before_.network[parent].states.data()
                    : earlierName(*now, (clause.items("states").begin() + (now - is().parents.begin()))->text);
            if (state == nullptr) {
                return {};
            }
            key.push_back(*state);
        }
        return key;
    }

    [[nodiscard]] NodeId originOf(NodeId node) const { return after_.notes[node.index()].origin; }

    /// Null if the state is new.
    [[nodiscard]] const std::string* earlierName(NodeId node, const std::string& state) const {
        const StateId origin = after_.notes[node.index()].stateOrigins[findState(after_.network[node], state).index()];
        return origin.valid() ? &before_.network[originOf(node)].states[origin.index()] : nullptr;
    }

    const NetworkDraft& before_;
    const NetworkDraft& after_;
    NodeId id_;
    NodeId origin_;
    const Node& syntax_;
    TextEdits& edits_;
    BlockRewrite block_;
};

/// Spares a large network the printing of every table.
bool isUntouched(const NetworkDraft& before, const NetworkDraft& after, NodeId node) {
    const auto looksTheSame = [&](NodeId each) {
        return after.notes[each.index()].origin == each && before.network[each].name == after.network[each].name &&
               before.network[each].states == after.network[each].states;
    };
    return looksTheSame(node) && before.network[node] == after.network[node] &&
           before.notes[node.index()] == after.notes[node.index()] &&
           std::ranges::all_of(after.network[node].parents, looksTheSame);
}

void followRenames(const NetworkDraft& before, const NetworkDraft& after, NetworkDraft& user) {
    for (NodeNotes& notes : user.notes) {
        for (std::optional<Feed>* feed : {&notes.prior.feed, &notes.likelihood.feed}) {
            const NodeId fed =
                *feed && (*feed)->network == before.network.name ? findNode(before.network, (*feed)->node) : NodeId();
            const auto now = std::ranges::find(after.notes, fed, &NodeNotes::origin);
            if (fed.valid() && now != after.notes.end()) {
                (*feed)->node = (after.network.nodes.begin() + (now - after.notes.begin()))->name;
            }
        }
    }
}

void addSteps(ScriptSteps& steps, const Script& script, const Handle& network, NetworkDraft changed) {
    std::ranges::move(stepsToAdopt(script, network), std::back_inserter(steps));
    steps.emplace_back([network, changed = std::move(changed)](const Script& now) {
        return editsFor(now, *now.find(network), changed);
    });
}

ScriptSteps stepsToUse(const Declared& declared) {
    if (declared.home != Home::Shelf) {
        return {};
    }
    return {[handle = declared.handle()](const Script& now) {
        // An earlier step may have brought in the same file.
        const Declared& present = *now.find(handle);
        return present.home == Home::Shelf ? TextEdits{useLibrary(now.tree(), present.library())} : TextEdits();
    }};
}

} // namespace

TextEdits editsFor(const Script& script, const Declared& declared, const NetworkDraft& changed) {
    const OpenedNetwork opened = openNetwork(script, declared);
    TextEdits edits;
    BlockRewrite block(*declared.tree, *declared.node, *declared.node, edits);
    const Node* title = declared.node->clause("title");
    if (title != nullptr && !changed.network.title.empty() && changed.network.title != opened.draft.network.title) {
        edits.push_back({(*title)["value"].range, spellText(changed.network.title)});
    } else if (title == nullptr && !changed.network.title.empty()) {
        block.add("title " + spellText(changed.network.title));
    }
    for (const Node& clause : declared.node->items("block")) {
        const NodeId node = opened.nodeAt(clause.range.begin);
        if (node.valid() ? std::ranges::count(changed.notes, node, &NodeNotes::origin) > 0
                         : &clause != title || !changed.network.title.empty()) {
            block.keep(clause);
        }
    }
    for (std::size_t index = 0; index < changed.notes.size(); ++index) {
        if (!changed.notes[index].origin.valid()) {
            block.add(printNewNode(changed, NodeId(index)));
        } else if (!isUntouched(opened.draft, changed, NodeId(index))) {
            NodeRewrite(declared, opened, changed, NodeId(index), edits).run();
        }
    }
    block.finish();
    return joined(std::move(edits));
}

ScriptSteps stepsToAdopt(const Script& script, const Handle& network) {
    ScriptSteps steps = stepsToUse(*script.find(network));
    steps.emplace_back([network](const Script& now) { return overrideDeclaration(now, *now.find(network)); });
    return script.find(network)->home == Home::Scenario ? ScriptSteps() : steps;
}

ScriptSteps stepsFor(const Script& script, const Handle& network, NetworkDraft changed) {
    const OpenedNetwork opened = openNetwork(script, *script.find(network));
    if (opened.broken || opened.draft == changed) {
        return {};
    }
    ScriptSteps steps;
    for (const Declared* other : allNetworks(script)) {
        const bool isInReach = other->home != Home::Shelf || other->tree == script.find(network)->tree;
        if (isInReach && other->handle() != network && mentions(*other->node, network.name)) {
            const OpenedNetwork user = openNetwork(script, *other);
            NetworkDraft following = user.draft;
            followRenames(opened.draft, changed, following);
            if (!user.broken && following != user.draft) {
                addSteps(steps, script, other->handle(), std::move(following));
            }
        }
    }
    addSteps(steps, script, network, std::move(changed));
    return steps;
}

ScriptSteps stepsToDuplicate(const Script& script, const Handle& network, const std::string& name) {
    const Declared& declared = *script.find(network);
    const TextRange rest{(*declared.node)["name"].range.end, declared.node->range.end};
    const std::string text = network.keyword + " " + spellName(name) + std::string(declared.tree->spelling(rest));
    ScriptSteps steps = stepsToUse(declared);
    steps.emplace_back([text](const Script& now) {
        std::string plain = text;
        std::erase(plain, '\r');
        return TextEdits{appendDeclaration(now.tree(), kNetworkKeyword, plain)};
    });
    return steps;
}

} // namespace troupe::authoring
