#pragma once

#include "core/program/program.h"
#include "core/program/world_view.h"

namespace troupe {

/// Thrown when an expression cannot be worked out. It fails one action, and the run goes on.
struct Fault {
    Message message;
    Origin origin;
};

/// Works out compiled expressions for one actor. It changes nothing but the random stream, and never allocates.
class Evaluator {
public:
    /// A query over 100,000 people fits many times over; one nested in another is stopped within a second.
    static constexpr std::int64_t kMostOperations = 20'000'000;
    static constexpr int kDeepestCall = 100;

    /// Without a view, reading the world is a fault.
    Evaluator(const Program& program, const WorldView* view, RandomStream& random, ThingId self);

    /// Lets lists and areas be made, which only the compiler may do.
    void buildInto(Constants& constants) { constants_ = &constants; }
    /// While an actor's starting values are drawn, its own metrics come from here instead of the view.
    void readOwnMetricsFrom(const FunctionRef<Value(std::uint32_t)>& source) { ownMetrics_ = &source; }
    /// The values of the signal graph that the expressions belong to.
    void readWiresFrom(std::span<const Value> wires) { wires_ = wires; }

    Value evaluate(CodeId code, std::span<const Value> locals = {});
    Value evaluate(const Code& code, std::span<const Value> locals = {});
    /// True if there is no condition.
    bool holds(CodeId condition, std::span<const Value> locals = {});
    double number(CodeId code, std::span<const Value> locals = {});

    /// The thing that the code gives; a fault if that is nobody.
    ThingId somebody(CodeId code, std::span<const Value> locals);

    /// Visits the items of a list, the members of a set, or a single thing, until `visit` returns false. Things that
    /// are not on stage are left out.
    void forEachIn(const Value& collection, FunctionRef<bool(const Value&)> visit);
    bool isIn(const Value& item, const Value& collection);
    /// Visits all that `any` or `nearest` could pick, if the code is such a query, and otherwise its one value.
    void forEachOption(CodeId code, FunctionRef<void(const Value&)> visit);

    // For primitives.
    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] const WorldView& view() const;
    [[nodiscard]] RandomStream& random() const { return random_; }
    [[nodiscard]] ThingId self() const { return self_; }
    [[nodiscard]] Constants& constants() const { return *constants_; }
    [[nodiscard]] std::span<const Value> wires() const { return wires_; }
    [[noreturn]] void fault(Message message) const;
    /// Someone who has left equals `nobody`.
    [[nodiscard]] bool equal(const Value& left, const Value& right) const;
    /// The thing that the value holds; a fault if that is nobody.
    [[nodiscard]] ThingId somebody(const Value& value) const;
    /// Of a point or a thing.
    [[nodiscard]] Position positionOf(const Value& value) const;
    /// Between points and things, measured to the nearest part of a place and the middle of anything else.
    [[nodiscard]] Metres distanceBetween(const Value& from, const Value& to) const;

private:
    Value run(const Code& code, Locals& locals);
    Value call(const Code& code, std::span<const Value> arguments);
    Value readMetric(const Value& owner, std::uint32_t slot);
    Value derive(const Value& owner, std::uint32_t slot);
    Value answer(const Query& query, Locals& locals);
    void forEachMatch(const Query& query, Locals& locals, FunctionRef<bool(const Value&)> visit);
    Value pick(const Query& query, Locals& locals);
    bool belongs(ThingId thing, const Set& set);
    void spend(std::size_t operations);

    const Program& program_;
    const WorldView* view_;
    RandomStream& random_;
    ThingId self_;
    Constants* constants_ = nullptr;
    const FunctionRef<Value(std::uint32_t)>* ownMetrics_ = nullptr;
    std::span<const Value> wires_;
    Origin origin_;
    std::int64_t operationsLeft_ = kMostOperations;
    int depth_ = 0;
};

} // namespace troupe
