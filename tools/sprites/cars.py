"""The six car bodies. D, M, L and H are the team's ramp, dark to light; G and J are glass."""

from dataclasses import dataclass

from .canvas import Picture, blank, grid, grids, outlined, recolour, stamp

FRAME = 32
BODY_LEFT, BODY_TOP = 3, 7
GROUND = 22

SMALL = """
    ..KKK.. ..KKK..
    .K111K. .K111K.
    K1WW31K K13WW1K
    K1WW31K K13WW1K
    K13331K K13331K
    .K111K. .K111K.
    ..KKK.. ..KKK..
"""
MEDIUM = """
    ..KKKK.. ..KKKK..
    .K2221K. .K2221K.
    K21W311K K213W11K
    K2WW331K K233WW1K
    K133WW1K K1WW331K
    K113W11K K11W311K
    .K1111K. .K1111K.
    ..KKKK.. ..KKKK..
"""
LARGE = """
    ...KKKK... ...KKKK...
    .KK2222KK. .KK2222KK.
    .K221111K. .K221111K.
    K221W3111K K2213W111K
    K21WW3311K K2133WW11K
    K2133WW11K K21WW3311K
    K1113W111K K111W3111K
    .K111111K. .K111111K.
    .KK1111KK. .KK1111KK.
    ...KKKK... ...KKKK...
"""


@dataclass(frozen=True)
class Body:
    """A shell, drawn without its outline, and each wheel with its left edge in the frame."""

    shell: str
    wheels: tuple[tuple[str, int], ...]


DART = Body(
    """
    ..........................
    .HHHHH....................
    .LLLLLH..HHHHHH...........
    ..MMM..HHLLWWJJGG.........
    ..MMMHHLLLLWJJGGGGG.......
    .HHHHLLLLLLLLLLLLLLHHH....
    .rLLLLLMMMMMMMMMMMLLLLHH..
    .rMMMMMMMMMMMMMMMMMMMMLhhH
    .MMMMMMMMMMMMMMMMMMMMMMhhL
    .MMMMMMMMMMMMMMMMMMMMMMMMM
    .DDDDDDDDDDHHHHHDDDDDDDDD.
    ..........DDDDDDD.........
    """,
    ((MEDIUM, 5), (SMALL, 19)),
)
BRUISER = Body(
    """
    ..........................
    .......HHHHHHHH...........
    ......HLLLLLLLLL..4WW.....
    .HH..HLLGGWJJGGG2.332.....
    .LLHHLLGGGJJGGGGGG22......
    .MLLLLLLLLLLLLLLLHHHHHHHH.
    .rMMMMMMMMMMMMMMMMMMMMMLhh
    .rWWWWWWWWWWWWWWWWWWWWMMhh
    .MMMMMMMMMMMMMMMMMMMMMMMM.
    .4MMMMMMMMMMMMMMMMMMMMMM34
    .3DDDDDDDDDMMMMMDDDDDDDD23
    ..........DDDDDDDD........
    """,
    ((MEDIUM, 5), (SMALL, 20)),
)
HOPPER = Body(
    """
    ........HHHHHHHH..........
    .......LLLLLLLLLL.........
    ......LMGGWWWGGGGL........
    .HH..LMGGWWWJJGGGGL.......
    .LLHHMMGG4WW4GGGGGHHHH....
    .MMLLLHHHHHHHHHHHHLLLLHHh.
    ..MMMMLLLLLLLLLLLLMMMMMLh.
    ...MMMMMMMMMMMMMMMMMMMMM..
    .......MMMMMMMMMMMM.......
    .......DDDMMMMMMDDD.......
    .........DDDDDDDD.........
    """,
    ((LARGE, 3), (LARGE, 19)),
)
HAULER = Body(
    """
    ...HHHHHHHHHHHHHHHH.......
    ..HLLLLLLLLLLLLLLLLH......
    .HLLLLLWWWLLLLLGWJJG2.....
    .LMMMMWWWMMMMMMGJJGGG2....
    .LMMMWWWWWWWMMMGJGGGG2....
    .MMMMMMMWWWMMMMGGGGGGGHH..
    .rMMMMMWWMMMMMMLLLLLLLLLH.
    .rMMMMMMMMMMMMDMMMMMMMMhh.
    .MMMMMMMMMMMMMDMMMMMMMMhh.
    .DDDDDDDDDMMMMDMMDDDDDDDD.
    .4DDDDDDDDDDDDDDDDDDDDDD34
    .3DDDDDDDDDDDDDDDDDDDDDD23
    """,
    ((SMALL, 6), (SMALL, 19)),
)
SCORCH = Body(
    """
    ..........................
    ...HHHHHHHHH..............
    ...LLLLLLLLLL..4WWW.......
    ...MMGWJGGM....3332.......
    ..HMMGJGGGM.....22........
    .HLMMGGGGGMHHHHHHHHHHH4...
    .rMMMLLLLLLLLLLLLLLLLL4h..
    .MMMMMMMMMMMMMMHHHHHHH3h..
    .MMMMMMMMMMMMMMMMMMHHH3...
    ..........MMMMMMMMMMMM2...
    ..........4WWWWWW4DDDD....
    ..........3333333.........
    """,
    ((LARGE, 3), (SMALL, 22)),
)
COMET = Body(
    """
    ...HH.....................
    ...LLH......JJJJ..........
    ...MMLH....JWWJJ2.........
    ....MMLH..JJWJJ222........
    ....DHHHHHGGGGGGGGHH......
    .43HHLLLLLLLLLLLLLLLWW4...
    .43LLMMMMMMMMMMMMMMMWWWW4.
    .32MMMHHHHHHMMMMMMMM4WWWW4
    .21MMMMMMMMMMMMMMMMM44443.
    .21DDDDDDDMMMMMMDDDD333...
    .....DDDDDDDDDDDDDDD......
    """,
    ((SMALL, 6), (SMALL, 18)),
)
BODIES = (DART, BRUISER, HOPPER, HAULER, SCORCH, COMET)

PAINT = {"blue": "abcd1d", "orange": "efgh14"}


def car(body: Body, team: str, turn: int) -> Picture:
    frame = blank(FRAME, FRAME)
    stamp(frame, recolour(grid(body.shell), "DMLHGJ", PAINT[team]), BODY_LEFT, BODY_TOP)
    frame = outlined(frame)
    for drawing, left in body.wheels:
        wheel = grids(drawing)[turn]
        stamp(frame, wheel, left, GROUND - len(wheel))
    return frame


def cars(team: str) -> list[Picture]:
    return [car(body, team, turn) for body in BODIES for turn in range(2)]
