// What windows and shop fronts share. Both are flat, and feign their depth.
#pragma include light.glsl
#pragma include shadow.glsl
#pragma include patterns.glsl

in vec3 point;
in vec2 grid;
flat in vec2 cellSize;
flat in vec3 facing;
flat in vec4 paint;
flat in vec3 shade;
flat in vec3 sun;
out vec4 pixel;

const vec3 kStone = vec3(0.95, 0.925, 0.87);

// How far a ray moves along and up the wall for each metre that it goes into it.
vec2 slantOf(vec3 ray) {
    return vec2(dot(ray.xy, vec2(-facing.y, facing.x)), ray.z) / max(abs(dot(ray, facing)), 0.15 * length(ray));
}

vec2 pixelsPerMetre() {
    return 1.0 / (fwidth(grid) * cellSize + 1e-4);
}

// `unshaded` is the share that the wall's own ledges and recesses leave in the sun.
void finish(vec3 colour, float unshaded, vec3 glow) {
    float sunlit = sunlitAt(point, facing * 1.8);
#ifdef DRAWN
    vec3 light = mix(shade, sun, sunlit);
#else
    vec3 light = mix(shade, sun, sunlit * unshaded) * clamp(0.9 + 0.025 * point.z, 0.9, 1.0);
#endif
    pixel = vec4(seenFromAfar(colour * light + glow, point), alphaOfSolid(facing, sunlit));
}
