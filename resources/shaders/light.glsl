// Light is worked out on sRGB colours as they are. Its strengths are added as squares, which is near enough to linear
// and far cheaper in software than converting each pixel there and back.

uniform mat4 clipMatrix;
uniform vec3 eye;
uniform vec3 toSun;
// Where the haze starts, and one over the distance in which it thickens.
uniform vec2 hazeRange;
// Of the lowest level.
uniform float baseHeight;

const vec3 kHaze = vec3(0.85, 0.885, 0.935);
const vec3 kZenith = vec3(0.38, 0.65, 0.90);

vec3 skyColour(float sineOfElevation) {
    float height = max(sineOfElevation, 0.0);
    return mix(kHaze, kZenith, height / (height + 0.13) * smoothstep(-0.03, 0.1, height) * 1.13);
}

// DRAWN is defined for the cel and the outline styles, and with it CEL or OUTLINE. See also ink.glsl.
#ifdef DRAWN
uniform float lookBands;
uniform vec3 lookInk;

// Which of the look's tones a surface has in the sun, from 0 to 1.
float toneOf(vec3 normal) {
    return ceil(clamp((dot(normal, toSun) - 0.08) / 0.6, 0.0, 1.0) * (lookBands - 1.0)) / (lookBands - 1.0);
}

#ifdef CEL
vec3 shadeLight(vec3 normal) {
    return vec3(0.67, 0.70, 0.86);
}

vec3 sunLight(vec3 normal) {
    return mix(shadeLight(normal), vec3(1.08, 1.04, 0.97), toneOf(normal));
}

vec3 seenFromAfar(vec3 colour, vec3 point) {
    float depth = 0.6 * max(length(point - eye) - hazeRange.x, 0.0) * hazeRange.y;
    vec3 vivid = mix(vec3(dot(colour, vec3(0.3, 0.55, 0.15))), colour, 1.25);
    return mix(kHaze, clamp(min(vivid, 0.38 + 0.58 * vivid), 0.0, 1.0), 1.0 / (1.0 + depth * (0.3 + depth)));
}
#else
// Lines are drawn where the paint changes, so it is left unlit. Only the faces of what moves are told apart by light.
vec3 shadeLight(vec3 normal) {
#ifdef LIVE
    return vec3(0.8 + 0.3 * normal.z + 0.15 * normal.x);
#else
    return vec3(1.0);
#endif
}

vec3 sunLight(vec3 normal) {
    return shadeLight(normal);
}

vec3 seenFromAfar(vec3 colour, vec3 point) {
    return colour;
}
#endif

// So that the edge of a shadow is not taken for the edge of a thing. See backdrop.glsl.
float alphaOfSolid(vec3 normal, float sunlit) {
    return dot(normal, toSun) > 0.08 ? 0.2 * sunlit : 0.0;
}
#else
float alphaOfSolid(vec3 normal, float sunlit) {
    return 0.0;
}

// Cool from the sky, and warm from the sunlit ground.
vec3 shadeLight(vec3 normal) {
    vec3 onLevel = normal.z > 0.0 ? vec3(0.61, 0.67, 0.80) : vec3(0.7, 0.65, 0.62);
    return mix(vec3(0.78, 0.775, 0.82), onLevel, normal.z * normal.z) * (1.0 - 0.04 * normal.y);
}

vec3 sunLight(vec3 normal) {
    vec3 shade = shadeLight(normal);
    // Walls get more of the shade's light than the ground does, and so less of the sun's.
    vec3 sun = vec3(1.04, 0.85, 0.48) * (0.66 + 0.34 * normal.z * normal.z);
    return sqrt(shade * shade + sun * max(dot(normal, toSun), 0.0));
}

// Rolls off the highlights and adds the haze.
vec3 seenFromAfar(vec3 colour, vec3 point) {
    float depth = max(length(point - eye) - hazeRange.x, 0.0) * hazeRange.y;
    return mix(kHaze, min(colour, 0.38 + 0.56 * colour), 1.0 / (1.0 + depth * (0.55 + depth)));
}
#endif

// Where the point's shadow falls on the surface under an actor who stands at `feet`. That is a height and a slope.
vec3 onGround(vec3 point, vec2 feet, vec3 surface) {
    float above = point.z - surface.x - dot(surface.yz, point.xy - feet);
    vec2 plan = point.xy - toSun.xy * max(above, 0.0) / max(toSun.z - dot(surface.yz, toSun.xy), 0.3);
    return vec3(plan, surface.x + dot(surface.yz, plan - feet));
}
