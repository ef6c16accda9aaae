"""A small text notation for music.

A line is a run of `PITCH:BEATS` words, such as `F#4:1.5`; `-` is a rest, and `|` a bar line for
the eye only. A chord joins its pitches with commas, from the bass upwards: `D2,D3,F#3,A3:4`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
OCTAVE = 12


@dataclass(frozen=True)
class Note:
    beat: float
    beats: float
    pitch: int  # MIDI numbering: middle C is 60.
    accent: float = 1

    @property
    def hertz(self) -> float:
        return float(440 * 2 ** ((self.pitch - 69) / OCTAVE))


@dataclass(frozen=True)
class Chord:
    beat: float
    beats: float
    pitches: tuple[int, ...]


def pitch(name: str) -> int:
    accidental = name.count("#") - name.count("b")
    return SEMITONES[name[0]] + accidental + OCTAVE * (int(name[-1]) + 1)


def chords(text: str, beat: float = 0) -> list[Chord]:
    result = []
    for word in text.replace("|", " ").split():
        names, beats = word.split(":")
        if names != "-":
            result.append(Chord(beat, float(beats), tuple(map(pitch, names.split(",")))))
        beat += float(beats)
    return result


def line(text: str, beat: float = 0) -> list[Note]:
    return [Note(chord.beat, chord.beats, each)
            for chord in chords(text, beat) for each in chord.pitches]


def voice(harmony: list[Chord], index: int) -> list[Note]:
    """One voice of the harmony, counted from the bass, with common tones tied."""
    notes: list[Note] = []
    for chord in harmony:
        if notes and notes[-1].pitch == chord.pitches[index]:
            notes[-1] = replace(notes[-1], beats=notes[-1].beats + chord.beats)
        else:
            notes.append(Note(chord.beat, chord.beats, chord.pitches[index]))
    return notes


def octave_up(notes: list[Note]) -> list[Note]:
    return [replace(note, pitch=note.pitch + OCTAVE) for note in notes]


def _steps(harmony: list[Chord], step: float) -> Iterator[tuple[Chord, int]]:
    return ((chord, index) for chord in harmony for index in range(round(chord.beats / step)))


def figure(harmony: list[Chord], voices: str, accents: str, step: float) -> list[Note]:
    """Breaks chords into a repeating figure; a step's digits pick its voice and accent (0-9)."""
    notes = []
    for chord, index in _steps(harmony, step):
        beat = chord.beat + index * step
        place = round(beat / step)
        if (chosen := voices[place % len(voices)]) != ".":
            accent = int(accents[place % len(accents)]) / 9
            notes.append(Note(beat, step, chord.pitches[int(chosen)], accent))
    return notes


def rhythm(accents: str, beat: float, step: float = 0.25) -> list[Note]:
    """An unpitched part: a digit is a stroke of that strength, and a dot is a rest."""
    return [Note(beat + index * step, step, 0, int(mark) / 9)
            for index, mark in enumerate(accents.replace(" ", "")) if mark != "."]


def roll(beat: float, beats: float, step: float, name: str = "C0") -> list[Note]:
    """A drum roll that grows towards the beat on which it ends."""
    count = round(beats / step)
    return [Note(beat + index * step, step, pitch(name), 0.22 + 0.42 * (index / count) ** 1.5)
            for index in range(count)]
