#ifdef DRAWN
#pragma include ink.glsl
#else
// Lays what moves over the picture of the stage. Each may be finer or coarser than the result.
uniform sampler2D backdrop;
uniform sampler2D liveLayer;

in vec2 onScreen;
out vec4 pixel;

void main() {
    vec2 place = onScreen * 0.5 + 0.5;
    vec4 live = texture(liveLayer, place);
    pixel = vec4(texture(backdrop, place).rgb * (1.0 - live.a) + live.rgb, 1.0);
}
#endif
