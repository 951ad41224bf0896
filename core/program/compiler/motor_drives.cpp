// The clauses by which a motor drives a body.
#include "core/base/spelling.h"
#include "core/program/compiler/motors.h"
#include "core/program/compiler/signal_messages.h"
#include "core/program/wiring.h"

#include <algorithm>

namespace troupe {
namespace {

constexpr Dimension kAcceleration{.length = 1, .time = -2};
constexpr Dimension kTurningRate{.time = -1, .angle = 1};

struct Spelling {
    std::string_view words;
    BodyPart first;
    std::optional<BodyPart> second;
};

using enum BodyPart;

constexpr auto kEnds = std::to_array<Spelling>({
    {"left hand", LeftHand},
    {"right hand", RightHand},
    {"both hands", LeftHand, RightHand},
    {"left foot", LeftFoot},
    {"right foot", RightFoot},
    {"both feet", LeftFoot, RightFoot},
});

constexpr auto kOthersPushed = std::to_array<Spelling>({
    {"left elbow", LeftElbow},
    {"right elbow", RightElbow},
    {"both elbows", LeftElbow, RightElbow},
    {"left knee", LeftKnee},
    {"right knee", RightKnee},
    {"both knees", LeftKnee, RightKnee},
    {"shoulders", Chest},
    {"hips", Pelvis},
});

struct BearingRow {
    std::string_view form;
    drives::Bearing bearing;
    Dimension dimension;
};

constexpr auto kBearings = std::to_array<BearingRow>({
    {"crouches", drives::Bearing::Crouch, kLength},
    {"stretches", drives::Bearing::Stretch, kLength},
    {"leans", drives::Bearing::Lean, kAngle},
    {"tilts", drives::Bearing::Tilt, kAngle},
    {"twists", drives::Bearing::Twist, kAngle},
    {"jumps", drives::Bearing::Jump, kSpeed},
    {"limp", drives::Bearing::Limp, {}},
    {"turns", drives::Bearing::Turn, kTurningRate},
});

Effector effectorOf(BodyPart part) {
    switch (part) {
    case LeftHand:
    case LeftElbow: return Effector::LeftArm;
    case RightHand:
    case RightElbow: return Effector::RightArm;
    case LeftFoot:
    case LeftKnee: return Effector::LeftLeg;
    case RightFoot:
    case RightKnee: return Effector::RightLeg;
    default: return Effector::Posture;
    }
}

class DriveReader {
public:
    DriveReader(Context& context, ExpressionCompiler& expressions, const Node& clause, Motor& motor)
        : context_(context), expressions_(expressions), clause_(clause), motor_(motor) {}

    void read() {
        if (clause_.text == "moves") {
            readMove();
        } else if (clause_.text == "pushes") {
            readPush();
        } else if (clause_.text == "go") {
            readGo();
        } else if (clause_.text == "looks") {
            add({Effector::Gaze, drives::Gaze{spot("target"), number("up", kLength)}});
        } else if (clause_.text == "faces") {
            add({Effector::Turning, drives::Face{spot("target")}});
        } else if (const auto* row = std::ranges::find(kBearings, clause_.text, &BearingRow::form);
                   row != kBearings.end()) {
            add({row->bearing == drives::Bearing::Turn ? Effector::Turning : Effector::Posture,
                 drives::Bear{row->bearing, number("value", row->dimension)}});
        }
    }

private:
    void add(const MotorDrive& drive) {
        motor_.drives.push_back(drive);
        motor_.bids[static_cast<std::size_t>(drive.effector)] = true;
    }

    void fail(TextRange range, Message message) {
        context_.error({expressions_.scope().file, range}, std::move(message));
    }

    CodeId number(std::string_view slot, Dimension dimension) {
        return expressions_.optionalCode(clause_.find(slot), numberType(dimension));
    }

    /// A thing stays a thing, so that the run can aim at its body and not at the ground under it.
    CodeId spot(std::string_view slot) {
        const Node* node = clause_.find(slot);
        if (node == nullptr) {
            return {};
        }
        Fragment value = expressions_.compile(*node, thingType(context_.program.core.thing));
        return expressions_.finish(value.type.is(TypeKind::Thing) ? std::move(value)
                                                                  : expressions_.convert(std::move(value), kPointType));
    }

    OwnOffset offset(Dimension dimension) {
        return {number("ahead", dimension), number("out", dimension), number("up", dimension)};
    }

    /// The one or two parts that the words in these slots spell. None after an error.
    std::vector<BodyPart> partsIn(std::string_view sideSlot, std::string_view partSlot,
                                  const std::vector<Spelling>& spellings) {
        const Node* side = clause_.find(sideSlot);
        const Node& part = clause_[partSlot];
        const std::string words = side == nullptr ? part.text : side->text + " " + part.text;
        if (const auto found = std::ranges::find(spellings, words, &Spelling::words); found != spellings.end()) {
            return found->second ? std::vector{found->first, *found->second} : std::vector{found->first};
        }
        std::vector<std::string> known;
        std::ranges::transform(spellings, std::back_inserter(known),
                               [](const Spelling& each) { return std::string(each.words); });
        fail({(side == nullptr ? part : *side).range.begin, part.range.end},
             withSuggestion(messages::kUnknownBodyPart(words, listOf(known)), words, known));
        return {};
    }

    std::optional<BodyPart> partAimedAt() {
        std::vector<Spelling> spellings;
        spellings.reserve(kBodyParts);
        for (std::size_t index = 0; index < kBodyParts; ++index) {
            spellings.push_back({nameOf(static_cast<BodyPart>(index)), static_cast<BodyPart>(index)});
        }
        const std::vector<BodyPart> parts = partsIn("partSide", "part", spellings);
        return parts.empty() ? std::nullopt : std::optional(parts.front());
    }

    void readMove() {
        drives::Move move{
            .offset = offset(kLength),
            .effort = number("effort", {}),
            .holdsOn = context_.program.spelling({expressions_.scope().file, clause_.range}).ends_with("holds on")};
        if (clause_.find("part") != nullptr) {
            move.where = expressions_.code(clause_["who"], thingType(context_.program.core.person));
            move.part = partAimedAt();
        } else {
            move.where = spot("target");
        }
        if (move.holdsOn && (!move.where.valid() || context_.program[move.where].type == kPointType)) {
            fail(clause_.range, messages::kHoldsNothing());
        }
        for (const BodyPart end : partsIn("side", "limb", {kEnds.begin(), kEnds.end()})) {
            const auto movesIt = [&](const MotorDrive& each) {
                return each.effector == effectorOf(end) && std::holds_alternative<drives::Move>(each.what);
            };
            if (std::ranges::any_of(motor_.drives, movesIt)) {
                fail(clause_.range, messages::kDrivenTwice(nameOf(end)));
            }
            move.end = end;
            add({effectorOf(end), move});
        }
    }

    void readPush() {
        std::vector<Spelling> spellings(kEnds.begin(), kEnds.end());
        spellings.insert(spellings.end(), kOthersPushed.begin(), kOthersPushed.end());
        const OwnOffset acceleration = offset(kAcceleration);
        for (const BodyPart part : partsIn("side", "limb", spellings)) {
            add({effectorOf(part), drives::Push{part, acceleration}});
        }
    }

    void readGo() {
        using enum drives::Course;
        drives::Go go{
            clause_.find("speed") == nullptr ? Still : Ahead, {}, number("speed", kSpeed), number("reach", kLength)};
        for (const auto& [slot, course] : {std::pair{"towards", Towards}, {"away", Away}, {"approached", Approach}}) {
            if (clause_.find(slot) != nullptr) {
                go.course = course;
                go.target = spot(slot);
            }
        }
        add({Effector::Locomotion, go});
    }

    Context& context_;
    ExpressionCompiler& expressions_;
    const Node& clause_;
    Motor& motor_;
};

} // namespace

void readDrive(Context& context, ExpressionCompiler& expressions, const Node& clause, Motor& motor) {
    DriveReader(context, expressions, clause, motor).read();
}

} // namespace troupe
