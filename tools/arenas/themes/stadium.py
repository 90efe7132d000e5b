"""A sunny stadium: turf, soil and white stone, before a full stand."""

from random import Random

from ..canvas import Canvas
from ..theme import INK, STEEL, Band, Materials, Scenery, Team
from .motifs import backdrop, cumulus, in_turn, surface, team_post

GRASS = (0x186048, 0x289840, 0x58C838, 0x80D840, 0xC0F068)
SOIL = (0x583040, 0x884838, 0xB06840, 0xD09058)
STONE = (0x585078, 0x9088A8, 0xC8C0C8, 0xF0E8D8)

CLOUD = (0xA0D0F8, 0xC0E0F8, 0xE0F0F8)
HILLS = (0x70B8C0, 0x88C8D0)
STAND = (0x7880C0, 0x9098D0, 0xA8B8E0, 0xC8D8F0, 0xE8F0F8)
SHIRTS = (0x80B0F0, 0xF0B080, 0xE098B8, STAND[3])
FACES = (0xF0D0C0, 0xB89098)
# Arms are drawn in colours that start as the seats behind them, and rise in turn.
ARMS = (0x9098D8, 0x90A0D0, 0x9898D0)
LAWN = (0x68B090, 0x80C898, 0x98D8A0)


def _turf() -> Canvas:
    c = surface(0x184038, GRASS[4], GRASS[4], *[GRASS[2]] * 3, GRASS[1], GRASS[1])
    c.paint(c.rows(3, 6) & ((c.x + c.y - 4) % 32 < 16), GRASS[3])
    return c


def _kerb() -> Canvas:
    c = surface(INK, STONE[3], STONE[3], STONE[2], STONE[2], STONE[1], STONE[1], INK)
    c.paint(c.rows(1, 6) & c.stripes(16, 2, 15), STONE[1])
    return c


def _body() -> Canvas:
    c = Canvas(8, 8, STONE[0])
    c.paint(c.box(0, 0, 7, 7, bevel=1), 0x706890)
    return c


def _ground(_team: Team) -> Canvas:
    c = Canvas(64, 32, SOIL[2], wraps=True)
    c.paint(c.rows(18 + c.wave(64, 2.5) + c.wave(16, 1)), SOIL[1])
    c.paint(c.rows(28 + c.wave(32, 1.6)), SOIL[0])
    for x, y, radius, shade in ((9, 13, 4, 3), (39, 14, 5, 3), (48, 12, 2.6, 3), (23, 23, 5, 2)):
        c.paint(c.oval(x, y + 2, radius + 0.4, radius * 0.65), SOIL[shade - 2])
        c.paint(c.oval(x, y, radius, radius * 0.65), SOIL[shade])
    edge = 5 - c.zigzag(8, 4, 4) + c.wave(32, 1)
    c.paint(c.rows(0, edge + 4), SOIL[1])
    c.paint(c.rows(0, edge + 1.5), GRASS[0])
    c.paint(c.rows(0, edge - 0.5), GRASS[1])
    return c


def _tower(team: Team) -> Canvas:
    c = Canvas(40, 16, STONE[0], wraps=True)
    for y, offset in ((0, 0), (8, 8)):
        for x in range(offset - 16, 32, 16):
            c.emboss(c.box(x, y, 15, 7, bevel=1) & (c.x < 32), STONE[1:])
    return team_post(c, team)


def _roof() -> Canvas:
    c = Canvas(32, 16, 0x404070)
    c.paint(abs(c.zigzag(16, 8) - (c.y - 4)) < 2, STONE[1])
    c.layers(0, [STONE[3], STONE[2], STONE[2], STONE[1]])
    c.layers(13, [STONE[2], STONE[1], STONE[0]])
    return c


def _inlay() -> Canvas:
    c = Canvas(16, 16)
    c.emboss(c.oval(8, 8, 6), STONE[1:], STONE[0])
    c.paint(c.oval(8, 8, 3), STONE[0])
    return c


def _bunting() -> Canvas:
    c = Canvas(16, 8)
    flags = abs(c.x % 8 - 3.5) < 4 - c.y * 0.55
    c.paint(flags, 0xF8E068)
    c.paint(flags & (c.x >= 8), 0xF07888)
    return c


def _lamp() -> Canvas:
    c = Canvas(16, 24)
    c.paint(c.box(3, 0, 2, 5) | c.box(11, 0, 2, 5), STEEL[0])
    c.paint(c.box(0, 4, 16, 9, bevel=1), STEEL[0])
    c.paint(c.box(2, 6, 5, 5, bevel=1) | c.box(9, 6, 5, 5, bevel=1), 0xF8F8B8)
    return c


def _blades() -> Canvas:
    c = Canvas(16, 8)
    c.paint(c.polygon((1, 8), (1, 3), (5, 6), (7, 1), (10, 6), (14, 3), (14, 8)), GRASS[2])
    return c


def materials() -> Materials:
    return Materials(
        body=_body(),
        floor=_turf(),
        rim=_kerb(),
        ground=_ground,
        tower=_tower,
        roof=_roof(),
        inlay=_inlay(),
        fringe=_bunting(),
        lamp=_lamp(),
        tuft=_blades(),
        haze=(0x6888C0, 0x88A8D8),
    )


def _clouds(c: Canvas) -> None:
    cumulus(c, 0, 56, (5, 8, 12, 8, 5), CLOUD)
    cumulus(c, 96, 24, (5, 9, 6), CLOUD)
    cumulus(c, 200, 40, (4, 7, 9, 5), CLOUD)


def _blimp(c: Canvas) -> None:
    c.paint(c.polygon((170, 54), (179, 46), (183, 46), (181, 54), (183, 62), (179, 62)), SHIRTS[2])
    c.paint(c.box(152, 59, 12, 5, bevel=1), STAND[1])
    c.paint(c.box(154, 61, 8, 1) & c.stripes(3, 2, 1), STAND[4])
    hull = c.oval(160, 54, 20, 7)
    c.paint(hull, STAND[2])
    c.paint(hull & c.oval(159, 52, 20, 7), STAND[3])
    c.paint(hull & c.oval(157, 50, 15, 3), STAND[4])
    c.paint(hull & c.rows(54, 56), SHIRTS[2])


def _horizon(c: Canvas) -> None:
    cumulus(c, 40, 96, (8, 13, 19, 13, 9), CLOUD)
    cumulus(c, 176, 96, (7, 11, 16, 10), CLOUD)
    hills = c.rows(92 + c.wave(128, 4, 80) + c.wave(64, 2), 112)
    c.paint(hills, HILLS[0])
    c.paint(hills & ~c.moved(hills, 5, 3), HILLS[1])
    for x in (24, 152):
        c.paint(c.polygon((x - 1, 76), (x + 1, 76), (x + 3, 104), (x - 3, 104)), STAND[3])
        c.paint(c.polygon((x, 76), (x + 1, 76), (x + 3, 104), (x, 104)), STAND[1])
        c.paint(c.box(x - 9, 67, 18, 11, bevel=1), STAND[1])
        for lamp in range(8):
            c.paint(c.box(x - 7 + lamp % 4 * 4 - 0.4, 69 + lamp // 4 * 4, 3, 3), STAND[4])
    c.paint(c.rows(101, 104), HILLS[0])


def _upper_tier(dice: Random) -> Canvas:
    c = Canvas(64, 12, STAND[0], wraps=True)
    for y in range(0, 12, 4):
        for x in range(5 + y // 4 % 2 * 2, 60, 4):
            c.paint(c.box(x, y + 2, 3, 2), dice.choice((STAND[1], STAND[1], *SHIRTS[:3])))
            c.paint(c.box(x + 1, y + 1, 1, 1), dice.choice(FACES))
    c.paint(c.box(-1, 0, 2, 12), STAND[2])
    return c


def _lower_tier(dice: Random) -> Canvas:
    c = Canvas(128, 16, STAND[1], wraps=True)
    for y in (0, 8):
        for x in range(3 + y // 8 * 3, 124, 6):
            arms = c.box(x - 1, y + 1, 1, 4) | c.box(x + 3, y + 1, 1, 4)
            c.paint(arms, ARMS[x // 15 % 3])
            c.paint(
                c.box(x - 1, y + 5, 5, 3), dice.choice((SHIRTS[x // 64], *SHIRTS[x // 64 :: 2]))
            )
            c.paint(c.box(x, y + 2, 3, 3), dice.choice((*FACES, FACES[0])))
            c.paint(c.box(x, y + 1, 3, 1), dice.choice((STAND[0], FACES[1])))
    aisle = c.stripes(64, 6, -3)
    c.paint(aisle, STAND[3])
    c.paint(aisle & (c.y % 3 == 2), STAND[2])
    return c


def _stand(c: Canvas) -> None:
    dice = Random(4)
    c.repeat(_upper_tier(dice), 116)
    c.paint(c.rows(112, 116), STAND[0])
    c.layers(128, [STAND[3], STAND[2], STAND[2], STAND[0]])
    c.repeat(_lower_tier(dice), 132)
    sails = c.rows(104 + c.zigzag(32, 36) ** 0.5, 113 + abs(c.wave(64, 3)))
    c.paint(sails, STAND[4])
    c.paint(sails & (c.x % 32 < 16) & (c.x % 32 > (c.y - 104) * 0.5), STAND[3])
    c.paint(sails & ~c.moved(sails, 0, -1), STAND[2])


def _hoardings(c: Canvas) -> None:
    c.layers(148, [STAND[4], *[STAND[3]] * 8, STAND[1], LAWN[0], LAWN[0]])
    arrows = (c.x + abs(c.y - 152.5)).astype(int) % 8 < 4
    for index, x in enumerate(range(0, 256, 64)):
        c.paint(c.box(x + 12, 150, 40, 6) & arrows, SHIRTS[index % 2])
        c.paint(c.box(x, 149, 1, 8), STAND[2])
    c.paint(c.rows(160), LAWN[1])
    c.paint(c.rows(160) & ((c.x + c.y * 2) % 64 < 32), LAWN[2])


def scenery() -> Scenery:
    return Scenery(
        sky=((0, 0x4898F0), (36, 0x70C0F8), (80, 0xB0E8F8)),
        backdrop=backdrop(_clouds, _blimp, _horizon, _stand, _hoardings),
        bands=(Band(0, 0.05, 0.06), Band(64, 0.12), Band(104, 0.3), Band(148, 0.45)),
        weather="confetti",
        cycles=in_turn(ARMS, FACES[0]),
        cycle_frames=10,
    )
