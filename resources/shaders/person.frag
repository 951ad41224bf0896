#pragma include light.glsl
#pragma include backdrop.glsl

in vec3 shown;
#ifdef DRAWN
in vec4 lighting;
in vec3 where;
#endif
out vec4 pixel;

void main() {
    if (behindBackdrop()) {
        discard;
    }
#ifdef DRAWN
    vec3 facing = normalize(lighting.xyz);
    pixel = vec4(seenFromAfar(shown * mix(shadeLight(facing), sunLight(facing), lighting.w), where), 1.0);
#else
    pixel = vec4(shown, 1.0);
#endif
}
