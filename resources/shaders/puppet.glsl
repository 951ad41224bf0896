// A simulated person comes bent and painted. See viewport/people/puppet_meshes.h.

in vec3 position;
in vec3 normal;
in vec4 colour;
// The height of the vertex at rest, which is below zero for the patch under the feet; then the height at the origin,
// and the slope, of what the person stands on.
in vec4 detail;
