#version 110

// Everything about the sea that changes slowly from place to place, worked out once a vertex.

uniform float time;

varying vec4 swellAndChopPlace;
varying vec2 ripplePlace;
varying vec4 swellAndChopPhase;
varying vec2 ripplePhase;
varying vec3 weather; // Water tone, gust strength, sunshine.
varying vec3 tint;

const float TAU = 6.2831853;
const vec2 WIND = vec2(0.955, -0.296);

// The directions that the three wave trains run in; sea.frag has the same.
const vec2 SWELL_HEADING = vec2(0.955, -0.296);
const vec2 CHOP_HEADING = vec2(0.814, -0.581);
const vec2 RIPPLE_HEADING = vec2(0.999, 0.050);

// Smooth patches between -1 and 1, about `size` units across, blown along at `speed`.
float patches(vec2 place, float size, float speed, float seed)
{
    vec2 p = (place - WIND * speed * time) / size + seed;
    p += 0.55 * sin(p.yx * vec2(1.31, 1.13) + vec2(1.7, 4.1) + 0.013 * time);
    return 0.4 * sin(dot(p, vec2(1.7, 0.9))) + 0.35 * sin(dot(p, vec2(-1.1, 2.1)) + 2.0)
         + 0.25 * sin(dot(p, vec2(2.9, -1.6)) + 4.0);
}

// The drift is wrapped so that texture coordinates stay small, and exact, after hours.
vec2 tilePlace(vec2 place, vec2 heading, float tile, float speed)
{
    vec2 turned = vec2(dot(place, heading), dot(place, vec2(-heading.y, heading.x)));
    return turned / tile - fract(vec2(1.0, 0.137) * (speed / tile) * time);
}

vec2 phase(float period, float lead)
{
    float angle = TAU * fract(time / period) + lead;
    return vec2(cos(angle), sin(angle));
}

void main()
{
    vec2 place = gl_MultiTexCoord0.xy;

    // Bending the tiles and varying their phase makes every repeat of the texture different.
    vec2 bend = vec2(patches(place, 430.0, 2.0, 0.0), patches(place, 470.0, 3.0, 7.3));
    swellAndChopPlace = vec4(tilePlace(place + 22.0 * bend, SWELL_HEADING, 1900.0, 4.0),
                             tilePlace(place - 26.0 * bend.yx, CHOP_HEADING, 830.0, 3.0));
    ripplePlace = tilePlace(place + 34.0 * bend.yx, RIPPLE_HEADING, 370.0, 2.5);
    swellAndChopPhase = vec4(phase(8.3, 0.0), phase(5.1, 1.5 * bend.x));
    ripplePhase = phase(2.9, 2.0 * bend.y);

    float sunshine = 1.0 - smoothstep(0.0, 0.75, patches(place, 390.0, 11.0, 3.1));
    float gust = 1.0 + 0.45 * patches(place * vec2(0.6, 1.0), 190.0, 7.0, 11.7);
    float tone = 0.36 + 0.07 * patches(place, 520.0, 1.5, 19.3);
    weather = vec3(tone, gust, sunshine);
    tint = gl_Color.rgb * mix(vec3(0.78, 0.81, 0.87), vec3(1.0), sunshine);

    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}
