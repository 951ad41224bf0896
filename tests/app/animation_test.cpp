#include "core/body/posing/skeleton_pose.h"
#include "core/exchange/animation/curve.h"
#include "core/models/gltf_document.h"
#include "core/scenery/filming.h"
#include "tests/app/command_test.h"

#include <map>

namespace troupe {
namespace {

using testing::HasSubstr;

constexpr const char* kSquare = R"(scenario "Square" { lasts 8 s }
use library.people
ground Floor { area rectangle((-10, -10), (10, 10)) }
wall Fence { along [(-10, 5), (10, 5)] }
door Gate { from (-1, 5) to (1, 5) }
role Box: Prop { portable }
prop Parcel: Box at (3, 1)
action Flop by Person { body faint  takes 3 s }
action Ring by Person { body phone  takes 2 s }
actor Ann: Person at (0, 0) { outfit = "dress"  routine { PickUp(Parcel) then walk to (-3, -2) then walk to (-3, 3) } }
actor Bo: Person at (-5, -5) { height = 1.2 m  enters at 1 s  routine { walk to (-4, -6) then Ring then leave } }
actor "Cy <b>\"ö\"</b>": Person at (6, -6) { routine { wait 1 s then Flop then walk to (7, -8) } }
cue Shut { at 3 s  effect Gate.open = false }
camera Chase { at (8, -8) height 3 m  looks at (0, 0) height 1 m  follows Ann }
)";
const std::string kCy = "Cy <b>\"ö\"</b>";

/// From the axes of the files.
Point3 onStage(Point3 point) {
    return {point.x, -point.z, point.y};
}

struct Frame {
    Point3 position;
    Rotation turn;
    Point3 scale{1, 1, 1};

    [[nodiscard]] Point3 operator*(Point3 point) const {
        return position + turn * Point3{point.x * scale.x, point.y * scale.y, point.z * scale.z};
    }
};

/// Plays a file as the format says a viewer should.
class GltfPlayer {
public:
    explicit GltfPlayer(const std::string& file) : document_(file, readFile(file), std::nullopt) {}

    [[nodiscard]] const tinygltf::Model& content() const { return document_.content(); }

    [[nodiscard]] int find(const std::string& name) const {
        const auto found = std::ranges::find(content().nodes, name, &tinygltf::Node::name);
        return found == content().nodes.end() ? -1 : static_cast<int>(found - content().nodes.begin());
    }

    [[nodiscard]] const tinygltf::Node& node(int index) const { return content().nodes.at(index); }

    [[nodiscard]] Frame frameOf(int index, double time) const {
        const auto place = valueOf(index, "translation", node(index).translation, {0, 0, 0}, time);
        const auto turn = valueOf(index, "rotation", node(index).rotation, {0, 0, 0, 1}, time);
        const auto scale = valueOf(index, "scale", node(index).scale, {1, 1, 1}, time);
        const Frame own{
            {place[0], place[1], place[2]}, {turn[0], turn[1], turn[2], turn[3]}, {scale[0], scale[1], scale[2]}};
        for (int parent = 0; parent < std::ssize(content().nodes); ++parent) {
            if (std::ranges::count(node(parent).children, index) > 0) {
                const Frame outer = frameOf(parent, time);
                return {outer * own.position, outer.turn * own.turn, own.scale * outer.scale.x};
            }
        }
        return own;
    }

    [[nodiscard]] Point3 whereIs(const std::string& name, double time) const {
        return onStage(frameOf(find(name), time).position);
    }

    [[nodiscard]] bool shows(const std::string& name, double time) const {
        return frameOf(find(name), time).scale.x > 0;
    }

    /// The vertices of a skinned mesh, on the stage.
    [[nodiscard]] std::vector<Point3> skinOf(const std::string& name, double time) const {
        const tinygltf::Skin& skin = content().skins.at(node(find(name)).skin);
        const std::vector<double> binds = document_.numbers(skin.inverseBindMatrices, 16);
        std::vector<Frame> frames(skin.joints.size());
        std::ranges::transform(skin.joints, frames.begin(), [&](int joint) { return frameOf(joint, time); });
        std::vector<Point3> points;
        for (const tinygltf::Primitive& primitive : content().meshes.at(node(find(name)).mesh).primitives) {
            const std::vector<double> places = document_.numbers(primitive.attributes.at("POSITION"), 3);
            const std::vector<double> joints = document_.numbers(primitive.attributes.at("JOINTS_0"), 1);
            for (std::size_t vertex = 0; vertex < joints.size(); ++vertex) {
                const auto joint = static_cast<std::size_t>(joints[vertex]);
                const Point3 rest{places[3 * vertex], places[3 * vertex + 1], places[3 * vertex + 2]};
                const Point3 shift{binds[16 * joint + 12], binds[16 * joint + 13], binds[16 * joint + 14]};
                points.push_back(onStage(frames[joint] * (rest + shift)));
            }
        }
        return points;
    }

private:
    std::vector<double> valueOf(int index, const std::string& path, const std::vector<double>& rest,
                                std::vector<double> value, double time) const {
        const tinygltf::Animation& animation = content().animations.at(0);
        const auto channel = std::ranges::find_if(animation.channels, [&](const tinygltf::AnimationChannel& each) {
            return each.target_node == index && each.target_path == path;
        });
        if (channel == animation.channels.end()) {
            return rest.empty() ? value : rest;
        }
        const tinygltf::AnimationSampler& sampler = animation.samplers.at(channel->sampler);
        const std::vector<double> times = document_.numbers(sampler.input, 1);
        const std::vector<double> values = document_.numbers(sampler.output, value.size());
        const auto passed = static_cast<std::size_t>(std::ranges::upper_bound(times, time + 1e-5) - times.begin());
        const std::size_t key = std::max<std::size_t>(passed, 1) - 1;
        const std::size_t next = std::min(passed, times.size() - 1);
        const bool holds = next == key || sampler.interpolation == "STEP";
        for (std::size_t part = 0; part < value.size(); ++part) {
            value[part] = mixed(values[key * value.size() + part], values[next * value.size() + part],
                                holds ? 0 : (time - times[key]) / (times[next] - times[key]));
        }
        return value;
    }

    GltfDocument document_;
};

/// A BVH file, read as its own text says.
class BvhPlayer {
public:
    explicit BvhPlayer(const std::string& file) {
        std::istringstream text(readFile(file));
        std::vector<std::size_t> open;
        for (std::string word; text >> word && word != "Time:";) {
            if (word == "ROOT" || word == "JOINT" || word == "End") {
                Joint& joint = joints_.emplace_back(Joint{.parent = open.empty() ? 0 : open.back()});
                text >> joint.name >> word >> word >> joint.offset.x >> joint.offset.y >> joint.offset.z;
                open.push_back(joints_.size() - 1);
            } else if (word == "}") {
                open.pop_back();
            } else if (word.ends_with("position") || word.ends_with("rotation")) {
                joints_.back().channels.push_back(word);
                ++width;
            } else if (word == "Frames:") {
                text >> frames;
            }
        }
        text >> frameTime;
        numbers.assign(std::istream_iterator<double>(text), {});
    }

    /// In metres on the stage. The end of a joint has its name and a plus.
    [[nodiscard]] std::map<std::string, Point3> jointsAt(std::size_t frame) const {
        std::map<std::string, Point3> points;
        std::vector<Frame> placed;
        std::size_t next = frame * width;
        for (const Joint& joint : joints_) {
            Frame own{joint.offset};
            for (const std::string& channel : joint.channels) {
                const Point3 axis{channel[0] == 'X' ? 1.0 : 0, channel[0] == 'Y' ? 1.0 : 0,
                                  channel[0] == 'Z' ? 1.0 : 0};
                const double number = numbers.at(next++);
                const bool turns = channel.ends_with("rotation");
                own.turn = own.turn * Rotation::about(axis, turns ? fromDegrees(number).value : 0);
                own.position = own.position + axis * (turns ? 0 : number);
            }
            const Frame outer = placed.empty() ? Frame() : placed[joint.parent];
            placed.push_back({outer * own.position, outer.turn * own.turn});
            points[joint.channels.empty() ? joints_[joint.parent].name + "+" : joint.name] =
                onStage(placed.back().position) * 0.01;
        }
        return points;
    }

    std::size_t frames = 0;
    std::size_t width = 0;
    double frameTime = 0;
    std::vector<double> numbers;

private:
    struct Joint {
        std::string name;
        std::size_t parent = 0;
        Point3 offset;
        std::vector<std::string> channels;
    };

    std::vector<Joint> joints_;
};

const std::map<std::string, BodyPart> kJoints{{"Hips", BodyPart::Pelvis},
                                              {"Neck", BodyPart::Chest},
                                              {"LeftForeArm", BodyPart::LeftElbow},
                                              {"RightArm", BodyPart::RightShoulder},
                                              {"RightForeArm", BodyPart::RightElbow},
                                              {"LeftLeg", BodyPart::LeftKnee},
                                              {"LeftFoot", BodyPart::LeftFoot},
                                              {"RightFoot", BodyPart::RightFoot}};

class AnimationTest : public CommandTest {
protected:
    void record(const std::string& script, const std::string& options = "") {
        replaceFile("square.trp", script);
        ASSERT_THAT(troupe("run square.trp -o run.take " + options), testing::Field(&CommandResult::status, 0));
        take.emplace("run.take");
    }

    [[nodiscard]] const ActorRecord& actor(const std::string& name) const {
        return *std::ranges::find(take->actors(), name, &ActorRecord::name);
    }

    /// As the viewport draws them.
    [[nodiscard]] PuppetPose bodyOf(const std::string& name, double seconds) const {
        std::vector<ActorPose> poses;
        take->posesAt(seconds, poses);
        const Build build = buildOf(actor(name).appearance);
        const ActorPose pose = take->poseOf(actor(name).id, seconds).value();
        return pointsOf(placeBones(Poser(*take, seconds, poses).skeletonOf(pose, 0), build), build);
    }

    std::optional<Take> take;
};

TEST_F(AnimationTest, GltfHasEverybodyWhereTheTakeHasThemAndOnlyWhileOnStage) {
    record(kSquare);
    ASSERT_THAT(troupe("export run.take --format gltf -o run.glb"), succeeds("0 s to 8 s, 4 actors"));
    const GltfPlayer file("run.glb");
    for (const ActorRecord& each : take->actors()) {
        for (int step = 0; step <= 80; ++step) {
            const std::optional<ActorPose> pose = take->poseOf(each.id, step / 10.0);
            ASSERT_EQ(file.shows(each.name, step / 10.0), pose.has_value()) << each.name << step;
            if (pose) {
                const Frame frame = file.frameOf(file.find(each.name), step / 10.0);
                EXPECT_LT(length(onStage(frame.position) - raised(pose->position.point, pose->elevation.value)), 0.008);
                EXPECT_LT(length(inPlan(onStage(frame.turn * Point3{0, 0, 1})) - direction(pose->heading)), 0.02);
            }
        }
    }
    EXPECT_FALSE(file.shows("Bo", 8));
}

TEST_F(AnimationTest, GltfHasTheBonesOfTheViewportWithTheSkinOnThem) {
    record(kSquare);
    ASSERT_THAT(troupe("export run.take --format gltf -o run.gltf"), succeeds());
    EXPECT_THAT(readFile("run.gltf"), testing::StartsWith("{"));
    const GltfPlayer file("run.gltf");
    for (const std::string& name : {std::string("Ann"), std::string("Bo"), kCy}) {
        for (const double time : {1.0, 1.5, 2.2, 3.4}) {
            const PuppetPose body = bodyOf(name, time);
            for (const auto& [joint, part] : kJoints) {
                EXPECT_LT(length(file.whereIs(std::string(name).append(":").append(joint), time) - body[part]), 0.03)
                    << name << joint << time;
            }
            const std::vector<Point3> skin = file.skinOf(name + ":Body", time);
            for (const BodyPart part : {BodyPart::LeftHand, BodyPart::RightHand, BodyPart::LeftToe, BodyPart::Head}) {
                const auto gap = [&](Point3 point) { return length(point - body[part]); };
                EXPECT_LT(gap(std::ranges::min(skin, {}, gap)), 0.12) << name << nameOf(part) << time;
            }
        }
    }
}

TEST_F(AnimationTest, GltfHasDoorsThatShutThingsInHandAndCamerasThatFollow) {
    record(kSquare);
    ASSERT_THAT(troupe("export run.take --format gltf -o run.glb"), succeeds());
    const GltfPlayer file("run.glb");
    EXPECT_LT(file.frameOf(file.find("Gate:Leaf 1"), 2.9).scale.z, 0.2);
    EXPECT_NEAR(file.frameOf(file.find("Gate:Leaf 1"), 3.5).scale.z, 1, 0.01);

    std::vector<bool> itemShows;
    for (const double time : {1.0, 3.4}) {
        itemShows.push_back(file.shows("Bo:Item 1", time));
    }
    EXPECT_THAT(itemShows, testing::ElementsAre(false, true));

    for (const double time : {0.0, 3.0, 7.0}) {
        const CameraKey view = filmedView(take->header().layout.cameras.at(0), *take, time);
        const Frame camera = file.frameOf(file.find("Chase"), time);
        EXPECT_LT(length(onStage(camera.position) - view.eye), 0.01);
        EXPECT_LT(length(onStage(camera.turn * Point3{0, 0, -1}) - unit(view.target - view.eye)), 0.01);
        EXPECT_NEAR(onStage(camera.turn * Point3{1, 0, 0}).z, 0, 0.01);
    }
    EXPECT_NEAR(file.content().cameras.at(0).perspective.yfov, 2 * std::atan(36 / 35.0 * 9 / 32), 1e-4);
}

TEST_F(AnimationTest, GltfHasABagHangingFromTheHandThroughAHug) {
    record(R"(scenario "S" { lasts 6 s }  use library.bodies
        ground Floor { area rectangle((-5, -5), (5, 5)) }
        actor Bob: Person at (0, 0)
        actor Ann: Person at (-2, 0) { accessory = "bag"  routine HugFor(4 s, Bob) })");
    ASSERT_THAT(troupe("export run.take --format gltf -o run.glb"), succeeds());
    const GltfPlayer file("run.glb");
    for (const double time : {0.5, 2.0, 4.0}) {
        const Frame bag = file.frameOf(file.find("Ann:Item 1"), time);
        EXPECT_LT(length(onStage(bag.position) - bodyOf("Ann", time)[BodyPart::LeftHand]), 0.03) << time;
        EXPECT_GT(onStage(bag.turn * Point3{0, 1, 0}).z, 0.99) << time;
    }
}

TEST_F(AnimationTest, ASpanBeginsAtZeroAndOneActorComesAlone) {
    record(kSquare);
    ASSERT_THAT(troupe("export run.take --format gltf -o ann.glb --actor Ann --from 2s --to 4s --fps 24"),
                succeeds("2 s to 4 s, 1 actor,"));
    const GltfPlayer file("ann.glb");
    EXPECT_LT(length(inPlan(file.whereIs("Ann", 1)) - take->poseOf(actor("Ann").id, 3)->position.point), 0.01);
    EXPECT_EQ(file.find("Bo"), -1);
    EXPECT_EQ(file.find("Stage"), -1);
}

TEST_F(AnimationTest, AStageInMapCoordinatesIsBroughtToTheOrigin) {
    record("ground Floor { area rectangle((500000, 6000000), (500020, 6000020)) }\n"
           "actor Ann: Person at (500012.25, 6000013.5)",
           "--duration 1s");
    ASSERT_THAT(troupe("export run.take --format gltf -o run.glb"), succeeds("origin is at (500010, 6000010)"));
    EXPECT_LT(length(GltfPlayer("run.glb").whereIs("Ann", 0) - Point3{2.25, 3.5, 0}), 0.006);
}

TEST_F(AnimationTest, ASwapBringsASecondStageOnlyIfItLooksDifferent) {
    replaceFile("same.trp", std::string("# A remark moves every line.\n") + kSquare);
    replaceFile("walled.trp", std::string(kSquare) + "wall Screen { along [(8, 0), (9, 0)] }");
    record(kSquare, "--swap 2s=same.trp --swap 5s=walled.trp");
    ASSERT_THAT(troupe("export run.take --format gltf -o run.glb"), succeeds());
    const GltfPlayer file("run.glb");
    EXPECT_EQ(file.find("Stage from 2 s"), -1);
    EXPECT_TRUE(file.shows("Stage", 4.9) && !file.shows("Stage from 5 s", 4.9));
    EXPECT_TRUE(!file.shows("Stage", 5) && file.shows("Stage from 5 s", 5));
}

TEST_F(AnimationTest, BvhPutsEveryJointWhereTheTakeHasItWithoutAJumpInAnyAngle) {
    record(kSquare);
    for (const std::string& name : {std::string("Ann"), std::string("Bo"), kCy}) {
        std::ostringstream out;
        ASSERT_EQ(
            runCommandLine({"export", "run.take", "--format", "bvh", "--actor", name, "-o", "one.bvh"}, {out, out}),
            ExitStatus::Done);
        const BvhPlayer file("one.bvh");
        ASSERT_EQ(file.numbers.size(), file.frames * file.width);
        ASSERT_GT(file.frames, 60);
        for (std::size_t frame = 0; frame < file.frames; frame += 3) {
            const PuppetPose body = bodyOf(name, (name == "Bo" ? 1 : 0) + static_cast<double>(frame) / 30);
            const std::map<std::string, Point3> joints = file.jointsAt(frame);
            for (const auto& [joint, part] : kJoints) {
                ASSERT_LT(length(joints.at(joint) - body[part]), 0.001) << name << joint << frame;
            }
            ASSERT_LT(length(joints.at("RightHand+") - body[BodyPart::RightHand]), 0.001);
            ASSERT_LT(length(joints.at("LeftToeBase+") - body[BodyPart::LeftToe]), 0.001);
        }
        for (std::size_t place = file.width; place < file.numbers.size(); ++place) {
            ASSERT_LT(std::abs(file.numbers[place] - file.numbers[place - file.width]), 120) << name << place;
        }
    }
}

TEST_F(AnimationTest, AnExportThatFailsOrIsInterruptedSaysWhyAndLeavesTheEarlierFile) {
    record(std::string(kSquare) + "cast Crowd: 20 Person in Lobby\nplace Lobby { area rectangle((-9, 6), (9, 9)) }");
    replaceFile("old.glb", "earlier");
    const std::string gltf = "export run.take --format gltf -o old.glb ";
    EXPECT_THAT(troupe(gltf + "--max-size 1"), failsWith(1, "would be over 1 MB by"));
    EXPECT_THAT(troupe(gltf + "--from 9s"), failsWith(1, "the take ends at 8 s"));
    EXPECT_THAT(troupe(gltf + "--from 3s --to 2s"), failsWith(1, "before it begins"));
    EXPECT_THAT(troupe(gltf + "--actor Bo --to 0.5s"), failsWith(1, "'Bo' is not to be seen"));
    EXPECT_THAT(troupe("export run.take --format bvh -o old.glb --actor Parcel"), failsWith(1, "not a person"));
    EXPECT_THAT(troupe("export run.take --format bvh -o old.glb --actor Bo --from 7.9s"),
                failsWith(1, "not to be seen"));
    interrupted = [calls = 0]() mutable { return ++calls > 20; };
    EXPECT_EQ(troupe(gltf).status, 130);
    EXPECT_EQ(readFile("old.glb"), "earlier");
    EXPECT_THAT(folder.names(), testing::Not(testing::Contains(HasSubstr("partial"))));
}

TEST(Curve, KeepsFewKeysAndStaysNearEverySample) {
    RandomStream random(Seed{1}, Key{}, Key{});
    Curve curve(Curve::Kind::Translation);
    std::vector<double> samples{0};
    for (double speed = 0; samples.size() < 3000; samples.push_back(samples.back() + speed)) {
        speed = random.below(20) == 0 ? random.uniform(-0.05, 0.05) : speed * 0.98;
    }
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        curve.add(static_cast<double>(frame), Point3{0, samples[frame], 0});
    }
    const std::vector<float>& times = curve.times();
    EXPECT_LT(times.size(), samples.size() / 4);
    ASSERT_EQ(times.back(), 2999);
    for (std::size_t key = 1; key < times.size(); ++key) {
        for (auto frame = static_cast<std::size_t>(times[key - 1]); frame <= static_cast<std::size_t>(times[key]);
             ++frame) {
            const double share = (static_cast<double>(frame) - times[key - 1]) / (times[key] - times[key - 1]);
            ASSERT_NEAR(mixed<double>(curve.values()[3 * key - 2], curve.values()[3 * key + 1], share), samples[frame],
                        0.0041);
        }
    }
}

} // namespace
} // namespace troupe
