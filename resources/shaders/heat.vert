// A heat map on a floor or a flight.
#pragma include light.glsl

in vec3 position;
// The place in the atlas, across and down.
in vec4 detail;
out vec2 place;
out float height;

void main() {
    place = detail.xy;
    height = position.z;
    gl_Position = clipMatrix * vec4(position, 1.0);
}
