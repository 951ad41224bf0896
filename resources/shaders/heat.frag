#pragma include light.glsl
#pragma include backdrop.glsl

// Each texel is a cell, and is either opaque or clear.
uniform sampler2D heatAtlas;

in vec2 place;
in float height;
out vec4 pixel;

void main() {
    // It is neither lit nor hazed, so that its colours are those of the legend. A trace of the floor shows through.
    vec4 cell = texelFetch(heatAtlas, ivec2(place * vec2(textureSize(heatAtlas, 0))), 0);
    pixel = cell * (backdropHere().a > 0.25 && levelWithBackdrop(height) ? 0.9 : 0.0);
}
