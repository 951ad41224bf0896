// Draws lines over one layer, the stage or what moves, where its depth breaks or bends and where its paint changes.
#pragma include light.glsl

uniform sampler2D inked;
uniform sampler2D inkedDepth;
// 1 for the stage, and 0 for what moves.
uniform float inksStage;
uniform vec3 lookPaper;
// In texels across and up: how far from an edge a line reaches, and how wide one is between two paints.
uniform vec2 lineReach;
uniform vec2 paintLineWidth;
// So many distances up to that reach are looked at, so that a wide line round a thin thing has no gaps.
uniform int lineRings;
// Less than 1 for a line that should be thinner than a texel.
uniform float lineStrength;

// As in sky.frag.
uniform vec3 sightAhead;
uniform vec3 sightRight;
uniform vec3 sightUp;

in vec2 onScreen;
out vec4 pixel;

// As in backdrop.glsl: solids lie before this depth, and the layers of the lowest ground behind it.
const float kHorizon = 0.9;

ivec2 size;
// From a depth to one over the distance, which changes evenly across the picture of any plane.
float toNearness;
// That of the lowest ground at texel zero, and what each texel across and up adds.
vec3 groundNearness;

float depthAt(ivec2 texel) {
    return texelFetch(inkedDepth, texel, 0).r;
}

float nearnessAt(ivec2 texel) {
    float depth = depthAt(texel);
    return depth < kHorizon ? (kHorizon - depth) * toNearness : max(dot(groundNearness, vec3(1.0, texel)), 0.0);
}

void measurePicture() {
    size = textureSize(inkedDepth, 0);
    toNearness = 2.0 / (0.8 * clipMatrix[3][3] - clipMatrix[3][2]);
    vec2 perTexel = 2.0 * vec2(sightRight.z, sightUp.z) / vec2(size);
    groundNearness = vec3(sightAhead.z - sightRight.z - sightUp.z + 0.5 * (perTexel.x + perTexel.y), perTexel) *
                     inksStage / (length(sightAhead) * min(baseHeight - eye.z, -0.01));
}

// Fine things are drawn more lightly as they shrink, or a distant street would be all ink.
float clarityAt(float nearness, float faintest) {
    float heightsAMetre = nearness * length(sightAhead) / (2.0 * length(sightUp));
    float haze = max(1.0 / max(nearness, 1e-6) - hazeRange.x, 0.0) * hazeRange.y;
    return mix(faintest, 1.0, smoothstep(0.006, 0.03, heightsAMetre)) / (1.0 + haze * haze);
}

// The stage has lines along its outlines and creases. What moves is rounder and smaller, so it has them only round its
// outlines, and outside them, where they take nothing from a thin limb.
float edgeAcross(ivec2 texel, ivec2 offset, float here) {
    offset = clamp(offset, -min(texel, size - 1 - texel), min(texel, size - 1 - texel));
    float one = nearnessAt(texel + offset);
    float other = nearnessAt(texel - offset);
    float nearest = max(max(one, other), max(here, 1e-6));
    vec2 sideways = 2.0 * vec2(offset) / vec2(size) * vec2(length(sightRight), length(sightUp));
    float angle = max(length(sideways) / length(sightAhead), 1e-6);
    float bend = one + other - 2.0 * here;

    const float kRounding = 5e-7;
    float crease = (abs(bend) - kRounding * toNearness) / (nearest * angle + 0.2 * abs(one - other));
    float ofStage = smoothstep(0.6, 1.1, crease) * clarityAt(nearest, 0.4);

    float reach = angle / nearest;
    float gap = bend / (nearest * nearest * (0.05 + 2.0 * reach));
    float ofMover = smoothstep(1.0, 1.6, gap) * clamp(0.035 / reach, 0.55, 1.0);
    return mix(ofMover, ofStage, inksStage);
}

float edgeOfShape(ivec2 texel, float here) {
    float edge = 0.0;
    for (int ring = 1; ring <= lineRings; ++ring) {
        vec2 reach = lineReach * float(ring) / float(lineRings);
        ivec2 straight = ivec2(max(round(reach), 1.0));
        ivec2 aslant = ivec2(max(round(0.7 * reach), 1.0));
        vec4 edges = vec4(edgeAcross(texel, ivec2(straight.x, 0), here), edgeAcross(texel, ivec2(0, straight.y), here),
                          edgeAcross(texel, aslant, here), edgeAcross(texel, ivec2(aslant.x, -aslant.y), here));
        // An edge that only one way finds is barely reached, which smooths the steps of a line.
        edge = max(edge, min(max(max(edges.x, edges.y), max(edges.z, edges.w)), dot(edges, vec4(0.42))));
    }
    return edge;
}

// Where the alpha changes too, it is the edge of a shadow or of a shape.
float edgeOfPaint(ivec2 texel, vec4 paint) {
    ivec2 width = ivec2(max(round(paintLineWidth), 1.0));
    vec4 across = abs(texelFetch(inked, min(texel + ivec2(width.x, 0), size - 1), 0) - paint);
    vec4 up = abs(texelFetch(inked, min(texel + ivec2(0, width.y), size - 1), 0) - paint);
#ifdef CEL
    across *= step(across.a, 0.01);
    up *= step(up.a, 0.01);
#endif
    vec3 change = max(across.rgb, up.rgb);
    return smoothstep(0.07, 0.2, max(change.r, max(change.g, change.b)));
}

void main() {
    measurePicture();
    ivec2 texel = ivec2((onScreen * 0.5 + 0.5) * vec2(size));
    vec4 paint = texelFetch(inked, texel, 0);
    float here = nearnessAt(texel);
#ifdef CEL
    float paintLines = 0.45 * inksStage;
    vec4 filled = vec4(paint.rgb, max(paint.a, inksStage));
#else
    float paintLines = here > 0.0 ? 0.8 : 0.0;
    // One flat wash for shadows, and another for what is dark in itself.
    float sunlit = paint.a > 0.25 ? 2.0 * paint.a - 1.0 : 5.0 * paint.a;
    float wash = 0.11 * (1.0 - sunlit) * inksStage;
    bool isGround = inksStage * paint.a > 0.25;
    wash += (isGround ? 0.04 : 0.16) * (1.0 - smoothstep(0.3, 0.36, dot(paint.rgb, vec3(0.3, 0.55, 0.15))));
    vec4 drawn = vec4(mix(lookPaper, lookInk, wash * clarityAt(here, 1.0)), 1.0);
    vec4 filled = here + inksStage > 0.0 ? drawn : paint;
#endif
    float line = max(edgeOfShape(texel, here), paintLines * edgeOfPaint(texel, paint) * clarityAt(here, 0.25));
    pixel = mix(filled, vec4(lookInk, 1.0), line * lineStrength);
}
