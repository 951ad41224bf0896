// What moves is drawn on a layer of its own, over a finished picture of the stage. That picture's alpha is 0 on a
// solid (up to 0.2 in a drawn style), and runs from 0.5 on shaded ground to 1 on sunlit ground.

uniform sampler2D backdrop;
uniform sampler2D backdropDepth;
uniform vec2 layerTexel;

vec4 backdropHere() {
    return texelFetch(backdrop, ivec2(gl_FragCoord.xy * layerTexel * vec2(textureSize(backdrop, 0))), 0);
}

float backdropDepthHere() {
    return texture(backdropDepth, gl_FragCoord.xy * layerTexel).r;
}

bool behindBackdrop() {
    return gl_FragCoord.z > backdropDepthHere();
}

// Whether what the backdrop shows here is at about this height, and not a floor above or below. Needs light.glsl.
bool levelWithBackdrop(float height) {
    // Solids come ever nearer to this depth with their distance. The layers of the lowest level lie beyond it.
    const float kHorizon = 0.9;
    float depth = backdropDepthHere();
    float above = abs(eye.z - height);
    float gap = depth > kHorizon ? height - baseHeight : ((kHorizon - gl_FragCoord.z) / (kHorizon - depth) - 1.0) * above;
    return abs(gap) < min(0.35 + 0.008 * above, 1.5);
}
