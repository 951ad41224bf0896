#include "core/program/recursion.h"

#include "core/program/evaluator.h"
#include "core/program/speech_messages.h"

#include <deque>
#include <unordered_map>
#include <utility>

// A rule is not worked out within itself. Each case that it asks about is put in a table as false, and is worked out in
// its turn; when one turns out true, those that asked about it are worked out again. So circles in the facts, and a
// rule that begins with itself, both come to an end.

namespace troupe::primitives {
namespace {

constexpr std::size_t kMostCases = 100'000;

/// The rule's arguments, and then the index of its condition.
using Case = std::vector<Value>;

struct CaseHash {
    std::size_t operator()(const Case& values) const {
        Key key{};
        for (const Value& value : values) {
            const auto* thing = std::get_if<ThingId>(&value);
            const auto* number = std::get_if<double>(&value);
            key = subkey(key, thing != nullptr ? thing->slot : number != nullptr ? std::hash<double>()(*number) : 0);
        }
        return static_cast<std::size_t>(key);
    }
};

class CaseTable;
/// A primitive has no state of its own, and the evaluator calls this one again before it has returned.
thread_local CaseTable* innermostTable = nullptr;

class CaseTable {
public:
    CaseTable(Evaluator& evaluator, const Value& circle)
        : evaluator_(evaluator),
          self_(evaluator.self()),
          circle_(circle),
          outer_(std::exchange(innermostTable, this)) {}
    CaseTable(const CaseTable&) = delete;
    ~CaseTable() { innermostTable = outer_; }

    /// The one that is being filled in for these rules, or null.
    static CaseTable* underWay(const Evaluator& evaluator, const Value& circle) {
        CaseTable* table = innermostTable;
        while (table != nullptr &&
               (&table->evaluator_ != &evaluator || table->self_ != evaluator.self() || table->circle_ != circle)) {
            table = table->outer_;
        }
        return table;
    }

    bool solve(Arguments asked) {
        const Entry& goal = enter(asked);
        for (; !goal.second.holds && !open_.empty(); open_.pop_front()) {
            current_ = open_.front();
            auto& [values, standing] = *current_;
            standing.isOpen = false;
            const CodeId condition(static_cast<std::size_t>(std::get<double>(values.back())));
            if (!standing.holds && evaluator_.holds(condition, std::span(values).first(values.size() - 1))) {
                standing.holds = true;
                for (Entry* asker : standing.askers) {
                    reopen(*asker);
                }
            }
        }
        return goal.second.holds;
    }

    bool holdsSoFar(Arguments asked) {
        Standing& standing = enter(asked).second;
        if (!standing.holds) {
            standing.askers.push_back(current_);
        }
        return standing.holds;
    }

private:
    struct Standing;
    using Entry = std::pair<const Case, Standing>;

    struct Standing {
        bool holds = false;
        bool isOpen = false;
        std::vector<Entry*> askers;
    };

    Entry& enter(Arguments asked) {
        const auto [entry, isNew] = cases_.try_emplace(Case(asked.begin(), asked.end()));
        if (cases_.size() > kMostCases) {
            evaluator_.fault(messages::kRuleRunsOn(kMostCases));
        }
        if (isNew) {
            reopen(*entry);
        }
        return *entry;
    }

    void reopen(Entry& entry) {
        if (!std::exchange(entry.second.isOpen, true)) {
            open_.push_back(&entry);
        }
    }

    Evaluator& evaluator_;
    ThingId self_;
    Value circle_;
    CaseTable* outer_;
    std::unordered_map<Case, Standing, CaseHash> cases_;
    std::deque<Entry*> open_;
    Entry* current_ = nullptr;
};

} // namespace

Value ruleHolds(Evaluator& evaluator, Arguments arguments) {
    const Arguments asked = arguments.first(arguments.size() - 1);
    if (CaseTable* table = CaseTable::underWay(evaluator, arguments.back())) {
        return table->holdsSoFar(asked);
    }
    return CaseTable(evaluator, arguments.back()).solve(asked);
}

} // namespace troupe::primitives
