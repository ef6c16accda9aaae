#version 110

// The open sea from above: four scales of wave from two texture reads, which is what a software
// renderer can afford. Each vec4 of waves holds swell, chop, wavelets and ripples in that order.

uniform sampler2D waves; // Made by source/sea/spectrum.py.
uniform vec4 phaseCos;
uniform vec4 phaseSin;
uniform vec3 sun;
uniform vec3 foam;

varying vec4 tilePlaces;
varying vec4 body;
varying vec4 mirrored;
varying vec3 seaState;

const float DEVIATIONS_STORED = 3.6;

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

    float lit = seaState.x * (facing.x + facing.y) + seaState.y * (facing.z + facing.w);
    float reflection = ramp(lit, -0.1, 1.1);
    vec3 colour = body.rgb * (1.0 + body.a * lit) + mirrored.rgb * (reflection * reflection);

    // Only a facet at just the right angle mirrors the sun, which keeps glints to pinpoints.
    colour += sun * ramp(lit + 0.36 * height.w + 0.7 * mirrored.a, 1.65, 2.1) * mirrored.a;
    float crest = dot(height.xyz, vec3(0.55, 0.5, 0.2)) - 0.5 * (abs(tilt.y) + abs(height.w));
    gl_FragColor = vec4(mix(colour, foam, 0.7 * ramp(crest + seaState.z, 0.0, 1.1)), 1.0);
}
