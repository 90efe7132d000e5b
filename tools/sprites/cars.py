"""The six car bodies. D, M, L and H are the team's ramp, dark to light; G and J are glass."""

from dataclasses import dataclass

from .canvas import Picture, blank, grid, grids, outlined, recolour, stamp

FRAME = 32
BODY_LEFT, BODY_TOP = 3, 7
GROUND = 22

SMALL = """
    ..KKK.. ..KKK..
    .K221K. .K221K.
    K2WW31K K23WW1K
    K2W2W1K K2W2W1K
    K13WW1K K1WW31K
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
    .MLLLLH...................
    ..MM....HHHHJJ............
    ..MM..HHLLGJWWJJ..........
    .HHHHHLLLLGGJJJJJJH.......
    .rLLLLLLLLLGGGGGGLLHHH....
    .rLLLLLLLLLLLLLLLLLLLLHH..
    .MMMMMMMMMWWWWWWWLLLLLLhhH
    .3MMMMMMMMMMMMMMMMMMMMMMMM
    .2DDDDDDDDDDDDDDDDDDDDDDD.
    ..........DDDDDDD.........
    """,
    ((MEDIUM, 5), (SMALL, 19)),
)
BRUISER = Body(
    """
    ..........................
    ..........................
    .......HHHHHHHH...........
    .....HHLJJLJWJJJ..4WW.....
    .HH.HLLJJJLJJJJJJ.332.....
    .LLHLLGGGGLGGGGGGHHHHHHHH.
    .rLLLLLLLLLLLLLLLLLLLLLLhh
    .rWWWWWWWWWWWWWWWWWWWWWLhh
    .MMMMMMMMMMMMMMMMMMMMMMMM.
    43MMMMMMMMMMMMMMMMMMMMMM34
    .2DDDDDDDDDDDDDDDDDDDDDD23
    ..........33333333........
    """,
    ((MEDIUM, 5), (MEDIUM, 19)),
)
HOPPER = Body(
    """
    .......HHHHHHHH...........
    ......4MMMMMMMM4..........
    .....43..WWW...43.........
    .HH.43..WWGGG...43........
    .LLH3...4WGGG....43.hh....
    .MLLHHH..444...HHHHHHHH...
    ..MLLLLHHHHHHHHLLLLLLLLHH.
    ...MMMLLLLLWWWLLLMMMMMMLL.
    .......MMMMWWWMMM.........
    .......DDDDDDDDDD.........
    """,
    ((LARGE, 3), (LARGE, 19)),
)
HAULER = Body(
    """
    ...HHHHHHHHHHHHHHHH.......
    ..HLLLLLLLLLLLLLLLLH......
    .HLLLLLLLLLLLLMJWWJJJ.....
    .LLLLLWWWLLLLLMJWJJJJJ....
    .LLLLWWWLLLLLLMGJJJJJJ....
    .LLLWWWWWWWLLLMGGGGGGGHH..
    .rLLLLLLWWLLLLMLLLLLLLLLH.
    .rMMMMMWMMMMMMDLLLLLLLLhh.
    .MMMMMMMMMMMMMDMMMMMMMMhh.
    .MMMMMMMMMMMMMDMMMMMMMMMM.
    43DDDDDDDDDDDDDDDDDDDDDD34
    32DDDDDDDDDDDDDDDDDDDDDD23
    """,
    ((SMALL, 6), (SMALL, 19)),
)
SCORCH = Body(
    """
    ..........................
    ...HHHHHHHHH..............
    ...LLLLLLLLLL..4WW4.......
    ...LLJWJJJL....3332.......
    ..HLLGJJJJL.....22........
    .HLLLGGGGGLHHHHHHHHHHH4...
    .rLLLLLLLLLLLW1W1W1LLL4h..
    .MMMMMMMMMLLL414141LLL3h..
    .MMMMMMMMMMMM313131MMM3...
    ..........44444444MMMM2...
    ..........DDDDDDDDDDDD....
    """,
    ((LARGE, 3), (SMALL, 22)),
)
COMET = Body(
    """
    ..HH......................
    ..LLH.......JJJJ..........
    ..MLLH.....JWWJJJ.........
    ...MLLH...JJWJJJJJ........
    ...MMHHHHHGGGGGGGGHH......
    43.HHLLLLLLLLLLLLLLLWW4...
    432LLLLLLLLLLLLLLLLLWWWW4.
    322LLLHHHHHHLLLLLLLL4WWWW4
    211MMMMDDDDMMMMMMMMM44443.
    21.DMMMMMMMMMMMMMMMM333...
    .....DDDDDDDDDDDDDDD......
    """,
    ((SMALL, 6), (SMALL, 18)),
)
BODIES = (DART, BRUISER, HOPPER, HAULER, SCORCH, COMET)

# Light glass on the dark team and dark glass on the light one, so that windows always show.
PAINT = {"blue": "abcd34", "orange": "efghab"}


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
