#version 110

// The open sea from above: three scales of wave from two texture reads, which is what a software
// renderer can afford. The weather arrives in varyings, which cost it far less than uniforms do.

// Both are made by source/sea/spectrum.py.
uniform sampler2D waves;
uniform sampler2D ripples;

varying vec4 tilePlaces;
varying vec3 phaseCos;
varying vec3 phaseSin;
varying vec4 body;
varying vec4 mirrored;
varying vec4 whiteWater;

float ramp(float value, float start, float end)
{
    return clamp((value - start) * (1.0 / (end - start)), 0.0, 1.0);
}

void main()
{
    // Turning height into tilt and back moves each crest on through its group, where it grows,
    // peaks and dies away.
    vec4 broad = texture2D(waves, tilePlaces.xy) - 0.5;
    vec2 height = broad.xy * phaseCos.xy + broad.zw * phaseSin.xy;
    vec2 tilt = broad.xy * phaseSin.xy - broad.zw * phaseCos.xy;

    // The large waves carry the ripples and the foam to and fro.
    vec4 fine = texture2D(ripples, tilePlaces.zw + tilt * vec2(0.005, 0.003));
    float ripple = (fine.r - 0.5) * phaseSin.z - (fine.g - 0.5) * phaseCos.z;

    // Ripples fray the crests. Real waves are peaked, so the tilt flips sharply over a crest and
    // gently through a trough.
    vec2 frayed = tilt + 0.16 * ripple;
    vec2 facing = frayed / (abs(frayed) + max(0.9 - 0.65 * height, 0.14));
    float lit = body.a * (facing.x + facing.y) + 0.2 * ripple;

    // Water shows its own colour until it tilts far enough, and then the sky's. Only the steepest
    // facets mirror the sun, which keeps glints to pinpoints.
    float sky = ramp(lit, 0.12, 0.9);
    float glint = ramp((0.5 + lit) * fine.a * mirrored.a, 0.26, 0.62);
    vec3 colour = body.rgb * (1.0 + 0.36 * lit) + mirrored.rgb * (sky + glint) + 0.45 * glint;

    float crest = height.x + 0.6 * height.y - 0.4 * abs(frayed.x);
    float foam = ramp(crest + 3.4 * fine.b + whiteWater.a, 0.0, 2.3);
    gl_FragColor = vec4(colour + foam * (whiteWater.rgb - 0.6 * colour), 1.0);
}
