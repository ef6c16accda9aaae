"""The commanders' flagships, as a recognition manual would print them."""

from shapes import circle, line, rungs, spaced

from .profile import Profile


def trawler() -> Profile:
    ship = Profile(((0, 42), (66, 35), (67, 26), (150, 20), (240, 21), (330, 28)))
    ship.hull(12, 20)
    ship.portholes(30, 62, 8)
    ship.cut("".join(f"M{x} {ship.deck(x) - 5}h7" for x in spaced(80, 300, 24)), 2)
    ship.rail(6, 62)
    ship.house(32, 58, 34, 43)
    ship.turret(46, 43, 11, -1)
    ship.house(158, 268, 20, 37)
    ship.house(160, 192, 37, 52)
    ship.house(157, 188, 52, 65, 6)
    ship.rail(160, 186, 65)
    ship.spar("M172 65v12" + circle(172, 80, 3.4), 1.3)
    ship.funnel(212, 37, 90, 15)
    ship.vent(199, 37, 22)
    ship.vent(234, 37, 18)
    ship.flak(252, 38, 1)
    ship.boat(296, 27)
    ship.cut("".join(circle(x, 30, 0.7) for x in spaced(168, 262, 13)), 1.3)
    ship.mast(92, 24, 124)
    ship.house(88, 96, 78, 85)
    ship.mast(272, 24, 102)
    ship.solid("M275 48V84L308 49Z")
    ship.derrick((93, 32), (142, 58), (92, 96))
    ship.spar("M110 22l4 19q4 5 8 0l4 -19", 2)
    ship.solid(circle(142, 25, 7) + circle(313, 30, 3.5) + circle(321, 31, 3.5))
    for stay in (((3, 50), (92, 118)), ((92, 120), (272, 100)), ((272, 98), (328, 38)),
                 ((92, 78), (76, 24)), ((92, 78), (83, 24)), ((216, 78), (240, 37))):
        ship.stay(*stay)
    ship.pennant(92, 124)
    return ship


def destroyer() -> Profile:
    ship = Profile(((0, 32), (60, 27), (128, 25), (129, 17), (450, 14)))
    ship.hull(12, 8)
    ship.portholes(30, 124, 7)
    ship.portholes(330, 430, 6)
    ship.rail(6, 36)
    ship.rail(130, 446)
    ship.turret(64, 27, 11, -1)
    ship.house(88, 128, 25, 39)
    ship.house(92, 124, 39, 51, 7)
    ship.house(100, 116, 51, 56)
    ship.director(108, 56)
    ship.mast(134, 17, 124)
    ship.house(131, 137, 80, 86)
    for x in (160, 190, 232, 262):
        ship.funnel(x, 17, 66, 13, 0.12)
        ship.vent(x - 12, 17, 14)
    ship.house(198, 226, 17, 30)
    ship.flak(213, 31)
    ship.boat(290, 18)
    ship.spar("M306 16l5 30m9 -30l-5 30M307 24l11 7l-8 7h6", 1)
    ship.house(309, 317, 46, 48)
    ship.solid(circle(313, 53, 4))
    ship.spar("M324 22h28M326 26h24M338 14v10", 3)
    ship.mast(358, 16, 84)
    ship.house(362, 396, 15, 27)
    ship.turret(382, 27, 10, 1)
    ship.solid(circle(416, 20, 6))
    ship.derrick((430, 14), (446, 38), (428, 26))
    for stay in (((3, 41), (134, 114)), ((134, 120), (358, 82)), ((134, 108), (358, 76)),
                 ((358, 80), (449, 27)), ((125, 94), (118, 51)), ((143, 94), (147, 17))):
        ship.stay(*stay)
    ship.pennant(134, 124)
    return ship


def cruiser() -> Profile:
    ship = Profile(((0, 33), (50, 27), (130, 23), (352, 22), (356, 16), (550, 16)))
    ship.hull(24, 10)
    ship.portholes(46, 180, 7)
    ship.portholes(420, 535, 6)
    ship.cut("M130 10H420", 0.7)
    ship.rail(6, 62)
    ship.rail(480, 546)
    ship.turret(96, 24, 14, -1, 2)
    ship.turret(138, 35, 14, -1, 2)
    ship.house(162, 340, 22, 35)
    ship.house(168, 216, 35, 48)
    ship.house(172, 210, 48, 60, 6)
    ship.house(179, 205, 60, 71, 5)
    ship.director(190, 71)
    ship.mast(216, 35, 134, 16)
    ship.funnel(246, 35, 78, 25, 0.24)
    ship.funnel(300, 35, 72, 19, 0.24)
    ship.boat(277, 36)
    ship.flak(331, 36, 1)
    ship.cut("".join(circle(x, 28, 0.6) for x in spaced(172, 334, 12)), 1.1)
    ship.spar("M344 32h44m-44 -4h44M366 16v14" + line(
        *((344 + 4 * step, 28 + 4 * (step % 2)) for step in range(12))), 1.2)
    ship.aircraft(366, 34, 3)
    ship.mast(396, 16, 108, 10)
    ship.derrick((395, 40), (352, 68), (396, 84))
    ship.house(398, 428, 16, 36, 2)
    ship.director(418, 36)
    ship.turret(446, 27, 14, 1, 2)
    ship.turret(484, 16, 14, 1, 2)
    for stay in (((3, 43), (216, 122)), ((216, 130), (396, 105)), ((216, 120), (396, 96)),
                 ((396, 102), (549, 29)), ((207, 106), (203, 71))):
        ship.stay(*stay)
    ship.pennant(216, 134, 20)
    return ship


def carrier() -> Profile:
    ship = Profile(((0, 33), (70, 27), (530, 24), (596, 22)))
    ship.hull(24, 14)
    ship.portholes(44, 580, 8, 12)
    ship.house(72, 530, 24, 43)
    ship.solid("M14 44L22 48H582L594 44L580 42H26Z")
    ship.spar("M36 29V43L54 28V43L72 27M530 24L548 43V23L566 43V23", 1.8)
    for start, end in ((104, 164), (190, 226), (372, 432), (456, 504)):
        ship.cut(f"M{start} 33H{end}", 8)
        ship.spar(rungs(range(start + 12, end, 12), 28, 38), 1.6)
    ship.cut("M72 41H530", 0.8)
    ship.flak(14, 32)
    ship.flak(582, 22, 1)
    ship.turret(186, 48, 9, -1, 2)
    ship.turret(212, 56, 9, -1, 2)
    ship.house(228, 334, 48, 64)
    ship.house(232, 280, 64, 76, 8)
    ship.house(238, 274, 76, 87, 7)
    ship.director(247, 87)
    ship.mast(268, 87, 144, 12)
    ship.spar("M258 128h20v9h-20Zm0 4.5h20" + rungs((263, 273), 128, 137), 0.8)
    ship.funnel(300, 64, 101, 32, 0.08)
    ship.director(329, 64)
    ship.cut("".join(circle(x, 56, 0.6) for x in spaced(236, 328, 11)), 1.1)
    ship.turret(350, 56, 9, 1, 2)
    ship.turret(374, 48, 9, 1, 2)
    for x in (128, 424, 464, 504, 544):
        ship.aircraft(x, 50)
    ship.aircraft(40, 76, 14)
    for x in (80, 96, 568):
        ship.spar(f"M{x - 1.5} 48l1.5 26l1.5 -26", 0.8)
    ship.mast(320, 90, 122)
    for stay in (((268, 140), (320, 120)), ((320, 116), (346, 64)), ((259, 126), (234, 76))):
        ship.stay(*stay, 2)
    ship.pennant(268, 145, 22)
    return ship


def battleship() -> Profile:
    ship = Profile(((0, 40), (40, 33), (110, 27), (190, 28), (540, 27), (560, 21), (628, 21)))
    ship.hull(28, 12)
    ship.portholes(50, 130, 8)
    ship.portholes(530, 616, 7)
    ship.cut("M120 3l6 11H510l6 -11", 0.8)
    ship.rail(6, 60)
    ship.rail(566, 624)
    ship.turret(116, 27, 21, -1, 3)
    ship.turret(178, 43, 21, -1, 3)
    ship.house(208, 436, 28, 44)
    ship.turret(226, 53, 10, -1, 2)
    for start, end, floor, roof, glazed in (
            (240, 412, 44, 56, 0), (244, 296, 56, 70, 3), (250, 292, 70, 82, 6),
            (256, 288, 82, 93, 0), (251, 286, 93, 104, 7), (258, 283, 104, 114, 5),
            (263, 279, 114, 121, 0), (384, 408, 56, 70, 0), (388, 404, 70, 80, 3)):
        ship.house(start, end, floor, roof, glazed)
    ship.director(270, 121)
    ship.spar("M254 126h32", 3)
    ship.mast(294, 70, 146, 10)
    ship.funnel(320, 56, 102, 25, 0.12)
    ship.funnel(355, 56, 96, 22, 0.12)
    ship.mast(380, 56, 134, 10)
    ship.director(399, 80)
    for x, floor, facing in ((244, 71, -1), (249, 83, -1), (304, 57, -1), (414, 57, 1),
                             (62, 31, -1), (572, 21, 1)):
        ship.flak(x, floor, facing)
    for mount in spaced(246, 406, 32):
        ship.cut(f"M{mount - 9} 30v5l4 4h10l3 -3v-6Zm2 6l-9 6", 0.8)
    ship.cut("".join(circle(x, 50, 0.6) for x in spaced(248, 406, 11)), 1.1)
    ship.turret(426, 50, 9, 1, 2)
    ship.turret(464, 42, 21, 1, 3)
    ship.turret(520, 27, 21, 1, 3)
    ship.spar("M582 29h32M598 21v8", 2.4)
    ship.aircraft(598, 31, 3)
    ship.derrick((622, 21), (608, 64), (626, 30))
    for stay in (((3, 50), (260, 126)), ((294, 142), (380, 131)), ((294, 132), (380, 122)),
                 ((380, 128), (608, 64))):
        ship.stay(*stay)
    ship.pennant(294, 146, 26)
    ship.pennant(380, 134)
    return ship


def transport() -> Profile:
    ship = Profile(((0, 41), (56, 37), (57, 28), (400, 27), (401, 35), (460, 36)))
    ship.hull(16, 18)
    ship.portholes(34, 54, 8)
    ship.portholes(404, 450, 7)
    ship.rail(6, 54)
    ship.rail(404, 456)
    ship.house(186, 290, 28, 42)
    ship.house(190, 280, 42, 53)
    ship.house(190, 220, 53, 65, 6)
    ship.rail(192, 218, 65)
    ship.cut(rungs(spaced(194, 284, 10), 32, 38), 6.5)
    ship.funnel(242, 53, 88, 19, 0.06)
    ship.vent(226, 53, 16)
    ship.boat(270, 54)
    for x in (118, 346):
        ship.mast(x, 28, 116)
        ship.house(x - 8, x + 8, 28, 38)
        for side in (-1, 1):
            ship.derrick((x + 5 * side, 39), (x + 46 * side, 66), (x, 90))
            ship.house(x + 32 * side - 15, x + 32 * side + 15, 28, 32)
    for stay in (((3, 51), (118, 112)), ((118, 114), (346, 114)), ((346, 112), (459, 49))):
        ship.stay(*stay, 7)
    return ship


def monitor() -> Profile:
    ship = Profile(((0, 20), (60, 16), (270, 15), (271, 11), (380, 11)))
    ship.hull(5, 8)
    ship.portholes(24, 84, 7)
    ship.cut("M70 3l8 5H300l8 -5", 0.8)
    ship.rail(6, 84)
    ship.rail(300, 376)
    ship.turret(118, 33, 30, -1, 2)
    ship.cut("M101 26H138M101 20H138", 0.7)
    ship.house(160, 262, 15, 29)
    ship.house(164, 198, 29, 44)
    ship.house(162, 194, 44, 57, 6)
    ship.spar("M180 57V102M183 100L208 29", 3.6)
    ship.spar("M180 78H191", 1.4)
    ship.house(168, 194, 100, 112, 5)
    ship.house(174, 188, 112, 118)
    ship.mast(184, 118, 144)
    ship.funnel(226, 29, 76, 17, 0)
    ship.vent(244, 29, 16)
    ship.flak(256, 30, 1)
    ship.cut("".join(circle(x, 22, 0.6) for x in spaced(166, 258, 11)), 1.1)
    ship.boat(284, 12)
    ship.mast(302, 11, 70)
    ship.turret(326, 14, 10, 1)
    ship.flak(42, 18)
    for stay in (((170, 101), (163, 57)), ((184, 138), (302, 68)), ((302, 66), (379, 24))):
        ship.stay(*stay)
    ship.pennant(184, 145)
    return ship


def submarine() -> Profile:
    ship = Profile(((0, 31), (50, 26), (150, 22), (400, 20), (490, 13), (540, 5)))
    ship.solid(line(*ship.sheer) + "V0H26Q4 8 0 31Z")
    ship.cut("M0 3H540")
    ship.cut("M110 3Q130 11 170 11H400Q440 11 460 3", 0.8)
    for start, end in ((56, 150), (176, 330), (356, 440)):
        ship.cut("".join(f"M{x} {ship.deck(x) - 5}h5" for x in spaced(start, end, 9)), 2.2)
    ship.cut("M20 16h16M24 10h14", 2)
    ship.spar("M4 30L22 42L36 27M22 42V28", 1.6)
    ship.rail(110, 190)
    ship.rail(330, 410)
    ship.turret(168, 24, 15, -1, 2)
    ship.solid("M198 20Q200 40 214 40H222V62Q222 67 217 69H266L270 53H296L300 39H322L332 19Z")
    ship.cut(rungs(spaced(225, 247, 5), 59, 63), 3)
    ship.cut("M222 50H268M290 24v10h6v-10", 0.8)
    ship.cut("".join(circle(x, 32, 0.6) for x in spaced(214, 282, 11)), 1.1)
    ship.solid("M235 68L238 86H254L258 68Z")
    ship.spar("M241 86V104M251 86V98", 3.2)
    ship.spar("M241 104V124h-4M251 98V113h-3", 1.6)
    ship.spar("M228 69v8" + circle(228, 81, 3.6), 1.2)
    ship.mast(263, 68, 108)
    ship.flak(284, 54, 1)
    ship.flak(311, 40, 1)
    ship.turret(364, 22, 11, 1)
    ship.spar("M478 14l4 14l4 -14", 1.2)
    ship.solid("M516 7L524 19H533L536 4Z")
    for stay in (((22, 42), (238, 84)), ((263, 84), (482, 28)), ((482, 28), (514, 9))):
        ship.stay(*stay, 3)
    ship.pennant(263, 109)
    return ship


def seaplane_tender() -> Profile:
    ship = Profile(((0, 41), (60, 35), (150, 32), (340, 32), (342, 19), (530, 19)))
    ship.hull(22, 10)
    ship.portholes(42, 334, 8)
    ship.portholes(350, 516, 7)
    ship.rail(6, 50)
    ship.turret(78, 34, 11, -1)
    ship.turret(110, 43, 11, -1)
    ship.house(130, 250, 32, 45)
    ship.house(134, 176, 45, 58)
    ship.house(137, 172, 58, 70, 7)
    ship.director(150, 70)
    ship.mast(178, 45, 128, 14)
    ship.funnel(214, 45, 88, 22, 0.14)
    ship.boat(242, 46)
    ship.cut("".join(circle(x, 39, 0.6) for x in spaced(136, 246, 11)), 1.1)
    ship.house(260, 340, 32, 62)
    ship.cut("M270 48H332", 14)
    ship.spar(rungs(spaced(264, 338, 15), 40, 56), 1.6)
    ship.flak(272, 63)
    ship.mast(330, 62, 112)
    ship.derrick((334, 63), (390, 96), (330, 102))
    # One floatplane hangs from the derrick, and the rest wait in line astern.
    for x, y in ((392, 70), (370, 24), (412, 24), (454, 24)):
        ship.aircraft(x, y, 2)
        ship.spar(f"M{x - 15} {y + 0.5}q2 -2 6 -2l16 1M{x} {y - 1}v6", 2.2)
        if y < 30:
            ship.spar(f"M{x - 8} 18v5M{x + 2} 18v5", 1.4)
    ship.house(500, 514, 19, 34)
    ship.spar("M502 34L474 86L458 88L478 92L512 34" + line(
        (512, 34), (497, 43), (501, 53), (487, 62), (490, 72), (478, 79), (478, 92)), 1.5)
    ship.spar("M459 88V66" + circle(459, 64.5, 1.4))
    for stay in (((3, 51), (178, 120)), ((178, 125), (330, 110)), ((178, 115), (330, 104))):
        ship.stay(*stay)
    ship.pennant(178, 129, 20)
    return ship


def battlecruiser() -> Profile:
    ship = Profile(((0, 38), (60, 30), (140, 26), (440, 25), (446, 15), (624, 16)))
    ship.hull(30, 16)
    ship.portholes(50, 200, 8)
    ship.portholes(470, 606, 6)
    ship.cut("M130 3l5 8H520l5 -8", 0.8)
    ship.rail(6, 74)
    ship.rail(566, 620)
    ship.turret(122, 26, 18, -1, 2)
    ship.turret(172, 40, 18, -1, 2)
    ship.house(200, 424, 25, 38)
    ship.house(202, 218, 38, 60, 3)
    ship.house(220, 258, 38, 56)
    ship.house(224, 256, 56, 68, 6)
    ship.house(229, 252, 68, 79, 5)
    ship.spar("M242 79V106M244 104L268 38", 3.4)
    ship.house(231, 255, 103, 113, 5)
    ship.director(238, 113)
    ship.mast(251, 113, 144)
    for x in (286, 326, 366):
        ship.funnel(x, 38, 86, 22, 0)
    ship.vent(308, 38, 14)
    ship.vent(348, 38, 14)
    ship.mast(396, 38, 132, 16)
    ship.flak(419, 39, 1)
    for mount in spaced(214, 414, 34):
        ship.cut(f"M{mount - 6} 28v6h12v-6Zm0 3h-9", 0.8)
    ship.turret(456, 30, 18, 1, 2)
    ship.turret(512, 16, 18, 1, 2)
    for stay in (((3, 48), (232, 112)), ((251, 140), (396, 129)), ((251, 132), (396, 120)),
                 ((396, 126), (623, 30))):
        ship.stay(*stay)
    ship.pennant(251, 145, 24)
    return ship


def light_carrier() -> Profile:
    ship = Profile(((0, 32), (70, 25), (460, 21), (530, 20)))
    ship.hull(26, 14)
    ship.portholes(44, 514, 8, 11)
    ship.rail(6, 40)
    ship.house(96, 448, 21, 50)
    ship.solid("M40 51L48 56H512L528 50L510 50H52Z")
    ship.spar("M56 26V51L76 25V51L96 25M448 22L470 51V21L494 51V21M56 39H96M448 37H494", 1.8)
    # With no island, the bridge is under the fore end of the flight deck.
    ship.cut(rungs(spaced(100, 134, 4.6), 42, 46), 3)
    ship.cut("M140 48H448", 0.8)
    for start, end in ((152, 212), (372, 432)):
        ship.cut(f"M{start} 37H{end}", 8)
        ship.spar(rungs(range(start + 12, end, 12), 32, 42), 1.6)
    for x in (254, 282, 310):
        ship.cut(f"M{x} 28q0 12 6 20M{x + 15} 28q0 12 6 20M{x} 28h15", 0.9)
        ship.funnel(x + 14, 56, 70, 14, 0.35)
    ship.flak(22, 30)
    ship.flak(510, 21, 1)
    for x, top in ((176, 112), (226, 100), (356, 100)):
        ship.spar(f"M{x - 3} 56L{x} {top}L{x + 3} 56M{x - 7} {top - 10}h14" + line(
            *((x + (-1) ** step * (3 - 0.4 * step), 56 + 5 * step) for step in range(7))), 1)
    for x in (132, 392, 430, 468):
        ship.aircraft(x, 58)
    ship.aircraft(56, 72, 12)
    for stay in (((176, 110), (226, 99)), ((226, 99), (356, 99))):
        ship.stay(*stay)
    ship.pennant(176, 113, 20)
    return ship


def radio_ship() -> Profile:
    """Steered from afar, so she has aerials where others have boats, rails and windows."""
    ship = Profile(((0, 34), (70, 27), (300, 21), (500, 20)))
    ship.hull(22, 12)
    # Her side is pierced like the tape that commands her.
    ship.cut("".join(circle(x, y, 0.7) for row, x in enumerate(spaced(120, 420, 7))
                     for track, y in enumerate((8, 12, 16)) if row * row * 5 % 13 >> track & 1),
             1.2)
    ship.turret(72, 27, 13, -1, 2)
    ship.house(104, 396, 21, 35)
    ship.house(112, 190, 35, 48)
    ship.house(120, 160, 48, 61)
    ship.cut("M123 55H146", 2.4)
    ship.spar("M134 61v14M134 75v20" + circle(134, 85, 10), 1.8)
    for x, floor, top in ((176, 48, 140), (346, 35, 128)):
        ship.lattice(x, floor, top)
    ship.spar("M158 112h36v18h-36Zm0 6h36m-36 6h36" + rungs(range(164, 194, 6), 112, 130), 1)
    ship.spar("M326 106h48" + rungs(range(328, 374, 9), 100, 112), 1.3)
    ship.funnel(226, 35, 70, 24, 0.16)
    ship.house(262, 310, 35, 46)
    ship.spar("M286 46V68", 4)
    ship.solid("M268 68Q296 56 300 94Z")
    ship.spar("M285 78L273 92M268 68L273 92L300 94" + circle(273, 92, 1.2), 1)
    ship.mast(374, 35, 80)
    ship.turret(428, 21, 13, 1, 2)
    ship.spar("M476 20v24M476 44l-9 10l9 10l9 -10ZM476 44v20", 1.5)
    for x, floor, top in ((28, 30, 78), (108, 35, 92), (200, 35, 88), (254, 35, 98),
                          (318, 35, 90), (394, 35, 70), (492, 20, 58)):
        ship.whip(x, floor, top)
    # A cage aerial: wires held apart by hoops.
    for drop in (-3, 0, 3):
        ship.spar(line((176, 136), (208, 128 + drop), (306, 120 + drop), (346, 126)), 0.7)
    ship.spar("".join(f"M{208 + 24.5 * hoop} {124 - 2 * hoop}v8" for hoop in range(5)), 1.4)
    for stay in (((3, 44), (176, 108)), ((346, 98), (499, 33)), ((245, 124), (244, 35))):
        ship.stay(*stay)
    return ship
