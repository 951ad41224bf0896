// Props, vehicles, walls and the trim of buildings. Their faces are flat, so both their colours can be worked out here.
#pragma include light.glsl

in vec3 position;
in vec3 normal;
in vec4 colour;
// Whether it takes the prop's colour, is glossy and glows; and its brightness.
in vec4 detail;
// Of the prop: its position, and its heading as a vector as long as its scale.
in vec4 placement;
// Its stretch along and across, its elevation, and how far it has rolled over.
in vec4 attitude;
// The height and the slope of what it stands on.
in vec4 underfoot;
// How a loose prop is turned, as a quaternion.
in vec4 spin;
// Its colour, and how far it is charred.
in vec4 tint;

#ifdef CASTING
uniform mat4 sunMatrix;
uniform vec4 castWindow;
#elif defined(FLATTENED)
out vec2 darkness;
out float height;
#else
out vec3 point;
flat out vec3 facing;
out vec3 inShade;
out vec3 inSun;
#endif

vec3 spun(vec3 vector) {
    return vector + 2.0 * cross(spin.xyz, cross(spin.xyz, vector) + spin.w * vector);
}

void main() {
    mat2 turn = mat2(placement.zw, -placement.w, placement.z);
    float scale = length(placement.zw);
    vec3 own = position;
    vec3 ownNormal = normal;
#if defined(LIVE) || defined(FLATTENED)
    mat2 roll = mat2(cos(attitude.w), sin(attitude.w), -sin(attitude.w), cos(attitude.w));
    own.xy *= attitude.xy;
    own.yz = roll * own.yz;
    ownNormal.yz = roll * normal.yz;
    own = spun(own);
    ownNormal = spun(ownNormal);
#endif
    vec3 placed = vec3(turn * own.xy + placement.xy, own.z * scale + attitude.z);
#if defined(LIVE) || defined(FLATTENED)
    placed.z += dot(underfoot.yz, turn * own.xy);
#endif
#ifdef CASTING
    vec3 seen = (sunMatrix * vec4(placed, 1.0)).xyz;
    gl_Position = vec4(vec3((seen.xy - castWindow.xy) * castWindow.zw, seen.z) * 2.0 - 1.0, 1.0);
#elif defined(FLATTENED)
    darkness = vec2(0.35 * step(placed.z - underfoot.x, 0.5), 1.0);
    placed = onGround(placed, placement.xy, underfoot.xyz);
    height = placed.z;
    gl_Position = clipMatrix * vec4(placed, 1.0);
#else
    point = placed;
    facing = vec3(turn * ownNormal.xy / scale, ownNormal.z);
    vec3 paint = mix(colour.rgb, tint.rgb, detail.x) * detail.w;
    vec2 finish = detail.yz;
#ifdef LIVE
    // Fire climbs, so some paint is left low down at the back. Bare metal goes to rust and ash in patches.
    float soot = clamp(tint.a * (1.0 + 0.07 * position.x + 0.25 * (position.z - 0.7)), 0.0, 1.0);
    float rust = detail.x * (0.5 + 0.5 * sin(dot(position, vec3(2.3, 3.1, 5.7))));
    paint = mix(paint, mix(vec3(0.11), vec3(0.29, 0.24, 0.21), rust * rust) + 0.08 * max(normal.z, 0.0), soot);
    finish *= 1.0 - tint.a;
#endif
    vec3 sight = normalize(placed - eye);
    float sheen = finish.x * (0.07 + 0.4 * pow(1.0 - abs(dot(sight, facing)), 3.0));
    vec3 mirrored = skyColour(reflect(sight, facing).z);
    inShade = mix(mix(paint * shadeLight(facing), mirrored * 0.8, sheen), paint * 1.1, finish.y);
    inSun = mix(mix(paint * sunLight(facing), mirrored, sheen), paint * 1.1, finish.y);
    gl_Position = clipMatrix * vec4(placed, 1.0);
#endif
}
