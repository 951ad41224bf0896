// Blended by taking the larger value, so that shadows which overlap are no darker than one.
#pragma include light.glsl
#pragma include backdrop.glsl

uniform float shadowStrength;

in vec2 darkness;
in float height;
out vec4 pixel;

void main() {
    vec4 ground = backdropHere();
    float sunlit = max(2.0 * ground.a - 2.0 + shadowStrength, 0.0);
    float share = ground.a > 0.25 && levelWithBackdrop(height) ? mix(darkness.x, darkness.y, sunlit) : 0.0;
#if defined(OUTLINE)
    pixel = step(0.4, share) * 0.11 * vec4(lookInk, 1.0);
#elif defined(CEL)
    pixel = step(0.4, share) * vec4(ground.rgb * vec3(0.0, 0.05, 0.27), 0.38);
#else
    // Covers 42%, and gives back the blue that the sky would.
    pixel = share * vec4(ground.rgb * vec3(0.0, 0.07, 0.23), 0.42);
#endif
}
