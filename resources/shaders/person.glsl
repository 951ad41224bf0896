// Bends the one body mesh into the posture of each person. The heights are those of core/body/posing/skeleton.h.

in vec3 position;
in vec3 normal;
in vec4 colour;
// The bone, the side (1 left, -1 right), the paint, and the feature that the vertex needs, if any.
in vec4 detail;

// See `Figure` in viewport/people/crowd_frame.h.
in vec4 placement;
in vec4 build;
in vec4 leftLeg;
in vec4 rightLeg;
in vec4 leftArm;
in vec4 rightArm;
in vec4 poise;

const int kGround = 0, kHips = 1, kThigh = 2, kShin = 3, kFoot = 4, kSkirt = 5;
const int kChest = 6, kHead = 7, kUpperArm = 8, kForearm = 9;
const float kAnkleHeight = 0.08, kKneeHeight = 0.5, kHipHeight = 0.92, kElbowHeight = 1.13, kShoulderHeight = 1.41;
const float kShoulderOut = 0.19, kNeckHeight = 1.52;
const int kBag = 128;
const vec3 kLeftPalm = vec3(0.0, 0.2, 0.83);

mat2 turning(float angle) {
    float sine = sin(angle), cosine = cos(angle);
    return mat2(cosine, sine, -sine, cosine);
}

bool has(int features) {
    return (int(build.w) & features) == features;
}

// A limb is a chain of up to three links, each swung forwards by its own angle.
void swingLimb(inout vec3 point, inout vec3 facing, int link, vec3 joints, vec3 angles) {
    vec2 joint = vec2(0.0, joints.x);
    joint += link > 0 ? turning(angles.x) * vec2(0.0, joints.y - joints.x) : vec2(0.0);
    joint += link > 1 ? turning(angles.y) * vec2(0.0, joints.z - joints.y) : vec2(0.0);
    mat2 swing = turning(link == 0 ? angles.x : link == 1 ? angles.y : angles.z);
    point.xz = joint + swing * (point.xz - vec2(0.0, link == 0 ? joints.x : link == 1 ? joints.y : joints.z));
    facing.xz = swing * facing.xz;
}

void pitchAboutHips(inout vec3 point, inout vec3 facing, float forwards) {
    mat2 pitch = turning(-forwards);
    point.xz = vec2(0.0, kHipHeight) + pitch * (point.xz - vec2(0.0, kHipHeight));
    facing.xz = pitch * facing.xz;
}

void bend(inout vec3 point, inout vec3 facing) {
    int bone = int(detail.x);
    bool arm = bone >= kUpperArm;
    bool leg = bone >= kThigh && bone <= kFoot;
    vec3 angles = detail.y > 0.0 ? (arm ? leftArm.xyz : leftLeg.xyz) : (arm ? rightArm.xyz : rightLeg.xyz);
    vec3 joints = arm ? vec3(kShoulderHeight, kElbowHeight, 0.0) : vec3(kHipHeight, kKneeHeight, kAnkleHeight);
    swingLimb(point, facing, arm ? bone - kUpperArm : leg ? bone - kThigh : 0, joints, arm || leg ? angles : vec3(0.0));
#ifndef DISTANT
    // The front of a hem goes with whichever thigh leads, and the back with the other.
    float parting = max(0.5 * abs(leftLeg.x - rightLeg.x) - 0.1, 0.0);
    float thigh = 0.5 * (leftLeg.x + rightLeg.x) + sign(position.x) * parting;
    pitchAboutHips(point, facing, bone == kSkirt && position.z < kHipHeight ? -thigh : 0.0);

    vec2 shoulder = vec2(detail.y * kShoulderOut, kShoulderHeight);
    mat2 spread = turning(arm ? angles.z * detail.y : 0.0);
    point.yz = shoulder + spread * (point.yz - shoulder);
    facing.yz = spread * facing.yz;

    mat2 swivel = turning(arm ? (detail.y > 0.0 ? -poise.x : poise.y) : 0.0);
    point.xy = vec2(0.0, shoulder.x) + swivel * (point.xy - vec2(0.0, shoulder.x));
    facing.xy = swivel * facing.xy;

    mat2 nod = turning(bone == kHead ? -poise.z : 0.0);
    point.xz = vec2(0.0, kNeckHeight) + nod * (point.xz - vec2(0.0, kNeckHeight));
    facing.xz = nod * facing.xz;

    // The hem of a top stays with the hips, which would otherwise show through it.
    float trunk = bone == kChest && detail.w == 0.0 ? smoothstep(1.0, 1.3, position.z) : 1.0;
    mat2 twist = turning(bone == kHead ? leftArm.w : bone >= kChest ? trunk * rightLeg.w : 0.0);
    point.xy = twist * point.xy;
    facing.xy = twist * facing.xy;
    bool waist = bone == kSkirt && position.z >= kHipHeight;
    pitchAboutHips(point, facing, bone >= kChest || bone == kHips || waist ? leftLeg.w : 0.0);
#endif
    pitchAboutHips(point, facing, rightArm.w);
    point.z += build.z;
}

// On the stage. The parts that a person lacks shrink to a point.
void place(out vec3 point, out vec3 facing) {
    point = position;
    facing = normal;
    // A child's head is large for its body.
    float headScale = int(detail.x) == kHead ? inversesqrt(min(build.x, 1.0)) : 1.0;
    point = mix(vec3(0.0, 0.0, kNeckHeight), point, headScale);
    // A bag hangs from the hand, however the arm is held.
    bool hangs = int(detail.w) == kBag;
    point = hangs ? kLeftPalm : point;
    bend(point, facing);
    point += hangs ? position - kLeftPalm : vec3(0.0);
    facing = hangs ? normal : facing;
    point = int(detail.x) == kGround ? position : point;
    point *= has(int(detail.w)) ? vec3(build.x, int(detail.x) == kHead ? build.x : build.y, build.x) : vec3(0.0);
    mat2 heading = turning(placement.w);
    point = vec3(heading * point.xy, point.z) + placement.xyz;
    facing.xy = heading * facing.xy;
}
