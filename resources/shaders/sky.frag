#pragma include light.glsl
#pragma include patterns.glsl

// The ray through the middle of the picture, and what is added to reach its right and top edges.
uniform vec3 sightAhead;
uniform vec3 sightRight;
uniform vec3 sightUp;

in vec2 onScreen;
out vec4 pixel;

void main() {
    vec3 sight = normalize(sightAhead + sightRight * onScreen.x + sightUp * onScreen.y);
    vec2 overhead = sight.xy / (sight.z + 0.14) * 1.7 + 40.0;
    float cloud = 0.62 * smoothNoise(overhead) + 0.27 * smoothNoise(overhead * 2.6);
#ifdef FINE
    cloud += 0.11 * smoothNoise(overhead * 6.9);
#else
    cloud += 0.055;
#endif
    float cover = 0.8 * smoothstep(0.54, 0.78, cloud) * smoothstep(0.02, 0.14, sight.z);
#ifdef DRAWN
    cover = 0.6 * smoothstep(0.2, 0.21, cover) + 0.35 * smoothstep(0.5, 0.51, cover);
#endif
    pixel = vec4(mix(skyColour(sight.z), vec3(0.98, 0.975, 0.97), cover), 0.0);
}
