#version 110

// Everything about the sea that changes slowly from place to place, worked out once a vertex.

uniform float time;

varying vec4 tilePlaces; // In the broad tile, then in the fine one.
varying vec4 phaseCos;   // For swell, chop, wavelets and ripples.
varying vec4 phaseSin;
varying vec3 weather;    // Water tone, gust strength, glitter.
varying vec3 tint;

const float TAU = 6.2831853;
const vec2 WIND = vec2(0.955, -0.296);
const vec4 PERIODS = vec4(11.0, 5.9, 3.7, 2.1);
const vec3 CLOUD_SHADOW = vec3(0.76, 0.79, 0.85);

// Smooth patches between -1 and 1, about `size` units across, blown along at `speed`.
float patches(vec2 place, float size, float speed, float seed)
{
    vec2 p = (place - WIND * speed * time) / size + seed;
    p += 0.55 * sin(p.yx * vec2(1.31, 1.13) + vec2(1.7, 4.1) + 0.013 * time);
    return 0.4 * sin(dot(p, vec2(1.7, 0.9))) + 0.35 * sin(dot(p, vec2(-1.1, 2.1)) + 2.0)
         + 0.25 * sin(dot(p, vec2(2.9, -1.6)) + 4.0);
}

// The drift is wrapped so that texture coordinates stay small, and precise, after hours.
vec2 tilePlace(vec2 place, float heading, float tile, float speed)
{
    vec2 turned = mat2(cos(heading), -sin(heading), sin(heading), cos(heading)) * place;
    return turned / tile - fract(vec2(1.0, 0.137) * (speed / tile) * time);
}

void main()
{
    vec2 place = gl_MultiTexCoord0.xy;

    // Bending the tiles and varying their phase makes every repeat of the texture different.
    vec2 bend = vec2(patches(place, 430.0, 2.0, 0.0), patches(place, 470.0, 3.0, 7.3));
    tilePlaces = vec4(tilePlace(place + 26.0 * bend, -0.66, 1610.0, 4.0),
                      tilePlace(place + 34.0 * bend.yx, -0.38, 330.0, 2.5));
    vec4 phase = TAU * fract(time / PERIODS) + vec4(0.0, 1.0, 2.0, 2.0) * bend.xyxy;
    phaseCos = cos(phase);
    phaseSin = sin(phase);

    float sunshine = 1.0 - smoothstep(0.0, 0.75, patches(place, 390.0, 11.0, 3.1));
    float tone = 0.34 + 0.07 * patches(place, 520.0, 1.5, 19.3);
    float gust = 1.0 + 0.35 * patches(place * vec2(0.6, 1.0), 190.0, 7.0, 11.7);
    vec4 onScreen = gl_ModelViewProjectionMatrix * gl_Vertex;
    float nearSun = 1.0 - smoothstep(0.0, 2.6, distance(onScreen.xy, vec2(-0.8, 0.9)));
    weather = vec3(tone + 0.06 * nearSun, gust, sunshine * (0.35 + 0.55 * nearSun));
    tint = gl_Color.rgb * mix(CLOUD_SHADOW, vec3(1.0), sunshine);

    gl_Position = onScreen;
}
