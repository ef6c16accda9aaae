"""The shapes that medals are struck on, and the ornament that they share."""

from emblems.metalwork import Enamel, Metal, Paint, Plate, area, paired, placed, wire, within
from shapes import Shape, circle, polar, polygon, star

from .alloys import Tones

SHIELD = "M0 -90Q34 -72 76 -76V-6Q76 58 0 92Q-76 58 -76 -6V-76Q-34 -72 0 -90Z"
LEAF = "M0 0C6 -9 20 -8 31 0C20 8 6 9 0 0Z"


def around(svg: str, count: int, turn: float = 0) -> str:
    return placed(svg, *(f"rotate({turn + 360 * index / count:.2f})" for index in range(count)))


def lobed(lobes: int, radius: float, bulge: float) -> Shape:
    """Arcs of radius `bulge` between cusps that lie `radius` from the middle."""
    cusps = ["{:.2f} {:.2f}".format(*polar(radius, 360 * (lobe + 0.5) / lobes - 90))
             for lobe in range(lobes + 1)]
    return "M" + f"A{bulge} {bulge} 0 0 1 ".join(cusps) + "Z"


def five_point_star(x: float, y: float, radius: float) -> str:
    return area(star(5, radius, 0.43 * radius, -90), f"translate({x:.2f} {y:.2f})")


def swell(y: float, pitch: float, shift: float = 0) -> Shape:
    """A row of wave crests that spans any medal."""
    count = 2 * round(100 / pitch)
    trough = f"q{pitch / 2} {pitch * 0.42:.1f} {pitch} 0"
    return f"M{shift - pitch * count / 2} {y}" + trough * count


def sea(field: Shape, crests: Shape, light: str, dark: str, metal: Tones) -> list[Plate]:
    return [Enamel(within(field, area(crests + "V100H-100Z")), light, dark),
            Metal(within(field, wire(crests, 3.6)), 1.8, metal)]


def sunburst(field: Shape, rays: int, colour: str = "#ffffff", opacity: float = 0.11) -> Plate:
    """Engine-turned rays, seen through the enamel."""
    ray = area(polygon((0, 0), polar(120, 0), polar(120, 180 / rays)))
    return Paint(within(field, around(ray, rays, -90 - 90 / rays)), colour, opacity)


def struck(outline: Shape, metal: Tones, light: str, dark: str, field: float = 0.8) -> list[Plate]:
    """A stepped rim around enamel, which fills the share `field` of the outline."""
    return [Metal(area(outline), 4, metal),
            Paint(wire(outline, 1.6, f"scale({field + 0.085:.3f})"), metal[1], 0.75),
            Metal(area(outline, f"scale({field + 0.055:.3f})"), 2.4, metal),
            Enamel(area(outline, f"scale({field})"), light, dark)]


def roundel(radius: float, metal: Tones, light: str, dark: str) -> list[Plate]:
    """An enamel roundel in a round bezel."""
    return [Metal(area(circle(0, 0, radius + 7)), 3.5, metal),
            Enamel(area(circle(0, 0, radius)), light, dark)]


def beads(radius: float, count: int, size: float, metal: Tones) -> Plate:
    return Metal(around(area(circle(0, -radius, size)), count), size, metal)


def rope(radius: float, metal: Tones) -> list[Plate]:
    """Alternate strands are separate plates, so that each keeps its own bevel."""
    strand = wire(f"M-6.5 {-radius - 3}L6.5 {3 - radius}", 9)
    return [Paint(area(circle(0, 0, radius + 3)), metal[0]),
            *(Metal(around(strand, 18, turn), 4.5, metal) for turn in (0, 10))]


def wreath(radius: float, metal: Tones) -> list[Plate]:
    plates: list[Plate] = [Metal(wire(circle(0, 0, radius), 9), 3, metal)]
    for angle in range(-62, 90, 19):
        x, y = polar(radius, angle)
        pair = "".join(area(LEAF, f"translate({x:.2f} {y:.2f}) rotate({angle - 98 + splay})")
                       for splay in (27, -25))
        plates.append(Metal(paired(pair), 7, metal))
    return [*plates, Metal(area(circle(0, radius + 2, 8)), 8, metal)]
