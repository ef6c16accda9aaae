#version 110

// Everything about the sea that changes slowly from place to place, worked out once a vertex.
// The uniforms are the members of Water, and the vertex's colour holds those of SeaVertex.

uniform float time;
uniform vec3 deep;
uniform vec3 sheltered;
uniform vec3 sheen;
uniform vec3 sun;
uniform vec3 foam;
uniform float swell;
uniform float whitecaps;
uniform float sunPath;
uniform float glitter;
uniform float clouds;
uniform float mist;

varying vec4 tilePlaces; // In the broad tile, then in the fine one.
varying vec3 phaseCos;   // For swell, chop and ripples, scaled to unpack the texture.
varying vec3 phaseSin;
varying vec4 body;       // The water's own colour, and the strength of the long waves.
varying vec4 mirrored;   // The light that the sky adds, and the strength of the sun's glints.
varying vec4 whiteWater; // The foam's colour, and how readily a crest breaks.

const float TAU = 6.2831853;
const float DEVIATIONS_STORED = 3.6;
const vec3 PERIODS = vec3(11.0, 5.9, 2.9);
const vec2 WIND = vec2(0.955, -0.296);

// Smooth patches between -1 and 1, about `size` units across, blown along at `speed`.
float patches(vec2 place, float size, float speed, float seed)
{
    vec2 p = (place - WIND * speed * time) / size + seed;
    p += 0.55 * sin(p.yx * vec2(1.31, 1.13) + vec2(1.7, 4.1));
    return 0.55 * sin(dot(p, vec2(1.7, 0.9))) + 0.45 * sin(dot(p, vec2(-1.1, 2.1)) + 2.0);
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
    float shelter = gl_Color.g;
    float sunward = gl_Color.b;

    // Bending the tiles makes every repeat of the texture different.
    vec2 bend = vec2(patches(place, 430.0, 2.0, 0.0), patches(place, 470.0, 3.0, 7.3));
    tilePlaces = vec4(tilePlace(place + 26.0 * bend, -1.62, 1610.0, 4.0),
                      tilePlace(place + 34.0 * bend.yx, -1.68, 500.0, 2.5));
    float gust = patches(place * vec2(0.6, 1.0), 170.0, 7.0, 11.7);
    vec3 phase = TAU * fract(time / PERIODS) + vec3(0.0, 1.0, 1.5) * bend.xyx;
    vec3 scale = 2.0 * DEVIATIONS_STORED * vec3(1.0, 1.0, 1.0 + 0.3 * gust);
    phaseCos = scale * cos(phase);
    phaseSin = scale * sin(phase);

    float shadow = clouds * smoothstep(-0.1, 0.75, patches(place, 390.0, 11.0, 3.1));
    float haze = mist * (1.0 - 0.7 * shelter) * smoothstep(-0.4, 1.2, 0.4 * bend.x - gust);
    float brightness = gl_Color.r * (1.0 - 0.3 * shadow);
    float sunshine = sunward * (1.0 - 0.8 * shadow) * (1.0 - haze);
    float path = sunPath * sunshine * (1.0 - 0.3 * shelter);

    vec3 water = mix(deep, sheltered, shelter) * (1.0 + 0.08 * bend.y);
    water = mix(mix(water, sheen, 0.25 * path), sun, 0.16 * path * path);
    water = mix(water, mix(sheen, foam, 0.6), 0.6 * haze);
    vec3 sky = mix(0.4 * (sheen - 0.4 * water), 1.2 * sun - water, path);
    sky *= (1.0 - haze) * (1.0 - 0.45 * shelter);
    body = vec4(water * brightness, mix(0.2, 0.58, swell) * (1.0 - 0.45 * shelter));
    mirrored = vec4(sky * brightness, glitter * sunshine * (1.0 - 0.5 * shelter));
    whiteWater = vec4(0.68 * foam, sqrt(whitecaps) * (4.5 + 0.4 * gust) - 2.4 * shelter - 7.05);

    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}
