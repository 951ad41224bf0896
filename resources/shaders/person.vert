#pragma include light.glsl
#pragma include shadow.glsl
#ifdef PUPPET
#pragma include puppet.glsl
#else
#pragma include person.glsl

in vec4 skin;
in vec4 hair;
in vec4 top;
in vec4 bottom;
in vec4 accent;

const int kBareArms = 1, kBareShins = 2, kSkirtLikeTop = 4, kHasSkirt = 8;

vec3 paintOf(int paint) {
    vec3 skirt = has(kSkirtLikeTop) ? top.rgb : bottom.rgb;
    return paint == 1   ? skin.rgb
           : paint == 2 ? hair.rgb
           : paint == 3 ? top.rgb
           : paint == 4 ? (has(kHasSkirt) ? skirt : bottom.rgb)
           : paint == 5 ? (has(kBareArms) ? skin.rgb : top.rgb)
           : paint == 6 ? (has(kBareShins) ? skin.rgb : bottom.rgb)
           : paint == 7 ? skirt
           : paint == 8 ? accent.rgb
                        : colour.rgb;
}
#endif

out vec3 shown;
#ifdef DRAWN
// The normal, and how much of the sun reaches it.
out vec4 lighting;
out vec3 where;
#endif

// The triangles of a person are so small that lighting their corners is enough.
void main() {
#ifdef PUPPET
    vec3 point = position;
    vec3 facing = normal;
    vec3 paint = colour.rgb * (0.9 + 0.06 * detail.x);
#else
    vec3 point;
    vec3 facing;
    place(point, facing);
    vec3 paint = paintOf(int(detail.z)) * (0.9 + 0.06 * position.z);
#endif
#ifdef DRAWN
    // The edges of flat tones must run through triangles, so these are lit pixel by pixel.
    shown = paint;
    lighting = vec4(facing, sunlitAt(point, vec3(0.0, 0.0, 1.0)));
    where = point;
#else
    vec3 light = mix(shadeLight(facing) * 1.04, sunLight(facing) * 1.04, sunlitAt(point, vec3(0.0, 0.0, 1.0)));
    shown = seenFromAfar(paint * light, point);
#endif
    gl_Position = clipMatrix * vec4(point, 1.0);
}
