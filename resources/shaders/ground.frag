// One of SLABS, ZEBRA, MOTTLED, RIPPLES and PAINT is defined. The alpha of the paint is the contrast of the pattern.
#pragma include light.glsl
#pragma include shadow.glsl
#pragma include patterns.glsl

// A plan of what stands on the ground, blurred. Its window is a corner and a scale.
uniform sampler2D footings;
uniform vec4 footingsWindow;
uniform float footingsHeight;

in vec3 point;
in vec2 grid;
flat in vec4 paint;
flat in float stagger;
out vec4 pixel;

vec3 patterned() {
    vec2 sharp = 1.0 / (fwidth(grid) + 1e-5);
    // Patterns fade as they shrink towards a pixel, or they would shimmer.
    float contrast = paint.a * clamp(0.3 * min(sharp.x, sharp.y) - 0.3, 0.0, 1.0);
#if defined(SLABS)
    vec2 slab = vec2(grid.x + stagger * floor(grid.y), grid.y);
    vec2 fromJoint = fract(slab + 0.5) - 0.5;
    float joint = max(band(fromJoint.x, 0.009, sharp.x), band(fromJoint.y, 0.013, sharp.y));
#ifdef DRAWN
    return paint.rgb * (1.0 - 0.07 * contrast * joint);
#else
    return paint.rgb * (1.0 + contrast * ((chance(floor(slab)) - 0.5) * vec3(0.045, 0.05, 0.06) - 0.15 * joint));
#endif
#elif defined(ZEBRA)
    return mix(paint.rgb, vec3(0.94, 0.93, 0.9), band(fract(grid.x) - 0.5, 0.26, max(sharp.x, 1.0)));
#elif defined(RIPPLES) && defined(DRAWN)
    float crest = smoothNoise(grid * vec2(1.2, 2.6) + 1.5 * smoothNoise(grid * 0.9));
    return paint.rgb + 0.06 + contrast * 0.14 * step(0.74, crest);
#elif defined(RIPPLES)
    float ripple = smoothNoise(grid * vec2(1.2, 2.6) + 1.5 * smoothNoise(grid * 0.9));
    vec3 sight = normalize(point - eye);
    vec3 water = mix(paint.rgb, skyColour(-sight.z), 0.12 + 0.6 * pow(1.0 + sight.z, 4.0));
    return water + contrast * 0.09 * smoothstep(0.5, 0.8, ripple);
#elif defined(MOTTLED) && defined(FINE) && !defined(DRAWN)
    float grit = (chance(floor(point.xy * 24.0)) - 0.5) * clamp(0.08 / length(fwidth(point.xy)) - 1.0, 0.0, 1.0);
    float blotches = smoothNoise(grid) + 0.5 * smoothNoise(grid * 3.1) - 0.75;
    return paint.rgb * (1.0 + contrast * (blotches * vec3(0.15, 0.12, 0.1) + 0.07 * grit));
#else
    return paint.rgb;
#endif
}

void main() {
    const vec3 kUp = vec3(0.0, 0.0, 1.0);
    float lit = sunlitAt(point, kUp * 0.1);
    vec3 colour = patterned() * mix(shadeLight(kUp), sunLight(kUp), lit);
#if defined(FINE) && !defined(DRAWN)
    float enclosed = texture(footings, (point.xy - footingsWindow.xy) * footingsWindow.zw).r;
    enclosed *= step(abs(point.z - footingsHeight), 0.3);
    colour *= 1.0 - enclosed * mix(0.42, 0.26, lit);
#endif
#ifdef PAINT
    pixel = vec4(seenFromAfar(colour, point), paint.a);
#else
    pixel = vec4(seenFromAfar(colour, point), 0.5 + 0.5 * lit);
#endif
}
