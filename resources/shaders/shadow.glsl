// The shadow map holds two windows side by side: a small, sharp one near the camera, and a wide one.

uniform sampler2DShadow shadowMap;
// The matrix gives metres across and up the sun's view, and a depth from 0 to 1. A window is a corner and a scale.
uniform mat4 sunMatrix;
uniform vec4 nearWindow;
uniform vec4 farWindow;
uniform float shadowTexel;
uniform float shadowStrength;

// 1 in the sun, 0 in shadow. `lift` moves the point off its own surface, in texels.
float sunlitAt(vec3 point, vec3 lift) {
    vec3 seen = (sunMatrix * vec4(point, 1.0)).xyz;
    vec2 near = abs((seen.xy - nearWindow.xy) * nearWindow.zw - 0.5);
    bool isNear = max(near.x, near.y) < 0.495;
    vec4 window = isNear ? nearWindow : farWindow;
    seen += mat3(sunMatrix) * lift * (shadowTexel / min(window.z, window.w));

    vec2 within = (seen.xy - window.xy) * window.zw;
    vec3 texel = vec3((within.x + (isNear ? 0.0 : 1.0)) * 0.5, within.y, seen.z);
#ifdef FINE
    vec2 step = vec2(0.5, 1.0) * shadowTexel;
    float lit = 0.25 * (texture(shadowMap, texel + vec3(step * vec2(0.9, 0.4), 0.0)) +
                        texture(shadowMap, texel + vec3(step * vec2(-0.4, 0.9), 0.0)) +
                        texture(shadowMap, texel + vec3(step * vec2(-0.9, -0.4), 0.0)) +
                        texture(shadowMap, texel + vec3(step * vec2(0.4, -0.9), 0.0)));
#else
    float lit = texture(shadowMap, texel);
#endif
#ifdef DRAWN
    lit = smoothstep(0.38, 0.62, lit);
#endif
    vec2 fromMiddle = abs(within - 0.5);
    lit = max(lit, isNear ? 0.0 : smoothstep(0.48, 0.497, max(fromMiddle.x, fromMiddle.y)));
    return mix(1.0, lit, shadowStrength);
}
