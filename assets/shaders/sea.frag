#version 110

uniform sampler2D waves;

varying vec4 swellAndChopPlace;
varying vec2 ripplePlace;
varying vec4 swellAndChopPhase;
varying vec2 ripplePhase;
varying vec3 weather;
varying vec3 tint;

const vec3 DEEP = vec3(0.055, 0.227, 0.325);
const vec3 SHALLOW = vec3(0.122, 0.478, 0.549);
const vec3 SKY = vec3(0.36, 0.62, 0.72);
const vec3 FOAM = vec3(0.80, 0.90, 0.92);
const vec2 TOWARDS_SUN = vec2(-0.78, -0.62);
const vec2 SWELL_HEADING = vec2(0.955, -0.296);
const vec2 CHOP_HEADING = vec2(0.814, -0.581);
const vec2 RIPPLE_HEADING = vec2(0.999, 0.050);

vec3 train(vec2 place, vec2 phase, vec2 heading)
{
    vec4 stored = texture2D(waves, place) * 7.2 - 3.6;
    vec2 slope = stored.xy * phase.x + stored.zw * phase.y;
    float height = stored.z * phase.x - stored.x * phase.y;
    return vec3(slope.x * heading + slope.y * vec2(-heading.y, heading.x), height);
}

void main()
{
    vec3 swell = train(swellAndChopPlace.xy, swellAndChopPhase.xy, SWELL_HEADING);
    vec3 chop = train(swellAndChopPlace.zw + swell.xy * 0.002, swellAndChopPhase.zw, CHOP_HEADING);
    vec3 ripple = train(ripplePlace + chop.xy * 0.003, ripplePhase, RIPPLE_HEADING);
    float height = 0.6 * swell.z + 0.4 * chop.z;
    vec2 slope = 0.5 * swell.xy + 0.5 * chop.xy + 0.4 * weather.y * ripple.xy;
    float lit = -dot(slope, TOWARDS_SUN);
    vec3 colour = mix(DEEP, SHALLOW, weather.x + 0.1 * height + 0.15 * lit);
    colour = mix(colour, SKY, 0.3 * smoothstep(0.3, 2.2, lit));
    colour = mix(colour, FOAM, 0.5 * smoothstep(1.9, 2.5, height + 0.3 * ripple.z));
    gl_FragColor = vec4(colour * tint, 1.0);
}
