// The same as `person_shadow.vert`, for those who are simulated.
#pragma include light.glsl
#pragma include puppet.glsl

out vec2 darkness;
out float height;

void main() {
    bool underFeet = detail.x < 0.0;
    darkness = underFeet ? vec2(0.7 * colour.a) : vec2(0.0, 1.0 - 0.12 * detail.x);
    vec3 point = onGround(position - vec3(0.0, 0.0, underFeet ? 1.0 : 0.0), vec2(0.0), detail.yzw);
    height = point.z;
    gl_Position = clipMatrix * vec4(point, 1.0);
}
