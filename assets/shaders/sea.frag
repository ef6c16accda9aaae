#version 110

// The open sea from above: four scales of wave from two texture reads, which is what a software
// renderer can afford. Each vec4 of waves holds swell, chop, wavelets and ripples in that order.

uniform sampler2D waves; // Made by source/sea/spectrum.py.

varying vec4 tilePlaces;
varying vec4 phaseCos;
varying vec4 phaseSin;
varying vec3 weather;
varying vec3 tint;

const float DEVIATIONS_STORED = 3.6;
const vec3 DEEP = vec3(0.055, 0.227, 0.325);
const vec3 SHALLOW = vec3(0.122, 0.478, 0.549);
const vec3 SKY = vec3(0.10, 0.115, 0.12);
const vec3 WHITE_WATER = vec3(0.88, 0.95, 0.95);

vec4 storedWaves(vec2 place)
{
    return texture2D(waves, place) * (2.0 * DEVIATIONS_STORED) - DEVIATIONS_STORED;
}

float ramp(float value, float start, float end)
{
    return clamp((value - start) * (1.0 / (end - start)), 0.0, 1.0);
}

void main()
{
    float tone = weather.x;
    float gust = weather.y;
    float glitter = weather.z;

    vec4 broad = storedWaves(tilePlaces.xy);
    vec4 fine = storedWaves(tilePlaces.zw + broad.zw * vec2(0.004, 0.003));

    // Turning height into tilt and back moves each crest on through its group, where it grows,
    // peaks and dies away.
    vec4 storedHeight = vec4(broad.xy, fine.xy);
    vec4 storedTilt = vec4(broad.zw, fine.zw);
    vec4 height = storedHeight * phaseCos + storedTilt * phaseSin;
    vec4 tilt = storedHeight * phaseSin - storedTilt * phaseCos;

    // Small waves fray the crests of large ones. Real waves are peaked, so the tilt flips
    // sharply over a crest and gently through a trough.
    tilt.xyz += vec3(0.20, 0.22, 0.16) * tilt.zzw;
    vec4 facing = tilt / (abs(tilt) + max(0.9 - 0.65 * height, 0.14));

    float lit = dot(facing.xy, vec2(0.42, 0.44)) + gust * dot(facing.zw, vec2(0.36, 0.32));
    float crest = dot(height.xyz, vec3(0.55, 0.5, 0.2));
    vec3 colour = mix(DEEP, SHALLOW, tone + 0.06 * crest + 0.21 * lit);
    float reflection = ramp(lit, 0.0, 1.1);
    colour += SKY * (reflection * reflection);

    // Only a facet at just the right angle mirrors the sun, which keeps glints to pinpoints.
    float glint = glitter * ramp(0.9 * lit + 0.36 * height.w - 0.2 * abs(tilt.w - 0.6), 1.17, 1.6);
    float foam = ramp(crest - 0.5 * (abs(tilt.y) + abs(height.w)), 1.4, 2.5);
    colour = mix(colour, WHITE_WATER, max(glint, 0.65 * foam));

    gl_FragColor = vec4(colour * tint, 1.0);
}
