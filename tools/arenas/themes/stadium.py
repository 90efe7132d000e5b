"""A sunny stadium: turf, soil and white stone, before a full stand."""

from random import Random

from ..canvas import Canvas
from ..theme import INK, STEEL, WHITE, Band, Materials, Scenery, Team
from .motifs import backdrop, cumulus, surface

GRASS = (0x186048, 0x289840, 0x58C838, 0x80D840, 0xC0F068)
SOIL = (0x583040, 0x884838, 0xB06840, 0xD09058)
STONE = (0x585078, 0x9088A8, 0xC8C0C8, 0xF0E8D8)

STAND = (0x586098, 0x6870A8, 0x8890C0, 0xA8B0D8, 0xC8D0E8)
SHIRTS = (0x7098D8, 0xC89088, 0x9880B8, 0x80B0B0)
FACES = (0xC8B0B0, 0x9888A0)
# Arms are drawn in colours that start as the seats behind them, and rise in turn.
ARMS = (0x6870B0, 0x6878A8, 0x7070A8)


def _turf() -> Canvas:
    c = surface(0x184038, GRASS[4], GRASS[4], *[GRASS[2]] * 3, GRASS[1], GRASS[1])
    c.paint(c.rows(3, 6) & ((c.x + c.y - 4) % 32 < 16), GRASS[3])
    return c


def _kerb() -> Canvas:
    c = surface(INK, STONE[3], STONE[3], STONE[2], STONE[2], STONE[1], STONE[0], INK)
    c.paint(c.rows(1, 6) & c.stripes(16, 2, 15), STONE[1])
    return c


def _ground(_team: Team) -> Canvas:
    c = Canvas(32, 32, SOIL[2], wraps=True)
    c.paint(c.rows(17 + c.wave(32, 2)), SOIL[1])
    c.paint(c.rows(28 + c.wave(16, 1.4)), SOIL[0])
    for x, y, radius in ((7, 13, 3.6), (23, 12, 2.4)):
        c.paint(c.oval(x, y + 1, radius + 0.4, radius * 0.7), SOIL[1])
        c.paint(c.oval(x, y, radius, radius * 0.7), SOIL[3])
    for x, y, radius in ((19, 22, 4.4), (3, 24, 2.6)):
        c.paint(c.oval(x, y + 1, radius + 0.4, radius * 0.7), SOIL[0])
        c.paint(c.oval(x, y, radius, radius * 0.7), SOIL[2])
    edge = 5 - abs(c.x % 8 - 3.5)
    c.paint(c.rows(0, edge + 3), SOIL[1])
    c.paint(c.rows(0, edge + 1), GRASS[0])
    c.paint(c.rows(0, edge - 1), GRASS[1])
    return c


def _tower(team: Team) -> Canvas:
    c = Canvas(40, 16, STONE[0], wraps=True)
    for y, offset in ((0, 0), (8, 8)):
        for x in range(offset - 16, 32, 16):
            c.emboss(c.box(x, y, 15, 7, bevel=1) & (c.x < 32), STONE[1:])
    c.paint(c.x >= 32, team.dark)
    c.paint(c.box(33, 0, 5, 16), team.middle)
    c.paint(c.box(33, 0, 2, 16), team.light)
    c.paint(c.x == 32, INK)
    return c


def _roof() -> Canvas:
    c = Canvas(32, 16, 0x404070)
    c.paint(abs(abs(c.x % 16 - 7.5) - (c.y - 4)) < 2, STONE[1])
    c.layers(0, [STONE[3], STONE[2], STONE[1], INK])
    c.layers(13, [STONE[2], STONE[1], STONE[0]])
    return c


def _inlay() -> Canvas:
    c = Canvas(16, 16)
    c.emboss(c.oval(8, 8, 6, 4), (SOIL[2], SOIL[2], SOIL[3]), SOIL[0])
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


def _flowers() -> Canvas:
    c = Canvas(16, 8)
    c.paint(c.polygon((0, 8), (1, 3), (4, 6), (6, 2), (8, 6), (13, 4), (14, 8)), GRASS[2])
    c.paint(c.oval(12, 3, 2.4), WHITE)
    c.paint(c.box(11, 2, 2, 2), 0xF8E068)
    return c


def materials() -> Materials:
    return Materials(
        body=SOIL[1],
        floor=_turf(),
        rim=_kerb(),
        ground=_ground,
        tower=_tower,
        roof=_roof(),
        inlay=_inlay(),
        fringe=_bunting(),
        lamp=_lamp(),
        tuft=_flowers(),
        haze=(0x7898C8, 0xA0C0E0),
    )


def _clouds(c: Canvas) -> None:
    shades = (0x98C8F0, 0xB0D8F8, 0xD0E8F8)
    cumulus(c, 8, 40, (6, 10, 15, 10, 7), shades)
    cumulus(c, 104, 24, (5, 8, 6), shades)
    cumulus(c, 160, 47, (5, 8, 12, 9, 5), shades)


def _hills(c: Canvas) -> None:
    far = c.rows(72 + c.wave(128, 7, 20) + c.wave(64, 4), 96)
    c.paint(far, 0x90C8D8)
    c.paint(far & ~c.moved(far, 3, 2), 0xA8D8E0)
    c.paint(c.rows(84 + c.wave(64, 3, 16) - abs(c.wave(16, 2)), 96), 0x78B8B8)
    for x in (56, 184):
        c.paint(c.polygon((x - 1, 64), (x + 1, 64), (x + 3, 96), (x - 3, 96)), STAND[3])
        c.paint(c.polygon((x, 64), (x + 1, 64), (x + 3, 96), (x, 96)), STAND[2])
        c.paint(c.box(x - 11, 50, 22, 14, bevel=1), STAND[2])
        for lamp in range(8):
            c.paint(c.box(x - 9 + lamp % 4 * 5, 52 + lamp // 4 * 5, 3, 4), 0xE8F0D8)


def _crowd(rows: int, dice: Random) -> Canvas:
    c = Canvas(64, rows * 8, STAND[1], wraps=True)
    for y in range(0, c.height, 8):
        c.paint(c.rows(y + 7, y + 8), STAND[0])
        for x in range(6 + y // 8 % 2 * 3, 58, 6):
            arms = c.box(x - 1, y + 1, 1, 4) | c.box(x + 3, y + 1, 1, 4)
            c.paint(arms, dice.choice(ARMS))
            c.paint(c.box(x - 1, y + 4, 5, 3), dice.choice(SHIRTS))
            c.paint(c.box(x, y + 1, 3, 3), dice.choice((*FACES, FACES[0])))
    aisle = c.box(-3, 0, 6, c.height)
    c.paint(aisle, STAND[2])
    c.paint(aisle & (c.y % 4 == 3), STAND[1])
    return c


def _stand(c: Canvas) -> None:
    dice = Random(4)
    c.paint(c.rows(96, 104), 0x78B8B8)
    c.paint(c.rows(104, 112), STAND[0])
    c.repeat(_crowd(4, dice), 112)
    swoop = 102 - abs(c.wave(128, 6, 32))
    canopy = c.rows(swoop, 106 + abs(c.wave(16, 2.5, 4)))
    c.paint(canopy, STAND[4])
    c.paint(canopy & c.stripes(16, 8), SHIRTS[1])
    c.paint(canopy & c.rows(105) & ~c.stripes(16, 8), STAND[3])


def _hoardings(c: Canvas) -> None:
    c.paint(c.rows(144), 0x589888)
    c.paint(c.rows(160) & ((c.x + c.y) % 64 < 32), 0x60A888)
    c.layers(144, [STAND[3], *[STAND[2]] * 13, STAND[0], 0x488080])
    for index, x in enumerate(range(0, 256, 64)):
        board = c.box(x + 2, 146, 60, 11, bevel=1)
        c.paint(board, (0x6888C8, 0x9878B0)[index % 2])
        arrows = (c.x + abs(c.y - 151)) % 8 < 3
        c.paint(c.box(x + 12, 148, 40, 7) & arrows, (0x88A8E0, 0xB898C8)[index % 2])


def scenery() -> Scenery:
    c = backdrop()
    for band in (_clouds, _hills, _stand, _hoardings):
        band(c)
    cheer = [[arms, arms, arms, arms] for arms in ARMS]
    for turn, colours in enumerate(cheer, start=1):
        colours[turn] = FACES[0]
    return Scenery(
        sky=((0, 0x58A0E8), (40, 0x80C8F8), (90, 0xC0E8F0)),
        backdrop=c,
        bands=(Band(0, 0.05, 0.04), Band(48, 0.12), Band(96, 0.3), Band(144, 0.45)),
        weather="confetti",
        cycles=cheer,
        cycle_frames=8,
    )
