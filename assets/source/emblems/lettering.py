"""The title's letters: slab-serifed, with the cut corners of a hull number. Each is 70 tall."""

from dataclasses import dataclass

from shapes import Point, Shape


@dataclass(frozen=True)
class Letter:
    width: float
    outline: Shape
    rivets: tuple[Point, ...]


LETTERS = {
    "B": Letter(48, "M0 0H38L47 9V27L41 33.5L48 40V61L39 70H0V60H4V10H0Z"
                    "M18 12V28H30L33 25V15L30 12ZM18 40V58H31L34 55V43L31 40Z",
                ((11, 7), (11, 34), (11, 63), (40, 19), (41, 50))),
    "A": Letter(54, "M11 0H37L50 60H54V70H32V60H35L33.5 52H20.5L19 60H22V70H0V60H4L15 10H11Z"
                    "M27 17L22.7 41H31.3Z", ((26, 7), (11, 63), (43, 63), (15, 42), (39, 42))),
    "T": Letter(48, "M0 0H48V22H38V12H31V60H37V70H11V60H17V12H10V22H0Z",
                ((6, 6.5), (24, 6.5), (42, 6.5), (24, 35), (24, 63))),
    "L": Letter(43, "M0 0H23V10H18V58H32V46H43V70H0V60H4V10H0Z",
                ((11, 7), (11, 35), (11, 63), (37, 63.5))),
    "E": Letter(44, "M0 0H44V21H33V12H18V28H33V40H18V58H33V48H44V70H0V60H4V10H0Z",
                ((11, 7), (11, 34), (11, 63), (38, 6.5), (38, 63.5))),
    "S": Letter(44, "M9 0H35L44 9V22H31V15L28 12H16.5L13.5 15V24L16.5 27L36 30L44 38V61L35 70H9"
                    "L0 61V47H13V55L16 58H27.5L30.5 55V45L27.5 42L8 39L0 31V9Z",
                ((7, 19), (36, 11), (22, 34.5), (37, 51), (8, 59))),
    "H": Letter(52, "M0 0H22V10H18V28H34V10H30V0H52V10H48V60H52V70H30V60H34V40H18V60H22V70H0V60H4"
                    "V10H0Z", ((11, 7), (11, 34), (11, 63), (41, 7), (41, 34), (41, 63))),
    "I": Letter(24, "M0 0H24V10H19V60H24V70H0V60H5V10H0Z", ((12, 7), (12, 35), (12, 63))),
    "P": Letter(47, "M0 0H38L47 9V35L38 44H18V60H24V70H0V60H4V10H0ZM18 12V32H30L33 29V15L30 12Z",
                ((11, 7), (11, 37), (11, 63), (40, 22))),
}
KERNING = {"BA": -1, "AT": -9, "TT": -0.5, "ES": 0.5}
GAP = 6


def typeset(word: str) -> list[tuple[Letter, float]]:
    """Each letter and its left edge, with the word centred on 0."""
    edges = [0.0]
    for index, name in enumerate(word):
        edges.append(edges[-1] + LETTERS[name].width + GAP + KERNING.get(word[index:index + 2], 0))
    return [(LETTERS[name], edge - (edges[-1] - GAP) / 2) for name, edge in zip(word, edges)]
