#pragma include light.glsl
#pragma include shadow.glsl
#pragma include backdrop.glsl

in vec3 point;
flat in vec3 facing;
in vec3 inShade;
in vec3 inSun;
out vec4 pixel;

void main() {
    float sunlit = sunlitAt(point, facing * 1.8);
    vec3 colour = seenFromAfar(mix(inShade, inSun, sunlit), point);
#ifdef LIVE
    if (behindBackdrop()) {
        discard;
    }
    pixel = vec4(colour, 1.0);
#else
    pixel = vec4(colour, alphaOfSolid(facing, sunlit));
#endif
}
