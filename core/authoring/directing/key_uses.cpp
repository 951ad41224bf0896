#include "core/authoring/directing/key_uses.h"

#include "core/authoring/actors/profile.h"
#include "core/take/key_holds.h"

#include <algorithm>
#include <set>
#include <utility>

namespace troupe::authoring {
namespace {

/// Finds the keys that are named to `key_down`, or to a function that leads to it.
class KeyFinder {
public:
    explicit KeyFinder(const Script& script) : script_(script) {}

    /// Leaves out those that it has found before.
    std::vector<std::string> keysIn(const Node& node) {
        search(node);
        return std::exchange(found_, {});
    }

private:
    /// Returns whether the node reads the keyboard at all.
    bool search(const Node& node) {
        const bool asks = node.kind == NodeKind::Call && readsKeys(node.children.front().text);
        bool reads = asks;
        for (const Node& child : node.children) {
            if (asks && child.kind == NodeKind::Text && isKeyName(child.text) && listed_.insert(child.text).second) {
                found_.push_back(child.text);
            }
            reads = search(child) || reads;
        }
        return reads;
    }

    bool readsKeys(const std::string& name) {
        const Declared* function = script_.find({"function", name});
        if (function != nullptr && searched_.insert(name).second && search(*function->node)) {
            readers_.insert(name);
        }
        return readers_.contains(name);
    }

    const Script& script_;
    std::set<std::string> listed_;
    std::vector<std::string> found_;
    std::set<std::string> searched_;
    std::set<std::string> readers_{"key_down"};
};

bool alwaysRuns(const Script& script, const Declared& motor, const Declared& subject) {
    const Node* who = motor.node->find("who");
    return who != nullptr && (script.takesIn(who->text, subject) || traitOf(script, subject, who->text).held());
}

} // namespace

std::vector<KeyUse> keyUsesOf(const Script& script, const Declared& subject,
                              const std::vector<std::string>& runningMotors) {
    KeyFinder finder(script);
    std::vector<KeyUse> uses;
    for (const Declared* motor : script.all({"motor"})) {
        if (alwaysRuns(script, *motor, subject) || std::ranges::count(runningMotors, motor->name()) > 0) {
            uses.push_back({motor->name(), motor->about(), finder.keysIn(*motor->node)});
        }
    }
    for (const Declared* holder : script.lineage(subject)) {
        for (const Node& clause : holder->node->items("block")) {
            const Node* name = clause.find("name");
            uses.push_back({name != nullptr ? name->text : holder->name(), {}, finder.keysIn(clause)});
        }
    }
    std::erase_if(uses, [](const KeyUse& use) { return use.keys.empty(); });
    return uses;
}

} // namespace troupe::authoring
